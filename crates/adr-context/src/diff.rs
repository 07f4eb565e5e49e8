//! What became of the decisions between two states of a log.

use crate::{Schema, budget, escape};
use adr_core::edit::splice;
use adr_core::{
    Body, Declared, Effective, Log, Record, RelationKind, RelationState, file_links, text,
};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::{HashMap, HashSet};
use std::fmt;

/// A description must fit one cell of a table.
const MOST_NAMED: usize = 5;

/// The output of `adr diff --json`.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Diff<'a> {
    /// The version of this format.
    pub schema: Schema,
    /// One for each record or section to which something happened.
    pub changes: Vec<Change<'a>>,
}

/// What became of one record, whether or not its own file changed.
#[derive(Debug, Serialize, JsonSchema)]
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
        let earlier = Earlier::of(before, after);
        let edited = after.scan_own(|new, text| Some(earlier.edited(new, text)));
        let edited: HashSet<Record> = edited.into_iter().flatten().collect();

        let mut changes = Vec::new();
        let mut kept = HashSet::new();
        for new in after
            .by_number()
            .into_iter()
            .flat_map(Record::with_sections)
        {
            let old = earlier.form_of(new);
            kept.extend(old);
            let mut change = Change::between(old, new, &earlier.new_actors(old, new));
            if edited.contains(&new) {
                change.kinds.push(ChangeKind::Edited);
            }
            // A section that came or moved with its container needs no row of its own.
            let is_implied = new.container().is_some_and(|container| {
                earlier.form_of(container).is_none() || change.kinds == [ChangeKind::Moved]
            });
            if !change.kinds.is_empty() && !is_implied {
                changes.push(change);
            }
        }
        for old in before.records_and_sections() {
            // Nor does a section that went with its container.
            let is_implied = old.container().is_some_and(|whole| !kept.contains(&whole));
            if !kept.contains(&old) && !is_implied {
                changes.push(Change::removed(old));
            }
        }
        Self {
            schema: Schema::CURRENT,
            changes,
        }
    }

    /// The accepted decisions in one file of `after` that had other words before. No other file is read.
    #[doc(hidden)]
    pub fn rewritten_in(before: &'a Log, after: &'a Log, file: &str) -> Vec<Record<'a>> {
        let mut records = after.entries_in(file);
        records.extend(after.get(file));
        let Some(Ok(text)) = records.first().map(|record| record.text()) else {
            return Vec::new();
        };
        let earlier = Earlier::of(before, after);
        let each = records.into_iter();
        each.flat_map(|new| earlier.edited(new, new.own_part(&text).into()))
            .collect()
    }

    /// The accepted decisions of `after` that had other words before, where nothing new says that they were amended.
    pub(crate) fn edited_with_no_amendment(before: &'a Log, after: &'a Log) -> Vec<Record<'a>> {
        let earlier = Earlier::of(before, after);
        let edited = after.scan_own(|new, text| Some(earlier.edited(new, text)));
        let mut edited: Vec<Record> = edited.into_iter().flatten().collect();
        edited.retain(|&new| {
            let Some(old) = earlier.form_of(new) else {
                return false;
            };
            // In a record with no date, that of its first amendment is read as its date.
            let is_first_date = old.whole().date().is_none() && new.whole().date().is_some();
            let is_amended = is_first_date
                || was_revised(old.whole(), new.whole())
                || !earlier.new_actors(Some(old), new).is_empty()
                || later_changes(new) > later_changes(old);
            !is_amended && new.effective().is_current()
        });
        edited
    }

    /// A table for a pull request.
    pub fn markdown(&self) -> String {
        if self.changes.is_empty() {
            return "No decision changes.\n".into();
        }
        let mut table = String::from("| Record | Title | Before | After | What happened |\n");
        table += "|---|---|---|---|---|\n";
        for change in &self.changes {
            let before = change.before.map_or("", Effective::name);
            let after = change.after.map_or("", Effective::name);
            let cells = [change.id, change.title, before, after, &change.describe()];
            table += &format!("| {} |\n", cells.map(escape::markdown).join(" | "));
        }
        table
    }
}

