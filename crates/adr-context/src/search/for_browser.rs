//! What the report's script needs to rank records as [`Search`](super::Search) does.
//!
//! Each text is given as the codes of its terms, in order, so the script needs no stemmer and no stop words.

use super::{lowercase, newness, ranking, terms, words};
use adr_core::text::{clip, is_cjk};
use adr_core::{Body, Log, Record, is_stop_word};
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};

#[derive(Serialize)]
pub(crate) struct Index<'a> {
    weights: ranking::Weights,
    /// The code of each word of the log. Words with one stem share it, and that of a stop word is empty.
    words: BTreeMap<String, String>,
    /// The code of each stem that is no word of the log.
    stems: BTreeMap<String, String>,
    /// In the order of [`Log::records`].
    records: Vec<Indexed<'a>>,
}

#[derive(Serialize)]
struct Indexed<'a> {
    id: &'a str,
    path: &'a str,
    bytes: usize,
    newness: f32,
    /// The records that hold in its place.
    holders: Vec<&'a str>,
    /// Codes, each with a space on both sides.
    title: String,
    body: String,
    decision: String,
}

#[derive(Default)]
struct Codes {
    of_words: HashMap<String, String>,
    of_stems: HashMap<String, String>,
}

impl<'a> Index<'a> {
    pub(crate) fn of(log: &'a Log) -> Self {
        let newness = newness::of_each(log);
        let holders = log.holders();
        let mut codes = Codes::default();
        let mut records = Vec::new();
        for (record, decision, text) in
            log.scan_own(|record, text| Some((record, decision(record, &text), text)))
        {
            records.push(Indexed {
                id: record.id(),
                path: record.path(),
                bytes: text.len(),
                newness: newness.get(&record).copied().unwrap_or_default() as f32,
                holders: holders
                    .of(record)
                    .unwrap_or_default()
                    .iter()
                    .map(|holder| holder.whole().id())
                    .collect(),
                title: codes.encode(record.title()),
                body: codes.encode(&text),
                decision: codes.encode(&decision),
            });
        }
        codes
            .of_stems
            .retain(|stem, _| !codes.of_words.contains_key(stem));
        Self {
            weights: ranking::WEIGHTS,
            words: codes.of_words.into_iter().collect(),
            stems: codes.of_stems.into_iter().collect(),
            records,
        }
    }
}

/// `text` is the record's own.
fn decision(record: Record, text: &str) -> String {
    Body::new(text.into(), record.markup())
        .decision()
        .map(|decision| clip(decision.text, ranking::DECISION_BYTES).into_owned())
        .unwrap_or_default()
}

impl Codes {
    fn encode(&mut self, text: &str) -> String {
        let mut encoded = String::from(" ");
        for word in words(&lowercase(text)).filter(|word| word.len() < terms::LONGEST_WORD) {
            if !self.of_words.contains_key(word) {
                let code = self.code_for(word);
                self.of_words.insert(word.into(), code);
            }
            let code = &self.of_words[word];
            if !code.is_empty() {
                encoded.extend([code, " "]);
            }
        }
        encoded
    }

    fn code_for(&mut self, word: &str) -> String {
        if is_stop_word(word) {
            return String::new();
        }
        let stem = if word.starts_with(is_cjk) {
            word.into()
        } else {
            terms::stem(word)
        };
        let next = self.of_stems.len();
        self.of_stems
            .entry(stem)
            .or_insert_with(|| short_name(next))
            .clone()
    }
}

/// The number in base 62, least digit first.
fn short_name(mut number: usize) -> String {
    const DIGITS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let mut name = String::new();
    loop {
        name.push(DIGITS[number % DIGITS.len()].into());
        number /= DIGITS.len();
        if number == 0 {
            return name;
        }
    }
}
