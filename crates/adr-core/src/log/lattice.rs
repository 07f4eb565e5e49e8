//! The last step: each declared status, joined with every supersession that takes effect.
//!
//! The state of an edge depends on declared statuses alone, so no order of files or claims can change the result.

use super::declared::OwnStatuses;
use super::edges::Edges;
use super::entries::Entries;
use super::table::{EntryIndex, Table};
use crate::{Declared, Effective, RelationState, Rule};

/// An effective status, and the rule that decided it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    pub(super) status: Effective,
    pub(super) rule: Rule,
}

pub(super) type Verdicts = Table<EntryIndex, Verdict>;

pub(super) fn verdicts(entries: &Entries, declared: &OwnStatuses, edges: &Edges) -> Verdicts {
    let lattice = Lattice {
        entries,
        declared,
        edges,
    };
    let mut verdicts = entries.all().map(|index| lattice.verdict(index)).collect();
    for record in entries.records() {
        join_sections(entries, record, &mut verdicts);
    }
    verdicts
}

struct Lattice<'a> {
    entries: &'a Entries,
    declared: &'a OwnStatuses,
    edges: &'a Edges,
}

impl Lattice<'_> {
    fn verdict(&self, index: EntryIndex) -> Verdict {
        let own = self.by_own_word(index);
        if matches!(own.status, Effective::Rejected | Effective::Superseded) {
            return own;
        }
        // Another record says "Supersedes: ADR-1".
        if self.is_claimed(index, RelationState::Applied) {
            return Verdict::new(Effective::Superseded, Rule::WholeClaim);
        }
        // Another record says "Supersedes in part: ADR-1 (the retry rule)".
        if own.status == Effective::Live && self.is_claimed(index, RelationState::Partial) {
            return Verdict::new(Effective::Partial, Rule::PartialClaim);
        }
        own
    }

    fn by_own_word(&self, index: EntryIndex) -> Verdict {
        let own = self.declared[index];
        let was_adopted = matches!(
            own.status,
            Declared::Accepted | Declared::Superseded | Declared::Deprecated
        );
        // "Status: Superseded by ADR-2" came to nothing if ADR-2 was rejected. While ADR-2 is only proposed the word is
        // believed, since people forget to move a successor on.
        if was_adopted && self.names_only_rejected_successors(index) {
            return Verdict::new(Effective::Live, Rule::SuccessorNotAccepted);
        }
        // "Status: Accepted; partly superseded"
        let statuses = &self.entries.entry(index).declarations.statuses;
        if own.status == Declared::Accepted && statuses.iter().any(|stated| stated.partly) {
            return Verdict::new(Effective::Partial, Rule::OwnWord);
        }
        Verdict::new(own.status.unopposed(), own.rule)
    }

    fn names_only_rejected_successors(&self, index: EntryIndex) -> bool {
        let mut names_any = false;
        for edge in self.edges.superseding(index) {
            if !edge.is_by_own_word() {
                continue;
            }
            let status = edge.from.local().map(|from| self.declared[from].status);
            if status != Some(Declared::Rejected) {
                return false;
            }
            names_any = true;
        }
        names_any
    }

    fn is_claimed(&self, index: EntryIndex, state: RelationState) -> bool {
        let mut edges = self.edges.superseding(index);
        edges.any(|edge| edge.state == state)
    }
}

/// Replaced sections act on their container, and a retired container on its sections.
fn join_sections(entries: &Entries, container: EntryIndex, verdicts: &mut Verdicts) {
    let status = verdicts[container].status;
    let sections = entries.sections_of(container);
    if status.is_current() {
        let statuses = sections.map(|section| verdicts[section].status);
        if let Some(joined) = status_from_sections(statuses) {
            verdicts[container] = Verdict::new(joined, Rule::Sections);
        }
    } else if matches!(status, Effective::Superseded | Effective::Deprecated) {
        for section in sections {
            if verdicts[section].status.is_current() {
                verdicts[section] = Verdict::new(status, Rule::Container);
            }
        }
    }
}

/// What becomes of a container in force. It is `None` if no section was replaced or deprecated.
fn status_from_sections(sections: impl Iterator<Item = Effective>) -> Option<Effective> {
    let mut all_retired = true;
    let mut any_superseded = false;
    let mut any_weakened = false;
    for status in sections {
        all_retired &= status.is_retired();
        any_superseded |= status == Effective::Superseded;
        any_weakened |= matches!(status, Effective::Partial | Effective::Deprecated);
    }
    if all_retired && any_superseded {
        Some(Effective::Superseded)
    } else if any_superseded || any_weakened {
        Some(Effective::Partial)
    } else {
        None
    }
}

impl Verdict {
    fn new(status: Effective, rule: Rule) -> Self {
        Self { status, rule }
    }
}