impl<'a> Change<'a> {
    /// What happened, in words.
    pub fn describe(&self) -> String {
        let phrases: Vec<String> = self.kinds.iter().map(|kind| self.phrase(*kind)).collect();
        phrases.join("; ")
    }

    fn phrase(&self, kind: ChangeKind) -> String {
        match kind {
            ChangeKind::Superseded | ChangeKind::Amended if !self.by.is_empty() => {
                let ids = self.by.iter().map(|id| id.to_string());
                format!(
                    "{kind} by {}",
                    budget::first_few(ids, MOST_NAMED).join(", ")
                )
            }
            ChangeKind::Moved => format!("moved from {}", self.from.unwrap_or_default()),
            ChangeKind::Edited => "⚠️ the decision text of an accepted record was edited".into(),
            _ => kind.to_string(),
        }
    }

    fn removed(old: Record<'a>) -> Self {
        Self {
            id: old.id(),
            path: old.path(),
            title: old.title(),
            before: Some(old.effective()),
            after: None,
            kinds: vec![ChangeKind::Removed],
            by: Vec::new(),
            from: None,
        }
    }

    /// All that the headers tell.
    fn between(old: Option<Record<'a>>, new: Record<'a>, actors: &[Actor<'a>]) -> Self {
        let mut change = Self {
            id: new.id(),
            path: new.path(),
            title: new.title(),
            before: old.map(Record::effective),
            after: Some(new.effective()),
            kinds: Vec::new(),
            by: actors.iter().map(|actor| actor.record.id()).collect(),
            from: None,
        };
        let Some(old) = old else {
            change.kinds.push(ChangeKind::Added);
            return change;
        };
        let status = status_change(old.effective(), new.effective());
        change.kinds.extend(status);
        let is_amended = actors.iter().any(|actor| !actor.replaces_whole) || was_revised(old, new);
        if is_amended && status != Some(ChangeKind::Amended) {
            change.kinds.push(ChangeKind::Amended);
        }
        if old.path() != new.path() {
            change.kinds.push(ChangeKind::Moved);
            change.from = Some(old.path());
        }
        change
    }
}

fn status_change(before: Effective, after: Effective) -> Option<ChangeKind> {
    use Effective::{Deprecated, Live, Partial, Proposed, Rejected, Superseded, Unknown};
    if before == after {
        return None;
    }
    Some(match (before, after) {
        (Live, Partial) => ChangeKind::Amended,
        (Proposed | Unknown | Rejected, Live | Partial) => ChangeKind::Accepted,
        (_, Superseded) => ChangeKind::Superseded,
        (_, Deprecated) => ChangeKind::Deprecated,
        (_, Rejected) => ChangeKind::Rejected,
        _ => ChangeKind::Changed,
    })
}

/// Whether a record in force kept its status and its date, and got a later date of revision.
fn was_revised(old: Record, new: Record) -> bool {
    old.effective().is_current()
        && old.effective() == new.effective()
        && old.date() == new.date()
        && new.revised() > old.revised()
}

/// How many amendments, updates and struck-out passages a record's own text has.
fn later_changes(record: Record) -> usize {
    record.body().map_or(0, |body| body.later_changes().len())
}

/// Finds the records of the later log in the earlier one.
struct Earlier<'a> {
    log: &'a Log,
    /// From the new key of each record that has moved, or whose entry has another name, to its old one.
    old_keys: HashMap<String, String>,
    /// The text of each single-file log, which is read once for all its entries.
    single_files: HashMap<&'a str, String>,
}

