//! One self-contained HTML file for a whole log. It works offline, and nothing in a record can run.

mod body;
mod timeline;

use crate::{Checked, Counts, DoubtRow, Doubts, Extras, Graph, Situation};
use adr_core::check::Finding;
use adr_core::text::printable;
use adr_core::{
    Effective, Evidence, Holders, Log, Record, RelationKind, RelationState, current, path,
};
use minijinja::{Environment, Value, context};
use serde::Serialize;
use std::collections::{BTreeSet, HashMap};

const SCRIPT: &str = include_str!("../../assets/report.js");

#[derive(Serialize)]
struct Link<'a> {
    id: &'a str,
    href: String,
    title: &'a str,
    status: Effective,
}

#[derive(Serialize)]
struct Page<'a> {
    #[serde(flatten)]
    link: Link<'a>,
    path: String,
    date: Option<String>,
    domains: Vec<String>,
    reason: String,
    /// What holds in its place, or replaces a part of it.
    instead: Vec<Link<'a>>,
    lineage: Vec<(String, Option<Link<'a>>, String)>,
    sections: Vec<Link<'a>>,
    evidence: Vec<Evidence>,
    doubts: Vec<(DoubtRow<'a>, Option<Link<'a>>)>,
    findings: Vec<&'a Finding>,
    /// The template shares a `Value`, and would copy a `String`.
    html: Value,
}

/// The report on a log.
pub fn report(log: &Log, situation: &Situation) -> String {
    let findings = Checked::of(log, Extras::default()).findings;
    let holders = log.holders();
    let mut bodies: HashMap<Record, Value> = log
        .scan_own(|record, text| Some((record, Value::from_safe_string(body::html(record, &text)))))
        .into_iter()
        .collect();
    let doubts = log.doubts();
    let mut doubts_by_record: HashMap<Record, Vec<_>> = HashMap::new();
    for doubt in &doubts {
        let mut row = DoubtRow::of(doubt);
        row.path = printable(&row.path).into();
        let of_record = doubts_by_record.entry(doubt.record).or_default();
        of_record.push((row, doubt.other.map(link)));
    }
    let mut pages = Vec::new();
    for record in log.newest_first() {
        pages.push(Page {
            link: link(record),
            path: place(record),
            date: record.date().map(|date| date.to_string()),
            domains: record.domains(),
            reason: record.reason(),
            instead: instead(record, &holders).into_iter().map(link).collect(),
            lineage: record.with_sections().flat_map(lineage).collect(),
            sections: record.sections().map(link).collect(),
            evidence: record.evidence(),
            doubts: doubts_by_record.remove(&record).unwrap_or_default(),
            findings: findings_of(record, &findings),
            html: bodies.remove(&record).unwrap_or_default(),
        });
    }
    let graph = Graph::related(log);
    let mut drawing = None;
    if !graph.edges.is_empty() {
        drawing = Some(graph.svg(|node| Some(href(node.id))));
    }
    let values = context! {
        name => log.project().root().file_name().map(|name| name.to_string_lossy()),
        roots => log.roots().join(", "),
        summary => Counts::of(log).to_string(),
        counts => Effective::ALL.map(|status| (status, log.count(status))),
        timeline => timeline::periods(log),
        domains => pages.iter().flat_map(|page| &page.domains).collect::<BTreeSet<_>>(),
        graph => drawing,
        findings => findings.iter().map(|finding| (finding, record_of(log, finding).map(link))).collect::<Vec<_>>(),
        doubted => Doubts::by_record(&doubts).iter().map(|group| link(group[0].record)).collect::<Vec<_>>(),
        pending => situation.pending_notice(),
        style => include_str!("../../assets/report.css"),
        script => SCRIPT,
        // Only our script may run. No record can hold this value, since it depends on all of them.
        nonce => &current::hash(&format!("{:?}", log.hashes()))[..32],
        pages => pages,
    };
    let rendered = Environment::new().render_named_str(
        "report.html",
        include_str!("../../assets/report.html"),
        values,
    );
    rendered.expect("the template is ours, and the tests render it")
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

fn record_of<'a>(log: &'a Log, finding: &Finding) -> Option<Record<'a>> {
    for entry in log.entries_in(&finding.path) {
        if entry.lines().contains(&finding.line) {
            return Some(entry);
        }
    }
    log.get(&finding.path)
}

/// Each record and section has its ID as its fragment.
fn href(id: &str) -> String {
    format!("#{}", path::link("", id))
}

fn link(record: Record<'_>) -> Link<'_> {
    Link {
        id: record.id(),
        href: href(record.id()),
        title: record.title(),
        status: record.effective(),
    }
}

/// Each relation in words, with the other record if it is one of this log, and a remark.
fn lineage(record: Record<'_>) -> impl Iterator<Item = (String, Option<Link<'_>>, String)> {
    record.relations().map(move |relation| {
        let other = relation.other_than(record);
        let is_outgoing = relation.from().record() == Some(record);
        let [incoming, outgoing] = match relation.kind() {
            RelationKind::Supersedes if relation.state() == RelationState::Partial => {
                ["Partly superseded by", "Partly supersedes"]
            }
            RelationKind::Supersedes if relation.state() != RelationState::Applied => {
                ["Would be superseded by", "Would supersede"]
            }
            RelationKind::Supersedes => ["Superseded by", "Supersedes"],
            RelationKind::Amends => ["Amended by", "Amends"],
            RelationKind::Extends => ["Extended by", "Extends"],
            RelationKind::Parent => ["Parent of", "Part of"],
            _ => ["Mentioned by", "Relates to"],
        };
        let mut words = String::new();
        if let Some(number) = record.section() {
            words = format!("#{number}: ");
        }
        words += if is_outgoing { outgoing } else { incoming };
        let mut remark = String::new();
        if other.record().is_none() {
            remark = format!("{other} ");
        }
        if !relation.state().takes_effect() {
            remark += &format!("({})", relation.state().name());
        }
        (words, other.record().map(link), remark)
    })
}
