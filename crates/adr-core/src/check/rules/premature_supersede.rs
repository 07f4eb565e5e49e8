//! `Superseded by ADR-0002`, while ADR-0002 is only proposed.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::{Check, Findings};
use crate::{Declared, Level, Log, RelationKind, RelationState};

pub(super) const CHECK: Check = Check {
    code: "premature-supersede",
    level: Level::Warning,
    summary: "A record is marked superseded by a proposed or rejected one.",
    details: "A status of `Superseded` is believed while the successor is proposed, so no decision may be in force. If the\n\
        successor is rejected, the old record stays in force, though it reads as dead. Accept the successor, or restore the old\n\
        status and keep `Supersedes` in the new record alone: `adr accept` completes the supersession later.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    let pending = super::statements(log, RelationState::Pending);
    let void = super::statements(log, RelationState::Void);
    let applied = super::statements(log, RelationState::Applied);
    let partial = super::statements(log, RelationState::Partial);
    for (relation, stated) in pending.chain(void).chain(applied).chain(partial) {
        if relation.kind() != RelationKind::Supersedes {
            continue;
        }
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
