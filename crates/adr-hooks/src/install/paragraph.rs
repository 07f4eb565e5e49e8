//! Adds lines of ours to the end of a person's text, and takes them out so that every byte is as before.

use adr_core::text;
use std::ops::Range;

/// `text`, a blank line and `lines`. A text that does not end its last line stays that way.
pub(super) fn append(text: &str, lines: &str) -> String {
    let newline = text::newline(text);
    let lines = lines.replace('\n', newline);
    if text.is_empty() {
        [&lines, newline].concat()
    } else if text.ends_with(['\n', '\r']) {
        [text, newline, &lines, newline].concat()
    } else {
        [text, newline, newline, &lines].concat()
    }
}

/// `text` without the lines that `range` touches. The blank line above goes too, unless it parts two paragraphs now.
pub(super) fn cut(text: &str, range: Range<usize>) -> String {
    let mut before = &text[..text[..range.start]
        .rfind(['\n', '\r'])
        .map_or(0, |end| end + 1)];
    let rest = text[range.end..].trim_start_matches(|c| c != '\n' && c != '\r');
    let after = rest
        .strip_prefix("\r\n")
        .or(rest.get(1..))
        .unwrap_or_default();
    let has_blank_above = without_line_end(before).ends_with(['\n', '\r']);
    if has_blank_above && (after.is_empty() || after.starts_with(['\n', '\r'])) {
        before = without_line_end(before);
    }
    if rest.is_empty() {
        before = without_line_end(before);
    }
    [before, after].concat()
}

fn without_line_end(text: &str) -> &str {
    text.strip_suffix("\r\n")
        .or(text.strip_suffix(['\n', '\r']))
        .unwrap_or(text)
}
