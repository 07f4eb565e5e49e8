//! "This replaces the rota of ADR-4", and "ADR-9 reverses this decision".

use super::Saying;
use super::clause::{Clause, outside_brackets, sole};
use super::object::{Bond, extent_of, object_words, objects};
use super::paragraphs::Shape;
use super::tokens::{Kind, Token};
use crate::doubts::{Extent, Strength};
use crate::vocabulary::changes::{Force, Word};

/// Who replaces.
#[derive(Clone, Copy)]
enum Subject<'c, 'a> {
    /// "This decision", "we", or nobody, as in a title.
    Own,
    Record(&'c Token<'a>),
    /// "The broker".
    Thing,
}

pub(super) fn read<'a>(clause: &Clause<'_, 'a>) -> Vec<Saying<'a>> {
    let words = object_words(clause);
    match subject(clause) {
        Subject::Record(old) if is_label(clause, old, words) => {
            clause.says_of(old, Some(clause.own), &clause.part(words), Strength::Fair)
        }
        Subject::Record(new) => Vec::from_iter(by_another(clause, new, words)),
        subject => by_own(clause, subject, words),
    }
}

/// "ADR-4: replaces its night rule" and "ADR-4: supersedes the night rule" are what this record does to ADR-4.
/// "ADR-4: replaces the list with a rota" is what ADR-4 did.
fn is_label(clause: &Clause, record: &Token, words: &[Token]) -> bool {
    let previous = clause.before.iter().rfind(|token| !token.is_slight());
    let points_back = words.first().is_some_and(|first| first.is(Word::Pointer));
    let is_telling = match clause.force() {
        Force::Outright => matches!(clause.verb.word(), Some(Word::Active(_))),
        Force::Plain => points_back,
        Force::Loose => false,
    };
    is_telling
        && clause.names_an_earlier(record)
        && previous.is_some_and(|last| last.kind == Kind::Dash)
        && !words
            .iter()
            .any(|token| token.is_reference() || token.is(Word::ThisRecord))
}

fn subject<'c, 'a>(clause: &Clause<'c, 'a>) -> Subject<'c, 'a> {
    let start = clause.start_of_clause();
    let mut words = outside_brackets(&clause.before[start..]);
    words.retain(|token| !token.is_slight() && !token.is(Word::Is) && !token.is(Word::Will));
    let Some(&last) = words.last() else {
        // "ADR-9 (replaces ADR-4)" and "ADR-9: replaces ADR-4" tell what ADR-9 does.
        let earlier = outside_brackets(&clause.before[..start.saturating_sub(1)]);
        let is_bracket = start > 0 && clause.before[start - 1].kind == Kind::Open;
        return match (earlier.last(), &clause.setting.topic) {
            (Some(label), _) if label.is_reference() => Subject::Record(label),
            (Some(_), Some(topic)) if !is_bracket || clause.setting.shape != Shape::Plain => {
                Subject::Record(topic)
            }
            _ => Subject::Own,
        };
    };
    let phrase_start = words
        .iter()
        .rposition(|token| token.kind == Kind::Comma)
        .map_or(0, |at| at + 1);
    let head = match last.kind {
        // "This keeps the queue, and drops the rota of ADR-4"
        Kind::Comma | Kind::Known(Word::And) => words[0],
        // "ADR-9, which replaces the rota"
        Kind::Known(Word::Relative | Word::Pointer) if words.len() > 1 => {
            let mut earlier = words.iter().rev().skip(1);
            earlier
                .find(|token| token.kind != Kind::Comma)
                .copied()
                .unwrap_or(last)
        }
        Kind::Record
        | Kind::Foreign
        | Kind::Known(Word::ThisRecord | Word::We | Word::Here | Word::Pointer) => last,
        // "ADR-9 quietly drops the rota", "This scheme replaces ADR-4"
        _ => words[phrase_start],
    };
    match head.kind {
        Kind::Record | Kind::Foreign => Subject::Record(head),
        Kind::Known(Word::ThisRecord | Word::We | Word::Here | Word::Active(_)) => Subject::Own,
        // "ADR-9 came later. It replaces ADR-4."
        Kind::Known(Word::Pointer) => match clause.antecedent() {
            Some(record) if clause.names_a_later(record) => Subject::Record(record),
            _ => Subject::Own,
        },
        _ => Subject::Thing,
    }
}

/// This record, or something that it decides, replaces another.
fn by_own<'a>(clause: &Clause<'_, 'a>, subject: Subject, words: &[Token<'a>]) -> Vec<Saying<'a>> {
    let is_own = matches!(subject, Subject::Own);
    let objects = objects(words);
    if objects.is_empty() {
        return without_a_record(clause, is_own, words);
    }
    let mut sayings = Vec::new();
    let mut shared = None;
    for object in objects {
        let old = &words[object.at];
        let strength = match (clause.force(), object.bond, is_own) {
            (Force::Outright, Bond::Direct, _)
            | (Force::Outright, Bond::Owner, true)
            | (Force::Plain, Bond::Direct, true) => Strength::Strong,
            (Force::Outright, _, _)
            | (Force::Plain, Bond::Direct, false)
            | (Force::Plain, Bond::Owner, true) => Strength::Fair,
            (Force::Plain, Bond::Owner, false)
            | (Force::Plain, Bond::Cited, true)
            | (Force::Loose, Bond::Direct, true) => Strength::Weak,
            (Force::Loose, Bond::Owner, true) if words[object.at - 1].is(Word::Of) => {
                Strength::Weak
            }
            _ => continue,
        };
        // A record hardly replaces one that came after it.
        if clause.names_a_later(old) && strength < Strength::Strong {
            continue;
        }
        // In "the limits of ADR-4 and ADR-5", both lose their limits.
        let extent = match shared.take() {
            Some(extent) if object.bond == Bond::Direct => extent,
            _ => extent_of(clause, words, &object),
        };
        shared = (extent != Extent::Whole
            && words.get(object.at + 2).is_some_and(Token::is_reference))
        .then(|| extent.clone());
        sayings.extend(clause.says_of(old, Some(clause.own), &extent, strength));
    }
    sayings
}

