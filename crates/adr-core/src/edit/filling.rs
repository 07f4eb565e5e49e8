//! Puts a new record's title, status and date into a template or a skeleton.

use super::document::bare_value;
use super::extension::says_nothing;
use super::habits::Habits;
use super::{NewRecord, shared, splice, underline};
use crate::claims::tokens::{self, Steps, Token};
use crate::header::{Field, Header, Shape, Statement, field, title};
use crate::id::Id;
use crate::markup::{LineKind, Lines, front_matter, line_end};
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
    /// What opens that heading, such as `# `.
    pub(super) heading_marks: Option<&'a str>,
    pub(super) habits: Habits<'a>,
}

/// Where the text that is filled comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    /// It is the author's whole record, whose remarks and relations must stay.
    Author,
    /// It is a template or an outline, whose examples must go.
    Pattern,
}

impl Filler<'_> {
    /// What each heading means.
    pub(super) fn headings(&self, text: &str) -> Vec<Option<Label>> {
        let headings = Lines::new(text, 0, self.markup)
            .filter(|line| matches!(line.kind, LineKind::Heading(_)));
        headings
            .map(|line| vocabulary::opening_label(&text[line.content]))
            .collect()
    }

    /// A template, with a title heading if it has no place for the title.
    pub(super) fn with_title(&self, template: &str) -> String {
        let header = Header::read(template, self.markup, self.vocabulary);
        let has_heading = header.title.as_ref().is_some_and(|title| {
            // In a template that opens with `## Risks`, the reader takes that section for the title.
            let marks = &template[title.span.start..title.content.start];
            let is_section = marks.starts_with("##")
                && self.heading_marks.is_some_and(|usual| usual.trim() == "#");
            !is_section
                || template[title.content.clone()]
                    .to_lowercase()
                    .contains("title")
                || template[title.content.clone()].contains(self.record.title)
        });
        if has_heading || header.fields(Label::Title).next().is_some() {
            return template.into();
        }
        let heading = match self.markup {
            Markup::Markdown => "# Untitled",
            Markup::AsciiDoc => "= Untitled",
            Markup::Restructured => "########\nUntitled\n########",
        };
        // Comments at the top, which a wiki may read, stay there.
        let mut lines = Lines::new(template, header.front_matter_end, self.markup);
        let first = lines.find(|line| !matches!(line.kind, LineKind::Blank | LineKind::Hidden));
        let at = match first {
            Some(line) if self.markup == Markup::Markdown => line.span.start,
            _ => header.front_matter_end,
        };
        splice(template, [(at..at, format!("{heading}\n\n"))])
    }

    /// `text` as the new record, or why it would not read back as that.
    pub(super) fn fill(&self, text: &str, source: Source) -> Result<String, &'static str> {
        let header = Header::read(text, self.markup, self.vocabulary);
        let mut changes: Vec<(Range<usize>, String)> = Vec::new();
        if let Some(title) = &header.title {
            let old = &text[title.content.clone()];
            let model = if old.contains(self.record.title) {
                old
            } else {
                self.heading.unwrap_or(old)
            };
            let new = self.heading_like(model);
            changes.extend(underline::fit(text, self.markup, title, &new));
            changes.push((title.content.clone(), new));
        }
        let mut has_paragraph = false;
        let statements = if header.is_cut {
            &[]
        } else {
            &header.statements[..]
        };
        for statement in statements {
            let is_paragraph = statement.field == Field::StatusParagraph;
            if !is_paragraph && statement.field != Field::Plain(Label::Status) {
                changes.extend(self.fill_field(text, statement, source));
            } else if is_paragraph && has_paragraph {
                if source == Source::Pattern && !self.is_plain_field(statement) {
                    let start = text[..statement.span.start].trim_end().len();
                    changes.push((start..statement.span.end, String::new()));
                }
            } else if source == Source::Pattern || statement.text.trim().is_empty() {
                has_paragraph |= is_paragraph;
                changes.push(replace_value(
                    text,
                    statement,
                    self.proposed_like(statement),
                ));
            } else if let Some((word, _)) = self.status_word(statement) {
                has_paragraph |= is_paragraph;
                let at = statement.value.start;
                changes.push((
                    at + word.start..at + word.end,
                    self.proposed_like(statement),
                ));
            }
        }
        if !has_paragraph && header.fields(Label::Status).next().is_none() {
            changes.extend(self.new_status(text, &header));
        }
        let filled = splice(text, changes).trim_end().to_owned() + "\n";
        self.read_back(&filled, source)?;
        Ok(filled)
    }

    /// The change to a field that is not the status.
    fn fill_field(
        &self,
        text: &str,
        statement: &Statement,
        source: Source,
    ) -> Option<(Range<usize>, String)> {
        let value = match statement.field {
            Field::Plain(Label::OtherDate)
                if tells_of_a_later_event(&text[statement.label.clone()]) =>
            {
                return (source == Source::Pattern).then(|| shared::blank(text, statement));
            }
            Field::Plain(Label::Date | Label::OtherDate) => self.record.today.to_string(),
            Field::Plain(Label::Title) => self.heading_like(statement.text.trim()),
            Field::Plain(Label::Identifier) => self.identifier_like(statement.text.trim()),
            Field::Plain(Label::Domain) if source == Source::Pattern => {
                text::one_line(self.record.domain?)
            }
            // A template's example of a relation would be read as one.
            Field::Relation { .. }
                if source == Source::Pattern && !says_nothing(&self.tokens(statement)) =>
            {
                return Some((
                    statement.span.start..line_end(text, statement.span.end).1,
                    String::new(),
                ));
            }
            _ => return None,
        };
        Some(replace_value(text, statement, value))
    }

    /// `Deciders: the web team` in a Status section is a field, and no further status or relation.
    fn is_plain_field(&self, statement: &Statement) -> bool {
        let tells_a_status = self.tokens(statement).iter().any(|token| {
            token.reference().is_some()
                || token
                    .term()
                    .is_some_and(|term| term.is_verb() || term.status().is_some())
        });
        let Some(found) = field::labelled(&statement.text) else {
            return false;
        };
        // A template's advice may have a colon too, but after a longer run of words.
        let is_name = found.label.split(' ').count() <= 3 && !found.label.contains([',', '.']);
        is_name && !tells_a_status
    }

    fn tokens(&self, statement: &Statement) -> Vec<Token> {
        tokens::tokenize(
            &statement.text,
            self.vocabulary,
            &|_| None,
            &Steps::default(),
        )
    }

    /// The status for a text that has none.
    fn new_status(&self, text: &str, header: &Header) -> Option<(Range<usize>, String)> {
        let word = writing::word_like(
            "Status",
            &self.habits.word(Term::Proposed, self.habits.language()),
        );
        let (at, line) = if let Some(heading) = &header.status_heading {
            (heading.span.end, format!("\n\n{word}"))
        } else if let Some(last) = front_matter::split(text).entries.pop() {
            let word = word.to_lowercase();
            let is_toml = text[last.key.end..last.value.start].contains('=');
            (
                last.span.end,
                if is_toml {
                    format!("\nstatus = \"{word}\"")
                } else {
                    format!("\nstatus: {word}")
                },
            )
        } else {
            let label = self.habits.status_label().unwrap_or("Status");
            (
                header.title.as_ref()?.span.end,
                format!("\n\n{label}: {word}"),
            )
        };
        Some((at..at, line))
    }

    /// The title, with the number written as `model` writes its own.
    fn heading_like(&self, model: &str) -> String {
        let title = text::one_line(self.record.title);
        let Some(number) = title::split(model).1.filter(|_| self.id.is_exclusive()) else {
            return title;
        };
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
            |old| {
                format!(
                    "{}{}",
                    &model[..old.digits.start],
                    self.id.number_like(&model[old.digits.clone()])
                )
            },
        )
    }

    /// Where the word that a value opens with stands in it.
    fn status_word(&self, statement: &Statement) -> Option<(Range<usize>, Language)> {
        let start = statement.text.find(char::is_alphabetic)?;
        let found = self
            .vocabulary
            .term(&statement.text[start..])
            .filter(|found| found.meaning.status().is_some())?;
        Some((start..start + found.length, found.language))
    }

    fn proposed_like(&self, statement: &Statement) -> String {
        let is_data = matches!(statement.shape, Shape::FrontMatter | Shape::Attribute);
        let (old, language) = match self.status_word(statement) {
            Some((word, language)) => (&statement.text[word], language),
            None if is_data => ("status", self.habits.language()),
            None => ("Status", self.habits.language()),
        };
        writing::word_like(old, &self.habits.word(Term::Proposed, language))
    }

    fn read_back(&self, text: &str, source: Source) -> Result<(), &'static str> {
        let parsed = Parsed::read(text, self.markup, &self.id, self.vocabulary);
        let header = Header::read(text, self.markup, self.vocabulary);
        let (Some(entry), None) = (parsed.whole(), &parsed.defect) else {
            return Err("its header cannot be read whole");
        };
        // A heading such as `Context` is not read as a title, even where it is one.
        let has_title = header.title.is_some()
            || header.fields(Label::Title).next().is_some()
            || vocabulary::label(self.record.title).is_some();
        if !has_title
            || !text::gist(&text::quote(self.record.title)).ends_with(&text::gist(&entry.title))
        {
            return Err(
                "the title would not be read from it; start it with a heading for the title",
            );
        }
        let statuses = &entry.declarations.statuses;
        if statuses.is_empty()
            || statuses
                .iter()
                .any(|stated| stated.term != Some(Term::Proposed))
        {
            return Err("the new record would not be read as proposed; give it one plain status");
        }
        if entry
            .date_field
            .as_ref()
            .is_some_and(|date| !date.text.contains(&self.record.today.to_string()))
        {
            return Err("its date cannot be filled in; give it one plain date field");
        }
        if source == Source::Author {
            return Ok(());
        }
        let links = crate::links::file_links(self.record.path, text);
        let names_a_record = links
            .iter()
            .any(|link| Id::numbered(path::stem(&link.target)).is_some());
        if names_a_record || !entry.declarations.claims.is_empty() {
            return Err(
                "it names another record, as every new record then would; put the example in a comment",
            );
        }
        Ok(())
    }
}

