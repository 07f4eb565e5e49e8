//! The words with which a record speaks of files, of what it rests on, and of its own review.

use super::matcher::Matcher;
use super::words::List;
use crate::text::is_cjk;

static CUES: Matcher<Cue, 5> = Matcher::new(|words| words.drift.by_meaning());

/// What a phrase of [`Drift`] means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Gone,
    Ending,
    Example,
    BuildsOn,
    Review,
}

/// The lists that each language fills in.
#[derive(Debug)]
pub(crate) struct Drift {
    /// Says on either side of a file's name that it went or will go: "deleted", "renamed".
    pub(crate) gone: List,
    /// Says so only before the name: "remove `poll.rs`", but not "`poll.rs` will remove old orders".
    pub(crate) ending: List,
    /// "For example".
    pub(crate) example: List,
    /// "Depends on".
    pub(crate) builds_on: List,
    /// The labels of a date by which a record is to be looked at again: "Next review".
    pub(crate) review: List,
}

impl Drift {
    pub(super) const EMPTY: Self = Self {
        gone: &[],
        ending: &[],
        example: &[],
        builds_on: &[],
        review: &[],
    };

    fn by_meaning(&self) -> [(Cue, List); 5] {
        [
            (Cue::Gone, self.gone),
            (Cue::Ending, self.ending),
            (Cue::Example, self.example),
            (Cue::BuildsOn, self.builds_on),
            (Cue::Review, self.review),
        ]
    }
}

/// Whether a phrase with one of these meanings stands anywhere in `text`.
pub(crate) fn has_cue(text: &str, wanted: &[Cue]) -> bool {
    let mut is_in_word = false;
    for (at, c) in text.char_indices() {
        let may_start_here = !is_in_word || is_cjk(c);
        if may_start_here
            && let Some(found) = CUES.longest(&text[at..])
            && wanted.contains(&found.meaning)
        {
            return true;
        }
        is_in_word = c.is_alphanumeric() && !is_cjk(c);
    }
    false
}

/// Whether all of a label names the date of a review that is to come. "Review by" does, and "Review board" does not.
pub(crate) fn is_review_label(label: &str) -> bool {
    let label = label.trim_matches(|c: char| !c.is_alphabetic());
    let found = CUES.longest(label);
    found.is_some_and(|found| found.meaning == Cue::Review && found.length == label.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vocabulary::Language;

    #[test]
    fn each_listed_phrase_is_read_with_its_meaning() {
        for language in Language::ALL {
            for (meaning, phrases) in language.words().drift.by_meaning() {
                for phrase in phrases {
                    let read = CUES.longest(phrase).map(|found| found.meaning);
                    assert_eq!(read, Some(meaning), "{language:?}: {phrase}");
                }
            }
        }
    }
}
