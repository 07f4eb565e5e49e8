//! The first stage: a document as lines of a few kinds, whatever its markup.
//!
//! Lines are classified on demand, so reading a header costs nothing for the body below it.

mod asciidoc;
pub(crate) mod conflict;
mod dialect;
pub(crate) mod front_matter;
mod markdown;
mod position;
mod restructured;
#[cfg(test)]
mod tests;

pub(crate) use position::{LineCounter, line_end, line_number, range_in};

use dialect::Raw;
use std::ops::Range;

/// The language that a record is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Markup {
    /// Markdown and MDX.
    Markdown,
    /// reStructuredText.
    Restructured,
    /// AsciiDoc.
    AsciiDoc,
}

const EXTENSIONS: [(&str, Markup); 8] = [
    ("md", Markup::Markdown),
    ("mdx", Markup::Markdown),
    ("markdown", Markup::Markdown),
    ("mdown", Markup::Markdown),
    ("rst", Markup::Restructured),
    ("adoc", Markup::AsciiDoc),
    ("asciidoc", Markup::AsciiDoc),
    ("ad", Markup::AsciiDoc),
];

impl Markup {
    /// The markup that a file's extension names. A file with any other extension is never a record.
    pub fn of(path: &str) -> Option<Self> {
        let (_, extension) = path.rsplit_once('.')?;
        EXTENSIONS
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(extension))
            .map(|(_, markup)| *markup)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Blank,
    /// Code, a comment, a rule or other markup that says nothing.
    Hidden,
    /// With its level, from 1.
    Heading(u8),
    Text,
    /// The first line of a list item, with its depth of indentation.
    Item(usize),
    /// A line of a block quote or an admonition.
    Quote,
    /// An admonition's own title, which is a paragraph by itself.
    QuoteTitle,
    /// A row of a table.
    Row,
    /// `:name: value`.
    Attribute,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) kind: LineKind,
    /// From 1.
    pub(crate) number: usize,
    /// The whole line without its ending. A heading includes its underline.
    pub(crate) span: Range<usize>,
    /// The line without its markers and surrounding space.
    pub(crate) content: Range<usize>,
    /// It is hidden because it is an image, and not because it is code or a comment.
    pub(crate) is_image: bool,
}

/// Tells whether a line of text is a field's value, and so no heading. That depends on what its
/// words mean, which this stage does not know.
pub(crate) type IsValue = fn(&str) -> bool;

/// Each markup's classifier, with what it remembers of the lines above.
enum Dialect {
    Markdown(markdown::State),
    Restructured(restructured::State),
    AsciiDoc(asciidoc::State),
}

/// The lines of a document. The stages above get them from `Lines::new`, which the vocabulary adds.
pub(crate) struct Lines<'a> {
    text: &'a str,
    next_start: usize,
    next_number: usize,
    after_blank: bool,
    dialect: Dialect,
}

impl<'a> Lines<'a> {
    /// The lines of `text` from the offset `start`, which is where the front matter ends.
    pub(crate) fn asking(text: &'a str, start: usize, markup: Markup, is_value: IsValue) -> Self {
        let dialect = match markup {
            Markup::Markdown => Dialect::Markdown(markdown::State::new(is_value)),
            Markup::Restructured => Dialect::Restructured(restructured::State::default()),
            Markup::AsciiDoc => Dialect::AsciiDoc(asciidoc::State::default()),
        };
        Self {
            text,
            next_start: start,
            next_number: line_number(text, start),
            after_blank: true,
            dialect,
        }
    }

    /// Moves past one line, and gives its span.
    fn advance(&mut self) -> Range<usize> {
        let start = self.next_start;
        let (end, next_start) = line_end(self.text, start);
        self.next_start = next_start;
        self.next_number += 1;
        start..end
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        if self.next_start >= self.text.len() {
            return None;
        }
        let number = self.next_number;
        let mut span = self.advance();
        let indented = self.text[span.clone()].trim_end();
        let text = indented.trim_start();
        let raw = Raw {
            text,
            indent: indented.len() - text.len(),
            after_blank: self.after_blank,
            following: &self.text[self.next_start..],
        };
        let classified = match &mut self.dialect {
            Dialect::Markdown(state) => state.classify(&raw),
            Dialect::Restructured(state) => state.classify(&raw),
            Dialect::AsciiDoc(state) => state.classify(&raw),
        };
        if classified.underlined {
            span.end = self.advance().end;
        }
        // An empty line inside an admonition has the kind of the admonition.
        self.after_blank = text.is_empty()
            || matches!(
                classified.kind,
                LineKind::Blank | LineKind::Hidden | LineKind::Heading(_)
            );
        Some(Line {
            kind: classified.kind,
            number,
            span,
            content: range_in(self.text, classified.content),
            is_image: classified.is_image,
        })
    }
}
