//! The records in the object of an active verb, and how much of each is meant.

use super::clause::Clause;
use super::tokens::{Kind, Token};
use crate::doubts::Extent;
use crate::vocabulary::changes::{self, Force, Word};

/// In tokens. A record that stands further from the verb is cited for something else.
const OBJECT_REACH: usize = 16;
/// The same, for the verbs that are said of nothing but decisions.
const OUTRIGHT_REACH: usize = 28;

/// How a record stands in the object.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bond {
    /// "replaces ADR-4", "replaces ADR-4's rota"
    Direct,
    /// "replaces the rota of ADR-4"
    Owner,
    /// "replaces the rota (ADR-4)"
    Cited,
}

pub(super) struct Object {
    /// Its index in the words after the verb.
    pub(super) at: usize,
    /// Where the words that lead up to it start.
    pub(super) start: usize,
    pub(super) bond: Bond,
}

/// The words after the verb, as far as its object may reach.
pub(super) fn object_words<'c, 'a>(clause: &Clause<'c, 'a>) -> &'c [Token<'a>] {
    let mut words = clause.after;
    // "Supersedes: ADR-4", and "supersedes, in part, ADR-4".
    let is_interrupted = words.iter().take(2).any(Token::is_slight);
    while let [first, rest @ ..] = words
        && (first.is_slight()
            || clause.written(first) == ":"
            || (first.kind == Kind::Comma && is_interrupted))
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

pub(super) fn objects(words: &[Token]) -> Vec<Object> {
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

pub(super) fn extent_of(clause: &Clause, words: &[Token], object: &Object) -> Extent {
    if object.bond != Bond::Direct {
        let lead = &words[object.start..object.at];
        // "replaces the one set out in ADR-4", "the decision of ADR-4"
        let mut written = lead
            .iter()
            .map(|token| clause.written(token).to_lowercase());
        let is_all = lead.first().is_some_and(|first| first.is(Word::Article))
            && written.nth(1).is_some_and(|noun| changes::is_whole(&noun))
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
