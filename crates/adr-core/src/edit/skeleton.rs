//! The outline of a record, from which a new one can start. Its title, status and date are filled in later.

use super::shared::Shared;
use super::values::bare_value;
use crate::Markup;
use crate::header::{Field, Header, Shape, Statement, field};
use crate::markup::{Line, LineKind, Lines, front_matter, line_end, range_in};
use crate::vocabulary::{self, Label, Vocabulary};
use std::ops::Range;

/// Enough for five kinds of field, each in the front matter and twice below it. More copies are not worth repeating.
const MOST_FIELDS: usize = 16;
/// The head of a table is its row of names and the rule below that.
const ROWS_OF_A_HEAD: usize = 2;

/// A record without what is its own: the lines of its title, status and date, the fields that all records have, and
/// the headings of the usual sections.
pub(super) fn of_record(
    model: &str,
    markup: Markup,
    shared: &Shared,
    vocabulary: &Vocabulary,
) -> String {
    let text = &shared.without_own_values(model, markup, vocabulary);
    let header = Header::read(text, markup, vocabulary);
    let common = shared.fields_in(text, markup, vocabulary);
    let mut kept = filled_later(&header);
    kept.extend(&common);

    let skeleton = front_matter_of(text, &kept);
    let mut copier = Copier {
        text,
        header: &header,
        shared,
        vocabulary,
        kept: &kept,
        common: &common,
        needs_gap: !skeleton.is_empty(),
        skeleton,
        copied_to: 0,
        table: Vec::new(),
        section_level: None,
        waiting_heading: None,
    };
    for line in Lines::new(text, header.front_matter_end, markup) {
        copier.visit(&line);
    }
    copier.skeleton.replace('\r', "")
}

/// Walks down a record, and copies the lines that belong to its outline.
struct Copier<'a> {
    text: &'a str,
    header: &'a Header,
    shared: &'a Shared,
    vocabulary: &'a Vocabulary,
    /// Every statement that is copied.
    kept: &'a [&'a Statement],
    /// Those of them that all records have.
    common: &'a [Statement],

    skeleton: String,
    /// The offset in the record where the last copied line ends.
    copied_to: usize,
    /// Whether a blank line has passed since then.
    needs_gap: bool,
    /// The rows so far of the table that the walk is in.
    table: Vec<Range<usize>>,
    /// The level of the first usual section. Deeper headings are the record's own.
    section_level: Option<u8>,
    /// A heading such as Metadata, which is copied only if a field below it is.
    waiting_heading: Option<Range<usize>>,
}

