//! `Supersedes: ADR-0002`, where two files have that number.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::{Check, Findings};
use crate::{Level, Log, Party, RelationState};

pub(super) const CHECK: Check = Check {
    code: "ambiguous-target",
    level: Level::Error,
    summary: "A relation names a number that several files share.",
    details: "The relation is not applied, since a guess could retire a live decision. Link to the file that is meant, or give one\n\
        of the files a new number with `adr renumber`.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    for (relation, stated) in super::statements(log, RelationState::Ambiguous) {
        let other = relation.other_than(stated.record);
        // The shared number tells the fault from others, whichever files share it.
        let number = match &other {
            Party::Ambiguous(candidates) => candidates[0].entry().id.display(),
            _ => other.to_string(),
        };
        out.report(Fault {
            place: Place::statement(stated),
            subject: Subject::Value(number),
            message: format!("this reference could mean {other}"),
            repair: "link to the file that is meant".into(),
        });
    }
}
