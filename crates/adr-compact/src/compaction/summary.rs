//! The lines of the summary: one for every decision that holds once the plan is accepted.

use super::coverage::Coverage;
use super::faults::Faults;
use super::sources::{self, by_keys, current_sections, is_among};
use crate::ledger::candidate::SummaryLine;
use crate::ledger::stored_plan::StoredPlan;
use adr_core::current::Line;
use adr_core::{Body, Log, Record, text};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// More lines than a quotation has room for. The limit spares joining a very long section.
const OPENING_LINES: usize = 40;

pub(super) struct Summary {
    /// The drafted lines, then those carried over from CURRENT, then the newly extracted ones.
    pub(super) lines: Vec<Line>,
    /// How many the candidate drafted.
    pub(super) drafted: usize,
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
        let mut lines = drafted_lines(coverage, drafted, faults);
        check_served(coverage.proposal.plan, &lines, before, hashes, faults);
        lines.extend(carried_lines(coverage, before, &cited_by(&lines)));
        lines.extend(extracted_lines(coverage, &cited_by(&lines), faults));
        Self {
            lines,
            drafted: drafted.len(),
        }
    }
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

/// The lines of the present CURRENT that stay true, and that are still needed.
fn carried_lines(coverage: &Coverage, before: &Log, cited: &HashSet<String>) -> Vec<Line> {
    let proposal = &coverage.proposal;
    let mut carried = Vec::new();
    for view in before.current_views() {
        for line in view.lines {
            let sources = by_keys(proposal.log, &line.sources);
            let stays_true = sources.iter().all(|source| stays_whole(coverage, *source));
            let is_needed = sources
                .iter()
                .any(|source| !is_among(*source, cited) && !proposal.is_selected(*source));
            if stays_true && is_needed {
                carried.push(line);
            }
        }
    }
    carried
}

/// A line on a container may speak of any of its sections, so all of them must stay.
fn stays_whole<'a>(coverage: &Coverage<'a>, record: Record<'a>) -> bool {
    coverage.will_hold(record)
        && current_sections(record).all(|section| coverage.will_hold(section))
}

/// The opening of each decision that no line cites. For a selected or a new one, that is a fault:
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

    let mut lines = Vec::new();
    // The sections or entries of a file come in a row, and it is read once for all of them.
    for in_file in uncited.chunk_by(|a, b| a.path() == b.path()) {
        let text = in_file[0].text().ok();
        let file = text.map(|text| Body::new(text, in_file[0].markup()));
        for &record in in_file {
            let words = file.as_ref().and_then(|file| opening(file, record));
            let words = words.unwrap_or_else(|| record.title().into());
            lines.push(Line::new(words, vec![record.key()], true));
        }
    }
    lines
}

/// The first words of a record's decision, without headings, HTML and the fences of code.
fn opening(file: &Body, record: Record) -> Option<String> {
    let body = file.of_section(record);
    let decision = body.decision()?;
    let prose: Vec<&str> = decision
        .text
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with(['#', '<']) && !line.starts_with("```"))
        .take(OPENING_LINES)
        .collect();
    let words = text::quote(&prose.join(" "));
    if words.is_empty() { None } else { Some(words) }
}
