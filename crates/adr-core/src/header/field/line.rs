//! Splits one line into labels and values.
//!
//! Labels are read from the raw text, because `**状態：**承認` is not bold in CommonMark.

use super::{html, meaning};
use crate::header::Field;
use crate::markup::range_in;
use crate::vocabulary::Vocabulary;

const EMPHASIS: [char; 3] = ['*', '_', '`'];
const COLONS: [char; 2] = [':', '：'];

/// Room for a few words with an emoji and emphasis. A colon further on belongs to a sentence.
const LONGEST_LABEL: usize = 64;

/// How far into a value the next field may start: room for a link or two. Fields that share a line
/// are short.
const LONGEST_SHARED_VALUE: usize = 400;

/// What people put between the fields of one line.
const SEPARATORS: [&str; 7] = [" · ", " • ", " | ", "<br>", "<br/>", "<br />", BOLD_LABEL];

/// No separator at all, but the bold of the next label.
const BOLD_LABEL: &str = " **";

/// A label and its value, both slices of their line.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Labelled<'a> {
    pub(crate) label: &'a str,
    pub(crate) value: &'a str,
    pub(crate) emphasised: bool,
}

/// `Label: value` in any emphasis, whether or not we know the label.
pub(crate) fn labelled(line: &str) -> Option<Labelled<'_>> {
    let line = html::after_tags(line);
    let opening = &line[..line.floor_char_boundary(LONGEST_LABEL)];
    let words = opening.trim_start_matches(is_decoration);
    let decoration = &opening[..opening.len() - words.len()];
    let emphasised = decoration.contains(['*', '_']);

    // The label ends at its colon or where its bold closes, whichever comes first.
    let closing = if emphasised { end_of_bold(words) } else { None };
    let end = [colon_in(words), closing].into_iter().flatten().min()?;
    // In `<b>Status</b>: Draft` a tag closes before the colon.
    let end = end_of_tagged(&words[..end]).unwrap_or(end);
    let label = words[..end].trim_end_matches(|c: char| c.is_whitespace() || EMPHASIS.contains(&c));
    if !can_be_label(label) {
        return None;
    }

    let mut value = after_colon(&line[decoration.len() + end..]);
    // The marks in `**Status:** Draft` close the label. Those in `**Status**: **Draft**` open the
    // value, and stay.
    if emphasised && closing != Some(end) {
        value = value.trim_start_matches(['*', '_']);
    }
    Some(Labelled {
        label,
        value: html::after_closing_tags(value.trim_start()),
        emphasised,
    })
}

/// Emphasis or an emoji may stand before a label. A bracket or a quotation mark opens other things.
fn is_decoration(c: char) -> bool {
    !c.is_alphanumeric() && !"[({\"<".contains(c)
}

/// The colon of `https://example.com` ends no label.
fn colon_in(words: &str) -> Option<usize> {
    let at = words.find(COLONS)?;
    let (before, rest) = words.split_at(at);
    if rest.starts_with("://") || is_in_link(before, rest) {
        return None;
    }
    Some(at)
}

/// The colons in "Supersedes link:0004-rota.adoc[ADR 4]" and "Supersedes :doc:`0004-rota`".
fn is_in_link(before: &str, from_colon: &str) -> bool {
    if from_colon.starts_with(":doc:`") || from_colon.starts_with(":ref:`") {
        return true;
    }
    let last_word = before.rsplit(' ').next().unwrap_or(before);
    matches!(last_word, "link" | "xref" | "image") && !from_colon.starts_with(": ")
}

fn end_of_tagged(label: &str) -> Option<usize> {
    let at = label.find('<')?;
    html::after_closing_tags(&label[at..])
        .is_empty()
        .then_some(at)
}

fn end_of_bold(words: &str) -> Option<usize> {
    words.find("**").or_else(|| words.find("__"))
}

/// "10:30", "See [this]: it helps" and "We moved. Reason: rent" open with no label.
fn can_be_label(words: &str) -> bool {
    words.starts_with(char::is_alphabetic) && !words.contains(['[', '。']) && !words.contains(". ")
}

