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
    let unapplied = super::statements(log, RelationState::Pending)
        .chain(super::statements(log, RelationState::Void));
    for (relation, stated) in
        unapplied.filter(|(relation, stated)| relation.to().record() == Some(stated.record))
    {
        let is_undecided =
            |new: &crate::Record| matches!(new.declared(), Declared::Proposed | Declared::Rejected);
        let Some(new) = relation.from().record().filter(is_undecided) else {
            continue;
        };
        let message = format!(
            "{} is marked superseded by {}, which is {}",
            stated.record.id(),
            new.id(),
            new.declared()
        );
        let repair = match new.declared() {
            Declared::Proposed => format!(
                "restore its status, or run `adr accept {} --write`",
                new.argument()
            ),
            _ => "restore its status".into(),
        };
        out.add_on_relation(relation, stated, message, repair);
    }
}
