//! Finds the `adr-rules` blocks of a record. One that is itself an example, or in a comment, is none.

use crate::markup::{LineCounter, line_end};
use crate::{Markup, text};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

const LANGUAGE: &str = "adr-rules";
/// The directives of reStructuredText that hold code.
const CODE_DIRECTIVES: [&str; 3] = [".. code::", ".. code-block::", ".. sourcecode::"];
/// The marks that open a block of AsciiDoc whose lines are no markup: listing, literal, comment and passthrough.
const VERBATIM_MARKS: [u8; 4] = *b"-./+";
const SHORTEST_DELIMITER: usize = 4;
const FENCE: &str = "```";

pub(super) struct Block {
    /// Where the line that opens it starts.
    pub(super) offset: usize,
    /// The line of the file that `yaml` starts at, from 1.
    pub(super) first_line: usize,
    pub(super) yaml: String,
}

impl Block {
    fn below(offset: usize, lines: &mut LineCounter) -> Self {
        Self {
            offset,
            first_line: lines.at(offset) + 1,
            yaml: String::new(),
        }
    }

    fn push_line(&mut self, line: &str) {
        self.yaml.extend([line, "\n"]);
    }
}

/// Most records have none, and need not be parsed.
pub(super) fn may_be_in(text: &str) -> bool {
    memchr::memmem::find(text.as_bytes(), LANGUAGE.as_bytes()).is_some()
}

pub(super) fn find(text: &str, markup: Markup) -> Vec<Block> {
    if !may_be_in(text) {
        return Vec::new();
    }
    match markup {
        // The parser finds no fence in a file whose lines end with CR alone. The offsets stay the same.
        Markup::Markdown if text::newline(text) == "\r" => in_markdown(&text.replace('\r', "\n")),
        Markup::Markdown => in_markdown(text),
        Markup::Restructured => in_restructured(text),
        Markup::AsciiDoc => in_asciidoc(text),
    }
}

/// "```adr-rules", or "```yaml adr-rules" for a site that colours YAML.
fn in_markdown(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut open = None;
    let mut lines = LineCounter::new(text);
    for (event, range) in Parser::new(text).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if names_language(&info) => {
                open = Some(Block::below(range.start, &mut lines));
            }
            Event::Text(code) => {
                if let Some(block) = &mut open {
                    block.yaml += &code;
                }
            }
            Event::End(TagEnd::CodeBlock) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

/// ".. code-block:: adr-rules", and the lines that are indented below it.
fn in_restructured(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut open: Option<Block> = None;
    let mut verbatim_below = None;
    let mut lines = LineCounter::new(text);
    for (offset, line) in lines_of(text) {
        let words = line.trim();
        let indent = line.len() - line.trim_start().len();
        if verbatim_below.is_some_and(|opener| words.is_empty() || indent > opener) {
            if let Some(block) = &mut open {
                // ":caption: Dates" is an option of the directive.
                block.push_line(if words.starts_with(':') { "" } else { line });
            }
            continue;
        }
        blocks.extend(open.take());
        let is_code = CODE_DIRECTIVES.iter().any(|name| words.starts_with(name));
        let is_comment = words.starts_with("..") && !words.contains("::");
        let opens_literal = !words.starts_with("..") && words.ends_with("::");
        verbatim_below = (is_code || is_comment || opens_literal).then_some(indent);
        if is_code && names_language(words) {
            open = Some(Block::below(offset, &mut lines));
        }
    }
    blocks.extend(open);
    blocks
}

/// "[source,adr-rules]" above a listing, or a fence as in Markdown.
fn in_asciidoc(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut open: Option<Block> = None;
    let mut closer = None;
    let mut is_announced = false;
    let mut lines = LineCounter::new(text);
    for (offset, line) in lines_of(text) {
        let words = line.trim_end();
        if closer == Some(words) {
            closer = None;
            blocks.extend(open.take());
        } else if closer.is_some() {
            if let Some(block) = &mut open {
                block.push_line(line);
            }
        } else if let Some(delimiter) = delimiter_of(words) {
            closer = Some(delimiter);
            if std::mem::take(&mut is_announced) || names_language(words) {
                open = Some(Block::below(offset, &mut lines));
            }
        } else if !words.starts_with('.') {
            // A title such as ".Dates" may stand between the two.
            is_announced = words.starts_with('[') && words.ends_with(']') && names_language(words);
        }
    }
    blocks.extend(open);
    blocks
}

/// The line that will close the block which this one opens.
fn delimiter_of(line: &str) -> Option<&str> {
    if line.starts_with(FENCE) {
        return Some(FENCE);
    }
    let is_run_of = |mark: &u8| line.bytes().all(|byte| byte == *mark);
    (line.len() >= SHORTEST_DELIMITER && VERBATIM_MARKS.iter().any(is_run_of)).then_some(line)
}

fn names_language(opening: &str) -> bool {
    let mut words = opening.split(|c: char| !c.is_alphanumeric() && c != '-');
    words.any(|word| word == LANGUAGE)
}

/// Each line with its offset.
fn lines_of(text: &str) -> Vec<(usize, &str)> {
    let mut lines = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let (end, next) = line_end(text, start);
        lines.push((start, &text[start..end]));
        start = next;
    }
    lines
}
