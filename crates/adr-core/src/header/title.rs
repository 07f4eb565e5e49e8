//! A record's title, without the number that its heading repeats.

use super::field::{blank_markup, opening_status};
use crate::id::{Id, Scheme};
use crate::markup::range_in;
use crate::text;
use crate::vocabulary::{self, Label, Term, Vocabulary, in_all_languages};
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
    let unmarked = after_status(without_emphasis(heading));
    let words = unmarked.trim_start_matches(['*', '[', ' ', '\u{a0}']);
    let after_prefix = after_prefix(words);
    let rest = after_prefix.unwrap_or(words);

    let id = Id::numbered(rest).filter(|id| after_prefix.is_some() || is_own_number(id, rest));
    let Some(id) = id else {
        return (cleaned(after_prefix.unwrap_or(unmarked)), None);
    };
    let after_number = after_sub_number(&rest[id.digits.end..]);
    let title = cleaned(&after_number[separator(after_number).len()..]);
    // The date in "20250301 Rota" is shared by all records of that day.
    if !id.is_exclusive() {
        return (title, None);
    }
    let offset = range_in(heading, rest).start;
    (
        title,
        Some(offset + id.digits.start..offset + id.digits.end),
    )
}

/// The status before a title's words: "[Draft] Rota", "ADR-6 (Superseded): Rota" or "DEPRECATED: Rota".
pub(super) fn leading_status<'a>(heading: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    if !heading.contains(['(', '[', ':']) {
        return None;
    }
    let words = after_prefix(heading).unwrap_or(heading);
    let words = match Id::numbered(words) {
        Some(id) => &words[id.digits.end..],
        None => words,
    };
    Some(opening_mark(words.trim_start_matches(PUNCTUATION), vocabulary)?.status)
}

/// The status after a title's words: "Rota (Draft)" or "Rota — superseded by ADR-9".
pub(super) fn trailing_status<'a>(heading: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    if let Some(inside) = heading.strip_suffix([')', ']']) {
        let (_, value) = inside
            .rsplit_once(" (")
            .or_else(|| inside.rsplit_once(" ["))?;
        return opening_status(value, vocabulary)?
            .is_plain(vocabulary)
            .then_some(value);
    }
    // A dash also opens a subtitle, as in "Rota — Review".
    let (_, value) = heading
        .rsplit_once(['—', '–'])
        .or_else(|| heading.rsplit_once(" - "))?;
    let word = opening_status(value, vocabulary)?;
    (word.is_plain(vocabulary) && word.is_usual()).then(|| value.trim_start())
}

struct Mark<'a> {
    status: &'a str,
    rest: &'a str,
}

fn opening_mark<'a>(words: &'a str, vocabulary: &Vocabulary) -> Option<Mark<'a>> {
    let bracketed = words.strip_prefix(['(', '[']);
    let (status, rest) = match bracketed {
        Some(inside) => inside.split_once([')', ']'])?,
        None => words.split_once(':')?,
    };
    let word = opening_status(status, vocabulary)?;
    // "Proposal: Rota" names a kind of document, and "Reverted: gas ovens" what the record did.
    let is_set_apart = bracketed.is_some() || (word.retires() && word.is_usual());
    let opens = !status[..range_in(status, word.word).start].contains(char::is_numeric);
    let is_status =
        is_set_apart && opens && word.term != Term::Reverted && word.is_plain(vocabulary);
    is_status.then_some(Mark { status, rest })
}

fn after_status(words: &str) -> &str {
    match opening_mark(words, &Vocabulary::default()) {
        Some(mark) => mark.rest.trim_start_matches(PUNCTUATION),
        None => words,
    }
}

/// The ".1" of "ADR-7.1: Rota" belongs to the number, as the marks of "**ADR-7**: Rota" do.
fn after_sub_number(after_number: &str) -> &str {
    if let Some(rest) = after_number.strip_prefix('.') {
        let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        if after_digits.len() < rest.len() && after_digits.starts_with(PUNCTUATION) {
            return after_digits;
        }
    }
    after_number.strip_prefix("**").unwrap_or(after_number)
}

/// "*Rota*" is all emphasis, but "*Rye* or *spelt*" and "__init__" are not.
fn without_emphasis(words: &str) -> &str {
    for mark in ['*', '_'] {
        if let Some(rest) = words.strip_prefix(mark)
            && let Some(inside) = rest.strip_suffix(mark)
            && !inside.contains(mark)
        {
            return inside;
        }
    }
    words
}

/// "Decision: Rota" and "Title: Rota" give "Rota". In "Solution: one oven" the word says something.
fn after_label(title: &str) -> &str {
    let Some((label, rest)) = title.split_once([':', '：']) else {
        return title;
    };
    let is_redundant = match vocabulary::label(label).map(|found| found.meaning) {
        Some(Label::Decision) => {
            let label = label.to_lowercase();
            !in_all_languages(|words| words.prose.loose_decision_openings)
                .any(|loose| label.starts_with(loose))
        }
        Some(Label::Title) => true,
        _ => false,
    };
    if !is_redundant || rest.trim().is_empty() || label.contains(['(', '（']) {
        return title;
    }
    rest.trim_start()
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
    text::quote(&blank_markup(without_emphasis(after_label(after_status(
        words,
    )))))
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
            ("Decision: Rota", "Rota"),
            ("Solution: one oven", "Solution: one oven"),
            ("ADR-7.1: Rota", "7 = Rota"),
            ("**ADR-7**: Rota", "7 = Rota"),
            ("ADR-6 (Superseded): Rota", "6 = Rota"),
            ("[Draft] ADR-6: Rota", "6 = Rota"),
            ("DEPRECATED: Rota", "Rota"),
            ("Proposal: Rota", "Proposal: Rota"),
            ("*Rota*", "Rota"),
            ("4. _Rota_", "4 = Rota"),
            ("*Rye* or *spelt*", "*Rye* or *spelt*"),
        ];
        crate::header::examples::check(&rows, |heading| match super::split(heading) {
            (title, Some(number)) => format!("{} = {title}", &heading[number]),
            (title, None) => title,
        });
    }
}
