//! Decides what each paragraph of a Status section is: the status, more of it, or a remark.

use super::StatedStatus;
use super::clause::{Extent, PlainClauses, Value};
use super::reader::Reader;
use super::status_word::{self, StatusWord};
use super::tokens::{Token, first_date, first_sentence};
use crate::header::{Field, Statement};
use crate::vocabulary::{Term, Verb};

impl Reader<'_> {
    pub(super) fn section_paragraph(&mut self, statement: &Statement, value: &Value) {
        let tokens = value.tokens;
        let Some(opening) = tokens.iter().find(|token| token.is_significant()) else {
            return;
        };
        let word = status_word::of_field(value);
        if statement.field == Field::NestedStatus && !is_trusted_when_nested(word) {
            return;
        }

        let Some(earlier_at) = self.section_status else {
            // "Amends ADR-4" may stand above "Accepted".
            if word.is_none() && opening.is_verb() {
                self.add_clauses(statement, value.clauses(0, PlainClauses::Anywhere));
            } else {
                self.set_section_status(statement, value, word);
            }
            return;
        };

        let earlier = &self.found.statuses[earlier_at];
        if word.is_some_and(|word| takes_over(tokens, word, earlier)) {
            self.found.statuses.truncate(earlier_at);
            self.set_section_status(statement, value, word);
            return;
        }
        let is_superseded = earlier.term == Some(Term::Superseded);
        let mut rest = 0;
        if gives_successors_of(tokens, word, earlier) || self.cites_successor(value, earlier) {
            rest = value.successors(0).end;
            self.add_later_successors(statement, value, word, earlier_at);
        } else {
            self.remark(statement, value);
        }
        // "Superseded by ADR-9", and then "The hours remain in force."
        if is_superseded && value.says_rest_stands(rest) {
            self.limit_to_part(earlier_at);
        }
    }

    /// "Superseded", and then "We now bake by day (ADR-9)." Only a later record can be meant.
    fn cites_successor(&self, value: &Value, earlier: &StatedStatus) -> bool {
        if earlier.term != Some(Term::Superseded) || earlier.partly || self.names_a_successor() {
            return false;
        }
        let cited = value.successors(0).mentions;
        let mut references = cited.iter().map(|mention| &mention.reference);
        !cited.is_empty() && references.all(|reference| reference.is_later_than(value.own))
    }

    fn names_a_successor(&self) -> bool {
        let mut claims = self.found.claims.iter();
        claims.any(|claim| claim.verb == Verb::SupersededBy && !claim.mentions.is_empty())
    }

    /// Adds the successors of the status at `status_at`, which an earlier paragraph gave.
    fn add_later_successors(
        &mut self,
        statement: &Statement,
        value: &Value,
        word: Option<StatusWord>,
        status_at: usize,
    ) {
        let successors = value.successors(0);
        // "Superseded", and then "Superseded by ADR-9 for rye", is one statement with a scope.
        if let Some(word) = word
            && word.at < successors.end
            && !self.names_a_successor()
            && (word.extent == Extent::Part || value.has_scope(word.at, successors.end))
        {
            self.found.statuses[status_at].partly = true;
        }
        let extent = if self.found.statuses[status_at].partly {
            Extent::Part
        } else {
            Extent::Whole
        };
        self.add_successors(statement, successors.mentions, extent);
    }

    fn remark(&mut self, statement: &Statement, value: &Value) {
        self.add_retired_part(statement, value);
        self.add_clauses(statement, value.clauses(0, PlainClauses::OpeningOnly));
    }

    fn set_section_status(
        &mut self,
        statement: &Statement,
        value: &Value,
        word: Option<StatusWord>,
    ) {
        self.section_status = Some(self.found.statuses.len());
        self.status(statement, value, word);
    }
}

/// "Deprecated" under a "### Status" deep in the body may be about an API, so it retires nothing.
fn is_trusted_when_nested(word: Option<StatusWord>) -> bool {
    word.is_some_and(|word| matches!(word.term, Term::Accepted | Term::Proposed))
}

/// "Accepted" takes the place of a paragraph with no status word, such as "Ask the bakers".
fn takes_over(tokens: &[Token], word: StatusWord, earlier: &StatedStatus) -> bool {
    earlier.term.is_none() || is_next_in_history(tokens, word, earlier)
}

