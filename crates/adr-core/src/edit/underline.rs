//! The lines under and over a reStructuredText title, which must be as wide as it is.

use super::Replacement;
use crate::header::HeadingLine;
use crate::markup::line_end;
use crate::{Markup, text};

/// Fewer marks in a row are not read as the line of a heading.
pub(super) const SHORTEST_LINE: usize = 3;

/// The changes that fit the lines of `title` to its new `words`.
pub(super) fn fit(
    text: &str,
    markup: Markup,
    title: &HeadingLine,
    words: &str,
) -> Vec<Replacement> {
    if markup != Markup::Restructured {
        return Vec::new();
    }
    let (_, next_line) = line_end(text, title.span.start);
    let underline = next_line..title.span.end;
    let Some(mark) = text.get(underline.clone()).and_then(|line| line.get(..1)) else {
        return Vec::new();
    };
    // Where the title has no line over it, this range is empty.
    let above = text[..title.span.start]
        .strip_suffix(text::newline(text))
        .unwrap_or_default();
    let overline = above.trim_end_matches(mark).len()..above.len();

    let new = mark.repeat(text::width(words).max(SHORTEST_LINE));
    let mut changes = Vec::new();
    for line in [overline, underline] {
        if line.len() >= SHORTEST_LINE {
            changes.push((line, new.clone()));
        }
    }
    changes
}
