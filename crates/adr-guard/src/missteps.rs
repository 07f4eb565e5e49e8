//! What an edit does that goes against the log: it cites a retired record, rewrites an accepted decision, or gives a new
//! record a number that is taken.

use crate::notices::{self, Advice, MOST_HOLDERS, Notice, NoticeKind, PATH_BYTES};
use crate::opening::Opened;
use crate::versions::{Texts, Versions};
use crate::{Call, Caller, FileEdit};
use adr_context::Diff;
use adr_core::text::clip;
use adr_core::{Log, Markup, Record, check, path};
use std::collections::HashSet;
use std::path::Path;

/// The notices for an edit, the gravest first.
pub(crate) fn of(call: &Call, opened: &Opened, caller: &Caller) -> Vec<Notice> {
    let log = &opened.log;
    let place = |file: &Path| log.project().relative(&call.folder.join(file));
    // Nearly all edits have no such file, and then none is read.
    let mut suspect = HashSet::new();
    for edit in &call.edits {
        for file in edit.files() {
            let path = place(file);
            if is_inside(&path) && (may_be_a_record(log, &path) || names_retired(log, &path, edit))
            {
                suspect.insert(file);
            }
        }
    }
    let mut edits: Vec<&FileEdit> = call.edits.iter().collect();
    edits.retain(|edit| edit.files().any(|file| suspect.contains(file)));
    let mut versions = Versions::of(&edits, log.project(), &call.folder, caller);
    versions.after.retain(|file, _| is_inside(file));
    versions.before.retain(|file, _| is_inside(file));

    let mut notices = Vec::new();
    if versions.after.keys().any(|file| may_be_a_record(log, file))
        && let Some(before) = log_with(opened, &versions.before)
        && let Some(after) = log_with(opened, &versions.after)
    {
        for file in versions.after.keys() {
            notices.extend(taken_numbers(&before, &after, file));
            let rewritten = Diff::rewritten_in(&before, &after, file);
            notices.extend(rewritten.into_iter().map(rewritten_decision));
        }
    }
    for (file, after) in &versions.after {
        let before = versions.text_before(file);
        let after = after.as_deref().unwrap_or_default();
        for record in newly_cited(log, file, before.unwrap_or_default(), after) {
            notices.push(stale_citation(record, file));
        }
    }
    notices
}

/// A patch may also change files of another project.
pub(crate) fn is_inside(file: &str) -> bool {
    path::below("", file).is_some()
}

fn may_be_a_record(log: &Log, file: &str) -> bool {
    let mut roots = log.roots().iter();
    Markup::of(file).is_some()
        && roots.any(|root| root == file || path::below(root, file).is_some())
}

fn names_retired(log: &Log, file: &str, edit: &FileEdit) -> bool {
    let texts = edit.new_texts().into_iter();
    let mut citations = texts.flat_map(|text| log.citations(file, text));
    citations.any(|citation| {
        let cited = citation.cited.record();
        cited.is_some_and(|record| record.effective().is_retired())
    })
}

fn log_with(opened: &Opened, texts: &Texts) -> Option<Log> {
    let mut changes = Vec::new();
    for (file, text) in texts {
        if may_be_a_record(&opened.log, file) {
            changes.push((file.clone(), text.clone().map(String::into_bytes)));
        }
    }
    opened.load_again(&opened.log.project().with_changes(changes))
}

/// The retired records that a file cites more often than it did. A citation that only moves is not new.
fn newly_cited<'a>(log: &'a Log, file: &str, before: &str, after: &str) -> Vec<Record<'a>> {
    let mut added = adr_context::stale_citations_in(log, file, after);
    if added.is_empty() {
        return added;
    }
    for old in adr_context::stale_citations_in(log, file, before) {
        if let Some(at) = added.iter().position(|new| *new == old) {
            added.swap_remove(at);
        }
    }
    added.sort();
    added.dedup();
    added
}

fn stale_citation(record: Record, file: &str) -> Notice {
    let mut opening = format!(
        "⚠️ This edit cites {} in {}, but that record is {}.",
        record.id(),
        clip(file, PATH_BYTES),
        record.effective()
    );
    let holders = record.holders().into_iter().take(MOST_HOLDERS);
    let items: Vec<String> = holders.map(notices::located).collect();
    if !items.is_empty() {
        opening.push_str(" What holds now:");
    }
    Notice {
        kind: NoticeKind::StaleCitation,
        paths: vec![record.key(), file.into()],
        opening,
        items,
        caveat: None,
        advice: Advice::show(record, "gives the details"),
    }
}

fn rewritten_decision(record: Record) -> Notice {
    let opening = format!(
        "⚠️ This edit rewrites the decision of {}, which is accepted. If its meaning changes, the log keeps its history only through a new record.",
        record.id()
    );
    let arguments = format!("new TITLE --supersedes {}", record.whole().argument());
    let advice = Advice::new(arguments, "starts one");
    Notice::about(record, NoticeKind::Rewritten, opening, advice)
}

/// A duplicate that was there before the edit is left to `adr check`.
fn taken_numbers(before: &Log, after: &Log, file: &str) -> Vec<Notice> {
    let mut added = after.entries_in(file);
    added.extend(after.get(file));
    added.retain(|record| before.by_key(&record.key()).is_none());
    if added.is_empty() {
        return Vec::new();
    }
    let mut findings = check::duplicate_numbers(after);
    findings.retain(|finding| finding.path == file);
    let old_findings = check::duplicate_numbers(before).into_iter();
    if findings.len() <= old_findings.filter(|old| old.path == file).count() {
        return Vec::new();
    }
    let mut notices = Vec::new();
    for finding in findings {
        let mut records = added.iter().copied();
        let found = records.find(|new| !new.is_entry() || new.lines().contains(&finding.line));
        notices.extend(found.map(|record| taken_number(record, &finding.message)));
    }
    notices
}

fn taken_number(record: Record, fault: &str) -> Notice {
    let opening = format!("⚠️ This edit adds a record with a number that is taken: {fault}.");
    let advice = if record.is_entry() {
        Advice::new("new TITLE", "adds an entry with the next free number")
    } else {
        let arguments = format!("renumber {} --write", record.argument());
        Advice::new(arguments, "gives it the next free one")
    };
    Notice::about(record, NoticeKind::TakenNumber, opening, advice)
}
