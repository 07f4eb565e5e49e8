//! What the files themselves tell: the globs that they match, the records that they cite, and their symbols.

use super::tally::Clue;
use super::{Basis, names};
use crate::applies_to::Files;
use crate::search::asked::{self, Place};
use adr_core::code_rules::CodeRule;
use adr_core::{ChangedLines, Log, Record, path};
use std::collections::{BTreeMap, HashMap, HashSet};

/// In lines. A citation this close to a change is about as near as the comment above a changed function.
const NEAR: usize = 20;
/// What a citation counts for in a changed file, if it is not near the change.
const FAR_WEIGHT: f64 = 0.2;
/// The symbols of so many files, such as a whole folder, are those of the project and tell nothing.
const MOST_FILES_FOR_SYMBOLS: usize = 100;

/// What one read of the files gives.
pub(super) struct Reading<'a> {
    pub(super) citing: Vec<Clue<'a>>,
    pub(super) symbols: HashSet<String>,
}

/// One citation in one of the files.
struct Mention<'a> {
    record: Record<'a>,
    weight: f64,
    why: String,
    is_ambiguous: bool,
}

impl<'a> Reading<'a> {
    /// In a file that has no entry in `changes`, all citations count alike.
    pub(super) fn of(
        log: &'a Log,
        files: &[String],
        changes: &HashMap<String, ChangedLines>,
    ) -> Self {
        let by_file = log.project().scan(files, |file, text| {
            let mut mentions = Vec::new();
            for (record, place) in asked::cited(log, file, &text) {
                mentions.push(Mention::in_file(record, file, place, changes.get(file)));
            }
            let mut symbols = HashSet::new();
            if files.len() <= MOST_FILES_FOR_SYMBOLS {
                symbols.extend(names::symbols(&text).map(String::from));
            }
            Some((mentions, symbols))
        });
        let mut mentions = Vec::new();
        let mut symbols = HashSet::new();
        for (its_mentions, its_symbols) in by_file {
            mentions.extend(its_mentions);
            symbols.extend(its_symbols);
        }
        for file in files {
            if let Some(changed) = changes.get(file) {
                for (record, place) in asked::cited(log, file, &changed.removed) {
                    let why = format!("cited in a removed line of {file}");
                    mentions.push(Mention::new(record, place, 1.0, why));
                }
            }
        }
        Self {
            citing: clues_of(mentions),
            symbols,
        }
    }
}

impl<'a> Mention<'a> {
    fn new(record: Record<'a>, place: Place, weight: f64, why: String) -> Self {
        Self {
            record,
            weight: weight / place.meanings as f64,
            why,
            is_ambiguous: place.meanings > 1,
        }
    }

    fn in_file(
        record: Record<'a>,
        file: &str,
        place: Place,
        changed: Option<&ChangedLines>,
    ) -> Self {
        let at = format!("cited at {file}:{}", place.line);
        match changed {
            None => Self::new(record, place, 1.0, at),
            Some(changed) if is_near(changed, place.line) => {
                Self::new(record, place, 1.0, format!("{at}, near the change"))
            }
            Some(_) => Self::new(
                record,
                place,
                FAR_WEIGHT,
                format!("{at}, far from the change"),
            ),
        }
    }
}

fn is_near(changed: &ChangedLines, line: usize) -> bool {
    let passed = changed
        .touched
        .partition_point(|lines| lines.end() + NEAR < line);
    let next = changed.touched.get(passed);
    next.is_some_and(|lines| *lines.start() <= line + NEAR)
}

/// A record is as strong as its share of all citations, so one among fifty counts for less than the only one.
fn clues_of(mentions: Vec<Mention>) -> Vec<Clue> {
    // The 1 keeps a lone citation weaker than several of the same record.
    let all = 1.0 + mentions.iter().map(|mention| mention.weight).sum::<f64>();
    let mut by_record: BTreeMap<Record, Vec<Mention>> = BTreeMap::new();
    for mention in mentions {
        by_record.entry(mention.record).or_default().push(mention);
    }
    let mut clues = Vec::new();
    for (record, mut own) in by_record {
        own.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let share = own.iter().map(|mention| mention.weight).sum::<f64>() / all;
        let why = match own.len() - 1 {
            0 => own[0].why.clone(),
            1 => format!("{}, and once more", own[0].why),
            more => format!("{}, and {more} more times", own[0].why),
        };
        clues.push(Clue {
            is_ambiguous: own.iter().all(|mention| mention.is_ambiguous),
            ..Clue::new(record, Basis::Cited, share.sqrt(), why)
        });
    }
    clues
}

pub(super) fn declaring<'a>(log: &'a Log, files: &[String]) -> Vec<Clue<'a>> {
    let mut sorted = files.to_vec();
    sorted.sort();
    let mut files = Files::new(&sorted);
    let mut clues = Vec::new();
    for record in log.records() {
        let mut globs = record.applies_to().map(|(glob, _line)| glob);
        if let Some(glob) = globs.find(|glob| files.has_match(record, glob)) {
            let why = format!("applies to `{glob}`");
            clues.push(Clue::new(record, Basis::Declared, 1.0, why));
        }
    }
    clues
}

/// The records that have a rule for any of the files. A rule for the whole project says nothing of these.
pub(super) fn ruling<'a>(rules: &[CodeRule<'a>], sorted: &[String]) -> Vec<Clue<'a>> {
    let mut files = Files::new(sorted);
    let mut clues = Vec::new();
    for rule in rules {
        let mut globs = rule.globs().iter();
        if let Some(glob) = globs.find(|glob| files.has_match(rule.record, glob))
            && rule.is_about_any(sorted)
        {
            let why = format!("has a rule for `{glob}`: it {}", rule.demand());
            clues.push(Clue::new(rule.record, Basis::Declared, 1.0, why));
        }
    }
    clues
}

/// That one record cites or names another says nothing of what governs it.
pub(super) fn outside_log(log: &Log, files: &[String]) -> Vec<String> {
    let outside = files.iter().filter(|file| !log.is_own_file(file));
    outside.cloned().collect()
}

/// The paths, and the files in those that are folders, in order.
pub(super) fn with_contents(log: &Log, paths: &[String]) -> Vec<String> {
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
    files.dedup();
    files
}
