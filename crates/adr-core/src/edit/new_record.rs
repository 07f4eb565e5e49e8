//! The text of a new record, in the log's own shape.

use super::filling::{Filler, Source};
use super::given_sections::Given;
use super::habits::Habits;
use super::models::{self, Model};
use super::{Naming, styles, target_label, template};
use crate::discovery::names;
use crate::vocabulary::Vocabulary;
use crate::{Date, Error, Log, Markup, Style, text};

/// The text of a new record, and what its author should know about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Composed {
    /// The whole file.
    pub text: String,
    /// Each template that was passed over, with the reason.
    pub notes: Vec<String>,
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
        let style = self.chosen_style(log, naming);
        let models = match style {
            Some(_) => Vec::new(),
            None => models::newest(naming, markup),
        };
        let mut filler = Filler {
            record: self,
            id: names::id_of(self.path),
            markup,
            vocabulary: &vocabulary,
            usual_title: None,
            habits: Habits::default(),
        };
        let mut newline = "\n";
        if let Some(newest) = models.first() {
            filler.usual_title = newest.title(&vocabulary);
            filler.habits = Habits::around(newest.record);
            newline = text::newline(&newest.text);
        }

        let given = match self.body {
            Some(body) => Some(filler.classify(body)?),
            None => None,
        };
        let mut notes = Vec::new();
        let filled = if let Some(Given::Whole(whole)) = given {
            let whole = whole.replace("\r\n", "\n");
            filler.fill(&whole, Source::Author).ok()
        } else if let Some(style) = style {
            self.in_style(style, &filler)
        } else {
            self.like_the_log(log, &models, &filler, &mut notes)
        };
        let Some(mut filled) = filled else {
            return Err(Error::Refused(
                "the title or the body does not read back as a proposed record; give it a plain title, and no status but Proposed".into(),
            ));
        };
        if !matches!(given, Some(Given::Whole(_))) {
            filled = target_label::add(filled, &filler.id, &models);
        }
        if let Some(Given::Sections(sections)) = given {
            filled = filler.with_body(&filled, sections);
        }
        Ok(Composed {
            text: filled.replace('\n', newline),
            notes,
        })
    }

    /// `None` means that the record follows the log.
    fn chosen_style(&self, log: &Log, naming: &Naming) -> Option<Style> {
        let asked_for = self.style.or(log.project().settings().style);
        if asked_for.is_none() && naming.makes_container(None) {
            return Some(Style::Ocp);
        }
        asked_for
    }

    /// Each template that is passed over leaves a note.
    fn like_the_log(
        &self,
        log: &Log,
        models: &[Model],
        filler: &Filler,
        notes: &mut Vec<String>,
    ) -> Option<String> {
        for file in template::near(log, self.path) {
            match self.like_template(log, file, filler) {
                Ok(filled) => return Some(filled),
                Err(why) => notes.push(format!("the template {file} was passed over: {why}")),
            }
        }
        if let Some(filled) = models::fill_outline(models, filler) {
            return Some(filled);
        }
        self.in_style(Style::Nygard, filler)
    }

    fn like_template(&self, log: &Log, file: &str, filler: &Filler) -> Result<String, String> {
        let template = template::read(log, file, self, &filler.proposed())?;
        Ok(filler.fill(&filler.with_title(&template), Source::Pattern)?)
    }

    fn in_style(&self, style: Style, filler: &Filler) -> Option<String> {
        let skeleton = styles::skeleton(style, filler.markup, self.title);
        filler.fill(&skeleton, Source::Pattern).ok()
    }
}
