//! Finds the sections and fields of a body that have one label, such as Decision.

use super::{Body, Passage};
use crate::header::field;
use crate::markup::{self, Line, LineKind};
use crate::vocabulary::{self, Label};
use std::ops::Range;

/// A top-level heading among so many first lines is the title, which may follow a blank line or a badge.
const TITLE_LINES: usize = 3;

/// A section or field that has the label.
pub(super) struct Labelled<'a> {
    /// Its heading or label, as written.
    pub(super) name: &'a str,
    pub(super) passage: Passage<'a>,
}

/// The sections with this label, or the fields where there is no such section.
pub(super) fn labelled(body: &Body, label: Label) -> Vec<Labelled<'_>> {
    let mut finder = Finder {
        text: &body.text,
        label,
        open: None,
        sections: Vec::new(),
        fields: Vec::new(),
    };
    for (position, line) in body.lines().enumerate() {
        match line.kind {
            LineKind::Blank => {}
            LineKind::Heading(level) => finder.heading(&line, level, position),
            _ => finder.other_line(&line),
        }
    }
    finder.close();
    if finder.sections.is_empty() {
        finder.fields
    } else {
        finder.sections
    }
}

struct Finder<'a> {
    text: &'a str,
    label: Label,
    open: Option<OpenPart<'a>>,
    sections: Vec<Labelled<'a>>,
    fields: Vec<Labelled<'a>>,
}

/// A part whose end has not been reached yet.
struct OpenPart<'a> {
    name: &'a str,
    opener: Opener,
    /// The line where `range` starts.
    line: usize,
    /// Its text so far, without the heading or label.
    range: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Opener {
    /// "## Decision"
    Heading { level: u8 },
    /// "Decision: queue the orders"
    Field,
}

impl<'a> Finder<'a> {
    fn heading(&mut self, line: &Line, level: u8, position: usize) {
        // "### Details" belongs to the "## Decision" above it.
        if let Some(open) = &mut self.open
            && matches!(open.opener, Opener::Heading { level: own } if level > own)
        {
            open.extend(line);
            return;
        }
        self.close();

        // "# Decision: queue the orders" is a title, and heads the whole record.
        let is_title = level <= 1 && position < TITLE_LINES;
        let name = &self.text[line.content.clone()];
        if !is_title && vocabulary::opening_label(name) == Some(self.label) {
            self.open = Some(OpenPart {
                name,
                opener: Opener::Heading { level },
                line: line.number,
                range: 0..0,
            });
        }
    }

    fn other_line(&mut self, line: &Line) {
        let is_in_section = self
            .open
            .as_ref()
            .is_some_and(|open| open.opener != Opener::Field);
        if !is_in_section && self.starts_field(line) {
            return;
        }
        if let Some(open) = &mut self.open {
            open.extend(line);
        }
    }

    /// If the line starts a field, this ends the open one, and opens the new one if it has the label.
    fn starts_field(&mut self, line: &Line) -> bool {
        if !matches!(line.kind, LineKind::Text | LineKind::Item(0)) {
            return false;
        }
        let Some(field) = field::labelled(&self.text[line.content.clone()]) else {
            return false;
        };
        let known = vocabulary::label(field.label).map(|found| found.meaning);
        // "Note: see below" goes on with the open field, but "- Owner: Platform" is the next item of its list.
        let is_next_item = line.kind == LineKind::Item(0) && self.is_in_list();
        if known.is_none() && !is_next_item {
            return false;
        }
        self.close();
        if known == Some(self.label) {
            self.open = Some(OpenPart {
                name: field.label,
                opener: Opener::Field,
                line: line.number,
                range: markup::range_in(self.text, field.value),
            });
        }
        true
    }

    /// Whether the text of the open part starts in an item of a list.
    fn is_in_list(&self) -> bool {
        let Some(open) = &self.open else {
            return false;
        };
        let newline = self.text[..open.range.start].rfind('\n');
        let line = &self.text[newline.map_or(0, |newline| newline + 1)..];
        line.starts_with("- ") || line.starts_with("* ")
    }

    fn close(&mut self) {
        let Some(open) = self.open.take() else {
            return;
        };
        if open.range.is_empty() {
            return;
        }
        let part = Labelled {
            name: open.name,
            passage: Passage {
                text: &self.text[open.range],
                line: open.line,
            },
        };
        match open.opener {
            Opener::Heading { .. } => self.sections.push(part),
            Opener::Field => self.fields.push(part),
        }
    }
}

impl OpenPart<'_> {
    fn extend(&mut self, line: &Line) {
        if self.range.is_empty() {
            self.line = line.number;
            self.range.start = line.span.start;
        }
        self.range.end = line.span.end;
    }
}
