//! "This replaces the rota of ADR-4", and "ADR-9 reverses this decision".

use super::Saying;
use super::clause::{Clause, outside_brackets, sole};
use super::tokens::{Kind, Token};
use crate::doubts::{Extent, Strength};
use crate::vocabulary::changes::{Force, Word};

/// In tokens. A record that stands further from the verb is cited for something else.
const OBJECT_REACH: usize = 16;
/// The same, for the verbs that are said of nothing but decisions.
const OUTRIGHT_REACH: usize = 28;

/// Who replaces.
#[derive(Clone, Copy)]
enum Subject<'c, 'a> {
    /// "This decision", "we", or nobody, as in a title.
    Own,
    Record(&'c Token<'a>),
    /// "The broker".
    Thing,
}

/// How a record stands in the object.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Bond {
    /// "replaces ADR-4", "replaces ADR-4's rota"
    Direct,
    /// "replaces the rota of ADR-4"
    Owner,
    /// "replaces the rota (ADR-4)"
    Cited,
}

struct Object {
    /// Its index in the words after the verb.
    at: usize,
    /// Where the words that lead up to it start.
    start: usize,
    bond: Bond,
}

pub(super) fn read<'a>(clause: &Clause<'_, 'a>) -> Vec<Saying<'a>> {
    let words = object_words(clause);
    match subject(clause) {
        Subject::Record(new)
            if words.first().is_some_and(|first| first.is(Word::Pointer))
                && is_label(clause, new) =>
        {
            of_antecedent(clause, words)
        }
        Subject::Record(new) => Vec::from_iter(by_another(clause, new, words)),
        subject => by_own(clause, subject, words),
    }
}

/// "ADR-4: replaces its night rule" is what this record does to ADR-4.
fn is_label(clause: &Clause, record: &Token) -> bool {
    clause.names_an_earlier(record)
        && clause
            .before
            .last()
            .is_some_and(|last| last.kind == Kind::Dash)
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
            (Some(_), Some(topic))
                if !is_bracket || clause.setting.shape != super::paragraphs::Shape::Plain =>
            {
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

/// The words after the verb, as far as its object may reach.
fn object_words<'c, 'a>(clause: &Clause<'c, 'a>) -> &'c [Token<'a>] {
    let mut words = clause.after;
    // "Supersedes: ADR-4", and "supersedes, in part, ADR-4".
    while let [first, rest @ ..] = words
        && (first.is_slight()
            || matches!(first.kind, Kind::Dash | Kind::Comma) && is_before_record(rest))
    {
        words = rest;
    }
    let reach = if clause.force() == Force::Outright {
        OUTRIGHT_REACH
    } else {
        OBJECT_REACH
    };
    let mut depth = 0_usize;
    let mut since_record = 0;
    for (at, token) in words.iter().enumerate() {
        since_record = if token.is_reference() {
            0
        } else {
            since_record + 1
        };
        let ends = match token.kind {
            Kind::Open => {
                depth += 1;
                false
            }
            Kind::Close if depth > 0 => {
                depth -= 1;
                false
            }
            _ if depth > 0 => false,
            Kind::Close | Kind::Semicolon | Kind::Dash => true,
            Kind::Comma => !goes_on_listing(&words[at + 1..]),
            // "replaces the rota with the queue of ADR-9", but "the rota that was set by ADR-4".
            Kind::Known(Word::By) => !clause.written(token).eq_ignore_ascii_case("by"),
            Kind::Known(Word::Aside | Word::Not | Word::Stands | Word::Condition) => at > 0,
            Kind::Known(Word::Active(_)) => at > 0 && words[at - 1].is(Word::And),
            _ => false,
        };
        if ends || since_record > reach {
            return &words[..at];
        }
    }
    words
}

fn is_before_record(words: &[Token]) -> bool {
    let mut words = words.iter();
    let next = words.find(|token| !token.is_slight() && token.kind != Kind::Comma);
    next.is_some_and(|token| token.is_reference() || token.is(Word::Article))
}

/// Whether the words after a comma are "ADR-5" or "and ADR-5", and no new clause.
fn goes_on_listing(words: &[Token]) -> bool {
    match words {
        [and, record, ..] if and.is(Word::And) && record.is_reference() => words
            .get(2)
            .is_none_or(|next| !matches!(next.kind, Kind::Known(Word::Is | Word::Stands))),
        [first, ..] => first.is_reference(),
        [] => false,
    }
}

fn objects(words: &[Token]) -> Vec<Object> {
    let mut objects: Vec<Object> = Vec::new();
    let mut start = 0;
    let mut depth = 0_usize;
    let mut is_aside = false;
    for (at, token) in words.iter().enumerate() {
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => {
                depth = depth.saturating_sub(1);
                is_aside = false;
            }
            // "(see ADR-9)"
            Kind::Known(Word::Aside) => is_aside = true,
            Kind::Comma | Kind::Known(Word::And) if depth == 0 && !objects.is_empty() => {
                start = at + 1
            }
            Kind::Record | Kind::Foreign if !is_aside => {
                let lead = &words[start..at];
                let bond = if depth > 0 {
                    Bond::Cited
                } else if lead
                    .iter()
                    .all(|word| word.is_slight() || word.is(Word::Article) || word.is(Word::Limit))
                {
                    Bond::Direct
                } else {
                    Bond::Owner
                };
                // In "replaces ADR-4's reading of ADR-2", only the first is replaced.
                let is_inside_last = objects.last().is_some_and(|last| {
                    last.at >= start && (last.bond != Bond::Cited || depth == 0)
                });
                // "… and ADR-5 still holds"
                let opens_clause =
                    start > 0 && words.get(at + 1).is_some_and(|next| next.is(Word::Is));
                if !is_inside_last && !opens_clause {
                    objects.push(Object { at, start, bond });
                }
            }
            _ => {}
        }
    }
    objects
}

