use crate::check::{Check, Findings};
use crate::markup::conflict;
use crate::{Level, Record};

pub(super) const CHECK: Check = Check {
    code: "conflict-markers",
    level: Level::Error,
    summary: "A record holds the markers of an unresolved merge.",
    details: "Nobody has chosen between its two versions. If they are in its header, its status is unknown and its relations\n\
        are not applied. No command edits the record until the merge is resolved. Markers inside a block of code are an example.",
};

pub(super) fn find(record: Record, text: &str, out: &mut Findings) {
    if let Some(line) = conflict::first_marker(text, record.markup()) {
        let message = format!("{} has an unresolved merge conflict", record.id());
        out.add(
            (record.path(), line),
            "",
            message,
            "keep one side, and remove the markers".into(),
        );
    }
}
