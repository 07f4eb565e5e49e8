//! The decisions that bear on a question, in pages of bounded size.

mod excerpts;
mod quotations;
mod selection;

use crate::{Cautions, Cursor, QueryError, Schema, Situation, budget};
use adr_core::current::{Freshness, View};
use adr_core::text::{clip, one_line};
use adr_core::{Effective, Log, Record};
use excerpts::Summary;
use schemars::JsonSchema;
use selection::Selection;
use serde::{Deserialize, Serialize};
use std::fmt;

const MOST_ENTRIES: usize = 8;

/// Room for a folder and a remedy of git, within the budget of a page.
const GAP_BYTES: usize = 500;
// The lists beside the entries are kept short, so that the entries have most of a page.
const MOST_NOTES: usize = 4;
const MOST_CHANGES: usize = 3;
const MOST_UNREACHED: usize = 2;
const MOST_LOOK_UPS: usize = 8;
/// The codepoints that the end of a page may add: the cursor, and the names of what follows.
const CLOSING_ROOM: usize = 600;

/// What is asked. The default asks for all that holds.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Query {
    /// A record or section, such as 12 or ADR-1.4.2#01
    pub id: Option<String>,
    /// Only this domain
    pub domain: Option<String>,
    /// Only this iteration, such as 1.4.2
    pub iteration: Option<String>,
    /// current: the decision; rationale: also why; history: its lineage
    pub intent: Intent,
    /// `next` of the previous page, with the same other arguments
    pub cursor: Option<String>,
}

impl Query {
    /// Asks for one record or section, such as `12` or `ADR-1.4.2#01`.
    #[must_use]
    pub fn with_id(mut self, id: impl Into<String>) -> Self {
        self.id = Some(id.into());
        self
    }

    /// Asks only for this domain.
    #[must_use]
    pub fn with_domain(mut self, domain: impl Into<String>) -> Self {
        self.domain = Some(domain.into());
        self
    }

    /// Asks only for this iteration, such as `1.4.2`.
    #[must_use]
    pub fn with_iteration(mut self, iteration: impl Into<String>) -> Self {
        self.iteration = Some(iteration.into());
        self
    }

    /// Sets what the reader wants of each record.
    #[must_use]
    pub fn with_intent(mut self, intent: Intent) -> Self {
        self.intent = intent;
        self
    }

    /// Asks for the page after the one that gave this cursor.
    #[must_use]
    pub fn with_cursor(mut self, cursor: impl Into<String>) -> Self {
        self.cursor = Some(cursor.into());
        self
    }
}

/// What the reader wants of a record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(
    missing_docs,
    reason = "`Query::intent` describes them, where MCP clients show it"
)]
pub enum Intent {
    #[default]
    Current,
    Rationale,
    History,
}

/// The output of `adr context --json`: at most 8 entries and 12,000 codepoints.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Context {
    /// The version of this format.
    pub schema: Schema,
    /// The record that was asked for, then what changes it, then system constraints, then related records.
    pub entries: Vec<Entry>,
    /// Whether the answer is whole once this page is read.
    pub coverage: Coverage,
    /// What is yet to come, or could not be given.
    pub missing: Vec<String>,
    /// Linked records that are not expanded here, such as retired ones.
    pub look_up: Vec<String>,
    /// What the reader should know, such as that a successor was served.
    pub notes: Vec<String>,
    /// The cursor of the next page.
    pub next: Option<String>,
    /// The state of the CURRENT summary.
    pub freshness: Freshness,
}

/// Whether anything is missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Coverage {
    /// Nothing is.
    Complete,
    /// `missing` names it.
    Incomplete,
}

/// One passage of one record.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Entry {
    /// The record or section.
    pub id: String,
    /// Its file.
    pub path: String,
    /// Its title.
    pub title: String,
    /// The status that holds.
    pub effective: Effective,
    /// Why it is here.
    pub why: String,
    /// `decision`, `context`, `alternatives`, `consequences`, a later `change`, a `summary` or its `binding` sentences.
    pub part: &'static str,
    /// At most 1,600 codepoints, without struck-out text.
    pub excerpt: String,
    /// The first line of the excerpt, from 1.
    pub start_line: usize,
    /// Its last line.
    pub end_line: usize,
    /// The file that the lines are of, where that is a CURRENT summary and not the record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// Whether this is only an opening. Asking for the ID gives the whole.
    pub opening_only: bool,
    /// What changed or doubts the record. Only its first entry on a page has them.
    #[serde(flatten)]
    pub cautions: Cautions,
}

impl std::str::FromStr for Intent {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        serde_json::from_value(name.into())
            .map_err(|_| format!("`{name}` is no intent; use current, rationale or history"))
    }
}

