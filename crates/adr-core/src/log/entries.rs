//! The files of a log and the entries in them, each with its index.

use super::table::{EntryIndex, FileIndex, RootIndex, Table, TableIndex};
use crate::id::Id;
use crate::markup::Markup;
use crate::parsed::{Entry, EntryKind, Parsed};
use crate::path;
use std::collections::BTreeSet;
use std::ops::Range;

#[derive(Debug)]
pub(crate) struct File {
    pub(crate) path: String,
    pub(crate) root: RootIndex,
    pub(crate) markup: Markup,
    /// In bytes; 0 if it could not be read.
    pub(crate) size: u64,
    pub(crate) parsed: Parsed,
}

/// Every entry of a log. The records come first, in order of path and then of line, and after them all sections.
#[derive(Debug)]
pub(crate) struct Entries {
    pub(crate) roots: Table<RootIndex, String>,
    /// Sorted by path.
    pub(crate) files: Table<FileIndex, File>,
    places: Table<EntryIndex, Place>,
    record_count: usize,
    /// Most logs have none, and are spared the rules for entries.
    pub(super) has_single_files: bool,
    /// What stands before the numbers of their entries, such as `D-`. Plain `ADR` is not among them.
    pub(super) entry_prefixes: BTreeSet<Box<str>>,
}

/// Where an entry is kept, and how it is nested.
#[derive(Debug)]
struct Place {
    file: FileIndex,
    /// Its position among the entries of that file.
    in_file: usize,
    /// The container of a section, else the entry itself.
    record: EntryIndex,
    /// The positions of a container's sections in the table.
    sections: Range<usize>,
}

fn has_own_prefix(id: &Id) -> bool {
    !matches!(id.written_prefix(), "" | "ADR")
}

impl Entries {
    /// `files` are sorted by path.
    pub(super) fn new(roots: Vec<String>, files: Vec<File>) -> Self {
        let files: Table<FileIndex, File> = files.into();
        let records = files.rows().iter().flat_map(|file| file.parsed.records());
        let record_count = records.count();
        let mut places: Vec<Place> = Vec::with_capacity(record_count);
        let mut sections = Vec::new();
        let mut entry_prefixes = BTreeSet::new();
        for (file, content) in files.iter() {
            for (in_file, entry) in content.parsed.entries.iter().enumerate() {
                if entry.listed().is_some() && has_own_prefix(&entry.id) {
                    entry_prefixes.insert(entry.id.stem[..entry.id.digits.start].into());
                }
                let next_section = record_count + sections.len();
                let mut place = Place {
                    file,
                    in_file,
                    record: EntryIndex::new(places.len()),
                    sections: next_section..next_section,
                };
                match places.last_mut() {
                    Some(container) if entry.is_section() => {
                        container.sections.end += 1;
                        place.record = container.record;
                        sections.push(place);
                    }
                    _ => places.push(place),
                }
            }
        }
        places.extend(sections);
        let mut rows = files.rows().iter();
        Self {
            has_single_files: rows.any(|file| roots[file.root.position()] == file.path),
            entry_prefixes,
            roots: roots.into(),
            files,
            places: places.into(),
            record_count,
        }
    }

    /// How many records and sections there are.
    pub(super) fn count(&self) -> usize {
        self.places.rows().len()
    }

    /// Every record, and then every section.
    pub(super) fn all(&self) -> impl Iterator<Item = EntryIndex> + Clone + use<> {
        self.places.indices()
    }

    pub(super) fn records(
        &self,
    ) -> impl ExactSizeIterator<Item = EntryIndex> + DoubleEndedIterator + Clone + use<> {
        (0..self.record_count).map(EntryIndex::new)
    }

    /// The records whose paths sort at `path` or after it.
    pub(super) fn records_from(&self, path: &str) -> impl Iterator<Item = EntryIndex> + use<> {
        let records = &self.places.rows()[..self.record_count];
        let start = records.partition_point(|place| self.files[place.file].path.as_str() < path);
        (start..self.record_count).map(EntryIndex::new)
    }

    pub(super) fn entry(&self, index: EntryIndex) -> &Entry {
        &self.file_of(index).parsed.entries[self.places[index].in_file]
    }

    pub(super) fn file_of(&self, index: EntryIndex) -> &File {
        &self.files[self.places[index].file]
    }

    /// The container of a section, else the entry itself.
    pub(super) fn record_of(&self, index: EntryIndex) -> EntryIndex {
        self.places[index].record
    }

    pub(super) fn sections_of(
        &self,
        index: EntryIndex,
    ) -> impl ExactSizeIterator<Item = EntryIndex> + Clone + use<> {
        self.places[index].sections.clone().map(EntryIndex::new)
    }

    /// The section with this number, however either is padded.
    pub(super) fn section(&self, container: EntryIndex, number: &str) -> Option<EntryIndex> {
        let wanted = Some(crate::id::unpad(number));
        self.sections_of(container)
            .find(|&section| self.entry(section).section_number().map(crate::id::unpad) == wanted)
    }

    /// The record that is the whole of the file at `path`.
    pub(super) fn whole_file(&self, path: &str) -> Option<EntryIndex> {
        let first = self.records_from(path).next()?;
        if self.file_of(first).path == path && self.entry(first).kind == EntryKind::WholeFile {
            Some(first)
        } else {
            None
        }
    }

    /// Whether `path` is a root and a file at once.
    pub(super) fn is_single_file(&self, path: &str) -> bool {
        let files = self.files.rows();
        let found = files.binary_search_by(|file| file.path.as_str().cmp(path));
        found.is_ok_and(|at| self.roots[files[at].root] == path)
    }

    /// The entries of the single-file log at `path`.
    pub(super) fn listed_in(&self, path: &str) -> impl Iterator<Item = EntryIndex> {
        self.records_from(path).take_while(move |&index| {
            self.file_of(index).path == path && self.entry(index).listed().is_some()
        })
    }

    /// The entry with the key `path#name`.
    pub(super) fn listed_as(&self, path: &str, name: &str) -> Option<EntryIndex> {
        self.listed_in(path).find(|&index| {
            let listed = self.entry(index).listed();
            listed.is_some_and(|listed| &*listed.name == name)
        })
    }

    pub(super) fn is_in_a_root(&self, path: &str) -> bool {
        let mut roots = self.roots.rows().iter();
        roots.any(|root| path::below(root, path).is_some())
    }
}
