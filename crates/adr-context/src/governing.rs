//! The current decisions that govern some files.

use crate::applies_to::Files;
use crate::citations::is_in_log;
use crate::{QueryError, Schema, Situation, budget};
use adr_core::text::one_line;
use adr_core::{Effective, Log, Party, Record, path};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};

/// Folders that records name in passing, and that hold most of a project.
const GENERAL: [&str; 12] = [
    "src", "lib", "app", "apps", "docs", "doc", "test", "tests", "packages", "crates", "internal",
    "scripts",
];

/// The output of `adr for --json`.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Governing<'a> {
    /// The version of this format.
    pub schema: Schema,
    /// The strongest evidence first.
    pub results: Vec<Governor<'a>>,
    /// How many more did not fit a response.
    pub omitted: usize,
    /// Whether an interrupted write awaits `adr recover`.
    pub write_pending: bool,
    /// Folders that could not be read, each with the remedy, so that records may be missing. Absent if there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<String>,
}

/// One decision that governs at least one of the files.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Governor<'a> {
    /// The record or section.
    pub id: &'a str,
    /// Its file.
    pub path: &'a str,
    /// The line where it starts, from 1.
    pub line: usize,
    /// Its title.
    pub title: &'a str,
    /// The status that holds.
    pub effective: Effective,
    /// The kind of the strongest evidence.
    pub basis: Basis,
    /// That evidence, in words.
    pub why: String,
    /// The superseded record that the evidence is about, which this one stands in for.
    pub via: Option<&'a str>,
}

/// How a decision is known to govern a file, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Basis {
    /// An `Applies-to` glob matches it.
    Declared,
    /// The file cites the record.
    Cited,
    /// The record names the file.
    NamesFile,
    /// The record names one of the file's nearer folders.
    NamesFolder,
}

/// One reason to think that a record governs one of the files.
struct Clue<'a> {
    record: Record<'a>,
    basis: Basis,
    why: String,
    /// The superseded record that the clue was first about.
    via: Option<Record<'a>>,
}

impl<'a> Clue<'a> {
    fn new(record: Record<'a>, basis: Basis, why: String) -> Self {
        Self {
            record,
            basis,
            why,
            via: None,
        }
    }

    /// Of two with the same basis, the one about the record itself is the stronger.
    fn is_stronger_than(&self, other: &Self) -> bool {
        (self.basis, self.via) < (other.basis, other.via)
    }

    fn into_governor(self) -> Governor<'a> {
        Governor {
            id: self.record.id(),
            path: self.record.path(),
            line: self.record.line(),
            title: self.record.title(),
            effective: self.record.effective(),
            basis: self.basis,
            why: one_line(&self.why),
            via: self.via.map(Record::id),
        }
    }
}

impl<'a> Governing<'a> {
    /// The decisions for these project paths. A folder stands for the files in it, and a file need not exist yet.
    pub fn of(log: &'a Log, paths: &[String], situation: &Situation) -> Result<Self, QueryError> {
        if let Some(outside) = paths.iter().find(|file| path::below("", file).is_none()) {
            return Err(QueryError::Outside(outside.clone()));
        }
        let mut files = with_contents(log, paths);
        let mut clues = declaring(log, &files);
        // That one record cites or names another says nothing of what governs it.
        files.retain(|file| !is_in_log(log, file));
        clues.extend(cited_in(log, &files));
        clues.extend(naming(log, &files));
        Ok(Self {
            write_pending: situation.write_pending,
            ..Self::ranked(log, clues)
        })
    }

    /// Drops the weakest results until the rest fit one response.
    #[must_use]
    pub fn bounded(mut self) -> Self {
        self.omitted += budget::fit(&mut self.results, budget::for_a_list(&self.gaps));
        self
    }

    /// The decisions whose `Applies-to` globs match. It reads no body.
    pub fn declared(log: &'a Log, files: &[String]) -> Self {
        Self::ranked(log, declaring(log, files))
    }

    fn ranked(log: &'a Log, clues: Vec<Clue<'a>>) -> Self {
        let mut best: BTreeMap<Record, Clue> = BTreeMap::new();
        for clue in passed_to_holders(log, clues) {
            let known = best.get(&clue.record);
            let is_best = known.is_none_or(|known| clue.is_stronger_than(known));
            if is_best && clue.record.effective().may_hold() {
                best.insert(clue.record, clue);
            }
        }
        // The sort is stable, so among equals the later record comes first.
        let mut results: Vec<Governor> =
            best.into_values().rev().map(Clue::into_governor).collect();
        results.sort_by_key(|result| (result.effective == Effective::Unknown, result.basis));
        Self {
            schema: Schema::CURRENT,
            results,
            omitted: 0,
            write_pending: false,
            gaps: budget::gaps(log),
        }
    }
}

