//! The decisions that bear on a question, in pages of bounded size.

mod excerpts;
mod selection;

use crate::{Cursor, QueryError, Schema, Situation, budget};
use adr_core::current::Freshness;
use adr_core::text::one_line;
use adr_core::{Effective, Log};
use schemars::JsonSchema;
use selection::Selection;
use serde::{Deserialize, Serialize};
use std::fmt;

const MOST_ENTRIES: usize = 8;

/// Room for a folder and a remedy of git, within the budget of a page.
const GAP_BYTES: usize = 500;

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
#[derive(Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Context {
    /// The version of this format.
    pub schema: Schema,
    /// The record that was asked for, then system constraints, then related records.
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
    /// The state of the reviewed CURRENT summary.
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
    /// `decision`, `context`, `alternatives`, `consequences` or `summary`.
    pub part: &'static str,
    /// At most 1,600 codepoints.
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
        let (selection, views) = (Selection::of(log, query)?, log.current_views());
        let subject = || {
            format!(
                "{:?}",
                (
                    selection.keys(),
                    query.intent,
                    log.hashes(),
                    Freshness::of(&views)
                )
            )
        };
        let cursor = Cursor::new(&subject);
        let start = cursor
            .read(query.cursor.as_deref())
            .ok_or(QueryError::Cursor)?;
        let freshness = Freshness::of(&views);
        let mut notes = selection.notes.clone();
        if let Err(gap) = log.require_whole() {
            notes.insert(
                0,
                format!(
                    "Records may be missing: {}",
                    adr_core::text::clip(&gap.to_string(), GAP_BYTES)
                ),
            );
        }
        notes.extend(situation.write_pending.then(|| {
            "Publication is incomplete: a write is unfinished, and `adr recover` settles it.".into()
        }));
        if matches!(freshness, Freshness::Stale | Freshness::Invalid) {
            let changes =
                budget::first_few(views.iter().flat_map(|view| view.changes.clone()), 3).join("; ");
            notes.push(format!(
                "CURRENT is {}, so this comes from the records: {changes}",
                freshness.name()
            ));
        }
        let is_served = query.intent == Intent::Current
            && freshness == Freshness::Fresh
            && !situation.write_pending;
        let summary = excerpts::Summary::of(if is_served { &views } else { &[] });
        let mut page = Self {
            schema: Schema::CURRENT,
            entries: Vec::new(),
            coverage: Coverage::Complete,
            missing: budget::first_few(selection.unreached.clone(), 2),
            look_up: budget::first_few(
                selection
                    .look_up
                    .iter()
                    .filter(|_| start == (0, 0))
                    .cloned(),
                8,
            ),
            notes: budget::first_few(notes, 4),
            next: None,
            freshness,
        };
        // Room is kept for what the end of the page adds.
        let mut room = budget::room_beside(&page).saturating_sub(600);
        'items: for (at, item) in selection.items.iter().enumerate().skip(start.0) {
            let first = if at == start.0 { start.1 } else { 0 };
            for (entry, part) in excerpts::entries(item, query.intent, &summary, first)
                .into_iter()
                .zip(first..)
            {
                let size = budget::size(&entry) + 1;
                if page.entries.len() == MOST_ENTRIES || (size > room && !page.entries.is_empty()) {
                    page.next = Some(cursor.write((at, part)));
                    page.missing.extend(selection.rest(at, part > 0));
                    break 'items;
                }
                room = room.saturating_sub(size);
                page.entries.push(entry);
            }
        }
        page.coverage = if page.missing.is_empty() {
            Coverage::Complete
        } else {
            Coverage::Incomplete
        };
        Ok(page)
    }
}

impl fmt::Display for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.notes
            .iter()
            .try_for_each(|note| writeln!(f, "{note}\n"))?;
        for entry in &self.entries {
            let Entry {
                id,
                title,
                effective,
                why,
                part,
                start_line,
                end_line,
                ..
            } = entry;
            let place = one_line(entry.source.as_ref().unwrap_or(&entry.path));
            let part = if entry.opening_only {
                format!("opening of the {part}")
            } else {
                (*part).into()
            };
            writeln!(
                f,
                "{id} ({effective}): {title}\n{place}:{start_line}-{end_line}, {part}; {why}\n{}\n",
                entry.excerpt.trim_end()
            )?;
        }
        if self.entries.is_empty() {
            writeln!(f, "No current decision matches.")?;
        }
        for (label, items) in [("To look up", &self.look_up), ("Incomplete", &self.missing)] {
            items
                .first()
                .map_or(Ok(()), |_| writeln!(f, "{label}: {}", items.join("; ")))?;
        }
        self.next
            .iter()
            .try_for_each(|next| writeln!(f, "Next page: repeat the command with --cursor {next}"))
    }
}
