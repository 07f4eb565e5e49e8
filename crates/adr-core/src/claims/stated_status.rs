//! Reads a value that gives a status: its word, its successors, and the clauses after them.

use super::clause::{Extent, PlainClauses, Value};
use super::reader::{Reader, without_list_marks};
use super::status_word::StatusWord;
use super::tokens::{Token, TokenKind, first_date};
use super::{Form, Origin, StatedStatus};
use crate::header::{Field, Statement};
use crate::text;
use crate::vocabulary::{Term, Verb};

/// How many words after "Accepted" are searched for "partly superseded". That is a few sentences,
/// and a value that runs on past them has turned to other things.
const LONGEST_REMARK: usize = 64;

impl Reader<'_> {
    /// Adds the status that `statement` gives by `word`, and the claims in the same value.
    pub(super) fn status(
        &mut self,
        statement: &Statement,
        value: &Value,
        mut word: Option<StatusWord>,
    ) {
        let origin = match statement.field {
            Field::Banner | Field::Lead => Origin::Banner,
            _ => Origin::Field,
        };
        let rest = match &mut word {
            Some(word) => self.successors(statement, value, word),
            None => 0,
        };
        let first_later_claim = self.found.claims.len();
        self.later_clauses(statement, value, rest, origin);

        let partly = match word {
            Some(word) if word.term == Term::Accepted => {
                // A clause that names the successor carries the extent itself.
                let later_claims = &self.found.claims[first_later_claim..];
                let is_named = later_claims
                    .iter()
                    .any(|claim| claim.verb == Verb::SupersededBy);
                !is_named && says_partly_superseded(value.tokens)
            }
            Some(word) => word.extent == Extent::Part,
            None => opens_with_replaced_part(value.tokens),
        };
        let term = match word {
            Some(word) => Some(word.term),
            None if partly => Some(Term::Accepted),
            None => implied_status(value.tokens),
        };
        self.found.statuses.push(StatedStatus {
            term,
            partly,
            origin,
            span: statement.value.clone(),
            unread: unread_value(statement, term),
            date: first_date(value.tokens),
            line: statement.line,
            quote: self.quote(statement),
        });
    }

    /// Adds the successors that the word names, and gives the index of the token after them. A scope
    /// beside them limits the word.
    ///
    /// "Superseded, see ADR-9" and "Deprecated in favour of ADR-9" name one. "Deprecated, see
    /// ADR-9" does not, since a record can be deprecated with nothing in its place.
    fn successors(&mut self, statement: &Statement, value: &Value, word: &mut StatusWord) -> usize {
        let after_word = word.at + 1;
        let is_replaced = word.term == Term::Superseded
            || (word.term.ends() && word.names_successor(value.tokens));
        if !is_replaced {
            return after_word;
        }
        let successors = value.successors(after_word);
        if value.says_rest_stands(successors.end) {
            word.extent = Extent::Part;
        }
        if !successors.mentions.is_empty() {
            if value.has_scope(word.at, successors.end) {
                word.extent = Extent::Part;
            }
            self.add_successors(statement, successors.mentions, word.extent);
        }
        successors.end
    }

    /// Adds the clauses from the token at `from` on, as in "Accepted. Amends ADR-4".
    fn later_clauses(&mut self, statement: &Statement, value: &Value, from: usize, origin: Origin) {
        let plain = match origin {
            Origin::Banner => PlainClauses::OpeningOnly,
            Origin::Field | Origin::Clause => PlainClauses::Anywhere,
        };
        let mut clauses = value.clauses(from, plain);
        // "Superseded by ADR-8, later superseded by ADR-9" goes on to the next link of the chain.
        if self.has_successors_on(statement.line) {
            clauses.retain(|clause| clause.verb != Verb::SupersededBy || !clause.is_plain());
        }
        self.add_clauses(statement, clauses);
    }

    fn has_successors_on(&self, line: usize) -> bool {
        let last = self.found.claims.last();
        last.is_some_and(|claim| claim.line == line && claim.form == Form::OwnWord)
    }
}