/// A clue about a superseded record counts for each record that holds in its place.
fn passed_to_holders<'a>(log: &'a Log, clues: Vec<Clue<'a>>) -> Vec<Clue<'a>> {
    let holders = log.holders();
    let mut passed = Vec::new();
    for clue in clues {
        let Some(successors) = holders.of(clue.record) else {
            passed.push(clue);
            continue;
        };
        for &successor in successors {
            passed.push(Clue {
                via: Some(clue.record),
                ..Clue::new(successor, clue.basis, clue.why.clone())
            });
        }
    }
    passed
}

fn declaring<'a>(log: &'a Log, files: &[String]) -> Vec<Clue<'a>> {
    let mut sorted = files.to_vec();
    sorted.sort();
    let mut files = Files::new(&sorted);
    let mut clues = Vec::new();
    for record in log.records() {
        let mut globs = record.applies_to().map(|(glob, _line)| glob);
        if let Some(glob) = globs.find(|glob| files.has_match(record, glob)) {
            let why = format!("applies to `{glob}`");
            clues.push(Clue::new(record, Basis::Declared, why));
        }
    }
    clues
}

fn cited_in<'a>(log: &'a Log, files: &[String]) -> Vec<Clue<'a>> {
    let by_file = log.project().scan(files, |file, text| {
        let mut clues = Vec::new();
        for citation in log.citations(file, &text) {
            // A citation lives only as long as the text, so its record is looked up afresh.
            if let Party::Local(cited) = citation.cited
                && let Some(record) = log.by_key(&cited.key())
            {
                let why = format!("cited at {file}:{}", citation.line);
                clues.push(Clue::new(record, Basis::Cited, why));
            }
        }
        Some(clues)
    });
    by_file.into_iter().flatten().collect()
}

fn naming<'a>(log: &'a Log, files: &[String]) -> Vec<Clue<'a>> {
    let names = names_of(files);
    log.scan_own(|record, text| {
        let (basis, name) = path_words(&text)
            .filter_map(|word| Some((*names.get(word)?, word)))
            .min()?;
        Some(Clue::new(record, basis, format!("names `{name}`")))
    })
}

/// The paths, and the files in those that are folders.
fn with_contents(log: &Log, paths: &[String]) -> Vec<String> {
    let root = log.project().root();
    let mut folders = Vec::new();
    for given in paths {
        // A project that is only in memory has no absolute root.
        if root.is_absolute() && root.join(given).is_dir() {
            folders.push(given);
        }
    }
    let mut files = paths.to_vec();
    if !folders.is_empty() {
        for file in log.project().files() {
            if folders
                .iter()
                .any(|folder| path::below(folder, &file).is_some())
            {
                files.push(file);
            }
        }
    }
    files.sort();
    files
}

/// The ways in which a record could name the files: a path, its last two or more parts, or one of two nearest folders.
fn names_of(files: &[String]) -> HashMap<&str, Basis> {
    let mut names = HashMap::new();
    for file in files {
        let parent = path::folder(file);
        for folder in [parent, path::folder(parent)] {
            if !folder.is_empty() && !GENERAL.contains(&folder) {
                names.entry(folder).or_insert(Basis::NamesFolder);
            }
        }
        names.insert(file.as_str(), Basis::NamesFile);
        for (slash, _) in file.match_indices('/') {
            // `orders/queue.rs` tells which file is meant. `queue.rs` and `src/main.rs` do not.
            let tail = &file[slash + 1..];
            if tail.contains('/') && !GENERAL.contains(&path::folder(tail)) {
                names.insert(tail, Basis::NamesFile);
            }
        }
    }
    names
}

/// The words of a text that are written as paths: with a slash, with an extension, or alone in code marks.
fn path_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !(c.is_ascii_alphanumeric() || "-_./@`*".contains(c)))
        .filter_map(as_path)
}

fn as_path(word: &str) -> Option<&str> {
    // A full stop ends the sentence, and is no extension.
    let word = word.trim_end_matches('.');
    if !word.contains(['/', '.', '`']) {
        return None;
    }
    let bare = word.trim_matches(['`', '*']);
    let rooted = bare.trim_start_matches("../").trim_start_matches("./");
    Some(rooted.trim_matches('/'))
}
