//! What a plan would write, and what stands in its way.

use crate::draft::Draft;
use crate::error::Result;
use crate::plan::Step;
use crate::write::journal::{Journal, JournalName};
use std::collections::BTreeMap;

/// From old paths to new ones.
pub(super) type Moves = BTreeMap<String, String>;

#[derive(Default)]
pub(super) struct Effects {
    /// What the executing choice writes. The first takes the receipt.
    pub(super) journals: Vec<Journal>,
    /// What the choice `drafts` writes.
    pub(super) drafts: Vec<Step>,
    /// What keeps the plan from being executed.
    pub(super) blockers: Vec<String>,
    /// What is left undone, and blocks nothing.
    pub(super) notes: Vec<String>,
    pub(super) moves: Moves,
    /// Mentions of moved files that could not be repaired.
    pub(super) unrepaired: Vec<String>,
}

impl Effects {
    pub(super) fn add_journal(&mut self, name: JournalName, mut draft: Draft) {
        self.notes.append(&mut draft.table_notes);
        let steps = draft.into_steps();
        self.journals.push(Journal { name, steps });
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = &Step> {
        self.journals.iter().flat_map(|journal| &journal.steps)
    }

    /// A fault in publishing or moving blocks the executing choice only. The person still gets the
    /// review, and may save the drafts.
    pub(super) fn block_on_error<T>(&mut self, result: Result<T>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(error) => {
                self.blockers.push(error.to_string());
                None
            }
        }
    }
}
