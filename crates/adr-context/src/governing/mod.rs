//! The decisions that bear on a task, ranked by all the evidence together.
//!
//! Each source of evidence gives clues with a strength, and [`tally`] weighs and adds them.

mod commits;
mod files;
mod names;
mod tally;
mod texts;
pub(crate) mod unasked;

use crate::search::{Terms, asked};
use crate::{Gist, QueryError, Schema, Situation, budget};
use adr_core::doubts::Doubt;
use adr_core::text::one_line;
use adr_core::{Effective, Log, Record, path};
use files::Reading;
use names::Names;
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::HashMap;
use tally::{Candidate, Clue, Known};

/// A sentence or two: a rule is quoted in one line.
const RULE_BYTES: usize = 240;
/// More reasons would hide the rule.
const MOST_FURTHER_REASONS: usize = 2;

/// What to find the decisions for: files, a change, words, or several of them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Task {
    /// Project paths. A folder stands for the files in it, and a file need not exist yet.
    pub paths: Vec<String>,
    /// A revision. The files that changed since the merge base with it count as well.
    pub base: Option<String>,
    /// The task in words.
    pub about: Option<String>,
    /// The most results. The others are only counted.
    pub limit: Option<usize>,
}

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
    /// Folders or git history that could not be read, so that records may be missing. Absent if there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<String>,
}

/// One decision that bears on the task.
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
    /// The status that holds. It may be `proposed`, and is a retired one only for a cited record that is doubted.
    pub effective: Effective,
    /// The kind of the strongest evidence.
    pub basis: Basis,
    /// That evidence, in words.
    pub why: String,
    /// The next strongest evidence, in words.
    pub also: Vec<String>,
    /// The superseded record that the evidence is about, which this one stands in for.
    pub via: Option<&'a str>,
    /// Whether it is cited by a number that could also mean another record.
    pub ambiguous: bool,
    /// Its rule, and what changed or doubts it or the record of `via`.
    #[serde(flatten)]
    pub gist: Option<Gist>,
}

/// How a decision is known to bear on a task. The first four are the surest, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Basis {
    /// A glob of `Applies-to` or of a rule matches it.
    Declared,
    /// The file cites the record.
    Cited,
    /// The record names the file.
    NamesFile,
    /// The record names one of the file's nearer folders.
    NamesFolder,
    /// The record names a symbol that the file has.
    NamesSymbol,
    /// The record has words of the file's path.
    PathWords,
    /// A recent commit to the file cites the record.
    FileHistory,
    /// The task names the record by its ID.
    Asked,
    /// The record has words of the task.
    TaskWords,
    /// A recent commit with a subject like the task cites the record.
    TaskHistory,
}

impl<'a> Governing<'a> {
    /// The decisions for these project paths. A folder stands for the files in it, and a file need not exist yet.
    pub fn of(log: &'a Log, paths: &[String], situation: &Situation) -> Result<Self, QueryError> {
        let task = Task {
            paths: paths.to_vec(),
            ..Task::default()
        };
        Self::of_task(log, &task, situation)
    }

    /// The decisions that bear on a task, the best first.
    pub fn of_task(log: &'a Log, task: &Task, situation: &Situation) -> Result<Self, QueryError> {
        let mut paths = task.paths.clone();
        if let Some(outside) = paths.iter().find(|file| path::below("", file).is_none()) {
            return Err(QueryError::Outside(outside.clone()));
        }
        let about = task.about.as_deref().unwrap_or_default();
        let words = Terms::of(about);
        if task.about.is_some() && words.all.is_empty() && paths.is_empty() && task.base.is_none() {
            return Err(QueryError::NoWords);
        }
        let mut changes = HashMap::new();
        if let Some(base) = &task.base {
            paths.extend(log.project().changed_since(base)?);
            changes = log.project().lines_changed_since(base)?;
        }

        let all_files = files::with_contents(log, &paths);
        let code = files::outside_log(log, &all_files);
        let reading = Reading::of(log, &code, &changes);
        let names = Names::of(&code, reading.symbols).with_unique_names(log, &code);
        let mut clues = files::declaring(log, &all_files);
        clues.extend(reading.citing);
        clues.extend(texts::clues(
            log,
            &code,
            &names,
            &texts::path_terms(&code),
            &words,
        ));
        clues.extend(asked::by_id(log, about).into_iter().map(Clue::asked));
        let mut gaps = budget::gaps(log);
        match commits::clues(log, &code, &words) {
            Ok(found) => clues.extend(found),
            Err(error) => gaps.push(one_line(&format!(
                "recent commits were not weighed: {error}"
            ))),
        }

        let known = if words.all.is_empty() {
            Known::Files
        } else {
            Known::Words
        };
        let mut ranked = without_undoubted_retired(log, tally::ranked(log, clues, known));
        let all = ranked.len();
        ranked.truncate(task.limit.unwrap_or(all));
        Ok(Self {
            schema: Schema::CURRENT,
            omitted: all - ranked.len(),
            results: with_gists(log, &ranked),
            write_pending: situation.write_pending,
            gaps,
        })
    }