impl Context {
    /// One page of the answer to `query`.
    pub fn of(log: &Log, query: &Query, situation: &Situation) -> Result<Self, QueryError> {
        let selection = Selection::of(log, query)?;
        let views = log.current_views();
        let freshness = Freshness::of(&views);
        // Hashing reads every record, so it waits until a cursor is read or written.
        let subject = || {
            let inputs = (selection.keys(), query.intent, log.hashes(), freshness);
            format!("{inputs:?}")
        };
        let cursor = Cursor::new(&subject);
        let Some((item, part)) = cursor.read(query.cursor.as_deref()) else {
            return Err(QueryError::Cursor);
        };
        let start = Place { item, part };

        let mut page = Self {
            schema: Schema::CURRENT,
            entries: Vec::new(),
            coverage: Coverage::Complete,
            missing: budget::first_few(selection.unreached.clone(), MOST_UNREACHED),
            look_up: Vec::new(),
            notes: notes(log, &selection, &views, situation),
            next: None,
            freshness,
        };
        if start == Place::FIRST {
            page.look_up = budget::first_few(selection.look_up.clone(), MOST_LOOK_UPS);
        }
        let serves_summary = query.intent == Intent::Current
            && freshness == Freshness::Fresh
            && !situation.write_pending;
        let summary = Summary::of(if serves_summary { &views } else { &[] });
        if let Some(next) = page.fill(log, &selection, query.intent, &summary, start) {
            page.next = Some(cursor.write((next.item, next.part)));
            page.missing.extend(selection.rest(next));
        }
        if !page.missing.is_empty() {
            page.coverage = Coverage::Incomplete;
        }
        Ok(page)
    }

    /// Adds the entries from `start` on, and gives the place of the first that does not fit.
    fn fill(
        &mut self,
        log: &Log,
        selection: &Selection,
        intent: Intent,
        summary: &Summary,
        start: Place,
    ) -> Option<Place> {
        let mut room = budget::room_beside(self).saturating_sub(CLOSING_ROOM);
        let mut place = start;
        let on_page = selection.items.iter().skip(start.item).take(MOST_ENTRIES);
        let named: Vec<Record> = on_page
            .map(|item| item.record)
            .chain(selection.replaced)
            .collect();
        let doubts = log.doubts_about(&named);
        while let Some(item) = selection.items.get(place.item) {
            let mut entries = excerpts::entries(item, intent, summary, &doubts, place.part);
            if place == Place::FIRST
                && let Some(replaced) = selection.replaced
                && let Some(first) = entries.first_mut()
            {
                first.cautions.add_doubts(replaced, &doubts);
            }
            for entry in entries {
                let size_with_comma = budget::size(&entry) + 1;
                // The first entry always goes in, or paging would never end.
                let fits = size_with_comma <= room || self.entries.is_empty();
                if !fits || self.entries.len() == MOST_ENTRIES {
                    return Some(place);
                }
                room = room.saturating_sub(size_with_comma);
                self.entries.push(entry);
                place.part += 1;
            }
            place.item += 1;
            place.part = 0;
        }
        None
    }
}

/// One entry of the whole answer.
#[derive(Clone, Copy, PartialEq)]
struct Place {
    /// Counts the selected records.
    item: usize,
    /// Counts the entries of that record.
    part: usize,
}

impl Place {
    const FIRST: Self = Self { item: 0, part: 0 };
}

fn notes(log: &Log, selection: &Selection, views: &[View], situation: &Situation) -> Vec<String> {
    let mut notes = Vec::new();
    if let Err(gap) = log.require_whole() {
        let gap = gap.to_string();
        notes.push(format!("Records may be missing: {}", clip(&gap, GAP_BYTES)));
    }
    notes.extend_from_slice(&selection.notes);
    if situation.write_pending {
        let note =
            "Publication is incomplete: a write is unfinished, and `adr recover` settles it.";
        notes.push(note.into());
    }
    let freshness = Freshness::of(views);
    if matches!(freshness, Freshness::Stale | Freshness::Invalid) {
        let changes = views.iter().flat_map(|view| view.changes.clone());
        notes.push(format!(
            "CURRENT is {}, so this comes from the records: {}",
            freshness.name(),
            budget::first_few(changes, MOST_CHANGES).join("; ")
        ));
    }
    budget::first_few(notes, MOST_NOTES)
}

impl fmt::Display for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for note in &self.notes {
            writeln!(f, "{note}\n")?;
        }
        for entry in &self.entries {
            write_entry(f, entry)?;
        }
        if self.entries.is_empty() {
            writeln!(f, "No current decision matches.")?;
        }
        if !self.look_up.is_empty() {
            writeln!(f, "To look up: {}", self.look_up.join("; "))?;
        }
        if !self.missing.is_empty() {
            writeln!(f, "Incomplete: {}", self.missing.join("; "))?;
        }
        if let Some(next) = &self.next {
            writeln!(f, "Next page: repeat the command with --cursor {next}")?;
        }
        Ok(())
    }
}

fn write_entry(f: &mut fmt::Formatter<'_>, entry: &Entry) -> fmt::Result {
    writeln!(f, "{} ({}): {}", entry.id, entry.effective, entry.title)?;
    let file = one_line(entry.source.as_ref().unwrap_or(&entry.path));
    write!(f, "{file}:{}-{}, ", entry.start_line, entry.end_line)?;
    if entry.opening_only {
        f.write_str("opening of the ")?;
    }
    let part = match entry.part {
        "change" => "later change",
        "binding" => "binding sentences",
        other => other,
    };
    writeln!(f, "{part}; {}", entry.why)?;
    for caution in entry.cautions.lines() {
        writeln!(f, "{caution}")?;
    }
    writeln!(f, "{}\n", entry.excerpt.trim_end())
}
