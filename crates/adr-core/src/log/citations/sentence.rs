//! The sentence that holds a citation, in prose or in a comment of any programming language.

use std::ops::Range;

/// How many bytes on each side of a citation are looked at.
const REACH: usize = 300;
/// A shorter line was ended on purpose, and not wrapped.
const SHORTEST_WRAPPED: usize = 50;
/// What opens each line of a comment or a quote.
const MARGIN: [char; 8] = [' ', '\t', '/', '#', '*', '>', '!', ';'];

/// It reaches at most one line up and one down.
pub(super) fn around(text: &str, cited: &Range<usize>) -> Range<usize> {
    let first = text.ceil_char_boundary(cited.start.saturating_sub(REACH));
    let last = text.floor_char_boundary(cited.end + REACH);
    let line_start = |at: usize| text[first..at].rfind('\n').map_or(first, |n| first + n + 1);
    let line_end = |at: usize| text[at..last].find('\n').map_or(last, |n| at + n);

    let own = line_start(cited.start)..line_end(cited.end);
    let mut lines = own.clone();
    if own.start > first {
        let above = line_start(own.start - 1);
        if goes_on(&text[above..own.start], &text[own.clone()]) {
            lines.start = above;
        }
    }
    if own.end < last {
        let below = line_end(own.end + 1);
        if goes_on(&text[own.clone()], &text[own.end + 1..below]) {
            lines.end = below;
        }
    }

    let stop_before = stops(&text[lines.start..cited.start]).last();
    let stop_after = stops(&text[cited.end..lines.end]).next();
    stop_before.map_or(lines.start, |stop| lines.start + stop)
        ..stop_after.map_or(lines.end, |stop| cited.end + stop)
}

/// Whether the second line carries on the words of the first.
fn goes_on(line: &str, next: &str) -> bool {
    let line = line.trim_end();
    let is_wrapped = line.len() >= SHORTEST_WRAPPED || line.ends_with([',', '(', '→']);
    let words = next.trim_start_matches(MARGIN).trim_end();
    let opens_item = words.starts_with("- ") || words.starts_with('|') || next.starts_with("* ");
    is_wrapped && !words.is_empty() && !opens_item && comment_mark(line) == comment_mark(next)
}

/// A line of code does not carry on the comment above it.
fn comment_mark(line: &str) -> Option<&'static str> {
    let line = line.trim_start();
    ["//", "#", "--"]
        .into_iter()
        .find(|mark| line.starts_with(mark))
}

/// The offset after each full stop. One before a lowercase letter ends an abbreviation.
fn stops(text: &str) -> impl Iterator<Item = usize> {
    let marks = text.match_indices(['.', '。']);
    marks.filter_map(move |(at, mark)| {
        let end = at + mark.len();
        let rest = text[end..].trim_start_matches(['*', ')']);
        let next = rest.trim_start_matches(|c: char| c.is_whitespace() || MARGIN.contains(&c));
        let has_gap = rest.starts_with(char::is_whitespace);
        let is_abbreviation = text[..at].ends_with("e.g") || text[..at].ends_with("i.e");
        let ends = has_gap && !next.starts_with(char::is_lowercase) && !is_abbreviation;
        (mark == "。" || ends).then_some(end)
    })
}
