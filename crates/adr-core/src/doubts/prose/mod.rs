//! Reads what the sentences of a record say has been replaced.
//!
//! 1. [`paragraphs`] cuts a text into paragraphs, items, rows and headings, without its code.
//! 2. [`tokens`] cuts each sentence of one that has a verb of change into known words and records.
//! 3. [`clause`] finds the words around each verb, and [`certainty`] drops denials and plans.
//! 4. [`active`], [`passive`] and [`verb_last`] find who replaces whom, and give a [`Saying`].
//! 5. [`implied`] reads the few paragraphs that tell of a change with no such verb.
//!
//! To add a rule, write it with the sentence that it exists for above it, and add that sentence to a table in
//! `tests/it/doubts.rs`.

mod active;
mod certainty;
mod clause;
pub(super) mod implied;
mod object;
pub(super) mod paragraphs;
mod passive;
mod roles;
pub(super) mod tokens;
mod verb_last;

use super::doubt::Sign;
use super::{Doubt, DoubtKind, Extent, Strength};
use crate::Record;
use crate::body::prose::split;
use crate::id::Scheme;
use crate::links;
use crate::markup::{LineCounter, range_in};
use crate::vocabulary::changes::Word;
use clause::{Clause, Setting, Voice};
use paragraphs::Paragraph;
use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use tokens::{Kind, Token};

/// Where a sentence is too long to quote, so much of it before the verb mostly holds the subject.
const TOKENS_BEFORE_THE_VERB: usize = 16;

/// In bytes as written, with the targets of its links. No more of a sentence can reach its quotation.
const LONGEST_QUOTED: usize = 4096;

/// The text of one record.
pub(super) struct Text<'a, 't> {
    pub(super) record: Record<'a>,
    /// All of its file. Every range is one of this.
    pub(super) file: &'t str,
    /// The targets of reference-style links, which few sentences need. The entries of one file share them.
    definitions: Rc<OnceCell<HashMap<String, String>>>,
}

pub(super) struct Sentence<'a> {
    pub(super) range: Range<usize>,
    pub(super) line: usize,
    pub(super) tokens: Vec<Token<'a>>,
    /// Its verb is that of a language which puts the object first.
    is_verb_last: bool,
}

/// What one verb says.
pub(super) struct Saying<'a> {
    /// The record that no longer holds, in whole or in part.
    pub(super) old: Record<'a>,
    pub(super) new: Option<Record<'a>>,
    pub(super) extent: Extent,
    pub(super) strength: Strength,
    /// It counts only in a note that was added later.
    pub(super) needs_note: bool,
    /// The verb may mean no more than "amends".
    pub(super) is_loose: bool,
    /// The clause has a word such as "partly" or "only".
    pub(super) is_limited: bool,
    /// Where the verb starts.
    pub(super) at: usize,
}

impl<'a, 't> Text<'a, 't> {
    pub(super) fn new(record: Record<'a>, file: &'t str) -> Self {
        Self {
            record,
            file,
            definitions: Rc::default(),
        }
    }

    /// The text of another record of the same file.
    pub(super) fn of_neighbour(&self, record: Record<'a>) -> Self {
        Self {
            record,
            file: self.file,
            definitions: Rc::clone(&self.definitions),
        }
    }

    /// The part of the file that is the record's own.
    pub(super) fn own_range(&self) -> Range<usize> {
        let own = self.record.own_part(self.file);
        if own.is_empty() {
            return 0..0;
        }
        range_in(self.file, own)
    }

