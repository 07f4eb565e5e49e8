//! The comments that mark generated text in a Markdown file that people also write in.
//!
//! A marker counts only alone on its line and outside code, so that a file can explain its own markers.
//!
//! ```
//! use adr_core::markers::Markers;
//!
//! let markers = Markers::new("<!-- from -->", "<!-- to -->");
//! let text = "Keep `<!-- from -->`.\n\n<!-- from -->\nold\n<!-- to -->\n";
//! assert_eq!(markers.find(text)?.map(|block| block.line), Some(3));
//! # Ok::<(), adr_core::markers::MarkerFault>(())
//! ```

use crate::markup::{line_end, line_number};
use pulldown_cmark::{Event, Parser, Tag};
use std::ops::Range;

/// Markdown reads a line that is indented further as code.
const DEEPEST_INDENT: usize = 3;
/// The HTML elements whose content is an example or a program.
const CODE_ELEMENTS: [&str; 4] = ["pre", "code", "script", "textarea"];

/// The two comments around a generated block.
#[derive(Clone, Copy, Debug)]
pub struct Markers {
    start: &'static str,
    end: &'static str,
}

/// Where a generated block is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// From the first byte of the start marker to the last of the end marker.
    pub range: Range<usize>,
    /// The line of the start marker, from 1.
    pub line: usize,
}

/// Why it is not certain which text is generated. Nothing may be written then.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}; {repair}")]
#[non_exhaustive]
pub struct MarkerFault {
    /// The line to look at, from 1.
    pub line: usize,
    /// What is wrong there.
    pub problem: String,
    /// How to put it right.
    pub repair: String,
}

impl Markers {
    /// A pair of HTML comments.
    pub const fn new(start: &'static str, end: &'static str) -> Self {
        Self { start, end }
    }

    /// The one block of a text, if it has any.
    pub fn find(self, text: &str) -> Result<Option<Block>, MarkerFault> {
        if !text.contains(self.start) && !text.contains(self.end) {
            return Ok(None);
        }
        let lines = lines_of_html(text);
        let start = only_place(text, &lines, self.start)?;
        let end = only_place(text, &lines, self.end)?;
        match (start, end) {
            (None, None) => Ok(None),
            (Some(start), Some(end)) if start < end => Ok(Some(Block {
                range: start..end + self.end.len(),
                line: line_number(text, start),
            })),
            (Some(start), None) => Err(MarkerFault {
                line: line_number(text, start),
                problem: format!("`{}` has no end", self.start),
                repair: format!(
                    "put `{}` on a line of its own after the generated text, outside code",
                    self.end
                ),
            }),
            (_, Some(end)) => Err(MarkerFault {
                line: line_number(text, end),
                problem: format!("`{}` has no start before it", self.end),
                repair: format!(
                    "put `{}` on a line of its own before the generated text, outside code",
                    self.start
                ),
            }),
        }
    }

    /// Like [`Markers::find`], for a text that was just given its block. One that cannot be found again would be added
    /// anew at every run.
    pub fn find_written(self, text: &str) -> Result<Block, MarkerFault> {
        if let Some(block) = self.find(text)? {
            return Ok(block);
        }
        let last_opening = Parser::new(text)
            .into_offset_iter()
            .filter(|(event, _)| matches!(event, Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock)))
            .last();
        Err(MarkerFault {
            line: line_number(text, last_opening.map_or(0, |(_, range)| range.start)),
            problem:
                "the code that starts here is never closed, and would swallow the generated text"
                    .into(),
            repair: "close it".into(),
        })
    }
}

/// Whether `marker` is all of the first line, as in a file that is generated whole.
pub(crate) fn opens_with(text: &str, marker: &str) -> bool {
    text[..line_end(text, 0).0].trim_end() == marker
}

/// The offset of the one line among `lines` that is `marker`.
fn only_place(
    text: &str,
    lines: &[Range<usize>],
    marker: &str,
) -> Result<Option<usize>, MarkerFault> {
    let mut places = lines
        .iter()
        .filter(|line| text[line.start..line.end] == *marker)
        .map(|line| line.start);
    let Some(first) = places.next() else {
        return Ok(None);
    };
    let Some(second) = places.next() else {
        return Ok(Some(first));
    };
    Err(MarkerFault {
        line: line_number(text, second),
        problem: format!("`{marker}` is already on line {}", line_number(text, first)),
        repair: "keep one pair of markers, and put any example of them in a code block".into(),
    })
}

/// The lines that Markdown reads as HTML, without the space around them, unless they are code.
fn lines_of_html(text: &str) -> Vec<Range<usize>> {
    // The parser does not end every line at a lone carriage return. Each byte keeps its offset.
    let with_line_feeds = text.replace("\r\n", " \n").replace('\r', "\n");
    let mut lines = Vec::new();
    let mut in_code_element = false;
    for (event, range) in Parser::new(&with_line_feeds).into_offset_iter() {
        if event == Event::Start(Tag::HtmlBlock) {
            in_code_element = false;
        }
        let Event::Html(html) = event else { continue };
        let start = with_line_feeds[..range.start]
            .rfind('\n')
            .map_or(0, |end| end + 1);
        let line = &with_line_feeds[start..line_end(&with_line_feeds, start).0];
        let indent = line.len() - line.trim_start_matches(' ').len();
        if !in_code_element && indent <= DEEPEST_INDENT {
            lines.push(start + indent..start + indent + line[indent..].trim_end().len());
        }
        in_code_element = ends_in_code_element(&html, in_code_element);
    }
    lines.dedup();
    lines
}

/// Whether an element such as `<pre>` is open after this line of HTML.
fn ends_in_code_element(html: &str, was_open: bool) -> bool {
    let mut is_open = was_open;
    for tag in html.split('<').skip(1) {
        let name = tag
            .trim_start_matches('/')
            .split(['>', ' ', '\t', '\n'])
            .next()
            .unwrap_or_default();
        if CODE_ELEMENTS
            .iter()
            .any(|element| element.eq_ignore_ascii_case(name))
        {
            is_open = !tag.starts_with('/');
        }
    }
    is_open
}

#[cfg(test)]
mod tests;
