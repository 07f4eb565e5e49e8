//! The lines of the summary: one for every decision that holds once the plan is accepted.

use super::coverage::Coverage;
use super::faults::Faults;
use super::sources::{self, Bodies, by_keys, current_sections, is_among};
use crate::ledger::candidate::SummaryLine;
use crate::ledger::stored_plan::StoredPlan;
use adr_core::current::{Inheritance, Line};
use adr_core::{Log, Record, text};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// In bytes: two or three sentences, or a short list.
const LONGEST_RULE: usize = 400;

pub(super) struct Summary {
    /// The lines that the candidate drafted, then the drafted ones of the present CURRENT, then the extracted ones.
    pub(super) lines: Vec<Line>,
    /// How many the candidate drafted.
    drafted: usize,
    /// The extracted lines that the present CURRENT does not have.
    pub(super) newly_extracted: Vec<Line>,
    /// The drafted lines of the present CURRENT that go, because one of their records has changed.
    pub(super) lapsed: Vec<Line>,
    /// What the person should know of a merge conflict.
    pub(super) notes: Vec<String>,
    pub(super) blockers: Vec<String>,
}

impl Summary {
    /// Checks the `drafted` lines, and adds one for each decision that the plan did not select.
    /// `before` is the log as it is, and `hashes` are those of its records.
    pub(super) fn of(
        coverage: &Coverage,
        drafted: &[SummaryLine],
        before: &Log,
        hashes: &BTreeMap<String, String>,
        faults: &mut Faults,
    ) -> Self {
        let inheritance = before.current_inheritance();
        let mut lines = drafted_lines(coverage, drafted, faults);
        check_served(coverage.proposal.plan, &lines, before, hashes, faults);
        let carried = carried_lines(coverage, &inheritance.lines, &cited_by(&lines));
        let notes = notes_on_conflicts(before, &inheritance, &carried);
        let blockers = unresolved_records(before, &inheritance);
        lines.extend(carried);

        // These are extracted again each time, so that no line of an earlier release stays garbled.
        let mut extracted = extracted_lines(coverage, &cited_by(&lines), faults);
        lines.extend(extracted.iter().cloned());
        let present = inheritance.lines.iter();
        let present: HashSet<_> = present.map(|line| (&line.text, &line.sources)).collect();
        extracted.retain(|line| !present.contains(&(&line.text, &line.sources)));
        Self {
            lines,
            drafted: drafted.len(),
            newly_extracted: extracted,
            lapsed: inheritance.lapsed,
            notes,
            blockers,
        }
    }

    /// The lines that the candidate drafted.
    pub(super) fn drafted(&self) -> &[Line] {
        &self.lines[..self.drafted]
    }
}

/// Only a resolved record shows which side's line still stands, and after a refresh the sides are gone.
fn unresolved_records(log: &Log, inheritance: &Inheritance) -> Vec<String> {
    if inheritance.conflicts.is_empty() {
        return Vec::new();
    }
    log.scan_own(|record, text| {
        adr_core::first_conflict_marker(&text, record.markup())?;
        Some(format!(
            "{} has a merge conflict too; resolve that first, and start again",
            record.path()
        ))
    })
}

fn notes_on_conflicts(log: &Log, inheritance: &Inheritance, carried: &[Line]) -> Vec<String> {
    let mut notes = inheritance.gaps.clone();
    if inheritance.conflicts.is_empty() {
        return notes;
    }
    for view in &inheritance.conflicts {
        notes.push(format!(
            "This resolves the merge conflict of {view}. Afterwards, git add the files and go on."
        ));
    }
    let mut seen = HashSet::new();
    for line in carried {
        if !seen.insert(&line.sources) {
            let names: Vec<&str> = by_keys(log, &line.sources)
                .iter()
                .map(|source| source.id())
                .collect();
            notes.push(format!(
                "More than one drafted line stands for {}. All are kept; check that they agree.",
                names.join(", ")
            ));
        }
    }
    notes.dedup();
    notes
}

