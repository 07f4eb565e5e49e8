//! The text of a new record, in the log's own shape.

use super::filling::{Filler, Source};
use super::habits::Habits;
use super::shared::Shared;
use super::{Naming, skeleton, template};
use crate::discovery::names;
use crate::header::Header;
use crate::vocabulary::{Label, Term, Vocabulary, writing};
use crate::{Date, Declared, Error, Log, Markup, Record, Style, text};

/// A larger record or template, in bytes, is no model for a new one.
pub(super) const LARGEST_MODEL: u64 = 1 << 20;
/// How many of the newest records may lend their outline.
const MOST_OUTLINES: usize = 6;
/// How many records, spread over the log, must agree on a field's value. It bounds the files that are read.
const MOST_WITNESSES: usize = 200;

/// The text of a new record, and what its author should know about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Composed {
    /// The whole file.
    pub text: String,
    /// Each template that was passed over, with the reason.
    pub notes: Vec<String>,
}

/// One of the log's newest records.
struct Model<'a> {
    record: Record<'a>,
    text: String,
}

/// A proposed record that is yet to be written.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NewRecord<'a> {
    /// Its file, from [`Naming::path`].
    pub path: &'a str,
    /// Its title.
    pub title: &'a str,
    /// Its date.
    pub today: Date,
    /// The style to write in place of the log's own.
    pub style: Option<Style>,
    /// Its sections, or a whole record with a header of its own.
    pub body: Option<&'a str>,
    /// The value for the `domain` field, where the log's template or records have one.
    pub domain: Option<&'a str>,
}

impl<'a> NewRecord<'a> {
    /// A record that follows the log.
    pub fn new(path: &'a str, title: &'a str, today: Date) -> Self {
        Self {
            path,
            title,
            today,
            style: None,
            body: None,
            domain: None,
        }
    }

    /// Writes it in this style, in place of the log's own.
    #[must_use]
    pub fn with_style(mut self, style: Style) -> Self {
        self.style = Some(style);
        self
    }

    /// Gives it sections, or a whole record with a header of its own.
    #[must_use]
    pub fn with_body(mut self, body: &'a str) -> Self {
        self.body = Some(body);
        self
    }

    /// Gives it a value for the `domain` field.
    #[must_use]
    pub fn with_domain(mut self, domain: &'a str) -> Self {
        self.domain = Some(domain);
        self
    }

    /// The text, from the first of these that reads back as a proposed record with this title and no relations: the
    /// log's template, its newest records, a built-in style.
    pub fn text(&self, log: &Log, naming: &Naming) -> Result<String, Error> {
        Ok(self.compose(log, naming)?.text)
    }

    /// Like [`NewRecord::text`], with notes.
    pub fn compose(&self, log: &Log, naming: &Naming) -> Result<Composed, Error> {
        let markup = Markup::of(self.path).unwrap_or(Markup::Markdown);
        let vocabulary = Vocabulary::new(log.project().settings());
        let style = self
            .style
            .or(log.project().settings().style)
            .or(naming.makes_container(None).then_some(Style::Ocp));
        let models = if style.is_none() {
            models(naming, markup)
        } else {
            Vec::new()
        };
        let newest = models.first();
        let title = newest.and_then(|model| Header::read(&model.text, markup, &vocabulary).title);
        let filler = Filler {
            record: self,
            id: names::id_of(self.path),
            markup,
            vocabulary: &vocabulary,
            heading: newest
                .zip(title.as_ref())
                .map(|(model, title)| &model.text[title.content.clone()]),
            heading_marks: newest
                .zip(title.as_ref())
                .map(|(model, title)| &model.text[title.span.start..title.content.start]),
            habits: newest
                .map(|model| Habits::around(model.record))
                .unwrap_or_default(),
        };

        let mut notes = Vec::new();
        let sections = self
            .body
            .map(|body| filler.sections_of(body))
            .transpose()?
            .flatten();
        let filled = match (self.body, sections, style) {
            (Some(whole), None, _) => filler
                .fill(&whole.replace("\r\n", "\n"), Source::Author)
                .ok(),
            (_, _, Some(style)) => self.in_style(style, &filler),
            _ => self
                .like_template(log, &filler, &mut notes)
                .or_else(|| like_models(&models, &filler))
                .or_else(|| self.in_style(Style::Nygard, &filler)),
        };
        let Some(mut filled) = filled else {
            return Err(Error::Refused(
                "the title or the body does not read back as a proposed record; give it a plain title, and no status but Proposed".into(),
            ));
        };
        if let Some(body) = sections {
            filled = filler.with_body(&filled, body);
        }
        let newline = newest.map_or("\n", |model| text::newline(&model.text));
        Ok(Composed {
            text: filled.replace('\n', newline),
            notes,
        })
    }

