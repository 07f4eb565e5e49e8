//! Where the keys and values of a YAML document are, so that one can be changed and every other byte kept.

use saphyr_parser::{Event, Parser, ScalarStyle, Span, StrInput};
use std::ops::Range;

/// Far deeper than any settings or front matter, and shallow enough for the stack.
const DEEPEST: usize = 64;

/// One value. Positions count characters, as the parser does.
pub(crate) struct Node {
    /// From its first character to its last, without any comment after it.
    pub(crate) range: Range<usize>,
    pub(crate) kind: Kind,
}

pub(crate) enum Kind {
    /// Nothing is written, as after `key:`. Its range is empty, and lies at whatever follows.
    Absent,
    Scalar(String),
    List(Vec<Node>),
    Mapping(Layout, Vec<Entry>),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    /// A line to each entry.
    Block,
    /// Between braces or brackets.
    Flow,
}

pub(crate) struct Entry {
    pub(crate) key: Node,
    pub(crate) value: Node,
}

struct Reader<'a> {
    text: &'a str,
    chars: Vec<char>,
    parser: Parser<'a, StrInput<'a>>,
    lines_above: usize,
}

/// The top value of each document. Aliases are an error.
pub(crate) fn of(text: &str) -> Result<Vec<Node>, String> {
    of_part(text, 0)
}

/// The same for a part of a file, whose errors name the lines of that file.
pub(crate) fn of_part(text: &str, lines_above: usize) -> Result<Vec<Node>, String> {
    let mut reader = Reader {
        text,
        chars: text.chars().collect(),
        parser: Parser::new_from_str(text),
        lines_above,
    };
    let mut documents = Vec::new();
    loop {
        match reader.next()?.0 {
            Event::DocumentStart(_) => {
                let (event, span) = reader.next()?;
                documents.push(reader.node(event, span, 0)?);
            }
            Event::StreamEnd => return Ok(documents),
            _ => {}
        }
    }
}

impl Node {
    /// Whether a scalar in it holds the character at `position`.
    pub(crate) fn has_scalar_at(&self, position: usize) -> bool {
        match &self.kind {
            Kind::Absent => false,
            Kind::Scalar(_) => self.range.contains(&position),
            Kind::List(items) => items.iter().any(|item| item.has_scalar_at(position)),
            Kind::Mapping(_, entries) => entries.iter().any(|entry| {
                entry.key.has_scalar_at(position) || entry.value.has_scalar_at(position)
            }),
        }
    }
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<(Event<'a>, Span), String> {
        match self.parser.next_event() {
            Some(Ok(next)) => Ok(next),
            Some(Err(error)) => {
                let line = error.marker().line();
                Err(super::with_advice(
                    self.text,
                    line,
                    &format!("{} at line {}", error.info(), self.lines_above + line),
                ))
            }
            None => Err("the YAML is cut short".into()),
        }
    }

    fn node(&mut self, event: Event<'a>, span: Span, depth: usize) -> Result<Node, String> {
        let start = span.start.index().min(self.chars.len());
        let line = self.lines_above + span.start.line();
        match event {
            Event::Scalar(value, ScalarStyle::Plain, ..) if value.is_empty() => Ok(Node {
                range: start..start,
                kind: Kind::Absent,
            }),
            Event::Scalar(value, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted, ..) => {
                Ok(Node {
                    range: start..self.after_closing_quote(start),
                    kind: Kind::Scalar(value.into()),
                })
            }
            Event::Scalar(value, ..) => Ok(Node {
                range: start..self.trim_end(start, span.end.index()),
                kind: Kind::Scalar(value.into()),
            }),
            Event::Alias(_) => Err(format!(
                "YAML anchors are not supported; write the value out at line {line}"
            )),
            _ if depth == DEEPEST => Err(format!(
                "line {line} is nested over {DEEPEST} deep; flatten it"
            )),
            _ => self.collection(&event, span, depth),
        }
    }

    fn collection(&mut self, opening: &Event, span: Span, depth: usize) -> Result<Node, String> {
        let start = span.start.index();
        let has_bracket = !span.is_empty() && matches!(self.chars.get(start), Some('{' | '['));
        let layout = if has_bracket {
            Layout::Flow
        } else {
            Layout::Block
        };
        let mut children: Vec<Node> = Vec::new();
        let closing = loop {
            match self.next()? {
                (Event::SequenceEnd | Event::MappingEnd, span) => break span.start.index(),
                (event, span) => children.push(self.node(event, span, depth + 1)?),
            }
        };
        let end = match layout {
            Layout::Flow => closing + 1,
            Layout::Block => {
                let last = children
                    .iter()
                    .rfind(|child| !matches!(child.kind, Kind::Absent));
                last.map_or(start, |child| child.range.end)
            }
        };
        if matches!(opening, Event::SequenceStart(..)) {
            return Ok(Node {
                range: start..end,
                kind: Kind::List(children),
            });
        }
        let mut entries = Vec::new();
        let mut children = children.into_iter();
        while let (Some(key), Some(value)) = (children.next(), children.next()) {
            entries.push(Entry { key, value });
        }
        Ok(Node {
            range: start..end,
            kind: Kind::Mapping(layout, entries),
        })
    }

    /// The span of a quoted scalar takes in the comment after it.
    fn after_closing_quote(&self, opening: usize) -> usize {
        let mut at = opening + 1;
        while at < self.chars.len() {
            match (self.chars[opening], &self.chars[at..]) {
                ('"', ['\\', ..]) | ('\'', ['\'', '\'', ..]) => at += 2,
                (quote, [next, ..]) if *next == quote => return at + 1,
                _ => at += 1,
            }
        }
        self.chars.len()
    }

    /// The span of a block scalar takes in the line ends after it.
    fn trim_end(&self, start: usize, end: usize) -> usize {
        let written = &self.chars[start..end.clamp(start, self.chars.len())];
        start
            + written
                .iter()
                .rposition(|c| !c.is_whitespace())
                .map_or(0, |last| last + 1)
    }
}
