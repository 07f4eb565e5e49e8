//! How the files of one root are named, which says what an unusual name among them means.

use super::names;
use crate::id::{Id, Scheme};
use crate::path;
use std::collections::{BTreeSet, HashMap};

#[derive(Debug, Default)]
pub(super) struct Habits {
    /// The documents named like `0012-queue` or `ADR-12`.
    usual: usize,
    /// Those with another word before the number, or with no number.
    unusual: usize,
    /// How many documents have each number, in any series.
    holders: HashMap<Box<str>, usize>,
    /// The IDs that have a word other than a marker before the number, by that word.
    series: HashMap<Box<str>, Vec<Id>>,
}

impl Habits {
    pub(super) fn of_each_root(documents: &[(String, usize)], roots: &[String]) -> Vec<Self> {
        let mut habits: Vec<Self> = roots.iter().map(|_| Self::default()).collect();
        for (file, root) in documents {
            habits[*root].add(path::below(&roots[*root], file).unwrap_or(file));
        }
        habits
    }

    fn add(&mut self, file: &str) {
        let id = Id::of_path(file);
        if id.scheme != Scheme::Named {
            *self.holders.entry(id.key.clone()).or_default() += 1;
        }
        if names::why_not_with(file, &id).is_some() {
            return;
        }
        if id.is_marked() {
            self.usual += 1;
            return;
        }
        self.unusual += 1;
        if let Some(id) = Id::after_any_word(path::stem(file)) {
            self.series.entry(id.series.clone()).or_default().push(id);
        }
    }

    /// Whether a name such as `0012-queue` is the rule here, so that any other is suspect.
    pub(super) fn is_mostly_numbered(&self) -> bool {
        self.usual > self.unusual
    }

    pub(super) fn has_numbered_records(&self) -> bool {
        self.usual > 0
    }

    pub(super) fn is_shared(&self, id: &Id) -> bool {
        self.holders.get(&id.key).is_some_and(|&count| count > 1)
    }

    /// Whether the word before the number has a counter. `FA-100` has one beside `FA-099`, and `D2`
    /// beside `D1`. `sha-256-digests` has none, even beside `sha-512-digests`.
    pub(super) fn counts(&self, id: &Id) -> bool {
        let Some(members) = self.series.get(&id.series) else {
            return false;
        };
        if members.iter().any(Id::is_padded) {
            return true;
        }
        let numbers: BTreeSet<u64> = members.iter().filter_map(Id::number).collect();
        numbers.iter().any(|number| numbers.contains(&(number + 1)))
    }
}
