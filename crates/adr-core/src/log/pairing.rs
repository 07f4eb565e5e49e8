//! Which record of an earlier state of a log is which record of a later one.

use super::Log;
use crate::Record;
use std::collections::{HashMap, HashSet};

/// Candidates are compared by content only up to this many, which keeps a mass rename linear.
const MOST_COMPARED: usize = 4;

impl Log {
    /// The records of `earlier` that are now under another key, each with what it has become. A file counts as moved if
    /// it kept its title or its number, and most of its lines.
    pub fn moved_since<'a, 'b>(&'a self, earlier: &'b Log) -> Vec<(Record<'b>, Record<'a>)> {
        let mut added = Added::default();
        for record in self.records() {
            if record.counterpart_in(earlier).is_none() {
                added.insert(record);
            }
        }
        let mut moved = Vec::new();
        for old in earlier.records() {
            if old.counterpart_in(self).is_none()
                && let Some(new) = added.take_match(old)
            {
                moved.push((old, new));
            }
        }
        moved
    }
}

/// The records at new paths.
#[derive(Default)]
struct Added<'a> {
    by_mark: HashMap<&'a str, Vec<Record<'a>>>,
    taken: HashSet<Record<'a>>,
}

impl<'a> Added<'a> {
    fn insert(&mut self, record: Record<'a>) {
        for mark in marks(record) {
            self.by_mark.entry(mark).or_default().push(record);
        }
    }

    /// What `old` has become. No record is given twice.
    fn take_match(&mut self, old: Record) -> Option<Record<'a>> {
        for mark in marks(old) {
            let Some(alike) = self.by_mark.get(mark) else {
                continue;
            };
            for &new in alike.iter().take(MOST_COMPARED) {
                if !self.taken.contains(&new) && is_same_decision(old, new) {
                    self.taken.insert(new);
                    return Some(new);
                }
            }
        }
        None
    }
}

/// What a record may keep when it moves, the most telling first.
fn marks(record: Record<'_>) -> [&str; 3] {
    let id = &record.entry().id;
    [&id.stem, record.title(), &id.key]
}

fn is_same_decision(old: Record, new: Record) -> bool {
    if old.title() == new.title() && old.entry().id.key == new.entry().id.key {
        return true;
    }
    let old_text = own_text(old);
    let new_text = own_text(new);
    let before = distinct_lines(&old_text);
    let after = distinct_lines(&new_text);
    // Lines count by their length, so that the headings of a shared template weigh little.
    let kept = total_length(before.intersection(&after));
    kept * 2 >= total_length(before.iter()).max(total_length(after.iter()))
}

fn own_text(record: Record) -> String {
    let body = record.body();
    body.map(|body| body.whole().text.into())
        .unwrap_or_default()
}

fn distinct_lines(text: &str) -> HashSet<&str> {
    text.lines().map(str::trim).collect()
}

fn total_length<'a>(lines: impl Iterator<Item = &'a &'a str>) -> usize {
    lines.map(|line| line.len()).sum()
}
