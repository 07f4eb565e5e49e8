//! The terms of a query, and where a text holds them. Only these are looked for, so no index is needed.

use adr_core::is_stop_word;
use adr_core::text::is_cjk;
use memchr::memmem::Finder;
use rust_stemmers::{Algorithm, Stemmer};

/// Each term costs a pass over every record.
const MOST_TERMS: usize = 32;
/// A shorter start would be found in too many words.
const SHORTEST_START: usize = 3;
/// A run of letters this long is a hash or encoded data, and is not worth stemming.
const LONGEST_WORD: usize = 64;
/// The forms that were seen are searched in turn, so only a few are kept.
const MOST_FORMS: usize = 16;

pub(super) struct Term {
    /// Empty for CJK, which has no word boundaries to respect.
    stem: String,
    /// What every form of the word starts with.
    start: Finder<'static>,
}

pub(super) struct Terms {
    pub(super) all: Vec<Term>,
    /// Whether a term has letters whose case only Unicode tables know.
    needs_unicode: bool,
}

impl Terms {
    pub(super) fn of(query: &str) -> Self {
        let query = query.to_lowercase();
        let latin: Vec<&str> = query
            .split(|c: char| !c.is_alphanumeric() || is_cjk(c))
            .filter(|word| !word.is_empty())
            .collect();
        let runs = query.split(|c| !is_cjk(c)).filter(|run| !run.is_empty());
        let mut all: Vec<Term> = runs
            .flat_map(bigrams)
            .map(|pair| Term::new(String::new(), pair))
            .collect();
        // A query of nothing but stop words, such as "the who", is taken as it is.
        let keep_all = all.is_empty() && latin.iter().all(|word| is_stop_word(word));
        for word in &latin {
            if keep_all || !is_stop_word(word) {
                all.push(Term::of_word(word));
            }
        }
        all.sort_by(|a, b| (&a.stem, a.start.needle()).cmp(&(&b.stem, b.start.needle())));
        all.dedup_by(|a, b| {
            a.stem == b.stem && (!a.stem.is_empty() || a.start.needle() == b.start.needle())
        });
        all.truncate(MOST_TERMS);
        Self {
            needs_unicode: !latin.iter().all(|word| word.is_ascii()),
            all,
        }
    }

    /// How often each term occurs.
    pub(super) fn count(&self, text: impl Into<String>) -> Vec<f64> {
        let text = self.lowercase(text.into());
        self.all
            .iter()
            .map(|term| term.places(&text).count() as f64)
            .collect()
    }

    /// About where the first term occurs.
    pub(super) fn first(&self, text: &str) -> Option<usize> {
        let lower = self.lowercase(text.into());
        self.all
            .iter()
            .filter_map(|term| term.places(&lower).next())
            .min()
    }

    fn lowercase(&self, mut text: String) -> String {
        text.make_ascii_lowercase();
        if self.needs_unicode {
            text.to_lowercase()
        } else {
            text
        }
    }
}

impl Term {
    fn new(stem: String, start: &str) -> Self {
        Self {
            stem,
            start: Finder::new(start).into_owned(),
        }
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
            Some(start) if start.len() >= SHORTEST_START => Self::new(stem, start),
            _ => Self::new(stem, &shared),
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
        if self.stem.is_empty() {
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

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() && !is_cjk(c)
}

fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(word).into_owned()
}

/// Each pair of neighbouring characters, or the one character.
fn bigrams(run: &str) -> Vec<&str> {
    let bounds: Vec<usize> = run
        .char_indices()
        .map(|(at, _)| at)
        .chain([run.len()])
        .collect();
    if bounds.len() == 2 {
        vec![run]
    } else {
        bounds
            .windows(3)
            .map(|bounds| &run[bounds[0]..bounds[2]])
            .collect()
    }
}
