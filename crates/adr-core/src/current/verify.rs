//! Compares a stored summary with the records as they are now.

use super::stored::Stored;
use super::{Freshness, Line, REFRESH, SOURCES, VIEW, View, has_conflict, hash, is_marked};
use crate::Log;
use std::cell::OnceCell;
use std::collections::BTreeMap;

pub(super) struct Verifier<'a> {
    log: &'a Log,
    /// Hashing reads every record, so it is done once for all roots, and only if one of them has a summary.
    hashes: OnceCell<BTreeMap<String, String>>,
}

/// What happened to a record after the summary was reviewed.
#[derive(Clone, Copy)]
enum Change {
    Added,
    Removed,
    Edited,
    OtherStatus,
}

impl<'a> Verifier<'a> {
    pub(super) fn new(log: &'a Log) -> Self {
        Self {
            log,
            hashes: OnceCell::new(),
        }
    }

    pub(super) fn view(&self, root: &str) -> View {
        let path = self.log.generated_path(root, VIEW);
        let sources = self.log.generated_path(root, SOURCES);
        let text = self.log.project().read_generated(&path);
        let json = self.log.project().read_generated(&sources);
        let fault = match (text, json) {
            (Some(text), Some(json)) if has_conflict(&text) || has_conflict(&json) => format!(
                "{path} has a merge conflict, which `{REFRESH}` resolves with the drafted lines of both sides"
            ),
            (Some(text), Some(json)) => match Stored::read(&json) {
                Ok(stored) => return self.compare(root, path, &text, &stored),
                Err(fault) => format!("{sources} {fault}"),
            },
            (None, Some(_)) => format!("{path} is missing"),
            (Some(text), None) if is_marked(&text) => format!("{sources} is missing"),
            // A `CURRENT.md` without our marker is the team's own file, and no summary.
            (_, None) => return unusable(root, path, Freshness::Missing, Vec::new()),
        };
        unusable(root, path, Freshness::Invalid, vec![fault])
    }

    fn compare(&self, root: &str, path: String, text: &str, stored: &Stored) -> View {
        let mut keys: Vec<String> = stored.sources.keys().cloned().collect();
        for record in self.log.records_in(root) {
            let key = record.key();
            if !stored.sources.contains_key(&key) {
                keys.push(key);
            }
        }
        let mut changes = Vec::new();
        for key in keys {
            if let Some(change) = self.change(stored, &key) {
                changes.push(format!("{key} {}", change.describe()));
            }
        }
        if hash(text) != stored.view {
            changes.push(format!("{path} was edited by hand"));
        }
        let freshness = if changes.is_empty() {
            Freshness::Fresh
        } else {
            Freshness::Stale
        };
        let lines = stored.lines.iter();
        let standing = lines.filter(|line| self.still_stands(stored, line));
        View {
            root: root.into(),
            path,
            freshness,
            changes,
            lines: standing.cloned().collect(),
        }
    }

    fn change(&self, stored: &Stored, key: &str) -> Option<Change> {
        let Some(source) = stored.sources.get(key) else {
            return Some(Change::Added);
        };
        let Some(record) = self.log.by_key(key) else {
            return Some(Change::Removed);
        };
        let hashes = self.hashes.get_or_init(|| self.log.hashes());
        if hashes.get(key) != Some(&source.hash) {
            return Some(Change::Edited);
        }
        if source.effective != record.effective() {
            return Some(Change::OtherStatus);
        }
        None
    }

    pub(super) fn still_stands(&self, stored: &Stored, line: &Line) -> bool {
        line.sources.iter().all(|key| {
            let record = self.log.by_key(key);
            record.is_some_and(|record| self.change(stored, &record.whole().key()).is_none())
        })
    }
}

impl Change {
    fn describe(self) -> &'static str {
        match self {
            Self::Added => "was added",
            Self::Removed => "was removed or moved",
            Self::Edited => "was edited",
            Self::OtherStatus => "has another status",
        }
    }
}

fn unusable(root: &str, path: String, freshness: Freshness, changes: Vec<String>) -> View {
    View {
        root: root.into(),
        path,
        freshness,
        changes,
        lines: Vec::new(),
    }
}