impl Copier<'_> {
    fn visit(&mut self, line: &Line) {
        // This line was copied with the value that it continues.
        if line.span.start < self.copied_to {
            return;
        }
        if line.kind == LineKind::Row {
            self.table.push(line.span.clone());
        } else {
            self.table.clear();
        }
        if line.kind == LineKind::Blank {
            self.needs_gap = true;
        }

        let mut kept = self.kept.iter().copied();
        let statement = kept.find(|statement| statement.span.start == line.span.start);
        let is_kept = match line.kind {
            _ if statement.is_some() => true,
            LineKind::Heading(level) => self.keeps_heading(line, level),
            LineKind::Row => self.is_rule_below_a_copied_row(line),
            _ => false,
        };
        if matches!(line.kind, LineKind::Heading(_)) {
            self.waiting_heading = None;
            if !is_kept && self.label_of(line) == Some(Label::Metadata) {
                self.waiting_heading = Some(line.span.clone());
            }
        }
        if is_kept {
            self.copy_what_leads_to(line);
            self.copy(line, statement);
        }
    }

    fn label_of(&self, heading: &Line) -> Option<Label> {
        let found = vocabulary::label(&self.text[heading.content.clone()])?;
        Some(found.meaning)
    }

    fn keeps_heading(&mut self, line: &Line, level: u8) -> bool {
        if let Some(title) = &self.header.title
            && title.span == line.span
        {
            return true;
        }
        let words = &self.text[line.content.clone()];
        if !is_usual(self.label_of(line)) && !self.shared.has_heading(words) {
            return false;
        }
        level <= *self.section_level.get_or_insert(level)
    }

    /// Where a table's first row is itself a field, the `|---|---|` below it must follow.
    fn is_rule_below_a_copied_row(&self, row: &Line) -> bool {
        let cells = &self.text[row.content.clone()];
        let is_rule = cells.bytes().all(|byte| b"|-: ".contains(&byte));
        is_rule && self.table[0].end == self.copied_to
    }

    /// The heading, the blank line and the head of a table that a kept line needs above it.
    fn copy_what_leads_to(&mut self, line: &Line) {
        if let Some(heading) = self.waiting_heading.take() {
            self.skeleton.extend(["\n", &self.text[heading], "\n"]);
        }
        let stands_apart = self.needs_gap || matches!(line.kind, LineKind::Heading(_));
        if stands_apart && !self.skeleton.is_empty() {
            self.skeleton.push('\n');
        }
        self.needs_gap = false;
        for row in self.table.iter().take(ROWS_OF_A_HEAD) {
            if (self.copied_to..line.span.start).contains(&row.start) {
                self.skeleton.extend([&self.text[row.clone()], "\n"]);
            }
        }
    }

    fn copy(&mut self, line: &Line, statement: Option<&Statement>) {
        let mut span = line.span.clone();
        let mut shortened = None;
        if let Some(statement) = statement {
            span.end = span.end.max(self.end_of(statement));
            if statement.shape == Shape::Line && span == line.span {
                shortened = self.only_kept_fields(line);
            }
        }
        self.copied_to = span.end;
        let copy = shortened.as_deref().unwrap_or(&self.text[span]);
        self.skeleton.extend([copy, "\n"]);
    }

    /// A value that all records share is kept whole. Any other ends with its first line, which may be below its label.
    fn end_of(&self, statement: &Statement) -> usize {
        let mut common = self.common.iter();
        if common.any(|field| field.label == statement.label) {
            return statement.span.end;
        }
        let (end, _) = line_end(self.text, bare_value(statement).start);
        end
    }

    /// A line of several fields, such as `Status: Accepted · Author: the web team`, without those that are not kept.
    fn only_kept_fields(&self, line: &Line) -> Option<String> {
        let text = self.text;
        let mut fields = String::new();
        let mut rest = &text[line.content.clone()];
        let mut separator = "";
        loop {
            let found = field::labelled(rest)?;
            let next = field::next_on_line(found.value, self.vocabulary);
            let end = match next {
                Some((value, _)) => range_in(text, value).end,
                None => line.content.end,
            };
            let label = range_in(text, found.label);
            if self.kept.iter().any(|statement| statement.label == label) {
                if !fields.is_empty() {
                    fields.push_str(separator);
                }
                fields.push_str(&text[range_in(text, rest).start..end]);
            }
            let Some((_, next_field)) = next else { break };
            separator = &text[end..range_in(text, next_field).start];
            rest = next_field;
        }
        let opening = &text[line.span.start..line.content.start];
        let closing = &text[line.content.end..line.span.end];
        Some(format!("{opening}{fields}{closing}"))
    }
}

/// The statements that get the new record's own title, number, status and date.
fn filled_later(header: &Header) -> Vec<&Statement> {
    let own_fields = header.statements.iter().filter(|it| is_own_field(it));
    let mut kept: Vec<&Statement> = own_fields.take(MOST_FIELDS).collect();
    let mut statements = header.statements.iter();
    kept.extend(statements.find(|statement| statement.field == Field::StatusParagraph));
    // A log without `Date` may date its records by `Last updated`.
    if header.fields(Label::Date).next().is_none() {
        kept.extend(header.fields(Label::OtherDate).next());
    }
    kept
}

fn is_own_field(statement: &Statement) -> bool {
    use Label::{Date, Identifier, Status, Style, Title};
    matches!(
        statement.field,
        Field::Plain(Status | Date | Title | Identifier | Style)
    )
}

/// Front matter with only the kept keys, or nothing if there is none.
fn front_matter_of(text: &str, kept: &[&Statement]) -> String {
    let mut spans = Vec::new();
    for statement in kept {
        if statement.shape == Shape::FrontMatter {
            spans.push(statement.span.clone());
        }
    }
    if spans.is_empty() {
        return String::new();
    }
    spans.sort_by_key(|span| span.start);
    spans.dedup();
    let is_toml = text[..front_matter::split(text).end].lines().last() == Some("+++");
    let fence = if is_toml { "+++" } else { "---" };
    let lines: Vec<&str> = spans.into_iter().map(|span| &text[span]).collect();
    format!("{fence}\n{}\n{fence}\n", lines.join("\n"))
}

fn is_usual(heading: Option<Label>) -> bool {
    use Label::{Alternatives, Consequences, Context, Date, Decision, Status};
    matches!(
        heading,
        Some(Status | Date | Context | Decision | Alternatives | Consequences)
    )
}
