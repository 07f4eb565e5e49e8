//! `Supersedes: ADR-0040`, in a log of twelve records.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::{Check, Findings};
use crate::claims::Reference;
use crate::{Level, Log, Party, Record, RelationKind, RelationState, path, text};
use std::collections::HashMap;

pub(super) const CHECK: Check = Check {
    code: "missing-target",
    level: Level::Error,
    summary: "A relation names a record that does not exist.",
    details: "The relation is not applied. Correct the number, or restore the record: records are retired, never deleted. For a\n\
        record of another project, put its name first, as in `billing-service ADR-0002`, or link to its URL.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    let mut references = HashMap::new();
    for (relation, stated) in super::statements(log, RelationState::Missing) {
        let Party::Missing(written) = relation.other_than(stated.record) else {
            continue;
        };
        if relation.kind() == RelationKind::Relates && could_be_an_issue(written) {
            continue;
        }
        let of_record = references
            .entry(stated.record)
            .or_insert_with(|| references_of(stated.record));
        // The fault stays the same one when a move changes the folder of its link.
        let name = match of_record.get(written).and_then(|it| it.target.as_deref()) {
            Some(target) => path::file_name(target),
            None => written,
        };
        out.report(Fault {
            place: Place::statement(stated),
            subject: Subject::value(name),
            message: format!("there is no record `{}`", text::quote(written)),
            repair: "correct the reference, or restore the record".into(),
        });
    }
}

/// `Related: 482` is more often an issue than a record. `Related: 0482` is a record.
fn could_be_an_issue(written: &str) -> bool {
    written.parse::<u64>().is_ok() && !written.starts_with('0')
}

/// Each reference in a record's header, by the way that it is written.
fn references_of(record: Record<'_>) -> HashMap<&str, &Reference> {
    let mut references = HashMap::new();
    for claim in &record.declarations().claims {
        for mention in &claim.mentions {
            references.insert(&*mention.reference.text, &mention.reference);
        }
    }
    references
}
