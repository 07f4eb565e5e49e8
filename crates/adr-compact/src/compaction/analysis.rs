//! What compaction could do for a log, judged by its structure alone.

use super::{coverage, moves};
use adr_context::{Counts, Schema, budget};
use adr_core::current::Freshness;
use adr_core::{Log, Record, RelationKind, RelationState};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::{BTreeSet, HashSet};

/// The output of `adr compaction --json`.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Analysis {
    /// The version of this format.
    pub schema: Schema,
    /// That it is structural only.
    pub note: &'static str,
    /// How many records have each effective status.
    pub counts: Counts,
    /// The characters of all records.
    pub characters: usize,
    /// The characters of the current ones.
    pub current_characters: usize,
    /// A quarter of those, as a rough count of the tokens that reading them takes.
    pub tokens: usize,
    /// How many current decisions have no reviewed line in CURRENT.
    pub unsummarised: usize,
    /// Retired records that could be archived.
    pub archivable: Vec<String>,
    /// Records joined by whole supersessions, three or more to a chain.
    pub chains: Vec<Vec<String>>,
    /// Current records joined by amendments or partial replacements, which may be worth merging.
    pub clusters: Vec<Vec<String>>,
    /// The state of CURRENT.
    pub freshness: Freshness,
    /// Why it is stale or invalid.
    pub changes: Vec<String>,
}

impl Analysis {
    pub(super) fn of(log: &Log) -> Self {
        let sizes =
            log.scan(|record, text| Some((record.effective().is_current(), text.chars().count())));
        let current_characters = sizes
            .iter()
            .filter(|(is_current, _)| *is_current)
            .map(|(_, size)| size)
            .sum();
        let views = log.current_views();
        let archivable = log
            .records()
            .filter(|record| moves::destination(*record, false).is_ok());
        let replaces = |kind, state, _: Record| {
            kind == RelationKind::Supersedes && state == RelationState::Applied
        };
        let amends = |kind, state, other: Record| {
            other.effective().is_current()
                && (kind == RelationKind::Amends || state == RelationState::Partial)
        };
        Self {
            schema: Schema::CURRENT,
            note: "This analysis is structural only: it compares no meaning.",
            counts: Counts::of(log),
            characters: sizes.iter().map(|(_, size)| size).sum(),
            current_characters,
            tokens: current_characters / 4,
            unsummarised: coverage::unreviewed(log, &views).len(),
            archivable: names(archivable, 40),
            chains: groups(log.records(), 3, replaces),
            clusters: groups(
                log.records()
                    .filter(|record| record.effective().is_current()),
                2,
                amends,
            ),
            freshness: Freshness::of(&views),
            changes: budget::first_few(views.into_iter().flat_map(|view| view.changes), 4),
        }
    }
}

/// The largest groups of at least `least` records that `joins` connects.
fn groups<'a>(
    starts: impl Iterator<Item = Record<'a>>,
    least: usize,
    joins: impl Fn(RelationKind, RelationState, Record) -> bool,
) -> Vec<Vec<String>> {
    let (mut seen, mut groups) = (HashSet::new(), Vec::new());
    for start in starts {
        let (mut open, mut group) = (vec![start], BTreeSet::new());
        while let Some(record) = open.pop() {
            if seen.insert(record) {
                group.insert(record);
                let joined = |relation: adr_core::Relation<'a>| {
                    relation
                        .other_than(record)
                        .record()
                        .filter(|other| joins(relation.kind(), relation.state(), *other))
                };
                open.extend(record.relations().filter_map(joined));
            }
        }
        groups.extend((group.len() >= least).then_some(group));
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
        .into_iter()
        .take(6)
        .map(|group| names(group.into_iter(), 10))
        .collect()
}

fn names<'a>(records: impl Iterator<Item = Record<'a>>, most: usize) -> Vec<String> {
    budget::first_few(
        records.map(|record| adr_core::text::clip(record.id(), 56).into()),
        most,
    )
}
