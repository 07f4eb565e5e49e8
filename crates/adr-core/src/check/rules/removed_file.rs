//! "Orders are polled in `src/poll.rs`", in a record that holds, when a change deletes or moves that file.

use crate::check::{Check, Findings};
use crate::doubts::Dismissed;
use crate::drift::{self, History};
use crate::text::one_line;
use crate::{Level, Log};

pub(in crate::check) const CHECK: Check = Check {
    code: "removed-file",
    level: Level::Warning,
    summary: "A change removes or moves a file that a current record names. Runs with `--base` and `--staged`.",
    details: "The record now sends its readers to a file that is not there, and its decision may have gone with the file.\n\
        Name the new place in the record, or supersede the record. If it only tells of the past, run `adr doubts dismiss`.",
};

/// `work` is what the change did to the files of `before`, and `merged` are the other sides of a merge.
pub(in crate::check) fn find(
    before: &Log,
    merged: &[Log],
    after: &Log,
    work: &History,
    out: &mut Findings,
) {
    let mut work = work.clone();
    work.forget_removals(|file| {
        let is_absent = |log: &Log| matches!(log.project().read_up_to(file, 0), Ok(None));
        // `broken-link` and `missing-target` tell of a record that went.
        before.get(file).is_some() || merged.iter().any(is_absent)
    });
    let lost_files = drift::lost_files(after, &mut work);
    if lost_files.is_empty() {
        return;
    }
    let dismissed = Dismissed::of(after.project());
    for lost in lost_files {
        let fingerprint = lost.fingerprint();
        if dismissed.has(&fingerprint) {
            continue;
        }
        let (fate, repair) = match &lost.moved_to {
            Some(new) => (
                format!("moves to `{}`", one_line(new)),
                "name the new place",
            ),
            None => (
                "removes".into(),
                "check that the decision still holds, and correct the record",
            ),
        };
        let (id, file) = (lost.record.id(), one_line(&lost.path));
        out.add(
            (lost.record.path(), lost.line),
            &lost.path,
            format!("{id} names `{file}`, which this change {fate}"),
            format!("{repair}; if it is history, run `adr doubts dismiss {fingerprint} --write`"),
        );
    }
}