/// What follows a label's closing marks and its colon, or the two colons of `Status:: Draft`.
fn after_colon(after_label: &str) -> &str {
    let rest = html::after_closing_tags(after_label.trim_start_matches(EMPHASIS).trim_start());
    rest.strip_prefix(COLONS)
        .unwrap_or(rest)
        .trim_start_matches(':')
}

/// Cuts a value where another field starts on its line: `Accepted · **Date:** 2025-03-01`.
///
/// Gives the value's own text, and the line from the next field on.
pub(crate) fn next_on_line<'a>(
    value: &'a str,
    vocabulary: &Vocabulary,
) -> Option<(&'a str, &'a str)> {
    let opening = &value[..value.floor_char_boundary(LONGEST_SHARED_VALUE)];
    if !opening.bytes().any(may_be_in_separator) {
        return None;
    }
    let mut first = None;
    for separator in SEPARATORS {
        for (at, _) in opening.match_indices(separator) {
            if first.is_some_and(|(earlier, _)| earlier <= at) {
                break;
            }
            if let Some(rest) = field_after(separator, &value[at..], vocabulary) {
                first = Some((at, rest));
            }
        }
    }
    let (at, rest) = first?;
    Some((value[..at].trim_end(), rest))
}

/// Most values have none of these bytes, and so need no search for each separator.
fn may_be_in_separator(byte: u8) -> bool {
    !byte.is_ascii() || matches!(byte, b'|' | b'<' | b'*')
}

/// The field after the separator that opens `text`, if one starts there.
fn field_after<'a>(separator: &str, text: &'a str, vocabulary: &Vocabulary) -> Option<&'a str> {
    let rest = match separator {
        BOLD_LABEL => text.trim_start(),
        _ => text[separator.len()..].trim_start(),
    };
    let next = labelled(rest)?;
    // In "Accepted · **for now**" the bold words are no label, since no colon follows them.
    let between = range_in(rest, next.label).end..range_in(rest, next.value).start;
    if !rest[between].contains(COLONS) {
        return None;
    }
    // Bold alone is a weak sign. In "Accepted **Scope of work:** rye" the value goes on.
    if separator == BOLD_LABEL && !matches!(meaning(next.label, vocabulary)?.field, Field::Plain(_))
    {
        return None;
    }
    Some(rest)
}

#[cfg(test)]
mod tests {
    use crate::header::examples::check;
    use crate::vocabulary::Vocabulary;

    #[test]
    fn a_label_ends_at_its_colon_or_with_its_bold() {
        let rows = [
            ("**Status:** Draft", "Status = Draft"),
            ("**Status**: **Draft**", "Status = **Draft**"),
            ("**Status** Accepted", "Status = Accepted"),
            ("**状態：**承認", "状態 = 承認"),
            ("📌 Status:: Draft", "Status = Draft"),
            ("<p><b>Status:</b> Draft", "Status = Draft"),
            ("<strong>Status</strong>: Draft", "Status = Draft"),
            ("Supersedes link:0004-rota.adoc[ADR 4]", "no label"),
            ("Supersedes :doc:`0004-rota`", "no label"),
            ("(Status: Draft)", "no label"),
            ("https://example.com", "no label"),
            ("10:30", "no label"),
            ("See [this]: it helps", "no label"),
            ("We moved. Reason: rent", "no label"),
        ];
        check(&rows, |line| match super::labelled(line) {
            Some(found) => format!("{} = {}", found.label, found.value),
            None => "no label".into(),
        });
    }

    #[test]
    fn a_value_ends_where_the_next_field_starts() {
        let rows = [
            ("Accepted · **Date:** 2025-03-01", "Accepted"),
            ("Accepted **Date:** 2025-03-01 | Baker: nights", "Accepted"),
            ("Accepted<br>Baker: nights", "Accepted"),
            ("Accepted **Scope of work:** rye", "all of it"),
            ("Accepted · **for now**", "all of it"),
        ];
        check(&rows, |value| {
            let cut = super::next_on_line(value, &Vocabulary::default());
            cut.map_or("all of it", |(own, _)| own).into()
        });
    }
}
