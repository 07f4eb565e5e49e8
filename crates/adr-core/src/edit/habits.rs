//! The log's own ways: its words for statuses and relations, its language, and its spelling of a reference.
//!
//! They are learnt from what the index holds of the nearest records, so no file is read for them.

use super::entry_reference::EntrySpelling;
use super::signs;
use super::spelling::Spelling;
use crate::Record;
use crate::claims::tokens::{self, Steps, TokenKind};
use crate::claims::{Claim, Form};
use crate::header::field;
use crate::vocabulary::Verb;
use crate::vocabulary::{Language, Term, Vocabulary, in_all_languages, writing};
use std::cell::OnceCell;

/// How many records on either side are looked at. It keeps a change to thousands of records linear.
const REACH: isize = 200;
/// How many examples decide a question: enough that a few odd records are outvoted.
const VOTES: usize = 24;
/// In a log as young as this, a single example is all that can be expected.
const FEW_RECORDS: usize = 8;

#[derive(Default)]
pub(super) struct Habits<'a> {
    /// The record at hand, and then the others of its root, nearest first.
    records: Vec<Record<'a>>,
    vocabulary: Vocabulary,
    language: OnceCell<Language>,
    references: OnceCell<Vec<Example>>,
    labels: OnceCell<Vec<RelationLabel<'a>>>,
}

/// Where a reference stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Setting {
    /// In front matter or an attribute, which other tools read.
    Data,
    Prose,
}

struct Example {
    spelling: Spelling,
    setting: Setting,
    is_supersession: bool,
}

struct RelationLabel<'a> {
    verb: Verb,
    text: &'a str,
    language: Language,
}

struct StatusWord<'a> {
    text: &'a str,
    language: Language,
    term: Term,
    /// The emoji before it.
    sign: Option<&'a str>,
}

impl<'a> Habits<'a> {
    pub(super) fn around(record: Record<'a>) -> Self {
        let log = record.log;
        let own = record.whole();
        let mut records = vec![record];
        for distance in 1..=REACH {
            let others = [-distance, distance]
                .into_iter()
                .filter_map(|distance| own.neighbour(distance));
            records.extend(others.filter(|other| other.file().root == own.file().root));
        }
        Self {
            records,
            vocabulary: Vocabulary::new(log.project().settings()),
            ..Self::default()
        }
    }

    /// The language of most status words.
    pub(super) fn language(&self) -> Language {
        *self.language.get_or_init(|| {
            let words = self
                .records
                .iter()
                .filter_map(|record| self.status_word(*record))
                .take(VOTES);
            most_common(words.map(|word| word.language)).unwrap_or(Language::English)
        })
    }

    /// The word for a status in a record whose own word is in `language`.
    pub(super) fn word(&self, term: Term, language: Language) -> String {
        let alike = self.records.iter().filter(|record| {
            record
                .declarations()
                .governing()
                .is_some_and(|stated| stated.term == Some(term))
        });
        let mut words: Vec<StatusWord> = alike
            .filter_map(|record| self.status_word(*record))
            .take(VOTES)
            .collect();
        // English is what tools and templates write into any log, so it tells little of the record.
        let is_stray =
            language == Language::English && words.iter().all(|word| word.language != language);
        let language = if is_stray { self.language() } else { language };
        words.retain(|word| word.language == language && !tells_of_a_later_event(word.text));
        if words.iter().any(|word| !says_more(word.text)) {
            words.retain(|word| !says_more(word.text));
        }
        // One record that is `Pending` or `Withdrawn` among many does not make that the log's word.
        let is_exception = term != Term::Accepted && self.records.len() > FEW_RECORDS;
        if words.len() == 1 && (is_exception || says_more(words[0].text)) {
            words.clear();
        }
        let usual = most_common(words.iter().map(|word| word.text.to_lowercase()));
        let word = words
            .iter()
            .find(|word| Some(word.text.to_lowercase()) == usual);
        word.map_or(writing::word(term, language), |word| word.text)
            .into()
    }

