//! The text of a new record, in the log's own shape.

use super::document::bare_value;
use super::{Naming, skeleton, splice};
use crate::discovery::names;
use crate::header::{Field, Header, Shape, Statement, title};
use crate::id::Id;
use crate::markup::{Kind, Lines, front_matter, line_end};
use crate::parsed::Parsed;
use crate::vocabulary::{self, Label, Language, Term, Vocabulary, writing};
use crate::{Date, Error, Log, Markup, Style, path, text, yaml};
use std::ops::Range;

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
    /// Its sections, or a whole record with a title of its own.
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
        let models = naming.models.iter().filter(|model| style.is_none() && model.markup() == markup);
        let mut models: Vec<_> = models.take(6).filter_map(|model| Some((*model, model.text().ok()?))).collect();
        models.sort_by_key(|(model, _)| model.declared() == crate::Declared::Unknown);
        let header = |text| Header::read(text, markup, &vocabulary);
        let heading = models.first().and_then(|(_, text)| Some(&text[header(text).title?.content]));
        let filler = Filler { record: self, id: names::id_of(self.path), markup, vocabulary: &vocabulary, heading };

        let own = self.body.filter(|body| header(body).front_matter_end > 0 || filler.has_title(body));
        let templates = self.templates(log, markup).into_iter().filter(|_| style.is_none());
        let outlines = models.iter().map(|(model, text)| skeleton::of_record(*model, text, &vocabulary));
        let mut outlines: Vec<String> = outlines.filter(|outline| filler.headings(outline).len() > 1).collect();
        outlines.sort_by_key(|outline| !filler.headings(outline).contains(&Some(Label::Decision)));
        let built_in = skeleton::of_style(style.unwrap_or(Style::Nygard), markup).replace("TITLE", self.title);
        let starts: Vec<String> = match own {
            Some(whole) => vec![whole.replace("\r\n", "\n")],
            None => templates.chain(outlines).chain([built_in]).collect(),
        };
        let filled = starts.iter().map(|start| filler.fill(start)).find(|text| filler.reads_back(text, own.is_some()));
        let filled = filled.ok_or_else(|| {
            Error::Refused(
                "the title or the body does not read back as a proposed record; give it a plain title".into(),
            )
        })?;
        let filled = self.body.filter(|_| own.is_none()).map_or(filled.clone(), |body| filler.with_body(&filled, body));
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
            let template = log.project().read_text(file).ok()??.replace("\r\n", "\n");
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

struct Filler<'a> {
    record: &'a NewRecord<'a>,
    id: Id,
    markup: Markup,
    vocabulary: &'a Vocabulary,
    /// The title heading of the log's newest record.
    heading: Option<&'a str>,
}

impl Filler<'_> {
    /// What each heading means.
    fn headings(&self, text: &str) -> Vec<Option<Label>> {
        let headings = Lines::new(text, 0, self.markup).filter(|line| matches!(line.kind, Kind::Heading(_)));
        headings.map(|line| vocabulary::opening_label(&text[line.content])).collect()
    }

    fn has_title(&self, text: &str) -> bool {
        let first = Lines::new(text, 0, self.markup).find(|line| line.kind != Kind::Blank);
        first.is_some_and(|line| line.kind == Kind::Heading(1) && vocabulary::label(&text[line.content]).is_none())
    }

    fn fill(&self, text: &str) -> String {
        let header = Header::read(text, self.markup, self.vocabulary);
        let mut changes: Vec<(Range<usize>, String)> = Vec::new();
        if let Some(title) = &header.title {
            let old = &text[title.content.clone()];
            let new = self.heading_like(self.heading.filter(|_| !old.contains(self.record.title)).unwrap_or(old));
            let underline = line_end(text, title.span.start).1..title.span.end;
            let mark = text
                .get(underline.clone())
                .and_then(|line| line.get(..1))
                .filter(|_| self.markup == Markup::Restructured);
            let width = new.chars().map(|c| 1 + usize::from(text::is_cjk(c))).sum::<usize>().max(3);
            if let Some(mark) = mark {
                let above = text[..title.span.start].strip_suffix('\n').unwrap_or_default();
                let overline = above.trim_end_matches(mark).len()..above.len();
                let lines = [overline, underline].into_iter().filter(|line| line.len() >= 3);
                changes.extend(lines.map(|line| (line, mark.repeat(width))));
            }
            changes.push((title.content.clone(), new));
        }
        let mut has_paragraph = false;
        for statement in &header.statements {
            let value = match statement.field {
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
                Field::Relation { .. } if self.record.body.is_none_or(|body| !text.contains(body.trim())) => {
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
        let after = &model[number.end..];
        let separator = &after[..after.len() - after.trim_start_matches(title::PUNCTUATION).len()];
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

    fn proposed_like(&self, statement: &Statement) -> String {
        let old = statement.text.trim_start_matches(|c: char| !c.is_alphabetic());
        let found = self.vocabulary.term(old).filter(|found| found.meaning.status().is_some());
        let word = writing::word(Term::Proposed, found.map_or(Language::English, |found| found.language));
        let is_data = matches!(statement.shape, Shape::FrontMatter | Shape::Attribute);
        writing::cased_like(found.map_or(if is_data { "status" } else { "" }, |found| &old[..found.length]), word)
    }

    fn reads_back(&self, text: &str, may_relate: bool) -> bool {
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

    /// The header of `filled`, and `body` in place of its sections.
    fn with_body(&self, filled: &str, body: &str) -> String {
        let header = Header::read(filled, self.markup, self.vocabulary);
        let is_part = |content: &str| {
            let label = vocabulary::label(content).map(|found| found.meaning);
            !matches!(label, Some(Label::Status | Label::Date | Label::Metadata)) && !content.contains(':')
        };
        let headings = Lines::new(filled, header.front_matter_end, self.markup)
            .filter(|line| matches!(line.kind, Kind::Heading(_)));
        let headings: Vec<_> =
            headings.filter(|line| header.title.as_ref().is_none_or(|title| title.span != line.span)).collect();
        let ends = headings.iter().skip(1).map(|line| line.span.start).chain([filled.len()]);
        let parts = headings.iter().zip(ends).filter(|(line, _)| is_part(&filled[line.content.clone()]));
        let head = splice(filled, parts.clone().map(|(line, end)| (line.span.start..end, String::new())));
        let body = body.replace("\r\n", "\n");
        // Prose with no heading would run on in the Status section.
        let opens =
            Lines::new(body.trim(), 0, self.markup).next().is_some_and(|line| matches!(line.kind, Kind::Heading(_)));
        let mut headings = parts.map(|(line, _)| line);
        let decision = headings
            .clone()
            .find(|line| vocabulary::opening_label(&filled[line.content.clone()]) == Some(Label::Decision));
        let heading =
            decision.or(headings.next()).filter(|_| !opens).map(|line| format!("{}\n\n", &filled[line.span.clone()]));
        format!("{}\n\n{}{}\n", head.trim_end(), heading.unwrap_or_default(), body.trim())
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
