//! AsciiDoc.

use super::LineKind;
use super::dialect::{Classified, Raw, common, is_run, line};

const ADMONITIONS: [&str; 5] = ["NOTE", "TIP", "IMPORTANT", "WARNING", "CAUTION"];
const CELL_STYLES: [char; 6] = ['a', 'd', 'e', 'h', 'm', 's'];
/// The shortest delimiter of a block, as in `----`.
const DELIMITER_LENGTH: usize = 4;
/// `======` is the deepest heading that AsciiDoc has.
const DEEPEST_HEADING: usize = 6;
/// `**` nests an item as two spaces do in the other markups.
const INDENT_OF_A_LEVEL: usize = 2;

#[derive(Default)]
pub(super) struct State {
    block: Option<Block>,
    /// Whether the current paragraph is an admonition.
    in_admonition: bool,
}

/// The lines between two delimiters.
#[derive(Clone, Copy)]
struct Block {
    mark: u8,
    kind: LineKind,
}

impl State {
    pub(super) fn classify<'a>(&mut self, raw: &Raw<'a>) -> Classified<'a> {
        let text = raw.text;
        if let Some(kind) = self.in_block(text) {
            return line(kind, text);
        }
        // "[WARNING]" makes an admonition of the paragraph below it.
        if let Some(rest) = text.strip_prefix('[')
            && let Some(attributes) = rest.strip_suffix(']')
        {
            self.in_admonition = ADMONITIONS.contains(&attributes);
            return line(LineKind::Hidden, text);
        }
        if text.is_empty() {
            self.in_admonition = false;
        } else if opens_admonition(text) {
            self.in_admonition = true;
        }
        if says_nothing(text) {
            return line(LineKind::Hidden, text);
        }
        if self.in_admonition {
            return line(LineKind::Quote, text);
        }
        // "h|Status" is a cell with a style.
        if let Some(cell) = text.strip_prefix(CELL_STYLES)
            && cell.starts_with('|')
        {
            return line(LineKind::Row, cell);
        }
        heading_or_item(text).unwrap_or_else(|| common(raw))
    }

    /// The kind of a line that opens a block, lies in one or closes it.
    fn in_block(&mut self, text: &str) -> Option<LineKind> {
        let delimited = block_delimited_by(text);
        let Some(open) = self.block else {
            self.block = Some(delimited?);
            return Some(LineKind::Hidden);
        };
        if delimited.is_some_and(|block| block.mark == open.mark) {
            self.block = None;
            self.in_admonition = false;
            return Some(LineKind::Hidden);
        }
        Some(open.kind)
    }
}

fn block_delimited_by(text: &str) -> Option<Block> {
    // Examples, sidebars and quotations hold prose. The others hold code or comments.
    let kind = if is_run(text, "=*_", DELIMITER_LENGTH) {
        LineKind::Quote
    } else if is_run(text, "-./+", DELIMITER_LENGTH) || text.starts_with("```") {
        LineKind::Hidden
    } else {
        return None;
    };
    let mark = text.as_bytes()[0];
    Some(Block { mark, kind })
}

/// "NOTE: Replaced by ADR-2."
fn opens_admonition(text: &str) -> bool {
    ADMONITIONS
        .iter()
        .filter_map(|name| text.strip_prefix(name))
        .any(|rest| rest.starts_with(':'))
}

/// A comment, the border of a table, or a macro that stands for other text.
fn says_nothing(text: &str) -> bool {
    text.starts_with("//")
        || text.starts_with("|=")
        || text.starts_with("include::")
        || text == "toc::[]"
}

/// "== Status" and "** Accepted" both repeat a mark to show their depth.
fn heading_or_item(text: &str) -> Option<Classified<'_>> {
    let mark = text.chars().next()?;
    let content = text.trim_start_matches(mark);
    if !content.starts_with(' ') {
        return None;
    }
    let depth = text.len() - content.len();
    let kind = match mark {
        '=' | '#' if depth <= DEEPEST_HEADING => LineKind::Heading(depth as u8),
        '*' | '.' => LineKind::Item(INDENT_OF_A_LEVEL * (depth - 1)),
        _ => return None,
    };
    Some(line(kind, content))
}
