//! `Date: 04/03/2026`, `Date: 2026-02-30`, or no date at all.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::reread::Reread;
use crate::check::{Check, Findings};
use crate::vocabulary::Label;
use crate::{Date, Level, Log, Record, text};
use std::ops::Range;

pub(in crate::check) const CHECK: Check = Check {
    code: "date-format",
    level: Level::Error,
    summary: "A date is not a real `YYYY-MM-DD`, or a new record has none in a log that keeps dates.",
    details: "Dates order the log, and 04/03 is April to some readers and March to others. Write `2026-03-04`; a note may\n\
        follow it. A missing date is reported only with `--base` or `--staged`.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    for record in log.records() {
        let Some(field) = &record.entry().date_field else {
            continue;
        };
        // Marks may come first, as in `Date: [2026-03-04]`.
        let value = field
            .text
            .trim_start_matches(|c: char| !c.is_alphanumeric());
        if Date::iso(value).is_some() {
            continue;
        }
        let repair = match Date::all_in(&field.text).next() {
            Some(meant) if meant.has_day() => format!("write `{meant}`"),
            _ => "write the day as YYYY-MM-DD".into(),
        };
        let shown = text::clip(&field.text, super::LONGEST_VALUE);
        out.report(Fault {
            place: Place {
                range: range_of_date(record, field.line),
                ..Place::line(record, field.line)
            },
            subject: Subject::value(&field.text),
            message: format!("`{shown}` is not a real YYYY-MM-DD date"),
            repair,
        });
    }
}

/// Old records are not asked for a date, since nobody may remember it.
pub(in crate::check) fn find_missing(before: &Log, added: &[Record], out: &mut Findings) {
    if !before.keeps_dates() {
        return;
    }
    for &record in added {
        if record.date().is_some() || record.entry().date_field.is_some() {
            continue;
        }
        let id = record.id();
        out.report(Fault {
            place: Place::file(record),
            subject: Subject::File,
            message: format!("{id} has no date, and most records of this log have one"),
            repair: "add `Date: YYYY-MM-DD` to its header".into(),
        });
    }
}

fn range_of_date(record: Record, line: usize) -> Option<Range<usize>> {
    let header = Reread::of(record)?.header;
    let field = header
        .fields(Label::Date)
        .find(|field| field.line == line)?;
    Some(field.value.clone())
}
