//! What becomes of each current decision: it is replaced, or retained.

use super::faults::Faults;
use super::proposal::Proposal;
use super::sources::{current_sections, has_current_sections};
use crate::ledger::candidate::{Disposition, Row};
use adr_core::{Record, RelationKind, text};
use std::collections::BTreeMap;

/// A candidate's coverage rows, with their names resolved.
pub(super) struct Coverage<'a> {
    pub(super) proposal: Proposal<'a>,
    /// Each record or section that has a row.
    pub(super) fates: BTreeMap<Record<'a>, Fate<'a>>,
}

/// What one row says.
pub(super) struct Fate<'a> {
    /// The replacements. A retained source has none.
    pub(super) targets: Vec<Record<'a>>,
    pub(super) note: String,
}

/// Why a row cannot stand.
struct RowFault {
    fault: &'static str,
    repair: &'static str,
}

impl<'a> Coverage<'a> {
    /// Reads and checks `rows`. The result is sound only if no fault was added.
    pub(super) fn of(proposal: Proposal<'a>, rows: &[Row], faults: &mut Faults) -> Self {
        let mut coverage = Self {
            proposal,
            fates: BTreeMap::new(),
        };
        for row in rows {
            coverage.add_row(row, faults);
        }
        for key in &coverage.proposal.plan.selected {
            coverage.check_source(key, faults);
        }
        for record in coverage.proposal.new_records() {
            coverage.check_replacement(record, faults);
        }
        coverage
    }

    /// The sources that are replaced, in the order of the log.
    pub(super) fn replaced(&self) -> impl Iterator<Item = (&Record<'a>, &Fate<'a>)> {
        self.fates
            .iter()
            .filter(|(_, fate)| !fate.targets.is_empty())
    }

    /// Whether it has a row, or its container has one.
    pub(super) fn covers(&self, record: Record<'a>) -> bool {
        self.fates.contains_key(&record) || self.fates.contains_key(&record.whole())
    }

    /// Whether it is current once the plan is accepted.
    pub(super) fn will_hold(&self, record: Record<'a>) -> bool {
        if self.proposal.is_new(record) {
            return true;
        }
        if !record.effective().is_current() {
            return false;
        }
        if self.is_replaced(record) || self.is_replaced(record.whole()) {
            return false;
        }
        // A container ends with the last of its sections.
        !has_current_sections(record)
            || current_sections(record).any(|section| !self.is_replaced(section))
    }

    fn is_replaced(&self, record: Record<'a>) -> bool {
        self.fates
            .get(&record)
            .is_some_and(|fate| !fate.targets.is_empty())
    }

    fn is_replaced_by(&self, old: Record<'a>, new: Record<'a>) -> bool {
        let Some(fate) = self.fates.get(&old) else {
            return false;
        };
        fate.targets
            .iter()
            .any(|target| target.path() == new.path())
    }

    fn add_row(&mut self, row: &Row, faults: &mut Faults) {
        let mut targets = self.proposal.find_all(&row.targets, faults);
        let Some(source) = self.proposal.find(&row.source, faults) else {
            return;
        };
        if let Some(RowFault { fault, repair }) = self.row_fault(row, source, &targets) {
            faults.add(source.id(), fault, repair);
            // It counts as retained, so that it is not also reported as having no row.
            targets.clear();
        }
        let note = text::one_line(&row.note);
        self.fates.entry(source).or_insert(Fate { targets, note });
    }

    fn row_fault(&self, row: &Row, source: Record<'a>, targets: &[Record]) -> Option<RowFault> {
        if self.fates.contains_key(&source) {
            return Some(RowFault {
                fault: "it has more than one coverage row",
                repair: "keep one",
            });
        }
        if self.proposal.is_new(source) {
            return Some(RowFault {
                fault: "a replacement is the source of a coverage row",
                repair: "remove the row",
            });
        }
        match row.disposition {
            Disposition::Retain if row.targets.is_empty() => None,
            Disposition::Retain => Some(RowFault {
                fault: "it is retained, but has targets",
                repair: "remove them, or write `replace`",
            }),
            Disposition::Replace if !self.may_replace(source) => Some(RowFault {
                fault: "it is not a selected source, so it cannot be replaced",
                repair: "retain it, or start a plan that selects it",
            }),
            Disposition::Replace if row.targets.is_empty() => Some(RowFault {
                fault: "it is replaced by nothing",
                repair: "name its replacements in `targets`, or write `retain`",
            }),
            Disposition::Replace if targets.iter().all(|new| self.proposal.is_new(*new)) => None,
            Disposition::Replace => Some(RowFault {
                fault: "a target of its row is not a replacement",
                repair: "name slots that have replacements",
            }),
        }
    }

    /// A plan selects a container's sections. With all of them, it may replace the container.
    fn may_replace(&self, source: Record) -> bool {
        if self.proposal.is_selected(source) {
            return true;
        }
        has_current_sections(source)
            && current_sections(source).all(|section| self.proposal.is_selected(section))
    }

    /// Each selected source must still hold, and have one clear fate.
    fn check_source(&self, key: &str, faults: &mut Faults) {
        let source = match self.proposal.log.by_key(key) {
            Some(source) if source.effective().is_current() => source,
            _ => {
                faults.add(
                    key,
                    "this selected source is no longer a current record",
                    "start a new plan",
                );
                return;
            }
        };
        if !self.covers(source) {
            faults.add(
                source.id(),
                "it has no coverage row",
                "add one to `coverage`, with `replace` or `retain`",
            );
        }
        let is_retained = self.fates.contains_key(&source) && !self.is_replaced(source);
        if is_retained && self.is_replaced(source.whole()) {
            faults.add(
                source.id(),
                "it is retained, but its container is replaced",
                "replace sections one by one",
            );
        }
    }

    /// A replacement must replace something, and claim no more than the rows give it.
    fn check_replacement(&self, new: Record<'a>, faults: &mut Faults) {
        if !self.fates.keys().any(|old| self.is_replaced_by(*old, new)) {
            faults.add(
                new.id(),
                "it replaces nothing",
                "name it in the `targets` of a coverage row, or remove it",
            );
        }
        if self.states_other_lineage(new) {
            faults.add(
                new.id(),
                "its header states lineage that the coverage does not",
                "remove it; the lineage is written for you",
            );
        }
    }

    fn states_other_lineage(&self, new: Record<'a>) -> bool {
        for relation in new.with_sections().flat_map(Record::relations) {
            if relation.kind() != RelationKind::Supersedes {
                continue;
            }
            // A row replaces a whole source, and never a part of one.
            if relation.scope().is_some() {
                return true;
            }
            if let Some(old) = relation.to().record()
                && !self.is_replaced_by(old, new)
            {
                return true;
            }
        }
        false
    }
}
