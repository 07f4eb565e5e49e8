use crate::check::{Check, Findings};
use crate::id::Id;
use crate::parsed::Written;
use crate::{Level, Log};

pub(super) const CHECK: Check = Check {
    code: "heading-number",
    level: Level::Warning,
    summary: "A record's heading has another number than its file name.",
    details: "The file name gives the ID, so a reader who cites the heading names another record. Correct the heading.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    for record in log.records() {
        let entry = record.entry();
        let Some(Written { line, text: number }) = &entry.heading_number else {
            continue;
        };
        if Id::numbered(number)
            .is_some_and(|id| id.scheme == entry.id.scheme && id.key != entry.id.key)
        {
            let own = &entry.id.stem[entry.id.digits.clone()];
            let message = format!("the heading says {number}, but the file name says {own}");
            out.add(
                (record.path(), *line),
                number,
                message,
                format!("write {own} in the heading"),
            );
        }
    }
}
