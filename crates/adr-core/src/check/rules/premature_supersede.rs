//! `Superseded by ADR-0002`, while ADR-0002 is only proposed.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::{Check, Findings};
use crate::{Declared, Level, Log, RelationState};

pub(super) const CHECK: Check = Check {
    code: "premature-supersede",
    level: Level::Warning,
    summary: "A record is marked superseded by a proposed or rejected one.",
    details: "It reads as dead, but stays in force until a successor is accepted. Accept the successor, or restore the old status\n\
        and keep `Supersedes` in the new record alone: `adr accept` completes the supersession later.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    let pending = super::statements(log, RelationState::Pending);
    let void = super::statements(log, RelationState::Void);
    for (relation, stated) in pending.chain(void) {
        // A proposal may well say what it would supersede. Only the old record's word is premature.
        let old = stated.record;
        if relation.to().record() != Some(old) {
            continue;
        }
        let Some(new) = relation.from().record() else {
            continue;
        };
        let repair = match new.declared() {
            Declared::Proposed => format!(
                "restore its status, or run `adr accept {} --write`",
                new.argument()
            ),
            Declared::Rejected => "restore its status".into(),
            _ => continue,
        };
        out.report(Fault {
            place: Place::statement(stated),
            subject: Subject::relation(relation, new),
            message: format!(
                "{} is marked superseded by {}, which is {}",
                old.id(),
                new.id(),
                new.declared()
            ),
            repair,
        });
    }
}
