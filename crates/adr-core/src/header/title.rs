//! A record's title, without the number that its heading repeats.

use crate::id::{Id, Scheme};
use crate::text;
use std::ops::Range;

const PUNCTUATION: [char; 12] = [
    ' ', '.', ':', '：', ')', ']', '-', '–', '—', '·', '|', '\u{a0}',
];

/// The title in a heading, and where the heading's own number stands.
pub(crate) fn split(heading: &str) -> (String, Option<Range<usize>>) {
    let heading = &heading[..heading.floor_char_boundary(1024)];
    let start = heading.len() - heading.trim_start_matches(['*', '[', ' ', '\u{a0}']).len();
    let prefixes = [
        "architecture decision record",
        "architectural decision record",
        "iteration",
        "adr",
    ];
    let prefix = prefixes.iter().find(|prefix| {
        let rest = heading[start..]
            .split_at_checked(prefix.len())
            .filter(|(word, _)| word.eq_ignore_ascii_case(prefix));
        rest.is_some_and(|(_, rest)| {
            rest.starts_with(':')
                || rest
                    .trim_start_matches([' ', '#', '\u{a0}'])
                    .starts_with(|c: char| c.is_ascii_digit())
        })
    });
    let rest = prefix.map_or(&heading[start..], |prefix| {
        heading[start + prefix.len()..].trim_start_matches([' ', '#', ':', '\u{a0}'])
    });
    let offset = heading.len() - rest.len();
    let id = Id::numbered(rest).filter(|id| {
        let after = &rest[id.digits.end..];
        let set_apart = after.trim_start().starts_with(PUNCTUATION)
            && !after
                .chars()
                .nth(1)
                .is_some_and(|c| c.is_ascii_alphanumeric());
        prefix.is_some()
            || id.has_prefix()
            || rest.starts_with('0')
            || set_apart
            || id.scheme == Scheme::Dated
    });
    let title = match &id {
        Some(id) => &rest[id.digits.end + separator(&rest[id.digits.end..]).len()..],
        None if prefix.is_some() => rest,
        None => heading,
    };
    let title = title
        .split_once('{')
        .filter(|(_, rest)| rest.starts_with('#'))
        .map_or(title, |(title, _)| title);
    let title = text::quote(&super::field::blank_markup(title));
    (
        title,
        id.filter(Id::is_exclusive)
            .map(|id| offset + id.digits.start..offset + id.digits.end),
    )
}

/// The marks that set a title apart from its number. In `2. .NET first`, the second dot is the title's own.
pub(crate) fn separator(after_number: &str) -> &str {
    let marks =
        &after_number[..after_number.len() - after_number.trim_start_matches(PUNCTUATION).len()];
    match marks.rsplit_once(' ') {
        Some((before, own)) if !before.trim().is_empty() || own == "." => &marks[..=before.len()],
        _ => marks,
    }
}
