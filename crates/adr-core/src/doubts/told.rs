//! A sentence, in the record itself or in another, which says that a record in force has been replaced.

use super::prose::paragraphs::{self, Paragraph, Shape};
use super::prose::tokens::has_verb;
use super::prose::{Saying, Sentence, Text, implied, is_later};
use super::sieve::Sieve;
use super::{Doubt, DoubtKind, Extent, Strength, Wanted, struck_out};
use crate::body::{Body, ChangeKind};
use crate::markup::range_in;
use crate::vocabulary::changes::{Force, Word};
use crate::vocabulary::{Term, Vocabulary};
use crate::{Declared, Effective, Record, RelationKind, RelationState, parallel, text};
use std::cell::OnceCell;
use std::ops::Range;

pub(super) fn find<'a>(wanted: &Wanted<'a>) -> Vec<Doubt<'a>> {
    let mut open = wanted.records();
    open.retain(|record| !is_retired(*record));
    if open.is_empty() {
        return Vec::new();
    }
    let sieve = wanted.only.as_ref().and_then(|_| Sieve::of(&open));
    let records: Vec<Record> = wanted.log.records().collect();
    let files: Vec<&[Record]> = records.chunk_by(|a, b| a.path() == b.path()).collect();
    let found = parallel::filter_map(files.len(), |position| {
        let doubts = of_file(files[position], wanted, sieve.as_ref())?;
        (!doubts.is_empty()).then_some(doubts)
    });
    found.into_iter().flatten().collect()
}

fn is_retired(record: Record) -> bool {
    matches!(
        record.effective(),
        Effective::Superseded | Effective::Deprecated | Effective::Rejected
    )
}

/// What a record says of others binds only once it has been accepted. It goes on to bind after the record is retired.
fn is_heard(record: Record) -> bool {
    !matches!(record.declared(), Declared::Proposed | Declared::Rejected)
}

/// `records` are those of one file. It is `None` if that cannot be read, which the log has already reported.
fn of_file<'a>(
    records: &[Record<'a>],
    wanted: &Wanted<'a>,
    sieve: Option<&Sieve>,
) -> Option<Vec<Doubt<'a>>> {
    let is_open = |record: Record<'a>| wanted.has(record) && !is_retired(record);
    let has_open = records.iter().any(|&record| is_open(record));
    if !has_open && !records.iter().any(|&record| is_heard(record)) {
        return None;
    }
    let bytes = wanted.log.project().read(records[0].path()).ok()??;
    if !has_open && sieve.is_some_and(|sieve| !sieve.may_pass(&bytes)) {
        return None;
    }
    let file = text::decode(&bytes)?;
    let hits = sieve.and_then(|sieve| hits_in(&file, sieve));
    let mut doubts = Vec::new();
    let first = Text::new(records[0], &file);
    for &record in records {
        let text = first.of_neighbour(record);
        if is_open(record) {
            doubts.extend(of_text(&text, None));
            doubts.extend(struck_out::find(&text));
        } else if is_heard(record) {
            doubts.extend(of_text(&text, hits.as_deref()));
        }
    }
    Some(doubts)
}

/// The offsets at which a wanted record may be named, in order. It is `None` if that may be anywhere, because a link's
/// definition names it.
fn hits_in(file: &str, sieve: &Sieve) -> Option<Vec<usize>> {
    let mut hits: Vec<usize> = sieve.hits(file.as_bytes()).collect();
    hits.sort_unstable();
    let mut searched = 0;
    for &hit in &hits {
        let since = &file.as_bytes()[searched..hit];
        let line = &since[memchr::memrchr(b'\n', since).map_or(0, |at| at + 1)..];
        if memchr::memmem::find(line, b"]:").is_some() {
            return None;
        }
        searched = hit;
    }
    Some(hits)
}

/// With `hits`, only the paragraphs that hold one are read.
fn of_text<'a>(text: &Text<'a, '_>, hits: Option<&[usize]>) -> Vec<Doubt<'a>> {
    let has_hit = |range: &Range<usize>| {
        hits.is_none_or(|hits| {
            let first = hits.partition_point(|&hit| hit < range.start);
            hits.get(first).is_some_and(|hit| range.contains(hit))
        })
    };
    let mut doubts = Vec::new();
    if !has_hit(&text.own_range()) {
        return doubts;
    }
    let end = hits
        .and_then(|hits| hits.last().copied())
        .unwrap_or(usize::MAX);
    let notes = OnceCell::new();
    let paragraphs = paragraphs::of(text, end);
    for (position, paragraph) in paragraphs.iter().enumerate() {
        if !has_hit(&paragraph.range) || !may_tell(text, paragraph) {
            continue;
        }
        let sentences = text.sentences(paragraph);
        let mut sayings = text.sayings(paragraph, &sentences);
        if sayings.is_empty() {
            sayings = implied::find(text, paragraph, &sentences, paragraphs.get(position + 1));
        }
        if sayings.is_empty() {
            continue;
        }
        // What an option would have replaced is not replaced. A later note on the option still counts.
        if paragraph.is_alternative || is_marked_rejected(&text.file[paragraph.range.clone()]) {
            sayings.retain(|(_, saying)| saying.old == text.record && saying.new.is_some());
        }
        for (index, saying) in sayings {
            let sentence = &sentences[index];
            if !is_news(text, &saying, sentence) {
                continue;
            }
            if saying.needs_note && paragraph.shape != Shape::Quote {
                let notes: &Vec<Range<usize>> = notes.get_or_init(|| later_notes(text));
                let ended = notes.partition_point(|note| note.end <= saying.at);
                if !notes
                    .get(ended)
                    .is_some_and(|note| note.contains(&saying.at))
                {
                    continue;
                }
            }
            doubts.push(doubt_of(text, sentence, saying));
        }
    }
    doubts
}

