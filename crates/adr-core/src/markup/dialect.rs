//! What the classifiers of all markups share.

use super::{LineKind, line_end};
use crate::text::leading_digits;

/// One line as a classifier sees it.
pub(super) struct Raw<'a> {
    /// Without surrounding space.
    pub(super) text: &'a str,
    /// In bytes.
    pub(super) indent: usize,
    /// Whether a paragraph can start here: the line above is blank, hidden or a heading.
    pub(super) after_blank: bool,
    /// The document from the next line on.
    pub(super) following: &'a str,
}

impl<'a> Raw<'a> {
    pub(super) fn next_line(&self) -> &'a str {
        let (end, _) = line_end(self.following, 0);
        &self.following[..end]
    }
}

/// A classifier's verdict on a line.
pub(super) struct Classified<'a> {
    pub(super) kind: LineKind,
    /// A slice of the line.
    pub(super) content: &'a str,
    /// Whether the next line is this one's underline.
    pub(super) underlined: bool,
    pub(super) is_image: bool,
}

pub(super) fn line(kind: LineKind, content: &str) -> Classified<'_> {
    Classified {
        kind,
        content: content.trim(),
        underlined: false,
        is_image: false,
    }
}

/// A line that is only an image. It is no prose, but a badge can show a status.
pub(super) fn image(content: &str) -> Classified<'_> {
    Classified {
        is_image: true,
        ..line(LineKind::Hidden, content)
    }
}

pub(super) fn underlined_heading(level: u8, content: &str) -> Classified<'_> {
    Classified {
        kind: LineKind::Heading(level),
        content,
        underlined: true,
        is_image: false,
    }
}

/// The kinds that every markup writes alike.
pub(super) fn common<'a>(raw: &Raw<'a>) -> Classified<'a> {
    if let Some(content) = list_item(raw.text) {
        return line(LineKind::Item(raw.indent), content);
    }
    let kind = if raw.text.is_empty() {
        LineKind::Blank
    } else if raw.text.starts_with('|') {
        LineKind::Row
    } else if is_attribute(raw.text) {
        LineKind::Attribute
    } else {
        LineKind::Text
    };
    line(kind, raw.text)
}

/// The content of "- Accepted" or "1. Accepted".
pub(super) fn list_item(text: &str) -> Option<&str> {
    let rest = match leading_digits(text) {
        0 => text.strip_prefix(['-', '*', '+', '•'])?,
        digits @ 1..=2 => text[digits..].strip_prefix(['.', ')'])?,
        // "2024. A good year" starts with a year, and "0012. Queue orders" with a record's number.
        _ => return None,
    };
    // "*Accepted*" is emphasis.
    if !starts_apart(rest) {
        return None;
    }
    Some(rest)
}

/// Whether `text` is one of `marks`, at least `length` times over.
pub(super) fn is_run(text: &str, marks: &str, length: usize) -> bool {
    let Some(first) = text.bytes().next() else {
        return false;
    };
    text.len() >= length
        && marks.as_bytes().contains(&first)
        && text.bytes().all(|byte| byte == first)
}

/// ":status: accepted" is an attribute, and ":ref:`queues`" is a role within text.
fn is_attribute(text: &str) -> bool {
    let Some(rest) = text.strip_prefix(':') else {
        return false;
    };
    let Some((name, value)) = rest.split_once(':') else {
        return false;
    };
    !name.is_empty() && starts_apart(value)
}

/// Whether what follows a marker is nothing, or set apart from it.
fn starts_apart(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with(char::is_whitespace)
}
