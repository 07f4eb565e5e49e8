//! The words that tell the entries of a single-file log from its other headings.

use crate::id::Id;
use crate::vocabulary::{self, Label};

/// What a heading that starts no entry is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Aside {
    /// It shows what an entry looks like: a template or an example.
    Sample,
    /// It lists the entries.
    Index,
    /// It holds what is not decided, or not a decision: questions, milestones, links.
    Other,
    /// It speaks of the log or groups its entries, which may stand under it.
    Frame,
}

#[rustfmt::skip]
const SAMPLES: &[&str] = &[
    "template", "templates", "format", "example", "examples", "sample", "plantilla", "formato",
    "modelo", "modèle", "vorlage", "шаблон", "模板", "テンプレート", "템플릿",
];

#[rustfmt::skip]
const INDEXES: &[&str] = &[
    "index", "contents", "toc", "índice", "indice", "inhalt", "sommaire", "содержание", "目录", "索引",
    "目次", "목차",
];

#[rustfmt::skip]
const OTHERS: &[&str] = &[
    "questions", "question", "pending", "open", "undecided", "unresolved", "future", "upcoming",
    "todo", "backlog", "milestones", "roadmap", "references", "links", "related", "see", "changelog",
    "glossary", "appendix", "legend", "next", "revisit", "tbd", "risks", "assumptions", "sources",
    "pendientes", "preguntas", "pendentes", "referencias", "referências", "offene", "fragen",
    "待定", "未決事項", "参考",
];

#[rustfmt::skip]
const FRAMES: &[&str] = &[
    "overview", "introduction", "intro", "purpose", "about", "summary", "conclusion", "notes",
    "philosophy", "principles", "conventions", "process", "governance", "usage", "instructions",
    "guidelines", "rules", "history", "contributing", "maintenance", "how", "adding", "add", "what",
    "when", "decisions", "log", "records", "adrs", "entries", "resumen", "resumo", "decisiones",
    "decisões", "décisions", "decisioni", "entscheidungen", "概要", "概述",
];

/// Words that add nothing to those above, as in "How to use this file" or "Template for new ADRs".
#[rustfmt::skip]
const COMPANIONS: &[&str] = &[
    "a", "an", "the", "of", "for", "to", "this", "and", "is", "are", "be", "de", "in", "new", "adr",
    "decision", "entry", "record", "file", "document", "documents", "documentation", "docs", "table",
    "quick", "rapido", "use", "write", "read", "status", "statuses", "also", "steps", "items",
    "issues", "work", "considerations", "key", "active", "current", "architecture", "architectural",
    "design", "technical", "revision", "change", "update", "still", "made", "copy", "here", "goes",
    "belongs", "reference", "further", "other", "we", "it", "works", "keep", "document", "version",
];

/// What a template has in the place of a title.
#[rustfmt::skip]
const PLACEHOLDERS: &[&str] = &["title", "titel", "título", "titulo", "titre", "标题", "タイトル", "제목"];

/// The series of things that are numbered beside decisions: questions, milestones, options, risks.
#[rustfmt::skip]
const OTHER_SERIES: &[&str] = &[
    "Q", "OQ", "OPEN", "QUESTION", "M", "V", "PHASE", "STEP", "SPRINT", "WEEK", "DAY", "OPTION",
    "RISK", "TODO", "TASK", "BUG", "ISSUE", "PR", "FR", "NFR", "REQ", "SESSION", "PART", "ROUND",
];

/// "Open questions" and "How to add an entry" are made of such words alone. "Open at six" and
/// "Index the orders by day" are decisions.
pub(super) fn aside(title: &str) -> Option<Aside> {
    let lowercase = title.to_lowercase();
    let before_remark = lowercase.split(['(', '（']).next().unwrap_or_default();
    let mut kinds = Vec::new();
    for word in words(before_remark) {
        if SAMPLES.contains(&word) {
            kinds.push(Aside::Sample);
        } else if INDEXES.contains(&word) {
            kinds.push(Aside::Index);
        } else if OTHERS.contains(&word) {
            kinds.push(Aside::Other);
        } else if FRAMES.contains(&word) {
            kinds.push(Aside::Frame);
        } else if !COMPANIONS.contains(&word) {
            return None;
        }
    }
    let by_weight = [Aside::Sample, Aside::Index, Aside::Other, Aside::Frame];
    by_weight.into_iter().find(|kind| kinds.contains(kind))
}

/// "ADR-XXX: Sell", "YYYY-MM-DD — Sell", "[Short title]" and "<what was decided>" are to be filled in.
pub(super) fn is_placeholder(title: &str) -> bool {
    let lowercase = title.to_lowercase();
    if words(&lowercase).take(2).any(is_blank_number) {
        return true;
    }
    let is_bracketed = [('[', ']'), ('<', '>'), ('{', '}')]
        .iter()
        .any(|&(open, close)| {
            title.starts_with(open) && title.find(close) == Some(title.len() - 1)
        });
    let mut own = words(&lowercase).filter(|word| !COMPANIONS.contains(word) && *word != "short");
    let is_named_so = own.next().is_some_and(|word| PLACEHOLDERS.contains(&word));
    is_bracketed || (is_named_so && own.next().is_none())
}

/// "ADR-000: Template" is no decision, but "ADR-007: Index" may be one.
pub(super) fn is_template(title: &str) -> bool {
    let lowercase = title.to_lowercase();
    aside(title) == Some(Aside::Sample) && words(&lowercase).any(|word| word == "template")
}

/// Whether the prefix of an ID says "decision": `ADR`, `D`, `DEC`, `TD`, `UI-ADR`.
pub(super) fn is_of_decisions(id: &Id) -> bool {
    id.series.is_empty()
        || id.series.split('-').any(|word| {
            let is_initials = word.len() <= 3 && (word.ends_with('D') || word.ends_with("DR"));
            is_initials || matches!(word, "DEC" | "DL" | "DECISION")
        })
}

pub(super) fn is_of_other_things(id: &Id) -> bool {
    OTHER_SERIES.contains(&&*id.series)
}

fn is_blank_number(word: &str) -> bool {
    let unpadded = word.trim_start_matches('0');
    let is_repeated = ['x', 'n']
        .iter()
        .any(|&mark| unpadded.chars().all(|c| c == mark));
    word == "yyyy" || (is_repeated && !unpadded.is_empty() && word.len() > 1)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

/// "Decision" or "ADR", which may stand before a title and adds nothing to it.
pub(super) fn only_says_decision(label: &str) -> bool {
    let meaning = vocabulary::label(label).map(|found| found.meaning);
    let is_one_word = !label.trim().contains(' ');
    is_one_word && (meaning == Some(Label::Decision) || label == "ADR")
}
