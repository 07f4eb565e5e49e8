//! Lineage: which record replaced or amended which.

mod columns;
mod layout;
mod mermaid;
mod svg;

pub(crate) use svg::arrowheads;

use crate::Schema;
use adr_core::text::{clip, one_line};
use adr_core::{Effective, Log, Record, RelationKind, RelationState};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::{HashMap, HashSet};
use std::fmt::{self, Write};

/// The output of `adr graph --json`.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Graph<'a> {
    /// The version of this format.
    pub schema: Schema,
    /// The records. Those of one lineage stand together.
    pub nodes: Vec<Node<'a>>,
    /// From older records to newer ones.
    pub edges: Vec<Edge>,
}

/// A record or section.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Node<'a> {
    /// Its ID.
    pub id: &'a str,
    /// Its file.
    pub path: &'a str,
    /// Its title.
    pub title: &'a str,
    /// The status that holds.
    pub effective: Effective,
    /// The number of its lineage, from 0.
    pub lineage: usize,
}

/// What a newer record does to an older one.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Edge {
    /// The index of the older record in `nodes`.
    pub old: usize,
    /// The index of the newer one.
    pub new: usize,
    /// What becomes of the older one.
    pub kind: EdgeKind,
}

/// What becomes of the older record of an [`Edge`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum EdgeKind {
    /// It is wholly replaced.
    Superseded,
    /// A part of it is replaced.
    Partial,
    /// It would be replaced, once the newer one is accepted.
    Pending,
    /// It is amended.
    Amended,
    /// Nothing: the supersession is void, or in a cycle.
    Unapplied,
}

impl fmt::Display for EdgeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// The fill and the line of a status.
fn colours(status: Effective) -> (&'static str, &'static str) {
    match status {
        Effective::Live => ("#dcf5e3", "#1a7f37"),
        Effective::Partial => ("#fdf1c7", "#9a6700"),
        Effective::Proposed => ("#dbeafe", "#1d5fd1"),
        Effective::Superseded => ("#e9ebee", "#656d76"),
        Effective::Deprecated => ("#ffe4d1", "#bc4c00"),
        Effective::Rejected => ("#ffe0e0", "#cf222e"),
        Effective::Unknown => ("#efe4fd", "#8250df"),
    }
}

impl<'a> Graph<'a> {
    /// The lineage of one record, its sections' included.
    pub fn around(record: Record<'a>) -> Self {
        Self::from_records(
            [record].into_iter().chain(
                record
                    .sections()
                    .filter(|section| neighbours(*section).next().is_some()),
            ),
        )
    }

    /// Every lineage of a log.
    pub fn related(log: &'a Log) -> Self {
        let all = log.by_number().into_iter().flat_map(Record::with_sections);
        Self::from_records(all.filter(|record| neighbours(*record).next().is_some()))
    }

    /// Every lineage, and then the records that are in none.
    pub fn all(log: &'a Log) -> Self {
        let related = log
            .records_and_sections()
            .filter(|record| neighbours(*record).next().is_some());
        Self::from_records(related.chain(log.by_number()))
    }

    /// A record with what it came from and what came of it, nearest first, up to two steps away.
    pub(crate) fn near(record: Record<'a>) -> Self {
        const STEPS: usize = 2;
        const MOST_RECORDS: usize = 9;

        let own = record
            .with_sections()
            .filter(|own| neighbours(*own).next().is_some());
        let mut near: Vec<Record> = own.take(MOST_RECORDS / 2).collect();
        let mut older = near.clone();
        let mut newer = near.clone();
        for _ in 0..STEPS {
            older = next_in_line(&older, |(old, new, _)| (new, old), MOST_RECORDS);
            newer = next_in_line(&newer, |(old, new, _)| (old, new), MOST_RECORDS);
            for &other in newer.iter().chain(&older) {
                if near.len() < MOST_RECORDS && !near.contains(&other) {
                    near.push(other);
                }
            }
        }
        near.sort();
        Self::of_lineages(vec![near])
    }

