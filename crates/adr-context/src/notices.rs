//! The records that an agent is told of unasked. Only a strong match is worth the interruption.

use crate::{Basis, Governing, Search, SearchOptions, Situation};
use adr_core::{Log, Record, is_stop_word};

/// One word in common with a title is often chance.
const LEAST_SHARED_WORDS: usize = 2;
const MOST: usize = 3;

/// The records that bear on a prompt, the best first.
#[doc(hidden)]
pub fn for_prompt<'a>(log: &'a Log, prompt: &str) -> Vec<Record<'a>> {
    let options = SearchOptions::default().with_limit(MOST);
    let Ok(search) = Search::of(log, prompt, options, &Situation::default()) else {
        return Vec::new();
    };
    let asked = words(prompt);
    let mut records = Vec::new();
    for hit in search.results {
        let mut shared = words(hit.title);
        shared.retain(|word| asked.contains(word));
        if shared.len() >= LEAST_SHARED_WORDS && !hit.effective.is_retired() {
            records.extend(log.find(hit.id).ok());
        }
    }
    records
}

/// The records that bear on an edit of these project paths, the best first.
#[doc(hidden)]
pub fn for_edit<'a>(log: &'a Log, paths: &[String]) -> Vec<Record<'a>> {
    let Ok(governing) = Governing::of(log, paths, &Situation::default()) else {
        return Vec::new();
    };
    let results = governing.results.iter().take(MOST);
    results
        .filter(|result| result.basis != Basis::NamesFolder)
        .filter_map(|result| log.find(result.id).ok())
        .collect()
}

fn words(text: &str) -> Vec<String> {
    let all = text.split(|c: char| !c.is_alphanumeric());
    all.map(str::to_lowercase)
        .filter(|word| !word.is_empty() && !is_stop_word(word))
        .collect()
}
