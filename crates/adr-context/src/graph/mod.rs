//! Lineage: which record replaced or amended which.

mod layout;
mod mermaid;
mod svg;

use crate::Schema;
use adr_core::text::{clip, one_line};
use adr_core::{Effective, Log, Record, RelationKind, RelationState};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::HashMap;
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

    fn from_records(starts: impl Iterator<Item = Record<'a>>) -> Self {
        let (mut places, mut records, mut nodes) = (HashMap::new(), Vec::new(), Vec::<Node>::new());
        for start in starts {
            let (mut open, mut lineage) = (vec![start], Vec::new());
            while let Some(record) = open.pop() {
                if places.insert(record, 0).is_none() {
                    lineage.push(record);
                    open.extend(
                        neighbours(record)
                            .map(|(old, new, _)| if old == record { new } else { old }),
                    );
                }
            }
            lineage.sort();
            let number = nodes.last().map_or(0, |last| last.lineage + 1);
            nodes.extend(lineage.iter().map(|r| Node {
                id: r.id(),
                path: r.path(),
                title: r.title(),
                effective: r.effective(),
                lineage: number,
            }));
            records.extend(lineage);
        }
        places.extend(records.iter().copied().zip(0..));
        let own = records
            .iter()
            .flat_map(|record| neighbours(*record).filter(move |(old, ..)| old == record));
        Self {
            schema: Schema::CURRENT,
            nodes,
            edges: own
                .map(|(old, new, kind)| Edge {
                    old: places[&old],
                    new: places[&new],
                    kind,
                })
                .collect(),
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

/// Each edge at a record: the older end, the newer end, and its kind.
fn neighbours(record: Record<'_>) -> impl Iterator<Item = (Record<'_>, Record<'_>, EdgeKind)> {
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
