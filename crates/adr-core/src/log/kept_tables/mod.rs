//! The tables and lists of records that a team keeps by hand, in a README or an index beside or above its log.
//!
//! They never give a status. They raise doubts, and `edit` keeps them right. Our generated table is not read.
//!
//! - [`places`] says which files may hold one.
//! - [`layout`] cuts a file into tables, rows and cells, whatever its markup.
//! - [`sought`] passes over the rows that nobody asked about.
//! - [`subject`] finds the record that a row stands for.
//! - [`says`] reads the status and the replacements that a row states.
//! - [`disagreement`] compares those with the log.

mod disagreement;
mod layout;
mod places;
mod says;
mod sought;
mod subject;

pub(crate) use disagreement::Disagreement;
pub(crate) use layout::{Shape, Title};
pub(crate) use says::{Place, RowStatus};
pub(crate) use sought::Sought;

use crate::header::{Field, field};
use crate::log::resolve::{Guessing, Site};
use crate::vocabulary::{Label, Language, Term, Verb, Vocabulary};
use crate::{Log, Markup, Record, links, markers, path};
use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

/// A file that may list records. All ranges are in its text.
pub(crate) struct Page<'a> {
    pub(crate) log: &'a Log,
    pub(crate) path: String,
    pub(crate) text: String,
    pub(crate) markup: Markup,
    pub(crate) tables: Vec<Table<'a>>,
    /// The emoji that the page itself explains, as in "⌛ Superseded".
    pub(crate) legend: Vec<(char, Term)>,
    pub(crate) vocabulary: Vocabulary,
    /// The targets of reference-style links.
    definitions: OnceCell<HashMap<String, String>>,
}

/// A table, or a list, whose items are rows of one cell.
pub(crate) struct Table<'a> {
    pub(crate) shape: Shape,
    /// The nearest heading above it that names a status, as "## Superseded" does.
    pub(crate) heading: Option<StatusHeading>,
    /// A list has none.
    pub(crate) columns: Vec<Column>,
    pub(crate) rows: Vec<Row<'a>>,
}

pub(crate) struct StatusHeading {
    pub(crate) term: Term,
    pub(crate) partly: bool,
    pub(crate) words: Range<usize>,
}

pub(crate) struct Column {
    pub(crate) name: Range<usize>,
    pub(crate) meaning: Option<(Field, Language)>,
}

pub(crate) struct Row<'a> {
    pub(crate) line: usize,
    /// Its whole lines, without the last line ending.
    pub(crate) span: Range<usize>,
    /// Each without the space around it.
    pub(crate) cells: Vec<Range<usize>>,
    pub(crate) subject: Option<Subject<'a>>,
}

/// The record that a row stands for.
#[derive(Clone)]
pub(crate) struct Subject<'a> {
    pub(crate) record: Record<'a>,
    /// The number or the link that names it.
    pub(crate) name: Range<usize>,
}

/// The pages of a log that list any of its records, in order of path. A row that cannot name a sought record has no
/// subject.
pub(crate) fn pages<'a>(log: &'a Log, sought: Sought) -> Vec<Page<'a>> {
    let mut pages = Vec::new();
    for path in places::of(log) {
        // A README that is no text lists nothing.
        if let Ok(Some(text)) = log.project().read_text(&path)
            && !markers::opens_with(&text, markers::GENERATED_FILE)
            && sought.may_be_in_page(&text)
        {
            pages.push(Page::read_for(sought, log, path, text));
        }
    }
    pages.retain(|page| !page.tables.is_empty());
    pages
}

impl<'a> Page<'a> {
    /// Keeps the tables that list a record.
    pub(crate) fn read(log: &'a Log, path: String, text: String) -> Self {
        Self::read_for(Sought::All, log, path, text)
    }

    fn read_for(sought: Sought, log: &'a Log, path: String, text: String) -> Self {
        let mut page = Self {
            log,
            markup: links::markup_of(&path),
            path,
            text,
            tables: Vec::new(),
            legend: Vec::new(),
            vocabulary: Vocabulary::new(log.project().settings()),
            definitions: OnceCell::new(),
        };
        for block in layout::blocks(&page.text, page.markup) {
            let table = page.table_of(block, sought);
            page.add_to_legend(&table);
            if table.rows.iter().any(|row| row.subject.is_some()) {
                page.tables.push(table);
            }
        }
        page
    }

    fn table_of(&self, block: layout::Block, sought: Sought) -> Table<'a> {
        let mut table = Table {
            shape: block.shape,
            heading: self.status_heading(&block.titles),
            columns: Vec::new(),
            rows: Vec::new(),
        };
        for name in block.names {
            let words = self.text[name.clone()].trim_matches(['*', '_', '`']);
            let meaning = field::classify(words, &self.vocabulary);
            table.columns.push(Column { name, meaning });
        }
        for cut in block.rows {
            let subject = if sought.may_be_in(self.words(&cut.span)) {
                self.subject_of(&table, &cut.cells)
            } else {
                None
            };
            let row = Row {
                subject,
                line: cut.line,
                span: cut.span,
                cells: cut.cells,
            };
            table.rows.push(row);
        }
        table
    }

    /// Each row that stands for a record, with its table and that record.
    pub(crate) fn listed(&self) -> impl Iterator<Item = (&Table<'a>, &Row<'a>, Record<'a>)> {
        self.tables.iter().flat_map(|table| {
            table
                .listed()
                .map(move |(row, record)| (table, row, record))
        })
    }

    pub(crate) fn folder(&self) -> &str {
        path::folder(&self.path)
    }

    pub(crate) fn words(&self, range: &Range<usize>) -> &str {
        &self.text[range.clone()]
    }

    fn site(&self) -> Site<'_> {
        Site {
            guessing: Guessing::Forbidden,
            ..self.log.site_of(&self.path)
        }
    }

    fn definition(&self, name: &str) -> Option<String> {
        let definitions = self
            .definitions
            .get_or_init(|| links::definitions(&self.text));
        definitions.get(&name.to_lowercase()).cloned()
    }
}

impl<'a> Table<'a> {
    pub(crate) fn listed(&self) -> impl Iterator<Item = (&Row<'a>, Record<'a>)> + Clone {
        let rows = self.rows.iter();
        rows.filter_map(|row| Some((row, row.subject.as_ref()?.record)))
    }

    pub(crate) fn field(&self, column: usize) -> Option<Field> {
        let (field, _) = self.columns.get(column)?.meaning?;
        Some(field)
    }

    pub(crate) fn column(&self, label: Label) -> Option<usize> {
        (0..self.columns.len()).find(|&at| self.field(at) == Some(Field::Plain(label)))
    }

    /// The column "Supersedes" or "Superseded by".
    pub(crate) fn relation_column(&self, wanted: Verb) -> Option<usize> {
        (0..self.columns.len()).find(
            |&at| matches!(self.field(at), Some(Field::Relation { verb, .. }) if verb == wanted),
        )
    }
}
