//! BM25 over bodies and titles, with a little more for a match in the decision.

use super::terms::Terms;
use adr_core::text::clip;
use adr_core::{Log, Record};

// BM25's usual constants, `k1` and `b`.
const SATURATION: f64 = 1.2;
const LENGTH_WEIGHT: f64 = 0.75;
/// What a term in the title or the decision adds, beside a saturated one in the body, which counts 2.2.
const TITLE_WEIGHT: f64 = 1.2;
const DECISION_WEIGHT: f64 = 0.4;
/// Only the best hits are read again for their decisions.
const RESCORED: usize = 50;
/// A decision is stated in its opening, and the rest is detail.
const DECISION_BYTES: usize = 1500;
/// Titles and decisions are scored as if each had the average length.
const AVERAGE: f64 = 1.0;

/// How often a record has each term.
struct Counted<'a> {
    record: Record<'a>,
    bytes: f64,
    in_body: Vec<f64>,
    in_title: Vec<f64>,
}

struct Scored<'a> {
    record: Record<'a>,
    score: f64,
}

/// The records that have any of the terms.
pub(super) fn best_first<'a>(log: &'a Log, terms: &Terms) -> Vec<Record<'a>> {
    let counted = log.scan_own(|record, text| {
        Some(Counted {
            record,
            bytes: text.len() as f64,
            in_body: terms.count(text),
            in_title: terms.count(record.title()),
        })
    });
    let all_bytes: f64 = counted.iter().map(|row| row.bytes).sum();
    let average_bytes = (all_bytes / counted.len() as f64).max(1.0);
    let rarities: Vec<f64> = (0..terms.all.len())
        .map(|term| rarity(term, &counted))
        .collect();

    let mut scored = Vec::new();
    for row in &counted {
        let body = bm25(&row.in_body, &rarities, row.bytes / average_bytes);
        let title = bm25(&row.in_title, &rarities, AVERAGE);
        let score = body + TITLE_WEIGHT * title;
        if score > 0.0 {
            scored.push(Scored {
                record: row.record,
                score,
            });
        }
    }
    sort(&mut scored);
    for hit in scored.iter_mut().take(RESCORED) {
        if let Ok(body) = hit.record.body()
            && let Some(decision) = body.decision()
        {
            let counts = terms.count(clip(decision.text, DECISION_BYTES));
            hit.score += DECISION_WEIGHT * bm25(&counts, &rarities, AVERAGE);
        }
    }
    sort(&mut scored);
    scored.into_iter().map(|hit| hit.record).collect()
}

/// BM25's inverse document frequency, in the form that is never negative.
fn rarity(term: usize, counted: &[Counted]) -> f64 {
    let with_term = counted
        .iter()
        .filter(|row| row.in_body[term] + row.in_title[term] > 0.0)
        .count() as f64;
    let without_term = counted.len() as f64 - with_term;
    (1.0 + (without_term + 0.5) / (with_term + 0.5)).ln()
}

fn bm25(counts: &[f64], rarities: &[f64], relative_length: f64) -> f64 {
    let damping = SATURATION * (1.0 - LENGTH_WEIGHT + LENGTH_WEIGHT * relative_length);
    let mut score = 0.0;
    for (count, rarity) in counts.iter().zip(rarities) {
        score += rarity * count * (SATURATION + 1.0) / (count + damping);
    }
    score
}

/// Of two with the same score, the later record comes first.
fn sort(scored: &mut [Scored]) {
    scored.sort_by(|a, b| b.score.total_cmp(&a.score).then(b.record.cmp(&a.record)));
}
