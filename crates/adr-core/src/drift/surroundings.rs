//! What the words around a path or a citation say of it.

use crate::Date;
use crate::vocabulary::drift_cues::{Cue, has_cue};
use crate::vocabulary::{Term, Vocabulary};
use std::ops::Range;

/// How far a sentence is read on each side, in bytes. It leaves room for a list of long paths.
const REACH: usize = 600;
/// Among so many words, a verb is still about the path.
const NEAR: usize = 10;
/// "Builds directly on the proposed ADR-4".
const ADJACENT: usize = 5;
const SENTENCE_ENDS: [&str; 5] = [". ", ".\n", ".\r", ".** ", "。"];
/// "`poll.rs` → `queue.rs`".
const ARROWS: [&str; 3] = ["→", "->", "=>"];

/// A paragraph, a heading, or one item of a list or table.
#[derive(Clone)]
pub(super) struct Block {
    pub(super) range: Range<usize>,
    /// The line that introduces its list or table. It is empty for any other block.
    pub(super) lead_in: Range<usize>,
    /// The nearest heading above it. It is empty if there is none.
    pub(super) heading: Range<usize>,
}

/// The sentence that holds some words.
pub(super) struct Surroundings<'t> {
    pub(super) sentence: &'t str,
    before: &'t str,
    after: &'t str,
    lead_in: &'t str,
    heading: &'t str,
}

impl<'t> Surroundings<'t> {
    pub(super) fn of(text: &'t str, words: &Range<usize>, block: &Block) -> Self {
        let earliest = words.start.saturating_sub(REACH).max(block.range.start);
        let earliest = text.ceil_char_boundary(earliest).min(words.start);
        let before = last_sentence(&text[earliest..words.start]);
        let latest = text.floor_char_boundary((words.end + REACH).min(block.range.end));
        // The full stop after a path was read as a part of it.
        let after = if text[words.clone()].ends_with('.') {
            ""
        } else {
            first_sentence(&text[words.end..latest.max(words.end)])
        };
        Self {
            sentence: &text[words.start - before.len()..words.end + after.len()],
            before,
            after,
            lead_in: last_sentence(&text[block.lead_in.clone()]),
            heading: &text[block.heading.clone()],
        }
    }

    /// "We delete `poll.rs`", "`poll.rs` was renamed", or an item under "Files to remove:".
    pub(super) fn says_it_went(&self) -> bool {
        let next = self.after.trim_start_matches(['`', '*', ' ', '|']);
        ARROWS.iter().any(|arrow| next.starts_with(arrow))
            || has_cue(&last_words(self.before, NEAR), &[Cue::Gone, Cue::Ending])
            || has_cue(&first_words(self.after, NEAR), &[Cue::Gone])
            || has_cue(&last_words(self.lead_in, NEAR), &[Cue::Gone, Cue::Ending])
    }

    /// Whether it stands under a heading such as "Update, 2026-03-01" that is no older than this day.
    pub(super) fn was_written_since(&self, day: Date) -> bool {
        Date::all_in(self.heading).any(|written| day.days_until(written) >= 0)
    }

    /// "A policy file, e.g. `base.yaml`", or a sentence that links to another site and may mean a file there.
    pub(super) fn may_mean_another_file(&self) -> bool {
        self.sentence.contains("://")
            || has_cue(&last_words(self.before, ADJACENT), &[Cue::Example])
    }
}

/// Whether the words before the citation at `offset` say that their record rests on it: "Depends on: ADR-3, ADR-4".
pub fn is_built_on(text: &str, offset: usize) -> bool {
    let before = &text[text.ceil_char_boundary(offset.saturating_sub(REACH))..offset];
    let line = before.rsplit('\n').next().unwrap_or(before);
    let sentence = last_sentence(line);
    has_cue(&last_words(sentence, ADJACENT), &[Cue::BuildsOn]) && !has_denial(sentence)
}

fn has_denial(sentence: &str) -> bool {
    let vocabulary = Vocabulary::default();
    let mut terms = plain_words(sentence).filter_map(|word| vocabulary.term(word));
    terms.any(|found| found.meaning == Term::Not)
}

fn last_sentence(text: &str) -> &str {
    let mut start = 0;
    for end in SENTENCE_ENDS {
        let mut ends = text.rmatch_indices(end);
        if let Some((at, _)) = ends.find(|(at, _)| !is_abbreviation(&text[..*at])) {
            start = start.max(at + end.len());
        }
    }
    &text[start..]
}

fn first_sentence(text: &str) -> &str {
    let ends = SENTENCE_ENDS.iter().filter_map(|end| text.find(end));
    &text[..ends.min().unwrap_or(text.len())]
}

/// The dot after "e.g" ends no sentence.
fn is_abbreviation(before_dot: &str) -> bool {
    let mut letters = before_dot.chars().rev();
    letters.next().is_some_and(char::is_alphabetic) && letters.next() == Some('.')
}

/// The words without code, paths and numbers: `remove.rs` removes nothing, and a list of paths is no distance.
fn plain_words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || "、（）".contains(c));
    words.filter(|word| {
        // A script without spaces sets its words right beside the code.
        let is_spaceless = word.contains(crate::text::is_cjk);
        let is_code = word.contains(|c: char| c.is_ascii_digit() || c == '`' || c == '/');
        is_spaceless || (!is_code && word.contains(char::is_alphabetic))
    })
}

fn first_words(text: &str, count: usize) -> String {
    let words: Vec<&str> = plain_words(text).take(count).collect();
    words.join(" ")
}

fn last_words(text: &str, count: usize) -> String {
    let mut words: Vec<&str> = plain_words(text).rev().take(count).collect();
    words.reverse();
    words.join(" ")
}
