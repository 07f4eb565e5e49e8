//! The fields of a header that the index has no use for, such as `Owner: the web team`.

use crate::header::{Field, Header, Shape, Statement, field};
use crate::markup::{Line, LineKind, Lines, Markup, front_matter, range_in};
use crate::vocabulary::{self, Label, Language, Vocabulary};
use std::collections::HashSet;
use std::ops::Range;

/// More than any real header has. It bounds the work on a file that is all header.
const MOST_FIELDS: usize = 25_000;

/// The labelled fields in `span` that are not among the statements of `header`. They all count as metadata.
pub(super) fn read(
    text: &str,
    span: Range<usize>,
    markup: Markup,
    header: &Header,
    vocabulary: &Vocabulary,
) -> Vec<Statement> {
    let labelled = header
        .statements
        .iter()
        .filter(|statement| !statement.label.is_empty());
    let known = labelled.map(|statement| statement.label.start).collect();
    let mut reader = Reader {
        text,
        vocabulary,
        known,
        found: Vec::new(),
        open: None,
        table_head: Vec::new(),
    };
    if header.front_matter_end > 0 {
        for entry in front_matter::split(text).entries {
            reader.push(
                Shape::FrontMatter,
                entry.line,
                entry.span,
                &text[entry.key],
                &text[entry.value],
            );
        }
    }
    let columns = header
        .statements
        .iter()
        .filter(|statement| statement.shape == Shape::Column);
    let column_rows: HashSet<usize> = columns.map(|statement| statement.span.start).collect();
    for line in header_lines(text, span, markup, header) {
        match line.kind {
            _ if reader.found.len() >= MOST_FIELDS => break,
            LineKind::Blank | LineKind::Hidden | LineKind::Heading(_) => {
                reader.open = None;
                reader.table_head.clear();
            }
            LineKind::Row if column_rows.contains(&line.span.start) => reader.columns(&line),
            LineKind::Row => reader.row(&line),
            _ => reader.line(&line),
        }
    }
    for statement in &mut reader.found {
        let value = &text[statement.value.clone()];
        statement.text = match statement.shape {
            Shape::FrontMatter => field::blank_markup(&front_matter::blank_syntax(value)),
            _ => field::blank_markup(value),
        };
    }
    reader.found
}

/// The lines above the first section of the body, and those of the Status section.
fn header_lines(text: &str, span: Range<usize>, markup: Markup, header: &Header) -> Vec<Line> {
    let status_start = header
        .status_heading
        .as_ref()
        .map(|heading| heading.span.start);
    let title_start = header.title.as_ref().map(|heading| heading.span.start);
    let statement_starts: HashSet<usize> = header
        .statements
        .iter()
        .map(|statement| statement.span.start)
        .collect();
    let mut lines = Vec::new();
    let mut in_header = true;
    for line in Lines::new(
        &text[..span.end],
        span.start.max(header.front_matter_end),
        markup,
    ) {
        let start = line.span.start;
        // A section of a container opens with a heading of its own.
        let is_title = Some(start) == title_start || (span.start > 0 && start == span.start);
        if matches!(line.kind, LineKind::Heading(_)) && !is_title {
            let label = vocabulary::label(&text[line.content.clone()]).map(|found| found.meaning);
            let goes_on =
                in_header && matches!(label, Some(Label::Metadata | Label::Date | Label::Status));
            in_header = goes_on || Some(start) == status_start || statement_starts.contains(&start);
        }
        if in_header {
            lines.push(line);
        } else if status_start.is_none_or(|status| status < start)
            && header.statements.iter().all(|s| s.span.start < start)
        {
            break;
        }
    }
    lines
}

struct Reader<'a> {
    text: &'a str,
    vocabulary: &'a Vocabulary,
    /// Where the labels of the header's own statements start.
    known: HashSet<usize>,
    found: Vec<Statement>,
    /// The kind of the line that began the last field, while further lines may add to its value.
    open: Option<LineKind>,
    table_head: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &Line) {
        let content = &self.text[line.content.clone()];
        let mut next = with_colon(content);
        let is_known = next
            .as_ref()
            .is_some_and(|found| self.is_known(found.label));
        if let Some(last) = self.found.last_mut() {
            let continues = match (self.open, line.kind) {
                (Some(LineKind::Item(outer)), LineKind::Item(inner)) => inner > outer && !is_known,
                // `Reviewers:` above a list of names.
                (Some(LineKind::Text), LineKind::Item(_)) => next.is_none(),
                (Some(_), LineKind::Text) => next.is_none(),
                _ => false,
            };
            if continues {
                last.span.end = line.span.end;
                last.value.end = line.content.end;
                return;
            }
        }
        self.open = None;
        let shape = if line.kind == LineKind::Attribute {
            Shape::Attribute
        } else {
            Shape::Line
        };
        // Several fields may share a line: `Status: Accepted · Owner: web`.
        while let Some(found) = next {
            let cut = field::next_on_line(found.value, self.vocabulary);
            let value = cut.map_or(found.value, |(value, _)| value);
            self.open = if self.is_known(found.label) {
                None
            } else {
                Some(line.kind)
            };
            self.push(shape, line.number, line.span.clone(), found.label, value);
            next = cut.and_then(|(_, rest)| with_colon(rest));
        }
    }

    fn row(&mut self, line: &Line) {
        self.open = None;
        let cells = field::cells(&self.text[line.content.clone()]);
        if self.table_head.is_empty() {
            self.table_head = cells;
        } else if let [label, value] = cells[..] {
            self.push(
                Shape::Row,
                line.number,
                line.span.clone(),
                label_in_cell(label),
                value,
            );
        }
    }

    fn columns(&mut self, line: &Line) {
        let cells = field::cells(&self.text[line.content.clone()]);
        for (label, value) in self.table_head.clone().into_iter().zip(cells) {
            self.push(
                Shape::Column,
                line.number,
                line.span.clone(),
                label_in_cell(label),
                value,
            );
        }
    }

    fn is_known(&self, label: &str) -> bool {
        self.known.contains(&range_in(self.text, label).start)
    }

    fn push(&mut self, shape: Shape, line: usize, span: Range<usize>, label: &str, value: &str) {
        if self.is_known(label) || !label.contains(char::is_alphanumeric) {
            return;
        }
        self.found.push(Statement {
            field: Field::Plain(Label::Metadata),
            shape,
            language: Language::English,
            line,
            span,
            label: range_in(self.text, label),
            value: range_in(self.text, value),
            text: String::new(),
        });
    }
}

/// Without a colon, bold words at the start of a line are only emphasis.
fn with_colon(content: &str) -> Option<field::Labelled<'_>> {
    let found = field::labelled(content)?;
    let between =
        &content[range_in(content, found.label).end..range_in(content, found.value).start];
    between.contains([':', '：']).then_some(found)
}

fn label_in_cell(cell: &str) -> &str {
    cell.trim_matches(|c: char| "*_:： ".contains(c))
}
