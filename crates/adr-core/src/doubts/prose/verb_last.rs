//! Japanese, Korean and Turkish, where every role stands before the verb: "ADR-4 の当番を廃止する".
//!
//! Their particles are too short and too many to rely on. So the age of a record shows its role: an earlier one is
//! replaced, and a later one replaces.

use super::Saying;
use super::clause::{Clause, outside_brackets, sole};
use super::tokens::{Kind, Token};
use crate::doubts::{Extent, Strength};
use crate::vocabulary::Language;
use crate::vocabulary::changes::{Force, Word};

/// In tokens. A record further before the verb is cited for something else.
const REACH: usize = 20;
/// In tokens: the particles and the "by this record" between a record and its verb.
const NEAR: usize = 3;
/// In tokens: the endings that may stand between a verb and its denial or its "if".
const ENDING_REACH: usize = 4;

pub(super) fn read<'a>(clause: &Clause<'_, 'a>) -> Vec<Saying<'a>> {
    // English words such as "undo" and "override" are names of things here.
    let is_borrowed = clause.language() == Language::English && clause.force() < Force::Outright;
    if is_borrowed || !is_fact(clause) {
        return Vec::new();
    }
    let start = clause
        .before
        .iter()
        .rposition(|token| token.kind == Kind::Semicolon)
        .map_or(0, |at| at + 1);
    let words = &clause.before[start.max(clause.before.len().saturating_sub(REACH))..];
    let Some(at) = words.iter().rposition(Token::is_reference) else {
        return Vec::from_iter(of_own(clause, words, None));
    };
    let record = &words[at];
    let is_agent = words.get(at + 1).is_some_and(|next| next.is(Word::ByAfter));
    if clause.names_a_later(record) || (is_agent && !clause.names_an_earlier(record)) {
        // "ADR-4 は ADR-9 で廃止" is about two other records.
        let phrase = &clause.before[clause.start_of_clause()..];
        if outside_brackets(phrase)
            .iter()
            .any(|other| clause.names_an_earlier(other))
        {
            return Vec::new();
        }
        return Vec::from_iter(of_own(clause, words, Some(record)));
    }
    // The record that replaces it is a third one.
    if is_agent && words[..at].iter().any(Token::is_reference) {
        return Vec::new();
    }
    of_earlier(clause, record, &words[at + 1..])
}

fn is_fact(clause: &Clause) -> bool {
    let mut ending = clause
        .after
        .iter()
        .take_while(|token| {
            !matches!(
                token.kind,
                Kind::Comma | Kind::Dash | Kind::Open | Kind::Close
            )
        })
        .take(ENDING_REACH);
    let is_doubtful = |token: &Token| matches!(token.word(), Some(Word::Maybe | Word::Condition));
    let earlier = outside_brackets(&clause.before[clause.start_of_clause()..]);
    !ending.any(|token| is_doubtful(token) || token.is(Word::NotAfter) || token.is(Word::Nothing))
        && !earlier.into_iter().any(is_doubtful)
}

/// `between` are the words from the record to the verb.
fn of_earlier<'a>(
    clause: &Clause<'_, 'a>,
    old: &Token<'a>,
    between: &[Token<'a>],
) -> Vec<Saying<'a>> {
    let force = clause.force();
    let names_itself = clause.before.iter().any(|token| token.is(Word::ThisRecord));
    let is_owner = old.part.is_some() || between.first().is_some_and(|next| next.is(Word::Of));
    let is_parted = between.iter().any(|token| {
        matches!(
            token.kind,
            Kind::Comma | Kind::Dash | Kind::Known(Word::Aside)
        )
    });
    let is_near = between.len() <= NEAR
        && !is_parted
        && !between.iter().any(|token| token.kind == Kind::Open);
    let strength = match force {
        Force::Loose => return Vec::new(),
        _ if is_near
            && !is_owner
            && !between.first().is_some_and(|next| next.is(Word::ByAfter)) =>
        {
            return clause.says_of(
                old,
                Some(clause.own),
                &clause.whole_unless_limited(),
                Strength::Strong,
            );
        }
        _ if is_owner && !is_parted => Strength::Fair,
        Force::Outright if names_itself || !is_parted => Strength::Weak,
        Force::Plain if names_itself && !is_parted => Strength::Weak,
        _ => return Vec::new(),
    };
    let object = between
        .split(|token| token.is(Word::ObjectAfter) || token.is(Word::ThisRecord))
        .next();
    let extent = if is_owner {
        clause.part(object.unwrap_or_default())
    } else {
        Extent::Part { scope: None }
    };
    clause.says_of(old, Some(clause.own), &extent, strength)
}

fn of_own<'a>(
    clause: &Clause<'_, 'a>,
    words: &[Token<'a>],
    new: Option<&Token<'a>>,
) -> Option<Saying<'a>> {
    let force = clause.force();
    let part = Extent::Part { scope: None };
    // "本 ADR は ADR-9 により置き換えられた" has nothing but the two records and their particles.
    let is_bare = words
        .iter()
        .filter(|token| token.kind == Kind::Other || token.is(Word::Of))
        .count()
        <= 1;
    let is_whole = is_bare && words.iter().any(|token| token.is(Word::ThisRecord));
    let is_passive = !matches!(clause.verb.word(), Some(Word::Active(_)));
    match new {
        Some(new) if is_whole => {
            Some(clause.says_of_own(sole(new), clause.whole_unless_limited(), Strength::Strong))
        }
        Some(new) if force == Force::Outright => {
            Some(clause.says_of_own(sole(new), part, Strength::Fair))
        }
        Some(new) if force == Force::Plain && new.kind == Kind::Record => {
            Some(clause.says_of_own(sole(new), part, Strength::Weak))
        }
        None if is_whole
            && is_passive
            && force > Force::Loose
            && !words.iter().any(|token| token.is(Word::ByAfter)) =>
        {
            Some(clause.says_of_own(
                clause.setting.later,
                clause.whole_unless_limited(),
                Strength::Fair,
            ))
        }
        _ if force == Force::Outright
            || (force == Force::Plain && clause.setting.later.is_some()) =>
        {
            Some(clause.says_in_a_note(clause.setting.later, part))
        }
        _ => None,
    }
}
