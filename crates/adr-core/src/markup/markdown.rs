//! Markdown and MDX, with the admonitions of the usual site generators.

use super::dialect::{Classified, Raw, common, image, is_run, line, list_item, underlined_heading};
use super::{IsValue, LineKind};
use crate::text::leading_digits;

// These three are CommonMark's.
const CODE_INDENT: usize = 4;
const SHORTEST_FENCE: usize = 3;
const DEEPEST_HEADING: usize = 6;

/// A single `-` below a line is an empty item.
const SHORTEST_UNDERLINE: usize = 2;
/// In bytes. A line as long as this above `---` is a sentence above a rule.
const SENTENCE_LENGTH: usize = 60;

struct CommentSyntax {
    open: &'static str,
    close: &'static str,
}

/// HTML's and MDX's.
const COMMENTS: [CommentSyntax; 2] = [
    CommentSyntax {
        open: "<!--",
        close: "-->",
    },
    CommentSyntax {
        open: "{/*",
        close: "*/}",
    },
];

pub(super) struct State {
    is_value: IsValue,
    block: Option<Block>,
    in_list: bool,
    /// A tag on a line of its own has opened HTML, which goes on to the next blank line.
    in_html: bool,
    in_quoted_fence: bool,
    /// For each of `COMMENTS`, whether the rest of the text is known to have no closer. This saves
    /// searching it again at each opener.
    never_closed: [bool; COMMENTS.len()],
}

#[derive(Clone, Copy)]
enum Block {
    Fence {
        mark: u8,
        length: usize,
    },
    Comment {
        close: &'static str,
    },
    /// Between `:::` lines.
    Admonition,
    /// Indented under `!!!`.
    IndentedAdmonition,
}

impl State {
    pub(super) fn new(is_value: IsValue) -> Self {
        Self {
            is_value,
            block: None,
            in_list: false,
            in_html: false,
            in_quoted_fence: false,
            never_closed: [false; COMMENTS.len()],
        }
    }

    pub(super) fn classify<'a>(&mut self, raw: &Raw<'a>) -> Classified<'a> {
        if let Some(kind) = self.in_block(raw) {
            return line(kind, raw.text);
        }
        // An indented paragraph is code, unless it goes on with an item of a list or with HTML.
        let goes_on = self.in_list || self.in_html;
        if raw.indent >= CODE_INDENT && raw.after_blank && !goes_on && !raw.text.is_empty() {
            return line(LineKind::Hidden, raw.text);
        }
        let classified = self.outside_blocks(raw);
        match classified.kind {
            LineKind::Item(_) => self.in_list = true,
            LineKind::Blank => {}
            _ if raw.indent == 0 && raw.after_blank => self.in_list = false,
            _ => {}
        }
        classified
    }

    /// The kind of a line that lies in the open block or closes it.
    fn in_block(&mut self, raw: &Raw) -> Option<LineKind> {
        let text = raw.text;
        match self.block? {
            Block::Fence { mark, length } => {
                if text.len() >= length && text.bytes().all(|byte| byte == mark) {
                    self.block = None;
                }
                Some(LineKind::Hidden)
            }
            Block::Comment { close } => {
                if text.contains(close) {
                    self.block = None;
                }
                Some(LineKind::Hidden)
            }
            Block::Admonition if is_run(text, ":", SHORTEST_FENCE) => {
                self.block = None;
                Some(LineKind::Hidden)
            }
            // A heading ends an admonition whose closing line was forgotten.
            Block::Admonition if !text.starts_with('#') => Some(LineKind::Quote),
            Block::IndentedAdmonition if raw.indent > 0 || text.is_empty() => Some(LineKind::Quote),
            Block::Admonition | Block::IndentedAdmonition => {
                self.block = None;
                None
            }
        }
    }

    fn outside_blocks<'a>(&mut self, raw: &Raw<'a>) -> Classified<'a> {
        let text = raw.text;
        if text.is_empty() {
            self.in_quoted_fence = false;
            self.in_html = false;
            return line(LineKind::Blank, text);
        }
        // A fence may open on the first line of an item: "- ```".
        if let Some(block) = fence(list_item(text).map_or(text, str::trim_start)) {
            self.block = Some(block);
            return line(LineKind::Hidden, text);
        }
        if let Some(comment) = self.comment(raw) {
            return comment;
        }
        if let Some(heading) = heading(text).or_else(|| html_heading(text)) {
            return heading;
        }
        if text.starts_with('>') {
            return self.quoted(text);
        }
        self.in_quoted_fence = false;
        if let Some(block) = admonition(text) {
            self.block = Some(block);
            return line(LineKind::QuoteTitle, text.trim_start_matches([':', '!']));
        }
        if text.starts_with("[![") || (text.starts_with("<img ") && is_lone_tag(text)) {
            return image(text);
        }
        if says_nothing(text) {
            self.in_html |= is_lone_tag(text) && !text.starts_with("<pre");
            return line(LineKind::Hidden, text);
        }
        let classified = common(raw);
        if classified.kind == LineKind::Text
            && raw.after_blank
            && let Some(level) = self.underline_level(raw)
        {
            return underlined_heading(level, text);
        }
        classified
    }

    /// Notes a comment that the line leaves open, and hides a line that is only a comment.
    fn comment<'a>(&mut self, raw: &Raw<'a>) -> Option<Classified<'a>> {
        let text = raw.text;
        for (syntax, never_closed) in COMMENTS.iter().zip(&mut self.never_closed) {
            let CommentSyntax { open, close } = *syntax;
            // Most lines have no comment, and one byte is the cheapest to look for.
            if memchr::memchr(open.as_bytes()[0], text.as_bytes()).is_none() {
                continue;
            }
            let Some((before, comment)) = text.rsplit_once(open) else {
                continue;
            };
            // The opener in "Write `<!--` first" is text.
            let in_code_span = before.matches('`').count() % 2 == 1;
            if !comment.contains(close) && !in_code_span {
                // So is one in the middle of a line that nothing closes, as in the glob `{/*,/api}`.
                *never_closed = *never_closed || !raw.following.contains(close);
                if before.is_empty() || !*never_closed {
                    self.block = Some(Block::Comment { close });
                }
            }
            if text.starts_with(open) && !has_text_after(text, close) {
                return Some(line(LineKind::Hidden, text));
            }
        }
        None
    }

    /// "> Replaced by ADR-2". A heading in a quotation is only more of the quotation.
    fn quoted<'a>(&mut self, text: &'a str) -> Classified<'a> {
        let content = text.trim_start_matches(['>', ' ', '\t']);
        let is_fence = fence(content).is_some();
        if is_fence {
            self.in_quoted_fence = !self.in_quoted_fence;
        }
        let kind = if is_fence || self.in_quoted_fence {
            LineKind::Hidden
        } else {
            LineKind::Quote
        };
        line(kind, content.trim_start_matches('#'))
    }

    /// The level of the heading that the next line makes of this one.
    fn underline_level(&self, raw: &Raw) -> Option<u8> {
        let underline = raw.next_line().trim();
        if is_run(underline, "=", SHORTEST_UNDERLINE) {
            return Some(1);
        }
        if !is_run(underline, "-", SHORTEST_UNDERLINE) {
            return None;
        }
        // Dashes are also a rule. Neither "Status: Accepted" nor "Accepted" above one is meant as a
        // heading, though CommonMark makes it one.
        let text = raw.text;
        if text.contains(':') || text.len() >= SENTENCE_LENGTH || (self.is_value)(text) {
            return None;
        }
        Some(2)
    }
}

