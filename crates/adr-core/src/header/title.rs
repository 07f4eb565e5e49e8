//! A record's title, without the number that its heading repeats.

use super::field::blank_markup;
use crate::id::{Id, Scheme};
use crate::text;
use crate::vocabulary::in_all_languages;
use std::ops::Range;

/// What may stand between a number and its title.
const PUNCTUATION: [char; 12] = [
    ' ', '.', ':', '：', ')', ']', '-', '–', '—', '·', '|', '\u{a0}',
];

/// More than any view shows of a title, so the rest need not be read.
const LONGEST_HEADING: usize = 1024;

/// The title in a heading, and where the heading's own number stands.
pub(crate) fn split(heading: &str) -> (String, Option<Range<usize>>) {
    let heading = &heading[..heading.floor_char_boundary(LONGEST_HEADING)];
    let words = heading.trim_start_matches(['*', '[', ' ', '\u{a0}']);
    let after_prefix = after_prefix(words);
    let rest = after_prefix.unwrap_or(words);

    let id = Id::numbered(rest).filter(|id| after_prefix.is_some() || is_own_number(id, rest));
    let Some(id) = id else {
        return (cleaned(after_prefix.unwrap_or(heading)), None);
    };
    let after_number = &rest[id.digits.end..];
    let title = cleaned(&after_number[separator(after_number).len()..]);
    // The date in "20250301 Rota" is shared by all records of that day.
    if !id.is_exclusive() {
        return (title, None);
    }
    let offset = heading.len() - rest.len();
    (
        title,
        Some(offset + id.digits.start..offset + id.digits.end),
    )
}

/// What follows the prefix in "ADR 4: Rota" or "ADR: Rota". In "ADR tooling" it is the title's own.
fn after_prefix(words: &str) -> Option<&str> {
    for prefix in in_all_languages(|words| words.prose.title_prefixes) {
        let Some((opening, rest)) = words.split_at_checked(prefix.len()) else {
            continue;
        };
        if opening.eq_ignore_ascii_case(prefix)
            && (rest.starts_with(':') || opens_with_number(rest))
        {
            return Some(rest.trim_start_matches([' ', '#', ':', '\u{a0}']));
        }
    }
    None
}

fn opens_with_number(text: &str) -> bool {
    text.trim_start_matches([' ', '#', '\u{a0}'])
        .starts_with(|c: char| c.is_ascii_digit())
}

/// "ADR-4 Rota", "0004 Rota" and "4. Rota" open with the record's number. "3 ovens" does not.
fn is_own_number(id: &Id, words: &str) -> bool {
    id.has_prefix()
        || id.scheme == Scheme::Dated
        || words.starts_with('0')
        || is_set_apart(&words[id.digits.end..])
}

/// The mark in "4 - Rota" sets the number apart. That in "2-phase baking" joins it to a word.
fn is_set_apart(after_number: &str) -> bool {
    let second = after_number.chars().nth(1);
    after_number.trim_start().starts_with(PUNCTUATION)
        && !second.is_some_and(|c| c.is_ascii_alphanumeric())
}

/// The marks that set a title apart from its number. In "2. .NET first", the second dot is the
/// title's own.
pub(crate) fn separator(after_number: &str) -> &str {
    let title = after_number.trim_start_matches(PUNCTUATION);
    let marks = &after_number[..after_number.len() - title.len()];
    let Some((before_space, after_space)) = marks.rsplit_once(' ') else {
        return marks;
    };
    // In "0002 -Rota" the dash is the only mark, so it is no part of the title.
    if before_space.trim().is_empty() && after_space != "." {
        return marks;
    }
    &marks[..marks.len() - after_space.len()]
}

/// A title on one line, without comments and without the anchor of "Rota {#rota}".
fn cleaned(title: &str) -> String {
    let words = match title.split_once('{') {
        Some((words, anchor)) if anchor.starts_with('#') => words,
        _ => title,
    };
    text::quote(&blank_markup(words))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_loses_the_number_of_its_record() {
        let rows = [
            ("ADR 4: Rota", "4 = Rota"),
            ("ADR: Rota", "Rota"),
            ("ADR tooling", "ADR tooling"),
            ("ADR-4 Rota", "4 = Rota"),
            ("0004 Rota", "0004 = Rota"),
            ("4. Rota", "4 = Rota"),
            ("4 - Rota", "4 = Rota"),
            ("20250301 Rota", "Rota"),
            ("3 ovens", "3 ovens"),
            ("2-phase baking", "2-phase baking"),
            ("2. .NET first", "2 = .NET first"),
            ("0002 -Rota", "0002 = Rota"),
            ("Rota {#rota}", "Rota"),
        ];
        crate::header::examples::check(&rows, |heading| match super::split(heading) {
            (title, Some(number)) => format!("{} = {title}", &heading[number]),
            (title, None) => title,
        });
    }
}
