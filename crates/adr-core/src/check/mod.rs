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
mod code;
mod definition;
mod finding;
mod findings;
mod fingerprint;
mod old_findings;
mod reread;
mod rules;
mod whole_text;

pub use change::{Change, introduced_errors};
pub use code::code;
pub use definition::Check;
pub use finding::{Finding, Severity};
pub use findings::Findings;
pub use fingerprint::fingerprints;
pub use rules::{
    ACCEPTED_EDITED, DEAD_GLOB, MISSING_CITATION, STALE_CITATION, STALE_CURRENT, STALE_INDEX,
};

use crate::Log;
use crate::code_rules::{CodeRule, StatedRules};

/// Every fault in the records of a log. [`tidy`] prepares them for a reader.
pub fn records(log: &Log) -> Vec<Finding> {
    run_rules(log, |check| check.is_on(log.project().settings()))
}

/// The same, and from the same read of each file the rules that the records state for code.
#[doc(hidden)]
pub fn records_and_code_rules(log: &Log) -> (Vec<Finding>, Vec<CodeRule<'_>>) {
    let settings = log.project().settings();
    let wants_code_rules = rules::RULE_BROKEN.is_on(settings);
    read(log, |check| check.is_on(settings), wants_code_rules)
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
    findings.sort_by(|a, b| order(a).cmp(&order(b)));
    findings.dedup_by(|a, b| a.path == b.path && a.line == b.line && a.message == b.message);
    rules::status_word::fold_missing(log, &mut findings);
    findings
}

/// The breaches of one rule on one line stand together, so that the first stands for all.
fn order(finding: &Finding) -> (&str, usize, &str, Option<&str>) {
    let rule = finding.record.as_ref().map(|_| finding.message.as_str());
    (&finding.path, finding.line, finding.code, rule)
}

fn run_rules(log: &Log, is_wanted: impl Fn(&Check) -> bool) -> Vec<Finding> {
    let (findings, _) = read(log, is_wanted, false);
    findings
}

fn read(
    log: &Log,
    is_wanted: impl Fn(&Check) -> bool,
    wants_code_rules: bool,
) -> (Vec<Finding>, Vec<CodeRule<'_>>) {
    let mut code_rules = Vec::new();
    let mut findings = Vec::new();
    for (check, find) in rules::RULES {
        if is_wanted(check) {
            findings.extend(check.run(log, |out| find(log, out)));
        }
    }

    let mut text_rules = rules::TEXT_RULES.to_vec();
    text_rules.retain(|(check, _)| is_wanted(check));
    // Reading every record whole is the slow part of a check.
    if text_rules.is_empty() && !wants_code_rules {
        return (findings, code_rules);
    }
    let of_each_record = log.scan_files(|record, text| {
        let whole = whole_text::WholeText::new(&text, record.markup());
        let mut own = Vec::new();
        for (check, find) in &text_rules {
            own.extend(check.run(log, |out| find(record, &whole, out)));
        }
        let mut stated = Vec::new();
        if wants_code_rules {
            stated = StatedRules::in_file(record, &text).rules;
        }
        (!own.is_empty() || !stated.is_empty()).then_some((own, stated))
    });
    for (own, stated) in of_each_record {
        findings.extend(own);
        code_rules.extend(stated);
    }
    (findings, code_rules)
}
