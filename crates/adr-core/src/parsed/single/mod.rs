//! A single-file log: a file of many entries, with no record for the file itself.
//!
//! - [`ids`] reads an ID of any scheme, and [`caption`] parts a heading into its ID, date, status and title.
//! - [`outline`] lists the headings, and [`headings`] picks those that start entries.
//! - [`rows`] finds the entries of a table, and [`index`] the row that lists a heading.
//! - [`entry_header`] gives the header of one entry, which is then read as that of a file is.
//! - [`own_ids`] lets that reading see references in the file's own scheme.

mod caption;
mod entry_header;
mod headings;
mod ids;
mod index;
mod outline;
mod own_ids;
mod rows;
mod words;

use super::{Entry, EntryKind, Listed, Opening, Parsed, Signs, dates, properties};
use crate::claims::Declarations;
use crate::claims::tokens::Steps;
use crate::header::{Header, Statement};
use crate::id::{Id, Scheme};
use crate::markup::{Markup, conflict, line_number};
use crate::vocabulary::Vocabulary;
use crate::{Date, links, text};
use caption::Caption;
use index::Index;
use own_ids::OwnIds;
use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

/// A slug of this many characters tells entries apart, and can still be typed.
const LONGEST_SLUG: usize = 48;

/// The text of a file, and what is needed to read it.
#[derive(Clone, Copy)]
struct Source<'a> {
    text: &'a str,
    markup: Markup,
    vocabulary: &'a Vocabulary,
}

/// Where an entry stands, and what its heading or row says.
struct Start {
    opening: Opening,
    span: Range<usize>,
    line: usize,
    caption: Caption,
}

impl Parsed {
    /// The entries of a single-file log. An essay or an empty template has none.
    pub(crate) fn read_single_file(text: &str, markup: Markup, vocabulary: &Vocabulary) -> Self {
        let source = Source {
            text,
            markup,
            vocabulary,
        };
        let Found { starts, index } = find_starts(source);
        let mut reader = Reader {
            source,
            index,
            own_ids: OwnIds::of(&starts),
            uses_of_names: HashMap::new(),
            definitions: OnceCell::new(),
        };
        Self {
            entries: starts.iter().map(|start| reader.entry(start)).collect(),
            defect: None,
            signs: Signs::default(),
        }
    }
}

impl Entry {
    /// The header of this entry, given the text of its file. Its ranges and lines are in that file.
    /// For a record that is a file, or a section of one, it is the header of the file.
    pub(crate) fn header(&self, text: &str, markup: Markup, vocabulary: &Vocabulary) -> Header {
        let Some(listed) = self.listed() else {
            return Header::read(text, markup, vocabulary);
        };
        let source = Source {
            text,
            markup,
            vocabulary,
        };
        entry_header::read(source, &listed.opening, &self.span, self.line)
    }
}

struct Found {
    starts: Vec<Start>,
    index: Index,
}

fn find_starts(source: Source) -> Found {
    let outline = outline::read(source);
    let headed = headings::entries(source, &outline);
    let rows = rows::entries(source, &outline);
    // A table beside as many headings is their index. Beside a few plain headings, it is the log.
    let marked = headed.iter().filter(|start| start.caption.is_marked());
    let are_indexed = headed.len() * 2 > rows.len() && rows::repeat_titles(source, &rows, &headed);
    if rows.len() > marked.count() * 2 && !are_indexed {
        return Found {
            starts: rows,
            index: Index::default(),
        };
    }
    Found {
        index: Index::of(rows, &headed),
        starts: headed,
    }
}

struct Reader<'a> {
    source: Source<'a>,
    index: Index,
    own_ids: OwnIds,
    /// How often each name, in lowercase, has been asked for.
    uses_of_names: HashMap<String, usize>,
    /// The file's link definitions, which are collected at the first look-up.
    definitions: OnceCell<HashMap<String, String>>,
}

