//! The fields and headings that all records of a log have, and which a new one therefore gets.

use super::extension::says_nothing;
use super::values::replace_value;
use super::{other_fields, splice};
use crate::claims::tokens::{self, Steps, Token};
use crate::header::{Field, Header, Shape, Statement};
use crate::markup::{LineKind, Lines, line_end};
use crate::vocabulary::{Label, Vocabulary};
use crate::{Markup, text};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

#[derive(Default)]
pub(super) struct Shared {
    /// By the gist of their labels.
    fields: HashMap<String, Value>,
    /// Their gists.
    headings: HashSet<String>,
}

#[derive(Default)]
struct Value {
    /// What the first record says, without its syntax.
    first: Option<String>,
    differs: bool,
    /// How a record writes that it has nothing to say here, such as `null`.
    none: Option<String>,
}

impl Shared {
    /// What all of `newest` have. A value is shared only if none of `older` says otherwise.
    pub(super) fn of(
        newest: &[&str],
        older: impl Iterator<Item = String>,
        markup: Markup,
        vocabulary: &Vocabulary,
    ) -> Self {
        // One record does not show what is the log's and what is its own.
        let [first, others @ ..] = newest else {
            return Self::default();
        };
        if others.is_empty() {
            return Self::default();
        }
        let mut labels = labels_of(first, markup, vocabulary);
        let mut headings = headings_of(first, markup);
        for text in others {
            labels = &labels & &labels_of(text, markup, vocabulary);
            headings = &headings & &headings_of(text, markup);
        }
        let mut shared = Self {
            fields: labels
                .into_iter()
                .map(|label| (label, Value::default()))
                .collect(),
            headings,
        };
        for text in newest {
            shared.compare_values(text, markup, vocabulary);
        }
        for text in older {
            if shared.fields.values().all(|value| value.differs) {
                break;
            }
            shared.compare_values(&text, markup, vocabulary);
        }
        shared
    }

    fn compare_values(&mut self, text: &str, markup: Markup, vocabulary: &Vocabulary) {
        for statement in free_fields(text, markup, vocabulary) {
            let Some(value) = self.fields.get_mut(&label_of(text, &statement)) else {
                continue;
            };
            let said = text::one_line(&statement.text);
            let tokens = tokens::tokenize(&said, vocabulary, &|_| None, &Steps::default());
            let is_relation = matches!(statement.field, Field::Relation { .. });
            if is_relation && says_nothing(&tokens) {
                value
                    .none
                    .get_or_insert_with(|| text[statement.value.clone()].into());
            } else if is_relation || tokens.iter().any(is_date) {
                // A relation or a day is a record's own, even if all happen to agree on it.
                value.differs = true;
            }
            value.differs |= *value.first.get_or_insert_with(|| said.clone()) != said;
        }
    }

    pub(super) fn has_fields(&self) -> bool {
        !self.fields.is_empty()
    }

    pub(super) fn has_heading(&self, heading: &str) -> bool {
        self.headings.contains(&text::gist(heading))
    }

    /// The fields of a record that all have, besides its title, status and date.
    pub(super) fn fields_in(
        &self,
        text: &str,
        markup: Markup,
        vocabulary: &Vocabulary,
    ) -> Vec<Statement> {
        let mut fields = free_fields(text, markup, vocabulary);
        let mut seen = HashSet::new();
        fields.retain(|statement| {
            let label = label_of(text, statement);
            self.fields.contains_key(&label)
                && seen.insert((label, statement.shape == Shape::FrontMatter))
        });
        // An emptied `**Decision.**` reads the paragraph below as its value, which is the record's own prose.
        for statement in &mut fields {
            if statement.shape == Shape::Line && self.fields[&label_of(text, statement)].differs {
                let (end, _) = line_end(text, statement.label.end);
                statement.span.end = statement.span.end.min(end);
            }
        }
        fields
    }

