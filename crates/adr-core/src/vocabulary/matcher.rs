//! Finds the longest phrase of a table at the start of a text.

use super::{Found, Language};
use crate::text::is_cjk;

const BUCKETS: usize = 512;

pub(super) struct Matcher<T> {
    /// Phrases by a hash of their keys.
    buckets: Vec<Vec<Entry<T>>>,
}

#[derive(Clone)]
struct Entry<T> {
    key: u64,
    phrase: &'static str,
    meaning: T,
    language: Language,
}

impl<T: Copy> Matcher<T> {
    pub(super) fn new(table: &[(T, Language, &'static str)]) -> Self {
        let mut buckets = vec![Vec::new(); BUCKETS];
        for &(meaning, language, phrases) in table {
            for (key, phrase) in phrases.split(',').map(|phrase| (key(phrase), phrase)) {
                buckets[bucket(key)].push(Entry {
                    key,
                    phrase,
                    meaning,
                    language,
                });
            }
        }
        Self { buckets }
    }

    pub(super) fn longest(&self, text: &str) -> Option<Found<T>> {
        let key = key(text);
        let candidates = self.buckets[bucket(key)]
            .iter()
            .filter(|entry| entry.key == key);
        let found = candidates.filter_map(
            |&Entry {
                 phrase,
                 meaning,
                 language,
                 ..
             }| {
                Some(Found {
                    meaning,
                    language,
                    length: opens(text, phrase)?,
                })
            },
        );
        // The earlier row wins a tie.
        found.rev().max_by_key(|found| found.length)
    }
}

/// The same for a phrase and each text that it opens: the first eight Latin letters of its first word, else its first character.
fn key(text: &str) -> u64 {
    let letters = text
        .chars()
        .filter(|&c| !is_accent(c))
        .map(fold)
        .take_while(char::is_ascii_lowercase)
        .take(8);
    match letters.fold(0, |key, letter| key << 8 | letter as u64) {
        0 => text.chars().next().map_or(0, |first| fold(first).into()),
        key => key,
    }
}

fn bucket(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize % BUCKETS
}

fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// The length of `phrase` at the start of `text`, if it ends a word there.
pub(super) fn opens(text: &str, phrase: &str) -> Option<usize> {
    // Plain letters need no folding, and most phrases have no others.
    let plain = text
        .bytes()
        .zip(phrase.bytes())
        .take_while(|&(byte, wanted)| wanted.is_ascii_lowercase() && byte | 0x20 == wanted)
        .count();
    let mut rest = if plain > 0 {
        text[plain..].trim_start_matches(is_accent)
    } else {
        text
    };
    for wanted in phrase[plain..].chars() {
        if wanted == ' ' {
            let after = rest
                .trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '-' | '_' | '*'));
            rest = (after.len() < rest.len()).then_some(after)?;
            continue;
        }
        let c = rest.chars().next().filter(|&c| fold(c) == fold(wanted))?;
        rest = rest[c.len_utf8()..].trim_start_matches(is_accent);
    }
    let inside_word =
        !phrase.ends_with(is_cjk) && rest.starts_with(|c: char| c.is_alphanumeric() && !is_cjk(c));
    (!inside_word).then_some(text.len() - rest.len())
}

#[inline]
fn fold(c: char) -> char {
    if c.is_ascii() {
        c.to_ascii_lowercase()
    } else {
        fold_accented(c)
    }
}

fn fold_accented(c: char) -> char {
    match c.to_lowercase().next().unwrap_or(c) {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        other => other,
    }
}
