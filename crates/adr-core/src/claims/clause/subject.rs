//! Whether the words before a verb leave it a statement about this record, and a true one.

use super::Value;
use super::bounds::Parts;
use crate::claims::tokens::Token;
use crate::vocabulary::{Term, Verb};

/// How many words before a verb can be its subject or its "will". Further ones belong to another
/// phrase.
const SUBJECT_REACH: usize = 3;

/// How many words before a verb can deny it. "Does not really supersede" has one between.
const DENIAL_REACH: usize = 2;

/// How many tokens back the noun of a pronoun may stand: about one long sentence.
const PRONOUN_REACH: usize = 32;

pub(super) fn is_own_claim(value: &Value, verb: Verb, lead: &[Token]) -> bool {
    !is_denied(lead)
        && !is_relative_clause(lead)
        && !has_another_subject(value, lead)
        && !predicts_own_end(verb, lead)
}

/// "Does not really supersede ADR-4", and "Nothing supersedes ADR-4".
fn is_denied(lead: &[Token]) -> bool {
    if nearest_words(lead)
        .take(DENIAL_REACH)
        .any(|word| word.is(Term::Not))
    {
        return true;
    }
    ends_with(lead, Term::Nothing)
}

/// "Follows the rota, which supersedes ADR-4" tells what the rota does.
fn is_relative_clause(lead: &[Token]) -> bool {
    ends_with(lead, Term::Relative)
}

/// "ADR-9 supersedes ADR-4" is about ADR-9. "Unlike ADR-9, this supersedes ADR-4" is not.
fn has_another_subject(value: &Value, lead: &[Token]) -> bool {
    let mut beside_verb = lead.iter().rev().take_while(|token| token.is_neutral());
    if beside_verb.any(|token| token.is(Term::This)) {
        return false;
    }
    nearest_words(lead)
        .take(SUBJECT_REACH)
        .filter_map(Token::reference)
        .any(|reference| !value.is_own(reference))
}

/// "May be superseded by ADR-9" retires nothing, whatever the status of the record.
fn predicts_own_end(verb: Verb, lead: &[Token]) -> bool {
    if verb != Verb::SupersededBy {
        return false;
    }
    nearest_words(lead)
        .take(SUBJECT_REACH)
        .any(|word| word.is(Term::Maybe))
}

/// "Amends ADR-4, superseded by ADR-9" may tell the fate of ADR-4. With "and" between the two
/// clauses, both are about this record.
pub(super) fn may_be_about_last_reference(value: &Value, parts: &Parts) -> bool {
    if parts.verb != Verb::SupersededBy {
        return false;
    }
    if parts.follows_reference && !parts.lead.iter().any(|token| token.is(Term::And)) {
        return true;
    }
    // In "Builds on ADR-4. It was superseded by ADR-9" the pronoun may stand for ADR-4.
    let mut lead = parts.lead.iter();
    let has_pronoun = lead.any(|token| value.text_of(token).eq_ignore_ascii_case("it"));
    let mut before = value.tokens[..parts.start].iter().rev().take(PRONOUN_REACH);
    has_pronoun && before.any(Token::is_reference)
}

/// "Extended by ADR-8, which adds rye. Superseded by ADR-9" has turned to ADR-8, and names no new
/// subject.
pub(super) fn goes_on_about_last_reference(parts: &Parts) -> bool {
    let mut earlier = parts.earlier_tail.iter();
    parts.verb == Verb::SupersededBy
        && parts.lead.is_empty()
        && earlier.any(Token::is_reference)
        && earlier.any(|token| token.is(Term::Relative))
}

fn ends_with(lead: &[Token], term: Term) -> bool {
    nearest_words(lead).next().is_some_and(|word| word.is(term))
}

/// The words of a lead, from the verb backwards.
fn nearest_words(lead: &[Token]) -> impl Iterator<Item = &Token> {
    lead.iter().rev().filter(|token| token.is_significant())
}

#[cfg(test)]
mod tests {
    use crate::claims::examples::declare;

    #[test]
    fn a_clause_must_be_true_and_about_this_record() {
        declare(&[
            ("> Does not really supersede ADR-4", ""),
            ("> Nothing supersedes ADR-4", ""),
            ("> Follows the rota, which supersedes ADR-4", ""),
            ("> ADR-9 supersedes ADR-4", ""),
            ("> ADR-7 supersedes ADR-4", "Supersedes ADR-4"),
            (
                "> Unlike ADR-9, this supersedes ADR-4",
                "Supersedes ADR-4 (prose)",
            ),
            ("Status: Proposed. May be superseded by ADR-9", "proposed"),
        ]);
    }

    #[test]
    fn a_passive_after_a_reference_may_be_about_that_record() {
        declare(&[
            (
                "Status: Accepted. Amends ADR-4, superseded by ADR-9",
                "accepted | Amends ADR-4 | SupersededBy ADR-9 (prose)",
            ),
            (
                "Status: Accepted. Builds on ADR-4. It was superseded by ADR-9",
                "accepted | Extends ADR-4 | SupersededBy ADR-9 (prose)",
            ),
            (
                "> Extended by ADR-8, which adds rye. Superseded by ADR-9",
                "ExtendedBy ADR-8 «which adds rye»",
            ),
            (
                "Status: Accepted. Amends ADR-4 and is superseded by ADR-9",
                "accepted | Amends ADR-4 | SupersededBy ADR-9",
            ),
        ]);
    }
}