/// This record, or something that it decides, replaces another.
fn by_own<'a>(clause: &Clause<'_, 'a>, subject: Subject, words: &[Token<'a>]) -> Vec<Saying<'a>> {
    let is_own = matches!(subject, Subject::Own);
    let objects = objects(words);
    if objects.is_empty() {
        return without_a_record(clause, is_own, words);
    }
    let mut sayings = Vec::new();
    for object in objects {
        let old = &words[object.at];
        let strength = match (clause.force(), object.bond, is_own) {
            (Force::Outright, Bond::Direct, _)
            | (Force::Outright, Bond::Owner, true)
            | (Force::Plain, Bond::Direct, true) => Strength::Strong,
            (Force::Outright, _, _)
            | (Force::Plain, Bond::Direct, false)
            | (Force::Plain, Bond::Owner, true)
            | (Force::Loose, Bond::Direct, true) => Strength::Fair,
            (Force::Plain, Bond::Owner, false)
            | (Force::Plain, Bond::Cited, true)
            | (Force::Loose, Bond::Direct, false) => Strength::Weak,
            (Force::Loose, Bond::Owner, true) if words[object.at - 1].is(Word::Of) => {
                Strength::Weak
            }
            _ => continue,
        };
        // A record hardly replaces one that came after it.
        if clause.names_a_later(old) && strength < Strength::Strong {
            continue;
        }
        let extent = extent_of(clause, words, &object);
        sayings.extend(clause.says_of(old, Some(clause.own), &extent, strength));
    }
    sayings
}

fn extent_of(clause: &Clause, words: &[Token], object: &Object) -> Extent {
    if object.bond != Bond::Direct {
        let lead = &words[object.start..object.at];
        // "replaces the one set out in ADR-4", "the decision of ADR-4"
        let mut written = lead
            .iter()
            .map(|token| clause.written(token).to_lowercase());
        let is_all = lead.first().is_some_and(|first| first.is(Word::Article))
            && written
                .nth(1)
                .is_some_and(|noun| crate::vocabulary::changes::is_whole(&noun))
            && lead.len() <= "the one set out in".split(' ').count();
        return if is_all {
            clause.whole_unless_limited()
        } else {
            clause.part(lead)
        };
    }
    let rest = &words[object.at + 1..];
    let end = rest.iter().position(|token| {
        token.is_reference()
            || matches!(
                token.kind,
                Kind::Open | Kind::Comma | Kind::Known(Word::Relative)
            )
    });
    let mut tail = &rest[..end.unwrap_or(rest.len())];
    while let [first, rest @ ..] = tail
        && first.is_slight()
    {
        tail = rest;
    }
    let opens_part = |token: &Token| {
        matches!(
            token.kind,
            Kind::Possessive | Kind::Other | Kind::Known(Word::Limit | Word::Of)
        )
    };
    if tail.first().is_some_and(opens_part) {
        return clause.part(tail);
    }
    // The brackets of "ADR-4 (the night rule)" may hold a scope, or only its title.
    let is_titled = rest.get(1).is_some_and(|first| {
        let title = words[object.at].named.first().map_or("", |old| old.title());
        title
            .to_lowercase()
            .starts_with(&clause.written(first).to_lowercase())
    });
    if rest.first().is_some_and(|next| next.kind == Kind::Open) && !is_titled {
        let end = rest.iter().position(|token| token.kind == Kind::Close);
        return clause.part(&rest[1..end.unwrap_or(rest.len())]);
    }
    clause.whole_unless_limited()
}

fn without_a_record<'a>(
    clause: &Clause<'_, 'a>,
    is_own: bool,
    words: &[Token<'a>],
) -> Vec<Saying<'a>> {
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
            _ => Some(clause.says_in_a_note(sole(new), extent)),
        };
    };
    let strength = match force {
        Force::Outright | Force::Plain => Strength::Strong,
        Force::Loose => Strength::Fair,
    };
    let extent = match words {
        [own] if own.is(Word::ThisRecord) && own.part.is_none() => clause.whole_unless_limited(),
        _ if own_at == 0 => clause.part(&words[1..]),
        _ => clause.part(&words[..own_at]),
    };
    Some(clause.says_of_own(sole(new), extent, strength))
}