    fn from_records(starts: impl Iterator<Item = Record<'a>>) -> Self {
        let mut seen = HashSet::new();
        let mut lineages = Vec::new();
        for start in starts {
            let mut open = vec![start];
            let mut lineage = Vec::new();
            while let Some(record) = open.pop() {
                if seen.insert(record) {
                    lineage.push(record);
                    open.extend(
                        neighbours(record)
                            .map(|(old, new, _)| if old == record { new } else { old }),
                    );
                }
            }
            if !lineage.is_empty() {
                lineage.sort();
                lineages.push(lineage);
            }
        }
        Self::of_lineages(lineages)
    }

    /// The records, and the edges among them.
    fn of_lineages(lineages: Vec<Vec<Record<'a>>>) -> Self {
        let places: HashMap<Record, usize> = lineages.iter().flatten().copied().zip(0..).collect();
        let mut nodes = Vec::new();
        let mut edges = Vec::new();
        for (lineage, records) in lineages.iter().enumerate() {
            for &record in records {
                for (old, new, kind) in neighbours(record) {
                    if old == record
                        && let Some(&new) = places.get(&new)
                    {
                        edges.push(Edge {
                            old: nodes.len(),
                            new,
                            kind,
                        });
                    }
                }
                nodes.push(Node {
                    id: record.id(),
                    path: record.path(),
                    title: record.title(),
                    effective: record.effective(),
                    lineage,
                });
            }
        }
        Self {
            schema: Schema::CURRENT,
            nodes,
            edges,
        }
    }

    /// For Graphviz. `link` gives the URL of a node, if it has one.
    pub fn dot(&self, link: impl Fn(&Node) -> Option<String>) -> String {
        let escape = |text: &str| {
            one_line(text)
                .replace('\\', "\\\\")
                .replace('"', "\\\"")
                .replace('&', "&amp;")
        };
        let mut text = String::from(
            "digraph {\n  rankdir=LR;\n  node [shape=box, style=\"filled,rounded\", fontname=\"sans-serif\"];\n",
        );
        for (at, node) in self.nodes.iter().enumerate() {
            let ((fill, line), url) = (
                colours(node.effective),
                link(node).map(|url| format!(", URL=\"{}\"", escape(&url))),
            );
            let label = format!(
                "{} ({})\\n{}",
                escape(node.id),
                node.effective,
                escape(&clip(node.title, 60))
            );
            let _ = writeln!(
                text,
                "  n{at} [label=\"{label}\", fillcolor=\"{fill}\", color=\"{line}\"{}];",
                url.unwrap_or_default()
            );
        }
        for Edge { old, new, kind } in &self.edges {
            let style = match kind {
                EdgeKind::Superseded => "solid",
                EdgeKind::Partial => "dashed",
                _ => "dotted",
            };
            let _ = writeln!(
                text,
                "  n{old} -> n{new} [label=\"{kind}\", style={style}];"
            );
        }
        text + "}\n"
    }
}

/// An edge: the older end, the newer end, and its kind.
type Joined<'a> = (Record<'a>, Record<'a>, EdgeKind);

/// At most `most` records that are one step from these. `step` gives the end of an edge to go from, and that to go to.
fn next_in_line<'a>(
    records: &[Record<'a>],
    step: fn(Joined<'a>) -> (Record<'a>, Record<'a>),
    most: usize,
) -> Vec<Record<'a>> {
    let mut next = Vec::new();
    for &record in records {
        let steps = neighbours(record)
            .map(step)
            .filter(|(from, _)| *from == record);
        next.extend(steps.map(|(_, to)| to).take(most - next.len()));
    }
    next
}

/// Each edge at a record.
fn neighbours(record: Record<'_>) -> impl Iterator<Item = Joined<'_>> {
    record.relations().filter_map(|relation| {
        let kind = match (relation.kind(), relation.state()) {
            (RelationKind::Supersedes, RelationState::Applied) => EdgeKind::Superseded,
            (RelationKind::Supersedes, RelationState::Partial) => EdgeKind::Partial,
            (RelationKind::Supersedes, RelationState::Pending) => EdgeKind::Pending,
            (RelationKind::Supersedes, _) => EdgeKind::Unapplied,
            (RelationKind::Amends, _) => EdgeKind::Amended,
            _ => return None,
        };
        Some((relation.to().record()?, relation.from().record()?, kind))
            .filter(|(old, new, _)| old != new)
    })
}
