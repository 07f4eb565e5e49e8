//! Which records a page sets out to list. A page that picks a few gets no further rows.

use super::Occasion;
use crate::log::kept_tables::{Page, Shape};
use crate::{Record, id, path};
use std::collections::{BTreeMap, HashSet};

/// Fewer links than this, outside the log's folder, are a reading list and no index.
const FEWEST_FOR_AN_INDEX: usize = 3;

pub(super) struct Coverage<'a> {
    pub(super) roots: Vec<String>,
    /// The records that need a row, in order of their numbers.
    pub(super) missing: Vec<Record<'a>>,
}

/// The records that lie in one folder and share a counter. A page may list one such family of a root, or all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Family<'a> {
    folder: &'a str,
    series: &'a str,
}

impl<'a> Family<'a> {
    pub(super) fn of(record: Record<'a>) -> Self {
        let mut folder = path::folder(record.path());
        // `0012-queue/README.md` lies beside `0013-cache/README.md`.
        if id::is_front_page(record.path()) {
            folder = path::folder(folder);
        }
        let series = &record.entry().id.series;
        Self { folder, series }
    }
}

pub(super) fn of<'a>(page: &Page<'a>, occasion: &Occasion<'a>) -> Coverage<'a> {
    let listed: HashSet<Record> = page.listed().map(|(_, _, record)| record).collect();
    let mut families: BTreeMap<Family, Vec<Record>> = BTreeMap::new();
    for record in page.log.by_number() {
        if !record.is_entry() {
            families.entry(Family::of(record)).or_default().push(record);
        }
    }
    let mut coverage = Coverage {
        roots: Vec::new(),
        missing: Vec::new(),
    };
    for records in families.values() {
        let mut known = records.clone();
        known.retain(|&record| !occasion.is_new(record));
        if !sets_out_to_list(page, &known, &listed) {
            continue;
        }
        coverage.roots.push(records[0].root().into());
        for &record in records {
            let is_due = matches!(occasion, Occasion::Index) || occasion.is_new(record);
            if is_due && !listed.contains(&record) && !has_unread_row(page, record) {
                coverage.missing.push(record);
            }
        }
    }
    coverage
}

fn sets_out_to_list(page: &Page, family: &[Record], listed: &HashSet<Record>) -> bool {
    let Some(last) = family.iter().rposition(|record| listed.contains(record)) else {
        return false;
    };
    let count = family
        .iter()
        .filter(|record| listed.contains(record))
        .count();
    let has_most = count * 2 >= family.len();
    let is_beside = path::below(family[0].root(), &page.path).is_some();
    if !is_beside {
        let has_table = page.tables.iter().any(|table| table.shape != Shape::List);
        return has_most && (has_table || count >= FEWEST_FOR_AN_INDEX);
    }
    // An index that was given up has all the early records, and none after.
    let was_given_up = count >= FEWEST_FOR_AN_INDEX && count == last + 1;
    has_most || was_given_up
}

/// A row that names the record in a way that we could not be sure of must not get a twin.
fn has_unread_row(page: &Page, record: Record) -> bool {
    let id = &record.entry().id;
    let mut rows = page.tables.iter().flat_map(|table| &table.rows);
    rows.any(|row| {
        let Some(first) = row.cells.first() else {
            return false;
        };
        let first = page.words(first);
        row.subject.is_none()
            && super::cells::number_in(first, id).is_some_and(|number| {
                // An item of a list may be a sentence that starts with a number.
                row.cells.len() > 1 || first[number.end..].contains(&*id.stem)
            })
    })
}