fn cited_by(lines: &[Line]) -> HashSet<String> {
    lines.iter().flat_map(|line| line.sources.clone()).collect()
}

fn drafted_lines(coverage: &Coverage, drafted: &[SummaryLine], faults: &mut Faults) -> Vec<Line> {
    let mut lines = Vec::new();
    for (line, number) in drafted.iter().zip(1..) {
        let text = text::one_line(&line.text);
        if text.is_empty() || line.sources.is_empty() {
            let place = format!("summary line {number}");
            faults.add(&place, "it has no text or no sources", "give it both");
        }
        let mut keys = Vec::new();
        for source in coverage.proposal.find_all(&line.sources, faults) {
            if coverage.will_hold(source) {
                keys.push(source.key());
            } else {
                faults.add(
                    source.id(),
                    "a summary line cites it, but it will not be current",
                    "cite its replacement, or drop the line",
                );
            }
        }
        lines.push(Line::new(text, keys, false));
    }
    lines
}

/// Nobody may sum up or replace a record without having been given its present text in full.
fn check_served(
    plan: &StoredPlan,
    drafted: &[Line],
    before: &Log,
    hashes: &BTreeMap<String, String>,
    faults: &mut Faults,
) {
    let mut to_read = BTreeSet::from_iter(by_keys(before, &plan.selected));
    for line in drafted {
        to_read.extend(by_keys(before, &line.sources));
    }
    for record in to_read {
        if !sources::was_served(record, plan, hashes) {
            faults.add(
                record.id(),
                "its evidence has not been served, or it has changed since",
                "read it with `evidence`, which also takes `sources`",
            );
        }
    }
}

/// The drafted lines of the present CURRENT that stay true, and that are still needed.
fn carried_lines(coverage: &Coverage, present: &[Line], cited: &HashSet<String>) -> Vec<Line> {
    let proposal = &coverage.proposal;
    let mut carried = Vec::new();
    for line in present.iter().filter(|line| !line.extracted) {
        let sources = by_keys(proposal.log, &line.sources);
        let stays_true = sources.iter().all(|source| stays_whole(coverage, *source));
        let is_needed = sources
            .iter()
            .any(|source| !is_among(*source, cited) && !proposal.is_selected(*source));
        if stays_true && is_needed {
            carried.push(line.clone());
        }
    }
    carried
}

/// A line on a container may speak of any of its sections, so all of them must stay.
fn stays_whole<'a>(coverage: &Coverage<'a>, record: Record<'a>) -> bool {
    coverage.will_hold(record)
        && current_sections(record).all(|section| coverage.will_hold(section))
}

/// The rule of each decision that no line cites. For a selected or a new one, that is a fault:
/// its line has to be drafted.
fn extracted_lines(coverage: &Coverage, cited: &HashSet<String>, faults: &mut Faults) -> Vec<Line> {
    let proposal = &coverage.proposal;
    let mut decisions: Vec<Record> = sources::decisions(proposal.log).collect();
    for new in proposal.new_records() {
        if new.sections().len() == 0 {
            decisions.push(new);
        } else {
            decisions.extend(new.sections());
        }
    }
    let mut uncited = Vec::new();
    for record in decisions {
        if !coverage.will_hold(record) || is_among(record, cited) {
            continue;
        }
        if proposal.is_selected(record) || !record.effective().is_current() {
            faults.add(
                record.id(),
                "it will be current, and no summary line cites it",
                "add a line to `summary` with it in `sources`",
            );
        } else {
            uncited.push(record);
        }
    }

    let mut bodies = Bodies::default();
    let mut lines = Vec::new();
    for record in uncited {
        let rule = match bodies.of(record) {
            Some(body) => body.rule(record.title(), LONGEST_RULE).text,
            None => record.title().into(),
        };
        lines.push(Line::new(rule, vec![record.key()], true));
    }
    lines
}
