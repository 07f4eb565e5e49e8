//! `<<<<<<< HEAD`, committed by mistake.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::whole_text::WholeText;
use crate::check::{Check, Findings};
use crate::markup::{Lines, conflict};
use crate::{Level, Record};

pub(super) const CHECK: Check = Check {
    code: "conflict-markers",
    level: Level::Error,
    summary: "A record holds the markers of an unresolved merge.",
    details: "Nobody has chosen between its two versions. If they are in its header, its status is unknown and its relations\n\
        are not applied. No command edits the record until the merge is resolved. Markers inside a block of code are an example.",
};

pub(super) fn find(record: Record, whole: &WholeText, out: &mut Findings) {
    let text = whole.text;
    let Some(number) = conflict::first_marker(text, record.markup()) else {
        return;
    };
    let marker = Lines::new(text, 0, record.markup()).find(|line| line.number == number);
    // A single-file log is searched once, whichever of its entries has the markers.
    let name = if record.is_entry() {
        record.path()
    } else {
        record.id()
    };
    out.report(Fault {
        place: Place {
            range: marker.map(|line| line.span),
            ..Place::line(record, number)
        },
        subject: Subject::File,
        message: format!("{name} has an unresolved merge conflict"),
        repair: "keep one side, and remove the markers".into(),
    });
}
