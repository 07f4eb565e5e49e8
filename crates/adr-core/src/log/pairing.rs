//! Which record of an earlier state of a log is which record of a later one.

use super::Log;
use crate::Record;
use std::collections::{HashMap, HashSet};

/// Candidates are compared by content only up to this many, which keeps a mass rename linear.
const MOST_COMPARED: usize = 4;

impl Log {
    /// The records of `earlier` that are now at another path, each with what it has become. A file counts as moved if
    /// it kept its title or its number, and most of its lines.
    pub fn moved_since<'a, 'b>(&'a self, earlier: &'b Log) -> Vec<(Record<'b>, Record<'a>)> {
        let mut added: HashMap<&str, Vec<Record>> = HashMap::new();
        for record in self
            .records()
            .filter(|record| earlier.get(record.path()).is_none())
        {
            for likeness in likenesses(record) {
                added.entry(likeness).or_default().push(record);
            }
        }
        let mut taken = HashSet::new();
        let gone = earlier
            .records()
            .filter(|record| self.get(record.path()).is_none());
        gone.filter_map(|old| {
            let candidates = likenesses(old)
                .into_iter()
                .filter_map(|likeness| added.get(likeness));
            let mut candidates = candidates.flat_map(|alike| alike.iter().take(MOST_COMPARED));
            let new = *candidates.find(|new| !taken.contains(*new) && mostly_same(old, **new))?;
            taken.insert(new);
            Some((old, new))
        })
        .collect()
    }
}

fn likenesses(record: Record<'_>) -> [&str; 3] {
    [
        &record.entry().id.stem,
        record.title(),
        &record.entry().id.key,
    ]
}

fn mostly_same(old: Record, new: Record) -> bool {
    let texts = [old, new].map(|record| record.text().unwrap_or_default());
    let lines = |text| {
        str::lines(text)
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .collect::<HashSet<_>>()
    };
    let (before, after) = (lines(&texts[0]), lines(&texts[1]));
    let bytes =
        |lines: &mut dyn Iterator<Item = &&str>| lines.map(|line| line.len()).sum::<usize>();
    let kept_name = old.title() == new.title() && old.entry().id.key == new.entry().id.key;
    kept_name
        || 2 * bytes(&mut before.intersection(&after))
            >= bytes(&mut before.iter()).max(bytes(&mut after.iter()))
}
