//! Reads relations out of tokens.
//!
//! A clause is a verb with its *lead*, the tokens before it, and its *tail*, the tokens after it.
//! In "This record supersedes ADR-4 and ADR-5", the lead is "This record".
//!
//! - [`bounds`] finds the verbs, and where each lead starts and each tail ends.
//! - [`subject`] drops a clause whose lead denies it or turns it to another record.
//! - [`wording`] tells a plain list of references from prose.
//! - [`mentions`] picks the references in a tail that the verb is about.
//! - [`successors`] reads the references after a status word, where a simpler rule holds.
//! - [`scope`] finds the words that limit a status word to a part of the record.

mod bounds;
mod mentions;
mod scope;
mod subject;
mod successors;
mod wording;

use super::tokens::Token;
use super::{Form, Mention, Reference};
use crate::id::Id;
use crate::vocabulary::Verb;
use bounds::Parts;
use std::ops::Range;

/// A verb with the references that follow it.
pub(super) struct Clause {
    pub(super) verb: Verb,
    pub(super) mentions: Vec<Mention>,
    pub(super) wording: Wording,
    pub(super) extent: Extent,
    mood: Mood,
    /// Where it stands in the value.
    pub(super) range: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wording {
    /// The references follow the verb directly.
    List,
    /// Other words stand in it, and they may name a scope.
    Prose,
}

/// How much of a record the words are about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    Whole,
    /// They say "in part" outright.
    Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mood {
    Fact,
    /// It counts only in a proposed record.
    Prediction,
}

/// Where in a value a clause can be a plain list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlainClauses {
    /// In a status field, every sentence is about the record.
    Anywhere,
    /// In running text, a later sentence may be about anything.
    OpeningOnly,
}

impl Clause {
    pub(super) fn form(&self) -> Form {
        let marked = self.extent == Extent::Part;
        match (self.mood, self.wording) {
            (Mood::Prediction, _) => Form::Tentative,
            (Mood::Fact, Wording::Prose) => Form::Prose { marked },
            (Mood::Fact, Wording::List) => Form::List { marked },
        }
    }

    /// Whether it is a list of whole records.
    pub(super) fn is_plain(&self) -> bool {
        self.wording == Wording::List && self.extent == Extent::Whole
    }

    /// Whether it is prose that does not say "in part".
    pub(super) fn is_prose_about_whole(&self) -> bool {
        self.wording == Wording::Prose && self.extent == Extent::Whole
    }
}

/// The value of one statement.
pub(super) struct Value<'a> {
    pub(super) text: &'a str,
    pub(super) tokens: &'a [Token],
    /// The record that it stands in.
    pub(super) own: &'a Id,
}

impl Value<'_> {
    /// All of the value as the tail of `verb`, which a field's label gave.
    pub(super) fn whole_clause(&self, verb: Verb) -> Option<Clause> {
        self.clause(&Parts::of_field(verb, self.tokens), 0..self.text.len())
    }

    /// The clauses from the token at `from` on.
    pub(super) fn clauses(&self, from: usize, plain: PlainClauses) -> Vec<Clause> {
        let mut clauses = Vec::new();
        for parts in bounds::split(self.tokens, from) {
            if !subject::is_own_claim(self, parts.verb, parts.lead) {
                continue;
            }
            let range = parts.range_in_text();
            let Some(mut clause) = self.clause(&parts, range) else {
                continue;
            };
            // "> We moved. Supersedes ADR-4" is not trusted as "> Supersedes ADR-4" is.
            let opens_value = parts.start == from && clauses.is_empty();
            let is_buried = plain == PlainClauses::OpeningOnly && !opens_value;
            if is_buried && subject::goes_on_about_last_reference(&parts) {
                continue;
            }
            if is_buried || subject::may_be_about_last_reference(self, &parts) {
                clause.wording = Wording::Prose;
            }
            clauses.push(clause);
        }
        clauses
    }

    fn clause(&self, parts: &Parts, range: Range<usize>) -> Option<Clause> {
        let Parts {
            verb, lead, tail, ..
        } = *parts;
        if wording::says_none(self, tail) {
            return None;
        }
        Some(Clause {
            verb,
            mentions: mentions::in_tail(self, tail, parts.verb_start),
            wording: wording::of(self, lead, tail),
            extent: wording::extent(lead, tail),
            mood: wording::mood(lead),
            range,
        })
    }

    /// Whether a reference names the record that it stands in.
    fn is_own(&self, reference: &Reference) -> bool {
        reference.names(self.own)
    }

    /// The text of a token.
    pub(super) fn text_of(&self, token: &Token) -> &str {
        &self.text[token.range.clone()]
    }

    /// Whether only spaces stand between a token and the line break before it, as with a bullet.
    fn opens_line(&self, token: &Token) -> bool {
        let before = &self.text[..token.range.start];
        before.trim_end_matches(' ').ends_with('\n')
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn running_text_is_plain_only_where_it_opens() {
        crate::claims::examples::declare(&[
            (
                "> This record supersedes ADR-4 and ADR-5",
                "Supersedes ADR-4 ADR-5",
            ),
            ("> Supersedes ADR-4", "Supersedes ADR-4"),
            ("> We moved. Supersedes ADR-4", "Supersedes ADR-4 (prose)"),
            (
                "Status: Accepted. We moved. Supersedes ADR-4",
                "accepted | Supersedes ADR-4",
            ),
        ]);
    }
}
