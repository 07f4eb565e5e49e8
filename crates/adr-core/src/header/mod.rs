//! The second stage: the statements of a record's header, each with its place in the file.
//!
//! The header is the front matter, the labelled fields under the title, a banner at the top, and the Status section
//! wherever it stands.

pub(crate) mod field;
mod reader;
pub(crate) mod sections;
pub(crate) mod title;

use crate::markup::front_matter::{self, Fault};
use crate::markup::{Lines, Markup};
use crate::vocabulary::Verb;
use crate::vocabulary::{Label, Language, Vocabulary};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Plain(Label),
    Relation {
        verb: Verb,
        scoped: bool,
    },
    /// A paragraph or list item of a Status section.
    StatusParagraph,
    /// The same under a subheading, where it may be about an API or a task.
    NestedStatus,
    /// A quote or admonition at the top.
    Banner,
    /// The first paragraph under the title.
    Lead,
}

/// How a statement is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    FrontMatter,
    /// A label and a value on a line, with or without a bullet and emphasis.
    Line,
    Row,
    /// A cell under a heading row.
    Column,
    Attribute,
    Paragraph,
}

#[derive(Clone, Debug)]
pub(crate) struct Statement {
    pub(crate) field: Field,
    pub(crate) shape: Shape,
    /// The language of the label.
    pub(crate) language: Language,
    pub(crate) line: usize,
    /// Its whole lines, without the last line ending.
    pub(crate) span: Range<usize>,
    pub(crate) label: Range<usize>,
    pub(crate) value: Range<usize>,
    /// The value with comments and syntax blanked out, so that an offset in it is one in the file.
    pub(crate) text: String,
}

#[derive(Default)]
pub(crate) struct Header {
    pub(crate) statements: Vec<Statement>,
    /// The text of the title heading.
    pub(crate) title: Option<HeadingLine>,
    pub(crate) status_heading: Option<HeadingLine>,
    pub(crate) front_matter_end: usize,
    pub(crate) fault: Option<Fault>,
    /// The Status section has ended, so no later line can add to the header.
    pub(crate) is_settled: bool,
    /// It has too many statements, or a value is too long, so only the opening was read.
    pub(crate) is_cut: bool,
}

#[derive(Clone)]
pub(crate) struct HeadingLine {
    pub(crate) line: usize,
    pub(crate) span: Range<usize>,
    pub(crate) content: Range<usize>,
}

impl Header {
    pub(crate) fn read(text: &str, markup: Markup, vocabulary: &Vocabulary) -> Self {
        let front = front_matter::split(text);
        let mut header = Self {
            front_matter_end: front.end,
            fault: front.fault,
            ..Self::default()
        };
        if front.fault == Some(Fault::TooLarge) {
            return header;
        }
        for entry in front.entries {
            let Some((field, language)) = field::classify(&text[entry.key.clone()], vocabulary)
            else {
                continue;
            };
            header.statements.push(Statement {
                field,
                shape: Shape::FrontMatter,
                language,
                line: entry.line,
                span: entry.span,
                label: entry.key,
                text: field::blank_markup(&front_matter::blank_syntax(&text[entry.value.clone()])),
                value: entry.value,
            });
        }
        reader::read(
            &mut header,
            text,
            Lines::new(text, front.end, markup),
            vocabulary,
            &mut reader::Room::default(),
        );
        header
    }

    pub(crate) fn fields(&self, label: Label) -> impl Iterator<Item = &Statement> {
        self.statements
            .iter()
            .filter(move |statement| statement.field == Field::Plain(label))
    }
}