impl<'a> Earlier<'a> {
    fn of(before: &'a Log, after: &'a Log) -> Self {
        let mut old_keys = HashMap::new();
        for (old, new) in after.moved_since(before) {
            old_keys.insert(new.key(), old.key());
        }
        let mut single_files = HashMap::new();
        for entry in before.records().filter(|record| record.is_entry()) {
            let known = single_files.entry(entry.path());
            known.or_insert_with(|| entry.text().unwrap_or_default());
        }
        Self {
            log: before,
            old_keys,
            single_files,
        }
    }

    fn form_of(&self, new: Record) -> Option<Record<'a>> {
        let mut key = new.key();
        let whole = new.whole().key();
        if let Some(old_key) = self.old_keys.get(&whole) {
            key = key.replacen(&whole, old_key, 1);
        }
        self.log.by_key(&key)
    }

    /// The accepted decisions of `new`, whose own text is `text`, that had other words before.
    fn edited(&self, new: Record<'a>, text: String) -> Vec<Record<'a>> {
        let Some(old) = self.form_of(new) else {
            return Vec::new();
        };
        if let Some(file_text) = self.single_files.get(old.path())
            && old.own_part(file_text) == text
        {
            return Vec::new();
        }
        edited(old, new, text)
    }

    /// The records that act on `new` as they did not on `old`.
    fn new_actors(&self, old: Option<Record<'a>>, new: Record<'a>) -> Vec<Actor<'a>> {
        let known: HashSet<Actor> = old.into_iter().flat_map(actors_on).collect();
        let mut actors = actors_on(new);
        actors.retain(|actor| match self.form_of(actor.record) {
            Some(record) => !known.contains(&Actor { record, ..*actor }),
            None => true,
        });
        actors
    }
}

/// A record that supersedes or amends another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Actor<'a> {
    record: Record<'a>,
    replaces_whole: bool,
}

fn actors_on(target: Record<'_>) -> Vec<Actor<'_>> {
    let mut actors = Vec::new();
    for kind in [RelationKind::Supersedes, RelationKind::Amends] {
        for relation in target.incoming(kind) {
            let state = relation.state();
            if state.takes_effect()
                && let Some(record) = relation.from().record()
            {
                let replaces_whole =
                    kind == RelationKind::Supersedes && state == RelationState::Applied;
                actors.push(Actor {
                    record,
                    replaces_whole,
                });
            }
        }
    }
    actors
}

/// The accepted decisions of a record, whose own text is now `text`, that had other words in `old`.
fn edited<'a>(old: Record, new: Record<'a>, text: String) -> Vec<Record<'a>> {
    let Ok(old_file) = old.text() else {
        return Vec::new();
    };
    if old.own_part(&old_file) == text {
        return Vec::new();
    }
    let mut new_file = text;
    if new.is_entry() {
        new_file = new.text().unwrap_or_default();
    }
    let before = Body::new(old_file, old.markup());
    let after = Body::new(new_file, new.markup());
    let mut accepted = HashMap::new();
    for entry in old.with_sections() {
        if entry.effective().is_current() || entry.declared() == Declared::Accepted {
            accepted.insert(entry.section(), entry);
        }
    }
    let mut edited = Vec::new();
    for entry in new.with_sections() {
        let is_container = entry.sections().len() > 0;
        if !is_container
            && let Some(&earlier) = accepted.get(&entry.section())
            && decision(earlier, &before) != decision(entry, &after)
        {
            edited.push(entry);
        }
    }
    edited
}

/// The words of the decision. Rewrapping it, or repairing a link in it, changes nothing.
fn decision(record: Record, file: &Body) -> Option<String> {
    let body = file.of_section(record);
    let words = match body.decision() {
        Some(decision) => decision.text,
        // A row of a table states its decision in its title.
        None if record.is_entry() => record.title(),
        None => return None,
    };
    let links = file_links(record.path(), words);
    let removals = links.into_iter().map(|link| (link.range, String::new()));
    Some(text::one_line(&splice(words, removals)))
}
