//! "This replaces ADR-4", in the body of a new record whose header does not say so.

use crate::check::finding::{Fault, Place, Subject};
use crate::check::{Check, Findings};
use crate::doubts::{Doubt, DoubtKind};
use crate::{Level, Log, Record, text};
use std::collections::{HashMap, HashSet};

/// In bytes. The finding gives the line of the whole sentence.
const LONGEST_QUOTE: usize = 160;

pub(in crate::check) const CHECK: Check = Check {
    code: "prose-supersede",
    level: Level::Warning,
    summary: "A change adds a sentence that puts a status in doubt. Runs with `--base` and `--staged`.",
    details: "Only a header changes a status, so the old record goes on being served as it was. `adr doubts confirm` writes\n\
        what the sentence says into the headers. If the sentence is harmless, reword it or run `adr doubts dismiss`.",
};

/// `changed` are the documents that the change added or edited, in order, and `parents` the logs that it started from.
pub(in crate::check) fn find(
    parents: &[&Log],
    after: &Log,
    changed: &[String],
    out: &mut Findings,
) {
    let mut doubts = after.doubts_about(&concerned(after, changed));
    // `premature-supersede` tells of these.
    doubts.retain(|doubt| doubt.kind != DoubtKind::SuccessorUndecided);
    // To cite a doubted record brings no doubt, and to know that spares reading the earlier state.
    let is_changed = |path: &str| {
        changed
            .binary_search_by(|file| file.as_str().cmp(path))
            .is_ok()
    };
    doubts.retain(|doubt| {
        let mut records = std::iter::once(doubt.record).chain(doubt.other);
        is_changed(&doubt.path) || records.any(|record| is_changed(record.path()))
    });
    for parent in parents {
        if !doubts.is_empty() {
            remove_old(&mut doubts, parent, after);
        }
    }
    for doubt in doubts {
        let id = doubt.record.id();
        let status = doubt.record.effective();
        let quote = text::clip(&doubt.quote, LONGEST_QUOTE);
        out.report(Fault {
            place: Place {
                path: &doubt.path,
                line: doubt.line,
                range: Some(doubt.range.clone()).filter(|range| !range.is_empty()),
            },
            subject: Subject::value(&doubt.fingerprint),
            message: format!("{id} is {status} by the headers, but this says \"{quote}\""),
            repair: format!(
                "if that is meant, run `{} --write`; if it is harmless, `{} --write`",
                doubt.command_to_confirm(),
                doubt.command_to_dismiss()
            ),
        });
    }
}

/// The records in these documents, and those that the documents cite.
fn concerned<'a>(log: &'a Log, documents: &[String]) -> Vec<Record<'a>> {
    let keys = log.project().scan(documents, |file, text| {
        let citations = log.citations(file, &text);
        let cited = citations.iter().filter_map(|it| it.cited.record());
        Some(cited.map(Record::key).collect::<Vec<_>>())
    });
    let cited = keys.iter().flatten().filter_map(|key| log.by_key(key));
    let documents: HashSet<&str> = documents.iter().map(String::as_str).collect();
    let own = log.records().filter(|it| documents.contains(it.path()));
    own.chain(cited).collect()
}

/// An old doubt stays old when its sentence is reworded or its files are renamed. Each excuses only one.
fn remove_old<'a>(doubts: &mut Vec<Doubt<'a>>, before: &Log, after: &'a Log) {
    let moves = after.moved_since(before);
    let earlier_selves: HashMap<Record, Record> =
        moves.iter().map(|&(old, new)| (new, old)).collect();
    let earlier_self = |record: Record<'a>| {
        let in_place = record.counterpart_in(before);
        in_place.or_else(|| earlier_selves.get(&record).copied())
    };
    let earlier_paths: HashMap<&str, &str> = moves
        .iter()
        .map(|(old, new)| (new.path(), old.path()))
        .collect();
    // A sentence in a new record is new, which spares most changes the reading of their past.
    let earlier_place = |doubt: &Doubt<'a>| {
        let path = doubt.path.as_str();
        let path = earlier_paths.get(path).copied().unwrap_or(path);
        let is_new_record = after.get(&doubt.path).is_some() && before.get(path).is_none();
        let record = earlier_self(doubt.record).filter(|_| !is_new_record)?;
        Some((record, path.to_owned()))
    };

    let may_be_old: Vec<Record> = doubts
        .iter()
        .filter_map(earlier_place)
        .map(|it| it.0)
        .collect();
    let mut old = before.doubts_about(&may_be_old);
    for must_be_unchanged in [true, false] {
        doubts.retain(|doubt| {
            let Some((record, path)) = earlier_place(doubt) else {
                return true;
            };
            let same = old.iter().position(|old| {
                (old.record, old.kind, &old.path) == (record, doubt.kind, &path)
                    && (!must_be_unchanged || old.fingerprint == doubt.fingerprint)
            });
            same.map(|at| old.swap_remove(at)).is_none()
        });
    }
}
