//! The places where a header can take a new field, or a new value for a field that it has.

use super::change::{Change, Splice};
use super::document::{Document, bare_value};
use super::entry::{self, Entry};
use super::extension::{self, Extension};
use crate::Markup;
use crate::header::{Shape, Statement};
use crate::markup::{front_matter, line_end};
use crate::vocabulary::{Label, writing};

/// Of each kind. Each place that is tried costs a reading of the file.
const MOST_PLACES: usize = 4;

pub(super) enum Place<'a> {
    Within(Extension<'a>),
    /// A paragraph of the Status section, after this offset.
    Sentence(usize),
    /// After this field, and written as it is.
    Beside(&'a Statement),
    EndOfFrontMatter,
    UnderTitle,
}

/// The ways to add an entry, the best first.
pub(super) fn add(document: &Document, entry: &Entry) -> Vec<Change> {
    changes(document, &places(document, entry), entry)
}

/// For a field that has no place in a Status section.
pub(super) fn add_at_top(document: &Document, entry: &Entry) -> Vec<Change> {
    if document.header.status_heading.is_none() {
        return add(document, entry);
    }
    changes(
        document,
        &[Place::EndOfFrontMatter, Place::UnderTitle],
        entry,
    )
}

fn changes(document: &Document, places: &[Place], entry: &Entry) -> Vec<Change> {
    places
        .iter()
        .filter_map(|place| place.fill(document, entry))
        .map(|splice| vec![splice])
        .collect()
}

/// The places for entries with the label of this one, the best first.
pub(super) fn places<'a>(document: &'a Document, entry: &Entry) -> Vec<Place<'a>> {
    let existing = document.fields().filter(|statement| {
        Some(statement.field) == entry.field
            || document.has_label(statement, &entry.label)
            || (statement.shape == Shape::FrontMatter && document.has_label(statement, &entry.key))
    });
    let existing = existing
        .take(MOST_PLACES)
        .map(|statement| Place::Within(Extension::of(document, statement)));
    let mut places: Vec<Place> = existing.collect();

    let statuses = document.status_statements();
    if let Some(heading) = &document.header.status_heading
        && statuses.is_empty()
    {
        places.push(Place::Sentence(heading.span.end));
    }
    let dates = document.header.fields(Label::Date);
    for anchor in statuses
        .into_iter()
        .take(MOST_PLACES)
        .chain(dates.take(MOST_PLACES))
    {
        places.push(match anchor.shape {
            Shape::Paragraph => Place::Sentence(end_of_paragraphs(document, anchor)),
            _ => Place::Beside(anchor),
        });
    }
    places.extend([Place::EndOfFrontMatter, Place::UnderTitle]);
    places
}

/// The end of the run of paragraphs and fields that `first` opens.
fn end_of_paragraphs(document: &Document, first: &Statement) -> usize {
    let mut end = first.span.end;
    for next in &document.header.statements {
        let is_alike = next.field == first.field || next.shape == Shape::Line;
        if is_alike
            && document
                .text
                .get(end..next.span.start)
                .is_some_and(|gap| gap.trim().is_empty())
        {
            end = next.span.end;
        }
    }
    end
}

impl Place<'_> {
    /// `None` if the entry cannot be written here.
    pub(super) fn fill(&self, document: &Document, entry: &Entry) -> Option<Splice> {
        match self {
            Self::Within(extension) => extension.add(document, entry),
            Self::Sentence(at) => Some(document.insertion(*at, &format!("\n\n{}", entry.sentence))),
            Self::Beside(anchor) => beside(document, anchor, entry),
            Self::EndOfFrontMatter => in_front_matter(document, None, entry),
            Self::UnderTitle => Some(under_title(document, entry)),
        }
    }
}

