//! The sections of a container, each a decision with a header of its own.

use super::room::Room;
use super::{Header, reader};
use crate::id::{self, Id, Scheme};
use crate::markup::{Line, LineKind, Lines, Markup};
use crate::text;
use crate::vocabulary::{Label, Vocabulary};
use std::ops::Range;

/// Far more decisions than a real file holds. It bounds the work on one that is all headings.
const MOST_SECTIONS: usize = 1000;

/// Decisions are the `###` headings, since `##` groups them.
const DECISION_LEVEL: u8 = 3;

/// A longer number is a date such as 20250301, and no count of sections.
const LONGEST_NUMBER: usize = 6;

/// `1.4.2` names a container, and `1.4.2.01` one decision.
const PARTS_OF_CONTAINER_ID: usize = 3;

#[derive(Debug)]
pub(crate) struct SectionHeader {
    /// As written, such as `01`.
    pub(crate) number: String,
    pub(crate) title: String,
    pub(crate) line: usize,
    /// The whole section, from its heading on.
    pub(crate) span: Range<usize>,
    pub(crate) header: Header,
}

/// A file holds several decisions if it says `Style: OCP`, or has a name such as `1.4.2-hours.md`.
pub(crate) fn is_container(id: &Id, header: &Header) -> bool {
    if id.scheme == Scheme::Iteration && id.key.split('.').count() == PARTS_OF_CONTAINER_ID {
        return true;
    }
    header
        .fields(Label::Style)
        .any(|style| style.text.trim().eq_ignore_ascii_case("ocp"))
}

/// The decisions in `text` from the offset `start` on. If a limit is reached, the last one is cut.
pub(crate) fn read(
    text: &str,
    start: usize,
    markup: Markup,
    vocabulary: &Vocabulary,
) -> Vec<SectionHeader> {
    let mut lines = Lines::new(text, start, markup).peekable();
    let mut sections = Vec::new();
    let mut room = Room::default();
    while let Some(line) = lines.next() {
        let Some(heading) = numbered_heading(text, &line) else {
            continue;
        };
        let mut header = Header::default();
        let mut body = std::iter::from_fn(|| lines.next_if(|next| !ends_section(text, next)));
        reader::read(&mut header, text, &mut body, vocabulary, &mut room);
        // The reader stops at the end of the header, and the span must reach that of the section.
        body.for_each(drop);
        let end = lines.peek().map_or(text.len(), |next| next.span.start);

        header.is_cut |= sections.len() == MOST_SECTIONS;
        let is_cut = header.is_cut;
        if is_cut || is_decision(&header) {
            sections.push(SectionHeader {
                number: heading.number.into(),
                title: text::quote(heading.title),
                line: line.number,
                span: line.span.start..end,
                header,
            });
        }
        if is_cut {
            break;
        }
    }
    sections
}

/// "### 1. Preheat the oven" with neither a status nor a decision is only a numbered step.
fn is_decision(header: &Header) -> bool {
    header.has_field(Label::Status) || header.has_field(Label::Decision)
}

fn ends_section(text: &str, line: &Line) -> bool {
    match line.kind {
        LineKind::Heading(1..DECISION_LEVEL) => true,
        _ => numbered_heading(text, line).is_some(),
    }
}

struct NumberedHeading<'a> {
    number: &'a str,
    title: &'a str,
}

/// "### 01. Open at six", or the older "### ADR-1.4.2.01: Open at six".
fn numbered_heading<'a>(text: &'a str, line: &Line) -> Option<NumberedHeading<'a>> {
    if line.kind != LineKind::Heading(DECISION_LEVEL) {
        return None;
    }
    let heading = &text[line.content.clone()];
    let number = match Id::numbered(heading) {
        Some(id) if id.scheme == Scheme::Iteration && id.has_prefix() => {
            let last_dot = heading[..id.digits.end].rfind('.')?;
            last_dot + 1..id.digits.end
        }
        _ => 0..id::digits(heading),
    };
    if number.is_empty() || number.len() > LONGEST_NUMBER {
        return None;
    }
    // Without a space the number is part of a word, as in "### 2nd shift".
    let title = heading[number.end..]
        .trim_start_matches(['.', ':'])
        .strip_prefix(' ')?;
    Some(NumberedHeading {
        number: &heading[number],
        title: title.trim(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::header::examples::check;

    #[test]
    fn a_container_is_known_by_its_name_or_its_style() {
        let rows = [
            ("1.4.2-hours", "", true),
            ("1.4.2.01-hours", "", false),
            ("0004-hours", "Style: OCP", true),
            ("0004-hours", "", false),
        ];
        for (name, text, expected) in rows {
            let header = Header::read(text, Markup::Markdown, &Vocabulary::default());
            assert_eq!(
                is_container(&Id::parse(name), &header),
                expected,
                "{name} {text}"
            );
        }
    }

    #[test]
    fn a_decision_has_a_numbered_heading_and_a_status() {
        let rows = [
            ("### 01. Open at six\nStatus: Draft", "01 = Open at six"),
            (
                "### ADR-1.4.2.01: Open at six\nDecision: yes",
                "01 = Open at six",
            ),
            ("### 1. Preheat the oven\nIt takes an hour.", ""),
            ("### 1. Preheat the oven\n## Notes\nStatus: Draft", ""),
            ("### 2nd shift\nStatus: Draft", ""),
            ("### 20250301 Notes\nStatus: Draft", ""),
        ];
        check(&rows, |text| {
            let sections = read(text, 0, Markup::Markdown, &Vocabulary::default());
            sections
                .iter()
                .map(|section| format!("{} = {}", section.number, section.title))
                .collect()
        });
    }
}
