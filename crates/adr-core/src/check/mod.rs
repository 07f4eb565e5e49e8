//! Checks of a log, and of what a change did to it.
//!
//! ```
//! use adr_core::{Project, check};
//!
//! let text = "# 1. Poll\n\nStatus: Acceptd\n";
//! let log = Project::from_files([("docs/adr/0001-poll.md", text)])?.load()?;
//! let finding = &check::records(&log)[0];
//! assert_eq!((finding.code, finding.line), ("status-word", 3));
//! assert_eq!(&text[finding.range.clone().unwrap()], "Acceptd");
//! # Ok::<(), adr_core::Error>(())
//! ```

mod change;
mod definition;
mod finding;
mod findings;
mod old_findings;
mod reread;
mod rules;
mod whole_text;

pub use change::{Change, introduced_errors};
pub use definition::Check;
pub use finding::{Finding, Severity};
pub use findings::Findings;
pub use rules::{DEAD_GLOB, MISSING_CITATION, STALE_CITATION, STALE_CURRENT, STALE_INDEX};

use crate::Log;

/// Every fault in the records of a log. [`tidy`] prepares them for a reader.
pub fn records(log: &Log) -> Vec<Finding> {
    run_rules(log, |check| check.is_on(log.project().settings()))
}

/// The findings of `duplicate-number` alone, which need no record's text.
#[doc(hidden)]
pub fn duplicate_numbers(log: &Log) -> Vec<Finding> {
    run_rules(log, |check| {
        check.code == rules::duplicate_number::CHECK.code && check.is_on(log.project().settings())
    })
}

/// Sorts findings by place. In a log that mostly states no status, one finding stands for all the missing ones.
pub fn tidy(log: &Log, mut findings: Vec<Finding>) -> Vec<Finding> {
    findings.sort_by(|a, b| (&a.path, a.line, a.code).cmp(&(&b.path, b.line, b.code)));
    findings.dedup_by(|a, b| a.path == b.path && a.line == b.line && a.message == b.message);
    rules::status_word::fold_missing(log, &mut findings);
    findings
}

fn run_rules(log: &Log, is_wanted: impl Fn(&Check) -> bool) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (check, find) in rules::RULES {
        if is_wanted(check) {
            findings.extend(check.run(log, |out| find(log, out)));
        }
    }

    let mut text_rules = rules::TEXT_RULES.to_vec();
    text_rules.retain(|(check, _)| is_wanted(check));
    // Reading every record whole is the slow part of a check.
    if text_rules.is_empty() {
        return findings;
    }
    let of_each_record = log.scan_files(|record, text| {
        let whole = whole_text::WholeText::new(&text, record.markup());
        let mut own = Vec::new();
        for (check, find) in &text_rules {
            own.extend(check.run(log, |out| find(record, &whole, out)));
        }
        if own.is_empty() { None } else { Some(own) }
    });
    findings.extend(of_each_record.into_iter().flatten());
    findings
}
