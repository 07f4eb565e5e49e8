//! The HTML that people put into a header written in Markdown.

use crate::markup::range_in;

/// Room for a tag with a long style or address. It keeps the work on a `<` that never closes linear.
const LONGEST_TAG: usize = 512;

/// Tags that only style or arrange their text. `<del>` takes its text back, and anything unknown may
/// be a placeholder such as `<date>`.
const NEUTRAL: [&str; 26] = [
    "a", "b", "big", "br", "center", "code", "dd", "div", "dt", "em", "font", "i", "kbd", "li",
    "mark", "p", "small", "span", "strong", "sub", "sup", "td", "th", "time", "tr", "u",
];

const CELLS: [&str; 4] = ["td", "th", "dt", "dd"];
const AROUND_CELLS: [&str; 5] = ["table", "thead", "tbody", "tr", "dl"];

pub(in crate::header) struct Tag<'a> {
    /// All of it, with its angle brackets.
    pub(in crate::header) source: &'a str,
    name: &'a str,
    closes: bool,
}

impl<'a> Tag<'a> {
    /// The tag that opens `text`.
    pub(in crate::header) fn opening(text: &'a str) -> Option<Self> {
        let inside = text[..text.floor_char_boundary(LONGEST_TAG)].strip_prefix('<')?;
        let from_name = inside.trim_start_matches('/');
        let rest = from_name.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        if !rest.starts_with([' ', '>', '/']) {
            return None;
        }
        let end = range_in(text, rest).start + rest.find('>')?;
        Some(Self {
            source: &text[..=end],
            name: &from_name[..from_name.len() - rest.len()],
            closes: inside.starts_with('/'),
        })
    }

    pub(super) fn is_one_of(&self, names: &[&str]) -> bool {
        names
            .iter()
            .any(|name| self.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn is_neutral(&self) -> bool {
        self.is_one_of(&NEUTRAL)
    }

    pub(super) fn attribute(&self, name: &str) -> Option<&'a str> {
        let (_, rest) = self.source.split_once(&format!(" {name}="))?;
        let quote = rest.chars().next()?;
        if !matches!(quote, '"' | '\'') {
            return None;
        }
        Some(rest[1..].split_once(quote)?.0)
    }
}

/// `<p><b>Status` gives `Status`.
pub(in crate::header) fn after_tags(mut text: &str) -> &str {
    while let Some(tag) = Tag::opening(text) {
        if !tag.is_neutral() {
            break;
        }
        text = text[tag.source.len()..].trim_start();
    }
    text
}

/// `</b> Accepted` gives `Accepted`.
pub(super) fn after_closing_tags(mut text: &str) -> &str {
    while let Some(tag) = Tag::opening(text) {
        if !tag.closes {
            break;
        }
        text = text[tag.source.len()..].trim_start();
    }
    text
}

/// The cells on a line of a table or of a definition list: `<tr><th>Status</th><td>Draft</td></tr>`.
pub(in crate::header) fn cells(line: &str) -> Option<Vec<&str>> {
    let first = Tag::opening(line)?;
    if !first.is_one_of(&CELLS) && !first.is_one_of(&AROUND_CELLS) {
        return None;
    }
    let mut cells = Vec::new();
    let mut open = None;
    for (at, _) in line.match_indices('<') {
        let Some(tag) = Tag::opening(&line[at..]) else {
            continue;
        };
        if !tag.is_one_of(&CELLS) {
            continue;
        }
        if let Some(start) = open.take() {
            cells.push(line.get(start..at)?.trim());
        }
        if !tag.closes {
            open = Some(at + tag.source.len());
        }
    }
    if let Some(start) = open {
        cells.push(line[start..].trim());
    }
    Some(cells)
}
