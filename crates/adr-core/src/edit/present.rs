//! Whether a header has a note or a link already. Only its parsed fields count, and only whole items of them.

use super::document::Document;
use super::reference;
use crate::claims::tokens::Token;
use crate::header::{Field, Shape, Statement, field};
use crate::log::resolve::End;
use crate::{Record, text, yaml};

/// `Domain: billing, search` has the note `billing`, and `Domain: billing-api` does not.
pub(super) fn has_note(document: &Document, label: &str, value: &str) -> bool {
    if status_cell_has(document, &format!("{label}: {value}")) {
        return true;
    }
    // A field that the index reads must stand where the index finds it.
    let meaning = field::classify(label, &document.vocabulary).map(|(field, _)| field);
    let wanted = items(value);
    for statement in document
        .fields()
        .filter(|statement| document.has_label(statement, label))
    {
        if meaning.is_some_and(|meaning| meaning != statement.field) {
            continue;
        }
        if wanted.is_empty() {
            return true;
        }
        for reading in readings(document, statement) {
            if items(&reading)
                .windows(wanted.len())
                .any(|run| run == wanted)
            {
                return true;
            }
        }
    }
    false
}

/// A row has what it has no column for after its status, as in `Rejected; Rejection reason: too slow`.
fn status_cell_has(document: &Document, words: &str) -> bool {
    if !document.is_row() {
        return false;
    }
    let wanted = format!("; {};", text::one_line(words).replace('|', "\\|"));
    let mut cells = document.status_statements().into_iter();
    cells.any(|cell| format!("{};", &document.text[cell.value.clone()]).contains(&wanted))
}

/// The value without its syntax, and as it was typed, since a note may itself look like a comment or a further field.
fn readings(document: &Document, statement: &Statement) -> Vec<String> {
    let raw = &document.text[statement.value.clone()];
    let typed = match statement.shape {
        Shape::FrontMatter => yaml::strings(raw).unwrap_or_default().join(","),
        Shape::Row | Shape::Column => raw.replace("\\|", "|"),
        Shape::Line | Shape::Attribute | Shape::Paragraph => {
            document.text[statement.value.start..statement.span.end].into()
        }
    };
    vec![statement.text.clone(), typed]
}

fn items(value: &str) -> Vec<String> {
    let items = value.split([',', ';', '\n', '\r']).map(|item| {
        let bare = item.trim_matches(|c: char| c.is_whitespace() || "*_`\"'[]-\\.:".contains(c));
        text::one_line(bare).to_lowercase()
    });
    items.filter(|item| !item.is_empty()).collect()
}

/// Whether a field with this label names `other`, or a sentence of the Status section such as `Clarifies ADR-4` does.
pub(super) fn has_link(document: &Document, label: &str, other: Record) -> bool {
    if (document.record.is_entry() || other.is_entry()) && has_written_link(document, label, other)
    {
        return true;
    }
    for statement in document.fields() {
        if document.has_label(statement, label)
            && names(document, &document.tokens(statement), other)
        {
            return true;
        }
        if !matches!(
            statement.field,
            Field::StatusParagraph | Field::NestedStatus
        ) {
            continue;
        }
        for rest in statement
            .text
            .lines()
            .filter_map(|line| after_label(line, label))
        {
            let tokens = document.tokens_of(rest);
            let list = tokens
                .iter()
                .take_while(|token| token.is_neutral() || token.reference().is_some())
                .count();
            if names(document, &tokens[..list], other) {
                return true;
            }
        }
    }
    false
}

/// An ID such as `D4` is no reference outside its own file's reader, so it is looked for as it would be written.
fn has_written_link(document: &Document, label: &str, other: Record) -> bool {
    let written = reference::in_field(document, other);
    let plain = reference::link(document.record, other);
    for name in [written, plain] {
        if status_cell_has(document, &format!("{label} {name}")) {
            return true;
        }
        for statement in document.fields() {
            let value = &document.text[statement.value.clone()];
            let list = if document.has_label(statement, label) {
                Some(value)
            } else {
                after_label(value, label)
            };
            if list.is_some_and(|list| has_word(list, &name)) {
                return true;
            }
        }
    }
    false
}

/// `D40` does not have the word `D4`.
fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(char::is_alphanumeric)
            && !text[at + word.len()..].starts_with(char::is_alphanumeric)
    })
}

fn after_label<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let label = text::one_line(label);
    let label = label.trim_start_matches(|c: char| !c.is_alphanumeric());
    let (opening, rest) = line
        .trim_start_matches(|c: char| !c.is_alphanumeric())
        .split_at_checked(label.len())?;
    let is_whole_label =
        opening.to_lowercase() == label.to_lowercase() && !rest.starts_with(char::is_alphanumeric);
    is_whole_label.then_some(rest)
}

fn names(document: &Document, tokens: &[Token], other: Record) -> bool {
    let site = document.record.site();
    let mut references = tokens.iter().filter_map(Token::reference);
    references.any(|reference| {
        document.record.log.resolve(reference, site).end == End::Local(other.index)
    })
}
