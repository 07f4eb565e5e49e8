//! A search of titles and bodies, with current decisions first.

pub(crate) mod asked;
mod for_browser;
pub(crate) mod newness;
mod ranking;
mod snippet;
mod terms;
mod words;

pub(crate) use for_browser::Index;
pub(crate) use ranking::{Match, Ranking, rarity};
pub(crate) use terms::Terms;
pub(crate) use words::{humps, lowercase, words};

use crate::{Gist, QueryError, Schema, Situation, budget};
use adr_core::doubts::Doubt;
use adr_core::{Effective, Log, Record};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::HashSet;

/// Two or three sentences. Ten results with their rules fit one response.
const RULE_BYTES: usize = 300;

/// The output of `adr search --json`.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Search<'a> {
    /// The version of this format.
    pub schema: Schema,
    /// Records that are asked for by ID, then the best first, and retired records last.
    pub results: Vec<Hit<'a>>,
    /// How many more records match.
    pub omitted: usize,
    /// Whether an interrupted write awaits `adr recover`.
    pub write_pending: bool,
    /// Folders that could not be read, each with the remedy, so that records may be missing. Absent if there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<String>,
}

/// One record that a search found.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Hit<'a> {
    /// The record.
    pub id: &'a str,
    /// Its file.
    pub path: &'a str,
    /// The line where it starts, from 1.
    pub line: usize,
    /// Its title.
    pub title: &'a str,
    /// The status that holds.
    pub effective: Effective,
    /// The superseded record that matched, which this one stands in for. The snippet is from this one if it matches too.
    pub via: Option<&'a str>,
    /// The line that matches best.
    pub snippet: String,
    /// Its rule, and what changed or doubts it. The doubts about the record of `via` are among them.
    #[serde(flatten)]
    pub gist: Gist,
}

/// How a search lists its hits.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SearchOptions {
    /// The most results. Up to the default, they are also [`Search::bounded`].
    pub limit: usize,
    /// List each record as itself, instead of a superseded one as its successor.
    pub all: bool,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self {
            limit: 10,
            all: false,
        }
    }
}

impl SearchOptions {
    /// Sets the most results.
    #[must_use]
    pub fn with_limit(mut self, limit: usize) -> Self {
        self.limit = limit;
        self
    }

    /// Sets whether a superseded record is listed as itself.
    #[must_use]
    pub fn with_all(mut self, all: bool) -> Self {
        self.all = all;
        self
    }
}

impl<'a> Search<'a> {
    /// Searches the log for any of the words.
    pub fn of(
        log: &'a Log,
        words: &str,
        options: SearchOptions,
        situation: &Situation,
    ) -> Result<Self, QueryError> {
        let terms = Terms::of(words);
        if terms.all.is_empty() {
            return Err(QueryError::NoWords);
        }
        let asked = asked::by_name(log, words);
        let mut ranking = Ranking::in_log(log, &terms);
        ranking.weigh_decisions();
        ranking.weigh_newness(log);
        let found = ranking.best_first.iter().map(|found| found.record);
        let matches: Vec<Record> = asked.iter().copied().chain(found).collect();
        let mut others: Vec<Listed> = if options.all {
            matches.into_iter().map(Listed::itself).collect()
        } else {
            current_first(log, matches)
        };
        // A record that is asked for comes first even if it is retired. What holds in its place is then next.
        others.retain(|other| !asked.contains(&other.record));
        let listed: Vec<Listed> = asked
            .into_iter()
            .map(Listed::itself)
            .chain(others)
            .collect();
        let shown = listed.iter().take(options.limit);
        let named = shown
            .clone()
            .flat_map(|listed| listed.via.into_iter().chain([listed.record]));
        let doubts = log.doubts_about(&Vec::from_iter(named));
        let results: Vec<Hit> = shown.map(|listed| listed.hit(&terms, &doubts)).collect();
        let search = Self {
            schema: Schema::CURRENT,
            omitted: listed.len() - results.len(),
            results,
            write_pending: situation.write_pending,
            gaps: budget::gaps(log),
        };
        // Whoever raises the limit wants the results, whatever their size.
        if options.limit > SearchOptions::default().limit {
            return Ok(search);
        }
        Ok(search.bounded())
    }

    /// Drops the weakest results until the rest fit one response.
    #[must_use]
    pub fn bounded(mut self) -> Self {
        self.omitted += budget::fit(&mut self.results, budget::for_a_list(&self.gaps));
        self
    }
}

/// A record in the results, before its snippet is read.
struct Listed<'a> {
    record: Record<'a>,
    via: Option<Record<'a>>,
}

impl<'a> Listed<'a> {
    fn itself(record: Record<'a>) -> Self {
        Self { record, via: None }
    }

    fn hit(&self, terms: &Terms, doubts: &[Doubt]) -> Hit<'a> {
        let snippet = snippet::of(self.record, terms).or_else(|| snippet::of(self.via?, terms));
        let mut gist = Gist::of(self.record, RULE_BYTES, doubts);
        if let Some(via) = self.via {
            gist.cautions.add_doubts(via, doubts);
        }
        Hit {
            id: self.record.id(),
            path: self.record.path(),
            line: self.record.line(),
            title: self.record.title(),
            effective: self.record.effective(),
            via: self.via.map(Record::id),
            snippet: snippet.unwrap_or_default(),
            gist,
        }
    }
}

/// Gives the place of each superseded match to what holds instead, and moves other retired ones to the end.
fn current_first<'a>(log: &'a Log, matches: Vec<Record<'a>>) -> Vec<Listed<'a>> {
    let holders = log.holders();
    let mut listed = Vec::new();
    let mut seen = HashSet::new();
    for found in matches {
        if let Some(successors) = holders.of(found) {
            for &record in successors {
                if seen.insert(record) {
                    listed.push(Listed {
                        record,
                        via: Some(found),
                    });
                }
            }
        } else if seen.insert(found) {
            listed.push(Listed::itself(found));
        }
    }
    listed.sort_by_key(|listed| listed.record.effective().is_retired());
    listed
}
