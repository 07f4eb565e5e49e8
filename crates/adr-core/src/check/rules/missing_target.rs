use crate::check::{Check, Findings};
use crate::{Level, Log, RelationKind, RelationState};

pub(super) const CHECK: Check = Check {
    code: "missing-target",
    level: Level::Error,
    summary: "A relation names a record that does not exist.",
    details: "The relation is not applied. Correct the number, or restore the record: records are retired, never deleted. For a\n\
        record of another project, put its name first, as in `billing-service ADR-0002`, or link to its URL.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    for (relation, stated) in super::statements(log, RelationState::Missing) {
        let name = relation.other_than(stated.record).to_string();
        // `Related: 482` is more often an issue.
        if relation.kind() != RelationKind::Relates
            || !name.parse::<u64>().is_ok_and(|_| !name.starts_with('0'))
        {
            let message = format!("there is no record `{}`", crate::text::quote(&name));
            // The fault stays the same one when a move changes the folder of its link.
            let subject = crate::path::file_name(name.rsplit('(').next().unwrap_or(&name));
            out.add(
                (stated.record.path(), stated.line),
                subject,
                message,
                "correct the reference, or restore the record".into(),
            );
        }
    }
}
