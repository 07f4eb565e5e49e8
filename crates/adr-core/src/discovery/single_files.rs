//! Finds the logs that are one file, such as `docs/DECISIONS.md`.

use super::root::{Extent, Root};
use super::{folders, names};
use crate::id::{self, Id};
use crate::parsed::{Entry, Parsed};
use crate::vocabulary::{self, Vocabulary};
use crate::{Markup, Project, path};
use std::collections::{HashMap, HashSet};

/// The search runs with every command, so it opens no more files than this.
const MOST_OPENED: usize = 64;

/// Shorter words, such as "use" and "the", are in too many titles to show that two are the same.
const SHORTEST_TELLING_WORD: usize = 4;

/// A name with one of these says that the file holds decisions.
#[rustfmt::skip]
const DECISIONS: &[&str] = &[
    "decisions", "adr", "adrs", "decisionlog", "decisionslog", "decisiones", "decisões", "decisoes",
    "décisions", "decisioni", "entscheidungen", "beslissingen", "besluiten", "beslut", "decyzje",
    "kararlar", "решения", "рішення", "决策", "决策记录", "決策紀錄", "決定事項", "意思決定", "결정",
];

/// These say so only beside `decision`, as in `decision-log`.
#[rustfmt::skip]
const LOGS: &[&str] = &[
    "log", "logs", "record", "records", "register", "registry", "journal", "history", "ledger",
];

/// The other words that such a name may have. With any more, as in `adr-process` or
/// `making-decisions`, the file is about decisions.
#[rustfmt::skip]
const QUALIFIERS: &[&str] = &[
    "decision", "architecture", "architectural", "arch", "design", "technical", "tech", "technology",
    "engineering", "project", "product", "key", "implementation", "dev", "development", "and", "de",
    "registro", "arquitectura", "arquitetura", "tecnicas", "técnicas", "techniques", "architektur",
    "archive", "archived",
];

/// The folders in which agents' clients keep prompts.
const PROMPTS: &[&str] = &["commands", "prompts", "rules", "skills"];

/// Whether a path alone makes the search open the file.
pub(super) fn is_named_as_log(file: &str) -> bool {
    // `docs/decisions/README.md` and `docs/adr/log.md`
    let stem = path::stem(file);
    if id::is_front_page(file) || stem.eq_ignore_ascii_case("log") {
        let folder = path::folder(file);
        return folders::named_log(folder) == Some(folder);
    }
    // `04-decisions.md` has a place among other pages, but `adr-004.md` is one record.
    let name = stem.trim_start_matches(|c: char| !c.is_alphabetic());
    let name = name.to_lowercase();
    let mut words = name.split(['-', '_', ' ', '.']);
    let is_known = |word| {
        [DECISIONS, LOGS, QUALIFIERS]
            .iter()
            .any(|list| list.contains(&word))
    };
    if !words.clone().all(is_known) {
        // `DecisionRecords.md`, and the words of each language for a folder of records.
        return name.chars().all(char::is_alphabetic) && vocabulary::names::is_log(&name);
    }
    words.clone().any(|word| DECISIONS.contains(&word))
        || name == "decision"
        || (name.contains("decision") && words.any(|word| LOGS.contains(&word)))
}

/// Adds a root for each such file among `documents` that has entries of its own.
pub(super) fn add_roots(project: &Project, documents: &[String], roots: &mut Vec<Root>) {
    let mut files = Vec::new();
    for file in documents {
        if may_be_named_as_log(file, roots) && is_named_as_log(file) {
            files.push(file.as_str());
        }
    }
    files.retain(|file| !is_in_folder_of_instructions(file));
    // In a folder of numbered records, such a file is their index or one of them.
    files.retain(|file| !lies_among_records(file, documents, roots));
    files.sort_by_key(|file| file.matches('/').count());

    let mut logs = Vec::new();
    for file in files.into_iter().take(MOST_OPENED) {
        if has_own_entries(project, file, documents, roots) {
            logs.push(file);
        }
    }
    // `docs/adr` is no root if it was taken for one only because of `docs/adr/decisions.md`.
    roots.retain(|root| {
        let mut own = documents.iter().filter(|file| holds(root, file));
        !logs.iter().any(|file| holds(root, file))
            || own.any(|file| !logs.contains(&file.as_str()) && names::why_not(file).is_none())
    });
    roots.extend(logs.into_iter().map(|file| Root {
        path: file.into(),
        extent: Extent::File,
    }));
}

