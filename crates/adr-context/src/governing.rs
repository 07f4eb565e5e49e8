//! The current decisions that govern some files.

use crate::applies_to::Files;
use crate::{QueryError, Schema, Situation, budget};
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
#[derive(Serialize, JsonSchema)]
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
}

/// One decision that governs at least one of the files.
#[derive(Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Governor<'a> {
    /// The record or section.
    pub id: &'a str,
    /// Its file.
    pub path: &'a str,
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

impl<'a> Governing<'a> {
    /// The decisions for these project paths. A folder stands for the files in it, and a file need not exist yet.
    pub fn of(log: &'a Log, paths: &[String], situation: &Situation) -> Result<Self, QueryError> {
        if let Some(outside) = paths.iter().find(|file| path::below("", file).is_none()) {
            return Err(QueryError::Outside(outside.clone()));
        }
        let files = with_contents(log, paths);
        let mut found = declaring(log, &files);
        let outside: Vec<String> = files
            .iter()
            .filter(|file| !crate::citations::is_in_log(log, file))
            .cloned()
            .collect();
        let cited = log.project().scan(&outside, |file, text| {
            let local =
                log.citations(file, &text)
                    .into_iter()
                    .filter_map(|citation| match citation.cited {
                        Party::Local(record) => {
                            Some((record.key(), format!("cited at {file}:{}", citation.line)))
                        }
                        _ => None,
                    });
            Some(local.collect::<Vec<_>>())
        });
        found.extend(
            cited
                .into_iter()
                .flatten()
                .filter_map(|(key, why)| Some((log.by_key(&key)?, Basis::Cited, why))),
        );
        let names = names_of(&outside);
        found.extend(log.scan(|record, text| {
            let (basis, name) = path_words(&text)
                .filter_map(|word| Some((*names.get(word)?, word)))
                .min()?;
            Some((record, basis, format!("names `{name}`")))
        }));
        Ok(Self {
            write_pending: situation.write_pending,
            ..Self::ranked(log, found)
        })
    }

    /// Drops the weakest results until the rest fit one response.
    #[must_use]
    pub fn bounded(mut self) -> Self {
        self.omitted += budget::fit(&mut self.results, budget::FOR_A_LIST);
        self
    }

    /// The decisions whose `Applies-to` globs match. It reads no body.
    pub fn declared(log: &'a Log, files: &[String]) -> Self {
        Self::ranked(log, declaring(log, files))
    }

    fn ranked(log: &'a Log, found: Vec<(Record<'a>, Basis, String)>) -> Self {
        let (mut best, holders) = (BTreeMap::new(), log.holders());
        for (record, basis, why) in found {
            let standing: Vec<_> = match holders.of(record) {
                Some(holders) => holders
                    .iter()
                    .map(|holder| (*holder, Some(record)))
                    .collect(),
                None => vec![(record, None)],
            };
            for (holder, via) in standing {
                let entry = best
                    .entry(holder)
                    .or_insert_with(|| (basis, via, why.clone()));
                if (basis, via) < (entry.0, entry.1) {
                    *entry = (basis, via, why.clone());
                }
            }
        }
        best.retain(|record, _| record.effective().may_hold());
        let governor =
            |(record, (basis, via, why)): (Record<'a>, (Basis, Option<Record<'a>>, String))| {
                Governor {
                    id: record.id(),
                    path: record.path(),
                    title: record.title(),
                    effective: record.effective(),
                    basis,
                    why: adr_core::text::one_line(&why),
                    via: via.map(Record::id),
                }
            };
        let mut results: Vec<Governor> = best.into_iter().rev().map(governor).collect();
        results.sort_by_key(|result| (result.effective == Effective::Unknown, result.basis));
        Self {
            schema: Schema::CURRENT,
            results,
            omitted: 0,
            write_pending: false,
        }
    }
}

fn declaring<'a>(log: &'a Log, files: &[String]) -> Vec<(Record<'a>, Basis, String)> {
    let mut sorted = files.to_vec();
    sorted.sort();
    let mut files = Files::new(&sorted);
    let declared = |record: Record<'a>| {
        let (glob, _) = record
            .applies_to()
            .find(|(glob, _)| files.has_match(record, glob))?;
        Some((record, Basis::Declared, format!("applies to `{glob}`")))
    };
    log.records().filter_map(declared).collect()
}

fn with_contents(log: &Log, paths: &[String]) -> Vec<String> {
    let project = log.project();
    let folders: Vec<&String> = paths
        .iter()
        .filter(|given| project.root().is_absolute() && project.root().join(given).is_dir())
        .collect();
    let mut files = if folders.is_empty() {
        Vec::new()
    } else {
        project.files()
    };
    files.retain(|file| {
        folders
            .iter()
            .any(|folder| path::below(folder, file).is_some())
    });
    files.extend_from_slice(paths);
    files.sort();
    files
}

/// The ways in which a record could name the files: a path, its last two or more parts, or one of two nearest folders.
fn names_of(files: &[String]) -> HashMap<&str, Basis> {
    let mut names = HashMap::new();
    for file in files {
        let (parent, grandparent) = (path::folder(file), path::folder(path::folder(file)));
        let folders = [parent, grandparent]
            .into_iter()
            .filter(|folder| !folder.is_empty() && !GENERAL.contains(folder));
        for (name, basis) in folders
            .map(|folder| (folder, Basis::NamesFolder))
            .chain([(file.as_str(), Basis::NamesFile)])
        {
            let is_telling =
                |tail: &&str| tail.contains('/') && !GENERAL.contains(&path::folder(tail));
            let tails = name
                .match_indices('/')
                .map(|(at, _)| &name[at + 1..])
                .filter(is_telling);
            for name in tails.filter(|_| basis == Basis::NamesFile).chain([name]) {
                let known = names.entry(name).or_insert(basis);
                *known = basis.min(*known);
            }
        }
    }
    names
}

/// The words of a text that are written as paths: with a slash, with an extension, or alone in code marks.
fn path_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text
        .split(|c: char| !(c.is_ascii_alphanumeric() || "-_./@`*".contains(c)))
        .map(|word| word.trim_end_matches('.'));
    let words = words
        .filter(|word| word.contains(['/', '.', '`']))
        .map(|word| word.trim_matches(['`', '*']));
    words.map(|word| {
        word.trim_start_matches("../")
            .trim_start_matches("./")
            .trim_matches('/')
    })
}
