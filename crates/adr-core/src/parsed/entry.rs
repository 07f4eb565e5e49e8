//! One decision in a file.

use super::Defect;
use super::properties::Property;
use crate::claims::Declarations;
use crate::id::Id;
use crate::{Date, text};
use std::ops::Range;
use std::sync::Arc;

/// Whatever has a status. A usual record is one entry, and a container is one for itself and one for each section.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// A section has that of its container, and is told from it by the number in its `kind`.
    pub(crate) id: Id,
    pub(crate) kind: EntryKind,
    /// Where it stands in the file's text. It is empty if the file could not be read.
    pub(crate) span: Range<usize>,
    /// The line where it starts, from 1.
    pub(crate) line: usize,
    pub(crate) title: Box<str>,
    /// The date of the decision.
    pub(crate) date: Option<Date>,
    /// The latest date in the header.
    pub(crate) revised: Option<Date>,
    /// Domain, tags, layer and globs. The sections of a container share its list.
    pub(crate) properties: Arc<[Property]>,
    pub(crate) declarations: Declarations,
    /// The value of the first date field.
    pub(crate) date_field: Option<Written>,
    /// The number in the title's heading.
    pub(crate) heading_number: Option<Written>,
}

/// What part of its file an entry is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum EntryKind {
    WholeFile,
    /// A part of the last entry before it that is no section. The number is as written, such as `01`.
    Section {
        number: Box<str>,
    },
    /// One of the entries of a single-file log. The box keeps all other entries small.
    Listed(Box<Listed>),
}

/// What only an entry of a single-file log has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listed {
    /// What follows the `#` of its key. No other entry of the file has it.
    pub(crate) name: Box<str>,
    pub(crate) opening: Opening,
    /// Its last line that is not blank. The span goes on to the next heading, or to the next row.
    pub(crate) last_line: usize,
    /// The line of the first marker of an unresolved merge in it.
    pub(crate) conflict_line: Option<usize>,
}

/// What an entry of a single-file log starts with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    Heading {
        level: u8,
    },
    /// A row of a table. `labels` is where the table's heading row stands in the file.
    Row {
        labels: Range<usize>,
    },
}

/// A value as its author wrote it.
#[derive(Clone, Debug)]
pub(crate) struct Written {
    pub(crate) line: usize,
    pub(crate) text: Box<str>,
}

impl Entry {
    /// What the name of a file says of its record: `0004-queue-orders` has the title "queue orders".
    pub(super) fn from_name(id: &Id) -> Self {
        Self {
            id: id.clone(),
            kind: EntryKind::WholeFile,
            span: 0..0,
            line: 1,
            title: title_from_name(id),
            date: id.date,
            revised: id.date,
            properties: Arc::default(),
            declarations: Declarations::default(),
            date_field: None,
            heading_number: None,
        }
    }

    pub(crate) fn section_number(&self) -> Option<&str> {
        match &self.kind {
            EntryKind::WholeFile | EntryKind::Listed(_) => None,
            EntryKind::Section { number } => Some(number),
        }
    }

    /// It is `None` unless this is an entry of a single-file log.
    pub(crate) fn listed(&self) -> Option<&Listed> {
        match &self.kind {
            EntryKind::WholeFile | EntryKind::Section { .. } => None,
            EntryKind::Listed(listed) => Some(listed),
        }
    }

    /// What is wrong with this entry alone, in a file whose other entries can be read.
    pub(crate) fn defect(&self) -> Option<Defect> {
        let line = self.listed()?.conflict_line?;
        Some(Defect::Conflict { line })
    }

    pub(crate) fn is_section(&self) -> bool {
        self.section_number().is_some()
    }
}

pub(super) fn title_from_name(id: &Id) -> Box<str> {
    text::quote(&id.slug().replace(['-', '_'], " ")).into()
}
