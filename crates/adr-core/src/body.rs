//! The body of one record: its headings, and the parts that readers ask for.

use crate::header::{Header, field};
use crate::markup::{Line, LineKind, Lines, Markup, front_matter};
use crate::vocabulary::{self, Label, Vocabulary};
use crate::{Error, Record, text};
use std::ops::Range;

/// The text of a record or section, read on demand.
pub struct Body {
    text: String,
    markup: Markup,
    /// The lines of the file above a section.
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

impl Record<'_> {
    /// Reads the file as it is now.
    pub fn body(self) -> Result<Body, Error> {
        let whole = Body::new(self.text()?, self.markup());
        Ok(if self.section().is_some() {
            whole.of_section(self)
        } else {
            whole
        })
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

    /// Given the body of a container, that of one of its sections, without reading the file again. For any other record it is a copy.
    #[must_use]
    pub fn of_section(&self, record: Record) -> Self {
        let entry = record.entry();
        let own = entry
            .section_number()
            .and_then(|_| Some((self.text.get(entry.span.clone())?, entry.line - 1)));
        let (text, lines_above) = own.unwrap_or((&self.text, 0));
        Self {
            text: text.into(),
            markup: self.markup,
            lines_above,
        }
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
        let parts = self.labelled(Label::Decision);
        // "Proposal" and "What" stand in only where nothing is called the decision.
        let is_plain = |(name, _): &&(&str, Passage)| {
            name.to_lowercase().contains("decis") || !name.is_ascii()
        };
        parts
            .iter()
            .find(is_plain)
            .or(parts.first())
            .map(|(_, passage)| *passage)
            .or_else(|| self.first_prose())
    }

    /// Every section or field that is this part, without its heading.
    pub fn parts(&self, part: Part) -> Vec<Passage<'_>> {
        let label = match part {
            Part::Decision => Label::Decision,
            Part::Context => Label::Context,
            Part::Alternatives => Label::Alternatives,
            Part::Consequences => Label::Consequences,
        };
        self.labelled(label)
            .into_iter()
            .map(|(_, passage)| passage)
            .collect()
    }

    fn lines(&self) -> impl Iterator<Item = Line> {
        let lines = Lines::new(&self.text, front_matter::split(&self.text).end, self.markup);
        lines.map(|line| Line {
            number: line.number + self.lines_above,
            ..line
        })
    }

    /// Sections with this label, or fields where there is no such section.
    fn labelled(&self, label: Label) -> Vec<(&str, Passage<'_>)> {
        let (mut sections, mut fields) = (Vec::new(), Vec::new());
        // The open part: its name, its heading's level (none for a field), its first line and its text.
        let mut open: Option<(&str, Option<u8>, usize, Range<usize>)> = None;
        let mut close = |open: Option<(_, Option<u8>, usize, Range<usize>)>| {
            if let Some((name, level, line, range)) = open.filter(|open| !open.3.is_empty()) {
                let found = if level.is_some() {
                    &mut sections
                } else {
                    &mut fields
                };
                found.push((
                    name,
                    Passage {
                        text: &self.text[range],
                        line,
                    },
                ));
            }
        };
        for (index, line) in self
            .lines()
            .enumerate()
            .filter(|(_, line)| line.kind != LineKind::Blank)
        {
            let content = &self.text[line.content.clone()];
            let level = if let LineKind::Heading(level) = line.kind {
                Some(level)
            } else {
                None
            };
            let in_section = open.as_ref().is_some_and(|open| open.1.is_some());
            let may_be_field =
                !in_section && matches!(line.kind, LineKind::Text | LineKind::Item(0));
            let field = may_be_field.then(|| field::labelled(content)).flatten();
            let field = field.map(|field| {
                (
                    vocabulary::label(field.label).map(|found| found.meaning),
                    field,
                )
            });
            let field = field.filter(|(known, _)| {
                known.is_some()
                    || line.kind == LineKind::Item(0)
                        && open.as_ref().is_some_and(|open| self.is_item(open.3.start))
            });
            let ends = |open: &(_, Option<u8>, _, _)| {
                open.1.map_or(level.is_some() || field.is_some(), |own| {
                    level.is_some_and(|level| level <= own)
                })
            };
            if open.as_ref().is_some_and(ends) {
                close(open.take());
            }
            match (&mut open, level, field) {
                (Some((_, _, first, range)), _, _) => {
                    if range.start == range.end {
                        (*first, range.start) = (line.number, line.span.start);
                    }
                    range.end = line.span.end;
                }
                // A title such as "Decision: queue the orders" heads the whole record.
                (None, Some(level), _)
                    if (level > 1 || index > 2)
                        && vocabulary::opening_label(content) == Some(label) =>
                {
                    open = Some((content, Some(level), line.number, 0..0));
                }
                (None, None, Some((known, field))) if known == Some(label) => {
                    open = Some((
                        field.label,
                        None,
                        line.number,
                        crate::markup::range_in(&self.text, field.value),
                    ));
                }
                _ => {}
            }
        }
        close(open);
        if sections.is_empty() {
            fields
        } else {
            sections
        }
    }

    fn is_item(&self, offset: usize) -> bool {
        let line = &self.text[self.text[..offset].rfind('\n').map_or(0, |at| at + 1)..];
        line.starts_with("- ") || line.starts_with("* ")
    }

    fn first_prose(&self) -> Option<Passage<'_>> {
        let header = Header::read(&self.text, self.markup, &Vocabulary::default());
        let in_header = |line: &Line| {
            let at = header
                .statements
                .partition_point(|statement| statement.span.end <= line.span.start);
            header.statements.get(at).is_some_and(|s| {
                s.field != crate::header::Field::Lead && s.span.start <= line.span.start
            })
        };
        let is_prose = |line: &Line| {
            let is_field = field::labelled(&self.text[line.content.clone()])
                .is_some_and(|field| field.label.len() < 24);
            line.kind == LineKind::Text && !is_field && !in_header(line)
        };
        let mut lines = self
            .lines()
            .skip_while(|line| !is_prose(line))
            .take_while(|line| line.kind == LineKind::Text);
        let first = lines.next()?;
        let end = lines.last().map_or(first.span.end, |last| last.span.end);
        Some(Passage {
            text: &self.text[first.span.start..end],
            line: first.number,
        })
    }
}
