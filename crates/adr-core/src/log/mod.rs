//! The log: every record of a project with its effective status.
//!
//! [`load`] builds it in steps, each in a module of its own: [`files`] and [`entries`], their [`keys`] and
//! [`qualified_ids`], the [`declared`] statuses, the [`edges`] that [`resolve`] and [`assertions`] give, and the
//! effective statuses of the [`lattice`]. The other modules answer questions about a finished log.

mod absence;
mod assertions;
mod bodies;
pub(crate) mod citations;
pub(crate) mod counters;
mod declared;
mod edges;
mod entries;
mod entry_files;
pub(crate) mod evidence;
mod files;
pub(crate) mod holders;
pub(crate) mod kept_tables;
mod keys;
mod lattice;
mod load;
mod lookup;
mod own_texts;
mod pairing;
mod qualified_ids;
pub(crate) mod record;
pub(crate) mod relation;
pub(crate) mod resolve;
mod single_files;
pub(crate) mod table;
#[cfg(test)]
mod tests;

use crate::claims::Reference;
use crate::discovery::Exclusion;
use crate::tree::Gap;
use crate::{Effective, Project, Record, Relation};
use resolve::{Resolved, Resolver, Site};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt;
use table::{EntryIndex, RootIndex, Table};

/// The records of a project, and which of them hold. It keeps headers only; bodies are read on demand.
pub struct Log {
    repository: load::Repository,
    origin: Option<&'static str>,
    passed_over: Vec<PassedOver>,
    pub(crate) gaps: Vec<Gap>,
    entries: entries::Entries,
    keys: keys::Keys,
    /// The ID of each entry as it prints.
    names: Table<EntryIndex, Box<str>>,
    declared: declared::OwnStatuses,
    edges: edges::Edges,
    verdicts: lattice::Verdicts,
}

/// A document in a root that is no record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PassedOver {
    /// The document.
    pub path: String,
    /// What it is instead.
    pub reason: &'static str,
    pub(crate) exclusion: Exclusion,
}

impl PassedOver {
    fn new(path: String, exclusion: Exclusion) -> Self {
        Self {
            path,
            reason: exclusion.describe(),
            exclusion,
        }
    }
}

