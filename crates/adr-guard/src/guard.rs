//! The reads that the guard objects to. It saves context, and is no sandbox.

use crate::doubted::Doubted;
use crate::notices::{self, Advice, Notice, NoticeKind};
use crate::reads::{Extent, Reading, RecordRead};
use adr_core::current::{self, Freshness};
use adr_core::{Log, Record, path};
use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

/// The first objection to a reading, if there is any.
pub(crate) fn objection<'a>(log: &'a Log, reading: &Reading<'a>) -> Option<Notice> {
    let settings = log.project().settings();
    let allowed = glob_set(&settings.read_guard_allow);
    let mut guarded = reading.clone();
    let records = &mut guarded.records;
    records.retain(|read| !allowed.is_match(read.record.path()));
    let single_files = &mut guarded.single_files;
    single_files.retain(|read| !allowed.is_match(read.file));
    guarded.others.retain(|file| !allowed.is_match(file));

    // A search of one area of the log is narrow enough, however many records it looks at.
    let is_area_search = guarded.is_folder_search && guarded.whole_root.is_none();
    if guarded.is_bulk() && !is_area_search {
        return Some(notices::bulk(&guarded, &Doubted::of(log, &guarded)));
    }
    // A search of an area is no direct read of that area's archive.
    let is_all_archived = guarded.records.iter().all(|read| read.record.is_archived());
    let is_direct = !guarded.is_folder_search || is_all_archived;
    for &RecordRead { record, extent } in &guarded.records {
        if is_direct && record.is_archived() && !record.effective().is_current() {
            return Some(archived(record));
        }
        if extent == Extent::Whole && record.size() > settings.read_guard_max_bytes {
            return Some(oversized(record));
        }
    }
    for read in &guarded.single_files {
        if let Some(notice) = read.too_long(settings.read_guard_max_bytes, NoticeKind::Oversized) {
            return Some(notice);
        }
    }
    stale_view(log, &guarded.others)
}

/// A pattern that names a folder also stands for all below it.
fn glob_set(patterns: &[String]) -> GlobSet {
    let mut set = GlobSetBuilder::new();
    for pattern in patterns {
        let below = format!("{}/**", pattern.trim_end_matches('/'));
        for form in [pattern, &below] {
            let form = form.trim_start_matches("./");
            if let Ok(glob) = GlobBuilder::new(form).literal_separator(true).build() {
                set.add(glob);
            }
        }
    }
    set.build().unwrap_or_default()
}

fn archived(record: Record) -> Notice {
    let mut opening = format!("{} is archived and {}.", record.id(), record.effective());
    if let Some(new) = record.holders().first() {
        opening += &format!(" {} ({}) holds now.", new.id(), new.path());
    }
    let arguments = format!("context {} --history", record.argument());
    let advice = Advice::new(arguments, "gives its decision and lineage");
    Notice::about(record, NoticeKind::Archived, opening, advice)
}

fn oversized(record: Record) -> Notice {
    let opening = format!(
        "{} ({}) has {} bytes, over the limit for a whole read.",
        record.id(),
        record.effective(),
        record.size()
    );
    let benefit = "gives its key points, and line numbers for reading a range";
    let advice = Advice::show(record, benefit);
    Notice::about(record, NoticeKind::Oversized, opening, advice)
}

fn stale_view(log: &Log, files: &[String]) -> Option<Notice> {
    // Verifying a view reads every record, so it is done only when one is read.
    let mut names = files.iter().map(|file| path::file_name(file));
    if !names.any(|name| current::is_named(name, current::VIEW)) {
        return None;
    }
    let view = log
        .current_views()
        .into_iter()
        .find(|view| files.contains(&view.path) && view.freshness >= Freshness::Stale)?;
    Some(Notice {
        kind: NoticeKind::StaleCurrent,
        opening: format!("{} is {}:", view.path, view.freshness.name()),
        paths: vec![view.path],
        items: view.changes,
        caveat: None,
        advice: Advice::new("context", "gives the current decisions from the records"),
    })
}
