//! Finds the longest phrase of a table at the start of a text.

use super::{Found, Language};
use crate::text::is_cjk;

pub(super) struct Matcher<T> {
    /// Phrases by the low byte of their first letter.
    buckets: Vec<Vec<Entry<T>>>,
}

#[derive(Clone)]
struct Entry<T> {
    phrase: &'static str,
    /// Rules most phrases out at a glance. It is absent where a space or nothing follows the first letter.
    second: Option<char>,
    meaning: T,
    language: Language,
}

impl<T: Copy> Matcher<T> {
    pub(super) fn new(table: &[(T, Language, &'static str)]) -> Self {
        let mut buckets = vec![Vec::new(); 256];
        for &(meaning, language, phrases) in table {
            for phrase in phrases.split(',') {
                buckets[bucket(phrase)].push(Entry {
                    phrase,
                    second: second_letter(phrase).filter(|&c| c != ' '),
                    meaning,
                    language,
                });
            }
        }
        Self { buckets }
    }

    pub(super) fn longest(&self, text: &str) -> Option<Found<T>> {
        let second = second_letter(text);
        let candidates =
            self.buckets[bucket(text)].iter().filter(|entry| entry.second.is_none() || entry.second == second);
        let found = candidates.filter_map(|&Entry { phrase, meaning, language, .. }| {
            Some(Found { meaning, language, length: opens(text, phrase)? })
        });
        // The earlier row wins a tie.
        found.rev().max_by_key(|found| found.length)
    }
}

fn second_letter(text: &str) -> Option<char> {
    text.chars().skip(1).find(|&c| !is_accent(c)).map(fold)
}

fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

fn bucket(text: &str) -> usize {
    text.chars().next().map_or(0, |c| fold(c) as usize & 0xff)
}

/// The length of `phrase` at the start of `text`, if it ends a word there.
pub(super) fn opens(text: &str, phrase: &str) -> Option<usize> {
    // Nearly all phrases differ within their first plain letters.
    let mut plain =
        text.bytes().zip(phrase.bytes()).take_while(|(byte, wanted)| byte.is_ascii() && wanted.is_ascii_lowercase());
    if plain.any(|(byte, wanted)| byte.to_ascii_lowercase() != wanted) {
        return None;
    }
    let mut rest = text;
    for wanted in phrase.chars() {
        if wanted == ' ' {
            let after = rest.trim_start_matches(|c: char| c.is_whitespace() || "-_*".contains(c));
            rest = (after.len() < rest.len()).then_some(after)?;
            continue;
        }
        let c = rest.chars().next().filter(|&c| fold(c) == fold(wanted))?;
        rest = rest[c.len_utf8()..].trim_start_matches(is_accent);
    }
    let inside_word = !phrase.ends_with(is_cjk) && rest.starts_with(|c: char| c.is_alphanumeric() && !is_cjk(c));
    (!inside_word).then_some(text.len() - rest.len())
}

fn fold(c: char) -> char {
    if c.is_ascii() {
        return c.to_ascii_lowercase();
    }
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
