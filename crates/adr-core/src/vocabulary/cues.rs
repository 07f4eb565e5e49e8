//! The phrases of a body that show what a sentence does: it chooses, gives a reason or amends.

use super::in_all_languages;
use super::matcher::{Matcher, opens};
use crate::text::is_cjk;
use std::ops::Range;

static CUES: Matcher<Cue, 13> = Matcher::new(|words| {
    let prose = &words.prose;
    [
        (Cue::Choice, prose.choices),
        (Cue::Reason, prose.reasons),
        (Cue::Setting, prose.settings),
        (Cue::Preamble, prose.preambles),
        (Cue::Weighing, prose.weighings),
        (Cue::Option, prose.options),
        (Cue::Chosen, prose.chosen),
        (Cue::Connective, prose.connectives),
        (Cue::Pointer, prose.pointers),
        (Cue::Amendment, prose.amendments),
        (Cue::Update, prose.updates),
        (Cue::Since, prose.since),
        (Cue::Note, prose.notes),
    ]
});

/// What a phrase shows. `words.rs` has examples of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Choice,
    Reason,
    Setting,
    Preamble,
    Weighing,
    Option,
    Chosen,
    Connective,
    Pointer,
    Amendment,
    Update,
    Since,
    Note,
}

pub(crate) struct FoundCue {
    pub(crate) cue: Cue,
    pub(crate) range: Range<usize>,
}

/// The cue that opens `text`, and what follows it.
pub(crate) fn opening(text: &str) -> Option<(Cue, &str)> {
    let found = CUES.longest(text)?;
    Some((found.meaning, &text[found.length..]))
}

pub(crate) fn opens_with(text: &str, cue: Cue) -> bool {
    opening(super::from_first_letter(text)).is_some_and(|(first, _)| first == cue)
}

/// Whether the first word of `text` is one such as "Amendment", "Update" or "Note".
pub(crate) fn opens_with_change(text: &str) -> bool {
    let first = opening(super::from_first_letter(text));
    matches!(first, Some((Cue::Amendment | Cue::Update | Cue::Note, _)))
}

/// Every cue of `text`, in order. One inside another does not count, as "now" in "for now".
pub(crate) fn all(text: &str) -> impl Iterator<Item = FoundCue> {
    let mut end = 0;
    word_starts(text).filter_map(move |from_word| {
        let start = text.len() - from_word.len();
        let (cue, rest) = opening(from_word).filter(|_| start >= end)?;
        end = text.len() - rest.len();
        let range = start..end;
        Some(FoundCue { cue, range })
    })
}

pub(crate) fn has(text: &str, cue: Cue) -> bool {
    all(text).any(|found| found.cue == cue)
}

/// `text` from each place where a word may start.
pub(crate) fn word_starts(text: &str) -> impl Iterator<Item = &str> {
    let mut in_word = false;
    text.char_indices().filter_map(move |(at, c)| {
        let starts = c.is_alphabetic() && (!in_word || is_cjk(c));
        in_word = (c.is_alphanumeric() && !is_cjk(c)) || c == '_';
        starts.then(|| &text[at..])
    })
}

/// Whether the dot after `word` ends no sentence.
pub(crate) fn is_abbreviation(word: &str) -> bool {
    in_all_languages(|words| words.prose.abbreviations)
        .any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether `text` has the word for `number`, which is at least two.
pub(crate) fn has_number(text: &str, number: usize) -> bool {
    let Some(position) = number.checked_sub(2) else {
        return false;
    };
    let named = in_all_languages(|words| {
        words
            .force
            .from_two
            .get(position..=position)
            .unwrap_or_default()
    });
    // The Danish "to" is two.
    let is_common = |name: &str| {
        super::is_stop_word(name)
            || in_all_languages(|words| words.force.common).any(|word| word == name)
    };
    let names: Vec<&str> = named.filter(|name| !is_common(name)).collect();
    word_starts(text).any(|rest| names.iter().any(|name| opens(rest, name).is_some()))
}
