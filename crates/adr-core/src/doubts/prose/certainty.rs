//! Tells a fact from a denial, a plan or a condition.

use super::clause::{Clause, outside_brackets};
use super::tokens::{Kind, Token};
use crate::vocabulary::Language;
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
    let words = governing_words(clause);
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
    let words = governing_words(clause);
    // In "would fork the queue and replace ADR-4", "would" governs both verbs.
    let is_joined = words
        .last()
        .is_some_and(|last| matches!(last.kind, Kind::Comma | Kind::Known(Word::And | Word::Or)));
    let is_finite = clause.written(clause.verb).ends_with('s');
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
    {
        return true;
    }
    let Some(will) = words
        .iter()
        .rposition(|token| !token.is_slight() && !token.is(Word::Is))
    else {
        return false;
    };
    if !words[will].is(Word::Will) {
        return false;
    }
    // "We will replace the queue of ADR-4" is how a decision is worded. "A broker will replace it" foretells.
    let subject = words[..will].iter().rev().take(DENIAL_REACH).copied();
    let agent = clause
        .after
        .iter()
        .skip_while(|token| token.is_slight())
        .take(2)
        .skip(1);
    let is_passive = words[will..].iter().any(|token| token.is(Word::Is));
    let decides = if is_passive {
        has_author(agent)
    } else {
        has_author(subject)
    };
    !decides
        || words[will..]
            .iter()
            .any(|token| clause.written(token).eq_ignore_ascii_case("later"))
}

fn has_author<'c, 'a: 'c>(mut words: impl Iterator<Item = &'c Token<'a>>) -> bool {
    words.any(|token| token.is(Word::We) || token.is(Word::ThisRecord))
}

/// The words of the clause before the verb, from its subject or its finite auxiliary on. In "the rule that nobody may
/// rest is withdrawn", neither "nobody" nor "may" is about the withdrawal.
fn governing_words<'c, 'a>(clause: &Clause<'c, 'a>) -> Vec<&'c Token<'a>> {
    let mut words = outside_brackets(&clause.before[clause.start_of_clause()..]);
    let start = words.iter().rposition(|token| {
        let is_finite = token.is(Word::Is)
            && ["is", "are", "was", "were", "has"]
                .iter()
                .any(|verb| clause.written(token).starts_with(verb));
        is_finite && clause.language() == Language::English
    });
    // "The aim of this record is to replace ADR-4"
    let start = start.filter(|&at| !words.get(at + 1).is_some_and(|next| next.is(Word::Will)));
    let author = words
        .iter()
        .rposition(|token| token.is(Word::We) || token.is(Word::ThisRecord));
    let author = author.filter(|&at| at == 0 || !words[at - 1].is(Word::By));
    words.split_off(start.max(author).unwrap_or(0))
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
