//! "The rota of ADR-4 is replaced by this record", and "This section is obsolete".

use super::clause::{Clause, Setting, sole};
use super::paragraphs::Shape;
use super::roles::{Agent, PATIENT_REACH, Patient, agent, patient};
use super::tokens::{Kind, Token};
use super::{Saying, Text, certainty};
use crate::doubts::{Extent, Strength};
use crate::vocabulary::changes::{Force, Word};

/// With fewer tokens, "Superseded by:" is a field that was left empty.
const SHORTEST_NOTE: usize = 6;

pub(super) fn read<'a>(clause: &Clause<'_, 'a>) -> Vec<Saying<'a>> {
    let agent = agent(clause);
    let patient = patient(clause);
    let is_own = patient.words.iter().any(|token| token.is(Word::ThisRecord));
    if clause.verb.is(Word::Moved) {
        return Vec::from_iter(of_stub(clause, &patient, agent));
    }
    // "The rota is superseded (ADR-9)" and "since ADR-9 the rota is void" cite the successor.
    let is_since = patient.words.first().is_some_and(Token::is_slight);
    let names_old = patient
        .records
        .iter()
        .any(|record| !clause.names_a_later(record));
    if names_old || (!patient.records.is_empty() && !patient.is_remote && !is_own && !is_since) {
        return of_others(clause, &patient, agent);
    }
    Vec::from_iter(of_own(clause, &patient, agent))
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
    // "ADR-4 (superseded)" and "ADR-4 was superseded" do not say by which record.
    let is_report = patient.is_remark
        || clause
            .before
            .iter()
            .rev()
            .take(2)
            .any(|token| is_past(clause, token));
    let is_present = !is_report
        && clause
            .before
            .iter()
            .rev()
            .take(2)
            .any(|token| token.is(Word::Is));
    let points_back = patient
        .words
        .first()
        .is_some_and(|first| first.is(Word::Pointer));
    let strength = match (agent, clause.force(), patient.is_remote) {
        // Where a third record replaces it, that is for those two to say.
        (Agent::Record(_), _, _) => return Vec::new(),
        (Agent::Own, Force::Outright | Force::Plain, false) => Strength::Strong,
        (Agent::Own, Force::Outright, true)
        | (Agent::Own, Force::Loose, false)
        | (_, Force::Outright, false) => Strength::Fair,
        (_, Force::Plain, false) if is_bare || (is_owner && is_present) => Strength::Fair,
        (Agent::Own, Force::Plain, true)
        | (_, Force::Outright, true)
        | (_, Force::Plain, false) => Strength::Weak,
        (_, Force::Loose, false) if is_owner && !patient.is_remark => Strength::Weak,
        // "The rota (ADR-4) is no longer used"
        (_, Force::Plain, true)
            if matches!(patient.words, [.., record, close] if record.is_reference() && close.kind == Kind::Close)
                && !is_report =>
        {
            Strength::Weak
        }
        // "ADR-4 set a rota. That rule is withdrawn."
        (_, Force::Plain, true) if points_back && is_present && patient.words.len() > 1 => {
            Strength::Weak
        }
        _ if is_fate_of_topic(clause, patient) => Strength::Weak,
        _ => return Vec::new(),
    };
    let new = (matches!(agent, Agent::Own) || !is_report).then_some(clause.own);
    let mut sayings = Vec::new();
    for old in &patient.records {
        if clause.names_a_later(old) && strength < Strength::Strong {
            continue;
        }
        // "| ADR-4 | The rota | Superseded |" has the record's title between them.
        let is_row = patient.is_remark
            && clause.setting.shape == Shape::Row
            && matches!(patient.words, [_, border, ..] if border.kind == Kind::Dash);
        let extent = if is_row {
            Extent::Part { scope: None }
        } else if is_bare && !patient.is_remote {
            limited_after(clause)
        } else {
            part_beside(clause, patient.words, old)
        };
        sayings.extend(clause.says_of(old, new, &extent, strength));
    }
    sayings
}

