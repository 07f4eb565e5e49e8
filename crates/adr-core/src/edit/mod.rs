//! Changes to records, as functions from text to text.
//!
//! An edit is a splice in the record's own way of writing its header, with the log's own words. Several ways are
//! tried, and each declares its splices. The first is taken that touches only what an edit may touch, and reads back
//! as intended: it says the new thing, and all that it said before.
//!
//! ```
//! use adr_core::{Declared, Project, edit::Edit};
//!
//! let text = "# 1. Poll\r\n\r\n* **Status:** draft <!-- for now -->\r\n";
//! let log = Project::from_files([("adr/0001-poll.md", text)])?.load()?;
//! let edited = Edit::Status(Declared::Accepted).apply(log.find("1")?, text)?;
//! assert_eq!(edited, text.replace("draft", "accepted"));
//! # Ok::<(), adr_core::Error>(())
//! ```

mod addition;
mod batch;
mod change;
mod document;
mod entry_header;
mod entry_reference;
mod extension;
mod fields;
mod filling;
mod given_sections;
mod habits;
mod kept_rows;
mod models;
mod naming;
#[doc(hidden)]
pub mod narrowing;
mod new_entry;
mod new_record;
mod new_title;
mod other_fields;
mod present;
mod read_back;
mod reason;
mod reference;
mod renumber;
mod shared;
mod signs;
mod skeleton;
mod spelling;
mod status;
mod styles;
mod target_label;
pub(crate) mod template;
mod underline;
mod values;

#[doc(hidden)]
pub use kept_rows::{KeptPage, Upkeep};
pub use naming::Naming;
pub use new_entry::WithEntry;
pub use new_record::{Composed, NewRecord};
pub use reason::reason_label;
pub use renumber::Renumbering;

use crate::header::Field;
use crate::log::resolve::End;
use crate::vocabulary::Verb;
use crate::vocabulary::{Label, Language, Term, writing};
use crate::{Declared, Error, Record};
use addition::Addition;
use change::{Change, Editable};
use document::{Document, StatedRelation};
use std::collections::HashSet;
use std::ops::Range;

/// New text in place of a range of the old, as `splice` takes it.
type Replacement = (Range<usize>, String);

