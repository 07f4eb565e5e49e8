//! Collects the findings of one check, and bounds their number.

use super::finding::{Fault, Place, Subject};
use super::{Finding, Severity};
use crate::Log;
use std::cmp::Ordering;
use std::collections::HashMap;

/// Nobody reads more findings of one check in one file, and a generated file could have millions.
const MOST_IN_A_FILE: usize = 1000;

/// Collects the findings of one check, at the severity that the settings give it.
#[derive(Debug)]
pub struct Findings {
    code: &'static str,
    severity: Severity,
    found: Vec<Finding>,
    most_in_a_file: usize,
    /// How many faults each file has had, listed or not.
    counts: HashMap<String, usize>,
}

impl Findings {
    pub(super) fn new(code: &'static str, severity: Severity, log: &Log) -> Self {
        Self {
            code,
            severity,
            found: Vec::new(),
            // A record that replaces all the others may have a fault for each of them, and each needs its repair.
            most_in_a_file: MOST_IN_A_FILE.max(log.records().len()),
            counts: HashMap::new(),
        }
    }

    /// Adds a finding. While `subject` stays the same in its file, it counts as the same one, so it should name what is
    /// wrong and leave out the words around it.
    pub fn add(
        &mut self,
        (path, line): (&str, usize),
        subject: &str,
        message: String,
        repair: String,
    ) {
        self.report(Fault {
            place: Place {
                path,
                line,
                range: None,
            },
            subject: Subject::value(subject),
            message,
            repair,
        });
    }

    pub(super) fn report(&mut self, fault: Fault) {
        let most = self.most_in_a_file;
        let count = self.counts.entry(fault.place.path.into()).or_default();
        let earlier = *count;
        *count += 1;
        let fault = match earlier.cmp(&most) {
            Ordering::Less => fault,
            Ordering::Equal => Fault {
                place: fault.place,
                subject: Subject::TooMany,
                message: format!(
                    "this file has over {most} such faults, and the rest are not listed"
                ),
                repair: "repair these, and check again".into(),
            },
            Ordering::Greater => return,
        };
        self.found.push(Finding {
            code: self.code,
            severity: self.severity,
            path: fault.place.path.into(),
            line: fault.place.line,
            range: fault.place.range,
            columns: None,
            record: None,
            message: fault.message,
            repair: fault.repair,
            fixable: false,
            subject: fault.subject,
        });
    }

    /// Adds a finding in a file that is no record, and gives it for its details. It is `None` if the file has too many.
    pub(super) fn add_in_code(
        &mut self,
        place: (&str, usize),
        message: String,
        repair: String,
    ) -> Option<&mut Finding> {
        let before = self.found.len();
        self.add(place, "", message, repair);
        self.found.get_mut(before)
    }

    /// Makes the finding that was added last weigh no more than this.
    pub(super) fn lower_last_to(&mut self, severity: Severity) {
        if let Some(last) = self.found.last_mut() {
            last.severity = last.severity.min(severity);
        }
    }

    /// Marks the finding that was added last as one that `--fix` repairs.
    #[doc(hidden)]
    pub fn mark_fixable(&mut self) {
        if let Some(last) = self.found.last_mut() {
            last.fixable = last.subject != Subject::TooMany;
        }
    }

    pub(super) fn into_vec(self) -> Vec<Finding> {
        self.found
    }
}
