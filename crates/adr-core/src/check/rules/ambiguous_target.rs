use crate::check::{Check, Findings};
use crate::{Level, Log, RelationState};

pub(super) const CHECK: Check = Check {
    code: "ambiguous-target",
    level: Level::Error,
    summary: "A relation names a number that several files share.",
    details: "The relation is not applied, since a guess could retire a live decision. Link to the file that is meant, or give one\n\
        of the files a new number with `adr renumber`.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    for (relation, stated) in super::statements(log, RelationState::Ambiguous) {
        let candidates = relation.other_than(stated.record).to_string();
        let message = format!("this reference could mean {candidates}");
        // The shared number tells the fault from others, whatever else the statement says.
        let number = candidates.split(['@', ' ']).next().unwrap_or_default();
        out.add(
            (stated.record.path(), stated.line),
            number,
            message,
            "link to the file that is meant".into(),
        );
    }
}
