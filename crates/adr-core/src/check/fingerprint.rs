//! A name for each finding by which a code host can follow it from one commit to the next.

use super::Finding;
use super::finding::Subject;
use crate::current::hash;
use std::collections::HashMap;

const DIGITS: usize = 32;

/// One for each finding, and no two alike. It stays the same when lines move or a message is reworded.
pub fn fingerprints(findings: &[Finding]) -> Vec<String> {
    let mut seen: HashMap<String, usize> = HashMap::new();
    let mut fingerprints = Vec::new();
    for finding in findings {
        let fault = format!(
            "{}\n{}\n{}",
            finding.code,
            finding.path,
            words(&finding.subject)
        );
        let repeats = seen.entry(fault.clone()).or_default();
        *repeats += 1;
        fingerprints.push(hash(&format!("{fault}\n{repeats}"))[..DIGITS].to_owned());
    }
    fingerprints
}

/// Code hosts store fingerprints, so a change to these words reopens their alerts.
fn words(subject: &Subject) -> String {
    match subject {
        Subject::File => "file".into(),
        Subject::Value(value) => format!("value {value}"),
        Subject::MissingStatus => "no status".into(),
        Subject::ConflictingStatuses { says, holds } => format!("{says} and {holds}"),
        Subject::Field(verb) => format!("field {verb:?}"),
        Subject::Relation {
            other_path,
            other_section,
            is_partial,
        } => {
            let section = other_section.as_deref().unwrap_or_default();
            format!("relation {other_path}#{section} {is_partial}")
        }
        Subject::TooMany => "too many".into(),
    }
}