/// "Amended by ADR-9" is a relation and a status at once, since only a record in force is amended.
fn implied_status(tokens: &[Token]) -> Option<Term> {
    match tokens.first()?.term()? {
        Term::AmendedBy | Term::ExtendedBy => Some(Term::Accepted),
        _ => None,
    }
}

/// "§2 superseded by ADR-9" leaves the rest in force. "Parked — superseded by ADR-9" has a status
/// word of its own, which we do not know.
fn opens_with_replaced_part(tokens: &[Token]) -> bool {
    let mut has_subject = false;
    for (at, token) in tokens.iter().enumerate().take(LONGEST_REMARK) {
        match token.kind {
            TokenKind::Term(Term::Superseded, _) => {
                let mut rest = tokens[at + 1..].iter();
                let next = rest.find(|token| token.is_significant());
                let has_by = tokens.get(at + 1).is_some_and(|next| next.is(Term::By));
                return has_subject && has_by && next.is_some_and(Token::is_reference);
            }
            TokenKind::Word | TokenKind::Term(Term::Limit, _) => has_subject = true,
            TokenKind::Term(Term::And | Term::Is | Term::This | Term::Partly, _) => {}
            _ => return false,
        }
    }
    false
}

/// "Implemented; parts superseded" names no successor, but it limits the record. After a reference
/// or a denial, as in "Accepted; not partly superseded", the same words do not.
fn says_partly_superseded(tokens: &[Token]) -> bool {
    let words = tokens.iter().filter(|token| !token.is_neutral());
    let mut follows_partly = false;
    for word in words.take(LONGEST_REMARK) {
        if word.is_reference() || word.is(Term::Not) {
            return false;
        }
        if follows_partly && word.is(Term::Superseded) {
            return true;
        }
        follows_partly = word.is(Term::Partly);
    }
    false
}

/// The value to show where it gave no status. "Archived" is a known word, but it does not say
/// whether the decision holds.
fn unread_value(statement: &Statement, term: Option<Term>) -> Option<Box<str>> {
    match term {
        None | Some(Term::Archived) => {
            Some(without_list_marks(&text::quote(&statement.text)).into())
        }
        Some(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::claims::examples::declare;

    #[test]
    fn a_word_that_retires_may_name_successors() {
        declare(&[
            (
                "Status: Superseded, see ADR-9",
                "superseded | SupersededBy ADR-9 (own word)",
            ),
            (
                "Status: Deprecated in favour of ADR-9",
                "deprecated | SupersededBy ADR-9 (own word)",
            ),
            ("Status: Deprecated, see ADR-9", "deprecated"),
            (
                "Status: Superseded by ADR-8, later superseded by ADR-9",
                "superseded | SupersededBy ADR-8 (own word)",
            ),
        ]);
    }

    #[test]
    fn the_rest_of_the_value_is_read_too() {
        declare(&[
            ("Status: Accepted. Amends ADR-4", "accepted | Amends ADR-4"),
            ("Status: Amended by ADR-9", "accepted | AmendedBy ADR-9"),
            ("Status: Augmented by ADR-9", "accepted | ExtendedBy ADR-9"),
            ("Status: Implemented; parts superseded", "accepted in part"),
            ("Status: Accepted; not partly superseded", "accepted"),
            (
                "Status: Accepted; partly superseded by ADR-9",
                "accepted | SupersededBy ADR-9 (prose, in part)",
            ),
            (
                "Status: §2 superseded by ADR-9",
                "accepted in part | SupersededBy ADR-9 (prose)",
            ),
            (
                "Status: Baking — superseded by ADR-9",
                "unread | SupersededBy ADR-9 (prose)",
            ),
            ("Status: Archived", "unknown"),
        ]);
    }
}
