//! Walks the lines below the front matter and picks out those that belong to the header.

use super::field::{self, Labelled};
use super::{Field, Header, HeadingLine, Shape, Statement};
use crate::markup::{Line, LineKind, range_in};
use crate::vocabulary::{self, Label, Language, Vocabulary};

/// What each value gets even when the room is used up.
const LEAST_BYTES: usize = 128;
/// Of one value.
const MOST_BYTES: usize = 1 << 20;

/// What is left for the headers of one file. It bounds the work on a file that is all header.
pub(super) struct Room {
    statements: usize,
    /// Past these, each value is cut to its opening.
    bytes: usize,
}

impl Default for Room {
    fn default() -> Self {
        Self {
            statements: 25_000,
            bytes: 4 << 20,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    /// Above the first section of the body.
    Top,
    /// Under a heading that is a label, such as Status or Date.
    Section(Field, Language),
    /// Under a heading such as Metadata, where fields stand as they do at the top.
    Fields,
    Body,
}

struct Reader<'a> {
    header: &'a mut Header,
    text: &'a str,
    vocabulary: &'a Vocabulary,
    zone: Zone,
    /// The highest level of a section so far.
    section_level: Option<u8>,
    /// The kind of the line that began the open block, and whether the last statement is that block's.
    block: Option<(LineKind, bool)>,
    /// The last field has no value yet, or a list for one.
    awaits_value: bool,
    in_value_list: bool,
    prose_paragraphs: usize,
    byline_paragraphs: usize,
    has_status: bool,
    columns: Vec<&'a str>,
}

pub(super) fn read<'a>(
    header: &'a mut Header,
    text: &'a str,
    lines: impl Iterator<Item = Line>,
    vocabulary: &'a Vocabulary,
    room: &mut Room,
) {
    let first = header.statements.len();
    let has_status = header.fields(Label::Status).next().is_some();
    let mut reader = Reader {
        header,
        text,
        vocabulary,
        zone: Zone::Top,
        section_level: None,
        block: None,
        awaits_value: false,
        in_value_list: false,
        prose_paragraphs: 0,
        byline_paragraphs: 0,
        has_status,
        columns: Vec::new(),
    };
    for line in lines {
        reader.line(&line);
        reader.header.is_settled =
            reader.zone == Zone::Body && reader.header.status_heading.is_some();
        reader.header.is_cut = reader.header.statements.len() >= room.statements;
        if reader.header.is_settled || reader.header.is_cut {
            break;
        }
    }
    room.statements = room.statements.saturating_sub(header.statements.len());
    for statement in &mut header.statements[first..] {
        let value = &text[statement.value.clone()];
        let kept = &value[..value.floor_char_boundary(room.bytes.clamp(LEAST_BYTES, MOST_BYTES))];
        room.bytes = room.bytes.saturating_sub(kept.len());
        header.is_cut |= kept.len() < value.len();
        statement.text = field::blank_markup(kept);
    }
    // `Status: {status}` in AsciiDoc only repeats an attribute.
    if header
        .statements
        .iter()
        .any(|statement| statement.shape == Shape::Attribute)
    {
        let is_name = |name: &str| {
            name.chars()
                .all(|c| c.is_alphanumeric() || "-_".contains(c))
        };
        let repeats = |text: &str| {
            text.trim()
                .strip_prefix('{')
                .and_then(|t| t.strip_suffix('}'))
                .is_some_and(is_name)
        };
        header
            .statements
            .retain(|statement| statement.shape == Shape::Attribute || !repeats(&statement.text));
    }
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &Line) {
        let content = &self.text[line.content.clone()];
        match line.kind {
            LineKind::Heading(level) => self.heading(line, level, content),
            _ if self.zone == Zone::Body => {}
            LineKind::Blank | LineKind::Hidden => self.block = None,
            LineKind::Quote if content.is_empty() => self.block = None,
            LineKind::Row => self.row(line, content),
            _ => self.paragraph_line(line, content),
        }
    }

    fn heading(&mut self, line: &Line, level: u8, content: &'a str) {
        (self.block, self.awaits_value, self.in_value_list) = (None, false, false);
        let heading = HeadingLine {
            line: line.number,
            span: line.span.clone(),
            content: line.content.clone(),
        };
        let label = vocabulary::label(content);
        let inline = field::labelled(content).filter(|inline| !inline.value.is_empty());
        let inline = inline
            .and_then(|inline| Some((field::classify(inline.label, self.vocabulary)?, inline)));
        let inline = inline
            .filter(|((field, _), _)| matches!(field, Field::Plain(Label::Status | Label::Date)));
        let may_be_title = self.header.title.is_none()
            && self.zone == Zone::Top
            && (level == 1 || self.header.fields(Label::Title).next().is_none());
        let names_a_part = label
            .is_some_and(|found| level > 1 || found.meaning != Label::Identifier)
            || (inline.is_some() && level > 1);
        if may_be_title && !names_a_part {
            self.header.title = Some(heading);
            self.prose_paragraphs = 0;
            return;
        }
        // A Status heading inside a section is about that section, unless the record has no other.
        let nested =
            self.zone == Zone::Body && self.section_level.is_some_and(|highest| level > highest);
        let in_header = self.zone != Zone::Body;
        self.section_level = Some(
            self.section_level
                .map_or(level, |highest| highest.min(level)),
        );
        self.zone = match (label.map(|found| (found.meaning, found.language)), inline) {
            (Some((Label::Status, language)), _) if !nested || !self.has_status => {
                self.header.status_heading = Some(heading);
                Zone::Section(
                    if nested {
                        Field::NestedStatus
                    } else {
                        Field::StatusParagraph
                    },
                    language,
                )
            }
            (_, Some(((field, language), inline)))
                if in_header || (!nested && !self.has_status) =>
            {
                self.push_field(
                    line,
                    (field, language),
                    Shape::Line,
                    inline.label,
                    inline.value,
                );
                self.block = None;
                Zone::Fields
            }
            _ if !in_header => Zone::Body,
            (Some((Label::Metadata, _)), _) => Zone::Fields,
            (Some((Label::RetirementNotice, language)), _) => {
                Zone::Section(Field::Banner, language)
            }
            _ if self
                .header
                .title
                .as_ref()
                .is_some_and(|title| self.text[title.content.clone()] == *content) =>
            {
                Zone::Top
            }
            _ => match field::classify(content, self.vocabulary) {
                Some((
                    field @ Field::Plain(
                        Label::Date | Label::OtherDate | Label::Tags | Label::AppliesTo,
                    ),
                    language,
                ))
                | Some((field @ Field::Relation { scoped: false, .. }, language)) => {
                    Zone::Section(field, language)
                }
                _ => Zone::Body,
            },
        };
    }

    fn row(&mut self, line: &Line, content: &'a str) {
        self.awaits_value = false;
        let cells = field::cells(content);
        let opens_table = self
            .block
            .replace((LineKind::Row, false))
            .is_none_or(|(kind, _)| kind != LineKind::Row);
        if cells
            .iter()
            .all(|cell| cell.bytes().all(|byte| b"-: ".contains(&byte)))
        {
            return;
        }
        let known = |cell: &str| vocabulary::label(cell).map(|found| found.meaning);
        if opens_table {
            self.columns.clear();
            let is_heading_row = cells.len() > 2 || cells.iter().all(|cell| known(cell).is_some());
            if is_heading_row
                && !self.has_status
                && cells.iter().any(|cell| known(cell) == Some(Label::Status))
            {
                self.columns = cells;
                return;
            }
        }
        let columns = std::mem::take(&mut self.columns);
        let (shape, pairs) = match (columns.is_empty(), &cells[..]) {
            (false, _) => (Shape::Column, columns.into_iter().zip(cells).collect()),
            (true, &[label, value]) => (Shape::Row, vec![(label, value)]),
            (true, _) => return,
        };
        for (label, value) in pairs {
            let label = label.trim_matches(|c: char| "*_:： ".contains(c));
            if let Some(meaning) = field::classify(label, self.vocabulary) {
                self.push_field(line, meaning, shape, label, value);
            }
        }
        (self.block, self.awaits_value) = (Some((LineKind::Row, false)), false);
    }

    fn paragraph_line(&mut self, line: &Line, content: &'a str) {
        let labelled = field::labelled(content);
        let meaning = labelled
            .as_ref()
            .and_then(|found| field::classify(found.label, self.vocabulary));
        let continues = match (self.block, line.kind) {
            (Some((LineKind::Quote, _)), LineKind::Quote)
            | (Some((LineKind::Text | LineKind::Item(_) | LineKind::Quote, _)), LineKind::Text) => {
                true
            }
            (Some((LineKind::Item(outer), true)), LineKind::Item(inner)) => {
                inner > outer && self.last_is_field()
            }
            _ => false,
        };
        // In the middle of a paragraph, only a capital or emphasis tells a field from a wrapped sentence.
        let starts_field = labelled.as_ref().is_some_and(|found| {
            let marked = found.emphasised || !found.label.starts_with(char::is_lowercase);
            let short = meaning.is_some() || found.label.split_whitespace().count() <= 3;
            let has_colon = content[..range_in(content, found.value).start].contains([':', '：']);
            let nested = continues && matches!(line.kind, LineKind::Item(_)) && meaning.is_none();
            let wrapped = continues && !(marked || (meaning.is_some() && self.last_is_field()));
            short
                && !nested
                && !wrapped
                && (has_colon || matches!(meaning, Some((Field::Plain(_), _))))
        });
        let is_item = matches!(line.kind, LineKind::Item(_));
        let fills_value = self.awaits_value && !starts_field && line.kind != LineKind::Quote;
        if fills_value || (self.in_value_list && is_item && !starts_field) {
            (self.awaits_value, self.in_value_list) = (false, is_item);
            self.block = Some((LineKind::Text, true));
            return self.extend(line);
        }
        self.awaits_value = false;
        if continues && !starts_field {
            if self.block.is_some_and(|(_, is_statement)| is_statement) {
                self.extend(line);
            }
            return;
        }
        self.in_value_list = false;
        self.block = Some((line.kind, false));
        match (labelled.filter(|_| starts_field), meaning) {
            (Some(found), Some(meaning)) if self.takes(meaning.0, line.kind) => {
                self.fields(line, found, meaning)
            }
            (Some(found), _) if !self.takes_prose(line.kind) => {
                self.later_fields(line, found.value)
            }
            _ => self.prose(line, content),
        }
    }

    fn last_is_field(&self) -> bool {
        let last = self
            .header
            .statements
            .last()
            .filter(|_| self.block.is_some_and(|(_, is_statement)| is_statement));
        last.is_some_and(|statement| statement.shape == Shape::Line)
    }

    fn takes(&self, field: Field, kind: LineKind) -> bool {
        match field {
            // In a record without sections, a second status line below prose belongs to an amendment.
            Field::Plain(Label::Status) => self.prose_paragraphs == 0 || !self.has_status,
            // `> **Superseded:** …` is a banner.
            Field::Relation { scoped, .. } => {
                !(scoped && matches!(kind, LineKind::Quote | LineKind::QuoteTitle))
            }
            Field::Plain(
                Label::Date | Label::OtherDate | Label::Tags | Label::AppliesTo | Label::Decision,
            ) => true,
            _ => !matches!(self.zone, Zone::Section(..)),
        }
    }

    fn takes_prose(&self, kind: LineKind) -> bool {
        matches!(self.zone, Zone::Section(..))
            || matches!(kind, LineKind::Quote | LineKind::QuoteTitle)
    }

    fn fields(&mut self, line: &Line, found: Labelled<'a>, meaning: (Field, Language)) {
        let shape = if line.kind == LineKind::Attribute {
            Shape::Attribute
        } else {
            Shape::Line
        };
        let value = field::next_on_line(found.value, self.vocabulary)
            .map_or(found.value, |(value, _)| value);
        self.push_field(line, meaning, shape, found.label, value);
        self.later_fields(line, found.value);
    }

    /// The fields that share a line with the one whose value is given.
    fn later_fields(&mut self, line: &Line, mut value: &'a str) {
        for _ in 0..16 {
            let Some(next) = field::next_on_line(value, self.vocabulary)
                .and_then(|(_, rest)| field::labelled(rest))
            else {
                return;
            };
            value = next.value;
            self.block = Some((line.kind, false));
            if let Some(meaning) = field::classify(next.label, self.vocabulary) {
                let own = field::next_on_line(value, self.vocabulary).map_or(value, |(own, _)| own);
                self.push_field(line, meaning, Shape::Line, next.label, own);
            }
        }
    }

    fn prose(&mut self, line: &Line, content: &'a str) {
        let quoted = matches!(line.kind, LineKind::Quote | LineKind::QuoteTitle);
        let meaning = match self.zone {
            Zone::Section(field, language) => Some((field, language)),
            Zone::Top if quoted && self.prose_paragraphs <= self.byline_paragraphs => {
                Some((Field::Banner, Language::English))
            }
            Zone::Top if line.kind == LineKind::Text && self.prose_paragraphs == 0 => {
                Some((Field::Lead, Language::English))
            }
            Zone::Top | Zone::Fields | Zone::Body => None,
        };
        if line.kind == LineKind::Text && !matches!(self.zone, Zone::Section(..)) {
            self.prose_paragraphs += 1;
            // An author's name or a back link above the banner does not push it out of the top.
            self.byline_paragraphs += usize::from(
                self.prose_paragraphs == 1
                    && !content.ends_with(['.', '。', ':'])
                    && content.len() < 70,
            );
        }
        if let Some(meaning) = meaning {
            self.push_field(line, meaning, Shape::Paragraph, &content[..0], content);
        }
    }

    fn push_field(
        &mut self,
        line: &Line,
        (field, language): (Field, Language),
        shape: Shape,
        label: &str,
        value: &str,
    ) {
        self.block = Some((line.kind, true));
        self.awaits_value = shape == Shape::Line && value.trim_matches(['*', '_', '\\']).is_empty();
        self.has_status |= matches!(field, Field::Plain(Label::Status) | Field::StatusParagraph);
        self.header.statements.push(Statement {
            field,
            shape,
            language,
            line: line.number,
            span: line.span.clone(),
            label: range_in(self.text, label),
            value: range_in(self.text, value),
            text: String::new(),
        });
    }

    fn extend(&mut self, line: &Line) {
        if let Some(statement) = self.header.statements.last_mut() {
            (statement.span.end, statement.value.end) = (line.span.end, line.content.end);
        }
    }
}
