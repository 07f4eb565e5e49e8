//! What holds in the place of each superseded record.

use super::Log;
use crate::{Effective, Record};
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

/// [`Record::holders`] for a whole log at once, which stays linear on a long chain.
pub struct Holders<'a>(HashMap<Record<'a>, Arc<[Record<'a>]>>);

impl<'a> Record<'a> {
    /// The records that stand in this one's place now and are not retired themselves.
    pub fn holders(self) -> Vec<Record<'a>> {
        self.final_successors()
            .into_iter()
            .filter(|end| !end.effective().is_retired())
            .collect()
    }
}

impl<'a> Holders<'a> {
    /// `None` unless the record is superseded and something holds in its place.
    pub fn of(&self, record: Record<'a>) -> Option<&[Record<'a>]> {
        self.0
            .get(&record)
            .map(|holders| &**holders)
            .filter(|holders| !holders.is_empty())
    }
}

impl Log {
    /// What holds in the place of each superseded record.
    pub fn holders(&self) -> Holders<'_> {
        let mut known: HashMap<Record, Arc<[Record]>> = HashMap::new();
        let is_superseded = |record: &Record| record.effective() == Effective::Superseded;
        let mut open: Vec<_> = self
            .records_and_sections()
            .filter(is_superseded)
            .map(|record| (record, false))
            .collect();
        while let Some((record, is_ready)) = open.pop() {
            let successors = record.successors();
            if is_ready {
                let ends = |next: &Record<'_>| !next.effective().is_retired();
                let further = successors
                    .iter()
                    .filter_map(|next| known.get(next))
                    .flat_map(|holders| holders.iter());
                let mut holders: Vec<Record> = further
                    .copied()
                    .chain(successors.iter().copied().filter(ends))
                    .collect();
                holders.sort();
                holders.dedup();
                known.insert(record, holders.into());
            } else if let Entry::Vacant(unknown) = known.entry(record) {
                // The empty entry also ends a circle through containers.
                unknown.insert(Arc::default());
                open.push((record, true));
                open.extend(
                    successors
                        .into_iter()
                        .filter(is_superseded)
                        .map(|next| (next, false)),
                );
            }
        }
        Holders(known)
    }
}
