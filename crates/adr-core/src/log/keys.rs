//! Finds records by the number in their ID, or by the words after it.

use super::entries::Entries;
use super::table::EntryIndex;
use crate::parallel;
use std::collections::HashMap;
use std::sync::OnceLock;

/// A list of candidates is cut here, which keeps a log of one name repeated linear.
pub(super) const MOST_CANDIDATES: usize = 16;

#[derive(Debug)]
pub(super) struct Keys {
    /// The records in order of their keys.
    sorted: Vec<EntryIndex>,
    /// The [`opening`] of each of those keys.
    openings: Vec<u64>,
    /// Only a reference whose number and words disagree needs this table, so it is built when one is met.
    by_slug: OnceLock<HashMap<String, Vec<EntryIndex>>>,
}

impl Keys {
    pub(super) fn new(entries: &Entries) -> Self {
        let mut keyed = parallel::map_light(entries.records().collect(), |record| {
            (opening(key_of(entries, record)), record)
        });
        keyed.sort_unstable();
        for alike in keyed.chunk_by_mut(|(one, _), (other, _)| one == other) {
            alike.sort_by_key(|&(_, record)| key_of(entries, record));
        }
        let (openings, sorted) = keyed.into_iter().unzip();
        Self {
            sorted,
            openings,
            by_slug: OnceLock::new(),
        }
    }

    /// The records with this key, in order of path.
    pub(super) fn with_key(&self, entries: &Entries, key: &str) -> &[EntryIndex] {
        let wanted = opening(key);
        let start = self.openings.partition_point(|&other| other < wanted);
        let end = self.openings.partition_point(|&other| other <= wanted);
        let alike = &self.sorted[start..end];

        let start = alike.partition_point(|&record| key_of(entries, record) < key);
        let end = alike.partition_point(|&record| key_of(entries, record) <= key);
        &alike[start..end]
    }

    /// Each group of records that share a key.
    pub(super) fn shared(&self, entries: &Entries) -> Vec<&[EntryIndex]> {
        let mut groups = Vec::new();
        let mut start = 0;
        for openings in self.openings.chunk_by(u64::eq) {
            let alike = &self.sorted[start..start + openings.len()];
            start += openings.len();
            for group in alike.chunk_by(|&a, &b| key_of(entries, a) == key_of(entries, b)) {
                if group.len() > 1 {
                    groups.push(group);
                }
            }
        }
        groups
    }

    /// The first records with this slug, which is in lowercase.
    pub(super) fn with_slug(&self, entries: &Entries, slug: &str) -> Option<&[EntryIndex]> {
        let by_slug = self.by_slug.get_or_init(|| slug_table(entries));
        by_slug.get(slug).map(Vec::as_slice)
    }
}

fn key_of(entries: &Entries, record: EntryIndex) -> &str {
    &entries.entry(record).id.key
}

/// The first eight bytes of a key. Comparing these spares most look-ups the keys, which lie far apart in memory.
fn opening(key: &str) -> u64 {
    let mut bytes = [0; 8];
    for (slot, byte) in bytes.iter_mut().zip(key.bytes()) {
        *slot = byte;
    }
    u64::from_be_bytes(bytes)
}

fn slug_table(entries: &Entries) -> HashMap<String, Vec<EntryIndex>> {
    let mut table: HashMap<String, Vec<EntryIndex>> = HashMap::new();
    for record in entries.records() {
        let slug = entries.entry(record).id.slug().to_lowercase();
        let sharers = table.entry(slug).or_default();
        if sharers.len() < MOST_CANDIDATES {
            sharers.push(record);
        }
    }
    table
}
