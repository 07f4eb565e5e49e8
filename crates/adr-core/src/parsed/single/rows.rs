//! The entries of a table: `| D4 | Sell at the dock | accepted |`.

use super::caption::Caption;
use super::outline::{Outline, Row};
use super::words::{self, Aside};
use super::{Source, Start};
use crate::header::field;
use crate::id::Id;
use crate::markup::{line_end, range_in};
use crate::parsed::Opening;
use crate::vocabulary::{self, Label};
use std::collections::HashSet;

/// The ID stands in the first column, or after a date.
const COLUMNS_OF_AN_ID: usize = 2;

pub(super) fn entries(source: Source, outline: &Outline) -> Vec<Start> {
    let mut starts = Vec::new();
    let mut labels: Option<&Row> = None;
    let tables = outline
        .rows
        .chunk_by(|a, b| a.line.number + 1 == b.line.number);
    for table in tables {
        // Rows that were appended after a blank line go on with the table above.
        let has_labels = table.get(1).is_some_and(|second| is_rule(source, second));
        if has_labels {
            labels = table.first();
        }
        let Some(labels) = labels else {
            continue;
        };
        if outline.is_within(labels.parent, Aside::Other) {
            continue;
        }
        starts.extend(table.iter().filter_map(|row| start(source, labels, row)));
    }
    // Beside `D1`, the rows `R1` and `1` list something else.
    if starts.iter().any(is_named_a_decision) {
        starts.retain(is_named_a_decision);
    }
    starts
}

/// Whether most rows have the title of one of the headings.
pub(super) fn repeat_titles(source: Source, rows: &[Start], headed: &[Start]) -> bool {
    let titles: HashSet<String> = headed.iter().map(|start| gist(source, start)).collect();
    let repeated = rows
        .iter()
        .filter(|row| titles.contains(&gist(source, row)));
    repeated.count() * 2 > rows.len()
}

fn gist(source: Source, start: &Start) -> String {
    let title = start.caption.title_in(source.text);
    super::slug(title.split("](").next().unwrap_or_default())
}

fn is_named_a_decision(start: &Start) -> bool {
    let id = start.caption.id.as_ref();
    start.caption.has_prefix() && id.is_some_and(words::is_of_decisions)
}

fn is_rule(source: Source, row: &Row) -> bool {
    let content = &source.text[row.line.content.clone()];
    content.bytes().all(|byte| b"|-: ".contains(&byte))
}

fn start(source: Source, labels: &Row, row: &Row) -> Option<Start> {
    let names = field::cells(&source.text[labels.line.content.clone()]);
    let cells = field::cells(&source.text[row.line.content.clone()]);
    let (id_column, id) = id_among(&cells)?;
    let has_prefix = !id.written_prefix().is_empty();
    // Any table may number its rows, so `1` and `UI-1` need a column of decisions.
    let is_decision = has_prefix && words::is_of_decisions(&id);
    let has_decisions = names.iter().any(|name| is_about_decisions(name));
    if words::is_of_other_things(&id) || !(is_decision || has_decisions) {
        return None;
    }
    let title = cells.get(title_column(&names, id_column)?)?;
    if title.is_empty() || words::is_placeholder(title) {
        return None;
    }
    let mut caption = Caption::read_title(source, range_in(source.text, title));
    caption.id = Some(id);
    if cells[id_column].starts_with("~~") {
        caption.struck = Some(range_in(source.text, cells[id_column]));
    }
    let (_, next_line) = line_end(source.text, row.line.span.start);
    Some(Start {
        opening: Opening::Row {
            labels: labels.line.content.clone(),
        },
        span: row.line.span.start..next_line,
        line: row.line.number,
        caption,
    })
}

/// The column that holds nothing but an ID, perhaps in bold or as a link, and that ID.
pub(super) fn id_among(cells: &[&str]) -> Option<(usize, Id)> {
    for (column, cell) in cells.iter().enumerate().take(COLUMNS_OF_AN_ID) {
        let label = cell.rsplit("</a>").next().unwrap_or_default();
        let label = label.split("](").next().unwrap_or_default();
        if let Some(id) = Id::of_entry(label.trim_matches(['*', '~', '`', '[', ']', '.', ' '])) {
            return Some((column, id));
        }
    }
    None
}

/// The Title column, else the Decision column, else the first that is neither a date nor a status.
pub(super) fn title_column(names: &[&str], id_column: usize) -> Option<usize> {
    let mut columns = (0..names.len()).filter(|&column| column != id_column);
    for wanted in [Label::Title, Label::Decision] {
        let found = columns
            .clone()
            .find(|&at| label_of(names[at]) == Some(wanted));
        if found.is_some() {
            return found;
        }
    }
    columns.find(|&at| !matches!(label_of(names[at]), Some(Label::Date | Label::Status)))
}

fn is_about_decisions(name: &str) -> bool {
    vocabulary::opening_label(name) == Some(Label::Decision)
}

fn label_of(name: &str) -> Option<Label> {
    Some(vocabulary::label(name)?.meaning)
}
