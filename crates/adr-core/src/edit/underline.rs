//! The lines under and over a reStructuredText title, which must be as wide as it is.

use crate::header::HeadingLine;
use crate::markup::line_end;
use crate::{Markup, text};
use std::ops::Range;

/// The changes that fit the lines of `title` to its new `words`.
pub(super) fn fit(
    text: &str,
    markup: Markup,
    title: &HeadingLine,
    words: &str,
) -> Vec<(Range<usize>, String)> {
    let underline = line_end(text, title.span.start).1..title.span.end;
    let mark = text.get(underline.clone()).and_then(|line| line.get(..1));
    let Some(mark) = mark.filter(|_| markup == Markup::Restructured) else {
        return Vec::new();
    };
    let above = text[..title.span.start]
        .strip_suffix(text::newline(text))
        .unwrap_or_default();
    let overline = above.trim_end_matches(mark).len()..above.len();
    let lines = [overline, underline]
        .into_iter()
        .filter(|line| line.len() >= 3);
    lines
        .map(|line| (line, mark.repeat(text::width(words).max(3))))
        .collect()
}
