//! Finds the longest known phrase at the start of a text.
//!
//! Each word of each header is looked up, so a look-up allocates nothing and compares only the few
//! phrases that start with the same word.

use super::words::{List, Words};
use super::{Found, Language};
use crate::text::is_cjk;
use std::sync::OnceLock;
use unicode_normalization::char::decompose_canonical;

/// Near the number of distinct first words, so that most buckets hold one or two.
const BUCKETS: usize = 1024;

/// Finds the phrases of the lists that `lists_of` picks from each language.
///
/// Each table is built on first use: most calls of the hook read no record, and most logs have one
/// script.
pub(super) struct Matcher<T, const N: usize> {
    lists_of: fn(&Words) -> [(T, List); N],
    latin: OnceLock<Table<T>>,
    other: OnceLock<Table<T>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    Latin,
    Other,
}

/// A hash table whose buckets are chains through one list, so that building it allocates little.
struct Table<T> {
    /// The index of the phrase that was last added to each bucket.
    last_in_bucket: Vec<Option<u16>>,
    /// In the order of the languages.
    phrases: Vec<Phrase<T>>,
}

struct Phrase<T> {
    key: u64,
    text: &'static str,
    meaning: T,
    language: Language,
    earlier_in_bucket: Option<u16>,
}

impl<T: Copy, const N: usize> Matcher<T, N> {
    pub(super) const fn new(lists_of: fn(&Words) -> [(T, List); N]) -> Self {
        Self {
            lists_of,
            latin: OnceLock::new(),
            other: OnceLock::new(),
        }
    }

    pub(super) fn longest(&self, text: &str) -> Option<Found<T>> {
        self.longest_in(text, |_| true)
    }

    /// The same among the phrases of some languages.
    pub(super) fn longest_in(
        &self,
        text: &str,
        counts: impl Fn(Language) -> bool,
    ) -> Option<Found<T>> {
        let script = Script::opening(text)?;
        let table = match script {
            Script::Latin => &self.latin,
            Script::Other => &self.other,
        };
        table
            .get_or_init(|| self.table_of(script))
            .longest(text, counts)
    }

    fn table_of(&self, script: Script) -> Table<T> {
        let mut table = Table {
            last_in_bucket: vec![None; BUCKETS],
            phrases: Vec::new(),
        };
        for &language in Language::ALL {
            for (meaning, list) in (self.lists_of)(language.words()) {
                for &text in list {
                    if Script::opening(text) == Some(script) {
                        table.add(text, meaning, language);
                    }
                }
            }
        }
        table
    }
}

impl Script {
    /// That of the first letter. No phrase opens with anything but a letter.
    fn opening(text: &str) -> Option<Self> {
        match text.chars().next()? {
            'a'..='z' | 'A'..='Z' | '\u{c0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' => {
                Some(Self::Latin)
            }
            '\0'..='\u{bf}' => None,
            _ => Some(Self::Other),
        }
    }
}

impl<T: Copy> Table<T> {
    fn add(&mut self, text: &'static str, meaning: T, language: Language) {
        let key = key(text);
        let index =
            u16::try_from(self.phrases.len()).expect("the lists hold a few thousand phrases");
        let earlier_in_bucket = self.last_in_bucket[bucket(key)].replace(index);
        self.phrases.push(Phrase {
            key,
            text,
            meaning,
            language,
            earlier_in_bucket,
        });
    }

    fn longest(&self, text: &str, counts: impl Fn(Language) -> bool) -> Option<Found<T>> {
        let key = key(text);
        let mut longest: Option<Found<T>> = None;
        let mut next = self.last_in_bucket[bucket(key)];
        while let Some(index) = next {
            let phrase = &self.phrases[usize::from(index)];
            next = phrase.earlier_in_bucket;
            if phrase.key != key || !counts(phrase.language) {
                continue;
            }
            let Some(length) = opens(text, phrase.text) else {
                continue;
            };
            // The earlier phrase wins a tie: "obsolete" is English, though "obsolète" fits too.
            if longest.is_none_or(|found| length >= found.length) {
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
    // Most words are plain ASCII, which needs no decoding.
    let mut key = 0;
    for &byte in text.as_bytes().iter().take(size_of::<u64>()) {
        if !byte.is_ascii() {
            return folded_key(text);
        }
        if !byte.is_ascii_alphabetic() {
            break;
        }
        key = key << u8::BITS | u64::from(byte.to_ascii_lowercase());
    }
    if key == 0 { folded_key(text) } else { key }
}

fn folded_key(text: &str) -> u64 {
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
            // A team's own word may be stored with its accents apart.
            _ if is_accent(wanted) => rest,
            _ => after_letter(rest, wanted)?,
        };
    }
    // "Accept" does not open "acceptance". CJK has no spaces, so a word may end anywhere beside it.
    let word_goes_on = rest.starts_with(|c: char| c.is_alphanumeric() && !is_cjk(c));
    if word_goes_on && !phrase.ends_with(is_cjk) {
        return None;
    }
    // The Polish "i" does not open "i.e.".
    if phrase.len() == 1 && goes_on_as_abbreviation(rest) {
        return None;
    }
    Some(text.len() - rest.len())
}

fn goes_on_as_abbreviation(after_letter: &str) -> bool {
    let after_dot = after_letter.strip_prefix('.');
    after_dot.is_some_and(|rest| rest.starts_with(char::is_alphabetic))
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
pub(super) fn fold(c: char) -> char {
    if c.is_ascii() {
        c.to_ascii_lowercase()
    } else {
        fold_accented(c)
    }
}

fn fold_accented(c: char) -> char {
    // The parts of a Korean syllable and the marks of a kana are no accents.
    if is_cjk(c) {
        return c;
    }
    match c.to_lowercase().next().unwrap_or(c) {
        // Unicode takes these for letters of their own, but people type them without their marks.
        'ł' => 'l',
        'đ' => 'd',
        'ø' => 'o',
        'ı' => 'i',
        lowercase => base_letter(lowercase),
    }
}

fn base_letter(c: char) -> char {
    let mut base = None;
    decompose_canonical(c, |part| {
        base.get_or_insert(part);
    });
    base.unwrap_or(c)
}
