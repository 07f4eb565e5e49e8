//! "The rota of ADR-4 is replaced by this record", and "This section is obsolete".

use super::clause::{Clause, Setting, outside_brackets, sole};
use super::paragraphs::Shape;
use super::tokens::{Kind, Token};
use super::{Saying, Text, certainty};
use crate::doubts::{Extent, Strength};
use crate::vocabulary::changes::{Force, Word};

/// In tokens: "superseded for the night shift on 2026-02-01 by".
const BY_REACH: usize = 8;
/// In tokens: "by the shared queue of ADR-9".
const AGENT_REACH: usize = 8;
/// In tokens. With a plain verb, a record further off is cited for something else.
const PATIENT_REACH: usize = 10;
/// With fewer tokens, "Superseded by:" is a field that was left empty.
const SHORTEST_NOTE: usize = 6;

/// Who replaces.
#[derive(Clone, Copy)]
enum Agent<'c, 'a> {
    /// "By this record", "here".
    Own,
    Record(&'c Token<'a>),
    /// "By a broker".
    Thing,
    Nobody,
}

/// What is replaced.
struct Patient<'c, 'a> {
    /// Its words. There are none in a label such as "Superseded:".
    words: &'c [Token<'a>],
    /// The records among them, or the one that they are a remark on.
    records: Vec<&'c Token<'a>>,
    /// The records are only cited, or stand far off.
    is_remote: bool,
    /// The verb is a remark on the records: "ADR-4 (superseded)".
    is_remark: bool,
}

pub(super) fn read<'a>(clause: &Clause<'_, 'a>) -> Vec<Saying<'a>> {
    let agent = agent(clause);
    let patient = patient(clause);
    let is_own = patient.words.iter().any(|token| token.is(Word::ThisRecord));
    if clause.verb.is(Word::Moved) {
        return Vec::from_iter(of_stub(clause, &patient, agent));
    }
    // "The rota is superseded (ADR-9)" and "since ADR-9 the rota is void" cite the successor.
    let names_old = patient
        .records
        .iter()
        .any(|record| !clause.names_a_later(record));
    if names_old || (!patient.records.is_empty() && !patient.is_remote && !is_own) {
        return of_others(clause, &patient, agent);
    }
    Vec::from_iter(of_own(clause, &patient, agent))
}

fn agent<'c, 'a>(clause: &Clause<'c, 'a>) -> Agent<'c, 'a> {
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
            && clause.language() != crate::vocabulary::Language::English)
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
            Kind::Semicolon | Kind::Comma | Kind::Dash | Kind::Close => break,
            _ => {}
        }
    }
    Agent::Thing
}

fn patient<'c, 'a>(clause: &Clause<'c, 'a>) -> Patient<'c, 'a> {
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
    // "ADR-3 stands and the rota is replaced", "… because the rota is replaced"
    if let Some(last) = words
        .iter()
        .rposition(|token| matches!(token.word(), Some(Word::Aside | Word::Stands | Word::Is)))
        && last + 1 < words.len()
    {
        words = &words[last + 1..];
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

/// Another record is replaced.
fn of_others<'a>(
    clause: &Clause<'_, 'a>,
    patient: &Patient<'_, 'a>,
    agent: Agent,
) -> Vec<Saying<'a>> {
    let is_bare = patient.words.iter().all(|token| {
        token.is_reference()
            || token.is_slight()
            || matches!(
                token.kind,
                Kind::Comma | Kind::Dash | Kind::Known(Word::And | Word::Article | Word::Is)
            )
    });
    let is_owner = patient
        .words
        .iter()
        .any(|token| token.kind == Kind::Possessive || token.is(Word::Of));
    let strength = match (agent, clause.force(), patient.is_remote) {
        // Where a third record replaces it, that is for those two to say.
        (Agent::Record(_), _, _) => return Vec::new(),
        (Agent::Own, Force::Outright | Force::Plain, false) => Strength::Strong,
        (Agent::Own, Force::Outright, true)
        | (Agent::Own, Force::Loose, false)
        | (_, Force::Outright, false) => Strength::Fair,
        (_, Force::Plain, false) if is_bare => Strength::Fair,
        (Agent::Own, Force::Plain, true)
        | (_, Force::Outright, true)
        | (_, Force::Plain, false) => Strength::Weak,
        (_, Force::Loose, false) if is_owner && !patient.is_remark => Strength::Weak,
        _ => return Vec::new(),
    };
    // "ADR-4 (superseded)" and "ADR-4 was superseded" do not say by which record.
    let is_report = patient.is_remark
        || clause
            .before
            .iter()
            .rev()
            .take(2)
            .any(|token| ["was", "were", "been"].contains(&clause.written(token)));
    let new = (matches!(agent, Agent::Own) || !is_report).then_some(clause.own);
    let mut sayings = Vec::new();
    for old in &patient.records {
        if clause.names_a_later(old) && strength < Strength::Strong {
            continue;
        }
        let extent = if patient.is_remark
            && patient.words.first().is_some_and(Token::is_reference)
            && !has_possessive(patient.words)
            || (is_bare && !patient.is_remote)
        {
            limited_after(clause)
        } else {
            part_beside(clause, patient.words, old)
        };
        sayings.extend(clause.says_of(old, new, &extent, strength));
    }
    sayings
}

fn has_possessive(words: &[Token]) -> bool {
    words.iter().any(|token| token.kind == Kind::Possessive)
}

