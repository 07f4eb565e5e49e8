//! `status: proposed` in the front matter, and `Accepted` in the Status section.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::{Check, Findings};
use crate::claims::StatedStatus;
use crate::{Declared, Level, Log, Record};

pub(super) const CHECK: Check = Check {
    code: "conflicting-status",
    level: Level::Warning,
    summary: "A record states two statuses that disagree.",
    details: "Readers and tools pick different ones; `adr explain` says which counts here. Make them agree, or remove one.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    for record in log.records_and_sections() {
        find_in(record, out);
    }
}

fn find_in(record: Record, out: &mut Findings) {
    let declarations = record.declarations();
    let Some(governing) = declarations.governing() else {
        return;
    };
    let Some(holds) = status_of(governing) else {
        return;
    };
    for other in &declarations.statuses {
        if let Some(says) = status_of(other)
            && says != holds
        {
            out.report(Fault {
                place: Place::words(record, other.line, other.span.clone()),
                subject: Subject::ConflictingStatuses { says, holds },
                message: format!("this says {says}, but line {} says {holds}", governing.line),
                repair: "make them agree".into(),
            });
        }
    }
}

/// A word that we do not know disagrees with nothing, and `Partly superseded` agrees with `Accepted`.
fn status_of(stated: &StatedStatus) -> Option<Declared> {
    match stated.term?.status()? {
        Declared::Unknown => None,
        _ if stated.partly => Some(Declared::Accepted),
        status => Some(status),
    }
}
