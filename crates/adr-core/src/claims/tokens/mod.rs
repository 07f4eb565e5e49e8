//! A value as a sequence of known terms, references, dates, punctuation and other words.
//!
//! - [`scan`] reads one token from the text.
//! - [`neighbours`] corrects a token by the one before it.
//! - [`word_order`] brings every language into English order.
//! - [`bare_numbers`] decides which digits name a record.
//!
//! Three more passes need to know where the value stands, so the reader of a header runs them:
//! [`small_words`], [`direction`] and [`other_projects`].

mod bare_numbers;
pub(super) mod direction;
mod neighbours;
pub(super) mod other_projects;
mod scan;
pub(super) mod small_words;
mod word_order;

use super::reference::{Definitions, Reference};
use crate::Date;
use crate::vocabulary::{Language, Term, Vocabulary};
use std::cell::Cell;
use std::ops::{Range, RangeInclusive};

/// The steps for all the values of one file: enough for a list of 50,000 references, each with a
/// comma and a space. It bounds the work on a file of nothing but brackets.
const MOST_STEPS: usize = 150_000;

/// Enough for a status word in bold, which is read however long the header above it was.
const LEAST_STEPS: usize = 4;

/// The length of a series' name, from `CR` to `NIST`. A longer word in capitals is only shouted.
const SERIES_LENGTH: RangeInclusive<usize> = 2..=4;

/// Cuts a value into tokens, as far as the file's steps reach.
pub(crate) fn tokenize(
    text: &str,
    vocabulary: &Vocabulary,
    definitions: Definitions,
    steps: &Steps,
) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut at = 0;
    for _ in 0..steps.for_next_value() {
        let Some(piece) = scan::next(&text[at..], vocabulary, definitions) else {
            break;
        };
        if let Some(kind) = piece.kind {
            let range = at..at + piece.length;
            neighbours::push(&mut tokens, Token { kind, range }, text);
        }
        at += piece.length;
        steps.spend_one();
    }
    let mut tokens = word_order::normalise(tokens, text);
    bare_numbers::demote(&mut tokens);
    tokens
}

/// The steps that are left for the values of one file. A step reads a token or passes over a mark.
#[derive(Debug)]
pub(crate) struct Steps(Cell<usize>);

impl Steps {
    pub(crate) fn are_used_up(&self) -> bool {
        self.0.get() == 0
    }

    fn for_next_value(&self) -> usize {
        self.0.get().max(LEAST_STEPS)
    }

    fn spend_one(&self) {
        self.0.update(|left| left.saturating_sub(1));
    }
}

impl Default for Steps {
    fn default() -> Self {
        Self(Cell::new(MOST_STEPS))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    /// Where it stands in the value.
    pub(crate) range: Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum TokenKind {
    Term(Term, Language),
    Reference(Box<Reference>),
    /// The day is absent if the text does not give one for certain, as with a year alone.
    Date(Option<Date>),
    /// A word that the vocabulary does not know.
    Word,
    Open,
    Close,
    /// Separates the items of a list.
    Comma,
    /// `|` or `/`, which also separate the choices of a template.
    Bar,
    Semicolon,
    /// The end of a sentence.
    Stop,
    /// A dash or a colon.
    Dash,
    Arrow,
}

impl Token {
    pub(crate) fn term(&self) -> Option<Term> {
        match self.kind {
            TokenKind::Term(term, _) => Some(term),
            _ => None,
        }
    }

    pub(crate) fn reference(&self) -> Option<&Reference> {
        match &self.kind {
            TokenKind::Reference(reference) => Some(reference),
            _ => None,
        }
    }

    /// Its term, if that is a status word.
    pub(super) fn status_term(&self) -> Option<Term> {
        self.term().filter(|term| term.status().is_some())
    }

    pub(crate) fn is(&self, term: Term) -> bool {
        self.term() == Some(term)
    }

    pub(super) fn is_reference(&self) -> bool {
        self.reference().is_some()
    }

    pub(super) fn is_verb(&self) -> bool {
        self.term().is_some_and(Term::is_verb)
    }

    /// Punctuation, a date or a connecting word: nothing that could name a scope.
    pub(crate) fn is_neutral(&self) -> bool {
        match self.kind {
            TokenKind::Word | TokenKind::Reference(_) => false,
            TokenKind::Term(term, _) => matches!(
                term,
                Term::And | Term::Filler | Term::Is | Term::This | Term::By
            ),
            _ => true,
        }
    }

    /// A word that could name a scope: neither neutral nor a reference.
    pub(super) fn is_prose(&self) -> bool {
        !self.is_neutral() && !self.is_reference()
    }

    /// Neither neutral nor "partly", which may stand almost anywhere in a clause. A rule that asks
    /// for the next word means the next one of these.
    pub(super) fn is_significant(&self) -> bool {
        !self.is_neutral() && !self.is(Term::Partly)
    }

    /// A full stop or a semicolon.
    pub(super) fn ends_clause(&self) -> bool {
        matches!(self.kind, TokenKind::Stop | TokenKind::Semicolon)
    }
}

/// The tokens before the first full stop.
pub(super) fn first_sentence(tokens: &[Token]) -> &[Token] {
    let stop = tokens
        .iter()
        .position(|token| matches!(token.kind, TokenKind::Stop));
    &tokens[..stop.unwrap_or(tokens.len())]
}

/// The first date that gives a day.
pub(super) fn first_date(tokens: &[Token]) -> Option<Date> {
    tokens.iter().find_map(|token| match token.kind {
        TokenKind::Date(date) => date,
        _ => None,
    })
}

/// A short word in capitals, such as `RFC` or `PEP`, which makes the number after it that of
/// another kind of document. `ADR`, `MADR` and their kin name decision records.
pub(crate) fn is_other_series(word: &str) -> bool {
    SERIES_LENGTH.contains(&word.len())
        && word.bytes().all(|byte| byte.is_ascii_uppercase())
        && !word.ends_with("DR")
}
