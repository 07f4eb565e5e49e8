//! Front matter, split into keys by line.
//!
//! Real records hold values that YAML refuses (`title: A: b`) or retypes (`0.40`), and a YAML parser
//! gives no positions.

mod syntax;

pub(crate) use syntax::blank_syntax;

use super::{line_end, line_number, range_in};
use std::ops::Range;

/// In bytes, and far more than a header needs. It bounds the search for a closing line.
pub(crate) const LIMIT: usize = 64 * 1024;

#[derive(Debug, Default)]
pub(crate) struct FrontMatter {
    pub(crate) entries: Vec<Entry>,
    /// Where the document goes on.
    pub(crate) end: usize,
    pub(crate) fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Unclosed,
    TooLarge,
}

/// A key with its value, which may go on over further lines.
#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) line: usize,
    /// Whole lines, with any space at their end.
    pub(crate) span: Range<usize>,
    pub(crate) key: Range<usize>,
    pub(crate) value: Range<usize>,
}

/// The front matter of `text`: YAML between `---` lines, or TOML between `+++` lines.
pub(crate) fn split(text: &str) -> FrontMatter {
    let start = opening(text);
    let (fence_end, body) = line_end(text, start);
    let fence = text[start..fence_end].trim_end();
    let separator = match fence {
        "---" => ':',
        "+++" => '=',
        _ => return FrontMatter::default(),
    };

    let mut entries: Vec<Entry> = Vec::new();
    let mut fault = Fault::Unclosed;
    let mut first_blank = None;
    let mut at = body;
    let mut number = line_number(text, body);
    while at < text.len() {
        let (end, next) = line_end(text, at);
        let line = text[at..end].trim_end();
        if line == fence || line == "..." {
            return FrontMatter {
                entries,
                end: next,
                fault: None,
            };
        }
        if at - body > LIMIT {
            // After a blank line, it is likelier the document that is long.
            if first_blank.is_none() {
                fault = Fault::TooLarge;
            }
            break;
        }
        if line.is_empty() {
            first_blank.get_or_insert(at);
        } else if line.starts_with("##") && first_blank.is_some() {
            // "## Context" is the document, so any `---` further down is a rule.
            break;
        } else if let Some((key, value)) = key_and_value(line, separator) {
            entries.push(Entry {
                line: number,
                span: at..end,
                key: range_in(text, key),
                value: range_in(text, value),
            });
        } else if !is_comment(line) {
            let Some(continued) = entries.last_mut() else {
                // With prose below it, the opening line was a rule.
                return FrontMatter::default();
            };
            continued.span.end = end;
            continued.value.end = at + line.len();
        }
        at = next;
        number += 1;
    }
    unclosed(text, entries, first_blank.unwrap_or(at), fault)
}

/// Front matter without a closing line, which ends at `end` or at a title before that.
fn unclosed(text: &str, mut entries: Vec<Entry>, mut end: usize, fault: Fault) -> FrontMatter {
    entries.retain(|entry| entry.span.start < end);
    if let Some(last) = entries.last_mut() {
        let start = last.span.start;
        // "# Queue orders" below the last key is no comment, but the first sure sign of the document.
        if let Some(line_feed) = text[start..end].find("\n# ") {
            end = start + line_feed + 1;
        }
        let entry_end = start + text[start..end].trim_end().len();
        last.span.end = entry_end;
        last.value = last.value.start.min(entry_end)..entry_end;
    }
    FrontMatter {
        entries,
        end,
        fault: Some(fault),
    }
}

/// The offset of the first line that is neither blank nor a comment, such as a licence.
fn opening(text: &str) -> usize {
    let mut rest = text.trim_start();
    while let Some(comment) = rest.strip_prefix("<!--")
        && let Some((_, after)) = comment.split_once("-->")
    {
        rest = after.trim_start();
    }
    text.len() - rest.len()
}

/// Splits "status: accepted". An indented line or an item goes on with the key above it instead.
fn key_and_value(line: &str, separator: char) -> Option<(&str, &str)> {
    if !line.starts_with(|c: char| c.is_alphanumeric() || matches!(c, '_' | '"' | '\'')) {
        return None;
    }
    let (key, value) = line.split_once([separator, '：'])?;
    Some((key.trim_end(), value.trim_start()))
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}
