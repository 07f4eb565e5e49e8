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

    /// The log on each other side of a merge that is staged.
    merged: Vec<Log>,
    /// The base branch as it is now, with its name, if it has moved on since.
    tip: Option<(String, Log)>,
}

impl Change {
    /// From the merge base with `revision` to the working tree, untracked files included.
    pub fn since(project: &Project, revision: &str) -> Result<Self, Error> {
        let base = project.merge_base(revision)?;
        let before = project.with_files_of(&base)?.load()?;
        let has_moved_on = project.commit(revision)? != base;
        let tip = if has_moved_on {
            Some((revision.into(), project.with_files_of(revision)?.load()?))
        } else {
            None
        };
        Self {
            before,
            after: project.load()?,
            merged: Vec::new(),
            tip,
        }
        .confirmed()
    }

    /// From `HEAD` to what is staged. In a merge, a fault that any parent has is old.
    pub fn staged(project: &Project) -> Result<Self, Error> {
        let staged = project.staged()?;
        let before = staged.with_files_of_head()?.load()?;
        let mut merged = Vec::new();
        for commit in project.commits_being_merged()? {
            merged.push(staged.with_files_of(&commit)?.load()?);
        }
        Self {
            before,
            after: staged.load()?,
            merged,
            tip: None,
        }
        .confirmed()
    }

    /// Fails if a part of either state is out of sight. A check may read more than the records, so ask again after
    /// [`Change::findings`].
    pub fn confirm(&self) -> Result<(), Error> {
        let tip = self.tip.iter().map(|(_, log)| log);
        for earlier in self.merged.iter().chain(tip).chain([&self.before]) {
            self.after.require_comparable(earlier)?;
        }
        Ok(())
    }

    fn confirmed(self) -> Result<Self, Error> {
        self.confirm()?;
        Ok(self)
    }

    /// The findings of `check` that the change introduced, and those that only a new record can have.
    pub fn findings(&self, check: impl Fn(&Log) -> Vec<Finding>) -> Vec<Finding> {
        let (before, after) = (&self.before, &self.after);
        let moves = after.moved_since(before);
        let mut findings = without_old(check(after), || (check(before), &moves));
        let mut known: HashSet<Record> = moves.iter().map(|(_, new)| *new).collect();
        for parent in &self.merged {
            let moves = after.moved_since(parent);
            findings = without_old(findings, || (check(parent), &moves));
            known.extend(moves.iter().map(|(_, new)| *new));
            known.extend(
                after
                    .records()
                    .filter(|record| parent.get(record.path()).is_some()),
            );
        }
        let elsewhere = after
            .records()
            .filter(|record| before.get(record.path()).is_none());
        let added = elsewhere.clone().filter(|record| !known.contains(record));
        findings.extend(
            rules::date_format::CHECK
                .run(after, |out| rules::date_format::in_new(before, added, out)),
        );
        if let Some((name, tip)) = &self.tip {
            let taken = |out: &mut _| {
                rules::duplicate_number::taken_since(before, (name, tip), elsewhere, out)
            };
            findings.extend(rules::duplicate_number::CHECK.run(after, taken));
        }
        findings
    }
}

/// The errors that the records of `after` have and those of `before` have not. A fault follows its file through a rename.
pub fn introduced_errors(before: &Log, after: &Log) -> Vec<Finding> {
    let errors = |log: &Log| {
        super::run_rules(log, |check| {
            check.level_in(after.project().settings()) == Level::Error
        })
    };
    without_old(errors(after), || {
        (errors(before), after.moved_since(before))
    })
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
    let moved: HashMap<&str, &str> = moves
        .as_ref()
        .iter()
        .map(|(old, new)| (old.path(), new.path()))
        .collect();
    let mut old: HashMap<_, usize> = HashMap::new();
    let follow = |path: String| moved.get(path.as_str()).map_or(path, |&new| new.into());
    for Finding {
        code,
        path,
        subject,
        other,
        ..
    } in earlier
    {
        *old.entry((code, follow(path), subject, other.map(follow)))
            .or_default() += 1;
    }
    findings.retain(|finding| {
        let Finding {
            code,
            path,
            subject,
            other,
            ..
        } = finding.clone();
        let left = old
            .get_mut(&(code, path, subject, other))
            .filter(|left| **left > 0);
        left.map(|left| *left -= 1).is_none()
    });
    findings
}
