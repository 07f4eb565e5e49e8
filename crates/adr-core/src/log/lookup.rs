//! From a name that a person or an agent gives to a record.

use super::Log;
use super::resolve::prefer;
use crate::id::Id;
use crate::{Error, Record, path, text};
use std::cmp::Reverse;

// An error's lists must fit on a screen.
const MOST_CANDIDATES_LISTED: usize = 20;
const MOST_SECTIONS_LISTED: usize = 8;
const MOST_SUGGESTIONS: usize = 3;
/// A name is compared with that of every record, so a pasted paragraph is cut here first.
const LONGEST_COMPARED_NAME: usize = 64;

impl Log {
    /// The record named by `12`, `0012`, `ADR-12`, `ADR-0.40.0#01`, a qualified ID, its path, or a unique part of
    /// its file name. An entry of a single-file log is also named by its key, or by an ID such as `D-12`.
    pub fn find(&self, name: &str) -> Result<Record<'_>, Error> {
        let name = name.trim();
        if let Some(record) = self.get(&path::join("", name)) {
            return Ok(record);
        }
        match self.entries_called(name)[..] {
            [] => {}
            [entry] => return Ok(entry),
            ref several => return Err(ambiguous(name, several)),
        }
        if let Some((file, _)) = name.rsplit_once('#')
            && self.is_single_file(file)
        {
            let mut entries = self.entries_in(file);
            entries.truncate(MOST_SUGGESTIONS);
            return Err(unknown(name, entries));
        }
        // In "ADR #12" the sign stands for "number", and starts no section.
        if let Some((container, number)) = name.rsplit_once('#')
            && !container.eq_ignore_ascii_case("adr ")
        {
            return self.find_section(self.find(container)?, number, name);
        }
        match self.candidates(name)[..] {
            [record] => Ok(record),
            [] => Err(unknown(name, self.nearest(name))),
            ref several => Err(ambiguous(name, several)),
        }
    }

    fn find_section(
        &self,
        container: Record,
        number: &str,
        name: &str,
    ) -> Result<Record<'_>, Error> {
        if let Some(section) = self.entries.section(container.index, number) {
            return Ok(self.record(section));
        }
        let mut nearest = vec![container];
        nearest.extend(container.sections().take(MOST_SECTIONS_LISTED));
        Err(unknown(name, nearest))
    }

    fn candidates(&self, name: &str) -> Vec<Record<'_>> {
        let (plain, qualifier) = match name.split_once('@') {
            Some((plain, qualifier)) => (plain, Some(qualifier)),
            None => (name, None),
        };
        let plain = plain.replace(" #", " ");
        if let Some(id) = Id::numbered(&plain)
            && id.slug().is_empty()
        {
            return self.with_number(&id, qualifier);
        }
        // `fa-7` names `FA-007`, but `http-2` is part of a file name where no series is called so.
        if let Some(id) = Id::after_any_word(&plain)
            && id.slug().is_empty()
        {
            let found = self.with_number(&id, qualifier);
            if !found.is_empty() {
                return found;
            }
        }
        self.with_words(name)
    }

    /// The records that `12`, `SEC-ADR-12` or `ADR-12@billing` could mean.
    fn with_number(&self, id: &Id, qualifier: Option<&str>) -> Vec<Record<'_>> {
        let mut found: Vec<Record> = self.with_key(&id.key).collect();
        let has_series = prefer(&mut found, |record| record.entry().id.series == id.series);
        // `12` may mean `SEC-ADR-12`, but not the reverse.
        if !has_series && !id.series.is_empty() {
            return Vec::new();
        }
        if let Some(qualifier) = qualifier {
            // The qualifier that a record prints with wins, but any part of its path will do.
            prefer(&mut found, |record| qualifier_of(record) == Some(qualifier));
            found.retain(|record| record.path().contains(qualifier));
        }
        found
    }

    /// The records with this ID, else those with this file name, else those whose names hold these words.
    fn with_words(&self, name: &str) -> Vec<Record<'_>> {
        let by_id = self.matching(|record| record.id().eq_ignore_ascii_case(name));
        if !by_id.is_empty() {
            return by_id;
        }
        let by_file_name = self.matching(|record| has_file_name(record, name));
        if !by_file_name.is_empty() || name.is_empty() {
            return by_file_name;
        }
        let words = name.to_lowercase();
        self.matching(|record| record.entry().id.stem.to_lowercase().contains(&words))
    }

    fn matching(&self, test: impl Fn(Record) -> bool) -> Vec<Record<'_>> {
        self.records().filter(|&record| test(record)).collect()
    }

    /// The records that were most likely meant by a name that none has.
    fn nearest(&self, name: &str) -> Vec<Record<'_>> {
        let mut records: Vec<Record> = self.records().collect();
        if let Some(id) = Id::numbered(name) {
            records.sort_by_cached_key(|record| distance(&record.entry().id, &id));
        } else {
            let name = text::clip(name, LONGEST_COMPARED_NAME).to_lowercase();
            records.sort_by_cached_key(|record| Reverse(likeness(&record.entry().id, &name)));
        }
        records.truncate(MOST_SUGGESTIONS);
        records
    }
}

fn qualifier_of(record: Record<'_>) -> Option<&str> {
    let (_, qualifier) = record.id().split_once('@')?;
    Some(qualifier)
}

/// `0012-queue`, `0012-queue.md` and `adr/0012-queue.md` all name `docs/adr/0012-queue.md`.
fn has_file_name(record: Record, name: &str) -> bool {
    let folder = record.path().strip_suffix(name);
    *record.entry().id.stem == *name || folder.is_some_and(|folder| folder.ends_with('/'))
}

/// How far apart each of the numbers in two IDs are, the weightiest first.
fn distance(one: &Id, other: &Id) -> [u64; 4] {
    let mut distances = one.order();
    for (distance, number) in distances.iter_mut().zip(other.order()) {
        *distance = distance.abs_diff(number);
    }
    distances
}

/// In thousandths, since a float cannot be a key to sort by.
fn likeness(id: &Id, lowercase_name: &str) -> u32 {
    (strsim::sorensen_dice(lowercase_name, &id.stem.to_lowercase()) * 1000.0) as u32
}

fn unknown(name: &str, nearest: Vec<Record>) -> Error {
    Error::UnknownRecord {
        name: text::quote(name),
        nearest: nearest.iter().map(|record| record.id().into()).collect(),
    }
}

fn ambiguous(name: &str, records: &[Record]) -> Error {
    let mut candidates = Vec::new();
    for record in records.iter().take(MOST_CANDIDATES_LISTED) {
        let path = text::one_line(record.path());
        candidates.push(format!("{}  {path}", record.id()));
    }
    Error::AmbiguousRecord {
        name: text::quote(name),
        candidates,
    }
}
