//! Puts a new record's title, status and date into a template or a skeleton.

use super::document::bare_value;
use super::{NewRecord, splice, underline};
use crate::header::{Field, Header, Shape, Statement, title};
use crate::id::Id;
use crate::markup::{Kind, Lines, front_matter, line_end};
use crate::parsed::Parsed;
use crate::vocabulary::{self, Label, Language, Term, Vocabulary, writing};
use crate::{Markup, path, text, yaml};
use std::ops::Range;

pub(super) struct Filler<'a> {
    pub(super) record: &'a NewRecord<'a>,
    pub(super) id: Id,
    pub(super) markup: Markup,
    pub(super) vocabulary: &'a Vocabulary,
    /// The title heading of the log's newest record.
    pub(super) heading: Option<&'a str>,
}

impl Filler<'_> {
    /// What each heading means.
    pub(super) fn headings(&self, text: &str) -> Vec<Option<Label>> {
        let headings = Lines::new(text, 0, self.markup).filter(|line| matches!(line.kind, Kind::Heading(_)));
        headings.map(|line| vocabulary::opening_label(&text[line.content])).collect()
    }

    /// `is_own` says that `text` is the author's whole record, whose remarks and relations must stay.
    pub(super) fn fill(&self, text: &str, is_own: bool) -> String {
        let header = Header::read(text, self.markup, self.vocabulary);
        let mut changes: Vec<(Range<usize>, String)> = Vec::new();
        if let Some(title) = &header.title {
            let old = &text[title.content.clone()];
            let new = self.heading_like(self.heading.filter(|_| !old.contains(self.record.title)).unwrap_or(old));
            changes.extend(underline::fit(text, self.markup, title, &new));
            changes.push((title.content.clone(), new));
        }
        let mut has_paragraph = false;
        for statement in header.statements.iter().filter(|_| !header.is_cut) {
            let value = match statement.field {
                Field::Plain(Label::Status) | Field::StatusParagraph if is_own && !statement.text.trim().is_empty() => {
                    let is_later = statement.field == Field::StatusParagraph && has_paragraph;
                    let word = self.status_word(statement).filter(|_| !is_later).map(|(word, _)| word);
                    has_paragraph |= word.is_some() && statement.field == Field::StatusParagraph;
                    let at = statement.value.start;
                    changes.extend(word.map(|word| (at + word.start..at + word.end, self.proposed_like(statement))));
                    continue;
                }
                Field::StatusParagraph if std::mem::replace(&mut has_paragraph, true) => {
                    let start = text[..statement.span.start].trim_end().len();
                    changes.push((start..statement.span.end, String::new()));
                    continue;
                }
                Field::Plain(Label::Status) | Field::StatusParagraph => self.proposed_like(statement),
                Field::Plain(Label::Date) => self.record.today.to_string(),
                Field::Plain(Label::OtherDate)
                    if !text[statement.label.clone()].to_lowercase().contains("supersed") =>
                {
                    self.record.today.to_string()
                }
                Field::Plain(Label::Title) => self.heading_like(statement.text.trim()),
                Field::Plain(Label::Identifier) => self.identifier_like(statement.text.trim()),
                // A template's example of a relation would be read as one.
                Field::Relation { .. } if !is_own => {
                    changes.push((statement.span.start..line_end(text, statement.span.end).1, String::new()));
                    continue;
                }
                _ => continue,
            };
            changes.push(replace_value(text, statement, value));
        }
        if !has_paragraph && header.fields(Label::Status).next().is_none() {
            let last_key = front_matter::split(text).entries.pop().map(|entry| (entry.span.end, "\nstatus: proposed"));
            let section = header.status_heading.as_ref().map(|heading| (heading.span.end, "\n\nProposed"));
            let title = header.title.as_ref().map(|title| (title.span.end, "\n\nStatus: Proposed"));
            changes.extend(section.or(last_key).or(title).map(|(at, line)| (at..at, line.into())));
        }
        splice(text, changes).trim_end().to_owned() + "\n"
    }

    /// The title, with the number written as `model` writes its own.
    fn heading_like(&self, model: &str) -> String {
        let title = text::one_line(self.record.title);
        let Some(number) = title::split(model).1.filter(|_| self.id.is_exclusive()) else { return title };
        let separator = title::separator(&model[number.end..]);
        let prefix = model[..number.start].trim_start_matches('*');
        format!(
            "{prefix}{}{}{title}",
            self.id.number_like(&model[number]),
            if separator.is_empty() { " " } else { separator }
        )
    }

    fn identifier_like(&self, model: &str) -> String {
        Id::numbered(model).filter(Id::is_exclusive).map_or_else(
            || self.id.display(),
            |old| format!("{}{}", &model[..old.digits.start], self.id.number_like(&model[old.digits.clone()])),
        )
    }

    /// Where the word that a value opens with stands in it.
    fn status_word(&self, statement: &Statement) -> Option<(Range<usize>, Language)> {
        let start = statement.text.find(char::is_alphabetic)?;
        let found = self.vocabulary.term(&statement.text[start..]).filter(|found| found.meaning.status().is_some())?;
        Some((start..start + found.length, found.language))
    }

    fn proposed_like(&self, statement: &Statement) -> String {
        let is_data = matches!(statement.shape, Shape::FrontMatter | Shape::Attribute);
        let found = self.status_word(statement).map(|(word, language)| (&statement.text[word], language));
        let (old, language) = found.unwrap_or((if is_data { "status" } else { "" }, Language::English));
        writing::cased_like(old, writing::word(Term::Proposed, language))
    }

    pub(super) fn reads_back(&self, text: &str, may_relate: bool) -> bool {
        let parsed = Parsed::read(text, self.markup, &self.id, self.vocabulary);
        let statuses = &parsed.declarations.statuses;
        let header = Header::read(text, self.markup, self.vocabulary);
        (header.title.is_some()
            || header.fields(Label::Title).next().is_some()
            || vocabulary::label(self.record.title).is_some())
            && !statuses.is_empty()
            && statuses.iter().all(|stated| stated.term == Some(Term::Proposed))
            && (may_relate || parsed.declarations.claims.is_empty())
            && parsed.defect.is_none()
            && parsed.date_field.is_none_or(|(_, value)| value.contains(&self.record.today.to_string()))
            && text::gist(&text::quote(self.record.title)).ends_with(&text::gist(&parsed.title))
            && (may_relate
                || !crate::links::file_links(self.record.path, text)
                    .iter()
                    .any(|link| Id::numbered(path::stem(&link.target)).is_some()))
    }
}

fn replace_value(text: &str, statement: &Statement, value: String) -> (Range<usize>, String) {
    let old = &text[statement.value.clone()];
    if statement.shape == Shape::FrontMatter {
        let gap = if text[..statement.value.start].ends_with(' ') { "" } else { " " };
        let quoted = old.starts_with(['"', '\'']);
        let value = if quoted { serde_json::Value::from(value).to_string() } else { yaml::scalar(&value) };
        return (statement.value.clone(), format!("{gap}{value}"));
    }
    // Marks that close the label, as in `**Status: Active**`, stay.
    let bare = bare_value(statement);
    let is_closed = text[statement.span.start..statement.value.start].matches("**").count().is_multiple_of(2);
    let start = if old.trim_start_matches([' ', '*']).starts_with(['\n', '\r']) || !is_closed {
        bare.start
    } else {
        statement.value.start
    };
    let end = if is_closed { statement.value.start + old.trim_end_matches(['\\', ' ']).len() } else { bare.end };
    let gap = if old.is_empty() && !text[..start].ends_with([' ', '：']) { " " } else { "" };
    (start..end.max(start), format!("{gap}{value}"))
}
