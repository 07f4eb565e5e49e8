//! What a log and its records answer about files that hold many entries.

#[cfg(test)]
mod tests;

use super::Log;
use super::resolve::prefer;
use crate::id::Id;
use crate::markup::line_number;
use crate::{Record, path};
use std::ops::RangeInclusive;

impl Log {
    /// Whether one of the [roots](Log::roots) is a file of many entries, such as `DECISIONS.md`.
    pub fn is_single_file(&self, root: &str) -> bool {
        self.entries.is_single_file(root)
    }

    /// The entries of a single-file log, in the order of the file. Any other file has none.
    pub fn entries_in(&self, path: &str) -> Vec<Record<'_>> {
        let entries = self.entries.listed_in(path);
        entries.map(|index| self.record(index)).collect()
    }

    /// The entry with the key `path#name`.
    pub(super) fn entry_named(&self, path: &str, name: &str) -> Option<Record<'_>> {
        let index = self.entries.listed_as(path, name)?;
        Some(self.record(index))
    }

    /// The entries that `D-012`, `d12` or `DECISIONS.md#12` could mean.
    pub(super) fn entries_called(&self, name: &str) -> Vec<Record<'_>> {
        if !self.entries.has_single_files {
            return Vec::new();
        }
        let mut found: Vec<Record> = self.records().filter(|one| one.is_entry()).collect();
        let mut name = name;
        let mut is_in_one_file = false;
        if let Some((file, rest)) = name.rsplit_once('#')
            && crate::Markup::of(file).is_some()
        {
            let file = path::join("", file);
            if !prefer(&mut found, |record| record.path() == file) {
                found.retain(|record| path::file_name(record.path()) == file);
            }
            name = rest;
            is_in_one_file = true;
        }
        let id = Id::of_entry(name);
        // `12` and `ADR-12` may as well mean a record with a file of its own.
        let is_plain = id.as_ref().is_some_and(|id| id.series.is_empty());
        if is_plain && !is_in_one_file && found.len() < self.records().len() {
            return Vec::new();
        }
        if prefer(&mut found, |record| record.is_called(name)) {
            return found;
        }
        let Some(id) = id else {
            return Vec::new();
        };
        found.retain(|record| record.entry().id.key == id.key);
        if !prefer(&mut found, |record| record.entry().id.series == id.series) && !is_plain {
            found.clear();
        }
        found
    }
}

impl<'a> Record<'a> {
    /// Whether it is one of the entries of a single-file log. A section of a container is not.
    pub fn is_entry(self) -> bool {
        self.entry().listed().is_some()
    }

    /// Its first and its last line in the file, from 1, without the blank lines after it. Unless it is
    /// an entry, this reads the file.
    pub fn lines(self) -> RangeInclusive<usize> {
        if let Some(listed) = self.entry().listed() {
            return self.line()..=listed.last_line;
        }
        let Ok(body) = self.body() else {
            return self.line()..=self.line();
        };
        let text = body.whole().text.trim_end();
        self.line()..=self.line() + line_number(text, text.len()) - 1
    }

    /// What follows the `#` in the key of a section or an entry.
    pub(crate) fn name_in_file(self) -> Option<&'a str> {
        match self.entry().listed() {
            Some(listed) => Some(&listed.name),
            None => self.section(),
        }
    }

    /// The record in `other`, another state of the same log, that has this one's key.
    pub(crate) fn counterpart_in(self, other: &Log) -> Option<Record<'_>> {
        match self.entry().listed() {
            Some(listed) => other.entry_named(self.path(), &listed.name),
            None => other.get(self.path()),
        }
    }

    fn is_called(self, name: &str) -> bool {
        let listed = self.entry().listed();
        self.id().eq_ignore_ascii_case(name)
            || listed.is_some_and(|listed| listed.name.eq_ignore_ascii_case(name))
    }
}
