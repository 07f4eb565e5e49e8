//! The body of one record: its headings, and the parts that readers ask for.

mod binding;
mod blocks;
mod changes;
mod lists;
mod parts;
mod picker;
mod ruling;
mod sentences;
#[cfg(test)]
mod tests;
mod visible;

pub use changes::{ChangeKind, LaterChange};
pub use ruling::Ruling;
pub use sentences::Sentence;

/// Sentences of any text, for the sibling crates.
pub mod prose {
    pub use super::binding::is_binding;
    pub use super::sentences::split;
    use super::{Body, Markup, Sentence, blocks};

    /// The sentences of `text`, without headings and code. A row of a table counts as one.
    pub fn sentences(text: &str, markup: Markup) -> Vec<Sentence> {
        let body = Body::new(text.into(), markup);
        super::sentences::of_blocks(&blocks::within(&body, 0..text.len()))
    }
}

use crate::header::{Field, Header, field};
use crate::markup::{Line, LineKind, Lines, Markup, front_matter};
use crate::parsed::EntryKind;
use crate::vocabulary::{self, Label, Term, Vocabulary};
use crate::{Error, Record, markup, text};
use std::borrow::Cow;
use std::ops::Range;

/// From this many bytes on, the words before a colon are the start of a sentence and no label.
const SHORTEST_LEAD_IN: usize = 24;

/// The text of a record or section, read on demand.
#[derive(Debug)]
pub struct Body {
    text: String,
    markup: Markup,
    /// The lines of the file above a section or an entry.
    lines_above: usize,
}

/// A heading of a record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Heading {
    /// 1 for a title.
    pub level: u8,
    /// The line in the file, from 1.
    pub line: usize,
    /// The words, safe to print.
    pub text: String,
}

/// A part of a record, under any of its usual names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// What was decided.
    Decision,
    /// The background and the reasons.
    Context,
    /// The other options.
    Alternatives,
    /// What follows from it.
    Consequences,
}

/// Consecutive lines of a record.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Passage<'a> {
    /// The text as written.
    pub text: &'a str,
    /// The line in the file where it starts, from 1.
    pub line: usize,
}

impl Passage<'_> {
    /// The line in the file of its last words.
    pub fn last_line(&self) -> usize {
        self.line + self.text.trim_end().matches('\n').count()
    }
}

impl Record<'_> {
    /// Reads the file as it is now.
    pub fn body(self) -> Result<Body, Error> {
        let whole = Body::new(self.text()?, self.markup());
        if self.entry().kind != EntryKind::WholeFile {
            return Ok(whole.of_section(self));
        }
        Ok(whole)
    }
}

impl Body {
    /// The body of a text that is not, or not yet, in a log.
    pub fn new(text: String, markup: Markup) -> Self {
        Self {
            text,
            markup,
            lines_above: 0,
        }
    }

    /// Given the body of a whole file, that of one of its sections or entries, without reading the file again. For any other record it is a copy.
    #[must_use]
    pub fn of_section(&self, record: Record) -> Self {
        let entry = record.entry();
        // The span may not fit if the file has changed since the log was read.
        if entry.kind != EntryKind::WholeFile
            && let Some(own) = self.text.get(entry.span.clone())
        {
            return Self {
                text: own.into(),
                markup: self.markup,
                lines_above: entry.line - 1,
            };
        }
        Self::new(self.text.clone(), self.markup)
    }