    pub(super) fn sentences(&self, paragraph: &Paragraph) -> Vec<Sentence<'a>> {
        let written = &self.file[paragraph.range.clone()];
        let mut lines = LineCounter::new(written);
        let mut sentences = Vec::new();
        for words in split_outside_links(written) {
            // The mark of a quotation's line may stand between two sentences.
            let words = words.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
            let range = range_in(self.file, words);
            let (tokens, is_verb_last) = tokens::of(self, range.clone());
            sentences.push(Sentence {
                line: paragraph.line + lines.at(range.start - paragraph.range.start) - 1,
                range,
                tokens,
                is_verb_last,
            });
        }
        sentences
    }

    /// What the `sentences` of a paragraph say, each with the index of its sentence.
    pub(super) fn sayings(
        &self,
        paragraph: &Paragraph,
        sentences: &[Sentence<'a>],
    ) -> Vec<(usize, Saying<'a>)> {
        let mut setting = Setting::of(self, paragraph, sentences);
        let mut sayings = Vec::new();
        if self.is_under_a_condition(paragraph) {
            return sayings;
        }
        for (index, sentence) in sentences.iter().enumerate() {
            let mut found = self.said_by(&sentence.tokens, sentence, &setting);
            if found.is_empty() && index == 0 {
                found = self.said_with_lead_in(paragraph, sentence, &setting);
            }
            sayings.extend(found.into_iter().map(|saying| (index, saying)));
            setting.pass(&sentence.tokens);
        }
        sayings
    }

    /// The item "ADR-4 is replaced" below "Revisit this if:".
    fn is_under_a_condition(&self, item: &Paragraph) -> bool {
        let Some(lead_in) = item.lead_in.clone() else {
            return false;
        };
        let last = split(&self.file[lead_in]).pop().unwrap_or_default();
        tokens::sets_a_condition(last, &self.file[item.range.clone()])
    }

    /// "This replaces:" above the item "ADR-4, the rota".
    fn said_with_lead_in(
        &self,
        item: &Paragraph,
        first: &Sentence<'a>,
        setting: &Setting<'a>,
    ) -> Vec<Saying<'a>> {
        let Some(lead_in) = &item.lead_in else {
            return Vec::new();
        };
        let Some(last) = split(&self.file[lead_in.clone()]).pop() else {
            return Vec::new();
        };
        let (mut joined, _) = tokens::of(self, range_in(self.file, last));
        joined.pop_if(|token| token.kind == Kind::Dash);
        if let Some(sayings) = passive::of_listed(self, &joined, &first.tokens, setting) {
            return sayings;
        }
        joined.extend(first.tokens.iter().cloned());
        let mut sayings = self.said_by(&joined, first, setting);
        // What the lead-in says by itself is found where it stands.
        let is_named = |old| first.tokens.iter().any(|token| token.named.contains(&old));
        sayings.retain(|saying| is_named(saying.old));
        sayings
    }

    fn said_by(
        &self,
        tokens: &[Token<'a>],
        sentence: &Sentence,
        setting: &Setting<'a>,
    ) -> Vec<Saying<'a>> {
        let mut sayings = Vec::new();
        let written = self.file[sentence.range.clone()].trim_end_matches(['*', '_']);
        if written.ends_with(['?', '？']) {
            return sayings;
        }
        for (at, token) in tokens.iter().enumerate() {
            if !token.word().is_some_and(Word::is_change) {
                continue;
            }
            let clause = Clause::new(self, tokens, at, setting);
            if sentence.is_verb_last {
                sayings.extend(verb_last::read(&clause));
            } else if certainty::is_fact(&clause) {
                match clause.voice() {
                    Voice::Active => sayings.extend(active::read(&clause)),
                    Voice::Passive => sayings.extend(passive::read(&clause)),
                    Voice::Adjective => {}
                }
            }
        }
        sayings
    }

    /// A doubt that quotes a sentence of this text. The quotation of a long one shows the place `at`.
    pub(super) fn doubt(
        &self,
        about: Record<'a>,
        kind: DoubtKind,
        sentence: &Sentence,
        at: usize,
    ) -> Doubt<'a> {
        let sign = Sign {
            path: self.record.path(),
            line: sentence.line,
            range: sentence.range.clone(),
            words: &self.file[sentence.range.clone()],
        };
        Doubt {
            quote: self.quote(sentence, at),
            ..Doubt::new(about, kind, sign)
        }
    }

    fn quote(&self, sentence: &Sentence, at: usize) -> String {
        let whole = quote_lines(&self.file[sentence.range.clone()]);
        let before = sentence
            .tokens
            .partition_point(|token| token.range.start < at);
        if !whole.ends_with('…') || before <= TOKENS_BEFORE_THE_VERB {
            return whole;
        }
        let start = sentence.tokens[before - TOKENS_BEFORE_THE_VERB].range.start;
        format!("…{}", quote_lines(&self.file[start..sentence.range.end]))
    }

    fn definition(&self, name: &str) -> Option<String> {
        let definitions = self
            .definitions
            .get_or_init(|| links::definitions(self.file));
        definitions.get(&name.to_lowercase()).cloned()
    }
}

/// The sentences of a paragraph as written. The dot of "[9. Bake at dawn](0009-dawn.md)" ends none.
fn split_outside_links(written: &str) -> Vec<&str> {
    let mut sentences: Vec<&str> = Vec::new();
    let mut is_in_label = false;
    for piece in split(written) {
        match sentences.last_mut() {
            Some(last) if is_in_label && piece.contains(']') => {
                *last = &written[range_in(written, last).start..range_in(written, piece).end];
            }
            _ => sentences.push(piece),
        }
        is_in_label = piece.rfind('[') > piece.rfind(']');
    }
    sentences
}

/// Without the marks that open the lines of a quotation.
fn quote_lines(written: &str) -> String {
    let lines = written[..written.floor_char_boundary(LONGEST_QUOTED)]
        .lines()
        .map(|line| line.trim_start_matches(['>', ' ', '\t']));
    crate::text::quote(&Vec::from_iter(lines).join(" "))
}

/// Whether `one` was surely written after `other`, as their numbers or else their dates show.
pub(super) fn is_later(one: Record, other: Record) -> bool {
    let id = &one.entry().id;
    let other_id = &other.entry().id;
    let share_a_counter = one.root() == other.root()
        && id.scheme == other_id.scheme
        && id.series == other_id.series
        && id.is_exclusive();
    if share_a_counter {
        return id.order() > other_id.order();
    }
    if id.scheme == Scheme::Dated && other_id.scheme == Scheme::Dated {
        return id.date > other_id.date;
    }
    other.date().is_some() && one.date() > other.date()
}
