//! Finds the longest known phrase at the start of a text.
//!
//! Each word of each header is looked up, so a look-up allocates nothing and compares only the few
//! phrases that start with the same word.

use super::words::{List, Words};
use super::{Found, Language};
use crate::text::is_cjk;

/// Near the number of distinct first words, so that most buckets hold one or two.
const BUCKETS: usize = 512;

pub(super) struct Matcher<T> {
    /// Phrases by a hash of their keys, in the order of the languages.
    buckets: Vec<Vec<Phrase<T>>>,
}

#[derive(Clone)]
struct Phrase<T> {
    key: u64,
    text: &'static str,
    meaning: T,
    language: Language,
}

impl<T: Copy> Matcher<T> {
    /// A matcher for the lists that `lists_of` picks from each language.
    pub(super) fn new<const N: usize>(lists_of: fn(&Words) -> [(T, List); N]) -> Self {
        let mut buckets = vec![Vec::new(); BUCKETS];
        for &language in Language::ALL {
            for (meaning, list) in lists_of(language.words()) {
                for &text in list {
                    let key = key(text);
                    buckets[bucket(key)].push(Phrase {
                        key,
                        text,
                        meaning,
                        language,
                    });
                }
            }
        }
        Self { buckets }
    }

    pub(super) fn longest(&self, text: &str) -> Option<Found<T>> {
        let key = key(text);
        let mut longest: Option<Found<T>> = None;
        for phrase in &self.buckets[bucket(key)] {
            if phrase.key != key {
                continue;
            }
            let Some(length) = opens(text, phrase.text) else {
                continue;
            };
            // The earlier phrase wins a tie: "obsolete" is English, though "obsolète" fits too.
            if longest.is_none_or(|found| length > found.length) {
                longest = Some(Found {
                    meaning: phrase.meaning,
                    language: phrase.language,
                    length,
                });
            }
        }
        longest
    }
}

/// A number that is the same for a phrase and for each text that it opens. It holds as many of the
/// opening Latin letters as fit, or in another script the first character.
fn key(text: &str) -> u64 {
    let letters = text
        .chars()
        .filter(|&c| !is_accent(c))
        .map(fold)
        .take_while(char::is_ascii_lowercase);
    let mut key = 0;
    for letter in letters.take(size_of::<u64>()) {
        key = key << u8::BITS | u64::from(letter);
    }
    if key != 0 {
        return key;
    }
    text.chars().next().map_or(0, |first| fold(first).into())
}

/// Fibonacci hashing: multiplying by 2⁶⁴ over the golden ratio spreads like keys over the high bits.
fn bucket(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize % BUCKETS
}

/// The length of `phrase` at the start of `text`, if it ends a word there.
pub(super) fn opens(text: &str, phrase: &str) -> Option<usize> {
    let plain = shared_plain_letters(text, phrase);
    let mut rest = &text[plain..];
    if plain > 0 {
        rest = rest.trim_start_matches(is_accent);
    }
    for wanted in phrase[plain..].chars() {
        rest = match wanted {
            ' ' => after_gap(rest)?,
            _ => after_letter(rest, wanted)?,
        };
    }
    // "Accept" does not open "acceptance". CJK has no spaces, so a word may end anywhere beside it.
    let word_goes_on = rest.starts_with(|c: char| c.is_alphanumeric() && !is_cjk(c));
    if word_goes_on && !phrase.ends_with(is_cjk) {
        return None;
    }
    Some(text.len() - rest.len())
}

/// How many ASCII letters both start with. These need no folding, and most phrases have no others.
fn shared_plain_letters(text: &str, phrase: &str) -> usize {
    text.bytes()
        .zip(phrase.bytes())
        .take_while(|&(byte, wanted)| {
            wanted.is_ascii_lowercase() && byte.to_ascii_lowercase() == wanted
        })
        .count()
}

/// "In review" is also written "in-review", "in_review" and "**in** review".
fn after_gap(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '-' | '_' | '*'));
    if rest.len() == text.len() {
        return None;
    }
    Some(rest)
}

fn after_letter(text: &str, wanted: char) -> Option<&str> {
    let rest = text.strip_prefix(|c| fold(c) == fold(wanted))?;
    Some(rest.trim_start_matches(is_accent))
}

/// A combining accent, which some systems store apart from its letter.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

/// A letter in lowercase, and without an accent that people often leave out: "déprécié", "deprecie".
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
