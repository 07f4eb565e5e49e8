//! What holds in the place of each superseded record.

use super::Log;
use crate::{Effective, Record};
use std::collections::HashMap;

use std::sync::Arc;

/// [`Record::holders`] for a whole log at once, which stays linear on a long chain.
#[derive(Debug)]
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
        let holders = self.0.get(&record)?;
        if holders.is_empty() {
            return None;
        }
        Some(holders)
    }

    /// What holds in the place of a record, once that is known for each of its superseded successors.
    fn through_successors(&self, record: Record<'a>) -> Arc<[Record<'a>]> {
        let mut holders = Vec::new();
        for successor in record.successors() {
            if !successor.effective().is_retired() {
                holders.push(successor);
            }
            holders.extend(self.of(successor).unwrap_or_default());
        }
        holders.sort();
        holders.dedup();
        holders.into()
    }
}

/// A step of the walk along the chains of successors. It keeps its own stack, since a chain may be very long.
enum Step<'a> {
    Enter(Record<'a>),
    /// All successors of the record have been visited.
    Leave(Record<'a>),
}

impl Log {
    /// What holds in the place of each superseded record.
    pub fn holders(&self) -> Holders<'_> {
        let mut known = Holders(HashMap::new());
        let superseded = self.records_and_sections().filter(is_superseded);
        let mut steps: Vec<Step> = superseded.map(Step::Enter).collect();
        while let Some(step) = steps.pop() {
            match step {
                Step::Enter(record) if known.0.contains_key(&record) => {}
                Step::Enter(record) => {
                    // The empty list marks it as visited, which also ends a circle through containers.
                    known.0.insert(record, Arc::default());
                    steps.push(Step::Leave(record));
                    let successors = record.successors().into_iter();
                    steps.extend(successors.filter(is_superseded).map(Step::Enter));
                }
                Step::Leave(record) => {
                    let holders = known.through_successors(record);
                    known.0.insert(record, holders);
                }
            }
        }
        known
    }
}

fn is_superseded(record: &Record) -> bool {
    record.effective() == Effective::Superseded
}