/// "2025-03-01 Accepted" after "2025-01-06 Proposed" is the next entry of a dated history.
fn is_next_in_history(tokens: &[Token], word: StatusWord, earlier: &StatedStatus) -> bool {
    let Some(date) = first_date(tokens) else {
        return false;
    };
    if is_only_word(tokens) {
        return earlier.date.is_none_or(|before| before <= date);
    }
    // With more words it may be a remark, unless the paragraph above was an entry too.
    if earlier.date.is_none_or(|before| before > date) {
        return false;
    }
    is_dated_acceptance(tokens, word) || fills_its_sentence(tokens, word)
}

/// "Deprecated on 2025-03-01" has one word, and so leaves no room for a scope.
fn is_only_word(tokens: &[Token]) -> bool {
    tokens.iter().filter(|token| !token.is_neutral()).count() == 1
}

/// "2025-03-01 Accepted after a trial" may go on as it likes, since it retires nothing.
fn is_dated_acceptance(tokens: &[Token], word: StatusWord) -> bool {
    word.term == Term::Accepted && first_date(&tokens[..word.at]).is_some()
}

/// "2025-03-01 Superseded by ADR-9" fills its sentence. "2025-03-01 Deprecated the rye rule" names
/// a part.
fn fills_its_sentence(tokens: &[Token], word: StatusWord) -> bool {
    word.extent == Extent::Whole && has_only_references(first_sentence(word.rest(tokens)))
}

/// "Replaced", and then "ADR-9" or "Superseded by ADR-9" as a paragraph of its own.
fn gives_successors_of(tokens: &[Token], word: Option<StatusWord>, earlier: &StatedStatus) -> bool {
    if earlier.term != Some(Term::Superseded) {
        return false;
    }
    word.is_some_and(|word| word.term.ends()) || has_only_references(tokens)
}

fn has_only_references(tokens: &[Token]) -> bool {
    !tokens.iter().any(Token::is_prose)
}

#[cfg(test)]
mod tests {
    use crate::claims::examples::declare;

    #[test]
    fn the_first_status_word_of_the_section_holds() {
        declare(&[
            (
                "## Status\n\nAmends ADR-4\n\nAccepted",
                "accepted | Amends ADR-4",
            ),
            ("## Status\n\nProposal: bake by day.", "proposed"),
            (
                "## Decision log\n\n| Name | Value |\n|---|---|\n| Status | Accepted |",
                "accepted",
            ),
            ("## Status\n\nAsk the bakers\n\nAccepted", "accepted"),
            ("## Status\n\nAccepted\n\nDeprecated", "accepted"),
            ("## Ovens\n\n### Status\n\nDeprecated", ""),
            ("## Ovens\n\n### Status\n\nAccepted", "accepted"),
        ]);
    }

    #[test]
    fn the_last_entry_of_a_dated_history_holds() {
        declare(&[
            (
                "## Status\n\n2025-01-06 Proposed\n\n2025-03-01 Accepted",
                "accepted",
            ),
            (
                "## Status\n\n2025-03-01 Accepted\n\n2025-01-06 Proposed",
                "accepted",
            ),
            (
                "## Status\n\nAccepted\n\nDeprecated on 2025-03-01",
                "deprecated",
            ),
            (
                "## Status\n\n2025-01-06 Proposed\n\n2025-03-01 Accepted after a trial",
                "accepted",
            ),
            (
                "## Status\n\n2025-01-06 Accepted\n\n2025-03-01 Superseded by ADR-9",
                "superseded | SupersededBy ADR-9 (own word)",
            ),
            (
                "## Status\n\n2025-01-06 Accepted\n\n2025-03-01 Deprecated the rye rule",
                "accepted",
            ),
        ]);
    }

    #[test]
    fn successors_may_follow_in_the_next_paragraph() {
        let replaced = "superseded | SupersededBy ADR-9 (own word)";
        declare(&[
            ("## Status\n\nReplaced\n\nADR-9", replaced),
            (
                "## Status\n\nReplaced\n\nWe now bake by day (ADR-9).",
                replaced,
            ),
            (
                "## Status\n\nReplaced\n\nWe took the idea from ADR-4.",
                "superseded",
            ),
            ("## Status\n\nReplaced\n\nSuperseded by ADR-9", replaced),
        ]);
    }
}