    /// The emoji for a status, in a log where most records have one, as in `✅ Accepted`.
    pub(super) fn sign(&self, term: Term) -> Option<&'a str> {
        let records = self.records.iter();
        let words: Vec<StatusWord> = records
            .filter_map(|record| self.status_word(*record))
            .take(VOTES)
            .collect();
        let with_a_sign = words.iter().filter(|word| word.sign.is_some()).count();
        if with_a_sign * 2 <= words.len() {
            return None;
        }
        let alike = words.iter().filter(|word| word.term == term);
        most_common(alike.filter_map(|word| word.sign)).or(signs::usual(term.status()?))
    }

    /// The label of the status field, such as `Estado`.
    pub(super) fn status_label(&self) -> Option<&'a str> {
        let stated = self
            .records
            .iter()
            .filter_map(|record| record.declarations().governing());
        let labels = stated
            .filter_map(|stated| label_of(&stated.quote))
            .take(VOTES);
        most_common(
            labels.filter(|label| crate::vocabulary::label(label).is_some() && !is_key(label)),
        )
    }

    /// The label of a whole supersession, such as `Replaces` in prose or `superseded-by` in data.
    pub(super) fn relation_label(
        &self,
        verb: Verb,
        language: Language,
        setting: Setting,
    ) -> Option<&'a str> {
        let labels = self.labels.get_or_init(|| {
            let claims = self.records.iter().flat_map(|record| first_claims(*record));
            claims
                .filter_map(|claim| self.label_of_claim(claim))
                .take(2 * VOTES)
                .collect()
        });
        let alike = labels
            .iter()
            .filter(|label| label.verb == verb && is_key(label.text) == (setting == Setting::Data));
        let alike = alike.filter(|label| setting == Setting::Data || label.language == language);
        most_common(alike.map(|label| label.text))
    }

    /// The usual spelling of a reference. Supersessions count first, since lists of related records are often looser.
    pub(super) fn spelling(&self, setting: Setting) -> Option<&Spelling> {
        let examples = self.references.get_or_init(|| self.examples());
        let usable = examples.iter().filter(|example| {
            setting == Setting::Prose
                || example.setting == Setting::Data
                || !example.spelling.is_link()
        });
        let best = usable.clone().map(|example| example.rank(setting)).max()?;
        most_common(
            usable
                .filter(|example| example.rank(setting) == best)
                .map(|example| &example.spelling),
        )
    }

    /// The usual way to name another entry of a single-file log.
    pub(super) fn entry_spelling(&self) -> Option<EntrySpelling> {
        let mut spellings = Vec::new();
        for &record in &self.records {
            for mention in first_claims(record).filter_map(|claim| claim.mentions.first()) {
                let resolved = record.log.resolve(&mention.reference, record.site());
                if let Some(to) = resolved.end.local().map(|index| record.log.record(index))
                    && to.path() == record.path()
                {
                    spellings.push(EntrySpelling::of(&mention.reference, to));
                }
            }
            if spellings.len() >= VOTES {
                break;
            }
        }
        most_common(spellings.into_iter())
    }

    fn examples(&self) -> Vec<Example> {
        let mut examples = Vec::new();
        for is_supersession in [true, false] {
            let enough = examples.len() + VOTES;
            for &record in &self.records {
                for claim in
                    first_claims(record).filter(|claim| claim.verb.replaces() == is_supersession)
                {
                    let Some(mention) = claim.mentions.first() else {
                        continue;
                    };
                    let Some(spelling) = Spelling::of(&mention.reference, record) else {
                        continue;
                    };
                    let is_data = label_of(&claim.quote).is_some_and(is_key);
                    let setting = if is_data {
                        Setting::Data
                    } else {
                        Setting::Prose
                    };
                    examples.push(Example {
                        spelling,
                        setting,
                        is_supersession,
                    });
                }
                if examples.len() >= enough {
                    break;
                }
            }
        }
        examples
    }

    fn label_of_claim(&self, claim: &'a Claim) -> Option<RelationLabel<'a>> {
        if !claim.is_field()
            || !claim.verb.replaces()
            || claim.form != (Form::List { marked: false })
        {
            return None;
        }
        let text = label_of(&claim.quote)?;
        let (_, language) = field::classify(text, &self.vocabulary)?;
        Some(RelationLabel {
            verb: claim.verb,
            text,
            language,
        })
    }

    fn status_word(&self, record: Record<'a>) -> Option<StatusWord<'a>> {
        let stated = record.declarations().governing()?;
        if stated.is_banner() || stated.partly {
            return None;
        }
        for token in tokens::tokenize(
            &stated.quote,
            &self.vocabulary,
            &|_| None,
            &Steps::default(),
        ) {
            if let TokenKind::Term(term, language) = token.kind
                && Some(term) == stated.term
            {
                let before = stated.quote.get(..token.range.start)?;
                let text = stated.quote.get(token.range)?;
                let language = match label_of(&stated.quote).and_then(crate::vocabulary::label) {
                    Some(label) => language.under_label(label.language, text),
                    None => language,
                };
                return Some(StatusWord {
                    text,
                    language,
                    term,
                    sign: signs::find(before).map(|sign| &before[sign]),
                });
            }
        }
        None
    }
}

impl Example {
    fn rank(&self, setting: Setting) -> (bool, bool) {
        (self.setting == setting, self.is_supersession)
    }
}

/// Only a few, so that one record with a long header does not outvote the log.
fn first_claims(record: Record<'_>) -> impl Iterator<Item = &Claim> {
    record.declarations().claims.iter().take(4)
}

fn label_of(quote: &str) -> Option<&str> {
    Some(quote.split_once(": ")?.0)
}

/// Keys of front matter are written as `superseded_by`, and labels as `Superseded by`.
fn is_key(label: &str) -> bool {
    label.starts_with(|c: char| c.is_ascii_lowercase()) && !label.contains(' ')
}

/// An accepted decision is not yet `Implemented`, so that is the log's word only where it has no other.
fn says_more(word: &str) -> bool {
    let word = word.to_lowercase();
    in_all_languages(|words| words.written.say_more).any(|known| known == word)
}

/// `Amended` counts as accepted, but is never the word for accepting.
fn tells_of_a_later_event(word: &str) -> bool {
    let word = word.to_lowercase();
    in_all_languages(|words| words.written.later_events).any(|known| known == word)
}

/// Of equally common values, the first wins.
pub(super) fn most_common<T: PartialEq>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for value in values {
        match counts.iter_mut().find(|(known, _)| *known == value) {
            Some((_, count)) => *count += 1,
            None => counts.push((value, 1)),
        }
    }
    counts
        .into_iter()
        .rev()
        .max_by_key(|(_, count)| *count)
        .map(|(value, _)| value)
}
