//! The places where a header can take a new field, or a new value for a field that it has.

use super::addition::{self, Addition};
use super::change::{Change, Splice};
use super::document::Document;
use super::extension::{self, Extension};
use super::values::bare_value;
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
    /// Before the first field of an entry, and written as it is.
    Above(&'a Statement),
    /// After the words of this cell, since a row can have no further line.
    InStatusCell(&'a Statement),
    EndOfFrontMatter,
    UnderTitle,
}

/// The ways to add an addition, the best first.
pub(super) fn add(document: &Document, addition: &Addition) -> Vec<Change> {
    changes(document, &places(document, addition), addition)
}

/// For a field that has no place in a Status section.
pub(super) fn add_at_top(document: &Document, addition: &Addition) -> Vec<Change> {
    if document.header.status_heading.is_none() {
        return add(document, addition);
    }
    changes(
        document,
        &[Place::EndOfFrontMatter, Place::UnderTitle],
        addition,
    )
}

fn changes(document: &Document, places: &[Place], addition: &Addition) -> Vec<Change> {
    places
        .iter()
        .filter_map(|place| place.fill(document, addition))
        .map(|splice| vec![splice])
        .collect()
}

/// The places for entries with the label of this one, the best first.
pub(super) fn places<'a>(document: &'a Document, addition: &Addition) -> Vec<Place<'a>> {
    let existing = document.fields().filter(|statement| {
        Some(statement.field) == addition.field
            || document.has_label(statement, &addition.label)
            || (statement.shape == Shape::FrontMatter
                && document.has_label(statement, &addition.key))
    });
    let existing = existing
        .take(MOST_PLACES)
        .map(|statement| Place::Within(Extension::of(document, statement)));
    let mut places: Vec<Place> = existing.collect();

    let mut statuses = document.status_statements();
    if document.is_row() {
        statuses.retain(|status| status.shape == Shape::Column);
        places.extend(statuses.into_iter().map(Place::InStatusCell));
        return places;
    }
    statuses.retain(|status| !document.is_in_heading(status));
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
    places.extend(document.first_field_of_entry().map(Place::Above));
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
    /// `None` if the addition cannot be written here.
    pub(super) fn fill(&self, document: &Document, addition: &Addition) -> Option<Splice> {
        match self {
            Self::Within(extension) => extension.add(document, addition),
            Self::Sentence(at) => {
                Some(document.insertion(*at, &format!("\n\n{}", addition.sentence)))
            }
            Self::Beside(anchor) => beside(document, anchor, addition),
            Self::Above(first) => {
                let line = line_above(document.text, first, &addition.label, &addition.linked);
                Some(document.insertion(first.span.start, &line))
            }
            Self::InStatusCell(cell) => Some(in_status_cell(document, cell, addition)),
            Self::EndOfFrontMatter => in_front_matter(document, None, addition),
            Self::UnderTitle => Some(under_title(document, addition)),
        }
    }
}

fn beside(document: &Document, anchor: &Statement, addition: &Addition) -> Option<Splice> {
    let text = document.text;
    let name = writing::cased_like(&text[anchor.label.clone()], &addition.label);
    let line = match anchor.shape {
        Shape::FrontMatter => return in_front_matter(document, Some(anchor), addition),
        Shape::Attribute if document.record.markup() == Markup::AsciiDoc => {
            format!(":{}: {}", addition.key.replace('_', "-"), addition.plain)
        }
        Shape::Attribute => format!(":{name}: {}", addition.linked),
        Shape::Row => row_like(text, anchor, &name, &addition.linked),
        Shape::Line => line_like(text, anchor, &name, &addition.linked),
        Shape::Paragraph | Shape::Column => return None,
    };
    Some(document.insertion(anchor.span.end, &format!("\n{line}")))
}

/// A line like that of the field `first`, with the line breaks that it needs to stand above it.
pub(super) fn line_above(text: &str, first: &Statement, label: &str, value: &str) -> String {
    let name = writing::cased_like(&text[first.label.clone()], label);
    let line = line_like(text, first, &name, value);
    match line.strip_prefix('\n') {
        Some(apart) => format!("{apart}\n\n"),
        None => format!("{line}\n"),
    }
}

/// `Accepted` becomes `Accepted; Supersedes D4`.
fn in_status_cell(document: &Document, cell: &Statement, addition: &Addition) -> Splice {
    let separator = if cell.value.is_empty() { " " } else { "; " };
    let sentence = addition.sentence.replace('|', "\\|");
    document.insertion(cell.value.end, &format!("{separator}{sentence}"))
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
    addition: &Addition,
) -> Option<Splice> {
    let text = document.text;
    let entries = front_matter::split(text).entries;
    let is_taken = entries
        .iter()
        .any(|other| addition::key(&text[other.key.clone()]) == addition::key(&addition.key));
    if is_taken || document.record.section().is_some() || document.record.is_entry() {
        return None;
    }
    let last = entries.last()?;
    let line = if text[last.key.end..last.value.start].contains('=') {
        format!(
            "\n{} = {}",
            addition.key,
            serde_json::Value::from(addition.plain.as_str())
        )
    } else {
        format!("\n{}: {}", addition.key, extension::scalar(&addition.plain))
    };
    let end = after.map_or(last.span.end, |anchor| anchor.span.end);
    Some(document.insertion(line_end(text, end).0, &line))
}

fn under_title(document: &Document, addition: &Addition) -> Splice {
    let line = format!("{}: {}", addition.label, addition.linked);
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