    /// A record without the values that are its own.
    pub(super) fn without_own_values(
        &self,
        text: &str,
        markup: Markup,
        vocabulary: &Vocabulary,
    ) -> String {
        let mut changes = Vec::new();
        for statement in free_fields(text, markup, vocabulary) {
            match self.fields.get(&label_of(text, &statement)) {
                // It gets today's date later, or stays out.
                _ if statement.field == Field::Plain(Label::OtherDate)
                    && statement.shape == Shape::Line => {}
                Some(value) if !value.differs => {}
                Some(Value {
                    none: Some(none), ..
                }) if !text[statement.value.clone()].contains('\n') => {
                    changes.push((statement.value.clone(), none.clone()));
                }
                Some(_) => changes.push(blank(text, &statement)),
                // Other fields are left out whole, which a cell of a row cannot be.
                None if statement.shape == Shape::Column => changes.push(blank(text, &statement)),
                None => {}
            }
        }
        splice(text, changes)
    }
}

pub(super) fn blank(text: &str, statement: &Statement) -> (Range<usize>, String) {
    let old = &text[statement.value.clone()];
    let before = &text[..statement.value.start];
    if statement.shape == Shape::FrontMatter {
        let is_toml = text[statement.label.end..statement.value.start].contains('=');
        let empty = if old.trim_start().starts_with(['[', '-']) {
            " []"
        } else if old.starts_with(['"', '\'']) || is_toml {
            " \"\""
        } else {
            ""
        };
        return (
            before.trim_end_matches(' ').len()..statement.value.end,
            empty.into(),
        );
    }
    if statement.shape != Shape::Line && statement.shape != Shape::Attribute {
        return (statement.value.clone(), String::new());
    }
    // An empty value would take in the field that follows on its line.
    if text[statement.value.end..statement.span.end].contains(char::is_alphanumeric) {
        return replace_value(text, statement, "TBD".into());
    }
    let (range, _) = replace_value(text, statement, String::new());
    let label_end = text[..range.start].trim_end_matches([' ', '\t']).len();
    if text[statement.value.start..range.start].contains(['\n', '\r']) {
        return (statement.value.clone(), String::new());
    }
    (label_end..range.end, String::new())
}

/// The labelled fields that a new record does not fill in by itself.
fn free_fields(text: &str, markup: Markup, vocabulary: &Vocabulary) -> Vec<Statement> {
    let header = Header::read(text, markup, vocabulary);
    let others = other_fields::read(text, 0..text.len(), markup, &header, vocabulary);
    // The first paragraph of a Status section is the status, whatever colon it has.
    let status = header
        .statements
        .iter()
        .find(|statement| statement.field == Field::StatusParagraph);
    let status = status.map(|statement| statement.span.start);
    let mut fields = header.statements;
    fields.extend(others);
    fields.retain(|statement| {
        use Label::*;
        let is_filled = matches!(
            statement.field,
            Field::Plain(Status | Date | Title | Identifier | Style | TranslationOf)
        );
        !statement.label.is_empty() && !is_filled && Some(statement.span.start) != status
    });
    fields
}

fn label_of(text: &str, statement: &Statement) -> String {
    text::gist(&text[statement.label.clone()])
}

fn labels_of(text: &str, markup: Markup, vocabulary: &Vocabulary) -> HashSet<String> {
    free_fields(text, markup, vocabulary)
        .iter()
        .map(|statement| label_of(text, statement))
        .collect()
}

fn headings_of(text: &str, markup: Markup) -> HashSet<String> {
    let lines = Lines::new(text, crate::markup::front_matter::split(text).end, markup);
    lines
        .filter(|line| matches!(line.kind, LineKind::Heading(_)))
        .map(|line| text::gist(&text[line.content]))
        .collect()
}

fn is_date(token: &Token) -> bool {
    matches!(token.kind, tokens::TokenKind::Date(_))
}
