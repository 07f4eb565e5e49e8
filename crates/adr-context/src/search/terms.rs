//! The terms of a query, and where a text holds them. Only these are looked for, so no index is needed.

use super::words::{humps, is_in_word, lowercase, with_plain_i, words};
use adr_core::is_stop_word;
use adr_core::text::is_cjk;
use memchr::memmem::Finder;
use rust_stemmers::{Algorithm, Stemmer};

/// Each term costs a pass over every record.
const MOST_TERMS: usize = 32;
/// A shorter start would be found in too many words.
const SHORTEST_START: usize = 3;
/// A run of letters this long is a hash or encoded data, and is not worth stemming.
pub(super) const LONGEST_WORD: usize = 64;
/// The forms that were seen are searched in turn, so only a few are kept.
const MOST_FORMS: usize = 16;
/// In bytes, from the start of a phrase to its second word: a long word and two stop words.
const LONGEST_STEP: usize = 32;

pub(crate) struct Term {
    /// As the query has it, in lowercase.
    pub(crate) word: String,
    /// Empty for CJK, which has no word boundaries to respect.
    stem: String,
    /// What every form of the word starts with.
    start: Finder<'static>,
}

#[derive(Default)]
pub(crate) struct Terms {
    pub(crate) all: Vec<Term>,
    /// The pairs of terms that follow each other in the query, by their positions in `all`.
    phrases: Vec<[usize; 2]>,
    /// Whether a term has letters whose case only Unicode tables know.
    needs_unicode: bool,
}

/// How often a text has each term, and each phrase.
pub(super) struct Counts {
    pub(super) terms: Vec<f64>,
    pub(super) phrases: Vec<f64>,
}

impl Terms {
    /// A query of nothing but stop words, such as "the who", is taken as it is.
    pub(crate) fn of(query: &str) -> Self {
        let terms = Self::without_stop_words(query);
        if !terms.all.is_empty() {
            return terms;
        }
        Self::of_words(words(query).map(lowercase))
    }

    pub(crate) fn without_stop_words(query: &str) -> Self {
        let mut terms = Self::default();
        let mut previous = None;
        for word in words(query).map(lowercase) {
            if is_stop_word(&word) {
                continue;
            }
            let Some(term) = terms.add(word) else {
                break;
            };
            if let Some(previous) = previous.replace(term)
                && !terms.phrases.contains(&[previous, term])
            {
                terms.phrases.push([previous, term]);
            }
        }
        // A record may say "retry policy" of what the query calls `RetryPolicy`.
        for part in words(query).flat_map(humps).map(lowercase) {
            if part.len() > 1 && !is_stop_word(&part) {
                terms.add(part);
            }
        }
        terms
    }

    /// Lowercase words whose order means nothing.
    pub(crate) fn of_words(words: impl IntoIterator<Item = String>) -> Self {
        let mut terms = Self::default();
        for word in words {
            if terms.add(word).is_none() {
                break;
            }
        }
        terms
    }

    /// The position of the word's term, unless there is no room for a new one.
    fn add(&mut self, word: String) -> Option<usize> {
        let term = Term::of(word);
        if let Some(known) = self.all.iter().position(|known| known.is_same(&term)) {
            return Some(known);
        }
        if self.all.len() == MOST_TERMS {
            return None;
        }
        self.needs_unicode |= !term.is_cjk() && !term.word.is_ascii();
        self.all.push(term);
        Some(self.all.len() - 1)
    }

    /// How often each term occurs.
    pub(crate) fn count(&self, text: &str) -> Vec<f64> {
        let text = self.folded(text);
        self.all
            .iter()
            .map(|term| term.places(&text).count() as f64)
            .collect()
    }

