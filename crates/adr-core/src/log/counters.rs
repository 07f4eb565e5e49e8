//! Which roots draw their numbers from one counter.

use super::Log;
use super::table::{RootIndex, Table};
use std::collections::BTreeSet;

/// One number in two roots is a duplicate. It takes two to show that both count the same range.
const LEAST_OVERLAP_OF_A_RESTART: usize = 2;

#[derive(Debug)]
pub(crate) struct Counters {
    numbers: Table<RootIndex, BTreeSet<u64>>,
    is_single_file: Table<RootIndex, bool>,
}

impl Counters {
    pub(crate) fn of(log: &Log) -> Self {
        let roots = log.roots().len();
        let mut numbers: Table<RootIndex, BTreeSet<u64>> = vec![BTreeSet::new(); roots].into();
        // A lone root is only ever compared with itself.
        if roots > 1 {
            for record in log.records() {
                numbers[record.file().root].extend(record.entry().id.number());
            }
        }
        let roots = log.roots().iter();
        Self {
            numbers,
            is_single_file: roots.map(|root| log.is_single_file(root)).collect(),
        }
    }

    /// Roots share a counter unless they restart it. A single-file log always has its own.
    pub(crate) fn shared(&self, a: RootIndex, b: RootIndex) -> bool {
        if self.is_single_file[a] || self.is_single_file[b] {
            return a == b;
        }
        let first = &self.numbers[a];
        let second = &self.numbers[b];
        if a == b || first.is_disjoint(second) {
            return true;
        }
        if starts_anew(first) && starts_anew(second) {
            return false;
        }
        let overlap = first.intersection(second).count();
        let smaller = first.len().min(second.len());
        overlap < LEAST_OVERLAP_OF_A_RESTART || overlap * 2 < smaller
    }
}

fn starts_anew(numbers: &BTreeSet<u64>) -> bool {
    numbers.contains(&0) || numbers.contains(&1)
}
