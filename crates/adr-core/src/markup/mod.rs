//! The first stage: a document as lines of a few kinds, whatever its markup.
//!
//! Lines are classified on demand, so reading a header costs nothing for the body below it.

mod asciidoc;
pub(crate) mod conflict;
pub(crate) mod front_matter;
mod markdown;
mod restructured;

use std::ops::Range;

/// The language that a record is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Markup {
    /// Markdown and MDX.
    Markdown,
    /// reStructuredText.
    Restructured,
    /// AsciiDoc.
    AsciiDoc,
}

const EXTENSIONS: [(&str, Markup); 8] = [
    ("md", Markup::Markdown),
    ("mdx", Markup::Markdown),
    ("markdown", Markup::Markdown),
    ("mdown", Markup::Markdown),
    ("rst", Markup::Restructured),
    ("adoc", Markup::AsciiDoc),
    ("asciidoc", Markup::AsciiDoc),
    ("ad", Markup::AsciiDoc),
];

impl Markup {
    /// The markup that a file's extension names. A file with any other extension is never a record.
    pub fn of(path: &str) -> Option<Self> {
        let (_, extension) = path.rsplit_once('.')?;
        EXTENSIONS
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(extension))
            .map(|(_, markup)| *markup)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Blank,
    /// Code, a comment, a rule or other markup that says nothing.
    Hidden,
    Heading(u8),
    Text,
    /// The first line of a list item, with its depth of indentation.
    Item(usize),
    /// A line of a block quote or an admonition.
    Quote,
    /// An admonition's own title, which is a paragraph by itself.
    QuoteTitle,
    Row,
    /// `:name: value`.
    Attribute,
}

#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) kind: LineKind,
    pub(crate) number: usize,
    /// The whole line without its ending. A heading includes its underline.
    pub(crate) span: Range<usize>,
    /// The line without its markers and surrounding space.
    pub(crate) content: Range<usize>,
}

/// One line as a dialect sees it.
struct Raw<'a> {
    /// Without surrounding space.
    text: &'a str,
    indent: usize,
    after_blank: bool,
    /// The document from the next line on.
    following: &'a str,
}

impl<'a> Raw<'a> {
    fn next_line(&self) -> &'a str {
        &self.following[..line_end(self.following, 0).0]
    }
}

/// A dialect's verdict on a line. The content is a slice of the line.
struct Classified<'a> {
    kind: LineKind,
    content: &'a str,
    underlined: bool,
}

fn line(kind: LineKind, content: &str) -> Classified<'_> {
    Classified {
        kind,
        content: content.trim(),
        underlined: false,
    }
}

enum Dialect {
    Markdown(markdown::State),
    Restructured(restructured::State),
    AsciiDoc(asciidoc::State),
}

pub(crate) struct Lines<'a> {
    text: &'a str,
    at: usize,
    number: usize,
    after_blank: bool,
    dialect: Dialect,
}

impl<'a> Lines<'a> {
    /// The lines of `text` from the offset `start`, which is where the front matter ends.
    pub(crate) fn new(text: &'a str, start: usize, markup: Markup) -> Self {
        let dialect = match markup {
            Markup::Markdown => Dialect::Markdown(Default::default()),
            Markup::Restructured => Dialect::Restructured(Default::default()),
            Markup::AsciiDoc => Dialect::AsciiDoc(Default::default()),
        };
        Self {
            text,
            at: start,
            number: line_number(text, start) - 1,
            after_blank: true,
            dialect,
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        if self.at >= self.text.len() {
            return None;
        }
        let start = self.at;
        let (mut end, next) = line_end(self.text, start);
        let indented = self.text[start..end].trim_end();
        let text = indented.trim_start();
        let indent = indented.len() - text.len();
        let raw = Raw {
            text,
            indent,
            after_blank: self.after_blank,
            following: &self.text[next..],
        };
        let Classified {
            kind,
            content,
            underlined,
        } = match &mut self.dialect {
            Dialect::Markdown(state) => state.classify(&raw),
            Dialect::Restructured(state) => state.classify(&raw),
            Dialect::AsciiDoc(state) => state.classify(&raw),
        };
        self.at = next;
        self.number += 1;
        let number = self.number;
        if underlined {
            (end, self.at) = line_end(self.text, next);
            self.number += 1;
        }
        self.after_blank = matches!(
            kind,
            LineKind::Blank | LineKind::Hidden | LineKind::Heading(_)
        );
        Some(Line {
            kind,
            number,
            span: start..end,
            content: range_in(self.text, content),
        })
    }
}

/// Where the line at `start` ends, and where the next begins.
pub(crate) fn line_end(text: &str, start: usize) -> (usize, usize) {
    match memchr::memchr2(b'\n', b'\r', &text.as_bytes()[start..]) {
        Some(length) => (
            start + length,
            start
                + length
                + if text[start + length..].starts_with("\r\n") {
                    2
                } else {
                    1
                },
        ),
        None => (text.len(), text.len()),
    }
}

/// The number of the line that holds `offset`, from 1.
pub(crate) fn line_number(text: &str, offset: usize) -> usize {
    let bytes = &text.as_bytes()[..offset];
    let ends = memchr::memchr2_iter(b'\n', b'\r', bytes);
    1 + ends
        .filter(|&at| bytes[at] == b'\n' || text.as_bytes().get(at + 1) != Some(&b'\n'))
        .count()
}

/// Gives the line numbers of offsets that mostly come in order, without counting from the start each time.
pub(crate) struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            text,
            offset: 0,
            line: 1,
        }
    }

    pub(crate) fn at(&mut self, offset: usize) -> usize {
        if offset < self.offset {
            *self = Self::new(self.text);
        }
        self.line += line_number(&self.text[self.offset..], offset - self.offset) - 1;
        self.offset = offset;
        self.line
    }
}

/// Where `part`, a slice of `text`, stands in it.
pub(crate) fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}

/// The content of a bulleted or numbered item.
fn list_item(text: &str) -> Option<&str> {
    let digits = crate::id::digits(text);
    let rest = match digits {
        0 => text.strip_prefix(['-', '*', '+', '•'])?,
        1..=2 => text[digits..].strip_prefix(['.', ')'])?,
        _ => return None,
    };
    (rest.is_empty() || rest.starts_with(char::is_whitespace)).then_some(rest)
}

/// Whether `text` is one of `marks`, at least `length` times over.
fn is_run(text: &str, marks: &str, length: usize) -> bool {
    let first = text
        .bytes()
        .next()
        .filter(|first| marks.as_bytes().contains(first));
    text.len() >= length && first.is_some_and(|first| text.bytes().all(|byte| byte == first))
}

fn is_attribute(text: &str) -> bool {
    let name = text.strip_prefix(':').and_then(|rest| rest.split_once(':'));
    name.is_some_and(|(name, value)| {
        !name.is_empty() && (value.is_empty() || value.starts_with(char::is_whitespace))
    })
}

/// The kinds that every markup writes alike.
fn common<'a>(raw: &Raw<'a>) -> Classified<'a> {
    match list_item(raw.text) {
        Some(content) => line(LineKind::Item(raw.indent), content),
        None if raw.text.is_empty() => line(LineKind::Blank, raw.text),
        None if raw.text.starts_with('|') => line(LineKind::Row, raw.text),
        None if is_attribute(raw.text) => line(LineKind::Attribute, raw.text),
        None => line(LineKind::Text, raw.text),
    }
}
