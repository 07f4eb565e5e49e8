//! Questions that need the text of every record.

use super::Log;
use super::table::{EntryIndex, TableIndex};
use crate::discovery::names;
use crate::id::Scheme;
use crate::links::{self, Code, FileLink, Link};
use crate::{Markup, Project, Record, path};
use std::collections::HashMap;

impl Log {
    /// What `look` gives for the text of each readable record, in order of path. A large log is read on all cores, and
    /// no text is kept.
    pub fn scan<'a, T: Send>(
        &'a self,
        look: impl Fn(Record<'a>, String) -> Option<T> + Sync,
    ) -> Vec<T> {
        crate::parallel::filter_map(self.records().len(), |position| {
            let record = self.record(EntryIndex::new(position));
            look(record, record.text().ok()?)
        })
    }

    /// The same, but once for each file. A single-file log is given as its first entry.
    pub(crate) fn scan_files<'a, T: Send>(
        &'a self,
        look: impl Fn(Record<'a>, String) -> Option<T> + Sync,
    ) -> Vec<T> {
        crate::parallel::filter_map(self.records().len(), |position| {
            let record = self.record(EntryIndex::new(position));
            if record.is_entry() && record.neighbour(-1).map(Record::path) == Some(record.path()) {
                return None;
            }
            look(record, record.text().ok()?)
        })
    }

    /// Each record that links to a record that is not there, with its text and those links. The first entry of a
    /// single-file log stands for all of the file.
    pub fn broken_links(&self) -> Vec<(Record<'_>, String, Vec<FileLink>)> {
        self.scan_files(|record, text| {
            let links = links::with_examples(&text, record.markup());
            let broken = self.broken_among(&links, record, &text);
            (!broken.is_empty()).then_some((record, text, broken))
        })
    }

    pub(crate) fn broken_among(&self, links: &[Link], record: Record, text: &str) -> Vec<FileLink> {
        let mut absent = Absent::in_project(self.project());
        // Finding the code is slow, and most records have no broken link to be excused by it.
        let mut code = None;
        let mut broken = Vec::new();
        for link in links {
            if Markup::of(&text[link.path_range(text)]).is_none() {
                continue;
            }
            let Some(file) = link.to_file(path::folder(record.path()), text) else {
                continue;
            };
            if self.could_be_a_lost_record(&file.target)
                && absent.is_absent(&file.target)
                && !code
                    .get_or_insert_with(|| Code::of(text, record.markup()))
                    .hides(link)
            {
                broken.push(file);
            }
        }
        broken.sort_by_key(|link| link.range.start);
        broken
    }

    fn could_be_a_lost_record(&self, target: &str) -> bool {
        if self.get(target).is_some() || names::id_of(target).scheme == Scheme::Named {
            return false;
        }
        self.entries.is_in_a_root(target) || self.namesake(target).is_some()
    }

    /// The one record that has the same name as this path, in whatever folder.
    pub fn namesake(&self, path: &str) -> Option<Record<'_>> {
        let id = names::id_of(path);
        let alike = self.with_key(&id.key);
        let mut alike = alike.filter(|record| record.entry().id.stem == id.stem);
        match (alike.next(), alike.next()) {
            (Some(only), None) => Some(only),
            _ => None,
        }
    }
}

/// Whether files are missing. The disk is asked once for each, however often a text names it.
pub(super) struct Absent<'a> {
    project: &'a Project,
    known: HashMap<String, bool>,
}

impl<'a> Absent<'a> {
    pub(super) fn in_project(project: &'a Project) -> Self {
        Self {
            project,
            known: HashMap::new(),
        }
    }

    pub(super) fn is_absent(&mut self, path: &str) -> bool {
        *self
            .known
            .entry(path.into())
            .or_insert_with(|| matches!(self.project.read_up_to(path, 0), Ok(None)))
    }
}