/// "ADR-4: the night rule is dropped", and "ADR-4: partly revised", in a list of what a record touches.
fn is_fate_of_topic(clause: &Clause, patient: &Patient) -> bool {
    let Some(topic) = &clause.setting.topic else {
        return false;
    };
    let previous = clause.before.iter().rfind(|token| !token.is(Word::Filler));
    let is_present = previous.is_some_and(|token| {
        token.is(Word::Partly) || (token.is(Word::Is) && !is_past(clause, token))
    });
    is_present
        && clause.setting.shape == Shape::Item
        && matches!(patient.records[..], [only] if only.range == topic.range)
}

fn is_past(clause: &Clause, auxiliary: &Token) -> bool {
    let written = clause.written(auxiliary);
    ["was", "were", "been"]
        .iter()
        .any(|past| written.ends_with(past))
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
    let next = clause.after.first().map(|token| token.kind);
    // In the title "ADR-4: Obsolete orders", the verb is no remark on the record.
    let opens_title = patient.is_remark && next == Some(Kind::Other);
    let is_whole =
        !opens_title && matches!(words, [own] if own.is(Word::ThisRecord) && own.part.is_none());
    // "The night rule (superseded)"
    let is_tag = match clause.before {
        // "Ticket 12 (superseded)" is about the ticket.
        [.., tagged, open] => {
            open.kind == Kind::Open
                && !clause.written(tagged).contains(char::is_numeric)
                && next != Some(Kind::Known(Word::By))
        }
        _ => false,
    };
    let is_label = words.is_empty()
        || (patient.is_remark
            && clause
                .before
                .last()
                .is_some_and(|last| last.kind == Kind::Dash));
    let means_own = !opens_title
        && words
            .iter()
            .any(|token| token.is(Word::ThisRecord) || token.is(Word::Here));
    let stands_apart = clause
        .before
        .iter()
        .all(|token| token.is_slight() || token.kind == Kind::Dash)
        && clause.setting.shape != Shape::Item;
    let extent = if is_whole {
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
            Force::Loose if means_own || is_label || clause.names_a_later(new) => {
                (sole(new), Strength::Weak)
            }
            Force::Loose => return None,
        },
        // "The old rota is replaced here" tells what the record decides.
        Agent::Own if later.is_none() => return None,
        _ if is_whole && force > Force::Loose => (later, Strength::Strong),
        _ if force == Force::Outright && later.is_some() => (later, Strength::Fair),
        // "The rota is no longer used; see ADR-9"
        _ if force == Force::Plain
            && clause.setting.points_on
            && (means_own || is_label || matches!(agent, Agent::Nobody)) =>
        {
            (later, Strength::Weak)
        }
        // "The advice in this record is out of date"
        _ if force == Force::Plain
            && matches!(words, [.., of, own] if of.is(Word::Of) && own.is(Word::ThisRecord)) =>
        {
            (later, Strength::Weak)
        }
        _ if force == Force::Outright && (means_own || is_tag) => (None, Strength::Weak),
        _ if force == Force::Plain && is_tag && clause.setting.shape == Shape::Heading => {
            (later, Strength::Weak)
        }
        // "The rota was replaced by a queue (ADR-9)"
        Agent::Thing
            if force == Force::Plain
                && later.is_some()
                && !clause
                    .after
                    .iter()
                    .take(1)
                    .any(|by| clause.written(by) == "with") =>
        {
            (later, Strength::Weak)
        }
        _ if clause.setting.length < SHORTEST_NOTE && clause.setting.shape != Shape::Quote => {
            return None;
        }
        _ if force > Force::Loose && stands_apart && clause.setting.shape == Shape::Quote => {
            (later, Strength::Fair)
        }
        _ if force == Force::Outright || (force == Force::Plain && means_own) => {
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