    /// All of the record or section.
    pub fn whole(&self) -> Passage<'_> {
        Passage {
            text: &self.text,
            line: self.lines_above + 1,
        }
    }

    /// The headings, in order.
    pub fn headings(&self) -> impl Iterator<Item = Heading> {
        self.lines().filter_map(|line| match line.kind {
            LineKind::Heading(level) => Some(Heading {
                level,
                line: line.number,
                text: text::quote(&self.text[line.content]),
            }),
            _ => None,
        })
    }

    /// The Decision section or field under any usual name, else the first paragraph of prose.
    pub fn decision(&self) -> Option<Passage<'_>> {
        self.labelled_decision().or_else(|| self.first_prose())
    }

    /// The rule in at most `bytes` bytes: whole sentences that state the choice, with a list that they introduce.
    ///
    /// It is never a table, code or struck-out text. Where no such sentence fits, it is `title`. A short form
    /// should also say if there are [later changes](Self::later_changes).
    pub fn rule(&self, title: &str, bytes: usize) -> Ruling {
        ruling::pick(self, title, bytes)
    }

    /// Where the record itself amends, updates or strikes out what it decided, newest first.
    pub fn later_changes(&self) -> Vec<LaterChange<'_>> {
        let blocks = blocks::within(self, 0..self.text.len());
        let mut found = changes::written(self, &blocks);
        found.extend(changes::struck_out(self));
        changes::sort_newest_first(&mut found);
        found
    }

    /// A passage of this body with `[struck out]` in the place of such text. Every line keeps its number.
    pub fn without_struck_out<'p>(&self, passage: Passage<'p>) -> Cow<'p, str> {
        visible::without_struck_out(passage.text, self.markup)
    }

    /// The sentences with a word such as "must" or "never", in order, but for those of the background and the alternatives.
    pub fn binding_sentences(&self) -> Vec<Sentence> {
        binding::of(self)
    }

    /// Every section or field that is this part, without its heading.
    pub fn parts(&self, part: Part) -> Vec<Passage<'_>> {
        let label = match part {
            Part::Decision => Label::Decision,
            Part::Context => Label::Context,
            Part::Alternatives => Label::Alternatives,
            Part::Consequences => Label::Consequences,
        };
        let parts = parts::labelled(self, label);
        parts.iter().map(|part| part.passage).collect()
    }

    fn labelled_decision(&self) -> Option<Passage<'_>> {
        let mut parts = parts::labelled(self, Label::Decision);
        // Some records close each option with a "Decision" of its own, which mostly turns it down.
        parts.sort_by_key(|part| turns_down(part.passage.text));
        let plainest = parts.iter().find(|part| is_called_decision(part.name));
        plainest.or(parts.first()).map(|part| part.passage)
    }

    fn range_of(&self, passage: Passage) -> Range<usize> {
        markup::range_in(&self.text, passage.text)
    }

    fn lines(&self) -> impl Iterator<Item = Line> {
        let lines = Lines::new(&self.text, front_matter::split(&self.text).end, self.markup);
        lines.map(|line| Line {
            number: line.number + self.lines_above,
            ..line
        })
    }

    fn first_prose(&self) -> Option<Passage<'_>> {
        let header = Header::read(&self.text, self.markup, &Vocabulary::default());
        let mut lines = self.lines();
        let first = lines.find(|line| self.is_prose(line) && !is_in_header(line, &header))?;
        let rest = lines.take_while(|line| line.kind == LineKind::Text);
        let end = rest.last().map_or(first.span.end, |last| last.span.end);
        Some(Passage {
            text: &self.text[first.span.start..end],
            line: first.number,
        })
    }

    /// "Owner: Platform" is a field, but "We weighed three ways to take orders: …" is prose.
    fn is_prose(&self, line: &Line) -> bool {
        if line.kind != LineKind::Text {
            return false;
        }
        let field = field::labelled(&self.text[line.content.clone()]);
        field.is_none_or(|field| field.label.len() >= SHORTEST_LEAD_IN)
    }
}

/// "Rejected, as it needs a broker."
fn turns_down(decision: &str) -> bool {
    let opening = Vocabulary::default().term(vocabulary::from_first_letter(decision));
    opening.is_some_and(|found| found.meaning == Term::Rejected)
}

/// "Proposal" and "What" stand in only where nothing is called the decision. Such loose names are all English.
fn is_called_decision(name: &str) -> bool {
    let lowercase = name.to_lowercase();
    let mut stems = vocabulary::in_all_languages(|words| words.prose.decision_stems);
    !name.is_ascii() || stems.any(|stem| lowercase.contains(stem))
}

/// Whether a line belongs to a field or a banner. Plain text under the title is read with the header, but is prose.
fn is_in_header(line: &Line, header: &Header) -> bool {
    let statements = &header.statements;
    let ended = statements.partition_point(|statement| statement.span.end <= line.span.start);
    statements.get(ended).is_some_and(|statement| {
        statement.field != Field::Lead && statement.span.start <= line.span.start
    })
}
