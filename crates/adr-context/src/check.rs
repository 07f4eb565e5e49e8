//! All checks together: those of the records, and those that compare the log with its views.

use crate::cautions::is_zero;
use crate::index::{BadMarkers, Readme};
use crate::{Diff, Schema};
use adr_core::Log;
use adr_core::check::{self, Change, Finding, Severity};
use schemars::JsonSchema;
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The output of `adr check --json`.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Checked {
    /// The version of this format.
    pub schema: Schema,
    /// How many findings are errors.
    pub errors: usize,
    /// How many findings are warnings.
    pub warnings: usize,
    /// How many findings are notes, which fail nothing. Absent if there is none.
    #[serde(skip_serializing_if = "is_zero")]
    pub notes: usize,
    /// The findings, in order of place.
    pub findings: Vec<Finding>,
    /// How many findings each check has: errors first, and then the most frequent.
    pub codes: Vec<Tally>,
}

/// How many findings of one severity one check has.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Tally {
    /// The check.
    pub code: &'static str,
    /// How much each of them weighs.
    pub severity: Severity,
    /// How many there are.
    pub count: usize,
    /// How many of them `adr check --fix` repairs.
    pub fixable: usize,
}

/// The checks that run only when asked for.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Extras {
    /// Citations throughout the repository, and `Applies-to` globs.
    pub citations: bool,
    /// The CURRENT views.
    pub compaction: bool,
    /// A write is unfinished, which the check of CURRENT reports.
    pub write_pending: bool,
}

impl Extras {
    /// Sets whether citations and `Applies-to` globs are checked.
    #[must_use]
    pub fn with_citations(mut self, citations: bool) -> Self {
        self.citations = citations;
        self
    }

    /// Sets whether the CURRENT views are checked.
    #[must_use]
    pub fn with_compaction(mut self, compaction: bool) -> Self {
        self.compaction = compaction;
        self
    }

    /// Sets whether a write is unfinished.
    #[must_use]
    pub fn with_write_pending(mut self, write_pending: bool) -> Self {
        self.write_pending = write_pending;
        self
    }
}

impl Checked {
    /// Every finding of a log.
    pub fn of(log: &Log, extras: Extras) -> Self {
        let (mut findings, rules) = check::records_and_code_rules(log);
        findings.extend(of_views(log, extras));
        findings.extend(check::code(log, &rules));
        Self::from_findings(log, findings)
    }

    /// The findings that a change introduced.
    pub fn of_change(change: &Change, extras: Extras) -> Self {
        let after = &change.after;
        let (mut findings, rules) = check::records_and_code_rules(after);
        findings.extend(of_views(after, extras));
        let mut findings = change.new_among(findings, |log| {
            [check::records(log), of_views(log, extras)].concat()
        });
        findings.extend(change.code(&rules));
        findings.extend(check::ACCEPTED_EDITED.run(after, |out| unrecorded_edits(change, out)));
        Self::from_findings(after, findings)
    }

    fn from_findings(log: &Log, findings: Vec<Finding>) -> Self {
        let findings = check::tidy(log, findings);
        let count = |severity| findings.iter().filter(|it| it.severity == severity).count();
        Self {
            schema: Schema::CURRENT,
            errors: count(Severity::Error),
            warnings: count(Severity::Warning),
            notes: count(Severity::Note),
            codes: tallies(&findings),
            findings,
        }
    }
}

fn tallies(findings: &[Finding]) -> Vec<Tally> {
    let mut by_code = BTreeMap::new();
    for finding in findings {
        let tally = by_code
            .entry((finding.code, rank(finding.severity)))
            .or_insert(Tally {
                code: finding.code,
                severity: finding.severity,
                count: 0,
                fixable: 0,
            });
        tally.count += 1;
        tally.fixable += usize::from(finding.fixable);
    }
    let mut tallies: Vec<Tally> = by_code.into_values().collect();
    tallies.sort_by_key(|tally| (rank(tally.severity), Reverse(tally.count)));
    tallies
}

/// The gravest comes first.
fn rank(severity: Severity) -> u8 {
    match severity {
        Severity::Error => 0,
        Severity::Warning => 1,
        _ => 2,
    }
}

fn of_views(log: &Log, extras: Extras) -> Vec<Finding> {
    let mut findings = check::STALE_INDEX.run(log, |out| stale_tables(log, out));
    if extras.citations {
        findings.extend(crate::citations::findings(log));
    }
    if extras.compaction {
        findings.extend(check::STALE_CURRENT.run(log, |out| stale_views(log, extras, out)));
    }
    findings
}

fn unrecorded_edits(change: &Change, out: &mut check::Findings) {
    for record in Diff::edited_with_no_amendment(&change.before, &change.after) {
        let body = record.body();
        let decision = body.as_ref().ok().and_then(|body| body.decision());
        let line = decision.map_or(record.line(), |decision| decision.line);
        let argument = record.argument();
        out.add(
            (record.path(), line),
            record.id(),
            format!("the decision of {} has changed, with no recorded amendment", record.id()),
            format!("run `adr amend {argument} --write`, or undo it and run `adr new TITLE --supersedes {argument}`"),
        );
    }
}

fn stale_tables(log: &Log, out: &mut check::Findings) {
    for readme in Readme::out_of_date(log) {
        match readme {
            Ok(readme) => {
                let place = (readme.path.as_str(), readme.block_line.unwrap_or(1));
                out.add(
                    place,
                    "",
                    "the table differs from the records".into(),
                    "run `adr index --write`".into(),
                );
                out.mark_fixable();
            }
            Err(BadMarkers { path, fault }) => {
                out.add((&path, fault.line), "markers", fault.problem, fault.repair)
            }
        }
    }
}

fn stale_views(log: &Log, extras: Extras, out: &mut check::Findings) {
    if extras.write_pending {
        let journal = log.project().state_folder().unwrap_or_default() + "/journal.json";
        out.add(
            (&journal, 1),
            "",
            "a write is unfinished".into(),
            "run `adr recover`".into(),
        );
    }
    for view in log
        .current_views()
        .into_iter()
        .filter(|view| !view.changes.is_empty())
    {
        let changes = crate::budget::first_few(view.changes, 3).join("; ");
        let repair = "run `adr compaction --mode summary --extract`".into();
        out.add(
            (&view.path, 1),
            "",
            format!("CURRENT is {}: {changes}", view.freshness.name()),
            repair,
        );
    }
}
