//! A retired record, of which it or its successor says that a part still holds.

use super::prose::paragraphs::{self, Paragraph, Shape};
use super::prose::tokens::{Kind, Token, has_verb};
use super::prose::{Sentence, Text, is_later};
use super::{Doubt, DoubtKind, Extent, Strength, Wanted};
use crate::vocabulary::changes::{Force, Word};
use crate::{Effective, Record, parallel};

/// In tokens: "no longer really stands".
const DENIAL_REACH: usize = 3;

pub(super) fn find<'a>(wanted: &Wanted<'a>) -> Vec<Doubt<'a>> {
    let mut retired = wanted.records();
    retired.retain(|record| {
        matches!(
            record.effective(),
            Effective::Superseded | Effective::Deprecated
        )
    });
    // Each file is read once, however many records it holds or replaces.
    let mut pairs = Vec::new();
    for old in retired {
        pairs.push(Pair { teller: old, old });
        pairs.extend(old.successors().into_iter().map(|new| Pair {
            teller: new.whole(),
            old,
        }));
    }
    pairs.sort();
    pairs.dedup();
    let files: Vec<&[Pair]> = pairs
        .chunk_by(|a, b| a.teller.path() == b.teller.path())
        .collect();
    let found = parallel::filter_map(files.len(), |position| {
        let file = files[position][0].teller.text().ok()?;
        let first = Text::new(files[position][0].teller, &file);
        let mut doubts = Vec::new();
        for pairs in files[position].chunk_by(|a, b| a.teller == b.teller) {
            doubts.extend(of_text(&first.of_neighbour(pairs[0].teller), pairs));
        }
        Some(doubts)
    });
    found.into_iter().flatten().collect()
}

/// A retired record, and a record whose text may speak for it: itself or a successor.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pair<'a> {
    teller: Record<'a>,
    old: Record<'a>,
}

fn of_text<'a>(text: &Text<'a, '_>, pairs: &[Pair<'a>]) -> Vec<Doubt<'a>> {
    let is_wanted = |old: Record<'a>| pairs.binary_search_by_key(&old, |pair| pair.old).is_ok();
    let mut doubts = Vec::new();
    for paragraph in paragraphs::of(text, usize::MAX) {
        let words = &text.file[paragraph.range.clone()];
        if paragraph.is_alternative || !has_verb(words, may_limit) {
            continue;
        }
        let sentences = text.sentences(&paragraph);
        let mut found = kept(text, &paragraph, &sentences);
        // "This replaces ADR-4 only in part", below the header's plain "Supersedes ADR-4".
        for (index, saying) in text.sayings(&paragraph, &sentences) {
            if saying.is_limited && saying.strength == Strength::Strong {
                found.push(doubt_of(
                    text,
                    saying.old,
                    &sentences[index],
                    saying.at,
                    Strength::Fair,
                ));
            }
        }
        found.retain(|doubt| is_wanted(doubt.record));
        doubts.extend(found);
    }
    doubts
}

fn may_limit(word: Word) -> bool {
    matches!(
        word,
        Word::Stands
            | Word::Active(Force::Outright | Force::Plain)
            | Word::Passive(Force::Outright | Force::Plain)
    )
}

/// "The night rule of ADR-4 still applies", and "This replaces ADR-4. The rest of it stands."
fn kept<'a>(
    text: &Text<'a, '_>,
    paragraph: &Paragraph,
    sentences: &[Sentence<'a>],
) -> Vec<Doubt<'a>> {
    let own = text.record;
    let is_notice = is_notice_of_retirement(text, paragraph, sentences);
    let mut doubts = Vec::new();
    let mut last_named: Option<&Token<'a>> = None;
    for sentence in sentences {
        for clause in sentence.tokens.split(|token| token.kind == Kind::Semicolon) {
            let named = clause.iter().rfind(|token| token.is_reference());
            if let Some(at) = keeps_at(clause) {
                let verb = clause[at].range.start;
                let subject = clause[..at].iter().rfind(|token| token.is_reference());
                let is_own = subject.is_none()
                    && clause[..at].iter().any(|token| token.is(Word::ThisRecord));
                let (old, strength) = match (subject, last_named) {
                    (Some(subject), _) => (&subject.named[..], Strength::Fair),
                    // "The night rule is unchanged in ADR-9" has moved there.
                    (None, _) if named.is_some() && !is_own => (&[][..], Strength::Weak),
                    (None, _) if is_notice => (std::slice::from_ref(&own), Strength::Fair),
                    (None, Some(earlier)) if !is_own => (&earlier.named[..], Strength::Weak),
                    (None, _) => (&[][..], Strength::Weak),
                };
                doubts.extend(
                    old.iter()
                        .map(|&old| doubt_of(text, old, sentence, verb, strength)),
                );
            }
            last_named = named.or(last_named);
        }
    }
    doubts
}

/// The index of the words that keep a rule in force, unless they are denied or only keep a text for history.
fn keeps_at(clause: &[Token]) -> Option<usize> {
    let at = clause.iter().position(|token| token.is(Word::Stands))?;
    let mut near = clause[..at].iter().rev().take(DENIAL_REACH);
    let is_denied = near.any(|token| matches!(token.word(), Some(Word::Not | Word::Maybe)))
        || clause
            .first()
            .is_some_and(|first| first.is(Word::Nothing) || first.is(Word::Not));
    let is_history = clause.iter().any(|token| token.is(Word::History));
    (!is_denied && !is_history).then_some(at)
}

/// Whether a paragraph was written when its record was retired. The rest of its text calls much "unchanged" that is not.
fn is_notice_of_retirement(text: &Text, paragraph: &Paragraph, sentences: &[Sentence]) -> bool {
    let own = text.record;
    if !matches!(
        own.effective(),
        Effective::Superseded | Effective::Deprecated
    ) {
        return false;
    }
    let mut statuses = own.declarations().statuses.iter();
    let is_status = statuses.any(|stated| {
        stated.span.start < paragraph.range.end && paragraph.range.start < stated.span.end
    });
    let mut tokens = sentences.iter().flat_map(|sentence| &sentence.tokens);
    let names_a_later = tokens
        .clone()
        .any(|token| token.named.iter().any(|&named| is_later(named, own)));
    let tells_of_an_end = tokens.any(|token| token.word().is_some_and(Word::is_change));
    is_status || (tells_of_an_end && (names_a_later || paragraph.shape == Shape::Quote))
}

fn doubt_of<'a>(
    text: &Text<'a, '_>,
    old: Record<'a>,
    sentence: &Sentence,
    at: usize,
    strength: Strength,
) -> Doubt<'a> {
    let other = match old.successors()[..] {
        _ if text.record != old => Some(text.record),
        [only] => Some(only),
        _ => None,
    };
    Doubt {
        other,
        extent: Extent::Part { scope: None },
        strength,
        ..text.doubt(old, DoubtKind::PartMayStand, sentence, at)
    }
}
