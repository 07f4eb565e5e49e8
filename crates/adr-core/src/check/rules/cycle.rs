//! ADR-0001 says `Supersedes: ADR-0002`, and ADR-0002 says `Supersedes: ADR-0001`.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::{Check, Findings};
use crate::{Level, Log, RelationState};

pub(super) const CHECK: Check = Check {
    code: "cycle",
    level: Level::Error,
    summary: "Records supersede each other in a circle, or a record supersedes itself.",
    details: "No relation of the circle is applied, so all its records stay in force. Remove the one that points the wrong way. To\n\
        return to an old decision, write a new record.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    for (relation, stated) in super::statements(log, RelationState::Cycle) {
        let Some(other) = relation.other_than(stated.record).record() else {
            continue;
        };
        let new = relation.from();
        let message = if other == stated.record {
            format!("{new} supersedes itself")
        } else {
            format!("{new} supersedes {}, which closes a cycle", relation.to())
        };
        out.report(Fault {
            place: Place::statement(stated),
            subject: Subject::relation(relation, other),
            message,
            repair: "remove the relation that points the wrong way".into(),
        });
    }
}