    fn like_template(&self, log: &Log, filler: &Filler, notes: &mut Vec<String>) -> Option<String> {
        let status = writing::word_like(
            "Status",
            &filler.habits.word(Term::Proposed, filler.habits.language()),
        );
        for file in template::near(log, self.path) {
            let why = match template::read(log, file, self, &status) {
                Ok(text) => match filler.fill(&filler.with_title(&text), Source::Pattern) {
                    Ok(filled) => return Some(filled),
                    Err(why) => why.into(),
                },
                Err(why) => why,
            };
            notes.push(format!("the template {file} was passed over: {why}"));
        }
        None
    }

    fn in_style(&self, style: Style, filler: &Filler) -> Option<String> {
        filler
            .fill(
                &skeleton::of_style(style, filler.markup).replace("TITLE", self.title),
                Source::Pattern,
            )
            .ok()
    }
}

/// The newest records in this markup. Those with a status come first.
fn models<'a>(naming: &Naming<'a>, markup: Markup) -> Vec<Model<'a>> {
    let records = naming
        .models
        .iter()
        .copied()
        .filter(|record| can_be_model(*record, markup));
    let mut models: Vec<Model> = records
        .filter_map(|record| {
            Some(Model {
                record,
                text: record.text().ok()?,
            })
        })
        .collect();
    models.sort_by_key(|model| model.record.declared() == Declared::Unknown);
    models
}

fn can_be_model(record: Record, markup: Markup) -> bool {
    record.markup() == markup && record.sections().len() == 0 && record.size() <= LARGEST_MODEL
}

fn like_models(models: &[Model], filler: &Filler) -> Option<String> {
    // Should a shared field keep the record from reading back, the bare outline still serves.
    for shared in [shared_by(models, filler), Shared::default()] {
        let mut outlines = Vec::new();
        for model in models.iter().take(MOST_OUTLINES) {
            let outline =
                skeleton::of_record(&model.text, filler.markup, &shared, filler.vocabulary);
            if filler.headings(&outline).len() > 1 || shared.has_fields() {
                outlines.push(outline);
            }
        }
        outlines.sort_by_key(|outline| !filler.headings(outline).contains(&Some(Label::Decision)));
        if let Some(filled) = outlines
            .iter()
            .find_map(|outline| filler.fill(outline, Source::Pattern).ok())
        {
            return Some(filled);
        }
    }
    None
}

fn shared_by(models: &[Model], filler: &Filler) -> Shared {
    let Some(first) = models.first().map(|model| model.record) else {
        return Shared::default();
    };
    // Among records that have a status, one without is a stray that should not cost the log its fields.
    let typical = models.iter().filter(|model| {
        model.record.declared() != Declared::Unknown || first.declared() == Declared::Unknown
    });
    let newest: Vec<&str> = typical.map(|model| model.text.as_str()).collect();
    let all = first.log().records_in(first.root());
    let witnesses = all
        .iter()
        .step_by(all.len().div_ceil(MOST_WITNESSES).max(1));
    let older = witnesses
        .filter(|record| can_be_model(**record, filler.markup))
        .filter_map(|record| record.text().ok());
    Shared::of(&newest, older, filler.markup, filler.vocabulary)
}
