//! Questions that need the text of every record.

use super::Log;
use crate::discovery::names;
use crate::id::Scheme;
use crate::links::{self, FileLink};
use crate::{Markup, Record, path};

impl Log {
    /// What `look` gives for the text of each readable record, in order of path. A large log is read on all cores, and
    /// no text is kept.
    pub fn scan<'a, T: Send>(&'a self, look: impl Fn(Record<'a>, String) -> Option<T> + Sync) -> Vec<T> {
        crate::parallel::filter_map(self.files.len(), |node| look(self.record(node), self.record(node).text().ok()?))
    }

    /// Each record that links to a record that is not there, with its text and those links.
    pub fn broken_links(&self) -> Vec<(Record<'_>, String, Vec<FileLink>)> {
        let is_broken = |link: &FileLink| {
            let target = link.target.as_str();
            self.get(target).is_none()
                && Markup::of(target).is_some()
                && names::id_of(target).scheme != Scheme::Named
                && (self.roots.iter().any(|root| path::below(root, target).is_some())
                    || self.namesake(target).is_some())
                && matches!(self.project.read_up_to(target, 0), Ok(None))
        };
        self.scan(|record, text| {
            links::candidates(record.path(), &text).iter().any(is_broken).then_some(())?;
            let broken: Vec<FileLink> = links::file_links(record.path(), &text).into_iter().filter(is_broken).collect();
            (!broken.is_empty()).then_some((record, text, broken))
        })
    }

    /// The one record that has the same name as this path, in whatever folder.
    pub fn namesake(&self, path: &str) -> Option<Record<'_>> {
        let id = names::id_of(path);
        let alike = self.keys.with_key(&self.files, &id.key).iter().map(|&node| self.record(node));
        let mut alike = alike.filter(|record| record.file().id.stem == id.stem);
        alike.next().filter(|_| alike.next().is_none())
    }
}
