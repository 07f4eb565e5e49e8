//! What words mean, without regard to case, accents, emphasis or emoji.
//!
//! The words themselves are in `languages/`, in the form that `words.rs` describes.

mod absorption;
pub(crate) mod changes;
pub(crate) mod citing;
pub(crate) mod cues;
pub(crate) mod drift_cues;
mod force;
mod languages;
mod lines;
mod matcher;
mod meaning;
pub(crate) mod names;
mod shared_words;
#[cfg(test)]
mod tests;
mod verb;
pub mod wording;
mod words;
pub(crate) mod writing;

pub(crate) use languages::{Language, in_all_languages};
pub(crate) use meaning::{Label, Term};
pub(crate) use verb::Verb;

use crate::{Declared, Settings};
use matcher::Matcher;
use words::{Labels, Terms};

static TERMS: Matcher<Term, { Terms::LISTS }> = Matcher::new(|words| words.terms.by_meaning());
static LABELS: Matcher<Label, { Labels::LISTS }> = Matcher::new(|words| words.labels.by_meaning());
static MONTHS: Matcher<u32, 12> = Matcher::new(|words| words.dates.by_month());

/// Each builds a table that reading any record in Latin letters would wait for.
pub(crate) const PREPARATIONS: [fn(); 3] = [
    || _ = LABELS.longest("a"),
    || _ = TERMS.longest("a"),
    || _ = MONTHS.longest("a"),
];

/// What opens a remark or an anchor after a label: "Status (2024)", "Status {#status}".
const REMARK_OPENERS: [char; 3] = ['(', '（', '{'];

/// A phrase found at the start of a text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Found<T> {
    pub(crate) meaning: T,
    pub(crate) language: Language,
    /// In bytes of the text.
    pub(crate) length: usize,
}

/// The built-in words, and those that the settings add.
#[derive(Debug, Default)]
pub(crate) struct Vocabulary {
    added: Vec<AddedWord>,
}

#[derive(Debug)]
struct AddedWord {
    phrase: String,
    meaning: Term,
}

impl Vocabulary {
    pub(crate) fn new(settings: &Settings) -> Self {
        let mut added = Vec::new();
        for (status, words) in &settings.status_words {
            for word in words {
                let phrase = word.trim().to_lowercase();
                if !phrase.is_empty() {
                    let meaning = Term::of(*status);
                    added.push(AddedWord { phrase, meaning });
                }
            }
        }
        Self { added }
    }

    /// The longest phrase that opens `text`: "not accepted" rather than "not".
    pub(crate) fn term(&self, text: &str) -> Option<Found<Term>> {
        let mut longest = TERMS.longest(text).or_else(|| absorption::verb(text));
        for word in &self.added {
            let Some(length) = matcher::opens(text, &word.phrase) else {
                continue;
            };
            // An added word wins a tie, so that a team can redefine one of ours.
            if longest.is_none_or(|found| length >= found.length) {
                longest = Some(Found {
                    meaning: word.meaning,
                    language: Language::English,
                    length,
                });
            }
        }
        longest
    }
}

/// What a whole label or heading means. "2. Status" is a label, and "Status codes" is none.
pub(crate) fn label(text: &str) -> Option<Found<Label>> {
    let text = from_first_letter(text);
    let found = LABELS.longest(text)?;
    let rest = text[found.length..].trim_start_matches(is_decoration);
    if rest.is_empty() || rest.starts_with(REMARK_OPENERS) {
        return Some(found);
    }
    // "Status / Estado" says one thing twice, and "Status / Date" says two things.
    let translation = label(rest.strip_prefix('/')?)?;
    if translation.meaning != found.meaning {
        return None;
    }
    Some(found)
}

/// The label that a heading starts with, as in "Decision 2: queue the orders".
pub(crate) fn opening_label(text: &str) -> Option<Label> {
    let text = from_first_letter(text);
    let found = LABELS.longest(text)?;
    let rest = text[found.length..]
        .trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, ' ' | '*' | '_'));
    // "Decision trees" is about something else, but "Context and scope" is still context.
    if rest.starts_with(char::is_alphabetic) && !rest.starts_with("and ") {
        return None;
    }
    Some(found.meaning)
}

/// Whether `text` opens with a built-in status word and is no heading of ours. "Accepted in May"
/// does; "Rejected alternatives" names a section.
fn is_status(text: &str) -> bool {
    let Some(found) = TERMS.longest(from_first_letter(text)) else {
        return false;
    };
    found.meaning.status().is_some() && label(text).is_none()
}

/// The number of the month whose name opens `text`.
pub(crate) fn month(text: &str) -> Option<Found<u32>> {
    MONTHS.longest(text)
}

/// Every built-in word that gives a status, for suggestions.
pub(crate) fn status_words() -> impl Iterator<Item = &'static str> {
    let mut found = Vec::new();
    for language in Language::ALL {
        for (term, phrases) in language.words().terms.by_meaning() {
            if !matches!(term.status(), None | Some(Declared::Unknown)) {
                found.push((term, phrases));
            }
        }
    }
    // Of two words that are equally near, the first is suggested, and "accepted" is the likeliest.
    found.sort_by_key(|(term, _)| *term as usize);
    found.into_iter().flat_map(|(_, phrases)| phrases).copied()
}

/// The words that make a sentence a rule, such as "must", in every language.
pub fn binding_words() -> impl Iterator<Item = &'static str> {
    in_all_languages(|words| words.prose.binding)
}

/// Whether a lowercase word is too common to search for.
pub fn is_stop_word(word: &str) -> bool {
    in_all_languages(|words| words.prose.stop_words).any(|stop| stop == word)
}

/// Whether a lowercase word is one with which a person steers an agent in any project, as in "run the tests again".
/// In a script without spaces, a part of such a word counts too.
pub fn is_routine_word(word: &str) -> bool {
    let is_part = word.starts_with(crate::text::is_cjk);
    in_all_languages(|words| words.prose.routine)
        .any(|routine| routine == word || (is_part && routine.contains(word)))
}

/// Passes over numbering, emphasis and emoji.
pub(crate) fn from_first_letter(text: &str) -> &str {
    text.trim_start_matches(|c: char| !c.is_alphabetic())
}

fn is_decoration(c: char) -> bool {
    !c.is_alphanumeric() && c != '/' && !REMARK_OPENERS.contains(&c)
}
