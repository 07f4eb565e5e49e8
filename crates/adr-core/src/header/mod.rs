//! The statements of a record's header, each with its place in the file.
//!
//! The header is the front matter, the labelled fields under the title, a banner at the top, and
//! the Status section wherever it stands. This stage finds them, and does not read their values.
//! Where they give no status, a [`StandIn`] may.
//!
//! - [`reader`] walks the lines, and decides which belong to the header.
//! - [`field`] splits one line into labels and values.
//! - [`title`] parts a title from its number.
//! - [`sections`] reads the several headers of a container.
//!
//! To add a rule, write one function with the text that it exists for above it, and add that text
//! to the table at the end of the file.

#[cfg(test)]
pub(crate) mod examples;
pub(crate) mod field;
mod reader;
mod room;
mod section_names;
pub(crate) mod sections;
pub(crate) mod title;

use crate::markup::front_matter::{self, Fault};
use crate::markup::{Lines, Markup};
use crate::vocabulary::{Label, Language, Verb, Vocabulary};
use room::Room;
use std::ops::Range;

#[derive(Debug, Default)]
pub(crate) struct Header {
    pub(crate) statements: Vec<Statement>,
    /// The text of the title heading.
    pub(crate) title: Option<HeadingLine>,
    pub(crate) status_heading: Option<HeadingLine>,
    /// What gives the status, if no field or section at the usual places does.
    pub(crate) stand_in: Option<StandIn>,
    pub(crate) front_matter_end: usize,
    pub(crate) fault: Option<Fault>,
    /// The Status section has ended, so no later line can add to the header.
    pub(crate) is_settled: bool,
    /// It has too many statements, or a value is too long, so only the opening was read.
    pub(crate) is_cut: bool,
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
            let Some(meaning) = field::meaning(&text[entry.key.clone()], vocabulary) else {
                continue;
            };
            let value = front_matter::blank_syntax(&text[entry.value.clone()]);
            header.statements.push(Statement {
                field: meaning.field,
                shape: Shape::FrontMatter,
                language: meaning.language,
                line: entry.line,
                span: entry.span,
                label: entry.key,
                value: entry.value,
                text: field::blank_markup(&value),
            });
        }
        let lines = Lines::new(text, front.end, markup);
        reader::read(&mut header, text, lines, vocabulary, &mut Room::default());
        header
    }

    /// The statements that have this label.
    pub(crate) fn fields(&self, label: Label) -> impl Iterator<Item = &Statement> {
        self.statements
            .iter()
            .filter(move |statement| statement.field == Field::Plain(label))
    }

    fn has_field(&self, label: Label) -> bool {
        self.fields(label).next().is_some()
    }
}

/// What may give the status of a record that has no status field or section, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StandIn {
    /// A badge or a lone word at the top.
    Mark,
    /// A word in the title, or one that is a heading by itself.
    Title,
    /// The only status line of the body.
    BodyLine,
    /// The latest entry of a change log.
    ChangeLog,
}

#[derive(Clone, Debug)]
pub(crate) struct HeadingLine {
    pub(crate) line: usize,
    /// The whole heading, with its marks or its underline.
    pub(crate) span: Range<usize>,
    /// Its words alone.
    pub(crate) content: Range<usize>,
}

/// What a statement is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    /// A field that is no relation, such as `Status:` or `Date:`.
    Plain(Label),
    /// A field such as `Supersedes:`.
    Relation {
        verb: Verb,
        /// The label says more than its verb, as `Supersedes in part:` does.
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
    /// A table row of two cells, the label and the value.
    Row,
    /// A cell under a heading row.
    Column,
    /// `:status: accepted`.
    Attribute,
    /// Text with no label of its own.
    Paragraph,
}

/// One field, banner or paragraph of a header. Its ranges are in the file.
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
