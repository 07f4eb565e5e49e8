//! Tells the faults that a change brought from those that were there before.

use super::{Finding, rules};
use crate::{Error, Level, Log, Project, Record};
use std::collections::{HashMap, HashSet};

/// A log before and after a change in git.
#[non_exhaustive]
pub struct Change {
    /// The log where the change started.
    pub before: Log,
    /// The log with the change.
    pub after: Log,

    /// The base branch as it is now, with its name, if it has moved on since.
    tip: Option<(String, Log)>,
}

impl Change {
    /// From the merge base with `revision` to the working tree, untracked files included.
    pub fn since(project: &Project, revision: &str) -> Result<Self, Error> {
        let base = project.merge_base(revision)?;
        let before = project.with_files_of(&base)?.load()?;
        let has_moved_on = project.commit(revision)? != base;
        let tip = if has_moved_on { Some((revision.into(), project.with_files_of(revision)?.load()?)) } else { None };
        Ok(Self { before, after: project.load()?, tip })
    }

    /// From `HEAD` to what is staged.
    pub fn staged(project: &Project) -> Result<Self, Error> {
        let staged = project.staged()?;
        let before = staged.with_files_of_head().load()?;
        Ok(Self { before, after: staged.load()?, tip: None })
    }

    /// The findings of `check` that the change introduced, and those that only a new record can have.
    pub fn findings(&self, check: impl Fn(&Log) -> Vec<Finding>) -> Vec<Finding> {
        let (before, after) = (&self.before, &self.after);
        let moves = after.moved_since(before);
        let mut findings = without_old(check(after), || (check(before), &moves));
        let moved: HashSet<Record> = moves.iter().map(|(_, new)| *new).collect();
        let elsewhere = after.records().filter(|record| before.get(record.path()).is_none());
        let added = elsewhere.clone().filter(|record| !moved.contains(record));
        findings.extend(rules::date_format::CHECK.run(after, |out| rules::date_format::in_new(before, added, out)));
        if let Some((name, tip)) = &self.tip {
            let taken = |out: &mut _| rules::duplicate_number::taken_since(before, (name, tip), elsewhere, out);
            findings.extend(rules::duplicate_number::CHECK.run(after, taken));
        }
        findings
    }
}

/// The errors that the records of `after` have and those of `before` have not. A fault follows its file through a rename.
pub fn introduced_errors(before: &Log, after: &Log) -> Vec<Finding> {
    let errors = |log: &Log| super::run_rules(log, |check| check.level_in(after.project().settings()) == Level::Error);
    without_old(errors(after), || (errors(before), after.moved_since(before)))
}

/// `earlier` gives the findings before the change, and the records that it moved. A clean log needs neither.
fn without_old<'a, M: AsRef<[(Record<'a>, Record<'a>)]>>(
    mut findings: Vec<Finding>,
    earlier: impl FnOnce() -> (Vec<Finding>, M),
) -> Vec<Finding> {
    if findings.is_empty() {
        return findings;
    }
    let (earlier, moves) = earlier();
    let moved: HashMap<&str, &str> = moves.as_ref().iter().map(|(old, new)| (old.path(), new.path())).collect();
    let mut old: HashMap<_, usize> = HashMap::new();
    let follow = |path: String| moved.get(path.as_str()).map_or(path, |&new| new.into());
    for Finding { code, path, subject, other, .. } in earlier {
        *old.entry((code, follow(path), subject, other.map(follow))).or_default() += 1;
    }
    findings.retain(|finding| {
        let Finding { code, path, subject, other, .. } = finding.clone();
        let left = old.get_mut(&(code, path, subject, other)).filter(|left| **left > 0);
        left.map(|left| *left -= 1).is_none()
    });
    findings
}
