//! What a record itself says has changed since it was decided.

use super::blocks::{Block, BlockKind};
use super::sentences::word_count;
use super::{Body, Passage, visible};
use crate::header::{Field, Header, Statement};
use crate::markup::{self, LineCounter};
use crate::vocabulary::cues::{self, Cue};
use crate::vocabulary::{self, Label, Term, Vocabulary};
use crate::{Date, text};
use std::cmp::Reverse;
use std::ops::Range;

/// In bytes: room for a heading with a date and a few words.
const LONGEST_NAME: usize = 80;
/// In bytes. The date of "Update (ticket 12, 2026-02-01):" lies this near its word.
const DATE_REACH: usize = 48;
/// "Updated: 2026-02-01 by Ana" is a field. With more words than this, it tells what changed.
const MOST_WORDS_OF_A_FIELD: usize = 5;

/// A place where a record amends, updates or withdraws what it decided.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LaterChange<'a> {
    /// How it is written.
    pub kind: ChangeKind,
    /// Its heading or its first words, safe to print.
    pub name: String,
    /// The date that it gives for itself.
    pub date: Option<Date>,
    /// The line in the file where it starts, from 1.
    pub line: usize,
    /// All of it as written, with its heading.
    pub passage: Passage<'a>,
}

/// How a later change is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChangeKind {
    /// A section such as "Amendment (2026-02-01)".
    Section,
    /// A quotation or admonition at the top.
    Banner,
    /// A paragraph such as "Update, 2026-02-01: …".
    Note,
    /// Struck-out text in the decision.
    StruckOut,
}

/// The sections, banners and notes among `blocks`, which are all of the body's, in order.
pub(super) fn written<'a>(body: &'a Body, blocks: &[Block]) -> Vec<LaterChange<'a>> {
    let vocabulary = Vocabulary::default();
    let header = Header::read(&body.text, body.markup, &vocabulary);
    let dates = header.fields(Label::Date);
    let finder = Finder {
        body,
        blocks,
        decided: dates.flat_map(|field| Date::all_in(&field.text)).min(),
        section_level: blocks.iter().skip(1).filter_map(Block::heading_level).min(),
        header: &header,
        vocabulary: &vocabulary,
    };
    let mut changes = Vec::new();
    let mut at = 0;
    while let Some(block) = blocks.get(at) {
        let Some((kind, end)) = finder.change_at(at) else {
            at += 1;
            continue;
        };
        let mut dates = blocks[at..end].iter().take(2);
        changes.push(LaterChange {
            kind,
            name: text::clip_at_word(&block.words, LONGEST_NAME).into(),
            date: dates.find_map(|block| Date::all_in(opening_of(&block.words)).max()),
            line: block.line,
            passage: Passage {
                text: &body.text[block.span.start..blocks[end - 1].span.end],
                line: block.line,
            },
        });
        at = end;
    }
    changes
}

/// The struck-out text of the decision.
pub(super) fn struck_out(body: &Body) -> Vec<LaterChange<'_>> {
    let mut ranges = visible::struck_out(&body.text, body.markup);
    if ranges.is_empty() {
        return Vec::new();
    }
    let decision = body.range_of(body.decision().unwrap_or(body.whole()));
    ranges.retain(|range| range.start < decision.end && decision.start < range.end);
    let mut lines = LineCounter::new(&body.text);
    let mut changes = Vec::new();
    for range in ranges {
        let line = body.lines_above + lines.at(range.start);
        changes.push(LaterChange {
            kind: ChangeKind::StruckOut,
            name: "struck-out text".into(),
            date: None,
            line,
            passage: Passage {
                text: &body.text[range],
                line,
            },
        });
    }
    changes
}

/// A change with no date is taken to be newer than the one above it, since people add at the end.
pub(super) fn sort_newest_first(changes: &mut [LaterChange]) {
    changes.sort_by_key(|change| change.line);
    let mut above = None;
    let mut keys = std::collections::HashMap::new();
    for change in changes.iter() {
        above = change.date.or(above);
        keys.insert(change.line, above);
    }
    changes.sort_by_key(|change| Reverse((keys[&change.line], change.line)));
}

struct Finder<'a> {
    body: &'a Body,
    blocks: &'a [Block],
    header: &'a Header,
    vocabulary: &'a Vocabulary,
    /// The date of the record.
    decided: Option<Date>,
    /// The level of its main sections.
    section_level: Option<u8>,
}