impl Log {
    /// Every record, in order of path. Sections are reached through their containers.
    pub fn records(
        &self,
    ) -> impl ExactSizeIterator<Item = Record<'_>> + DoubleEndedIterator + Clone {
        self.entries.records().map(|index| self.record(index))
    }

    /// Every record, and then every section.
    pub fn records_and_sections(&self) -> impl Iterator<Item = Record<'_>> + Clone {
        self.entries.all().map(|index| self.record(index))
    }

    /// The record or section with this [`Record::key`].
    pub fn by_key(&self, key: &str) -> Option<Record<'_>> {
        if let Some(record) = self.get(key) {
            return Some(record);
        }
        let (path, number) = key.rsplit_once('#')?;
        if let Some(entry) = self.entry_named(path, number) {
            return Some(entry);
        }
        let mut sections = self.get(path)?.sections();
        sections.find(|section| section.section() == Some(number))
    }

    /// Every record, root by root, in order of its number.
    pub fn by_number(&self) -> Vec<Record<'_>> {
        let mut records: Vec<Record> = self.records().collect();
        records.sort_by_cached_key(|record| (record.file().root, record.entry().id.order()));
        records
    }

    /// The records of one root, in order of their numbers.
    pub fn records_in(&self, root: &str) -> Vec<Record<'_>> {
        let mut records = Vec::new();
        for index in self.entries.records_from(root) {
            let record = self.record(index);
            if !record.path().starts_with(root) {
                break;
            }
            // Another root may lie inside this one, or have a name that starts alike.
            if record.root() == root {
                records.push(record);
            }
        }
        records.sort_by_cached_key(|record| record.entry().id.order());
        records
    }

    /// Every record, by the latest date in its header and then by number, newest first.
    pub fn newest_first(&self) -> Vec<Record<'_>> {
        let by_number = self.by_number();
        let mut dated = Vec::with_capacity(by_number.len());
        for of_one_root in by_number.chunk_by(|a, b| a.file().root == b.file().root) {
            // A record with no date is as new as the one numbered before it.
            let mut last_date = None;
            for &record in of_one_root {
                last_date = record.date().or(last_date);
                let date = record.revised().or(last_date);
                dated.push((date, record.entry().id.order(), record.index));
            }
        }
        dated.sort();
        let newest_first = dated.into_iter().rev();
        newest_first
            .map(|(_, _, index)| self.record(index))
            .collect()
    }

    /// The record with exactly this path. A single-file log is no record: see [`Log::entries_in`].
    pub fn get(&self, path: &str) -> Option<Record<'_>> {
        let index = self.entries.whole_file(path)?;
        Some(self.record(index))
    }

    /// Whether there is no record.
    pub fn is_empty(&self) -> bool {
        self.records().len() == 0
    }

    /// Whether most records have a date, so that a new one needs it too.
    pub fn keeps_dates(&self) -> bool {
        let dated = self.records().filter(|record| record.date().is_some());
        dated.count() * 2 > self.records().len()
    }

    /// How many records have this status.
    pub fn count(&self, status: Effective) -> usize {
        self.records()
            .filter(|record| record.effective() == status)
            .count()
    }

    /// Every relation that any record states, once each.
    pub fn relations(&self) -> impl Iterator<Item = Relation<'_>> + Clone {
        let edges = self.edges.all().iter();
        edges.map(|edge| Relation { log: self, edge })
    }

    /// The folders that hold the records, and the files that are [logs](Log::is_single_file). The project root itself is the empty string.
    pub fn roots(&self) -> &[String] {
        self.entries.roots.rows()
    }

    /// The roots that have records.
    pub fn occupied_roots(&self) -> Vec<&str> {
        let files = self.entries.files.rows();
        let occupied: BTreeSet<RootIndex> = files.iter().map(|file| file.root).collect();
        occupied
            .into_iter()
            .map(|root| self.entries.roots[root].as_str())
            .collect()
    }

    /// The root nearest to a file or folder of the project, unless two are equally near.
    pub fn nearest_root(&self, place: &str) -> Option<&str> {
        let roots = self.roots().iter();
        let best = roots.clone().map(|root| nearness(root, place)).max()?;
        let mut nearest = roots.filter(|root| nearness(root, place) == best);
        match (nearest.next(), nearest.next()) {
            (Some(root), None) => Some(root),
            _ => None,
        }
    }

    /// The flag or file that named the roots; `None` if they were discovered.
    pub fn roots_named_by(&self) -> Option<&'static str> {
        self.origin
    }

    /// Whether it lies where adr-tools keeps a log: in the folder that `.adr-dir` names, or in `doc/adr`.
    pub fn is_of_adr_tools(&self) -> bool {
        self.origin == Some(".adr-dir") || self.roots() == [crate::project::ADR_TOOLS_LOG]
    }

    /// The documents in the roots that are not records.
    pub fn passed_over(&self) -> &[PassedOver] {
        &self.passed_over
    }

    /// The project that the log was read from.
    pub fn project(&self) -> &Project {
        &self.repository.project
    }

    pub(crate) fn record(&self, index: EntryIndex) -> Record<'_> {
        Record { log: self, index }
    }

    pub(crate) fn root_index(&self, root: &str) -> Option<RootIndex> {
        let roots = &self.entries.roots;
        roots.indices().find(|&index| roots[index] == root)
    }

    /// The records whose IDs have this key, in order of path.
    pub(crate) fn with_key(&self, key: &str) -> impl Iterator<Item = Record<'_>> + use<'_> {
        let indices = self.keys.with_key(&self.entries, key);
        indices.iter().map(|&index| self.record(index))
    }

    /// Each group of records whose IDs share a key.
    pub(crate) fn sharing_keys(&self) -> Vec<Vec<Record<'_>>> {
        let mut groups = Vec::new();
        for group in self.keys.shared(&self.entries) {
            groups.push(group.iter().map(|&index| self.record(index)).collect());
        }
        groups
    }

    pub(crate) fn resolve(&self, reference: &Reference, site: Site) -> Resolved {
        self.resolver().resolve(reference, site)
    }

    pub(crate) fn resolver(&self) -> Resolver<'_> {
        Resolver {
            entries: &self.entries,
            keys: &self.keys,
            surroundings: &self.repository,
        }
    }
}

impl fmt::Debug for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Log")
            .field("roots", &self.roots())
            .field("records", &self.records().len())
            .finish_non_exhaustive()
    }
}

/// Of two roots, the nearer has the greater value.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Nearness {
    shared_folders: usize,
    depth: Reverse<usize>,
}

fn nearness(root: &str, place: &str) -> Nearness {
    let folders = root.split('/').zip(place.split('/'));
    Nearness {
        shared_folders: folders.take_while(|(a, b)| a == b).count(),
        depth: Reverse(root.matches('/').count()),
    }
}
