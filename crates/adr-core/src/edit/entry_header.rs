//! The header of an entry of a single-file log, with the places that only an edit needs.

use crate::Markup;
use crate::header::{Field, Header, Shape, Statement, field};
use crate::markup::range_in;
use crate::parsed::{Entry, Opening};
use crate::vocabulary::{Label, Language, Vocabulary};

pub(super) fn read(entry: &Entry, text: &str, markup: Markup, vocabulary: &Vocabulary) -> Header {
    let mut header = entry.header(text, markup, vocabulary);
    if let Some(Opening::Row { labels }) = entry.listed().map(|listed| &listed.opening) {
        add_other_cells(&mut header, entry, text, &text[labels.clone()], vocabulary);
    }
    // In `## D-4: Poll (proposed)` above a status field, the heading holds a copy that must change with it.
    for statement in &mut header.statements {
        let word = vocabulary.term(&statement.text);
        let is_status = word.is_some_and(|word| word.meaning.status().is_some());
        if statement.field == Field::Banner && statement.line == entry.line && is_status {
            statement.field = Field::Plain(Label::Status);
        }
    }
    header
}

/// A cell that is empty, or whose column the index has no use for, can still take a value.
fn add_other_cells(
    header: &mut Header,
    entry: &Entry,
    text: &str,
    labels: &str,
    vocabulary: &Vocabulary,
) {
    let row = text[entry.span.clone()].trim();
    for (name, cell) in field::cells(labels).into_iter().zip(field::cells(row)) {
        let name = name.trim_matches(['*', '_', ':', ' ']);
        let label = range_in(text, name);
        if header.statements.iter().any(|known| known.label == label) {
            continue;
        }
        let unknown = (Field::Plain(Label::Metadata), Language::English);
        let (field, language) = field::classify(name, vocabulary).unwrap_or(unknown);
        header.statements.push(Statement {
            field,
            shape: Shape::Column,
            language,
            line: entry.line,
            span: range_in(text, row),
            label,
            value: range_in(text, cell),
            text: field::blank_markup(cell),
        });
    }
}