impl Reader<'_> {
    fn entry(&mut self, start: &Start) -> Entry {
        let text = self.source.text;
        let caption = &start.caption;
        let title = caption.title_in(text);
        let id = match &caption.id {
            Some(id) => id.clone(),
            None => id_from_words(caption.date, &title),
        };
        let name = self.unused_name(&id);
        let header = entry_header::read(self.source, &start.opening, &start.span, start.line);
        let own_text = text[start.span.clone()].trim_end();
        let marker = conflict::first_marker(own_text, self.source.markup);
        let declarations = match marker {
            // Believing either side of a merge would be a guess.
            Some(_) => Declarations::default(),
            None => self.declarations(start, &id),
        };
        let dates = dates::read(&header, &declarations, &id);
        Entry {
            span: start.span.clone(),
            line: start.line,
            title: if title.is_empty() { &*name } else { &title }.into(),
            kind: EntryKind::Listed(Box::new(Listed {
                name: name.into(),
                opening: start.opening.clone(),
                conflict_line: marker.map(|line| start.line + line - 1),
                last_line: start.line + line_number(own_text, own_text.len()) - 1,
            })),
            date: caption.date.or(dates.first),
            revised: dates.latest.max(caption.date),
            properties: properties::read(&header, text),
            declarations,
            date_field: dates::first_field(&header, text),
            ..Entry::from_name(&id)
        }
    }

    fn declarations(&self, start: &Start, id: &Id) -> Declarations {
        let found = self.declarations_with(start, id, None);
        // "| D-4 | Sell at the dock | accepted |" speaks for an entry that states no status.
        if found.governing().is_none()
            && let Some(indexed) = self.index.status_of(self.source, start, id)
        {
            return self.declarations_with(start, id, Some(indexed));
        }
        found
    }

    fn declarations_with(
        &self,
        start: &Start,
        id: &Id,
        indexed: Option<Statement>,
    ) -> Declarations {
        let text = self.source.text;
        let mut header = entry_header::read(self.source, &start.opening, &start.span, start.line);
        header
            .statements
            .retain(|statement| !self.index.is_about_another(statement));
        header.statements.extend(indexed);
        let stand_ins = self.own_ids.replace_in(&mut header, id);
        let mut found = self.read(&header, &stand_ins.own_id());
        // "## ~~Sell at the dock~~" has been taken back, unless the entry says what it is.
        let has_status = found.governing().is_some_and(|own| own.term.is_some());
        if let Some(struck) = &start.caption.struck
            && !has_status
        {
            let banner = entry_header::retiring_banner(struck, start.line);
            header.statements.insert(0, banner);
            found = self.read(&header, &stand_ins.own_id());
            if let Some(stated) = found.statuses.first_mut() {
                stated.quote = text::quote(&text[struck.clone()]).into();
                stated.span = struck.clone();
            }
        }
        stand_ins.restore(&mut found);
        found
    }

    fn read(&self, header: &Header, own: &Id) -> Declarations {
        Declarations::read(
            header,
            self.source.text,
            own,
            self.source.vocabulary,
            &|label| self.link_definition(label),
            &Steps::default(),
        )
    }

    fn link_definition(&self, label: &str) -> Option<String> {
        let definitions = self
            .definitions
            .get_or_init(|| links::definitions(self.source.text));
        definitions.get(&label.to_lowercase()).cloned()
    }

    /// `ADR 5` is named `ADR-5`, and a second entry with that ID `ADR-5_2`.
    fn unused_name(&mut self, id: &Id) -> String {
        let words = id.stem.split([' ', '#', '_']).filter(|w| !w.is_empty());
        let name = words.collect::<Vec<_>>().join("-");
        let uses = self.uses_of_names.entry(name.to_lowercase()).or_default();
        *uses += 1;
        if *uses == 1 {
            return name;
        }
        format!("{name}_{uses}")
    }
}

/// An entry with no ID is known as a file with its date and title would be: `2031-03-02-sell-at-the-dock`.
fn id_from_words(date: Option<Date>, title: &str) -> Id {
    let slug = slug(title);
    let Some(date) = date else {
        let name = if slug.is_empty() { "entry" } else { &slug };
        return Id {
            stem: name.into(),
            key: name.into(),
            ..Id::parse("")
        };
    };
    let day = date.to_string();
    Id {
        scheme: Scheme::Dated,
        stem: format!("{day}-{slug}").trim_end_matches('-').into(),
        key: day.replace('-', "").into(),
        digits: 0..day.len(),
        date: Some(date),
        ..Id::parse("")
    }
}

fn slug(title: &str) -> String {
    let mut slug = String::new();
    let words = title.split(|c: char| !c.is_alphanumeric());
    for word in words.filter(|word| !word.is_empty()) {
        if !slug.is_empty() {
            if slug.chars().count() + word.chars().count() >= LONGEST_SLUG {
                break;
            }
            slug.push('-');
        }
        slug.extend(word.to_lowercase().chars().take(LONGEST_SLUG));
    }
    slug
}
