//! The sentences of a record, read for comparing.

use adr_core::wording::{Reader, Role, Word};
use adr_core::{Body, Markup, Part, Passage, prose};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// Words that agree in this many letters count as one: "queue", "queued". That needs no grammar,
/// so it serves every language.
const STEM_LETTERS: usize = 5;

/// One sentence, item, row or heading.
#[derive(Clone)]
pub(super) struct Statement {
    pub(super) text: String,
    pub(super) line: usize,
    pub(super) weight: Weight,
    /// Whether it stands in the decision, or in a later change of it.
    pub(super) is_in_decision: bool,
    pub(super) words: Vec<Word>,
    /// What it is about: the stems of its words, but for those of force.
    pub(super) stems: BTreeSet<String>,
}

/// How much a statement decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// It is of the header or the consequences.
    Remark,
    /// It is part of the decision, or has a word such as "should".
    Deciding,
    /// It has a word such as "must", or is an item under one.
    Binding,
}

impl Statement {
    pub(super) fn new(reader: &Reader, text: &str, line: usize, weight: Weight) -> Self {
        let words = reader.words(text);
        Self {
            text: text.into(),
            line,
            weight,
            is_in_decision: false,
            stems: words.iter().flat_map(stems_of).collect(),
            words,
        }
    }

    /// What two copies of a sentence have in common, whatever their case, markup and last stop.
    pub(super) fn spelling(&self) -> String {
        let text = self.text.trim_end_matches(['.', '。', ';', ',', ':']);
        text.to_lowercase().replace(['`', ' '], "")
    }

    /// It and the next sentence as one.
    pub(super) fn followed_by(&self, next: &Self) -> Self {
        let mut both = self.clone();
        let clauses = self.words.last().map_or(0, |last| last.clause + 1);
        both.words.extend(next.words.iter().map(|word| Word {
            clause: word.clause + clauses,
            ..word.clone()
        }));
        both.stems.extend(next.stems.iter().cloned());
        both.text = format!("{} {}", self.text, next.text);
        both
    }

    /// From 0 to 1: the cosine of their stems, which lets a short sentence match a long one.
    pub(super) fn likeness(&self, other: &Self) -> f64 {
        let shared = self.stems.intersection(&other.stems).count();
        let sizes = self.stems.len() * other.stems.len();
        shared as f64 / (sizes.max(1) as f64).sqrt()
    }
}

/// "Size-capped" has two. A word of force has none, since a changed one must not weaken the match.
pub(super) fn stems_of(word: &Word) -> Vec<String> {
    let stem = |part: &str| -> String {
        let singular = part.strip_suffix('s').unwrap_or(part);
        singular.chars().take(STEM_LETTERS).collect()
    };
    match word.role {
        Role::Negation | Role::Must | Role::Should | Role::May => Vec::new(),
        Role::Number => vec![word.key.clone()],
        Role::Name => vec![stem(&word.key)],
        Role::Capitalised | Role::Plain => word.key.split('-').map(stem).collect(),
    }
}

/// All statements but those of the background and the alternatives. A rule that a successor only
/// recounts there is not kept.
pub(super) fn of_body(reader: &Reader, body: &Body, markup: Markup) -> Vec<Statement> {
    let background = [body.parts(Part::Context), body.parts(Part::Alternatives)].concat();
    let mut deciding = body.parts(Part::Decision);
    deciding.extend(body.decision());
    deciding.extend(body.later_changes().iter().map(|change| change.passage));
    let background: Vec<_> = background.iter().map(lines_of).collect();
    let deciding: Vec<_> = deciding.iter().map(lines_of).collect();

    // A binding sentence holds the list that it introduces, whose items come on later lines.
    let mut binding: BTreeMap<usize, String> = BTreeMap::new();
    for sentence in body.binding_sentences() {
        *binding.entry(sentence.line).or_default() += &sentence.text;
    }

    let mut statements = Vec::new();
    for (line, text) in texts_of(body, markup) {
        if background.iter().any(|lines| lines.contains(&line)) {
            continue;
        }
        let mut statement = Statement::new(reader, &text, line, Weight::Remark);
        statement.is_in_decision = deciding.iter().any(|lines| lines.contains(&line));
        let bare = text.trim_end_matches(|c: char| !c.is_alphanumeric());
        let above = binding.range(..=line).next_back();
        if above.is_some_and(|(_, binding)| binding.contains(bare)) {
            statement.weight = Weight::Binding;
        } else if statement.is_in_decision || has_strength(&statement) {
            statement.weight = Weight::Deciding;
        }
        if !statement.words.is_empty() {
            statements.push(statement);
        }
    }
    statements
}

/// The sentences, and the headings that are rules, each with its line in the file.
fn texts_of(body: &Body, markup: Markup) -> Vec<(usize, String)> {
    let whole = body.whole();
    let mut texts = Vec::new();
    for sentence in prose::sentences(whole.text, markup) {
        texts.push((sentence.line + whole.line - 1, sentence.text));
    }
    for heading in body.headings() {
        if heading.level > 1 && prose::is_binding(&heading.text) {
            texts.push((heading.line, heading.text));
        }
    }
    texts.sort_by_key(|(line, _)| *line);
    texts
}

fn lines_of(passage: &Passage) -> Range<usize> {
    passage.line..passage.line + passage.text.lines().count()
}

fn has_strength(statement: &Statement) -> bool {
    let mut roles = statement.words.iter().map(|word| word.role);
    roles.any(|role| matches!(role, Role::Must | Role::Should | Role::May))
}