    pub(super) fn count_with_phrases(&self, text: &str) -> Counts {
        // With no terms, a long text need not be copied.
        let text = self.folded(if self.all.is_empty() { "" } else { text });
        let mut terms = vec![0.0; self.all.len()];
        let mut places = Vec::new();
        for (position, term) in self.all.iter().enumerate() {
            for offset in term.places(&text) {
                terms[position] += 1.0;
                if !self.phrases.is_empty() {
                    places.push((offset, position));
                }
            }
        }
        places.sort_unstable();
        let mut phrases = vec![0.0; self.phrases.len()];
        for &[(start, first), (next, second)] in places.array_windows() {
            if next - start <= LONGEST_STEP
                && let Some(phrase) = self.phrases.iter().position(|p| *p == [first, second])
                && is_one_step(&text[start..next])
            {
                phrases[phrase] += 1.0;
            }
        }
        Counts { terms, phrases }
    }

    /// About where the first term occurs.
    pub(super) fn first(&self, text: &str) -> Option<usize> {
        let lower = self.folded(text);
        self.all
            .iter()
            .filter_map(|term| term.places(&lower).next())
            .min()
    }

    /// The text in the case of the terms.
    fn folded(&self, text: &str) -> String {
        if self.needs_unicode {
            lowercase(text)
        } else {
            with_plain_i(text).to_ascii_lowercase()
        }
    }
}

impl Term {
    fn of(word: String) -> Self {
        if word.starts_with(is_cjk) {
            return Self::new(&word, String::new(), &word);
        }
        Self::of_word(&word)
    }

    fn new(word: &str, stem: String, start: &str) -> Self {
        Self {
            word: word.into(),
            stem,
            start: Finder::new(start).into_owned(),
        }
    }

    /// A word of a script without spaces makes about two pairs of characters.
    pub(crate) fn share_of_a_word(&self) -> f64 {
        if self.is_cjk() { 0.5 } else { 1.0 }
    }

    /// Whether it is a pair of characters, rather than a word.
    fn is_cjk(&self) -> bool {
        self.stem.is_empty()
    }

    fn is_same(&self, other: &Self) -> bool {
        self.stem == other.stem && (!self.is_cjk() || self.word == other.word)
    }

    fn of_word(word: &str) -> Self {
        let stem = stem(word);
        // Stemming rewrites an ending: `policy` and `policies` become `polici`, and `queuing` `queue`.
        let shared: String = stem
            .chars()
            .zip(word.chars())
            .take_while(|(a, b)| a == b)
            .map(|(c, _)| c)
            .collect();
        match shared.strip_suffix(['i', 'e']) {
            Some(start) if start.len() >= SHORTEST_START => Self::new(word, stem, start),
            _ => Self::new(word, stem, &shared),
        }
    }

    /// The offsets at which the term occurs.
    fn places<'a>(&'a self, text: &'a str) -> impl Iterator<Item = usize> {
        let mut known = Vec::new();
        self.start
            .find_iter(text.as_bytes())
            .filter(move |&at| self.occurs_at(text, at, &mut known))
    }

    /// A text repeats a few forms many times, and stemming is the slow step, so `known` keeps the answers.
    fn occurs_at<'a>(&self, text: &'a str, at: usize, known: &mut Vec<Form<'a>>) -> bool {
        if self.is_cjk() {
            return true;
        }
        let (before, rest) = text.split_at(at);
        if before.ends_with(is_in_word) {
            return false;
        }
        let word = &rest[..rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())];
        if let Some(form) = known.iter().find(|form| form.word == word) {
            return form.is_term;
        }
        let is_term = word == self.stem || (word.len() < LONGEST_WORD && stem(word) == self.stem);
        if known.len() < MOST_FORMS {
            known.push(Form { word, is_term });
        }
        is_term
    }
}

/// A word that starts as a term does.
struct Form<'a> {
    word: &'a str,
    is_term: bool,
}

/// Whether only stop words follow the first word, so that "retry the payment" has the phrase "retry payment".
fn is_one_step(between_starts: &str) -> bool {
    words(between_starts).skip(1).all(is_stop_word)
}

pub(super) fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(word).into_owned()
}
