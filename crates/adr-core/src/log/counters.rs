//! Which roots draw their numbers from one counter.

use super::Log;
use std::collections::BTreeSet;

pub(crate) struct Counters {
    numbers: Vec<BTreeSet<u64>>,
}

impl Counters {
    pub(crate) fn of(log: &Log) -> Self {
        let mut numbers = vec![BTreeSet::new(); log.roots.len()];
        for file in log.files.iter().filter(|_| log.roots.len() > 1) {
            numbers[file.root].extend(file.id.number());
        }
        Self { numbers }
    }

    /// Roots share a counter unless they restart it. One stray overlap is a duplicate, not a restart.
    pub(crate) fn shared(&self, a: usize, b: usize) -> bool {
        let (first, second) = (&self.numbers[a], &self.numbers[b]);
        let starts = |numbers: &BTreeSet<u64>| numbers.contains(&0) || numbers.contains(&1);
        if a == b || first.is_disjoint(second) {
            return true;
        }
        let mostly_overlap = || {
            let overlap = first.intersection(second).count();
            overlap >= 2 && overlap * 2 >= first.len().min(second.len())
        };
        !((starts(first) && starts(second)) || mostly_overlap())
    }
}
