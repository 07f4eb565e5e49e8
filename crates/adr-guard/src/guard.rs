//! The reads that the guard objects to. It saves context, and is no sandbox.

use crate::notices::{self, Notice, with_id};
use crate::reads::{Extent, Reading};
use adr_core::current::{self, Freshness};
use adr_core::{Log, path};
use globset::{GlobBuilder, GlobSetBuilder};

pub(crate) fn objection(log: &Log, reading: &Reading) -> Option<Notice> {
    let settings = log.project().settings();
    let mut allowed = GlobSetBuilder::new();
    let globs = settings
        .read_guard_allow
        .iter()
        .flat_map(|glob| [glob.clone(), format!("{}/**", glob.trim_end_matches('/'))]);
    for glob in globs.filter_map(|glob| {
        GlobBuilder::new(glob.trim_start_matches("./"))
            .literal_separator(true)
            .build()
            .ok()
    }) {
        allowed.add(glob);
    }
    let allowed = allowed.build().unwrap_or_default();
    let records = reading
        .records
        .iter()
        .copied()
        .filter(|(record, _)| !allowed.is_match(record.path()))
        .collect();
    let reading = Reading {
        records,
        others: reading.others.clone(),
        ..*reading
    };

    if reading.is_bulk() && (reading.whole_root.is_some() || !reading.is_folder_search) {
        return Some(notices::bulk(&reading));
    }
    let is_shelved =
        |record: adr_core::Record| record.is_archived() && !record.effective().is_current();
    // A search of an area is no direct read of that area's archive.
    let is_direct = !reading.is_folder_search
        || reading
            .records
            .iter()
            .all(|(record, _)| record.is_archived());
    for &(record, extent) in &reading.records {
        let (id, status) = (record.id(), record.effective());
        if is_shelved(record) && is_direct {
            let now = record
                .holders()
                .first()
                .map(|new| format!(" {} ({}) holds now.", new.id(), new.path()));
            let advice = (
                with_id("context", record) + " --history",
                "gives its decision and lineage",
            );
            return Some(Notice::about(
                record,
                "archived",
                format!("{id} is archived and {status}.{}", now.unwrap_or_default()),
                advice,
            ));
        }
        if extent == Extent::Whole && record.size() > settings.read_guard_max_bytes {
            let opening = format!(
                "{id} ({status}) has {} bytes, over the limit for a whole read.",
                record.size()
            );
            let advice = (
                with_id("show", record),
                "gives its key points, and line numbers for reading a range",
            );
            return Some(Notice::about(record, "oversized", opening, advice));
        }
    }
    let is_view =
        |file: &&String| path::file_name(file) == current::VIEW && !allowed.is_match(file);
    let read: Vec<&String> = reading.others.iter().filter(is_view).collect();
    let views = if read.is_empty() {
        Vec::new()
    } else {
        log.current_views()
    };
    let view = views
        .into_iter()
        .find(|view| read.contains(&&view.path) && view.freshness >= Freshness::Stale)?;
    Some(Notice {
        kind: "stale-current",
        opening: format!("{} is {}:", view.path, view.freshness.name()),
        paths: vec![view.path],
        items: view.changes,
        advice: (
            "context".into(),
            "gives the current decisions from the records",
        ),
    })
}
