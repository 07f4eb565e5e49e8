//! Walks the lines below the front matter, and picks out those that belong to the header.
//!
//! This file holds the state of the walk. The rules are in one file for each kind of line:
//! [`headings`] move between zones, and [`tables`] and [`paragraphs`] add statements.

mod headings;
mod paragraphs;
mod tables;

use super::field::{self, Meaning};
use super::room::Room;
use super::{Field, Header, Shape, Statement};
use crate::markup::{Line, LineKind, range_in};
use crate::vocabulary::{Label, Vocabulary};

/// Adds the statements in `lines` to `header`. It takes no more lines than it needs.
pub(super) fn read(
    header: &mut Header,
    text: &str,
    lines: impl Iterator<Item = Line>,
    vocabulary: &Vocabulary,
    room: &mut Room,
) {
    let first_new = header.statements.len();
    let mut reader = Reader::new(header, text, vocabulary);
    for line in lines {
        reader.line(&line);
        let header = &mut *reader.header;
        header.is_settled = reader.zone == Zone::Body && header.status_heading.is_some();
        header.is_cut = room.is_filled_by(header.statements.len());
        if header.is_settled || header.is_cut {
            break;
        }
    }
    room.spend_statements(header.statements.len());

    // Values grow line by line, so each is copied only now that it is whole.
    for statement in &mut header.statements[first_new..] {
        let value = &text[statement.value.clone()];
        let kept = room.admit(value);
        header.is_cut |= kept.len() < value.len();
        statement.text = field::blank_markup(kept);
    }
    drop_repeated_attributes(&mut header.statements);
}

/// In AsciiDoc, `Status: {status}` only shows what `:status: accepted` has said.
fn drop_repeated_attributes(statements: &mut Vec<Statement>) {
    if statements
        .iter()
        .any(|statement| statement.shape == Shape::Attribute)
    {
        statements.retain(|statement| {
            statement.shape == Shape::Attribute || !is_attribute_reference(&statement.text)
        });
    }
}

fn is_attribute_reference(value: &str) -> bool {
    let Some(rest) = value.trim().strip_prefix('{') else {
        return false;
    };
    rest.trim_start_matches(|c: char| c.is_alphanumeric() || "-_".contains(c)) == "}"
}

struct Reader<'a> {
    header: &'a mut Header,
    text: &'a str,
    vocabulary: &'a Vocabulary,
    zone: Zone,
    block: Block,
    last_value: LastValue,
    /// The level of the highest section so far, which is the smallest number.
    section_level: Option<u8>,
    /// How many paragraphs of plain text have stood under the title, outside labelled sections.
    prose_paragraphs: usize,
    /// How many of those were only a name or a link.
    bylines: usize,
    /// A status field or a paragraph of a Status section has been found.
    has_status: bool,
    /// The labels in a table's heading row, until the row of values comes.
    columns: Vec<&'a str>,
}

/// The part of the record that the walk is in.
#[derive(Clone, Copy, PartialEq)]
enum Zone {
    /// Above the first section of the body.
    Top,
    /// Under a heading that is a label, such as Status or Date.
    Section(Meaning),
    /// Under a heading such as Metadata, where fields stand as they do at the top.
    Fields,
    /// Only a heading can bring the walk back to the header from here.
    Body,
}

/// The paragraph, list item or table that the next line may continue. It holds the kind of its
/// first line.
#[derive(Clone, Copy, PartialEq)]
enum Block {
    /// A blank line or a heading has ended the last one.
    Closed,
    /// Further lines add to the last statement.
    Statement(LineKind),
    /// Further lines add to nothing.
    Other(LineKind),
}

/// Whether the value of the last field can go on in a later block.
#[derive(Clone, Copy, PartialEq)]
enum LastValue {
    Complete,
    /// `Supersedes:` stood alone on its line.
    Awaited,
    /// A list stands under the label, and may have more items.
    InList,
}

/// A statement as its first line gives it. The label and the value are slices of the file.
struct NewStatement<'a> {
    meaning: Meaning,
    shape: Shape,
    label: &'a str,
    value: &'a str,
}

impl<'a> Reader<'a> {
    fn new(header: &'a mut Header, text: &'a str, vocabulary: &'a Vocabulary) -> Self {
        Self {
            has_status: header.has_field(Label::Status),
            header,
            text,
            vocabulary,
            zone: Zone::Top,
            block: Block::Closed,
            last_value: LastValue::Complete,
            section_level: None,
            prose_paragraphs: 0,
            bylines: 0,
            columns: Vec::new(),
        }
    }

    fn line(&mut self, line: &Line) {
        let content = &self.text[line.content.clone()];
        match line.kind {
            LineKind::Heading(level) => self.heading(line, level, content),
            _ if self.zone == Zone::Body => {}
            LineKind::Blank | LineKind::Hidden => self.block = Block::Closed,
            LineKind::Quote if content.is_empty() => self.block = Block::Closed,
            LineKind::Row => self.row(line, content),
            LineKind::Text
            | LineKind::Item(_)
            | LineKind::Quote
            | LineKind::QuoteTitle
            | LineKind::Attribute => self.paragraph_line(line, content),
        }
    }

    fn add(&mut self, line: &Line, new: NewStatement) {
        let Meaning { field, language } = new.meaning;
        self.block = Block::Statement(line.kind);
        // A backslash is the hard line break of Markdown.
        if new.shape == Shape::Line && new.value.trim_matches(['*', '_', '\\']).is_empty() {
            self.last_value = LastValue::Awaited;
        } else {
            self.stop_awaiting_value();
        }
        self.has_status |= matches!(field, Field::Plain(Label::Status) | Field::StatusParagraph);
        self.header.statements.push(Statement {
            field,
            shape: new.shape,
            language,
            line: line.number,
            span: line.span.clone(),
            label: range_in(self.text, new.label),
            value: range_in(self.text, new.value),
            text: String::new(),
        });
    }

    fn extend_last_statement(&mut self, line: &Line) {
        if let Some(statement) = self.header.statements.last_mut() {
            statement.span.end = line.span.end;
            statement.value.end = line.content.end;
        }
    }

    fn stop_awaiting_value(&mut self) {
        if self.last_value == LastValue::Awaited {
            self.last_value = LastValue::Complete;
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::header::examples::statements_of;
    use crate::markup::Markup;

    #[test]
    fn a_field_that_shows_an_attribute_is_no_second_statement() {
        let text = "= Rota\n:status: accepted\n\nStatus: {status}\n";
        assert_eq!(
            statements_of(text, Markup::AsciiDoc),
            "# Rota | Status «accepted»"
        );
    }
}
