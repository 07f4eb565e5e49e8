//! A record's text as paragraphs, each with its place in the file.
//!
//! Unlike the blocks of `body`, these keep the text as written, with its links, and cost no more than finding the lines.

use super::Text;
use crate::header::field;
use crate::markup::{Line, LineKind, Lines, front_matter};
use crate::vocabulary::{self, Label};
use std::ops::Range;

/// From this many bytes on, the words before a colon are the start of a sentence and no label.
const SHORTEST_LEAD_IN: usize = 24;
/// In bytes: room for the last sentence above a list, which is read again with each item.
const LONGEST_LEAD_IN: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::doubts) enum Shape {
    /// An entry of the front matter.
    Property,
    Heading,
    Plain,
    Item,
    Quote,
    Row,
}

#[derive(Clone, Debug)]
pub(in crate::doubts) struct Paragraph {
    pub(in crate::doubts) shape: Shape,
    /// From its first word to its last.
    pub(in crate::doubts) range: Range<usize>,
    pub(in crate::doubts) line: usize,
    /// The heading, or the paragraph with a colon, right above the list that holds this item.
    pub(in crate::doubts) lead_in: Option<Range<usize>>,
    /// It lies in a section of options that were weighed.
    pub(in crate::doubts) is_alternative: bool,
}

/// The paragraphs of a record that start before the offset `end`, and at least one more.
pub(in crate::doubts) fn of(text: &Text, end: usize) -> Vec<Paragraph> {
    let own = text.own_range();
    let written = &text.file[own.clone()];
    let mut reader = Reader {
        file: text.file,
        found: Vec::new(),
        is_open: false,
        lead_in: None,
        alternatives_level: None,
    };
    let mut lines_above = 0;
    let mut start = 0;
    if text.record.is_entry() {
        lines_above = text.record.line() - 1;
    } else {
        let front_matter = front_matter::split(written);
        for entry in front_matter.entries {
            reader.open(Shape::Property, entry.span, entry.line);
        }
        start = front_matter.end;
    }
    for mut line in Lines::new(written, start, text.record.markup()) {
        line.number += lines_above;
        line.content = own.start + line.content.start..own.start + line.content.end;
        if !reader.is_open
            && reader
                .found
                .last()
                .is_some_and(|last| last.range.start > end)
        {
            break;
        }
        reader.read(&line);
    }
    reader.found
}

struct Reader<'t> {
    file: &'t str,
    found: Vec<Paragraph>,
    /// The next line may go on with the last paragraph.
    is_open: bool,
    lead_in: Option<Range<usize>>,
    /// The level of the heading of the alternatives, within that section.
    alternatives_level: Option<u8>,
}

impl Reader<'_> {
    fn read(&mut self, line: &Line) {
        let written = &self.file[line.content.clone()];
        let shape = match line.kind {
            _ if written.is_empty() => None,
            LineKind::Blank | LineKind::Hidden => None,
            LineKind::Heading(level) => {
                self.enter_section(level, written);
                Some(Shape::Heading)
            }
            LineKind::Row => Some(Shape::Row),
            LineKind::Attribute => Some(Shape::Property),
            LineKind::Item(_) => Some(Shape::Item),
            LineKind::Quote | LineKind::QuoteTitle => Some(Shape::Quote),
            LineKind::Text => Some(Shape::Plain),
        };
        match (shape, self.found.last_mut()) {
            (None, _) => {}
            (Some(shape), Some(last)) if self.is_open && goes_on(last.shape, shape, written) => {
                last.range.end = line.content.end;
            }
            (Some(shape), _) => self.open(shape, line.content.clone(), line.number),
        }
        self.is_open = matches!(shape, Some(Shape::Plain | Shape::Item | Shape::Quote));
    }

    fn enter_section(&mut self, level: u8, heading: &str) {
        if self.alternatives_level.is_some_and(|open| level <= open) {
            self.alternatives_level = None;
        }
        if vocabulary::opening_label(heading) == Some(Label::Alternatives) {
            self.alternatives_level.get_or_insert(level);
        }
    }

    fn open(&mut self, shape: Shape, range: Range<usize>, line: usize) {
        if let Some(last) = self.found.last()
            && last.shape != Shape::Item
        {
            let words = self.file[last.range.clone()].trim_end_matches(['*', '_']);
            let leads_in = last.shape == Shape::Heading || words.ends_with([':', '：']);
            let start = self
                .file
                .ceil_char_boundary(last.range.end.saturating_sub(LONGEST_LEAD_IN));
            self.lead_in = leads_in.then(|| start.max(last.range.start)..last.range.end);
        }
        self.found.push(Paragraph {
            shape,
            range,
            line,
            lead_in: if shape == Shape::Item {
                self.lead_in.clone()
            } else {
                None
            },
            is_alternative: self.alternatives_level.is_some(),
        });
    }
}

fn goes_on(last: Shape, next: Shape, written: &str) -> bool {
    match next {
        Shape::Plain => !is_field(written),
        Shape::Quote => last == Shape::Quote && !is_field(written) && !written.starts_with("- "),
        Shape::Property | Shape::Heading | Shape::Item | Shape::Row => false,
    }
}

/// "Date: 2026-02-01" starts anew, even with no blank line above it.
fn is_field(written: &str) -> bool {
    let may_be_one = written.starts_with(|c: char| c == '*' || c.is_uppercase());
    may_be_one
        && written.contains([':', '：'])
        && field::labelled(written).is_some_and(|field| field.label.len() < SHORTEST_LEAD_IN)
}