impl Finder<'_> {
    /// The kind of change that starts with this block, and the block after its last.
    fn change_at(&self, at: usize) -> Option<(ChangeKind, usize)> {
        let block = &self.blocks[at];
        if let Some(level) = block.heading_level() {
            let is_title = self.blocks[..at]
                .iter()
                .rev()
                .all(|above| above.heading_level().is_none());
            let end = self.end_of(at, |next| {
                next.heading_level().is_none_or(|own| own > level)
            });
            if (is_title && (at == 0 || level == 1))
                || !self.is_later_section(&self.blocks[at..end])
            {
                return None;
            }
            return Some((ChangeKind::Section, end));
        }
        if !block.is_prose() {
            return None;
        }
        let kind = match self
            .statement_of(&block.span)
            .map(|statement| statement.field)
        {
            Some(Field::Relation { .. }) if block.kind != BlockKind::Quote => {
                // The log serves a relation together with the record that it names. But "Amended by the
                // review: tokens last five minutes" says itself what changed.
                let words = block
                    .words
                    .split(' ')
                    .filter(|word| !word.contains(char::is_numeric));
                let says_more = words.count() > MOST_WORDS_OF_A_FIELD;
                if !(says_more && cues::opens_with(&block.words, Cue::Amendment)) {
                    return None;
                }
                ChangeKind::Note
            }
            Some(Field::Banner) if self.tells_of_a_change(&block.words) => ChangeKind::Banner,
            _ if self.is_note(block) => ChangeKind::Note,
            _ => return None,
        };
        Some((kind, self.end_of_note(at)))
    }

    fn end_of(&self, at: usize, belongs: impl Fn(&Block) -> bool) -> usize {
        at + 1
            + self.blocks[at + 1..]
                .iter()
                .take_while(|next| belongs(next))
                .count()
    }

    /// A note takes the rest of its quotation, the items below it, or the list that it introduces.
    fn end_of_note(&self, at: usize) -> usize {
        let first = &self.blocks[at];
        let mut end = at + 1;
        while let Some(next) = self.blocks.get(end) {
            let above = &self.blocks[end - 1];
            let belongs = match (first.kind, next.kind) {
                (BlockKind::Quote, _) => {
                    let gap = &self.body.text[above.span.end..next.span.start];
                    let is_parted = gap.matches('\n').count() > 1 && !gap.contains('>');
                    let is_quoted = next.kind == BlockKind::Quote
                        || self.body.text[next.span.clone()]
                            .trim_start()
                            .starts_with('>');
                    is_quoted && (!is_parted || next.is_indented) && !self.opens_as_note(next)
                }
                (BlockKind::Item(own), BlockKind::Item(depth)) => depth > own,
                (BlockKind::Paragraph, BlockKind::Item(_)) => first.words.ends_with([':', '：']),
                _ => false,
            };
            if !belongs {
                break;
            }
            end += 1;
        }
        end
    }

    fn statement_of(&self, span: &Range<usize>) -> Option<&Statement> {
        let statements = &self.header.statements;
        let ended = statements.partition_point(|statement| statement.span.end <= span.start);
        statements
            .get(ended)
            .filter(|statement| statement.span.start < span.end)
    }

    /// `section` starts with its heading.
    fn is_later_section(&self, section: &[Block]) -> bool {
        let heading = &section[0];
        let name = heading
            .words
            .trim_start_matches(|c: char| !c.is_alphabetic());
        let date = Date::all_in(&heading.words).max();
        let is_empty = section[1..].iter().all(|block| self.says_nothing(block));
        let is_other_part =
            vocabulary::opening_label(name).is_some() && !cues::opens_with(name, Cue::Amendment);
        if (is_empty && date.is_none()) || is_other_part {
            return false;
        }
        // "Amendment (2026-02-01)", or any heading with a date after the record's own.
        if date.is_some() && (cues::has(name, Cue::Amendment) || cues::has(name, Cue::Update)) {
            return true;
        }
        if self.is_later(date) {
            return true;
        }
        let is_main = heading.heading_level() <= self.section_level;
        let tells_of_now = || {
            section
                .iter()
                .any(|block| cues::has(&block.words, Cue::Since))
        };
        match cues::opening(name) {
            Some((Cue::Amendment, _)) => true,
            Some((Cue::Update | Cue::Note, _)) if is_main && tells_of_now() => true,
            // "Update a product" and the "Update" below "API" are about something else.
            Some((Cue::Update, rest)) if !goes_on_in_words(rest) => {
                is_main || self.has_later_date(section)
            }
            Some((Cue::Note, rest)) if !goes_on_in_words(rest) => {
                (date.is_some() && self.decided.is_none()) || self.has_later_date(section)
            }
            _ => false,
        }
    }

    /// A template leaves "None yet." under "Amendments".
    fn says_nothing(&self, block: &Block) -> bool {
        self.denies(&block.words)
    }

    fn denies(&self, words: &str) -> bool {
        let words = words.trim_start_matches(|c: char| !c.is_alphanumeric());
        let term = self.vocabulary.term(words).map(|found| found.meaning);
        let denies = matches!(term, Some(Term::Nothing | Term::Not));
        words.is_empty() || (denies && word_count(words) <= MOST_WORDS_OF_A_FIELD)
    }

    fn is_later(&self, date: Option<Date>) -> bool {
        self.decided.is_some() && date > self.decided
    }

    fn has_later_date(&self, section: &[Block]) -> bool {
        let mut dates = section
            .iter()
            .map(|block| Date::all_in(opening_of(&block.words)).max());
        dates.any(|date| self.is_later(date))
    }

    /// A banner may also be a summary or a word on the template, which changes nothing.
    fn tells_of_a_change(&self, words: &str) -> bool {
        cues::has(words, Cue::Amendment)
            || cues::has(opening_of(words), Cue::Update)
            || self.is_later(Date::all_in(opening_of(words)).max())
            || cues::word_starts(words).any(|rest| self.opens_with_retirement(rest))
    }

    fn opens_with_retirement(&self, words: &str) -> bool {
        let term = self.vocabulary.term(words).map(|found| found.meaning);
        matches!(
            term,
            Some(
                Term::Superseded
                    | Term::Deprecated
                    | Term::Reverted
                    | Term::Archived
                    | Term::AmendedBy
            )
        )
    }

    fn is_note(&self, block: &Block) -> bool {
        if word_count(&block.words) <= MOST_WORDS_OF_A_FIELD
            && self.statement_of(&block.span).is_some()
        {
            return false;
        }
        self.opens_as_note(block) || has_dated_amendment(&block.words)
    }

    fn opens_as_note(&self, block: &Block) -> bool {
        let words = block.words.trim_start_matches("[!");
        let words = words.trim_start_matches(|c: char| !c.is_alphabetic());
        // "> Superseded by ADR-9: orders now wait in a queue."
        if block.kind == BlockKind::Quote && self.opens_with_retirement(words) {
            return true;
        }
        // "**2026-02-01, after the outage:** tokens last five minutes."
        let is_set_off = block.kind == BlockKind::Quote
            || (block.kind == BlockKind::Paragraph && block.opens_in_bold);
        let date = Date::all_in(opening_of(&block.words)).next();
        if is_set_off && Date::scan(&block.words).is_some() && self.is_later(date) {
            return true;
        }
        let Some((cue, rest)) = cues::opening(words) else {
            return false;
        };
        // "Amended by: none"
        if rest
            .split_once(':')
            .is_some_and(|(_, value)| word_count(value) == 1 && self.denies(value))
        {
            return false;
        }
        let label_end = rest.find([':', '：']).filter(|at| *at <= DATE_REACH);
        let label = &rest[..label_end.unwrap_or(rest.floor_char_boundary(DATE_REACH))];
        let is_label = !goes_on_in_words(rest);
        let date = Date::all_in(label).max();
        match cue {
            Cue::Amendment => {
                is_label || date.is_some() || block.opens_in_bold || block.kind == BlockKind::Quote
            }
            // In a list, "Update: PUT /orders" is one operation among others.
            Cue::Update => {
                is_label
                    && (date.is_some()
                        || (label_end.is_some() && !matches!(block.kind, BlockKind::Item(_))))
            }
            Cue::Note => {
                let is_dated = date.is_some() && date != self.decided;
                is_label && (is_dated || (is_set_off && cues::has(rest, Cue::Since)))
            }
            _ => false,
        }
    }
}

