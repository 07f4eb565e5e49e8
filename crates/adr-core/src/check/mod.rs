//! Checks of a log, and of what a change did to it.
//!
//! ```
//! use adr_core::{Project, check};
//!
//! let log = Project::from_files([("docs/adr/0001-poll.md", "# 1. Poll\n\nStatus: Acceptd\n")])?.load()?;
//! let findings = check::records(&log);
//! assert_eq!((findings[0].code, findings[0].line), ("status-word", 3));
//! # Ok::<(), adr_core::Error>(())
//! ```

mod change;
mod rules;

pub use change::{Change, introduced_errors};
pub use rules::{DEAD_GLOB, MISSING_CITATION, STALE_CITATION, STALE_CURRENT, STALE_INDEX};

use crate::{Level, Log, Relation, Settings, Stated};
use serde::Serialize;
use std::collections::HashMap;

/// The findings of one check in one file end here, or at one for each record of a larger log.
const MOST_FINDINGS: usize = 1000;

/// One kind of fault, with its page of documentation.
#[derive(Debug)]
#[non_exhaustive]
pub struct Check {
    /// The name in findings and settings.
    pub code: &'static str,
    /// The severity, unless settings change it.
    pub level: Level,
    /// What is found, in one line.
    pub summary: &'static str,
    /// The harm and the repair, in Markdown.
    pub details: &'static str,
}

/// How much a finding weighs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// Fails only a strict check.
    Warning,
    /// Fails the check.
    Error,
}

/// One fault.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Finding {
    /// The check that found it.
    pub code: &'static str,
    /// How much it weighs.
    pub severity: Severity,
    /// The file, relative to the project root.
    pub path: String,
    /// The line, from 1. A fault of the whole file has line 1.
    pub line: usize,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub repair: String,
    /// Tells it from others of its code and file, and stays the same when lines move.
    #[serde(skip)]
    subject: String,
    /// The file at the other end of the relation that it is about.
    #[serde(skip)]
    other: Option<String>,
}

/// Collects the findings of one check, at the severity that the settings give it.
pub struct Findings {
    code: &'static str,
    severity: Severity,
    found: Vec<Finding>,
    /// How many findings one file may have, and how many each has had.
    most: usize,
    counts: HashMap<String, usize>,
}

impl Check {
    /// Every check, in the order of the documentation.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        let of_headers = rules::RULES.iter().map(|(check, _)| *check);
        let of_texts = rules::TEXT_RULES.iter().map(|(check, _)| *check);
        of_headers.chain(of_texts).chain(rules::OF_VIEWS)
    }

    /// The check with this code. The error names the valid ones.
    pub fn named(code: &str) -> Result<&'static Self, String> {
        Self::all().find(|check| check.code == code).ok_or_else(|| {
            let codes: Vec<&str> = Self::all().map(|check| check.code).collect();
            format!(
                "`{code}` is not a check; the codes are {}",
                codes.join(", ")
            )
        })
    }

    /// The page of documentation, in Markdown.
    pub fn page(&self) -> String {
        let Self {
            code,
            summary,
            details,
            ..
        } = self;
        let level = if self.level == Level::Error {
            "error"
        } else {
            "warning"
        };
        format!(
            "# {code}\n\n{summary}\n\n{details}\n\nDefault severity: {level}. Change it with \
             `adr config checks.{code} off|warning|error`.\n"
        )
    }

    /// Whether the settings leave this check on.
    pub fn is_on(&self, settings: &Settings) -> bool {
        self.level_in(settings) != Level::Off
    }

    fn level_in(&self, settings: &Settings) -> Level {
        settings
            .checks
            .get(self.code)
            .copied()
            .unwrap_or(self.level)
    }

    /// Runs `find`, unless the settings switch this check off.
    pub fn run(&self, log: &Log, find: impl FnOnce(&mut Findings)) -> Vec<Finding> {
        let severity = match self.level_in(log.project().settings()) {
            Level::Off => return Vec::new(),
            Level::Warning => Severity::Warning,
            Level::Error => Severity::Error,
        };
        let most = MOST_FINDINGS.max(log.records().len());
        let mut findings = Findings {
            code: self.code,
            severity,
            found: Vec::new(),
            most,
            counts: HashMap::new(),
        };
        find(&mut findings);
        findings.found
    }
}

impl Findings {
    /// Adds a finding. While `subject` stays the same in its file, it counts as the same one, so it should name what is
    /// wrong and leave out the words around it.
    pub fn add(
        &mut self,
        (path, line): (&str, usize),
        subject: &str,
        message: String,
        repair: String,
    ) {
        let (code, severity, count) = (
            self.code,
            self.severity,
            self.counts.entry(path.into()).or_default(),
        );
        *count += 1;
        let (subject, message, repair) = match count.checked_sub(self.most + 1) {
            None => (subject, message, repair),
            Some(0) => (
                "…",
                format!(
                    "this file has over {} such faults, and the rest are not listed",
                    self.most
                ),
                "repair these, and check again".into(),
            ),
            Some(_) => return,
        };
        self.found.push(Finding {
            code,
            severity,
            path: path.into(),
            line,
            message,
            repair,
            subject: subject.into(),
            other: None,
        });
    }

    /// Adds a finding on one statement of a relation. It stays the same one when either record is renamed.
    fn add_on_relation(
        &mut self,
        relation: Relation,
        stated: Stated,
        message: String,
        repair: String,
    ) {
        let (other, count) = (
            relation.other_than(stated.record).record(),
            self.found.len(),
        );
        let part = if relation.scope().is_some() {
            "part"
        } else {
            "whole"
        };
        let subject = format!(
            "{part} {}",
            other.map_or(stated.text, |other| other.section().unwrap_or_default())
        );
        self.add(
            (stated.record.path(), stated.line),
            &subject,
            message,
            repair,
        );
        if let Some(added) = self.found.get_mut(count) {
            added.other = other.map(|other| other.path().into());
        }
    }
}

/// Every fault in the records of a log. [`tidy`] prepares them for a reader.
pub fn records(log: &Log) -> Vec<Finding> {
    run_rules(log, |_| true)
}

fn run_rules(log: &Log, is_wanted: impl Fn(&Check) -> bool) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (check, find) in rules::RULES {
        if is_wanted(check) {
            findings.extend(check.run(log, |out| find(log, out)));
        }
    }
    let mut text_rules = rules::TEXT_RULES.to_vec();
    text_rules.retain(|(check, _)| is_wanted(check) && check.is_on(log.project().settings()));
    if text_rules.is_empty() {
        return findings;
    }
    let of_each_record = log.scan(|record, text| {
        let mut own = Vec::new();
        for (check, find) in &text_rules {
            own.extend(check.run(log, |out| find(record, &text, out)));
        }
        (!own.is_empty()).then_some(own)
    });
    findings.extend(of_each_record.into_iter().flatten());
    findings
}

/// Sorts findings by place. In a log that mostly states no status, one finding stands for all the missing ones.
pub fn tidy(log: &Log, mut findings: Vec<Finding>) -> Vec<Finding> {
    findings.sort_by(|a, b| (&a.path, a.line, a.code).cmp(&(&b.path, b.line, b.code)));
    findings.dedup_by(|a, b| (&a.path, a.line, &a.message) == (&b.path, b.line, &b.message));
    rules::status_word::fold_missing(log, &mut findings);
    findings
}
