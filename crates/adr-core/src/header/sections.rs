//! The sections of a container, each a decision with a header of its own.

use super::{Field, Header, reader};
use crate::id::{self, Id, Scheme};
use crate::markup::{Line, LineKind, Lines, Markup};
use crate::text;
use crate::vocabulary::{Label, Vocabulary};
use std::ops::Range;

const MOST_SECTIONS: usize = 1000;

pub(crate) struct SectionHeader {
    /// As written, such as `01`.
    pub(crate) number: String,
    pub(crate) title: String,
    pub(crate) line: usize,
    pub(crate) span: Range<usize>,
    pub(crate) header: Header,
}

pub(crate) fn is_container(id: &Id, header: &Header) -> bool {
    let is_ocp = header
        .fields(Label::Style)
        .any(|style| style.text.trim().eq_ignore_ascii_case("ocp"));
    is_ocp || (id.scheme == Scheme::Iteration && id.key.split('.').count() == 3)
}

pub(crate) fn read(
    text: &str,
    start: usize,
    markup: Markup,
    vocabulary: &Vocabulary,
) -> Vec<SectionHeader> {
    let mut lines = Lines::new(text, start, markup).peekable();
    let (mut sections, mut room) = (Vec::new(), reader::Room::default());
    while let Some(line) = lines.next() {
        let Some((number, title)) = opening(text, &line) else {
            continue;
        };
        let ends = |next: &Line| {
            matches!(next.kind, LineKind::Heading(1 | 2)) || opening(text, next).is_some()
        };
        let mut body = std::iter::from_fn(|| lines.next_if(|next| !ends(next)));
        let mut header = Header::default();
        reader::read(&mut header, text, &mut body, vocabulary, &mut room);
        header.is_cut |= sections.len() == MOST_SECTIONS;
        let is_cut = header.is_cut;
        body.for_each(drop);
        let is_decision = |field| matches!(field, Field::Plain(Label::Status | Label::Decision));
        if is_cut
            || header
                .statements
                .iter()
                .any(|statement| is_decision(statement.field))
        {
            let span = line.span.start..lines.peek().map_or(text.len(), |next| next.span.start);
            sections.push(SectionHeader {
                number: number.into(),
                title: text::quote(title),
                line: line.number,
                span,
                header,
            });
        }
        if is_cut {
            break;
        }
    }
    sections
}

/// The number and title of `### 01. Title`, or of the older `### ADR-1.4.2.01: Title`.
fn opening<'a>(text: &'a str, line: &Line) -> Option<(&'a str, &'a str)> {
    let heading = &text[line.content.clone()];
    if line.kind != LineKind::Heading(3) {
        return None;
    }
    let number = match Id::numbered(heading) {
        Some(id) if id.scheme == Scheme::Iteration && id.has_prefix() => {
            heading[..id.digits.end].rfind('.')? + 1..id.digits.end
        }
        _ => 0..id::digits(heading),
    };
    let title = heading[number.end..].trim_start_matches(['.', ':']);
    ((1..=6).contains(&number.len()) && title.starts_with(' '))
        .then(|| (&heading[number], title.trim()))
}
