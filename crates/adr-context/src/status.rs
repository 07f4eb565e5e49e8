//! The whole log: every record and every relation that was not simply applied.

use crate::{Schema, Situation};
use adr_core::{
    Declared, Effective, Log, Party, Record, Relation, RelationKind, RelationState, Rule,
};
use schemars::JsonSchema;
use serde::Serialize;
use std::fmt;

/// The output of `adr status --json`.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Status<'a> {
    /// The version of this format.
    pub schema: Schema,
    /// The folders and single-file logs that hold the records.
    pub roots: Vec<&'a str>,
    /// How many records have each effective status.
    pub counts: Counts,
    /// Every record, in order of path.
    pub records: Vec<Row<'a>>,
    /// Supersessions that retire nothing: partial, pending, ambiguous, external and faulty ones.
    pub relations: Vec<RelationRow<'a>>,
    /// Documents in the roots that are not records.
    pub passed_over: Vec<PassedOver<'a>>,
    /// Whether an interrupted write awaits `adr recover`.
    pub write_pending: bool,
    /// For each folder that could not be read, a sentence with the remedy. Its records are missing above.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub gaps: Vec<String>,
}

/// How many records have each effective status.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each field is named after its status")]
pub struct Counts {
    pub live: usize,
    pub partial: usize,
    pub proposed: usize,
    pub superseded: usize,
    pub deprecated: usize,
    pub rejected: usize,
    pub unknown: usize,
}

/// One record or section.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Row<'a> {
    /// The name that every command accepts.
    pub id: &'a str,
    /// The file, relative to the project root.
    pub path: &'a str,
    /// The path, with `#` and a name for a section or for an entry of a single-file log.
    pub key: String,
    /// The line where it starts, from 1.
    pub line: usize,
    /// The title without its number.
    pub title: &'a str,
    /// `YYYY-MM-DD` or `YYYY-MM`; null if the record gives no readable date.
    pub date: Option<String>,
    /// The status that the record states.
    pub declared: Declared,
    /// The status that holds.
    pub effective: Effective,
    /// The files that hold the direct, whole successors in this log.
    #[serde(skip)]
    pub superseded_by: Vec<&'a str>,
    /// The keys of the direct, whole successors in this log. A container stands for its sections.
    #[serde(rename = "superseded_by")]
    pub successor_keys: Vec<String>,
    /// The rule that decided the effective status.
    pub rule: Rule,
    /// Why the status is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// The sections of a container.
    #[serde(skip_serializing_if = "Vec::is_empty", default)]
    pub sections: Vec<Row<'a>>,
}

/// One relation between two records.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RelationRow<'a> {
    /// What `from` does to `to`.
    pub kind: RelationKind,
    /// Whether it takes effect.
    pub state: RelationState,
    /// The ID of the newer record, or the reference as written.
    pub from: String,
    /// Its file, if it is one record of this log.
    pub from_path: Option<&'a str>,
    /// The ID of the older record, or the reference as written.
    pub to: String,
    /// Its file, if it is one record of this log.
    pub to_path: Option<&'a str>,
    /// The file that states the relation.
    pub path: &'a str,
    /// The line of that statement.
    pub line: usize,
    /// The words of that statement.
    pub text: &'a str,
}

/// A document that is no record.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PassedOver<'a> {
    /// The document.
    pub path: &'a str,
    /// What it is instead.
    pub reason: &'a str,
}

impl<'a> Status<'a> {
    /// The status of a log.
    pub fn of(log: &'a Log, situation: &Situation) -> Self {
        let unapplied = log.relations().filter(|r| {
            r.kind() == RelationKind::Supersedes && r.state() != RelationState::Applied
        });
        Self {
            schema: Schema::CURRENT,
            roots: log
                .roots()
                .iter()
                .map(|root| if root.is_empty() { "." } else { root })
                .collect(),
            counts: Counts::of(log),
            records: log.records().map(Row::of).collect(),
            relations: unapplied.filter_map(RelationRow::of).collect(),
            passed_over: log
                .passed_over()
                .iter()
                .map(|file| PassedOver {
                    path: &file.path,
                    reason: file.reason,
                })
                .collect(),
            write_pending: situation.write_pending,
            gaps: log.gaps(),
        }
    }
}

impl Counts {
    /// The counts of a log.
    pub fn of(log: &Log) -> Self {
        let [
            live,
            partial,
            proposed,
            superseded,
            deprecated,
            rejected,
            unknown,
        ] = Effective::ALL.map(|status| log.count(status));
        Self {
            live,
            partial,
            proposed,
            superseded,
            deprecated,
            rejected,
            unknown,
        }
    }
}

/// "12 records: 9 live, 3 superseded, 0 unknown". Other statuses that no record has are left out.
impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [
            self.live,
            self.partial,
            self.proposed,
            self.superseded,
            self.deprecated,
            self.rejected,
            self.unknown,
        ];
        let total: usize = counts.iter().sum();
        let shown = counts
            .iter()
            .zip(Effective::ALL)
            .filter(|&(&count, status)| count > 0 || status == Effective::Unknown);
        let shown: Vec<String> = shown
            .map(|(count, status)| format!("{count} {status}"))
            .collect();
        write!(
            f,
            "{total} record{}: {}",
            if total == 1 { "" } else { "s" },
            shown.join(", ")
        )
    }
}

impl<'a> Row<'a> {
    /// The row of a record or section.
    pub fn of(record: Record<'a>) -> Self {
        let mut successors: Vec<Record> =
            record.successors().into_iter().map(Record::whole).collect();
        successors.dedup();
        let mut superseded_by: Vec<&str> = successors.iter().map(|new| new.path()).collect();
        superseded_by.dedup();
        Self {
            id: record.id(),
            path: record.path(),
            key: record.key(),
            line: record.line(),
            title: record.title(),
            date: record.date().map(|date| date.to_string()),
            declared: record.declared(),
            effective: record.effective(),
            superseded_by,
            successor_keys: successors.into_iter().map(Record::key).collect(),
            rule: record.rule(),
            reason: (record.effective() == Effective::Unknown).then(|| record.reason()),
            sections: record.sections().map(Self::of).collect(),
        }
    }
}

impl<'a> RelationRow<'a> {
    pub(crate) fn of(relation: Relation<'a>) -> Option<Self> {
        let scoped = relation
            .scope()
            .and_then(|scope| relation.statements().find(|stated| stated.text == scope));
        let stated = scoped.or(relation.statements().next())?;
        let path = |party: Party<'a>| party.record().map(Record::path);
        Some(Self {
            kind: relation.kind(),
            state: relation.state(),
            from: relation.from().to_string(),
            from_path: path(relation.from()),
            to: relation.to().to_string(),
            to_path: path(relation.to()),
            path: stated.record.path(),
            line: stated.line,
            text: stated.text,
        })
    }
}
