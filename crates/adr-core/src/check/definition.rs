//! What a check is: its code, its severity and its page.

use super::{Finding, Findings, Severity, rules};
use crate::{Level, Log, Settings};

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

impl Check {
    /// Every check, in the order of the documentation.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        let of_headers = rules::RULES.iter().map(|(check, _)| *check);
        let of_texts = rules::TEXT_RULES.iter().map(|(check, _)| *check);
        let of_records = of_headers.chain(of_texts).chain([&rules::RULE_BROKEN]);
        of_records.chain(rules::OF_CHANGES).chain(rules::OF_VIEWS)
    }

    /// The check with this code. The error names the valid ones.
    pub fn named(code: &str) -> Result<&'static Self, String> {
        if let Some(check) = Self::all().find(|check| check.code == code) {
            return Ok(check);
        }
        let codes: Vec<&str> = Self::all().map(|check| check.code).collect();
        let codes = codes.join(", ");
        Err(format!("`{code}` is not a check; the codes are {codes}"))
    }

    /// The page of documentation, in Markdown.
    pub fn page(&self) -> String {
        let Self {
            code,
            level,
            summary,
            details,
        } = self;
        let level = match level {
            Level::Error => "error",
            Level::Warning => "warning",
            Level::Off => "off",
        };
        format!(
            "# {code}\n\n{summary}\n\n{details}\n\nDefault severity: {level}. Change it with \
             `adr config checks.{code} off|warning|error`.\n"
        )
    }

    /// Whether the settings leave this check on.
    pub fn is_on(&self, settings: &Settings) -> bool {
        self.severity_in(settings).is_some()
    }

    /// Runs `find`, unless the settings switch this check off.
    pub fn run(&self, log: &Log, find: impl FnOnce(&mut Findings)) -> Vec<Finding> {
        let Some(severity) = self.severity_in(log.project().settings()) else {
            return Vec::new();
        };
        let mut findings = Findings::new(self.code, severity, log);
        find(&mut findings);
        findings.into_vec()
    }

    /// `None` if the check is off.
    pub(super) fn severity_in(&self, settings: &Settings) -> Option<Severity> {
        match settings.checks.get(self.code).unwrap_or(&self.level) {
            Level::Off => None,
            Level::Warning => Some(Severity::Warning),
            Level::Error => Some(Severity::Error),
        }
    }
}
