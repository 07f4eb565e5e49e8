//! A status given by ticks: `[x] Proposed [x] Accepted [ ] Superseded`.

use super::word::opening_status;
use crate::vocabulary::{Term, Vocabulary};

const TICKED: [&str; 4] = ["[x]", "[X]", "☑", "☒"];
const UNTICKED: [&str; 2] = ["[ ]", "☐"];

/// A box and the words after it, as slices of a value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice<'a> {
    pub(crate) mark: &'a str,
    pub(super) words: &'a str,
}

impl<'a> Choice<'a> {
    /// The choices of a value that opens with a box.
    pub(crate) fn all_in(value: &'a str) -> Vec<Self> {
        let value = value.trim_start_matches(|c: char| c.is_whitespace() || "-*+\\".contains(c));
        let mut choices = Vec::new();
        let mut rest = value;
        while let Some(mark) = opening_box(rest) {
            let after = &rest[mark.len()..];
            let mut starts = after.match_indices(['[', '☐', '☑', '☒']).map(|(at, _)| at);
            let end = starts.find(|at| opening_box(&after[*at..]).is_some());
            let (words, next) = after.split_at(end.unwrap_or(after.len()));
            choices.push(Self { mark, words });
            rest = next;
        }
        choices
    }

    pub(crate) fn is_ticked(&self) -> bool {
        TICKED.contains(&self.mark)
    }

    /// The status that it stands for. "[x] Deprecated the rye rule" is a task.
    pub(crate) fn stage(&self, vocabulary: &Vocabulary) -> Option<Term> {
        let word = opening_status(self.words, vocabulary)?;
        (!word.retires() || word.is_plain(vocabulary)).then_some(word.term)
    }

    /// Stages are ticked as they are reached, so a later tick holds. No record goes back to being a
    /// proposal, though, nor does "Implemented" bring back one that has ended.
    pub(in crate::header) fn overtakes(&self, earlier: &Self, vocabulary: &Vocabulary) -> bool {
        let is_open = matches!(
            earlier.stage(vocabulary),
            Some(Term::Proposed | Term::Accepted)
        );
        is_open
            && self
                .stage(vocabulary)
                .is_some_and(|stage| stage != Term::Proposed)
    }
}

/// The ticked choice that gives the status.
pub(super) fn chosen<'a>(choices: &[Choice<'a>], vocabulary: &Vocabulary) -> Option<Choice<'a>> {
    let mut ticked = choices.iter().filter(|choice| choice.is_ticked());
    let mut chosen = ticked.next()?;
    for choice in ticked {
        if choice.overtakes(chosen, vocabulary) {
            chosen = choice;
        }
    }
    Some(*chosen)
}

fn opening_box(text: &str) -> Option<&str> {
    let mark = TICKED
        .iter()
        .chain(&UNTICKED)
        .find(|mark| text.starts_with(**mark))?;
    Some(&text[..mark.len()])
}
