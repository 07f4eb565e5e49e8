//! A body as paragraphs, items, headings and figures, whatever its markup.

use super::Body;
use super::visible::{self, Visible};
use crate::markup::{Line, LineKind};
use crate::text::is_cjk;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BlockKind {
    Heading(u8),
    Paragraph,
    /// With its depth of indentation.
    Item(usize),
    /// A paragraph of a quotation or an admonition.
    Quote,
    /// One row of a table.
    Row,
    /// Code, a drawing, a picture or other markup that is no prose.
    Figure,
}

#[derive(Clone, Debug)]
pub(super) struct Block {
    pub(super) kind: BlockKind,
    pub(super) line: usize,
    /// Its whole lines.
    pub(super) span: Range<usize>,
    /// What a reader sees, on one line. A figure has none.
    pub(super) words: String,
    pub(super) is_indented: bool,
    pub(super) opens_in_bold: bool,
}

impl Block {
    pub(super) fn is_prose(&self) -> bool {
        matches!(
            self.kind,
            BlockKind::Paragraph | BlockKind::Item(_) | BlockKind::Quote
        )
    }

    pub(super) fn heading_level(&self) -> Option<u8> {
        match self.kind {
            BlockKind::Heading(level) => Some(level),
            _ => None,
        }
    }
}

/// The blocks of `body` that lie in `range`. The first may start inside its line, as a field's value does.
pub(super) fn within(body: &Body, range: Range<usize>) -> Vec<Block> {
    let visible = Visible::of(&body.text, body.markup);
    let mut blocks: Vec<Block> = Vec::new();
    let mut is_open = false;
    for line in body.lines() {
        if line.span.start >= range.end {
            break;
        }
        if line.span.end <= range.start {
            continue;
        }
        let start = line.content.start.clamp(range.start, range.end);
        let content = start..line.content.end.clamp(start, range.end);
        let written = body.text[content.clone()].trim();
        let Some(mut kind) = kind_of(&line, written) else {
            is_open = false;
            continue;
        };
        if line.content.start < range.start && matches!(kind, BlockKind::Item(_)) {
            kind = BlockKind::Paragraph;
        }
        let mut words = match kind {
            BlockKind::Figure => String::new(),
            _ => visible.within(content),
        };
        if kind == BlockKind::Quote
            && let Some(item) = quoted_item(&words)
        {
            words = item.into();
            kind = BlockKind::Item(0);
        }
        match blocks.last_mut() {
            Some(last) if is_open && goes_on(last, kind, written) => {
                last.span.end = line.span.end;
                join(&mut last.words, words.trim());
            }
            _ => blocks.push(Block {
                kind,
                line: line.number,
                is_indented: body.text[line.span.clone()].starts_with([' ', '\t']),
                opens_in_bold: written.starts_with("**"),
                span: line.span,
                words,
            }),
        }
        is_open = true;
    }
    for block in &mut blocks {
        block.words = visible::plain(&block.words);
    }
    blocks
}

/// `None` for a line that only parts two blocks.
fn kind_of(line: &Line, written: &str) -> Option<BlockKind> {
    if written.is_empty() {
        return None;
    }
    Some(match line.kind {
        LineKind::Blank => return None,
        LineKind::Heading(level) => BlockKind::Heading(level),
        LineKind::Row => BlockKind::Row,
        LineKind::Hidden | LineKind::Attribute | LineKind::QuoteTitle => BlockKind::Figure,
        _ if is_drawing(written) => BlockKind::Figure,
        LineKind::Quote if written.starts_with('|') => BlockKind::Row,
        LineKind::Quote => BlockKind::Quote,
        LineKind::Item(depth) => BlockKind::Item(depth),
        LineKind::Text => BlockKind::Paragraph,
    })
}

/// A drawing, a formula or a table that no fence marks as one.
fn is_drawing(written: &str) -> bool {
    const OPENINGS: [&str; 10] = [
        "$$", "<table", "<tr", "<td", "<th", "<pre", "<img", "![", "{%", "{{",
    ];
    let has_box = written.contains(|c| matches!(c, '\u{2502}'..='\u{259f}'));
    let has_border = ["+--", "--+", "-|-", "- | -"]
        .iter()
        .any(|border| written.contains(border));
    let has_columns = written.matches(" | ").count() > 1 && !written.contains('`');
    has_box || has_border || has_columns || OPENINGS.iter().any(|mark| written.starts_with(mark))
}

/// "> - Orders wait in a queue"
fn quoted_item(words: &str) -> Option<&str> {
    let after_number = words.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_number.len() < words.len() {
        return after_number.strip_prefix(". ");
    }
    words.strip_prefix("- ").or(words.strip_prefix("* "))
}

/// Whether a line goes on with the block right above it.
fn goes_on(last: &Block, kind: BlockKind, written: &str) -> bool {
    match kind {
        BlockKind::Figure => last.kind == BlockKind::Figure,
        BlockKind::Paragraph | BlockKind::Quote => {
            // "**Why:** …" starts anew, even with no blank line above it.
            let is_field =
                written.starts_with("**") && (written.contains(":**") || written.contains("**:"));
            let opens_quote = kind == BlockKind::Quote && last.kind == BlockKind::Paragraph;
            last.is_prose() && !is_field && !opens_quote
        }
        BlockKind::Heading(_) | BlockKind::Item(_) | BlockKind::Row => false,
    }
}

/// Chinese and Japanese wrap their lines without a space. Korean has spaces between its words.
fn join(words: &mut String, next: &str) {
    if !(words.ends_with(needs_no_space) && next.starts_with(needs_no_space)) {
        words.push(' ');
    }
    words.push_str(next);
}

pub(super) fn needs_no_space(c: char) -> bool {
    let is_hangul = matches!(c, '\u{ac00}'..='\u{d7af}');
    (is_cjk(c) && !is_hangul) || "。、，；：！？".contains(c)
}
