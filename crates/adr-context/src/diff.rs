//! What became of the decisions between two states of a log.

use crate::{Schema, escape};
use adr_core::edit::splice;
use adr_core::{
    Body, Declared, Effective, Log, Record, RelationKind, RelationState, file_links, text,
};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::{HashMap, HashSet};
use std::fmt;

/// The output of `adr diff --json`.
#[derive(Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Diff<'a> {
    /// The version of this format.
    pub schema: Schema,
    /// One for each record or section to which something happened.
    pub changes: Vec<Change<'a>>,
}

/// What became of one record, whether or not its own file changed.
#[derive(Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Change<'a> {
    /// The record or section.
    pub id: &'a str,
    /// Its file; for a removed one, its last.
    pub path: &'a str,
    /// Its title.
    pub title: &'a str,
    /// Its effective status before; null if it was added.
    pub before: Option<Effective>,
    /// Its effective status after; null if it was removed.
    pub after: Option<Effective>,
    /// All that happened.
    pub kinds: Vec<ChangeKind>,
    /// The records that newly supersede or amend it.
    pub by: Vec<&'a str>,
    /// Where a moved record was.
    pub from: Option<&'a str>,
}

/// One thing that happened to a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ChangeKind {
    /// It is new.
    Added,
    /// It is gone.
    Removed,
    /// It came into force.
    Accepted,
    /// It was replaced.
    Superseded,
    /// It was ended.
    Deprecated,
    /// It was turned down.
    Rejected,
    /// It has any other new status.
    Changed,
    /// It was amended, or a part of it was replaced.
    Amended,
    /// It has another path.
    Moved,
    /// It was accepted, and its decision has other words now.
    Edited,
}

impl fmt::Display for ChangeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl<'a> Diff<'a> {
    /// Compares by effective status.
    pub fn of(before: &'a Log, after: &'a Log) -> Self {
        let moved: HashMap<&str, &str> = after
            .moved_since(before)
            .iter()
            .map(|(old, new)| (new.path(), old.path()))
            .collect();
        let earlier = |new: Record| {
            before.by_key(&new.key().replacen(
                new.path(),
                moved.get(new.path()).unwrap_or(&new.path()),
                1,
            ))
        };
        let edited = after.scan(|new, text| Some(edited(earlier(new)?, new, text)));
        let edited: HashSet<Record> = edited.into_iter().flatten().collect();
        let (mut changes, mut kept) = (Vec::new(), HashSet::new());
        for new in after
            .by_number()
            .into_iter()
            .flat_map(Record::with_sections)
        {
            let old = earlier(new);
            kept.extend(old);
            let known: Vec<(Record, bool)> = old.map(acting_on).unwrap_or_default();
            let known: HashSet<_> = known.into_iter().collect();
            let by = acting_on(new).into_iter().filter(|(other, whole)| {
                earlier(*other).is_none_or(|other| !known.contains(&(other, *whole)))
            });
            let change = Change::between(old, new, by.collect(), edited.contains(&new));
            let is_implied = new.container().is_some_and(|container| {
                earlier(container).is_none() || change.kinds == [ChangeKind::Moved]
            });
            changes.extend((!change.kinds.is_empty() && !is_implied).then_some(change));
        }
        let removed = before.records_and_sections().filter(|old| {
            !kept.contains(old) && old.container().is_none_or(|whole| kept.contains(&whole))
        });
        changes.extend(removed.map(|old| Change {
            before: Some(old.effective()),
            after: None,
            kinds: vec![ChangeKind::Removed],
            ..Change::between(None, old, Vec::new(), false)
        }));
        Self {
            schema: Schema::CURRENT,
            changes,
        }
    }

    /// A table for a pull request.
    pub fn markdown(&self) -> String {
        let row = |change: &Change| {
            let [before, after] =
                [change.before, change.after].map(|status| status.map_or("", Effective::name));
            format!(
                "| {} |\n",
                [change.id, change.title, before, after, &change.describe()]
                    .map(escape::markdown)
                    .join(" | ")
            )
        };
        if self.changes.is_empty() {
            return "No decision changes.\n".into();
        }
        "| Record | Title | Before | After | What happened |\n|---|---|---|---|---|\n".to_owned()
            + &self.changes.iter().map(row).collect::<String>()
    }
}

