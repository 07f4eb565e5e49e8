//! The parts of a document that are code or comments. What they hold is an example, and is never rewritten.

use super::{Link, restructured};
use crate::markup::{LineKind, Lines, Markup, front_matter};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};
use std::ops::Range;

/// The Markdown library keeps a tree of the text, which a hostile file could make huge.
const LONGEST_PARSED: usize = 512 * 1024;
const HTML_CODE: [&str; 5] = ["<!--", "<pre", "<code", "<script", "<style"];

/// Where a document has code.
pub(crate) struct Code {
    /// In order, and none inside another.
    ranges: Vec<Range<usize>>,
}

impl Code {
    pub(crate) fn of(text: &str, markup: Markup) -> Self {
        let mut ranges = match markup {
            Markup::Restructured => restructured::code(text),
            Markup::Markdown if text.len() <= LONGEST_PARSED => in_markdown(text),
            Markup::Markdown | Markup::AsciiDoc => line_by_line(text, markup),
        };
        ranges.sort_by_key(|range| range.start);
        ranges.dedup_by(|later, earlier| {
            let overlaps = later.start < earlier.end;
            if overlaps {
                earlier.end = earlier.end.max(later.end);
            }
            overlaps
        });
        Self { ranges }
    }

    pub(crate) fn contains(&self, offset: usize) -> bool {
        let next = self.ranges.partition_point(|range| range.end <= offset);
        self.ranges
            .get(next)
            .is_some_and(|range| range.start <= offset)
    }

    /// A link's text may be code, as in ``[`queue.rs`](queue.rs)``. Its brackets may not.
    pub(crate) fn hides(&self, link: &Link) -> bool {
        self.contains(link.span.start) || self.contains(link.span.end - 1)
    }
}

fn in_markdown(text: &str) -> Vec<Range<usize>> {
    let start = front_matter::split(text).end;
    let mut ranges = Vec::new();
    // Without this option, the second paragraph of a footnote would count as indented code.
    for (event, range) in
        Parser::new_ext(&text[start..], Options::ENABLE_FOOTNOTES).into_offset_iter()
    {
        let mut range = start + range.start..start + range.end;
        let source = &text[range.clone()];
        let is_code = match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => {
                source.contains('`') || !follows_admonition(&text[..range.start])
            }
            Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => true,
            Event::InlineHtml(_) if source == "<code>" => {
                range.end += super::reach(text, range.end).find("</code>").unwrap_or(0);
                true
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                HTML_CODE.iter().any(|tag| source.starts_with(tag))
            }
            _ => false,
        };
        if is_code {
            ranges.push(range);
        }
    }
    ranges
}

/// MkDocs indents the prose of `!!! note`, which is code to CommonMark.
fn follows_admonition(before: &str) -> bool {
    // An admonition is seldom longer, and the bound keeps a text of indented lines linear.
    const MOST_LINES: usize = 50;
    let mut lines = before.lines().rev().take(MOST_LINES);
    let opener = lines.find(|line| line.starts_with(|c: char| !c.is_whitespace()));
    opener.is_some_and(|line| {
        ["!!! ", "??? ", "???+ "]
            .iter()
            .any(|mark| line.starts_with(mark))
    })
}

fn line_by_line(text: &str, markup: Markup) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut paragraph = Paragraph::None;
    for line in Lines::new(text, front_matter::split(text).end, markup) {
        let source = &text[line.span.clone()];
        if markup == Markup::AsciiDoc {
            paragraph = paragraph.after(line.kind, source);
            if paragraph == Paragraph::Literal && !source.starts_with("include::") {
                ranges.push(line.span);
                continue;
            }
        }
        // The scanner hides these because they say nothing to a header. An include works even inside a listing.
        let is_link = source.starts_with("include::")
            || (markup == Markup::Markdown && source.starts_with('['));
        if line.kind == LineKind::Hidden && !is_link {
            ranges.push(line.span);
            continue;
        }
        let mut backticks = source
            .match_indices('`')
            .map(|(at, _)| line.span.start + at);
        while let (Some(open), Some(close)) = (backticks.next(), backticks.next()) {
            ranges.push(open..close + 1);
        }
    }
    ranges
}

/// The AsciiDoc paragraph that a line belongs to.
#[derive(Clone, Copy, PartialEq)]
enum Paragraph {
    None,
    Prose,
    /// It is indented, or stands under `[source]`.
    Literal,
}

impl Paragraph {
    fn after(self, kind: LineKind, line: &str) -> Self {
        let names_style = ["[source", "[literal", "[listing"]
            .iter()
            .any(|style| line.starts_with(style));
        match (self, kind) {
            (_, LineKind::Hidden) if names_style => Self::Literal,
            (_, LineKind::Blank | LineKind::Hidden | LineKind::Heading(_)) => Self::None,
            (Self::None, LineKind::Text) if line.starts_with([' ', '\t']) => Self::Literal,
            (Self::None, _) => Self::Prose,
            (open, _) => open,
        }
    }
}
