//! Front matter, split into keys by line.
//!
//! Real records hold values that YAML refuses (`title: A: b`) or retypes (`0.40`), and a YAML parser gives no positions.

use super::{line_end, line_number, range_in};
use std::ops::Range;

pub(crate) const LIMIT: usize = 64 * 1024;

#[derive(Default)]
pub(crate) struct FrontMatter {
    pub(crate) entries: Vec<Entry>,
    /// Where the document goes on.
    pub(crate) end: usize,
    pub(crate) fault: Option<Fault>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    Unclosed,
    TooLarge,
}

pub(crate) struct Entry {
    pub(crate) line: usize,
    /// Whole lines, with any space at their end.
    pub(crate) span: Range<usize>,
    pub(crate) key: Range<usize>,
    pub(crate) value: Range<usize>,
}

pub(crate) fn split(text: &str) -> FrontMatter {
    let start = opening(text);
    let (end, body) = line_end(text, start);
    let fence = text[start..end].trim_end();
    let separator = match fence {
        "---" => ':',
        "+++" => '=',
        _ => return FrontMatter::default(),
    };
    let mut found = FrontMatter::default();
    let (mut at, mut number, mut first_blank) = (body, line_number(text, body), None);
    while at < text.len() {
        let (end, next) = line_end(text, at);
        let line = text[at..end].trim_end();
        if line == fence || line == "..." {
            return FrontMatter { end: next, ..found };
        }
        if at - body > LIMIT {
            found.fault = first_blank.is_none().then_some(Fault::TooLarge);
            break;
        }
        if line.is_empty() {
            first_blank = first_blank.or(Some(at));
        } else if line.starts_with("##") && first_blank.is_some() {
            break;
        } else if let Some(entry) = entry(text, line, separator, number) {
            found.entries.push(Entry {
                span: at..end,
                ..entry
            });
        } else if !line.trim_start().starts_with('#') {
            match found.entries.last_mut() {
                Some(last) => (last.span.end, last.value.end) = (end, at + line.len()),
                // A rule above prose.
                None => return FrontMatter::default(),
            }
        }
        (at, number) = (next, number + 1);
    }
    found.end = first_blank.unwrap_or(at);
    found.entries.retain(|entry| entry.span.start < found.end);
    if let Some(last) = found.entries.last_mut() {
        // Without a closing line, a title is the first sure sign of the document.
        let heading = text[last.span.start..found.end]
            .find("\n# ")
            .map(|at| last.span.start + at);
        found.end = heading.map_or(found.end, |at| at + 1);
        let end = last.span.start + text[last.span.start..found.end].trim_end().len();
        (last.span.end, last.value) = (end, last.value.start.min(end)..end);
    }
    FrontMatter {
        fault: found.fault.or(Some(Fault::Unclosed)),
        ..found
    }
}

/// The offset of the first line that is neither blank nor a comment, such as a licence.
fn opening(text: &str) -> usize {
    let mut rest = text.trim_start();
    while let Some((_, after)) = rest
        .strip_prefix("<!--")
        .and_then(|comment| comment.split_once("-->"))
    {
        rest = after.trim_start();
    }
    text.len() - rest.len()
}

fn entry(text: &str, line: &str, separator: char, number: usize) -> Option<Entry> {
    if !line.starts_with(|c: char| c.is_alphanumeric() || "_\"'".contains(c)) {
        return None;
    }
    let (key, value) = line.split_once([separator, '：'])?;
    let (key, value) = (
        range_in(text, key.trim_end()),
        range_in(text, value.trim_start()),
    );
    Some(Entry {
        line: number,
        span: range_in(text, line),
        key,
        value,
    })
}

/// A value with YAML's own syntax blanked out. Every other byte keeps its offset.
pub(crate) fn blank_syntax(value: &str) -> String {
    let mut bytes = value.as_bytes().to_vec();
    let (mut quote, mut in_comment, mut line_start) = (None, false, true);
    let mut opens_scalar = true;
    for (at, byte) in value.bytes().enumerate() {
        let spaced = |at: usize| value.as_bytes().get(at).is_none_or(u8::is_ascii_whitespace);
        match byte {
            b'\n' | b'\r' => (in_comment, line_start) = (false, true),
            _ if in_comment => bytes[at] = b' ',
            _ if quote == Some(byte) => (quote, bytes[at]) = (None, b' '),
            _ if quote.is_some() => {}
            b' ' | b'\t' => {}
            b'#' if at == 0 || spaced(at - 1) => (in_comment, bytes[at]) = (true, b' '),
            b'"' | b'\'' if opens_scalar => (quote, bytes[at]) = (Some(byte), b' '),
            b'|' | b'>' if at == 0 => bytes[at] = b' ',
            b'-' if line_start && at > 0 && spaced(at + 1) => {
                (bytes[at], opens_scalar) = (b',', true)
            }
            _ => (line_start, opens_scalar) = (false, matches!(byte, b'[' | b',')),
        }
    }
    String::from_utf8(bytes).unwrap_or_default()
}
