//! The records and sections that a compaction works on.

use crate::error::Result;
use crate::ledger::stored_plan::StoredPlan;
use adr_core::current::Line;
use adr_core::{Body, Log, Record};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// The usual rule of thumb for English text.
pub(super) const CHARACTERS_PER_TOKEN: usize = 4;

/// What can be summed up or replaced: each current record, or each current section of a container.
pub(super) fn decisions(log: &Log) -> impl Iterator<Item = Record<'_>> {
    let all = log.by_number().into_iter().flat_map(Record::with_sections);
    all.filter(|record| record.effective().is_current() && !has_current_sections(*record))
}

pub(super) fn current_sections(record: Record<'_>) -> impl Iterator<Item = Record<'_>> {
    record
        .sections()
        .filter(|section| section.effective().is_current())
}

pub(super) fn has_current_sections(record: Record) -> bool {
    current_sections(record).next().is_some()
}

/// The current decisions that none of `lines` stands for.
pub(super) fn without_line<'a>(log: &'a Log, lines: &[Line]) -> Vec<Record<'a>> {
    let cited = lines.iter().flat_map(|line| line.sources.clone()).collect();
    decisions(log)
        .filter(|record| !is_among(*record, &cited))
        .collect()
}

/// A container's key stands for its sections too.
pub(super) fn is_among(record: Record, keys: &HashSet<String>) -> bool {
    keys.contains(&record.key()) || keys.contains(&record.whole().key())
}

/// Whether the plan's author was given the text that a record has now. A section is served with its container.
pub(super) fn was_served(
    record: Record,
    plan: &StoredPlan,
    hashes: &BTreeMap<String, String>,
) -> bool {
    let key = record.whole().key();
    plan.served.get(&key) == hashes.get(&key)
}

/// The records that a caller named, each once and in the order of the log.
pub(super) fn named<'a>(log: &'a Log, names: &[String]) -> Result<Vec<Record<'a>>> {
    let mut records = BTreeSet::new();
    for name in names {
        records.insert(log.find(name)?);
    }
    Ok(records.into_iter().collect())
}

/// Those of `keys` that are still records or sections.
pub(super) fn by_keys<'a>(log: &'a Log, keys: &[String]) -> Vec<Record<'a>> {
    keys.iter().filter_map(|key| log.by_key(key)).collect()
}

/// The files that must be read in full before the plan can be sealed.
pub(super) fn required_files<'a>(plan: &StoredPlan, log: &'a Log) -> BTreeSet<Record<'a>> {
    let selected = by_keys(log, &plan.selected);
    selected.into_iter().map(Record::whole).collect()
}

/// Gives the bodies of records. The sections or entries of a file come in a row, and it is read once for all of them.
#[derive(Default)]
pub(super) struct Bodies<'a> {
    last_file: Option<(&'a str, Body)>,
}

impl<'a> Bodies<'a> {
    pub(super) fn of(&mut self, record: Record<'a>) -> Option<Body> {
        if self
            .last_file
            .as_ref()
            .is_none_or(|(path, _)| *path != record.path())
        {
            let file = Body::new(record.text().ok()?, record.markup());
            self.last_file = Some((record.path(), file));
        }
        self.last_file
            .as_ref()
            .map(|(_, file)| file.of_section(record))
    }
}
