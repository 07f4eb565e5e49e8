//! Tells a fact from a denial, a plan or a condition.

use super::clause::{Clause, outside_brackets};
use super::tokens::{Kind, Token};
use crate::vocabulary::changes::Word;

/// In tokens: "not in any way superseded".
const DENIAL_REACH: usize = 4;
/// In tokens: "not reopened, changed or superseded".
const LIST_REACH: usize = 9;
/// In tokens: "could one day in part be superseded".
const PLAN_REACH: usize = 5;
/// In tokens: "ersetzt die alte Regel aus ADR-4 nicht".
const LATE_DENIAL_REACH: usize = 8;
/// In tokens: "once this record is accepted".
const ACCEPTANCE_REACH: usize = 5;

pub(super) fn is_fact(clause: &Clause) -> bool {
    !is_denied_before(clause)
        && !is_denied_after(clause)
        && !is_planned(clause)
        && !has_condition(clause)
}

fn is_denied_before(clause: &Clause) -> bool {
    let words = outside_brackets(&clause.before[clause.start_of_clause()..]);
    let is_denial = |token: &Token| {
        matches!(
            token.word(),
            Some(Word::Not | Word::NotAfter | Word::Nothing)
        )
    };
    // "Nothing in ADR-4 is superseded"
    let phrase = &clause.before[clause.start_of_phrase(clause.before.len())..];
    if phrase.first().is_some_and(is_denial) {
        return true;
    }
    let nearest = words.iter().rev();
    if words.last().is_some_and(|last| last.is(Word::Or))
        || clause.after.iter().take(3).any(|next| next.is(Word::Or))
    {
        return nearest.take(LIST_REACH).any(|token| is_denial(token));
    }
    // "ADR-4 is not kept but replaced"
    let unbroken = nearest.take_while(|token| {
        !matches!(
            token.kind,
            Kind::Comma | Kind::Known(Word::Aside | Word::And)
        )
    });
    unbroken.take(DENIAL_REACH).any(|token| is_denial(token))
}

fn is_denied_after(clause: &Clause) -> bool {
    // "Supersedes: none", "replaces no rule of ADR-4" and "superseded by nothing".
    let mut next = clause
        .after
        .iter()
        .skip_while(|token| token.kind == Kind::Dash || token.is(Word::By));
    if next
        .next()
        .is_some_and(|token| token.is(Word::Nothing) || token.is(Word::Not))
    {
        return true;
    }
    let phrase = clause.after.iter().take_while(|token| {
        !matches!(
            token.kind,
            Kind::Comma | Kind::Semicolon | Kind::Dash | Kind::Open | Kind::Known(Word::And)
        )
    });
    phrase
        .take(LATE_DENIAL_REACH)
        .any(|token| token.is(Word::NotAfter))
}

fn is_planned(clause: &Clause) -> bool {
    let words = outside_brackets(&clause.before[clause.start_of_clause()..]);
    // In "would fork the queue and replace ADR-4", "would" governs both verbs.
    let is_joined = words.last().is_some_and(|last| {
        matches!(
            last.kind,
            Kind::Comma | Kind::Known(Word::And | Word::Or | Word::Relative)
        )
    });
    let written = clause.written(clause.verb);
    let is_finite =
        written.ends_with('s') && !words.last().is_some_and(|last| last.is(Word::Relative));
    let reach = if is_joined && !is_finite {
        words.len()
    } else {
        PLAN_REACH
    };
    if words
        .iter()
        .rev()
        .take(reach)
        .any(|token| token.is(Word::Maybe))
        && !is_this_subject(&words)
    {
        return true;
    }
    // "We will replace the queue of ADR-4" is how a decision is worded. "A broker will replace it" foretells.
    let Some(will) = words
        .iter()
        .rev()
        .take(DENIAL_REACH)
        .position(|token| token.is(Word::Will))
    else {
        return false;
    };
    let (subject, between) = words.split_at(words.len() - will - 1);
    if between[1..]
        .iter()
        .any(|token| !token.is_slight() && !token.is(Word::Is))
    {
        return false;
    }
    let decides = subject
        .iter()
        .rev()
        .take(DENIAL_REACH)
        .any(|token| token.is(Word::We));
    !decides
        || between
            .iter()
            .any(|token| clause.written(token).eq_ignore_ascii_case("later"))
}

/// In "what may fail, this record replaces", the doubt is about something else.
fn is_this_subject(words: &[&Token]) -> bool {
    let mut near = words
        .iter()
        .rev()
        .skip_while(|token| token.is_slight() || token.is(Word::Is));
    near.next().is_some_and(|token| token.is(Word::ThisRecord))
}

/// "If the broker fails, this record is superseded", and "it is superseded once a broker runs".
fn has_condition(clause: &Clause) -> bool {
    let start = clause
        .before
        .iter()
        .rposition(|token| token.kind == Kind::Semicolon)
        .map_or(0, |at| at + 1);
    let before = outside_brackets(&clause.before[start..]);
    let end = clause.after.iter().position(|token| {
        matches!(
            token.kind,
            Kind::Semicolon | Kind::Dash | Kind::Comma | Kind::Close
        )
    });
    let mut after = outside_brackets(&clause.after[..end.unwrap_or(clause.after.len())]);
    // In "replaces the rule of ADR-4 that retries when a call fails", the condition is that of the old rule.
    after.truncate(PLAN_REACH);
    let in_brackets = outside_brackets(&clause.before[clause.start_of_clause()..]);
    [before, in_brackets, after]
        .iter()
        .any(|words| has_open_condition(words))
}

fn has_open_condition(words: &[&Token]) -> bool {
    words.iter().enumerate().any(|(at, token)| {
        let mut next = words[at..].iter().take(ACCEPTANCE_REACH + 1);
        token.is(Word::Condition) && !next.any(|token| token.is(Word::Acceptance))
    })
}