/// A new record has been neither amended nor ended, so such a date is not today's.
fn tells_of_a_later_event(label: &str) -> bool {
    let label = label.to_lowercase();
    ["supersed", "deprecat", "amend"]
        .iter()
        .any(|event| label.contains(event))
}

pub(super) fn replace_value(
    text: &str,
    statement: &Statement,
    value: String,
) -> (Range<usize>, String) {
    let old = &text[statement.value.clone()];
    if statement.shape == Shape::FrontMatter {
        let gap = if text[..statement.value.start].ends_with(' ') {
            ""
        } else {
            " "
        };
        let quoted = old.starts_with(['"', '\'']);
        let value = if quoted {
            serde_json::Value::from(value).to_string()
        } else {
            yaml::scalar(&value)
        };
        return (statement.value.clone(), format!("{gap}{value}"));
    }
    // Marks that close the label, as in `**Status: Active**`, stay.
    let bare = bare_value(statement);
    let is_closed = text[statement.span.start..statement.value.start]
        .matches("**")
        .count()
        .is_multiple_of(2);
    let start = if old.trim_start_matches([' ', '*']).starts_with(['\n', '\r']) || !is_closed {
        bare.start
    } else {
        statement.value.start
    };
    let end = if is_closed {
        statement.value.start + old.trim_end_matches(['\\', ' ']).len()
    } else {
        bare.end
    };
    let gap = if old.is_empty() && !text[..start].ends_with([' ', '：']) {
        " "
    } else {
        ""
    };
    (start..end.max(start), format!("{gap}{value}"))
}