/// "ADR-4's rota" and "the rota of ADR-4".
fn part_beside(clause: &Clause, words: &[Token], record: &Token) -> Extent {
    match words.iter().position(|token| token.range == record.range) {
        Some(at) if at + 1 == words.len() || words[at + 1].kind == Kind::Close => {
            clause.part(&words[..at])
        }
        Some(at) => clause.part(&words[at + 1..]),
        None => clause.part(words),
    }
}

/// All of a record is replaced, unless words such as "for the night shift" follow.
fn limited_after(clause: &Clause) -> Extent {
    let end = clause.after.iter().position(|token| {
        matches!(
            token.kind,
            Kind::Semicolon | Kind::Comma | Kind::Dash | Kind::Close | Kind::Open
        )
    });
    let words = &clause.after[..end.unwrap_or(clause.after.len())];
    let Some(limit) = words.iter().position(|token| token.is(Word::Limit)) else {
        return clause.whole_unless_limited();
    };
    let scope = words[limit..].split(|token| token.is(Word::By)).next();
    clause.part(scope.unwrap_or_default())
}

/// The record that holds the sentence is replaced.
fn of_own<'a>(
    clause: &Clause<'_, 'a>,
    patient: &Patient<'_, 'a>,
    agent: Agent<'_, 'a>,
) -> Option<Saying<'a>> {
    let force = clause.force();
    let words = patient.words;
    let is_whole = matches!(words, [own] if own.is(Word::ThisRecord) && own.part.is_none());
    let is_label = words.is_empty()
        || (patient.is_remark
            && clause
                .before
                .last()
                .is_some_and(|last| last.kind == Kind::Dash));
    let means_own = words
        .iter()
        .any(|token| token.is(Word::ThisRecord) || token.is(Word::Here));
    let stands_apart = clause
        .before
        .iter()
        .all(|token| token.is_slight() || token.kind == Kind::Dash)
        && clause.setting.shape != Shape::Item;
    let extent = if is_whole || (stands_apart && clause.setting.shape == Shape::Quote) {
        limited_after(clause)
    } else {
        clause.part(words)
    };
    let later = clause.setting.later;
    let (new, strength) = match agent {
        Agent::Record(new) if clause.names_an_earlier(new) && !is_whole && !is_label => {
            return None;
        }
        Agent::Record(new) => match force {
            Force::Outright if new.kind == Kind::Record || is_whole => {
                (sole(new), Strength::Strong)
            }
            Force::Plain if means_own || is_label => (sole(new), Strength::Strong),
            Force::Outright => (None, Strength::Fair),
            _ if new.kind == Kind::Foreign => return None,
            Force::Plain => (sole(new), Strength::Fair),
            Force::Loose => (sole(new), Strength::Weak),
        },
        // "The old rota is replaced here" tells what the record decides.
        Agent::Own if later.is_none() => return None,
        _ if is_whole && force > Force::Loose => (later, Strength::Strong),
        _ if force == Force::Outright && later.is_some() => (later, Strength::Fair),
        _ if force == Force::Outright && means_own => (None, Strength::Weak),
        _ if clause.setting.length < SHORTEST_NOTE && clause.setting.shape != Shape::Quote => {
            return None;
        }
        _ if force > Force::Loose && stands_apart && clause.setting.shape == Shape::Quote => {
            (later, Strength::Fair)
        }
        _ if force == Force::Outright
            || (force == Force::Plain && (means_own || later.is_some())) =>
        {
            return Some(clause.says_in_a_note(later, extent));
        }
        _ => return None,
    };
    Some(clause.says_of_own(new, extent, strength))
}

/// "This record has moved to ADR-9", or only "Moved to ADR-9".
fn of_stub<'a>(
    clause: &Clause<'_, 'a>,
    patient: &Patient<'_, 'a>,
    agent: Agent<'_, 'a>,
) -> Option<Saying<'a>> {
    let new = match agent {
        Agent::Record(new) => sole(new),
        _ => None,
    };
    match patient.words {
        [own] if own.is(Word::ThisRecord) => {
            Some(clause.says_of_own(new, Extent::Whole, Strength::Strong))
        }
        [] if new.is_some() && clause.setting.shape != Shape::Item => {
            Some(clause.says_of_own(new, Extent::Whole, Strength::Fair))
        }
        _ if new.is_some() => Some(clause.says_in_a_note(new, clause.part(patient.words))),
        _ => None,
    }
}

/// The item "ADR-4, the rota" below "Superseded records", or below "These records are replaced:".
///
/// It is `None` if the lead-in has no such verb.
pub(super) fn of_listed<'a>(
    text: &Text<'a, '_>,
    lead_in: &[Token<'a>],
    item: &[Token<'a>],
    setting: &Setting<'a>,
) -> Option<Vec<Saying<'a>>> {
    let is_passive = |token: &Token| {
        matches!(
            token.word(),
            Some(Word::Passive(Force::Outright | Force::Plain) | Word::Lapsed)
        )
    };
    let verb = lead_in.iter().position(is_passive)?;
    let clause = Clause::new(text, lead_in, verb, setting);
    let Some(first) = item.first().filter(|first| first.kind == Kind::Record) else {
        return Some(Vec::new());
    };
    if lead_in.len() > PATIENT_REACH
        || lead_in.iter().any(Token::is_reference)
        || !certainty::is_fact(&clause)
    {
        return Some(Vec::new());
    }
    let part = Extent::Part { scope: None };
    // "Superseded by:" lists the successors.
    if lead_in.last().is_some_and(|last| last.is(Word::By)) {
        return Some(vec![clause.says_of_own(sole(first), part, Strength::Fair)]);
    }
    if clause.names_a_later(first) {
        return Some(Vec::new());
    }
    Some(clause.says_of(first, Some(text.record), &part, Strength::Fair))
}
