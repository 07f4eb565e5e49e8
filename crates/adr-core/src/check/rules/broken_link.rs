//! `[the queue](0002-queue.md)`, after that file has moved.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::whole_text::WholeText;
use crate::check::{Check, Findings};
use crate::markup::LineCounter;
use crate::{Level, Record, path};

pub(super) const CHECK: Check = Check {
    code: "broken-link",
    level: Level::Warning,
    summary: "A relative link leads to a record that is not there.",
    details: "The record was probably renamed or moved. Correct the link; `adr check --fix --write` does so where a record of\n\
        exactly that name is elsewhere in the log.",
};

pub(super) fn find(record: Record, whole: &WholeText, out: &mut Findings) {
    let text = whole.text;
    let log = record.log();
    let mut lines = LineCounter::new(text);
    for link in log.broken_among(whole.links(), record, text) {
        let written = &text[link.range.clone()];
        let namesake = log.namesake(&link.target);
        let repair = match namesake {
            Some(moved) => {
                let corrected = path::link(&link.start, moved.path());
                format!("link to `{corrected}`")
            }
            None => "correct the link, or restore the record".into(),
        };
        out.report(Fault {
            place: Place::words(record, lines.at(link.range.start), link.range),
            // The fault stays the same one when a move changes the folder of the link.
            subject: Subject::value(path::file_name(written)),
            message: format!("`{written}` is not there"),
            repair,
        });
        if namesake.is_some() {
            out.mark_fixable();
        }
    }
}