fn without_a_record<'a>(
    clause: &Clause<'_, 'a>,
    is_own: bool,
    words: &[Token<'a>],
) -> Vec<Saying<'a>> {
    let is_by_us = clause
        .before
        .iter()
        .rev()
        .take(3)
        .any(|token| token.is(Word::We));
    if is_by_us && clause.force() > Force::Loose {
        // "We reverted this decision in May"
        if words
            .first()
            .is_some_and(|first| first.is(Word::ThisRecord))
        {
            return vec![clause.says_of_own(
                clause.setting.later,
                clause.whole_unless_limited(),
                Strength::Fair,
            )];
        }
        // "Update: we no longer use the rota". Any other quotation may hold the decision itself.
        let is_decision = clause.setting.shape == Shape::Quote && clause.setting.later.is_none();
        if !is_decision && !words.first().is_some_and(|first| first.is(Word::Pointer)) {
            return vec![clause.says_in_a_note(clause.setting.later, Extent::Part { scope: None })];
        }
    }
    let points_back = words.first().is_none_or(|first| first.is(Word::Pointer));
    if is_own && points_back {
        return of_antecedent(clause, words);
    }
    // "The broker supersedes the limit above", in a note that names its record.
    let means_own = words
        .iter()
        .any(|token| token.is(Word::Here) || token.is(Word::ThisRecord));
    if means_own && clause.force() == Force::Outright && clause.setting.later.is_some() {
        return vec![clause.says_of_own(
            clause.setting.later,
            Extent::Part { scope: None },
            Strength::Weak,
        )];
    }
    // "ADR-4 set a nightly rota. This record overturns the rule."
    if is_own && clause.force() == Force::Outright && !means_own && !clause.before.is_empty() {
        let mut sayings = of_antecedent(clause, words);
        for saying in &mut sayings {
            saying.strength = Strength::Weak;
            saying.extent = Extent::Part { scope: None };
        }
        return sayings;
    }
    Vec::new()
}

/// "ADR-4 set a nightly rota. This record replaces it."
fn of_antecedent<'a>(clause: &Clause<'_, 'a>, words: &[Token<'a>]) -> Vec<Saying<'a>> {
    let Some(old) = clause.antecedent().filter(|old| !clause.names_a_later(old)) else {
        return Vec::new();
    };
    let names_itself = clause
        .before
        .iter()
        .rev()
        .take(3)
        .any(|token| token.is(Word::ThisRecord));
    let strength = match clause.force() {
        Force::Outright if !clause.before.is_empty() => Strength::Fair,
        Force::Plain if names_itself => Strength::Weak,
        _ => return Vec::new(),
    };
    let extent = match words {
        [it] if clause.written(it).eq_ignore_ascii_case("it") => clause.whole_unless_limited(),
        _ => clause.part(words),
    };
    clause.says_of(old, Some(clause.own), &extent, strength)
}

/// Another record replaces this one. Where it replaces a third, that is for those two to say.
fn by_another<'a>(
    clause: &Clause<'_, 'a>,
    new: &Token<'a>,
    words: &[Token<'a>],
) -> Option<Saying<'a>> {
    let force = clause.force();
    let words = words
        .split(|token| token.is(Word::And))
        .next()
        .unwrap_or_default();
    let own_at = words
        .iter()
        .position(|token| token.is(Word::ThisRecord) || token.is(Word::Here));
    let is_about_third = words[..own_at.unwrap_or(words.len())]
        .iter()
        .any(Token::is_reference);
    if is_about_third || clause.names_an_earlier(new) || new.kind == Kind::Foreign {
        return None;
    }
    let Some(own_at) = own_at else {
        // "ADR-9 drops the night shift" was added to this record after ADR-9 was written.
        let extent = clause.part(words);
        return match force {
            Force::Outright => Some(clause.says_of_own(sole(new), extent, Strength::Fair)),
            Force::Plain if clause.names_a_later(new) => {
                Some(clause.says_of_own(sole(new), extent, Strength::Weak))
            }
            Force::Plain => Some(clause.says_in_a_note(sole(new), extent)),
            Force::Loose => None,
        };
    };
    let strength = match force {
        Force::Outright | Force::Plain => Strength::Strong,
        Force::Loose => Strength::Weak,
    };
    let extent = match words {
        [own] if own.is(Word::ThisRecord) && own.part.is_none() => clause.whole_unless_limited(),
        _ if own_at == 0 => clause.part(&words[1..]),
        _ => clause.part(&words[..own_at]),
    };
    Some(clause.says_of_own(sole(new), extent, strength))
}
