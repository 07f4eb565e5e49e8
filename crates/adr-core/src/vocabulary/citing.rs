//! The words beside a citation that show that it does not rely on the record.

use super::matcher::Matcher;
use super::words::List;

static HINTS: Matcher<Hint, 6> = Matcher::new(|words| {
    let citing = &words.citing;
    [
        (Hint::Past, citing.past),
        (Hint::Old, citing.old),
        (Hint::End, citing.ends),
        (Hint::Theirs, citing.theirs),
        (Hint::Unwritten, citing.unwritten),
        (Hint::Done, citing.done),
    ]
});

/// The words of one language. Its status words count too, and need not be repeated here.
#[derive(Debug)]
pub(crate) struct Citing {
    /// Anywhere in a sentence, these show that it tells of the past: "formerly".
    pub(crate) past: List,
    /// These show it right before a citation: "the old ADR-4".
    pub(crate) old: List,
    /// These show it near a citation: "the withdrawal of ADR-4".
    pub(crate) ends: List,
    /// Right before a citation, these make it another project's: "their ADR-4".
    pub(crate) theirs: List,
    /// Near a number that no record has, these show that the writer knew: "for example", "reserved".
    pub(crate) unwritten: List,
    /// As the status of a plan, these say that its work is over: "shipped".
    pub(crate) done: List,
}

impl Citing {
    pub(super) const EMPTY: Self = Self {
        past: &[],
        old: &[],
        ends: &[],
        theirs: &[],
        unwritten: &[],
        done: &[],
    };
}

/// The list of [`Citing`] that a phrase is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    Past,
    Old,
    End,
    Theirs,
    Unwritten,
    Done,
}

/// The hint that opens `text`, and what follows it.
pub(crate) fn opening(text: &str) -> Option<(Hint, &str)> {
    let found = HINTS.longest(text)?;
    Some((found.meaning, &text[found.length..]))
}
