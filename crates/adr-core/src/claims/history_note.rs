//! A note at the top that calls the whole record history, with no plain status word for it.

use super::clause::Value;
use super::reader::Reader;
use super::tokens::{Token, TokenKind, first_sentence};
use super::{Origin, StatedStatus};
use crate::header::Statement;
use crate::vocabulary::Term;

impl Reader<'_> {
    /// Adds a status that retires the record as a banner does, unless the value keeps a part.
    pub(super) fn add_history_note(&mut self, statement: &Statement, value: &Value, term: Term) {
        self.found.statuses.push(StatedStatus {
            term: Some(term),
            partly: value.says_rest_stands(0),
            origin: Origin::Banner,
            span: statement.value.clone(),
            unread: None,
            date: None,
            line: statement.line,
            quote: self.quote(statement),
        });
    }
}

/// "Historical note: this ADR describes the retired night shift." Without the first two words, the
/// record may be the one that retired it.
pub(super) fn describes_retired_thing(value: &Value) -> bool {
    let sentence = first_sentence(value.tokens);
    let Some(this) = sentence
        .iter()
        .position(|token| is_this_record(value, token))
    else {
        return false;
    };
    let [verb, article, adjective, ..] = &sentence[this + 1..] else {
        return false;
    };
    matches!(verb.kind, TokenKind::Word)
        && matches!(value.text_of(verb), "describes" | "documents")
        && matches!(value.text_of(article), "the" | "a" | "an")
        && adjective.term().is_some_and(Term::ends)
        && value.speaks_of_history(&sentence[..this])
}

/// "This record is kept for reference" tells which way a bare "Superseded:" points.
pub(super) fn keeps_record_as_history(value: &Value) -> bool {
    value.tokens.split(Token::ends_clause).any(|clause| {
        let [subject, verb, ..] = clause else {
            return false;
        };
        is_this_record(value, subject) && verb.is(Term::Is) && value.speaks_of_history(clause)
    })
}

/// "This ADR". A lone "this" or "it" may stand for anything.
fn is_this_record(value: &Value, token: &Token) -> bool {
    token.is(Term::This) && value.text_of(token).contains(' ')
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_note_may_call_the_record_history() {
        crate::claims::examples::declare(&[
            (
                "> Historical note: this ADR describes the retired night shift.",
                "deprecated",
            ),
            ("> Note: this ADR describes the retired night shift.", ""),
            (
                "**Superseded:** We sold the oven. This record is kept for reference.",
                "superseded",
            ),
        ]);
    }
}