    /// Drops the weakest results until the rest fit one response.
    #[must_use]
    pub fn bounded(mut self) -> Self {
        self.omitted += budget::fit(&mut self.results, budget::for_a_list(&self.gaps));
        self
    }

    /// The decisions that may hold and whose `Applies-to` globs match. It reads no body, and so gives no gists.
    pub fn declared(log: &'a Log, files: &[String]) -> Self {
        let mut ranked = tally::ranked(log, files::declaring(log, files), Known::Files);
        ranked.retain(|candidate| candidate.record.effective().may_hold());
        ranked.sort_by_key(|candidate| candidate.record.effective() == Effective::Unknown);
        Self {
            schema: Schema::CURRENT,
            results: ranked
                .iter()
                .map(|found| Governor::of(found, None))
                .collect(),
            omitted: 0,
            write_pending: false,
            gaps: budget::gaps(log),
        }
    }
}

impl<'a> Governor<'a> {
    fn of(candidate: &Candidate<'a>, gist: Option<Gist>) -> Self {
        let (record, lead) = (candidate.record, candidate.lead());
        let mut also = Vec::new();
        for clue in candidate.further().take(MOST_FURTHER_REASONS) {
            also.push(one_line(&match clue.via {
                Some(old) if clue.via != lead.via => format!("{} (via {})", clue.why, old.id()),
                _ => clue.why.clone(),
            }));
        }
        Self {
            id: record.id(),
            path: record.path(),
            line: record.line(),
            title: record.title(),
            effective: record.effective(),
            basis: lead.basis,
            why: one_line(&lead.why),
            also,
            via: lead.via.map(Record::id),
            ambiguous: candidate.clues.iter().any(|clue| clue.is_ambiguous),
            gist,
        }
    }

    /// What keeps it from being taken as it stands, in a word or two each.
    pub fn labels(&self) -> Vec<&'static str> {
        let mut labels = Vec::new();
        if self
            .gist
            .as_ref()
            .is_some_and(|gist| !gist.cautions.doubts.is_empty())
        {
            labels.push("doubted");
        }
        if self.ambiguous {
            labels.push("shared number");
        }
        labels
    }
}

/// Code that cites a retired record may be right to, if there are signs that the record still holds.
fn without_undoubted_retired<'a>(
    log: &'a Log,
    mut ranked: Vec<Candidate<'a>>,
) -> Vec<Candidate<'a>> {
    let records = ranked.iter().map(|candidate| candidate.record);
    let retired: Vec<Record> = records.filter(|r| r.effective().is_retired()).collect();
    let doubts = log.doubts_about(&retired);
    ranked.retain(|Candidate { record, .. }| {
        let is_about_it = |doubt: &Doubt| doubt.record == record.whole();
        !record.effective().is_retired() || doubts.iter().any(is_about_it)
    });
    ranked
}

fn with_gists<'a>(log: &'a Log, ranked: &[Candidate<'a>]) -> Vec<Governor<'a>> {
    let mut named = Vec::new();
    for candidate in ranked {
        named.push(candidate.record);
        named.extend(candidate.lead().via);
    }
    let doubts = log.doubts_about(&named);
    let mut results = Vec::new();
    for candidate in ranked {
        let mut gist = Gist::of(candidate.record, RULE_BYTES, &doubts);
        if let Some(via) = candidate.lead().via {
            gist.cautions.add_doubts(via, &doubts);
        }
        results.push(Governor::of(candidate, Some(gist)));
    }
    results
}
