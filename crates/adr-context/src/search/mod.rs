//! BM25 over titles and bodies, with current decisions first.

mod terms;

use crate::{QueryError, Schema, Situation, budget};
use adr_core::text::{clip, one_line};
use adr_core::{Effective, Log, Record};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::HashSet;
use terms::Terms;

/// BM25's usual constants.
const SATURATION: f64 = 1.2;
const LENGTH_WEIGHT: f64 = 0.75;
/// What a term in the title or the decision adds, beside a saturated one in the body, which counts 2.2.
const TITLE_WEIGHT: f64 = 1.2;
const DECISION_WEIGHT: f64 = 0.4;
/// Only the best hits are read again for their decisions.
const RESCORED: usize = 50;
const SNIPPET_BYTES: usize = 200;

/// The output of `adr search --json`.
#[derive(Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Search<'a> {
    /// The version of this format.
    pub schema: Schema,
    /// The best first, and retired records last.
    pub results: Vec<Hit<'a>>,
    /// How many more records match.
    pub omitted: usize,
    /// Whether an interrupted write awaits `adr recover`.
    pub write_pending: bool,
}

/// One record that a search found.
#[derive(Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Hit<'a> {
    /// The record.
    pub id: &'a str,
    /// Its file.
    pub path: &'a str,
    /// Its title.
    pub title: &'a str,
    /// The status that holds.
    pub effective: Effective,
    /// The superseded record that matched, which this one stands in for. The snippet is from this one if it matches too.
    pub via: Option<&'a str>,
    /// The line that matches best.
    pub snippet: String,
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
        let (mut listed, mut seen, holders) = (Vec::new(), HashSet::new(), log.holders());
        for found in ranked(log, &terms) {
            match holders.of(found).filter(|_| !options.all) {
                Some(holders) => listed.extend(
                    holders
                        .iter()
                        .filter(|holder| seen.insert(**holder))
                        .map(|holder| (*holder, Some(found))),
                ),
                None => listed.extend(seen.insert(found).then_some((found, None))),
            }
        }
        listed.sort_by_key(|(record, _)| !options.all && record.effective().is_retired());
        let hit = |&(record, via): &(Record<'a>, Option<Record<'a>>)| Hit {
            id: record.id(),
            path: record.path(),
            title: record.title(),
            effective: record.effective(),
            via: via.map(Record::id),
            snippet: snippet(record, &terms)
                .or_else(|| snippet(via?, &terms))
                .unwrap_or_default(),
        };
        let results: Vec<Hit> = listed.iter().take(options.limit).map(hit).collect();
        let search = Self {
            schema: Schema::CURRENT,
            omitted: listed.len() - results.len(),
            results,
            write_pending: situation.write_pending,
        };
        Ok(if options.limit <= SearchOptions::default().limit {
            search.bounded()
        } else {
            search
        })
    }

    /// Drops the weakest results until the rest fit one response.
    #[must_use]
    pub fn bounded(mut self) -> Self {
        self.omitted += budget::fit(&mut self.results, budget::FOR_A_LIST);
        self
    }
}

fn ranked<'a>(log: &'a Log, terms: &Terms) -> Vec<Record<'a>> {
    let counted = log.scan(|record, text| {
        Some((
            record,
            text.len() as f64,
            terms.count(text),
            terms.count(record.title()),
        ))
    });
    let (records, average) = (
        counted.len() as f64,
        counted.iter().map(|row| row.1).sum::<f64>() / counted.len() as f64,
    );
    let rarity = |term: usize| {
        let holding = counted
            .iter()
            .filter(|(_, _, body, title)| body[term] + title[term] > 0.0)
            .count() as f64;
        (1.0 + (records - holding + 0.5) / (holding + 0.5)).ln()
    };
    let rarities: Vec<f64> = (0..terms.all.len()).map(rarity).collect();
    let score = |counts: &[f64], relative_length: f64| {
        let damping = SATURATION * (1.0 - LENGTH_WEIGHT + LENGTH_WEIGHT * relative_length);
        counts
            .iter()
            .zip(&rarities)
            .map(|(count, rarity)| rarity * count * (SATURATION + 1.0) / (count + damping))
            .sum::<f64>()
    };
    let scored = counted.iter().map(|(record, length, body, title)| {
        (
            *record,
            score(body, length / average.max(1.0)) + TITLE_WEIGHT * score(title, 1.0),
        )
    });
    let mut scored: Vec<(Record, f64)> = scored.filter(|(_, score)| *score > 0.0).collect();
    let sort = |scored: &mut Vec<(Record, f64)>| {
        scored.sort_by(|a, b| b.1.total_cmp(&a.1).then(b.0.cmp(&a.0)))
    };
    sort(&mut scored);
    for (record, total) in scored.iter_mut().take(RESCORED) {
        let decision = record
            .body()
            .ok()
            .and_then(|body| Some(terms.count(clip(body.decision()?.text, 1500))));
        *total += DECISION_WEIGHT * score(&decision.unwrap_or_default(), 1.0);
    }
    sort(&mut scored);
    scored.into_iter().map(|(record, _)| record).collect()
}

fn snippet(record: Record, terms: &Terms) -> Option<String> {
    let text = record.text().ok()?;
    let distinct = |line: &str| {
        terms
            .count(line)
            .iter()
            .filter(|count| **count > 0.0)
            .count()
    };
    let lines = text
        .lines()
        .take(5000)
        .map(|line| (distinct(line), !line.contains(record.title()), line));
    let lines: Vec<_> = lines.filter(|(distinct, ..)| *distinct > 0).collect();
    // The title is shown anyway, so any other line says more.
    let (_, _, line) = lines
        .into_iter()
        .rev()
        .max_by_key(|&(distinct, is_news, _)| (is_news, distinct))?;
    let start = line.floor_char_boundary(terms.first(line)?.saturating_sub(SNIPPET_BYTES / 3));
    let start = if start == 0 || line.len() <= SNIPPET_BYTES {
        0
    } else {
        start + line[start..].find(' ').filter(|&gap| gap < 20).unwrap_or(0)
    };
    let words = one_line(&clip(&line[start..], SNIPPET_BYTES));
    Some(if start == 0 {
        words
    } else {
        format!("…{words}")
    })
}
