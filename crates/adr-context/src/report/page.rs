//! What the report shows of one record, around its text.

use super::site::{Destination, Site};
use super::{href, standing};
use crate::{DoubtRow, Graph};
use adr_core::check::Finding;
use adr_core::doubts::{Doubt, DoubtKind};
use adr_core::text::printable;
use adr_core::{Effective, Evidence, Holders, Log, Record, RelationKind};
use minijinja::Value;
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Serialize)]
pub(super) struct Link<'a> {
    id: &'a str,
    href: String,
    title: &'a str,
    status: Effective,
}

#[derive(Serialize)]
pub(super) struct Page<'a> {
    #[serde(flatten)]
    link: Link<'a>,
    path: String,
    /// Where its file can be opened.
    address: Option<String>,
    date: Option<String>,
    pub(super) domains: Vec<String>,
    is_retired: bool,
    meaning: &'static str,
    why: String,
    /// What holds in its place, or replaces a part of it.
    instead: Vec<Link<'a>>,
    relations: Vec<Related<'a>>,
    drawing: Option<Value>,
    sections: Vec<Link<'a>>,
    evidence: Vec<Evidence>,
    doubts: Vec<Doubted<'a>>,
    findings: Vec<&'a Finding>,
    /// The template shares a `Value`, and would copy a `String`.
    pub(super) html: Value,
    pub(super) front_matter: String,
}

#[derive(Serialize)]
struct Related<'a> {
    words: String,
    /// The other record, if it is one of this log.
    other: Option<Link<'a>>,
    remark: String,
}

#[derive(Serialize)]
struct Doubted<'a> {
    kind: DoubtKind,
    words: &'static str,
    quote: String,
    place: String,
    other: Option<Link<'a>>,
}

/// What is known of all records.
pub(super) struct Facts<'a> {
    pub(super) site: &'a Site<'a>,
    pub(super) holders: Holders<'a>,
    /// In order of path.
    pub(super) findings: &'a [Finding],
}

impl<'a> Page<'a> {
    /// All but its text. `doubts` are its own.
    pub(super) fn of(record: Record<'a>, doubts: &[&Doubt<'a>], facts: &Facts<'a>) -> Self {
        let near = Graph::near(record);
        let drawing = near.svg_in_page(|node| (node.id != record.id()).then(|| href(node.id)));
        Self {
            link: Link::to(record),
            path: place(record),
            address: match facts.site.file(record.path(), "") {
                Destination::Outside(address) => Some(address),
                _ => None,
            },
            date: record.date().map(|date| date.to_string()),
            domains: record.domains(),
            is_retired: record.effective().is_retired(),
            meaning: standing::meaning(record.effective()),
            why: standing::why(record),
            instead: instead(record, &facts.holders)
                .into_iter()
                .map(Link::to)
                .collect(),
            relations: relations(record),
            drawing: (!near.edges.is_empty()).then(|| Value::from_safe_string(drawing)),
            sections: record.sections().map(Link::to).collect(),
            evidence: record.evidence(),
            doubts: doubts.iter().map(|doubt| Doubted::of(doubt)).collect(),
            findings: findings_of(record, facts.findings),
            html: Value::default(),
            front_matter: String::new(),
        }
    }
}

impl<'a> Link<'a> {
    pub(super) fn to(record: Record<'a>) -> Self {
        Self {
            id: record.id(),
            href: href(record.id()),
            title: record.title(),
            status: record.effective(),
        }
    }
}

impl<'a> Doubted<'a> {
    fn of(doubt: &Doubt<'a>) -> Self {
        let row = DoubtRow::of(doubt);
        Self {
            kind: row.kind,
            words: standing::doubt(row.kind),
            place: format!("{}:{}", printable(&row.path), row.line),
            quote: row.quote,
            other: doubt.other.map(Link::to),
        }
    }
}

/// Those that change what holds come first.
fn relations(whole: Record<'_>) -> Vec<Related<'_>> {
    let mut changes = Vec::new();
    let mut mentions = Vec::new();
    for record in whole.with_sections() {
        for relation in record.relations() {
            let other = relation.other_than(record);
            let section = record.section().map(|number| format!("#{number}: "));
            let mut remark = String::new();
            if other.record().is_none() {
                remark = format!("{other} ");
            }
            if !relation.state().takes_effect() {
                remark += &format!("({})", relation.state().name());
            }
            let related = Related {
                words: section.unwrap_or_default() + standing::relation(relation, record),
                other: other.record().map(Link::to),
                remark,
            };
            match relation.kind() {
                RelationKind::Supersedes | RelationKind::Amends => changes.push(related),
                _ => mentions.push(related),
            }
        }
    }
    changes.extend(mentions);
    changes
}

fn instead<'a>(record: Record<'a>, holders: &Holders<'a>) -> BTreeSet<Record<'a>> {
    if record.effective() == Effective::Partial {
        let relations = record.replacements();
        return relations
            .filter_map(|relation| relation.from().record())
            .collect();
    }
    holders
        .of(record)
        .unwrap_or_default()
        .iter()
        .copied()
        .collect()
}

/// The file, and the line of an entry in it.
fn place(record: Record) -> String {
    let file = printable(record.path());
    if record.is_entry() {
        return format!("{file}:{}", record.line());
    }
    file.into()
}

/// `findings` are in order of path.
fn findings_of<'a>(record: Record, findings: &'a [Finding]) -> Vec<&'a Finding> {
    let start = findings.partition_point(|finding| finding.path.as_str() < record.path());
    let in_file = findings[start..]
        .iter()
        .take_while(|finding| finding.path == record.path());
    in_file
        .filter(|finding| !record.is_entry() || record.lines().contains(&finding.line))
        .collect()
}

pub(super) fn record_of<'a>(log: &'a Log, finding: &Finding) -> Option<Record<'a>> {
    for entry in log.entries_in(&finding.path) {
        if entry.lines().contains(&finding.line) {
            return Some(entry);
        }
    }
    log.get(&finding.path)
}
