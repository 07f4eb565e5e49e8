//! What compaction could do for a log, judged by its structure alone.

use super::moves::{self, Direction};
use super::sources::{self, CHARACTERS_PER_TOKEN};
use adr_context::{Counts, Schema, budget};
use adr_core::current::Freshness;
use adr_core::{Log, Record, Relation, RelationKind, RelationState};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::{BTreeSet, HashSet};

// An analysis must fit one response, so its lists and the IDs in them are cut.
const MOST_ARCHIVABLE: usize = 40;
const MOST_GROUPS: usize = 6;
const MOST_IN_GROUP: usize = 10;
const MOST_CHANGES: usize = 4;
const LONGEST_ID: usize = 56;

/// One supersession is ordinary. A second shows a decision that keeps changing.
const SHORTEST_CHAIN: usize = 3;
/// A record and its one amendment can already be merged.
const SMALLEST_CLUSTER: usize = 2;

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
    /// How many current decisions have no line in CURRENT.
    pub unsummarised: usize,
    /// Retired records that could be archived.
    pub archivable: Vec<String>,
    /// Retired records that could be archived once their doubts are settled.
    pub doubted: Vec<String>,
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
        let mut characters = 0;
        let mut current_characters = 0;
        for (record, size) in log.scan_own(|record, text| Some((record, text.chars().count()))) {
            characters += size;
            if record.effective().is_current() {
                current_characters += size;
            }
        }
        let views = log.current_views();
        let mut archivable: Vec<Record> = log
            .records()
            .filter(|record| moves::destination(*record, Direction::ToArchive).is_ok())
            .collect();
        let doubted = moves::held_back(log, &archivable);
        archivable.retain(|record| !doubted.contains_key(record));
        let current = log
            .records()
            .filter(|record| record.effective().is_current());
        Self {
            schema: Schema::CURRENT,
            note: "This analysis is structural only: it compares no meaning.",
            counts: Counts::of(log),
            characters,
            current_characters,
            tokens: current_characters / CHARACTERS_PER_TOKEN,
            unsummarised: sources::without_line(log, &log.current_inheritance().lines).len(),
            archivable: names(archivable.into_iter(), MOST_ARCHIVABLE),
            doubted: names(doubted.into_keys(), MOST_IN_GROUP),
            chains: groups(log.records(), SHORTEST_CHAIN, joins_chain),
            clusters: groups(current, SMALLEST_CLUSTER, joins_cluster),
            freshness: Freshness::of(&views),
            changes: budget::first_few(
                views.into_iter().flat_map(|view| view.changes),
                MOST_CHANGES,
            ),
        }
    }
}

fn joins_chain(relation: Relation, _other: Record) -> bool {
    relation.kind() == RelationKind::Supersedes && relation.state() == RelationState::Applied
}

fn joins_cluster(relation: Relation, other: Record) -> bool {
    other.effective().is_current()
        && (relation.kind() == RelationKind::Amends || relation.state() == RelationState::Partial)
}

/// The largest groups of at least `least` records that `joins` connects.
fn groups<'a>(
    starts: impl Iterator<Item = Record<'a>>,
    least: usize,
    joins: fn(Relation, Record) -> bool,
) -> Vec<Vec<String>> {
    let mut seen = HashSet::new();
    let mut groups = Vec::new();
    for start in starts {
        let mut group = BTreeSet::new();
        let mut to_visit = vec![start];
        while let Some(record) = to_visit.pop() {
            if !seen.insert(record) {
                continue;
            }
            group.insert(record);
            for relation in record.relations() {
                if let Some(other) = relation.other_than(record).record()
                    && joins(relation, other)
                {
                    to_visit.push(other);
                }
            }
        }
        if group.len() >= least {
            groups.push(group);
        }
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
        .into_iter()
        .take(MOST_GROUPS)
        .map(|group| names(group.into_iter(), MOST_IN_GROUP))
        .collect()
}

fn names<'a>(records: impl Iterator<Item = Record<'a>>, most: usize) -> Vec<String> {
    budget::first_few(
        records.map(|record| adr_core::text::clip(record.id(), LONGEST_ID).into()),
        most,
    )
}