/// Nearly all documents of a large log are its numbered records, which need no closer look.
fn may_be_named_as_log(file: &str, roots: &[Root]) -> bool {
    let is_numbered = path::file_name(file).starts_with(|c: char| c.is_ascii_digit());
    !is_numbered || !roots.iter().any(|root| holds(root, file))
}

fn holds(root: &Root, file: &str) -> bool {
    let folder = path::folder(file);
    folder == root.path || root.includes(folder)
}

fn lies_among_records(file: &str, documents: &[String], roots: &[Root]) -> bool {
    let mut around = roots.iter().filter(|root| holds(root, file));
    around.any(|root| {
        let mut own = documents.iter().filter(|other| holds(root, other));
        own.any(|other| names::is_numbered(other) && names::why_not(other).is_none())
    })
}

fn has_own_entries(project: &Project, file: &str, documents: &[String], roots: &[Root]) -> bool {
    let (Some(markup), Ok(Some(text))) = (Markup::of(file), project.read_text(file)) else {
        return false;
    };
    let vocabulary = Vocabulary::new(project.settings());
    let entries = Parsed::read_single_file(&text, markup, &vocabulary).entries;
    let mut records = Records::default();
    for other in documents {
        if other != file && roots.iter().any(|root| holds(root, other)) {
            records.add(other);
        }
    }
    // The README of a folder explains it, and any page beside a folder log may do so. There, plain
    // headings are not enough.
    let needs_marks = id::is_front_page(file) || !records.by_key.is_empty();
    let own = entries.iter().filter(|entry| {
        (!needs_marks || is_marked(entry)) && !records.has(entry, &text[entry.span.clone()])
    });
    own.count() * 2 > entries.len()
}

fn is_marked(entry: &Entry) -> bool {
    !entry.id.written_prefix().is_empty()
        || entry.date.is_some()
        || entry.declarations.governing().is_some()
}

/// The records that have files of their own.
#[derive(Default)]
struct Records<'a> {
    file_names: HashSet<&'a str>,
    by_key: HashMap<Box<str>, Vec<Id>>,
}

impl<'a> Records<'a> {
    fn add(&mut self, file: &'a str) {
        if !id::is_front_page(file) {
            self.file_names.insert(path::file_name(file));
        }
        let id = Id::of_path(file);
        self.by_key.entry(id.key.clone()).or_default().push(id);
    }

    /// Whether an entry only stands for one of them: it names that file, or has its number and a word
    /// of its title.
    fn has(&self, entry: &Entry, text: &str) -> bool {
        let mut words = text.split(|c: char| c.is_whitespace() || "/()[]<>`#|".contains(c));
        if words.any(|word| self.file_names.contains(word)) {
            return true;
        }
        let title = entry.title.to_lowercase();
        let mut alike = self.by_key.get(&entry.id.key).into_iter().flatten();
        alike.any(|record| could_be_titled(record, &title))
    }
}

fn could_be_titled(record: &Id, title: &str) -> bool {
    let slug = record.slug().to_lowercase();
    let mut words = slug.split(['-', '_', ' ']);
    slug.is_empty() || words.any(|word| word.len() >= SHORTEST_TELLING_WORD && title.contains(word))
}

/// `templates/DECISIONS.md` is a form, and `commands/adr.md` tells an agent how to write a record.
fn is_in_folder_of_instructions(file: &str) -> bool {
    let mut folders = path::folder(file).split('/');
    folders.any(|name| vocabulary::names::is_template_folder(name) || PROMPTS.contains(&name))
}
