//! Sets each binding sentence of a source beside the nearest one of its successors. It is an aid: people judge meaning.

use adr_core::text::{is_cjk, one_line};
use std::collections::HashSet;

const BINDING: &str = "must,never,shall,always,required,requires,mandatory,forbidden,prohibited,cannot,may not,do not,\
    muss,müssen,darf nicht,niemals,debe,deben,nunca,deve,devem,doit,doivent,jamais,\
    必須,禁止,ならない,いけない,必ず,必须,不得,반드시,금지,해야";
/// The share of words that two sentences must have in common.
const MATCHING: f64 = 0.5;
const MOST_SENTENCES: usize = 2000;

/// Each binding sentence, the nearest one, and whether that is a match: alike, and binding too.
pub(super) fn compare(source: &str, successors: &str) -> Vec<(String, String, bool)> {
    let candidates: Vec<(String, HashSet<String>)> = sentences(successors)
        .map(|sentence| (sentence.clone(), words(&sentence)))
        .collect();
    let compare = |sentence: String| {
        let own = words(&sentence);
        let likeness = |other: &HashSet<String>| {
            2.0 * own.intersection(other).count() as f64 / (own.len() + other.len()).max(1) as f64
        };
        let nearest = candidates
            .iter()
            .map(|(other, words)| (likeness(words), other))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let (likeness, other) = nearest
            .filter(|(likeness, _)| *likeness > 0.0)
            .map_or((0.0, ""), |(likeness, other)| (likeness, other));
        (
            sentence,
            other.to_owned(),
            likeness >= MATCHING && is_binding(other),
        )
    };
    sentences(source)
        .filter(|sentence| is_binding(sentence))
        .map(compare)
        .collect()
}

fn sentences(text: &str) -> impl Iterator<Item = String> {
    let mut paragraphs = String::new();
    for line in text.lines().map(str::trim) {
        let starts_anew = line.is_empty()
            || line.starts_with(['-', '*', '|', '#'])
            || line.starts_with(|c: char| c.is_ascii_digit());
        paragraphs.extend([
            if starts_anew { "\n" } else { " " },
            if line.starts_with('#') {
                ""
            } else {
                line.trim_start_matches("- ")
            },
        ]);
    }
    let marked = paragraphs.replace(". ", ".\n").replace('。', "。\n");
    marked
        .lines()
        .map(one_line)
        .filter(|sentence| !sentence.is_empty())
        .take(MOST_SENTENCES)
        .collect::<Vec<_>>()
        .into_iter()
}

fn is_binding(sentence: &str) -> bool {
    let spaced = format!(
        " {} ",
        sentence
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), " ")
    );
    BINDING.split(',').any(|word| {
        if word.contains(is_cjk) {
            spaced.contains(word)
        } else {
            spaced.contains(&format!(" {word} "))
        }
    })
}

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
