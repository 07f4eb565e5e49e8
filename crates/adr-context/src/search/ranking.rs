//! BM25 over bodies and titles, with more for a phrase and for a match in the decision.
//!
//! A score is the same in a small log and a large one: a term that one record alone has, once, adds 1.

use super::newness;
use super::terms::{Counts, Term, Terms};
use adr_core::text::clip;
use adr_core::{Log, Record};

// BM25's `k1` and `b`. The first is at the top of its usual range, since a record repeats the name of its subject.
const SATURATION: f64 = 2.0;
const LENGTH_WEIGHT: f64 = 0.75;
/// What a term in the title or the decision adds, beside a saturated one in the body, which counts 3.
const TITLE_WEIGHT: f64 = 1.2;
const DECISION_WEIGHT: f64 = 0.4;
/// What two terms add by standing together as they do in the query.
const PHRASE_WEIGHT: f64 = 0.5;
/// What the newest record gains, as a share. It settles close matches, and lifts no poor one over a good one.
const NEWNESS: f64 = 0.4;
/// Only the best hits are read again for their decisions.
const RESCORED: usize = 50;
/// A decision is stated in its opening, and the rest is detail.
pub(super) const DECISION_BYTES: usize = 1500;
/// Titles and decisions are scored as if each had the average length.
const AVERAGE: f64 = 1.0;

/// The same constants, for the report's `search.js`, which repeats the formulas of this file.
#[derive(serde::Serialize)]
pub(super) struct Weights {
    saturation: f64,
    length: f64,
    title: f64,
    decision: f64,
    phrase: f64,
    newness: f64,
    rescored: usize,
}

pub(super) const WEIGHTS: Weights = Weights {
    saturation: SATURATION,
    length: LENGTH_WEIGHT,
    title: TITLE_WEIGHT,
    decision: DECISION_WEIGHT,
    phrase: PHRASE_WEIGHT,
    newness: NEWNESS,
    rescored: RESCORED,
};

/// How well a record has the terms.
pub(crate) struct Match<'a> {
    pub(crate) record: Record<'a>,
    /// It is 0 until [`Ranking::of`] has seen all records.
    pub(crate) score: f64,
    bytes: f64,
    in_body: Counts,
    in_title: Vec<f64>,
}

/// The records that have any of the terms.
pub(crate) struct Ranking<'a, 't> {
    pub(crate) best_first: Vec<Match<'a>>,
    terms: &'t Terms,
    rarities: Vec<f64>,
}

/// A term that a record has.
pub(crate) struct Shared<'t> {
    pub(crate) term: &'t Term,
    pub(crate) is_in_title: bool,
    weight: f64,
}

impl<'a> Match<'a> {
    pub(crate) fn count(record: Record<'a>, text: &str, terms: &Terms) -> Self {
        Self {
            record,
            score: 0.0,
            bytes: text.len() as f64,
            in_body: terms.count_with_phrases(text),
            in_title: terms.count(record.title()),
        }
    }

    fn has(&self, term: usize) -> bool {
        self.in_body.terms[term] + self.in_title[term] > 0.0
    }
}

impl<'a, 't> Ranking<'a, 't> {
    pub(crate) fn in_log(log: &'a Log, terms: &'t Terms) -> Self {
        let counted = log.scan_own(|record, text| Some(Match::count(record, &text, terms)));
        Self::of(counted, terms)
    }

    /// It needs the counts of every record, to know which terms are rare.
    pub(crate) fn of(mut all: Vec<Match<'a>>, terms: &'t Terms) -> Self {
        let all_bytes: f64 = all.iter().map(|row| row.bytes).sum();
        let average_bytes = (all_bytes / all.len() as f64).max(1.0);
        let mut rarities = Vec::new();
        for term in 0..terms.all.len() {
            let having = all.iter().filter(|row| row.has(term));
            rarities.push(rarity(having.count(), all.len()));
        }
        let mut phrase_rarities = Vec::new();
        for phrase in 0..all.first().map_or(0, |row| row.in_body.phrases.len()) {
            let having = all.iter().filter(|row| row.in_body.phrases[phrase] > 0.0);
            phrase_rarities.push(rarity(having.count(), all.len()));
        }

        for row in &mut all {
            let length = row.bytes / average_bytes;
            row.score = bm25(&row.in_body.terms, &rarities, length)
                + TITLE_WEIGHT * bm25(&row.in_title, &rarities, AVERAGE)
                + PHRASE_WEIGHT * bm25(&row.in_body.phrases, &phrase_rarities, length);
        }
        all.retain(|row| row.score > 0.0);
        sort(&mut all);
        Self {
            best_first: all,
            terms,
            rarities,
        }
    }

    /// Reads the best records again, for what their decisions say.
    pub(crate) fn weigh_decisions(&mut self) {
        for hit in self.best_first.iter_mut().take(RESCORED) {
            if let Ok(body) = hit.record.body()
                && let Some(decision) = body.decision()
            {
                let counts = self.terms.count(&clip(decision.text, DECISION_BYTES));
                hit.score += DECISION_WEIGHT * bm25(&counts, &self.rarities, AVERAGE);
            }
        }
        sort(&mut self.best_first);
    }

    pub(super) fn weigh_newness(&mut self, log: &'a Log) {
        let newness = newness::of_each(log);
        for hit in &mut self.best_first {
            hit.score *= 1.0 + NEWNESS * newness.get(&hit.record).copied().unwrap_or_default();
        }
        sort(&mut self.best_first);
    }

    /// The rarities of all terms together. It tells a long query, which scores by chance, from a short one.
    pub(crate) fn weight_of_query(&self) -> f64 {
        self.rarities.iter().sum()
    }

    /// The terms that a record has, those that tell most first.
    pub(crate) fn shared(&self, found: &Match) -> Vec<Shared<'t>> {
        let mut shared = Vec::new();
        for (at, term) in self.terms.all.iter().enumerate() {
            if found.has(at) {
                let often = saturated(found.in_body.terms[at], AVERAGE)
                    + TITLE_WEIGHT * saturated(found.in_title[at], AVERAGE);
                shared.push(Shared {
                    term,
                    is_in_title: found.in_title[at] > 0.0,
                    weight: self.rarities[at] * often,
                });
            }
        }
        shared.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        shared
    }
}

/// BM25's inverse document frequency, scaled to be 1 for what at most one of all records has.
pub(crate) fn rarity(having: usize, all: usize) -> f64 {
    let inverse_frequency =
        |having: usize| ((all.max(1) as f64 + 1.0) / (having as f64 + 0.5)).ln();
    inverse_frequency(having.max(1)) / inverse_frequency(1)
}

fn bm25(counts: &[f64], rarities: &[f64], relative_length: f64) -> f64 {
    let mut score = 0.0;
    for (&count, rarity) in counts.iter().zip(rarities) {
        score += rarity * saturated(count, relative_length);
    }
    score
}

fn saturated(count: f64, relative_length: f64) -> f64 {
    let damping = SATURATION * (1.0 - LENGTH_WEIGHT + LENGTH_WEIGHT * relative_length);
    count * (SATURATION + 1.0) / (count + damping)
}

/// Of two with the same score, the later record comes first.
fn sort(all: &mut [Match]) {
    all.sort_by(|a, b| b.score.total_cmp(&a.score).then(b.record.cmp(&a.record)));
}
