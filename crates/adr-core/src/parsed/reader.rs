//! Builds the entries of a file from its header.

use super::entry::title_from_name;
use super::{Defect, Entry, EntryKind, Parsed, Signs, Written, dates, properties};
use crate::claims::Declarations;
use crate::claims::tokens::Steps;
use crate::header::{self, Header};
use crate::id::{Id, Scheme};
use crate::markup::front_matter::Fault;
use crate::markup::{Markup, conflict};
use crate::vocabulary::{Label, Vocabulary};
use crate::{links, text};
use std::cell::OnceCell;
use std::collections::HashMap;

pub(super) struct Reader<'a> {
    text: &'a str,
    markup: Markup,
    /// The ID that the file's name gives.
    id: &'a Id,
    vocabulary: &'a Vocabulary,
    /// All entries of a file draw on one budget, so that many sections cannot multiply it.
    steps: Steps,
    /// The file's link definitions. Few headers need them, so they are collected at the first look-up.
    definitions: OnceCell<HashMap<String, String>>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        text: &'a str,
        markup: Markup,
        id: &'a Id,
        vocabulary: &'a Vocabulary,
    ) -> Self {
        Self {
            text,
            markup,
            id,
            vocabulary,
            steps: Steps::default(),
            definitions: OnceCell::new(),
        }
    }

    pub(super) fn read(&self, header: &Header) -> Parsed {
        if header.fault == Some(Fault::TooLarge) {
            return Parsed::unreadable(self.id, Defect::FrontMatterTooLarge);
        }
        if self.text.trim_start().is_empty() {
            return Parsed::unreadable(self.id, Defect::Empty);
        }
        let mut defect = None;
        if header.fault == Some(Fault::Unclosed) {
            defect = Some(Defect::FrontMatterUnclosed);
        }

        let mut whole = self.whole_file(header);
        let mut sections = Vec::new();
        match self.sections(header, &whole) {
            Some(all) if !self.steps.are_used_up() => sections = all,
            _ => {
                // Half of a list of relations would be a guess.
                whole.declarations = whole.declarations.status_alone();
                defect = Some(Defect::HeaderOverTheLimit);
            }
        }

        let deciding = &self.text[..self.end_of_statuses(header, &whole, &sections)];
        if let Some(line) = conflict::first_marker(deciding, self.markup) {
            // Believing either side would be a guess.
            whole.declarations = Declarations::default();
            sections.clear();
            defect = Some(Defect::Conflict { line });
        }

        if !sections.is_empty() {
            whole.properties = properties::with_globs_of(&sections, &whole.properties);
        }

        // A log keeps one of these lists for each file, so it gets no spare room.
        let mut entries = Vec::with_capacity(1 + sections.len());
        entries.push(whole);
        entries.extend(sections);
        Parsed {
            entries,
            defect,
            signs: Signs::read(header, self.text, self.markup, self.id),
        }
    }

    pub(super) fn has_looked_up_a_link(&self) -> bool {
        self.definitions.get().is_some()
    }

    fn whole_file(&self, header: &Header) -> Entry {
        let declarations = self.declarations(header);
        let dates = dates::read(header, &declarations, self.id);
        let title = self.title(header);
        Entry {
            id: self.stated_id(header).unwrap_or_else(|| self.id.clone()),
            kind: EntryKind::WholeFile,
            span: 0..self.text.len(),
            line: 1,
            title: title.words,
            date: dates.first,
            revised: dates.latest,
            properties: properties::read(header, self.text),
            declarations,
            date_field: dates::first_field(header, self.text),
            heading_number: title.number,
        }
    }

    /// The sections of a container. It is `None` if the file's header, or that of a section, is over the limit.
    fn sections(&self, header: &Header, container: &Entry) -> Option<Vec<Entry>> {
        if header.is_cut {
            return None;
        }
        if !header::sections::is_container(self.id, header) {
            return Some(Vec::new());
        }
        let start = header.front_matter_end;
        let sections = header::sections::read(self.text, start, self.markup, self.vocabulary);
        if sections.iter().any(|section| section.header.is_cut) {
            return None;
        }
        let mut entries = Vec::with_capacity(sections.len());
        for section in sections {
            entries.push(Entry {
                id: container.id.clone(),
                kind: EntryKind::Section {
                    number: section.number.into(),
                },
                span: section.span,
                line: section.line,
                title: section.title.into(),
                date: container.date,
                revised: container.revised,
                properties: properties::of_section(
                    &section.header,
                    self.text,
                    &container.properties,
                ),
                declarations: self.declarations(&section.header),
                date_field: None,
                heading_number: None,
            });
        }
        Some(entries)
    }

    fn declarations(&self, header: &Header) -> Declarations {
        Declarations::read(
            header,
            self.text,
            self.id,
            self.vocabulary,
            &|label| self.link_definition(label),
            &self.steps,
        )
    }

    fn link_definition(&self, label: &str) -> Option<String> {
        let definitions = self
            .definitions
            .get_or_init(|| links::definitions(self.text));
        definitions.get(&label.to_lowercase()).cloned()
    }

    /// "ID: ADR-0007" numbers a file such as `queue-orders.md`. A number in the file's name wins over it.
    fn stated_id(&self, header: &Header) -> Option<Id> {
        if self.id.scheme != Scheme::Named {
            return None;
        }
        let field = header.fields(Label::Identifier).next()?;
        Id::numbered(&text::quote(&field.text))
    }

    /// "# 4. Queue orders" gives the title, else "title: Queue orders", else the file's name.
    fn title(&self, header: &Header) -> Title {
        let mut title = Title::default();
        if let Some(heading) = &header.title {
            title = Title::split(&self.text[heading.content.clone()], heading.line);
        }
        // "# ADR-4" has a number but no words.
        if title.words.is_empty()
            && let Some(field) = header.fields(Label::Title).next()
        {
            // YAML reads `title: [a, b]` as a list.
            let written = properties::values(field, self.text).join(", ");
            let stated = Title::split(&written, field.line);
            title.words = stated.words;
            title.number = title.number.or(stated.number);
        }
        if title.words.is_empty() {
            title.words = title_from_name(self.id);
        }
        title
    }

    /// How far into the text a merge conflict could bear on a status. One in the body leaves a clear header as it is.
    fn end_of_statuses(&self, header: &Header, whole: &Entry, sections: &[Entry]) -> usize {
        let governing = whole.declarations.governing();
        let has_status = governing.is_some_and(|stated| stated.term.is_some());
        if !has_status || !sections.is_empty() {
            return self.text.len();
        }
        let ends = header.statements.iter().map(|statement| statement.span.end);
        ends.fold(header.front_matter_end, usize::max)
    }
}

#[derive(Default)]
struct Title {
    words: Box<str>,
    number: Option<Written>,
}

impl Title {
    fn split(written: &str, line: usize) -> Self {
        let (words, number) = header::title::split(written);
        Self {
            words: words.into(),
            number: number.map(|number| Written {
                line,
                text: written[number].into(),
            }),
        }
    }
}
