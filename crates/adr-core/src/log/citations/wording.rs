//! What the words around a citation say of it. Only one that relies on its record can mislead.

use super::{Citation, sentence};
use crate::vocabulary::citing::{self, Hint};
use crate::vocabulary::cues::word_starts;
use crate::vocabulary::{self, Language, Term, Vocabulary};
use crate::{Effective, Party};
use std::ops::Range;

/// So many words may stand between "replaces" and its citation: "replaces the rule of ADR-4".
const MOST_WORDS_BEFORE: usize = 3;
/// So many between a citation and "moot": "ADR-4's rules are now moot".
const MOST_WORDS_AFTER: usize = 4;
/// How many bytes from a number "for example" or "reserved" may stand.
const NEAR: usize = 60;
/// What joins the ends of a range of numbers.
const RANGE_MARKS: [&str; 8] = ["–", "..", "...", "…", "~", "〜", " to ", " through "];

/// The sentence of a citation.
#[derive(Debug)]
pub struct CitingSentence<'t> {
    /// Where it stands in the text.
    pub range: Range<usize>,
    /// Without the link that the citation is in.
    before: &'t str,
    after: &'t str,
    /// The text of that link, which may be a title with any word in it.
    link: &'t str,
    is_rejected: bool,
}

impl Citation<'_> {
    /// Its sentence. `text` is the one that it was found in.
    #[doc(hidden)]
    pub fn wording<'t>(&self, text: &'t str) -> CitingSentence<'t> {
        let range = sentence::around(text, &self.covers);
        CitingSentence {
            before: &text[range.start..self.covers.start],
            after: &text[self.covers.end..range.end],
            link: &text[self.covers.start..self.range.start.max(self.covers.start)],
            is_rejected: matches!(self.cited, Party::Local(record) if record.effective() == Effective::Rejected),
            range,
        }
    }
}

impl CitingSentence<'_> {
    /// "ADR-4, since retired", "replaces ADR-4" or "formerly polled (ADR-4)", but not "Old orders are replaced (ADR-4)".
    pub fn tells_of_an_end(&self) -> bool {
        let mut parts = [self.before, self.link, self.after].into_iter();
        parts.any(tells_of_the_past)
            || self.follows(Hint::Old)
            || self.follows_an_end()
            || self.precedes_an_end()
    }

    /// "ADR-1 to ADR-20" relies on neither.
    pub fn is_in_a_range(&self) -> bool {
        RANGE_MARKS.iter().any(|mark| {
            let next = self.after.strip_prefix(mark);
            let earlier = self.before.strip_suffix(mark);
            next.is_some_and(|next| next.starts_with("ADR") || next.starts_with('0'))
                || earlier.is_some_and(|earlier| {
                    let prefix = earlier.trim_end_matches(|c: char| c.is_ascii_digit());
                    prefix.len() < earlier.len()
                        && prefix.trim_end_matches([' ', '-']).ends_with("ADR")
                })
        })
    }

    /// "their ADR-4".
    pub fn calls_it_theirs(&self) -> bool {
        self.follows(Hint::Theirs)
    }

    /// "as in Harbour ADR-73" or "after harbour's ADR-73". That is a guess, fit only for a number that we do not have.
    pub fn follows_a_name(&self) -> bool {
        let Some(before) = self.before.strip_suffix(' ') else {
            return false;
        };
        let mut words = before.rsplit(' ');
        let name = words.next().unwrap_or_default();
        if name.ends_with("'s") || name.ends_with("’s") {
            return true;
        }
        // Any word has a capital at the start of a sentence.
        let is_inside = words
            .next()
            .is_some_and(|word| word.ends_with(char::is_alphabetic));
        is_inside
            && name.starts_with(char::is_uppercase)
            && name.chars().all(char::is_alphanumeric)
            && !vocabulary::is_stop_word(&name.to_lowercase())
            && vocabulary::label(name).is_none()
            && Vocabulary::default().term(name).is_none()
    }

    /// "e.g. ADR-42" or "ADR-42 is reserved".
    pub fn knows_it_is_unwritten(&self) -> bool {
        let start = self.before.len().saturating_sub(NEAR);
        let before = &self.before[self.before.ceil_char_boundary(start)..];
        let after = &self.after[..self.after.floor_char_boundary(NEAR)];
        has_hint(before, Hint::Unwritten) || has_hint(after, Hint::Unwritten)
    }

    /// Whether such a word stands right before the citation.
    fn follows(&self, wanted: Hint) -> bool {
        word_starts(self.before).any(|words| {
            citing::opening(words).is_some_and(|(hint, rest)| {
                hint == wanted && rest.chars().all(|c| " -*`[".contains(c))
            })
        })
    }

    fn follows_an_end(&self) -> bool {
        word_starts(self.before).any(|words| {
            let Some(gap) = self.after_end(words) else {
                return false;
            };
            // In "is replaced (ADR-4)" and "is replaced, see ADR-4" the record is the reason, but in "replaces the
            // timer (ADR-4)" it is what ends.
            let is_aside = gap.contains(['(', '（']) && term(words) != Some(Term::Supersedes);
            !is_aside
                && !gap.contains([',', ';', '—'])
                && word_starts(gap).count() <= MOST_WORDS_BEFORE
                && !word_starts(gap).any(|word| matches!(term(word), Some(Term::See | Term::By)))
        })
    }

    fn precedes_an_end(&self) -> bool {
        for (count, words) in word_starts(self.after).enumerate() {
            let Some(rest) = self.after_end(words) else {
                continue;
            };
            // "ADR-4: expired tokens are deleted" gives the record's rule.
            let gap = &self.after[..self.after.len() - words.len()];
            let is_last = !rest.trim_start().starts_with(char::is_alphanumeric);
            let is_near =
                count <= MOST_WORDS_AFTER && (!gap.starts_with(':') || (count == 0 && is_last));
            // "… until we reverted it."
            if is_near || term(rest.trim_start()) == Some(Term::This) {
                return true;
            }
        }
        false
    }

    /// What follows the word that opens `words`, if that says that something was ended.
    fn after_end<'w>(&self, words: &'w str) -> Option<&'w str> {
        if let Some((Hint::End, rest)) = citing::opening(words) {
            return Some(rest);
        }
        let found = Vocabulary::default().term(words)?;
        let ends = match found.meaning {
            Term::Supersedes | Term::Archived => true,
            // Code rejects and drops things all the time.
            Term::Rejected => self.is_rejected,
            term => term.ends(),
        };
        ends.then(|| &words[found.length..])
    }
}

fn tells_of_the_past(text: &str) -> bool {
    // English has many words for replacing, and lists the telling ones itself.
    has_hint(text, Hint::Past)
        || word_starts(text).any(|words| {
            Vocabulary::default().term(words).is_some_and(|found| {
                found.meaning == Term::Superseded && found.language != Language::English
            })
        })
}

fn has_hint(text: &str, wanted: Hint) -> bool {
    word_starts(text).any(|words| citing::opening(words).is_some_and(|(hint, _)| hint == wanted))
}

fn term(words: &str) -> Option<Term> {
    Some(Vocabulary::default().term(words)?.meaning)
}
