//! `0002-queue.md` and `0002-cache.md`, written on two branches.

use crate::check::change::Tip;
use crate::check::finding::{Fault, Place, Subject};
use crate::check::{Check, Findings};
use crate::log::counters::Counters;
use crate::{Level, Log, Record};

pub(in crate::check) const CHECK: Check = Check {
    code: "duplicate-number",
    level: Level::Error,
    summary: "Two files share a number. With `--base`, also a number that the base branch has taken since.",
    details: "A reference to the number could mean either file, so it is not applied. Run `adr renumber PATH --write` on the\n\
        newer one. Roots that each start their own numbering are not duplicates of each other.\n\n\
        Where both records are too old to change, `adr config acceptedDuplicates --add NUMBER` lets their number pass. With\n\
        `--base` or `--staged`, a further record that takes it is still reported.",
};

pub(super) fn find(log: &Log, out: &mut Findings) {
    find_among(log, |record| !is_accepted(record), out);
}

/// The settings accept the old records that share a number, and no new one.
pub(in crate::check) fn find_added_to_accepted(log: &Log, new: &[Record], out: &mut Findings) {
    if new.iter().any(|&record| is_accepted(record)) {
        let is_new = |record: Record| new.iter().any(|new| new.index == record.index);
        find_among(log, |record| is_accepted(record) && is_new(record), out);
    }
}

fn find_among(log: &Log, is_wanted: impl Fn(Record) -> bool, out: &mut Findings) {
    let counters = Counters::of(log);
    for group in log.sharing_keys() {
        for &record in group.iter().filter(|&&record| is_wanted(record)) {
            let rival = group.iter().find(|&&other| {
                // Of the entries of one file, the first keeps its number.
                let is_later_entry = other.path() == record.path() && other > record;
                other != record
                    && !is_later_entry
                    && is_same_number(record, other)
                    && counters.shared(record.file().root, other.file().root)
            });
            if let Some(rival) = rival {
                let fault = format!("shares its number with {}", place_of(*rival));
                report(record, &fault, out);
            }
        }
    }
}

fn is_accepted(record: Record) -> bool {
    let settings = record.log().project().settings();
    settings.accepts_duplicates_of(&record.entry().id)
}

/// The duplicates that a merge with the base branch would bring.
pub(in crate::check) fn find_taken_since(
    before: &Log,
    tip: &Tip,
    added: &[Record],
    out: &mut Findings,
) {
    let counters = Counters::of(&tip.log);
    for &record in added {
        // The base branch has this very file, so the merge makes one of the two.
        if is_kept_in(record, &tip.log) {
            continue;
        }
        let Some(root) = tip.log.root_index(record.root()) else {
            continue;
        };
        for rival in tip.log.with_key(&record.entry().id.key) {
            // A file that this branch has, or had, is left to the usual check.
            let path = rival.path();
            if rival.counterpart_in(before).is_some() || is_kept_in(rival, record.log()) {
                continue;
            }
            if is_same_number(record, rival) && counters.shared(root, rival.file().root) {
                let fault = format!("has a number that {} has since given to {path}", tip.name);
                report(record, &fault, out);
                break;
            }
        }
    }
}

/// Two branches that each add `D-7` to one file give it the same key, so an entry needs its title too.
fn is_kept_in(record: Record, other: &Log) -> bool {
    let counterpart = record.counterpart_in(other);
    counterpart.is_some_and(|same| !record.is_entry() || same.title() == record.title())
}

fn place_of(record: Record) -> String {
    if record.is_entry() {
        return format!("the entry at line {}", record.line());
    }
    record.path().into()
}

/// For two records with one key. Records named by their day may share it, and two series count apart.
fn is_same_number(record: Record, other: Record) -> bool {
    let id = &record.entry().id;
    id.is_exclusive() && id.series == other.entry().id.series
}

fn report(record: Record, fault: &str, out: &mut Findings) {
    let id = &record.entry().id;
    if record.is_entry() {
        out.report(Fault {
            place: Place::file(record),
            subject: Subject::value(&id.key),
            message: format!("{} {fault}", id.stem),
            repair: "give the newer entry the next free number".into(),
        });
        return;
    }
    out.report(Fault {
        place: Place::file(record),
        subject: Subject::value(&id.key),
        message: format!("{} {fault}", id.display()),
        repair: format!(
            "if this is the newer record, run `adr renumber {} --write`",
            record.argument()
        ),
    });
}
