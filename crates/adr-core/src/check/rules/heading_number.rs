//! `# 4. Queue orders` in `0005-queue-orders.md`.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::reread::Reread;
use crate::check::{Check, Findings};
use crate::id::Id;
use crate::{Level, Log, Record};
use std::ops::Range;

pub(super) const CHECK: Check = Check {
    code: "heading-number",
    level: Level::Warning,
    summary: "A record's heading has another number than its file name.",
    details: "The file name gives the ID, so a reader who cites the heading names another record. Correct the heading.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    for record in log.records() {
        let entry = record.entry();
        let Some(heading) = &entry.heading_number else {
            continue;
        };
        let Some(stated) = Id::numbered(&heading.text) else {
            continue;
        };
        // A file that is named by its day may have a running number in its heading.
        if stated.scheme != entry.id.scheme || stated.key == entry.id.key {
            continue;
        }
        let number = &heading.text;
        let own = &entry.id.stem[entry.id.digits.clone()];
        out.report(Fault {
            place: Place {
                range: range_of_title(record),
                ..Place::line(record, heading.line)
            },
            subject: Subject::value(number),
            message: format!("the heading says {number}, but the file name says {own}"),
            repair: format!("write {own} in the heading"),
        });
    }
}

fn range_of_title(record: Record) -> Option<Range<usize>> {
    Some(Reread::of(record)?.header.title?.content)
}
