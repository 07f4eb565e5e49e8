//! Sets each binding sentence of a source beside the nearest one of its successors. It is an aid: people judge meaning.

use adr_core::text::{is_cjk, one_line};
use std::collections::HashSet;

/// The share of words that two sentences must have in common.
const MATCHING: f64 = 0.5;
/// Every sentence is compared with every other, so a huge record is cut here.
const MOST_SENTENCES: usize = 2000;

/// A binding sentence of a source, and what its successors make of it.
pub(super) struct Comparison {
    pub(super) sentence: String,
    /// It is empty if no sentence shares a word with it.
    pub(super) nearest: String,
    /// Whether the nearest one is alike, and binding too.
    pub(super) is_match: bool,
}

pub(super) fn compare(source: &str, successors: &str) -> Vec<Comparison> {
    let others = sentences(successors);
    let their_words: Vec<HashSet<String>> = others.iter().map(|other| words(other)).collect();
    let mut comparisons = Vec::new();
    for sentence in sentences(source) {
        if !is_binding(&sentence) {
            continue;
        }
        let own = words(&sentence);
        let mut nearest = "";
        let mut best = 0.0;
        for (other, theirs) in others.iter().zip(&their_words) {
            let likeness = likeness(&own, theirs);
            if likeness > 0.0 && likeness >= best {
                nearest = other;
                best = likeness;
            }
        }
        comparisons.push(Comparison {
            sentence,
            nearest: nearest.into(),
            is_match: best >= MATCHING && is_binding(nearest),
        });
    }
    comparisons
}

/// The share of all their words that two sentences have in common.
fn likeness(one: &HashSet<String>, other: &HashSet<String>) -> f64 {
    let shared = 2 * one.intersection(other).count();
    shared as f64 / (one.len() + other.len()).max(1) as f64
}

fn sentences(text: &str) -> Vec<String> {
    let mut paragraphs = String::new();
    for line in text.lines().map(str::trim) {
        // A list item, a table row or a heading does not go on from the line above it.
        let starts_anew = line.is_empty()
            || line.starts_with(['-', '*', '|', '#'])
            || line.starts_with(|c: char| c.is_ascii_digit());
        paragraphs.push(if starts_anew { '\n' } else { ' ' });
        if !line.starts_with('#') {
            paragraphs += line.trim_start_matches("- ");
        }
    }
    let marked = paragraphs.replace(". ", ".\n").replace('。', "。\n");
    marked
        .lines()
        .map(one_line)
        .filter(|sentence| !sentence.is_empty())
        .take(MOST_SENTENCES)
        .collect()
}

/// "A queue must never drop a paid order" is binding.
fn is_binding(sentence: &str) -> bool {
    let spaced = format!(
        " {} ",
        sentence
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), " ")
    );
    adr_core::binding_words().any(|word| {
        if word.contains(is_cjk) {
            spaced.contains(word)
        } else {
            spaced.contains(&format!(" {word} "))
        }
    })
}

/// The words that carry meaning: no short ones but numbers, and no plural `s`. Where a script has
/// no spaces, each character counts as a word.
fn words(sentence: &str) -> HashSet<String> {
    let lower = sentence.to_lowercase();
    let latin = lower
        .split(|c: char| !c.is_alphanumeric() || is_cjk(c))
        .filter(|word| word.len() > 2 || word.parse::<u8>().is_ok());
    latin
        .map(|word| word.trim_end_matches('s').to_owned())
        .chain(lower.chars().filter(|c| is_cjk(*c)).map(String::from))
        .collect()
}
