//! The log with a candidate's replacements in it as proposed, and the names that a candidate uses.

use super::faults::Faults;
use super::replacements::slot_named;
use crate::ledger::slots::Slot;
use crate::ledger::stored_plan::StoredPlan;
use adr_core::{Log, Record};
use std::collections::HashSet;

pub(super) struct Proposal<'a> {
    pub(super) plan: &'a StoredPlan,
    pub(super) log: &'a Log,
    /// The paths of the replacements.
    pub(super) new_paths: &'a [String],
    /// The plan's slots, under their titled names.
    pub(super) slots: Vec<Slot>,
    selected: HashSet<&'a str>,
}

impl<'a> Proposal<'a> {
    pub(super) fn new(plan: &'a StoredPlan, log: &'a Log, new_paths: &'a [String]) -> Self {
        let selected = plan.selected.iter().map(String::as_str).collect();
        Self {
            plan,
            log,
            new_paths,
            slots: plan.titled_slots(),
            selected,
        }
    }

    pub(super) fn new_records(&self) -> Vec<Record<'a>> {
        self.new_paths
            .iter()
            .filter_map(|path| self.log.get(path))
            .collect()
    }

    /// Whether it is a replacement, or a section of one.
    pub(super) fn is_new(&self, record: Record) -> bool {
        self.new_paths.iter().any(|path| path == record.path())
    }

    pub(super) fn is_selected(&self, record: Record) -> bool {
        self.selected.contains(record.key().as_str())
    }

    /// The record that the candidate means by `name`. Where there is none, that is a fault.
    pub(super) fn find(&self, name: &str, faults: &mut Faults) -> Option<Record<'a>> {
        // A slot is looked up by its path, since a record of another root may have the same ID.
        let (whole, section) = name.split_at(name.find('#').unwrap_or(name.len()));
        let found = match slot_named(self.plan, &self.slots, whole) {
            Some(slot) => self.log.find(&format!("{}{section}", slot.path)),
            None => self.log.find(name),
        };
        if found.is_err() {
            faults.add(
                name,
                "it does not name exactly one record",
                "use an ID as `evidence` gives it, or that of a slot which has a replacement",
            );
        }
        found.ok()
    }

    pub(super) fn find_all(&self, names: &[String], faults: &mut Faults) -> Vec<Record<'a>> {
        names
            .iter()
            .filter_map(|name| self.find(name, faults))
            .collect()
    }
}