fn has_text_after(text: &str, close: &str) -> bool {
    text.split_once(close)
        .is_some_and(|(_, after)| !after.trim().is_empty())
}

fn fence(text: &str) -> Option<Block> {
    let mark = text.bytes().next()?;
    if !matches!(mark, b'`' | b'~') {
        return None;
    }
    let length = text.bytes().take_while(|&byte| byte == mark).count();
    // "```Accepted```" closes on its own line, and so is a code span.
    if length < SHORTEST_FENCE || text[length..].contains(char::from(mark)) {
        return None;
    }
    Some(Block::Fence { mark, length })
}

/// ":::warning" is how Docusaurus opens one, and "!!! warning" how MkDocs does.
fn admonition(text: &str) -> Option<Block> {
    if text.starts_with(":::") {
        return Some(Block::Admonition);
    }
    if text.starts_with("!!!") {
        return Some(Block::IndentedAdmonition);
    }
    None
}

fn heading(text: &str) -> Option<Classified<'_>> {
    let content = text.trim_start_matches('#');
    let level = text.len() - content.len();
    if !(1..=DEEPEST_HEADING).contains(&level) {
        return None;
    }
    let is_spaced = content.starts_with(char::is_whitespace);
    // "#12. Title" is a heading to its author, and "#88 was fixed" is not.
    let is_numbered = content[leading_digits(content)..].starts_with(". ");
    // So is "##Status", while "#backend" is a tag.
    let lacks_only_its_space = level > 1 && content.starts_with(char::is_alphabetic);
    if !is_spaced && !is_numbered && !lacks_only_its_space {
        return None;
    }
    // "## Status ##" has closing marks, but the last one of "# Use C#" is text.
    let content = content.strip_suffix(" #").unwrap_or(content);
    let content = content.trim_end_matches("##");
    Some(line(LineKind::Heading(level as u8), content))
}

/// `<h1 align="center">Rota</h1>`.
fn html_heading(text: &str) -> Option<Classified<'_>> {
    let rest = text.strip_prefix("<h")?;
    let level = rest.chars().next()?.to_digit(10)?;
    if !(1..=DEEPEST_HEADING).contains(&(level as usize)) {
        return None;
    }
    let (_, rest) = rest.split_once('>')?;
    let (content, _) = rest.rsplit_once("</h")?;
    Some(line(LineKind::Heading(level as u8), content))
}

fn says_nothing(text: &str) -> bool {
    let is_rule = is_run(text, "-*_", 3);
    let is_import = text.starts_with("import ") && text.contains(" from ");
    is_rule || is_import || is_link_definition(text) || is_lone_tag(text)
}

/// "[queue]: 0002-queue.md", but not the alert "[!NOTE]: Replaced".
fn is_link_definition(text: &str) -> bool {
    if !text.starts_with('[') || text.starts_with("[!") {
        return false;
    }
    text.split_once("]:")
        .is_some_and(|(label, _)| !label.contains(']'))
}

/// `<details>`, but neither `<b>Accepted</b>` nor the link `<https://example.com>`.
fn is_lone_tag(text: &str) -> bool {
    text.starts_with('<')
        && text.ends_with('>')
        && text.matches('<').count() == 1
        && !text.contains("://")
}
