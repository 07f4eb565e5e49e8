//! The text of a new record, in the log's own shape.

use super::filling::Filler;
use super::{Naming, skeleton};
use crate::discovery::names;
use crate::header::Header;
use crate::vocabulary::{Label, Vocabulary};
use crate::{Date, Error, Log, Markup, Style, path, text};

/// A larger record or template, in bytes, is no model for a new one.
const LARGEST_MODEL: u64 = 1 << 20;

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
}

impl<'a> NewRecord<'a> {
    /// A record that follows the log.
    pub fn new(path: &'a str, title: &'a str, today: Date) -> Self {
        Self { path, title, today, style: None, body: None }
    }

    /// The text, from the first of these that reads back as a proposed record with this title and no relations: the
    /// log's template, its newest records, a built-in style.
    pub fn text(&self, log: &Log, naming: &Naming) -> Result<String, Error> {
        let markup = Markup::of(self.path).unwrap_or(Markup::Markdown);
        let vocabulary = Vocabulary::new(log.project().settings());
        let style =
            self.style.or(log.project().settings().style).or(naming.makes_container(None).then_some(Style::Ocp));
        let models = naming.models.iter().filter(|model| {
            style.is_none() && model.markup() == markup && model.sections().len() == 0 && model.size() <= LARGEST_MODEL
        });
        let mut models: Vec<_> = models.take(6).filter_map(|model| Some((*model, model.text().ok()?))).collect();
        models.sort_by_key(|(model, _)| model.declared() == crate::Declared::Unknown);
        let header = |text| Header::read(text, markup, &vocabulary);
        let heading = models.first().and_then(|(_, text)| Some(&text[header(text).title?.content]));
        let filler = Filler { record: self, id: names::id_of(self.path), markup, vocabulary: &vocabulary, heading };

        let (own, sections) = match self.body.map(|body| filler.sections_of(body)).transpose()?.flatten() {
            Some(sections) => (None, Some(sections)),
            None => (self.body, None),
        };
        let templates = self.templates(log, markup).into_iter().filter(|_| style.is_none());
        let outlines = models.iter().map(|(model, text)| skeleton::of_record(*model, text, &vocabulary));
        let mut outlines: Vec<String> = outlines.filter(|outline| filler.headings(outline).len() > 1).collect();
        outlines.sort_by_key(|outline| !filler.headings(outline).contains(&Some(Label::Decision)));
        let built_in = skeleton::of_style(style.unwrap_or(Style::Nygard), markup).replace("TITLE", self.title);
        let starts: Vec<String> = match own {
            Some(whole) => vec![whole.replace("\r\n", "\n")],
            None => templates.chain(outlines).chain([built_in]).collect(),
        };
        let filled = starts
            .iter()
            .map(|start| filler.fill(start, own.is_some()))
            .find(|text| filler.reads_back(text, own.is_some()));
        let filled = filled.ok_or_else(|| {
            Error::Refused(
                "the title or the body does not read back as a proposed record; give it a plain title, and no status but Proposed".into(),
            )
        })?;
        let filled = sections.map_or(filled.clone(), |body| filler.with_body(&filled, body));
        Ok(filled.replace('\n', models.first().map_or("\n", |(_, text)| text::newline(text))))
    }

    fn templates(&self, log: &Log, markup: Markup) -> Vec<String> {
        let is_near = |file: &&str| {
            let folder = path::folder(file);
            let folder =
                if path::file_name(folder).to_lowercase().contains("template") { path::folder(folder) } else { folder };
            path::below(folder, self.path).is_some() && Markup::of(file) == Some(markup)
        };
        let templates = log.passed_over().iter().filter(|file| file.reason == names::TEMPLATE);
        let mut templates: Vec<&str> = templates.map(|file| file.path.as_str()).filter(is_near).collect();
        templates.sort_by_key(|file| (!file.ends_with("templates/template.md"), path::file_name(file).len()));
        let id = names::id_of(self.path);
        let read = |file: &str| {
            let template = log.project().read_text(file).ok()??;
            let template = Some(template).filter(|text| text.len() as u64 <= LARGEST_MODEL)?.replace("\r\n", "\n");
            // These are the placeholders of adr-tools.
            let values = [
                ("NUMBER", &*id.key),
                ("DATE", &self.today.to_string()),
                ("STATUS", "Proposed"),
                ("TITLE", self.title),
            ];
            let is_adr_tools = file.ends_with("templates/template.md");
            Some(values.iter().filter(|_| is_adr_tools).fold(template, |text, (name, value)| text.replace(name, value)))
        };
        templates.into_iter().filter_map(read).collect()
    }
}
