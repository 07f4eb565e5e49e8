use crate::check::{Check, Findings};
use crate::parsed::Written;
use crate::{Date, Level, Log, Record, text};

pub(in crate::check) const CHECK: Check = Check {
    code: "date-format",
    level: Level::Error,
    summary: "A date is not a real `YYYY-MM-DD`, or a new record has none in a log that keeps dates.",
    details: "Dates order the log, and 04/03 is April to some readers and March to others. Write `2026-03-04`; a note may\n\
        follow it. A missing date is reported only with `--base` or `--staged`.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    for record in log.records() {
        let Some(Written { line, text: value }) = &record.entry().date_field else {
            continue;
        };
        if Date::iso(value.trim_start_matches(|c: char| !c.is_alphanumeric())).is_none() {
            let meant = Date::all_in(value).next().filter(|date| date.has_day());
            let repair = meant.map_or("write the day as YYYY-MM-DD".into(), |date| {
                format!("write `{date}`")
            });
            let message = format!("`{}` is not a real YYYY-MM-DD date", text::clip(value, 80));
            out.add((record.path(), *line), value, message, repair);
        }
    }
}

pub(in crate::check) fn in_new<'a>(
    before: &Log,
    added: impl Iterator<Item = Record<'a>>,
    out: &mut Findings,
) {
    let keeps_dates = before.keeps_dates();
    for record in
        added.filter(|new| keeps_dates && new.date().is_none() && new.entry().date_field.is_none())
    {
        let message = format!(
            "{} has no date, and most records of this log have one",
            record.id()
        );
        out.add(
            (record.path(), 1),
            "",
            message,
            "add `Date: YYYY-MM-DD` to its header".into(),
        );
    }
}
