//! Who replaces and what is replaced, around a passive verb.

use super::clause::{Clause, outside_brackets};
use super::tokens::{Kind, Token};
use crate::vocabulary::Language;
use crate::vocabulary::changes::Word;

/// In tokens: "superseded for the night shift on 2026-02-01 by".
const BY_REACH: usize = 8;
/// In tokens: "by the shared queue of ADR-9".
const AGENT_REACH: usize = 8;

/// In tokens. With a plain verb, a record further off is cited for something else.
pub(super) const PATIENT_REACH: usize = 10;

/// Who replaces.
#[derive(Clone, Copy)]
pub(super) enum Agent<'c, 'a> {
    /// "By this record", "here".
    Own,
    Record(&'c Token<'a>),
    /// "By a broker".
    Thing,
    Nobody,
}

/// What is replaced.
pub(super) struct Patient<'c, 'a> {
    /// Its words. There are none in a label such as "Superseded:".
    pub(super) words: &'c [Token<'a>],
    /// The records among them, or the one that they are a remark on.
    pub(super) records: Vec<&'c Token<'a>>,
    /// The records are only cited, or stand far off.
    pub(super) is_remote: bool,
    /// The verb is a remark on the records: "ADR-4 (superseded)".
    pub(super) is_remark: bool,
}

pub(super) fn agent<'c, 'a>(clause: &Clause<'c, 'a>) -> Agent<'c, 'a> {
    if let Some(by) = clause.agent_before() {
        return agent_among(&clause.before[by + 1..]);
    }
    let written = clause.written(clause.verb);
    // "Moved to" and "remplacé par" hold their own preposition. Czech and Russian need none.
    let is_direct = clause.after.first().is_some_and(Token::is_reference);
    if clause.verb.is(Word::Moved)
        || is_direct
        || (written.contains(' ')
            && !clause.verb.is(Word::Lapsed)
            && clause.language() != Language::English)
    {
        return agent_among(clause.after);
    }
    let mut depth = 0_usize;
    for (at, token) in clause.after.iter().enumerate().take(BY_REACH) {
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            Kind::Known(Word::By) => return agent_among(&clause.after[at + 1..]),
            Kind::Known(Word::Here | Word::ThisRecord) => return Agent::Own,
            // "dropped in ADR-9"
            Kind::Record if at > 0 && clause.after[at - 1].is(Word::Of) => {
                return Agent::Record(token);
            }
            Kind::Close | Kind::Semicolon | Kind::Comma | Kind::Dash => break,
            _ => {}
        }
    }
    let is_hereby = clause
        .before
        .iter()
        .rev()
        .take(2)
        .any(|token| clause.written(token).to_lowercase().starts_with("hereby"));
    if is_hereby { Agent::Own } else { Agent::Nobody }
}

fn agent_among<'c, 'a>(words: &'c [Token<'a>]) -> Agent<'c, 'a> {
    for (at, token) in words.iter().enumerate().take(AGENT_REACH) {
        match token.kind {
            Kind::Record | Kind::Foreign => return Agent::Record(token),
            Kind::Known(Word::ThisRecord | Word::Here) => return Agent::Own,
            Kind::Dash if at == 0 => {}
            Kind::Semicolon | Kind::Comma | Kind::Dash | Kind::Open | Kind::Close => break,
            _ => {}
        }
    }
    Agent::Thing
}

pub(super) fn patient<'c, 'a>(clause: &Clause<'c, 'a>) -> Patient<'c, 'a> {
    let mut end = clause.agent_before().unwrap_or(clause.before.len());
    end = without_auxiliaries(clause, end);
    let mut start = clause.start_of_phrase(end);
    let mut is_remark = false;
    if start == end && start > 0 {
        is_remark = true;
        let boundary = clause.before[start - 1].kind;
        end = start - 1;
        start = clause.start_of_phrase(end);
        match boundary {
            // "the queue of ADR-4 (now retired)" speaks of the word before the bracket.
            Kind::Open if end > 0 && clause.before[end - 1].is_reference() => start = end - 1,
            // "ADR-4: the rota — superseded", and "The rota of ADR-4, long in use, is retired".
            Kind::Dash | Kind::Comma
                if !clause.before[start..end].iter().any(Token::is_reference) && start > 0 =>
            {
                let earlier = clause.start_of_phrase(start - 1);
                if clause.before[earlier..start]
                    .iter()
                    .any(Token::is_reference)
                {
                    start = earlier;
                }
            }
            Kind::Semicolon => start = end,
            _ => {}
        }
    }
    // "ADR-3, ADR-4 and ADR-5 are superseded"
    while start >= 2
        && clause.before[start - 1].kind == Kind::Comma
        && clause.before[start - 2].is_reference()
        && opens_with_record(&clause.before[start..end])
    {
        start -= 2;
    }
    let mut words = &clause.before[start..end];
    // "This record was never built and has been abandoned"
    if words.last().is_some_and(|last| last.is(Word::And)) {
        words = words
            .split(|token| token.is(Word::Is))
            .next()
            .unwrap_or_default();
    }
    // "ADR-3 stands and the rota is replaced", "… because the rota is replaced"
    let has_two_clauses = words.iter().any(|token| token.is(Word::Is))
        && words.iter().any(|token| token.is(Word::And));
    let ends_a_clause = |token: &Token| {
        token.is(Word::Aside) || token.is(Word::Stands) || (has_two_clauses && token.is(Word::And))
    };
    if let Some(last) = words.iter().rposition(ends_a_clause)
        && last + 1 < words.len()
    {
        words = &words[last + 1..];
    }
    // "This record lists the rules that are obsolete"
    if words.len() > 2
        && words[words.len() - 1].is(Word::Pointer)
        && !words[words.len() - 2].is_reference()
    {
        words = &words[words.len() - 2..words.len() - 1];
    }
    let outside = outside_brackets(words);
    let mut records: Vec<&Token> = outside
        .iter()
        .copied()
        .filter(|token| token.is_reference())
        .collect();
    let distance = outside.iter().rev().position(|token| token.is_reference());
    let mut is_remote = distance.is_none_or(|distance| distance > PATIENT_REACH);
    if records.is_empty() {
        records.extend(words.iter().filter(|token| token.is_reference()));
    }
    // "ADR-4: the queue stays; its rota is superseded"
    let is_own = words
        .iter()
        .any(|token| token.is(Word::ThisRecord) || token.is(Word::Here));
    if records.is_empty() && !is_own {
        let points_back = words.first().is_some_and(|first| first.is(Word::Pointer));
        let earlier = if points_back {
            clause.antecedent()
        } else {
            clause.setting.topic.as_ref()
        };
        records.extend(earlier.filter(|earlier| earlier.range.start < clause.verb.range.start));
        is_remote = true;
    }
    Patient {
        words,
        records,
        is_remote,
        is_remark,
    }
}

fn opens_with_record(words: &[Token]) -> bool {
    let mut words = words.iter();
    words
        .find(|token| !token.is(Word::And))
        .is_some_and(Token::is_reference)
}

/// The index before the "has now been" or "which is" that ends at `end`.
fn without_auxiliaries(clause: &Clause, end: usize) -> usize {
    let is_auxiliary = |token: &Token| {
        token.is_slight()
            || token.is(Word::Is)
            || token.is(Word::Relative)
            || token.is(Word::Will)
            || clause.written(token).eq_ignore_ascii_case("hereby")
    };
    let last = clause.before[..end]
        .iter()
        .rposition(|token| !is_auxiliary(token));
    last.map_or(0, |last| last + 1)
}
