//! Digits alone name a record only where one is expected, and never as a year or a count of things.

use super::{Token, TokenKind};
use crate::vocabulary::Term;
use std::ops::Range;

/// Numbers that are likelier a year than a record, since few logs grow so long.
const YEARS: Range<u16> = 1900..2100;

/// Turns each bare number that names no record into a date or a word.
pub(super) fn demote(tokens: &mut [Token]) {
    // The label of a field, as in "Supersedes: 4", is a verb before the first token.
    let mut is_expected = true;
    for at in 0..tokens.len() {
        if let Some(reference) = tokens[at].reference()
            && reference.bare
        {
            if is_year(&reference.text) {
                tokens[at].kind = TokenKind::Date(None);
            } else if !is_expected || !is_number(&reference.text) || is_count(&tokens[at + 1..]) {
                tokens[at].kind = TokenKind::Word;
            }
        }
        if invites_reference(&tokens[at]) {
            is_expected = true;
        } else if !continues_list(&tokens[at], &tokens[..at]) {
            is_expected = false;
        }
    }
}

/// "Superseded 2024".
fn is_year(text: &str) -> bool {
    text.parse::<u16>()
        .is_ok_and(|number| YEARS.contains(&number))
}

/// "4" and "4#2" are numbers. "2-phase" is a word.
fn is_number(text: &str) -> bool {
    text.bytes()
        .all(|byte| byte.is_ascii_digit() || b".#".contains(&byte))
}

/// "Supersedes 2 rules" and "supersedes 2 ADRs" count things. "Superseded by 9 on 2025-03-01" does
/// not.
fn is_count(after: &[Token]) -> bool {
    match after {
        [next, ..] if matches!(next.kind, TokenKind::Word) => true,
        [_, second, ..] if matches!(second.kind, TokenKind::Date(_)) => false,
        [next, ..] => next.is(Term::Filler),
        [] => false,
    }
}

/// A record is expected after a verb, after "by", and after another record.
fn invites_reference(token: &Token) -> bool {
    token.is_verb() || token.is(Term::By) || token.is_reference()
}

/// "Supersedes: 3, 4 and 5" is one list. In "ADR-4 - 12" the dash opens a remark.
fn continues_list(token: &Token, before: &[Token]) -> bool {
    match token.kind {
        TokenKind::Term(Term::And | Term::Filler, _) | TokenKind::Comma | TokenKind::Bar => true,
        TokenKind::Dash => !before.last().is_some_and(Token::is_reference),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn digits_name_a_record_only_where_one_is_expected() {
        crate::claims::examples::tokenize(&[
            ("4", "<4>"),
            ("oven 4", "'oven' '4'"),
            ("Superseded 2024", "Superseded Date"),
            ("Supersedes 2-phase", "Supersedes '2-phase'"),
            ("Supersedes 2 rules", "Supersedes '2' 'rules'"),
            ("supersedes 2 ADRs", "Supersedes '2' Filler"),
            (
                "Superseded by 9 on 2025-03-01",
                "Superseded By <9> Filler Date",
            ),
            (
                "Supersedes: 3, 4 and 5",
                "Supersedes Dash <3> Comma <4> And <5>",
            ),
            ("ADR-4 - 12", "<ADR-4> Dash '12'"),
        ]);
    }
}