impl<'a> Change<'a> {
    /// What happened, in words.
    pub fn describe(&self) -> String {
        let words = self.kinds.iter().map(|kind| match *kind {
            ChangeKind::Superseded | ChangeKind::Amended if !self.by.is_empty() => {
                format!(
                    "{kind} by {}",
                    crate::budget::first_few(self.by.iter().map(|id| id.to_string()), 5).join(", ")
                )
            }
            ChangeKind::Moved => format!("moved from {}", self.from.unwrap_or_default()),
            ChangeKind::Edited => "⚠️ the decision text of an accepted record was edited".into(),
            kind => kind.to_string(),
        });
        words.collect::<Vec<_>>().join("; ")
    }

    fn between(
        old: Option<Record<'a>>,
        new: Record<'a>,
        by: Vec<(Record<'a>, bool)>,
        is_edited: bool,
    ) -> Self {
        let (before, after) = (old.map(Record::effective), new.effective());
        let status = match (before, after) {
            (None, _) => Some(ChangeKind::Added),
            (Some(before), _) if before == after => None,
            (Some(Effective::Live), Effective::Partial) => Some(ChangeKind::Amended),
            (
                Some(Effective::Proposed | Effective::Unknown | Effective::Rejected),
                Effective::Live | Effective::Partial,
            ) => Some(ChangeKind::Accepted),
            (_, Effective::Superseded) => Some(ChangeKind::Superseded),
            (_, Effective::Deprecated) => Some(ChangeKind::Deprecated),
            (_, Effective::Rejected) => Some(ChangeKind::Rejected),
            _ => Some(ChangeKind::Changed),
        };
        let was_revised = old.is_some_and(|old| {
            old.effective().is_current()
                && old.date() == new.date()
                && new.revised() > old.revised()
                && status.is_none()
        });
        let is_amended = old.is_some()
            && status != Some(ChangeKind::Amended)
            && (was_revised || by.iter().any(|(_, whole)| !whole));
        let from = old.map(Record::path).filter(|path| *path != new.path());
        let kinds = [
            status,
            is_amended.then_some(ChangeKind::Amended),
            from.map(|_| ChangeKind::Moved),
            is_edited.then_some(ChangeKind::Edited),
        ];
        let (kinds, by) = (
            kinds.into_iter().flatten().collect(),
            by.into_iter().map(|(other, _)| other.id()).collect(),
        );
        Self {
            id: new.id(),
            path: new.path(),
            title: new.title(),
            before,
            after: Some(after),
            kinds,
            by,
            from,
        }
    }
}

/// The records that supersede or amend this one, and whether each replaces the whole.
fn acting_on(record: Record<'_>) -> Vec<(Record<'_>, bool)> {
    let relations = record
        .incoming(RelationKind::Supersedes)
        .chain(record.incoming(RelationKind::Amends));
    let in_effect = relations.filter(|relation| relation.state().takes_effect());
    let is_whole = |relation: adr_core::Relation| {
        relation.kind() == RelationKind::Supersedes && relation.state() == RelationState::Applied
    };
    in_effect
        .filter_map(|relation| Some((relation.from().record()?, is_whole(relation))))
        .collect()
}

/// The accepted decisions of a file, which now holds `text`, that had other words in `old`.
fn edited<'a>(old: Record, new: Record<'a>, text: String) -> Vec<Record<'a>> {
    let Some(before) = old.body().ok().filter(|before| before.whole().text != text) else {
        return Vec::new();
    };
    let (after, earlier) = (
        Body::new(text, new.markup()),
        old.with_sections().map(|old| (old.section(), old)),
    );
    let earlier: HashMap<_, _> = earlier
        .filter(|(_, old)| old.effective().is_current() || old.declared() == Declared::Accepted)
        .collect();
    let differs = |new: &Record| {
        earlier
            .get(&new.section())
            .is_some_and(|&old| decision(old, &before) != decision(*new, &after))
    };
    new.with_sections()
        .filter(|own| own.sections().len() == 0)
        .filter(differs)
        .collect()
}

/// The words of the decision. Rewrapping it, or repairing a link in it, changes nothing.
fn decision(record: Record, file: &Body) -> Option<String> {
    let body = file.of_section(record);
    let words = body.decision()?.text;
    Some(text::one_line(&splice(
        words,
        file_links(record.path(), words)
            .into_iter()
            .map(|link| (link.range, String::new())),
    )))
}