/// One change to a record's header.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Edit<'a> {
    /// Sets the status word.
    Status(Declared),
    /// Gives a date to a record that has none.
    Date(crate::Date),
    /// Says that it replaces a record, or the named part of it.
    Supersedes(Record<'a>, Option<&'a str>),
    /// Says that a record replaces it, or the named part of it. A whole replacement also sets the status.
    SupersededBy(Record<'a>, Option<&'a str>),
    /// Says that it amends a record.
    Amends(Record<'a>),
    /// Says that a record amends it.
    AmendedBy(Record<'a>),
    /// Links to a record under any label.
    Link(&'a str, Record<'a>),
    /// Adds a field with a label and a text, such as a reason.
    Note(&'a str, &'a str),
}

impl<'a> Edit<'a> {
    /// The edit that links to `other` under `label`: a supersession if the label means one, else a plain link.
    pub fn labelled(label: &'a str, other: Record<'a>) -> Self {
        match crate::header::field::classify(label, &Default::default()).map(|(field, _)| field) {
            Some(Field::Relation {
                verb: Verb::Supersedes,
                ..
            }) => Self::Supersedes(other, None),
            Some(Field::Relation {
                verb: Verb::SupersededBy,
                ..
            }) => Self::SupersededBy(other, None),
            _ => Self::Link(label, other),
        }
    }

    /// `text`, which is that of `record`'s file, with this change. It is the same text if it says so already.
    pub fn apply(self, record: Record, text: &str) -> Result<String, Error> {
        let before = Document::read(record, text).ok_or_else(|| self.refusal(record))?;
        if self.holds(&before) {
            return Ok(text.into());
        }
        if let Some(edited) = self.first_sound_way(&before) {
            return Ok(edited);
        }
        // The log's own spelling may not read back in this header, where ours does.
        let before = before.without_habits();
        if let Some(edited) = self.first_sound_way(&before) {
            return Ok(edited);
        }
        if before.is_row() && before.status_statements().is_empty() {
            return Err(Error::Refused(format!(
                "{} is a row of a table with no status column ({}:{}); add a Status column to it, and run this again",
                record.id(),
                record.path(),
                record.line()
            )));
        }
        Err(self.refusal(record))
    }

    fn first_sound_way(self, before: &Document) -> Option<String> {
        let editable = match self {
            Self::Link(label, _) | Self::Note(label, _) => Editable::of(before, &[label]),
            _ => Editable::of(before, &[]),
        };
        let mut edited = self
            .ways(before)
            .into_iter()
            .filter_map(|change| editable.apply(change));
        edited.find(|edited| Self::reads_back(&[self], before, edited))
    }

    fn refusal(self, record: Record) -> Error {
        let path = if record.is_entry() {
            record.key()
        } else {
            record.path().into()
        };
        Error::Uneditable {
            path,
            line: self.by_hand(record),
        }
    }

    /// Whether `edited` says what the edits mean, and all that `before` said.
    fn reads_back(edits: &[Self], before: &Document, edited: &str) -> bool {
        Document::read(before.record, edited).is_some_and(|after| {
            edits.iter().all(|edit| edit.holds(&after)) && Self::keep(edits, before, &after)
        })
    }

    fn status(self) -> Option<Declared> {
        match self {
            Self::Status(status) => Some(status),
            Self::SupersededBy(_, None) => Some(Declared::Superseded),
            _ => None,
        }
    }

    fn relation(self) -> Option<StatedRelation> {
        let (verb, other, scope) = match self {
            Self::Supersedes(other, scope) => (Verb::Supersedes, other, scope),
            Self::SupersededBy(other, scope) => (Verb::SupersededBy, other, scope),
            Self::Amends(other) => (Verb::Amends, other, None),
            Self::AmendedBy(other) => (Verb::AmendedBy, other, None),
            Self::Status(_) | Self::Date(_) | Self::Link(..) | Self::Note(..) => return None,
        };
        Some(StatedRelation {
            verb,
            end: End::Local(other.index),
            is_partial: scope.is_some(),
        })
    }

    fn holds(self, document: &Document) -> bool {
        match self {
            Self::Date(_) => document.header.fields(Label::Date).next().is_some(),
            Self::Note(label, value) => present::has_note(document, label, value),
            Self::Link(label, other) => present::has_link(document, label, other),
            _ => {
                if let Some(status) = self.status()
                    && !document.says_only(status)
                {
                    return false;
                }
                self.relation()
                    .is_none_or(|relation| document.relations().contains(&relation))
            }
        }
    }

    /// Whether `after` says all that `before` said, and nothing new but what the edits mean.
    fn keep(edits: &[Self], before: &Document, after: &Document) -> bool {
        // A bare `Superseded by: the new queue` names no record, and gives way to one that does.
        let mut lost = before.relations().difference(after.relations());
        if lost.any(|relation| !relation.is_external()) {
            return false;
        }
        let meant: HashSet<_> = edits.iter().filter_map(|edit| edit.relation()).collect();
        for new in after.relations().difference(before.relations()) {
            let is_meant = meant.contains(new)
                || (!new.verb.replaces() && edits.iter().any(|edit| edit.links_to(&new.end)));
            if !is_meant && !new.is_external() {
                return false;
            }
        }
        if edits.iter().all(|edit| edit.status().is_none()) && before.status() != after.status() {
            return false;
        }
        // A new line must not turn the prose below it into fields.
        let new_fields = edits
            .iter()
            .filter(|edit| matches!(edit, Self::Date(_) | Self::Link(..) | Self::Note(..)));
        after.plain_fields() <= before.plain_fields() + new_fields.count()
    }

    fn links_to(self, end: &End) -> bool {
        matches!(self, Self::Link(_, other) if *end == End::Local(other.index))
    }

    fn ways(self, document: &Document) -> Vec<Change> {
        match self {
            Self::Date(date) => {
                fields::add_at_top(document, &Addition::note("Date", &date.to_string()))
            }
            Self::Status(status) => status::set(document, status, None),
            Self::SupersededBy(other, None) => status::supersede(document, other),
            _ => self
                .addition(document)
                .map(|addition| fields::add(document, &addition))
                .unwrap_or_default(),
        }
    }

    /// The field that it adds to a header.
    fn addition(self, document: &Document) -> Option<Addition<'a>> {
        Some(match self {
            Self::SupersededBy(other, scope) => {
                Addition::relation(document, Term::Superseded, other, scope)
            }
            Self::Supersedes(other, scope) => {
                Addition::relation(document, Term::Supersedes, other, scope)
            }
            Self::Amends(other) => Addition::relation(document, Term::Amends, other, None),
            Self::AmendedBy(other) => Addition::relation(document, Term::AmendedBy, other, None),
            Self::Link(label, other) => Addition::link(document, label, other),
            Self::Note(label, value) => Addition::note(label, value),
            Self::Status(_) | Self::Date(_) => return None,
        })
    }

    fn by_hand(self, record: Record) -> String {
        let line = |label: &str, other, scope: Option<&str>| {
            let scope = scope
                .map(|scope| format!(" (in part: {scope})"))
                .unwrap_or_default();
            format!("{label} {}{scope}", reference::link(record, other))
        };
        match self {
            Self::Status(status) => format!(
                "Status: {}",
                writing::word(Term::of(status), Language::English)
            ),
            Self::SupersededBy(other, None) => line("Status: Superseded by", other, None),
            Self::SupersededBy(other, scope) => line("Superseded by:", other, scope),
            Self::Supersedes(other, scope) => line("Supersedes:", other, scope),
            Self::Amends(other) => line("Amends:", other, None),
            Self::AmendedBy(other) => line("Amended by:", other, None),
            Self::Link(label, other) => line(&format!("{label}:"), other, None),
            Self::Date(date) => format!("Date: {date}"),
            Self::Note(label, value) => format!("{label}: {value}"),
        }
    }
}

/// `text` with each range replaced. Of ranges that overlap, the first counts.
#[doc(hidden)]
pub fn splice(
    text: &str,
    replacements: impl IntoIterator<Item = (Range<usize>, String)>,
) -> String {
    let mut replacements: Vec<_> = replacements.into_iter().collect();
    replacements.sort_by_key(|(range, _)| range.start);
    let mut result = String::with_capacity(text.len());
    let mut at = 0;
    for (range, new) in replacements {
        if let Some(kept) = text.get(at..range.start)
            && text.is_char_boundary(range.end)
        {
            result.extend([kept, &new]);
            at = range.end.max(range.start);
        }
    }
    result + &text[at..]
}
