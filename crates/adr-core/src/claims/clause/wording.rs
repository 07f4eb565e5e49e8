//! How a clause is worded: as a list or as prose, of the whole or of a part, as fact or as plan.

use super::{Extent, Mood, Value, Wording};
use crate::claims::tokens::{Token, TokenKind};
use crate::vocabulary::Term;

/// How many tokens before a verb can make it a prediction, as "will" does in "will then also fully
/// supersede".
const PREDICTION_REACH: usize = 4;

/// "Supersedes: none (amends ADR-3)" names no record, whatever follows the "none".
pub(super) fn says_none(value: &Value, tail: &[Token]) -> bool {
    let Some(opening) = tail.iter().find(|token| !token.is_neutral()) else {
        return true;
    };
    opening.is(Term::Nothing) || opening.is(Term::Not) || opens_with_dash_for_none(value, tail)
}

/// In "Supersedes: — (amends ADR-3)" the dash stands for "none".
fn opens_with_dash_for_none(value: &Value, tail: &[Token]) -> bool {
    let [first, second, ..] = tail else {
        return false;
    };
    // A colon is a token of the same kind as a dash.
    matches!(first.kind, TokenKind::Dash)
        && value.text[first.range.clone()].starts_with(['—', '–', '-'])
        && matches!(second.kind, TokenKind::Open)
}

pub(super) fn of(value: &Value, lead: &[Token], tail: &[Token]) -> Wording {
    if has_subject_words(value, lead) || has_words_before_references(tail) {
        Wording::Prose
    } else {
        Wording::List
    }
}

/// "The rye rule supersedes ADR-4" has a subject that is less than the record. "Note: ADR-7
/// supersedes ADR-4" has not.
fn has_subject_words(value: &Value, lead: &[Token]) -> bool {
    lead.iter().any(|token| match token.reference() {
        Some(reference) => !value.is_own(reference),
        None => token.is_prose() && !token.is(Term::Notice),
    })
}

/// "Supersedes the rye rule of ADR-4" has words before its first reference. In "Supersedes ADR-4
/// (in part), ADR-5" they stay beside the reference that they follow, and the clause is a list.
fn has_words_before_references(tail: &[Token]) -> bool {
    tail.iter()
        .take_while(|token| !token.is_reference())
        .any(Token::is_prose)
}

/// "Partly supersedes ADR-4".
pub(super) fn extent(lead: &[Token], tail: &[Token]) -> Extent {
    if lead.iter().chain(tail).any(|token| token.is(Term::Partly)) {
        Extent::Part
    } else {
        Extent::Whole
    }
}

/// "Will then also fully supersede ADR-4".
pub(super) fn mood(lead: &[Token]) -> Mood {
    let mut nearest = lead.iter().rev().take(PREDICTION_REACH);
    if nearest.any(|token| token.is(Term::Maybe)) {
        Mood::Prediction
    } else {
        Mood::Fact
    }
}

#[cfg(test)]
mod tests {
    use crate::claims::examples::declare;

    #[test]
    fn none_with_a_note_names_no_record() {
        declare(&[
            ("Supersedes: none (amends ADR-3)", ""),
            ("Supersedes: — (amends ADR-3)", ""),
        ]);
    }

    #[test]
    fn words_before_the_references_make_prose() {
        declare(&[
            (
                "> The rye rule supersedes ADR-4",
                "Supersedes ADR-4 (prose)",
            ),
            ("> Note: ADR-7 supersedes ADR-4", "Supersedes ADR-4"),
            (
                "> Supersedes the rye rule of ADR-4",
                "Supersedes ADR-4 (prose)",
            ),
            (
                "> Partly supersedes ADR-4",
                "Supersedes ADR-4 (prose, in part)",
            ),
            (
                "> Supersedes ADR-4 (in part), ADR-5",
                "Supersedes ADR-4 «in part» ADR-5 (in part)",
            ),
            (
                "Status: Proposed. Will then also fully supersede ADR-4",
                "proposed | Supersedes ADR-4 (tentative)",
            ),
        ]);
    }
}
