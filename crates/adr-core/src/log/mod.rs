//! The index: every record of a project with its effective status.

mod bodies;
pub(crate) mod citations;
pub(crate) mod counters;
pub(crate) mod edges;
pub(crate) mod evidence;
pub(crate) mod holders;
mod lattice;
mod load;
mod lookup;
mod pairing;
mod qualified_ids;
pub(crate) mod record;
pub(crate) mod relation;
pub(crate) mod resolve;

use crate::claims::Declarations;
use crate::id::Id;
use crate::markup::Markup;
use crate::parsed::{Parsed, Section};
use crate::tree::Gap;
use crate::{Declared, Effective, Project, Record, Relation, Rule};
use std::collections::BTreeSet;
use std::ops::Range;

/// The records of a project, and which of them hold. It keeps headers only; bodies are read on demand.
pub struct Log {
    project: Project,
    roots: Vec<String>,
    origin: Option<&'static str>,
    passed_over: Vec<PassedOver>,
    pub(crate) gaps: Vec<Gap>,
    /// Sorted by path.
    pub(crate) files: Vec<File>,
    /// One for each file, in the same order, then one for each section.
    pub(crate) nodes: Vec<Node>,
    pub(crate) edges: Vec<edges::Edge>,
    /// For a node whose number is shared: the supersessions that could mean it.
    may_supersede: std::collections::HashMap<usize, Vec<usize>>,
    pub(crate) keys: resolve::Keys,
}

/// A document in a root that is no record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PassedOver {
    /// The document.
    pub path: String,
    /// What it is instead.
    pub reason: &'static str,
}

pub(crate) struct File {
    pub(crate) path: String,
    pub(crate) root: usize,
    pub(crate) id: Id,
    /// The ID as it prints, until the node takes it.
    name: Box<str>,
    pub(crate) markup: Markup,
    pub(crate) size: u64,
    /// A hash of the size and the title.
    likeness: u64,
    pub(crate) parsed: Parsed,
    /// The nodes of its sections.
    pub(crate) sections: Range<usize>,
}

/// A record or a section of one: whatever has a status.
pub(crate) struct Node {
    pub(crate) file: usize,
    pub(crate) name: Box<str>,
    pub(crate) declared: Declared,
    pub(crate) effective: Effective,
    pub(crate) rule: Rule,
    pub(crate) edges: Vec<usize>,
}

impl Log {
    /// Every record, in order of path. Sections are reached through their containers.
    pub fn records(
        &self,
    ) -> impl ExactSizeIterator<Item = Record<'_>> + DoubleEndedIterator + Clone {
        (0..self.files.len()).map(|node| self.record(node))
    }

    /// Every record, and then every section.
    pub fn records_and_sections(&self) -> impl Iterator<Item = Record<'_>> + Clone {
        (0..self.nodes.len()).map(|node| self.record(node))
    }

    /// The record or section with this [`Record::key`].
    pub fn by_key(&self, key: &str) -> Option<Record<'_>> {
        self.get(key).or_else(|| {
            let (path, number) = key.rsplit_once('#')?;
            self.get(path)?
                .sections()
                .find(|section| section.section() == Some(number))
        })
    }

    /// Every record, root by root, in order of its number.
    pub fn by_number(&self) -> Vec<Record<'_>> {
        let mut records: Vec<Record> = self.records().collect();
        records.sort_by_cached_key(|record| {
            (record.file().root, record.file().id.order(), record.node)
        });
        records
    }

    /// The records of one root, in order of their numbers.
    pub fn records_in(&self, root: &str) -> Vec<Record<'_>> {
        let start = self.files.partition_point(|file| file.path.as_str() < root);
        let near = (start..self.files.len())
            .map(|node| self.record(node))
            .take_while(|record| record.path().starts_with(root));
        let mut records: Vec<Record> = near.filter(|record| record.root() == root).collect();
        records.sort_by_cached_key(|record| (record.file().id.order(), record.node));
        records
    }

    /// Every record, by the latest date in its header and then by number, newest first.
    pub fn newest_first(&self) -> Vec<Record<'_>> {
        let records = self.by_number();
        // A record with no date is as new as the one numbered before it.
        let mut known = (usize::MAX, None);
        let mut dated: Vec<_> = records
            .into_iter()
            .map(|record| {
                let root = record.file().root;
                known = (root, record.date().or(known.1.filter(|_| known.0 == root)));
                (
                    record.revised().or(known.1),
                    record.file().id.order(),
                    record,
                )
            })
            .collect();
        dated.sort_by_key(|&(date, order, record)| std::cmp::Reverse((date, order, record.node)));
        dated.into_iter().map(|(_, _, record)| record).collect()
    }

    /// The record with exactly this path.
    pub fn get(&self, path: &str) -> Option<Record<'_>> {
        self.files
            .binary_search_by(|file| file.path.as_str().cmp(path))
            .ok()
            .map(|node| self.record(node))
    }

    /// Whether there is no record.
    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// Whether most records have a date, so that a new one needs it too.
    pub fn keeps_dates(&self) -> bool {
        self.records()
            .filter(|record| record.date().is_some())
            .count()
            * 2
            > self.files.len()
    }

    /// How many records have this status.
    pub fn count(&self, status: Effective) -> usize {
        self.records()
            .filter(|record| record.effective() == status)
            .count()
    }

    /// Every relation that any record states, once each.
    pub fn relations(&self) -> impl Iterator<Item = Relation<'_>> + Clone {
        self.edges.iter().map(|edge| Relation { log: self, edge })
    }

    /// The folders that hold the records. The project root itself is the empty string.
    pub fn roots(&self) -> &[String] {
        &self.roots
    }

    /// The roots that have records.
    pub fn occupied_roots(&self) -> Vec<&str> {
        let occupied: BTreeSet<usize> = self.files.iter().map(|file| file.root).collect();
        occupied
            .into_iter()
            .map(|root| self.roots[root].as_str())
            .collect()
    }

    /// The root nearest to a file or folder of the project, unless two are equally near.
    pub fn nearest_root(&self, place: &str) -> Option<&str> {
        let shared = |root: &str| {
            root.split('/')
                .zip(place.split('/'))
                .take_while(|(a, b)| a == b)
                .count()
        };
        let nearness = |root: &String| (shared(root), std::cmp::Reverse(root.matches('/').count()));
        let best = self.roots.iter().map(nearness).max();
        let mut nearest = self
            .roots
            .iter()
            .filter(|root| Some(nearness(root)) == best);
        nearest
            .next()
            .filter(|_| nearest.next().is_none())
            .map(String::as_str)
    }

    /// The flag or file that named the roots; `None` if they were discovered.
    pub fn roots_named_by(&self) -> Option<&'static str> {
        self.origin
    }

    /// The documents in the roots that are not records.
    pub fn passed_over(&self) -> &[PassedOver] {
        &self.passed_over
    }

    /// The project that the log was read from.
    pub fn project(&self) -> &Project {
        &self.project
    }

    pub(crate) fn record(&self, node: usize) -> Record<'_> {
        Record { log: self, node }
    }

    pub(crate) fn section(&self, node: usize) -> Option<&Section> {
        let file = &self.files[self.nodes[node].file];
        file.sections
            .contains(&node)
            .then(|| &file.parsed.sections[node - file.sections.start])
    }

    pub(crate) fn declarations(&self, node: usize) -> &Declarations {
        self.section(node).map_or(
            &self.files[self.nodes[node].file].parsed.declarations,
            |section| &section.declarations,
        )
    }
}
