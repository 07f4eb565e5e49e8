//! The header of one entry, with its ranges and lines in the file.

use super::caption::{Caption, Remark};
use super::{Source, rows};
use crate::header::{Field, Header, HeadingLine, Shape, Statement, field};
use crate::markup::{Line, LineKind, Lines, range_in};
use crate::parsed::Opening;
use crate::vocabulary::{self, Label, Language, Term};
use std::ops::Range;

pub(super) fn read(source: Source, opening: &Opening, span: &Range<usize>, line: usize) -> Header {
    // The span may not fit if the file has changed since the log was read.
    let Some(own) = source.text.get(span.clone()) else {
        return Header::default();
    };
    match opening {
        Opening::Heading { .. } => under_heading(source, own, line),
        Opening::Row { labels } => {
            let labels = source.text.get(labels.clone()).unwrap_or_default();
            of_row(source, labels, own.trim(), line)
        }
    }
}

/// What the marks of a struck-out title say, in words.
pub(super) fn retiring_banner(struck: &Range<usize>, line: usize) -> Statement {
    Statement {
        text: "Deprecated".into(),
        ..unlabelled(Field::Banner, struck.clone(), line)
    }
}

fn under_heading(source: Source, own: &str, line: usize) -> Header {
    let start = range_in(source.text, own).start;
    let mut lines = Lines::new(own, 0, source.markup).filter(|next| next.kind != LineKind::Blank);
    let Some(mut title) = lines.next() else {
        return Header::default();
    };
    let mut caption = Caption::read(source, moved(&title.content, start));
    // Under "## D-001", the fields follow the heading that has the title.
    if caption.title.is_empty()
        && let Some(next) = lines.next()
        && is_title(own, &next)
    {
        let below = Caption::read_title(source, moved(&next.content, start));
        caption.remarks.extend(below.remarks);
        title = next;
    }
    let mut header = Header::read(&own[title.span.start..], source.markup, source.vocabulary);
    let title_line = line + title.number - 1;
    move_down(&mut header, start + title.span.start, title_line - 1);
    add_remarks(source, &mut header, &caption.remarks, line);
    header
}

fn is_title(text: &str, line: &Line) -> bool {
    matches!(line.kind, LineKind::Heading(_))
        && vocabulary::opening_label(&text[line.content.clone()]).is_none()
}

fn of_row(source: Source, labels: &str, row: &str, line: usize) -> Header {
    let names = field::cells(labels);
    let cells = field::cells(row);
    let mut header = Header::default();
    for (name, cell) in names.iter().zip(&cells) {
        let name = name.trim_matches(['*', '_', ':', ' ']);
        let Some((field, language)) = field::classify(name, source.vocabulary) else {
            continue;
        };
        if cell.is_empty() {
            continue;
        }
        header.statements.push(Statement {
            shape: Shape::Column,
            language,
            span: range_in(source.text, row),
            label: range_in(source.text, name),
            text: field::blank_markup(cell),
            ..unlabelled(field, range_in(source.text, cell), line)
        });
    }
    if let Some((id_column, _)) = rows::id_among(&cells)
        && let Some(column) = rows::title_column(&names, id_column)
        && let Some(title) = cells.get(column)
    {
        let caption = Caption::read_title(source, range_in(source.text, title));
        add_remarks(source, &mut header, &caption.remarks, line);
    }
    header
}

/// "(accepted)" in a heading is the status. Over a status field, "(superseded)" is a banner, since
/// people who retire an entry forget the field.
fn add_remarks(source: Source, header: &mut Header, remarks: &[Remark], line: usize) {
    let has_status = header.status_heading.is_some() || header.fields(Label::Status).count() > 0;
    let mut statements = Vec::new();
    for remark in remarks {
        let is_status = remark.term.status().is_some() || remark.term == Term::Partly;
        let field = if is_status && !has_status {
            Field::Plain(Label::Status)
        } else {
            Field::Banner
        };
        statements.push(Statement {
            text: field::blank_markup(&source.text[remark.range.clone()]),
            ..unlabelled(field, remark.range.clone(), line)
        });
    }
    statements.sort_by_key(|statement| statement.span.start);
    header.statements.splice(..0, statements);
}

/// A statement that is a part of a line, with no label and as yet no text.
fn unlabelled(field: Field, value: Range<usize>, line: usize) -> Statement {
    Statement {
        field,
        shape: Shape::Paragraph,
        language: Language::English,
        line,
        span: value.clone(),
        label: value.start..value.start,
        value,
        text: String::new(),
    }
}

/// Turns places in an entry into places in its file.
fn move_down(header: &mut Header, bytes: usize, lines: usize) {
    header.front_matter_end += bytes;
    for statement in &mut header.statements {
        statement.line += lines;
        statement.span = moved(&statement.span, bytes);
        statement.label = moved(&statement.label, bytes);
        statement.value = moved(&statement.value, bytes);
    }
    let headings: [&mut Option<HeadingLine>; 2] = [&mut header.title, &mut header.status_heading];
    for heading in headings.into_iter().flatten() {
        heading.line += lines;
        heading.span = moved(&heading.span, bytes);
        heading.content = moved(&heading.content, bytes);
    }
}

fn moved(range: &Range<usize>, bytes: usize) -> Range<usize> {
    range.start + bytes..range.end + bytes
}