fn may_tell(text: &Text, paragraph: &Paragraph) -> bool {
    let words = &text.file[paragraph.range.clone()];
    let may_name_a_record = words
        .bytes()
        .any(|byte| byte.is_ascii_digit() || byte == b'[');
    let is_telling = if may_name_a_record {
        tells_of_another
    } else {
        tells_of_itself
    };
    if has_verb(words, is_telling) {
        return true;
    }
    // An item that names a record may take its verb from the line above the list.
    let Some(lead_in) = paragraph.lead_in.clone() else {
        return false;
    };
    may_name_a_record && has_verb(&text.file[lead_in], Word::is_change)
}

fn tells_of_another(word: Word) -> bool {
    word.is_change() || matches!(word, Word::Rest | Word::Recalled)
}

/// With no record named, only these can say that the record itself has changed.
fn tells_of_itself(word: Word) -> bool {
    matches!(
        word,
        Word::Passive(Force::Outright | Force::Plain)
            | Word::Active(Force::Outright | Force::Plain)
            | Word::Lapsed
            | Word::Moved
    )
}

fn doubt_of<'a>(text: &Text<'a, '_>, sentence: &Sentence, saying: Saying<'a>) -> Doubt<'a> {
    let kind = if saying.old == text.record {
        DoubtKind::ToldInBody
    } else {
        DoubtKind::ToldElsewhere
    };
    Doubt {
        other: saying.new,
        extent: saying.extent,
        strength: saying.strength,
        ..text.doubt(saying.old, kind, sentence, saying.at)
    }
}

/// Whether the status and the relations of the old record leave out what is said.
fn is_news(text: &Text, saying: &Saying, sentence: &Sentence) -> bool {
    let old = saying.old;
    let is_own = old == text.record;
    if is_retired(old) || (!is_own && !is_heard(text.record)) {
        return false;
    }
    if saying
        .new
        .is_some_and(|new| new.declared() == Declared::Rejected)
    {
        return false;
    }
    // "Superseded [ADR-9](…)" as a record's status lacks its "by". It names the successor.
    if text.record.declared() == Declared::Superseded
        && is_later(old, text.record)
        && is_status(text.record, sentence)
    {
        return false;
    }
    // Only a plain word that all is replaced says more than a header's "in part".
    let says_all = saying.extent == Extent::Whole && saying.strength == Strength::Strong;
    let teller = if is_own {
        saying.new
    } else {
        Some(text.record)
    };
    let mut amendments = old.incoming(RelationKind::Amends);
    if saying.is_loose && amendments.any(|relation| relation.from().record() == teller) {
        return false;
    }
    for relation in old
        .with_sections()
        .flat_map(|part| part.incoming(RelationKind::Supersedes))
    {
        let is_this_sentence = relation.statements().any(|stated| {
            stated.record.whole() == text.record && overlaps(&stated.span(), &sentence.range)
        });
        let is_same_pair =
            teller.is_some() && relation.from().record().map(Record::whole) == teller;
        let is_shown =
            relation.state().takes_effect() || relation.state() == RelationState::Pending;
        if is_shown && is_same_pair && (is_this_sentence || !says_all) {
            return false;
        }
        // `unapplied` tells of a relation in the header that could not be applied.
        if is_own && is_this_sentence {
            return false;
        }
    }
    if is_own && old.effective() == Effective::Partial {
        let says_no_more = is_status(old, sentence) || (saying.new.is_none() && !says_all);
        return !says_no_more;
    }
    true
}

fn is_status(record: Record, sentence: &Sentence) -> bool {
    let mut statuses = record.declarations().statuses.iter();
    statuses.any(|stated| overlaps(&stated.span, &sentence.range))
}

fn overlaps(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}

/// "Rejected: replace ADR-4", and "Replace ADR-4 — rejected."
fn is_marked_rejected(paragraph: &str) -> bool {
    let vocabulary = Vocabulary::default();
    let mut phrases = paragraph.split(['—', '–', ':', '：', '(', ')', '.', '|', ';', ',']);
    phrases.any(|phrase| {
        let phrase = phrase.trim_matches(|c: char| !c.is_alphanumeric());
        let is_a_verb_of_change = has_verb(phrase, Word::is_change);
        let found = vocabulary
            .term(phrase)
            .filter(|found| found.meaning == Term::Rejected);
        // "Rejected because it is slow" is a mark. "Rejected orders wait" may be one too, and is rare.
        found.is_some() && !is_a_verb_of_change
    })
}

/// The places of the amendments, updates and banners that were added to a record, in order.
fn later_notes(text: &Text) -> Vec<Range<usize>> {
    let own = text.own_range();
    let body = Body::new(text.file[own.clone()].into(), text.record.markup());
    let mut notes = Vec::new();
    for change in body.later_changes() {
        if change.kind != ChangeKind::StruckOut {
            let range = range_in(body.whole().text, change.passage.text);
            notes.push(own.start + range.start..own.start + range.end);
        }
    }
    notes.sort_by_key(|note| note.start);
    notes
}
