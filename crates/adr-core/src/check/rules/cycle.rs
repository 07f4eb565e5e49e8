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
        let (new, old) = (relation.from(), relation.to());
        let message = if new.record() == old.record() {
            format!("{new} supersedes itself")
        } else {
            format!("{new} supersedes {old}, which closes a cycle")
        };
        let repair = "remove the relation that points the wrong way".into();
        out.add_on_relation(relation, stated, message, repair);
    }
}
