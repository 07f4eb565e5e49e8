//! reStructuredText.

use super::LineKind;
use super::dialect::{Classified, Raw, common, image, is_run, line, underlined_heading};

const ADORNMENTS: &str = "=-*#~^\"'+`_:.";
/// Two marks are other syntax: `..` opens a comment, and `::` a literal block.
const SHORTEST_ADORNMENT: usize = 3;
const ADMONITIONS: [&str; 8] = [
    "note",
    "warning",
    "important",
    "attention",
    "caution",
    "danger",
    "admonition",
    "deprecated",
];

#[derive(Default)]
pub(super) struct State {
    /// In order of first use, which is what gives a heading its level.
    adornments: Vec<Adornment>,
    /// Whether the line above could be the overline of a heading.
    after_overline: bool,
    block: Option<Block>,
    /// A border such as `====  ====` has opened a table, which goes on to the next blank line.
    in_simple_table: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Adornment {
    mark: u8,
    has_overline: bool,
}

/// The lines that are indented deeper than the one that opened them.
#[derive(Clone, Copy)]
struct Block {
    indent: usize,
    kind: LineKind,
}

impl State {
    pub(super) fn classify<'a>(&mut self, raw: &Raw<'a>) -> Classified<'a> {
        let text = raw.text;
        let has_overline = std::mem::take(&mut self.after_overline);
        if let Some(block) = self.block {
            if raw.indent > block.indent || text.is_empty() {
                return match block.kind {
                    LineKind::Row => in_list_table(text),
                    kind => line(kind, text),
                };
            }
            self.block = None;
        }
        if text == ".." || text.starts_with(".. ") {
            let classified = directive_or_comment(text);
            if text.starts_with(".. list-table::") {
                self.open_block(raw, LineKind::Row);
            } else if !text.starts_with(".. table::") {
                self.open_block(raw, classified.kind);
            }
            return classified;
        }
        if is_simple_border(text) {
            self.in_simple_table = true;
            return line(LineKind::Hidden, text);
        }
        self.in_simple_table &= !text.is_empty();
        if self.in_simple_table {
            return line(LineKind::Row, text);
        }
        let is_table_border = text.starts_with("+-") || text.starts_with("+=");
        if is_adornment(text) || is_table_border {
            self.after_overline = true;
            return line(LineKind::Hidden, text);
        }
        let underline = raw.next_line().trim_end();
        if !text.is_empty() && raw.after_blank && is_adornment(underline) {
            let mark = underline.as_bytes()[0];
            let level = self.level_of(Adornment { mark, has_overline });
            return underlined_heading(level, text);
        }
        // "For example::" has code below it.
        if text.ends_with("::") {
            self.open_block(raw, LineKind::Hidden);
        }
        common(raw)
    }

    fn open_block(&mut self, opener: &Raw, kind: LineKind) {
        let indent = opener.indent;
        self.block = Some(Block { indent, kind });
    }

    fn level_of(&mut self, adornment: Adornment) -> u8 {
        if let Some(index) = self.adornments.iter().position(|used| *used == adornment) {
            return index as u8 + 1;
        }
        self.adornments.push(adornment);
        self.adornments.len() as u8
    }
}

/// Each item of a list table is one cell: "* - Status", and below it "- Accepted".
fn in_list_table(text: &str) -> Classified<'_> {
    let item = text.strip_prefix('*').unwrap_or(text).trim_start();
    match item.strip_prefix('-') {
        Some(cell) => line(LineKind::Row, cell),
        None => line(LineKind::Hidden, text),
    }
}

fn is_simple_border(text: &str) -> bool {
    text.starts_with("==") && text.contains(' ') && text.bytes().all(|byte| b"= ".contains(&byte))
}

fn is_adornment(text: &str) -> bool {
    is_run(text, ADORNMENTS, SHORTEST_ADORNMENT)
}

/// ".. warning:: Replaced" speaks to the reader. Other directives and comments do not.
fn directive_or_comment(text: &str) -> Classified<'_> {
    let directive = text["..".len()..].trim_start();
    if directive.starts_with("image::") {
        return image(text);
    }
    if let Some((name, _)) = directive.split_once("::")
        && ADMONITIONS.contains(&name.trim())
    {
        // The name stays, since "deprecated" says something. "Admonition" does not.
        let content = directive.trim_start_matches("admonition::");
        return line(LineKind::Quote, content);
    }
    line(LineKind::Hidden, text)
}