fn beside(document: &Document, anchor: &Statement, entry: &Entry) -> Option<Splice> {
    let text = document.text;
    let name = writing::cased_like(&text[anchor.label.clone()], &entry.label);
    let line = match anchor.shape {
        Shape::FrontMatter => return in_front_matter(document, Some(anchor), entry),
        Shape::Attribute if document.record.markup() == Markup::AsciiDoc => {
            format!(":{}: {}", entry.key.replace('_', "-"), entry.plain)
        }
        Shape::Attribute => format!(":{name}: {}", entry.linked),
        Shape::Row => row_like(text, anchor, &name, &entry.linked),
        Shape::Line => line_like(text, anchor, &name, &entry.linked),
        Shape::Paragraph | Shape::Column => return None,
    };
    Some(document.insertion(anchor.span.end, &format!("\n{line}")))
}

fn row_like(text: &str, model: &Statement, name: &str, value: &str) -> String {
    let open = &text[model.span.start..model.label.start];
    let after_label = text[model.label.end..model.value.start]
        .split('|')
        .next()
        .unwrap_or_default()
        .trim_end();
    let close = if text[model.value.end..model.span.end].contains('|') {
        " |"
    } else {
        ""
    };
    format!(
        "{open}{name}{after_label} | {}{close}",
        value.replace('|', "\\|")
    )
}

/// A line with the bullet, emphasis and colon of `model`. It starts with a line break if it must stand apart.
fn line_like(text: &str, model: &Statement, name: &str, value: &str) -> String {
    let open = &text[model.span.start..model.label.start];
    // A heading, or a field in the middle of a line, is no pattern for a line.
    if open.contains(|c: char| c.is_alphanumeric() || c == '#') {
        return format!("\n**{name}:** {value}");
    }
    // An emoji belongs to the model's own label.
    let open: String = open.chars().filter(char::is_ascii).collect();
    let emphasis = open
        .trim_start_matches(|c: char| !"*_".contains(c))
        .trim_start_matches("* ")
        .trim();
    let between = &text[model.label.end..model.value.start];
    let colon = if between.contains('：') { "：" } else { ":" };
    let gap = if colon == ":" { " " } else { "" };
    let line = if between.trim_start().starts_with(['*', '_']) {
        format!("{open}{name}{emphasis}{colon}{gap}{value}")
    } else {
        format!("{open}{name}{colon}{emphasis}{gap}{value}")
    };
    // Lines that stand apart would run together if the new one did not.
    let is_item =
        open.trim_start().starts_with(['-', '+', '>']) || open.trim_start().starts_with("* ");
    let neighbours = [
        text[..model.span.start].lines().next_back(),
        text[model.span.end..].lines().nth(1),
    ];
    if !is_item
        && neighbours
            .into_iter()
            .flatten()
            .all(|line| line.trim().is_empty())
    {
        return format!("\n{line}");
    }
    let ending = &text[bare_value(model).end..model.span.end];
    let hard_break = ["  ", "\\"].into_iter().find(|mark| ending.ends_with(mark));
    line + hard_break.unwrap_or_default()
}

fn in_front_matter(
    document: &Document,
    after: Option<&Statement>,
    entry: &Entry,
) -> Option<Splice> {
    let text = document.text;
    let entries = front_matter::split(text).entries;
    let is_taken = entries
        .iter()
        .any(|other| entry::key(&text[other.key.clone()]) == entry::key(&entry.key));
    if is_taken || document.record.section().is_some() {
        return None;
    }
    let last = entries.last()?;
    let line = if text[last.key.end..last.value.start].contains('=') {
        format!(
            "\n{} = {}",
            entry.key,
            serde_json::Value::from(entry.plain.as_str())
        )
    } else {
        format!("\n{}: {}", entry.key, extension::scalar(&entry.plain))
    };
    let end = after.map_or(last.span.end, |anchor| anchor.span.end);
    Some(document.insertion(line_end(text, end).0, &line))
}

fn under_title(document: &Document, entry: &Entry) -> Splice {
    let line = format!("{}: {}", entry.label, entry.linked);
    let Some(end) = document.title_end() else {
        return document.insertion(document.header.front_matter_end, &format!("{line}\n\n"));
    };
    let is_followed = document.text[end..]
        .lines()
        .nth(1)
        .is_some_and(|next| !next.trim().is_empty());
    let gap = if is_followed { "\n" } else { "" };
    document.insertion(end, &format!("\n\n{line}{gap}"))
}
