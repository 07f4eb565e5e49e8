//! Tells whether a text with no label is a status. What its words declare is for the claims to say.

use crate::vocabulary::{Language, Term, Vocabulary};

/// The status word that opens a text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OpeningStatus<'a> {
    pub(crate) term: Term,
    pub(in crate::header) language: Language,
    pub(crate) word: &'a str,
    pub(in crate::header) rest: &'a str,
}

/// Passes over marks, emoji and a date in digits.
pub(crate) fn opening_status<'a>(
    text: &'a str,
    vocabulary: &Vocabulary,
) -> Option<OpeningStatus<'a>> {
    let text = from_first_letter(text);
    let found = vocabulary.term(text)?;
    found.meaning.status()?;
    let (word, rest) = text.split_at(found.length);
    Some(OpeningStatus {
        term: found.meaning,
        language: found.language,
        word,
        rest,
    })
}

impl OpeningStatus<'_> {
    pub(in crate::header) fn retires(&self) -> bool {
        self.term.ends() || self.term == Term::Rejected
    }

    /// "Accepted", "Accepted (2025-03-01)", "Accepted on 1 March" and "Superseded by ADR-9" are
    /// statuses. "Deprecated the rye rule" and "Replaced by a diagram" tell of other things.
    pub(in crate::header) fn is_plain(&self, vocabulary: &Vocabulary) -> bool {
        let next = from_first_letter(after_link_target(self.rest));
        if next.is_empty() {
            return true;
        }
        let Some(found) = vocabulary.term(next) else {
            return false;
        };
        let after_next = &next[found.length..];
        match found.meaning {
            Term::By => !self.term.ends() || may_name_a_record(after_next),
            Term::Filler => after_next
                .trim_start()
                .starts_with(|c: char| c.is_ascii_digit()),
            _ => false,
        }
    }

    /// Whether it is the usual word of its language. "Current" and "Review" have other uses too.
    pub(in crate::header) fn is_usual(&self) -> bool {
        let written = &self.language.words().written;
        let usual = [
            written.accepted,
            written.proposed,
            written.rejected,
            written.deprecated,
            written.superseded,
        ];
        let word = self.word.to_lowercase();
        usual.iter().any(|usual| usual.to_lowercase() == word)
    }
}

/// Whether a text has a number or a link.
pub(in crate::header) fn may_name_a_record(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit() || "[<`".contains(c))
}

/// What follows the link in "[approved](https://example.com/4) on Monday".
fn after_link_target(after_word: &str) -> &str {
    let target = after_word.strip_prefix("](");
    match target.and_then(|target| target.split_once(')')) {
        Some((_, rest)) => rest,
        None => after_word,
    }
}

fn from_first_letter(text: &str) -> &str {
    text.trim_start_matches(|c: char| !c.is_alphabetic())
}
