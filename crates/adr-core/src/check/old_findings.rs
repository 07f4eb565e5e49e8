//! Recognises the findings that a log had before a change.

use super::Finding;
use super::finding::Subject;
use crate::{Record, novelty};
use std::collections::HashMap;

/// Two findings with one identity are the same fault.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    code: &'static str,
    path: String,
    subject: Subject,
}

impl Identity {
    fn of(finding: &Finding) -> Self {
        Self {
            code: finding.code,
            path: finding.path.clone(),
            subject: finding.subject.clone(),
        }
    }

    /// A fault follows its file through a rename, and so does the other end of its relation.
    fn follow(&mut self, new_paths: &HashMap<&str, &str>) {
        if let Some(&new) = new_paths.get(self.path.as_str()) {
            self.path = new.into();
        }
        if let Subject::Relation { other_path, .. } = &mut self.subject
            && let Some(&new) = new_paths.get(other_path.as_str())
        {
            *other_path = new.into();
        }
    }
}

/// Removes the findings that are among the `old` ones. `moves` has each record that the change moved, before and after.
pub(super) fn remove(findings: &mut Vec<Finding>, old: &[Finding], moves: &[(Record, Record)]) {
    let new_paths: HashMap<&str, &str> = moves
        .iter()
        .map(|(before, after)| (before.path(), after.path()))
        .collect();
    let identities = old.iter().map(|finding| {
        let mut identity = Identity::of(finding);
        identity.follow(&new_paths);
        identity
    });
    novelty::retain_new(findings, identities, Identity::of);
}
