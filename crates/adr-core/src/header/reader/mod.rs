//! Walks the lines below the front matter, and picks out those that belong to the header.
//!
//! This file holds the state of the walk. The rules are in one file for each kind of line:
//! [`headings`] move between zones, and [`tables`] and [`paragraphs`] add statements.
//! [`body`] has the few that count further down, and [`stand_ins`] and [`change_log`] those for a
//! record with no status field.

mod body;
mod change_log;
mod headings;
mod paragraphs;
mod stand_ins;
mod tables;

use super::field::{self, Choice, Meaning, html};
use super::room::Room;
use super::{Field, Header, Shape, Statement};
use crate::markup::{Line, LineKind, range_in};
use crate::vocabulary::{Label, Term, Vocabulary};
use std::collections::VecDeque;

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
        let is_settled = matches!(line.kind, LineKind::Heading(_)) && reader.is_settled();
        let header = &mut *reader.header;
        header.is_settled = is_settled;
        header.is_cut = room.is_filled_by(header.statements.len());
        if header.is_settled || header.is_cut {
            break;
        }
    }
    reader.settle_stand_in();
    drop_passed_stages(&mut header.statements, text, vocabulary);
    room.spend_statements(header.statements.len());

    // Values grow line by line, so each is copied only now that it is whole.
    for statement in &mut header.statements[first_new..] {
        let value = &text[statement.value.clone()];
        let kept = room.admit(value);
        header.is_cut |= kept.len() < value.len();
        statement.text = field::blank_markup(kept);
        if is_read_as_shown(statement.field) {
            statement.text = field::shown(std::mem::take(&mut statement.text), vocabulary);
        }
    }
    drop_repeated_attributes(&mut header.statements);
}

/// In a title, a path or a decision, `<div>` and `[x]` may be the very words.
fn is_read_as_shown(field: Field) -> bool {
    match field {
        Field::Plain(label) => matches!(label, Label::Status | Label::Date | Label::OtherDate),
        _ => true,
    }
}

/// "- [x] Proposed" above "- [x] Accepted" is a stage that the record has left.
fn drop_passed_stages(statements: &mut Vec<Statement>, text: &str, vocabulary: &Vocabulary) {
    let mut passed = Vec::new();
    let mut reached: Option<(usize, Choice)> = None;
    for statement in statements.iter() {
        if statement.field != Field::StatusParagraph {
            continue;
        }
        let [choice] = Choice::all_in(&text[statement.value.clone()])[..] else {
            continue;
        };
        if !choice.is_ticked() || choice.stage(vocabulary).is_none() {
            continue;
        }
        if let Some((line, earlier)) = reached {
            if !choice.overtakes(&earlier, vocabulary) {
                continue;
            }
            passed.push(line);
        }
        reached = Some((statement.line, choice));
    }
    statements.retain(|statement| passed.binary_search(&statement.line).is_err());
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
    /// The cells of a table that are labels, until the cells with their values come.
    columns: VecDeque<&'a str>,
    /// The open table lists the record's statuses by date.
    is_in_history: bool,
    body: body::Body<'a>,
    change_log: change_log::ChangeLog,
    stand_in: Option<stand_ins::Candidate>,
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
            columns: VecDeque::new(),
            is_in_history: false,
            body: body::Body::default(),
            change_log: change_log::ChangeLog::default(),
            stand_in: None,
        }
    }

    /// Most records end their header with the Status section, which spares reading the rest.
    fn is_settled(&self) -> bool {
        self.zone == Zone::Body && self.header.status_heading.is_some() && !self.awaits_successor()
    }

    /// After a bare "Superseded", a later section may name the successor.
    fn awaits_successor(&self) -> bool {
        let Some(last) = self.header.statements.last() else {
            return false;
        };
        let value = &self.text[last.value.clone()];
        last.field == Field::StatusParagraph
            && !field::may_name_a_record(value)
            && field::opening_status(value, self.vocabulary)
                .is_some_and(|word| word.term == Term::Superseded)
    }

    fn line(&mut self, line: &Line) {
        let content = &self.text[line.content.clone()];
        match line.kind {
            LineKind::Heading(level) => self.heading(line, level, content),
            _ if self.zone == Zone::Body => self.body_line(line, content),
            LineKind::Hidden if line.is_image => self.image(line, content),
            LineKind::Blank | LineKind::Hidden => self.block = Block::Closed,
            LineKind::Quote if content.is_empty() => self.block = Block::Closed,
            LineKind::Row => self.row(line, tables::cells(content)),
            LineKind::Text
            | LineKind::Item(_)
            | LineKind::Quote
            | LineKind::QuoteTitle
            | LineKind::Attribute => match html::cells(content) {
                Some(cells) => self.row(line, cells),
                None => self.paragraph_line(line, content),
            },
        }
    }

    /// An image on a line of its own says nothing, unless it is a badge with a status.
    fn image(&mut self, line: &Line, content: &'a str) {
        let is_in_status =
            matches!(self.zone, Zone::Section(meaning) if meaning.field == Field::StatusParagraph);
        let mut badges = field::Badge::all_in(content);
        if !is_in_status {
            self.status_mark(line, content);
        } else if let Some(badge) = badges.find(|badge| badge.words(self.vocabulary).is_some()) {
            self.add(
                line,
                NewStatement::unlabelled(Field::StatusParagraph, badge.source),
            );
        }
        self.block = Block::Closed;
    }

    fn add(&mut self, line: &Line, new: NewStatement) {
        let field = new.meaning.field;
        self.block = Block::Statement(line.kind);
        // A backslash is the hard line break of Markdown.
        if new.shape == Shape::Line && new.value.trim_matches(['*', '_', '\\']).is_empty() {
            self.last_value = LastValue::Awaited;
        } else {
            self.stop_awaiting_value();
        }
        self.has_status |= matches!(field, Field::Plain(Label::Status) | Field::StatusParagraph);
        let statement = self.statement(line, new);
        self.header.statements.push(statement);
    }

    fn statement(&self, line: &Line, new: NewStatement) -> Statement {
        Statement {
            field: new.meaning.field,
            shape: new.shape,
            language: new.meaning.language,
            line: line.number,
            span: line.span.clone(),
            label: range_in(self.text, new.label),
            value: range_in(self.text, new.value),
            text: String::new(),
        }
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
