//! Finds and replaces the value of a field, and leaves the marks around it.

use super::Replacement;
use crate::header::{Shape, Statement};
use crate::yaml;
use std::ops::Range;

/// The value without the space, quotes and comments around it.
pub(super) fn bare_value(statement: &Statement) -> Range<usize> {
    // Quotes and comments are already blank in the statement's text.
    let text = &statement.text;
    let end = text.trim_end_matches(is_mark).len();
    let end = end.min(statement.value.len());
    let start = text.len() - text.trim_start_matches(is_mark).len();
    let offset = statement.value.start;
    offset + start.min(end)..offset + end
}

/// Space, emphasis, or the backslash that breaks a line in Markdown.
fn is_mark(c: char) -> bool {
    c.is_whitespace() || c == '*' || c == '\\'
}

/// The change that gives a field this value.
pub(super) fn replace_value(text: &str, statement: &Statement, value: String) -> Replacement {
    if statement.shape == Shape::FrontMatter {
        in_front_matter(text, statement, value)
    } else {
        in_prose(text, statement, &value)
    }
}

/// A value that was quoted stays so.
fn in_front_matter(text: &str, statement: &Statement, value: String) -> Replacement {
    let range = statement.value.clone();
    let mut new = if text[range.clone()].starts_with(['"', '\'']) {
        serde_json::Value::from(value).to_string()
    } else {
        yaml::scalar(&value)
    };
    if !text[..range.start].ends_with(' ') {
        new.insert(0, ' ');
    }
    (range, new)
}

fn in_prose(text: &str, statement: &Statement, value: &str) -> Replacement {
    let range = replaced_part(text, statement);
    let needs_space = statement.value.is_empty() && !text[..range.start].ends_with([' ', '：']);
    let gap = if needs_space { " " } else { "" };
    (range, format!("{gap}{value}"))
}

fn replaced_part(text: &str, statement: &Statement) -> Range<usize> {
    let bare = bare_value(statement);
    // In `**Status: Active**`, the marks after the value close those before the label.
    let label = &text[statement.span.start..statement.value.start];
    if !label.matches("**").count().is_multiple_of(2) {
        return bare;
    }
    // A value below its label stays on its own line.
    let old = &text[statement.value.clone()];
    let start = if old.trim_start_matches([' ', '*']).starts_with(['\n', '\r']) {
        bare.start
    } else {
        statement.value.start
    };
    // A backslash or two spaces at the end break the line, and stay.
    let end = statement.value.start + old.trim_end_matches(['\\', ' ']).len();
    start..end.max(start)
}
