//! What a reader of the rendered record takes as its words: no struck-out text, comment, link target or emphasis.

use crate::links::{self, Code, Form};
use crate::markup::Markup;
use crate::text;
use std::borrow::Cow;
use std::ops::Range;

/// How text is struck out in each markup, and in HTML.
const STRIKES: [(&str, &str); 10] = [
    ("~~", "~~"),
    ("<del>", "</del>"),
    ("<s>", "</s>"),
    ("<strike>", "</strike>"),
    ("[line-through]#", "#"),
    ("[.line-through]#", "#"),
    ("[line-through]*", "*"),
    (":strike:`", "`"),
    (":strikethrough:`", "`"),
    (":del:`", "`"),
];

/// Tags that only style their text. Any other word in angle brackets may be a placeholder or a type.
const STYLING_TAGS: [&str; 9] = ["b", "i", "u", "em", "strong", "ins", "mark", "p", "summary"];

/// A text, and the places in it that are no words of the record.
pub(super) struct Visible<'a> {
    text: &'a str,
    /// In order, and apart from each other.
    omitted: Vec<Range<usize>>,
}

impl<'a> Visible<'a> {
    pub(super) fn of(text: &'a str, markup: Markup) -> Self {
        let mut omitted = struck_out(text, markup);
        omitted.extend(between(text, markup, &[("<!--", "-->")]));
        for link in links::outside_code(text, markup) {
            if link.form != Form::Definition
                && let Some(label) = link.label
                && !label.is_empty()
            {
                omitted.push(link.span.start..label.start);
                omitted.push(label.end..link.span.end);
            }
        }
        Self {
            text,
            omitted: merged(omitted),
        }
    }

    /// The text in `range`, without what is omitted.
    pub(super) fn within(&self, range: Range<usize>) -> String {
        let first = self.omitted.partition_point(|gap| gap.end <= range.start);
        let mut kept = String::new();
        let mut at = range.start;
        for gap in &self.omitted[first..] {
            if gap.start >= range.end {
                break;
            }
            kept += &self.text[at..gap.start.max(at)];
            at = gap.end.min(range.end);
        }
        kept + &self.text[at..range.end]
    }
}

/// The places of struck-out text, with its marks, in order.
pub(super) fn struck_out(text: &str, markup: Markup) -> Vec<Range<usize>> {
    merged(between(text, markup, &STRIKES))
}

pub(super) fn without_struck_out(text: &str, markup: Markup) -> Cow<'_, str> {
    let ranges = struck_out(text, markup);
    if ranges.is_empty() {
        return text.into();
    }
    let mut kept = String::new();
    let mut at = 0;
    for range in ranges {
        kept += &text[at..range.start];
        kept += "[struck out]";
        at = range.end;
        kept.extend(text[range].matches('\n'));
    }
    (kept + &text[at..]).into()
}

/// Each place from an opening mark outside code to its closing mark.
fn between(text: &str, markup: Markup, marks: &[(&str, &str)]) -> Vec<Range<usize>> {
    let mut code = None;
    let mut found = Vec::new();
    for &(open, close) in marks {
        let mut at = 0;
        while let Some(distance) = text[at..].find(open) {
            let start = at + distance;
            at = start + open.len();
            let code = code.get_or_insert_with(|| Code::of(text, markup));
            // A comment counts as code itself, so the byte before the mark is asked too.
            let is_in_code = start > 0 && code.contains(start - 1) && code.contains(start);
            if is_in_code || is_other_use_of_tildes(text, start) {
                continue;
            }
            let Some(length) = text[at..].find(close) else {
                break;
            };
            // In "from ~~5 ms to ~~9 ms" the second pair opens too, and nothing is struck.
            let follows_space = text[..at + length].ends_with(char::is_whitespace);
            let after = &text[at + length + close.len()..];
            if open == close && follows_space && after.starts_with(char::is_numeric) {
                continue;
            }
            at += length + close.len();
            found.push(start..at);
        }
    }
    found
}

/// Three tildes are a fence or an underline, and two before a space open nothing.
fn is_other_use_of_tildes(text: &str, start: usize) -> bool {
    let Some(after) = text[start..].strip_prefix("~~") else {
        return false;
    };
    text[..start].ends_with('~') || after.starts_with(|c: char| c == '~' || c.is_whitespace())
}

fn merged(mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    ranges.retain(|range| !range.is_empty());
    ranges.sort_by_key(|range| range.start);
    let mut apart: Vec<Range<usize>> = Vec::new();
    for range in ranges {
        match apart.last_mut() {
            Some(last) if range.start <= last.end => last.end = last.end.max(range.end),
            _ => apart.push(range),
        }
    }
    apart
}

/// One printable line without emphasis. Code keeps its backticks and all that is between them.
pub(super) fn plain(written: &str) -> String {
    let written = written.replace("``", "`");
    let mut words = String::with_capacity(written.len());
    for (position, piece) in written.split('`').enumerate() {
        if position > 0 {
            words.push('`');
        }
        if position % 2 == 1 {
            words += piece;
        } else {
            words += &without_stars(&without_tags(piece));
        }
    }
    let line = text::one_line(&words);
    // "_Orders wait in a queue._" is emphasis, and "_id" is a name.
    match line
        .strip_prefix('_')
        .and_then(|rest| rest.strip_suffix('_'))
    {
        Some(inner) if inner.contains(' ') => inner.trim_matches('_').into(),
        _ => line,
    }
}

fn without_tags(piece: &str) -> String {
    let mut words = piece.to_owned();
    if !piece.contains(['<', '&']) {
        return words;
    }
    for tag in STYLING_TAGS {
        words = words.replace(&format!("<{tag}>"), "");
        words = words.replace(&format!("</{tag}>"), "");
    }
    for space in ["<br>", "<br/>", "<br />", "&nbsp;"] {
        words = words.replace(space, " ");
    }
    words
}

/// Drops the stars of emphasis. Those of "src/**", "*.rs", "get_*" and "2 * 3" stay.
fn without_stars(piece: &str) -> String {
    let mut words = String::with_capacity(piece.len());
    let mut rest = piece;
    let mut is_italic = false;
    while let Some(start) = rest.find('*') {
        words += &rest[..start];
        let after = rest[start..].trim_start_matches('*');
        let stars = &rest[start..rest.len() - after.len()];
        let is_glob = words.ends_with('/') || after.starts_with('/');
        if stars.len() > 1 {
            if is_glob {
                words += stars;
            }
        } else if is_italic {
            is_italic = false;
        } else {
            let opens_word = !words.ends_with(|c: char| c.is_ascii_alphanumeric())
                && after.starts_with(|c: char| c.is_alphanumeric() || matches!(c, '(' | '"'));
            is_italic = opens_word && !is_glob && after.contains('*');
            if !is_italic {
                words += stars;
            }
        }
        rest = after;
    }
    words + rest
}