/// "Tokens last five minutes (amended 2026-02-01)."
fn has_dated_amendment(words: &str) -> bool {
    if Date::all_in(words).next().is_none() {
        return false;
    }
    cues::all(words).any(|found| {
        let after = words[found.range.end..].trim_start_matches([' ', '(', '（', ':', ',']);
        found.cue == Cue::Amendment && Date::scan(after).is_some()
    })
}

/// Whether the word before `rest` opens a phrase, and is no label by itself.
fn goes_on_in_words(rest: &str) -> bool {
    let rest = rest.trim_start();
    let first = rest.split([' ', ':']).next().unwrap_or_default();
    // "Update B" and "Update May 2026" are labels.
    let is_letter = first.len() == 1 && first.starts_with(char::is_uppercase);
    rest.starts_with(|c: char| c.is_alphabetic() || c == '`')
        && !is_letter
        && Date::scan(rest).is_none()
}

fn opening_of(words: &str) -> &str {
    &words[..words.floor_char_boundary(LONGEST_NAME)]
}

/// Whether `block` lies in one of `changes`, which are in order.
pub(super) fn is_among(body: &Body, block: &Block, changes: &[LaterChange]) -> bool {
    let range = |change: &LaterChange| markup::range_in(&body.text, change.passage.text);
    let ended = changes.partition_point(|change| range(change).end <= block.span.start);
    changes
        .get(ended)
        .is_some_and(|change| range(change).start <= block.span.start)
}
