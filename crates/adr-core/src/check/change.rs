//! Tells the faults that a change brought from those that were there before.

use super::rules::{date_format, duplicate_number, prose_supersede, removed_file};
use super::{Finding, Severity, old_findings};
use crate::git::{History, Work};
use crate::{Error, Log, Markup, Project, Record};
use std::collections::HashSet;

/// A log before and after a change in git.
#[derive(Debug)]
#[non_exhaustive]
pub struct Change {
    /// The log where the change started.
    pub before: Log,
    /// The log with the change.
    pub after: Log,

    /// The log on each other side of a merge that is staged.
    merged: Vec<Log>,
    /// Absent if the base branch has not moved on since the change started.
    tip: Option<Tip>,
    /// The files that were edited, moved and removed.
    work: History,
}

/// The base branch as it is now.
#[derive(Debug)]
pub(super) struct Tip {
    pub(super) name: String,
    pub(super) log: Log,
}

impl Change {
    /// From the merge base with `revision` to the working tree, untracked files included.
    pub fn since(project: &Project, revision: &str) -> Result<Self, Error> {
        let base = project.merge_base(revision)?;
        let before = project.with_files_of(&base)?.load()?;
        let mut tip = None;
        if project.commit(revision)? != base {
            tip = Some(Tip {
                name: revision.into(),
                log: project.with_files_of(revision)?.load()?,
            });
        }
        let change = Self {
            before,
            after: project.load()?,
            merged: Vec::new(),
            tip,
            work: project.work_since(&base, Work::OnDisk)?,
        };
        change.confirm()?;
        Ok(change)
    }

    /// From `HEAD` to what is staged. In a merge, a fault that any parent has is old.
    pub fn staged(project: &Project) -> Result<Self, Error> {
        let staged = project.staged()?;
        let before = staged.with_files_of_head()?.load()?;
        let mut merged = Vec::new();
        for commit in project.commits_being_merged()? {
            merged.push(staged.with_files_of(&commit)?.load()?);
        }
        let change = Self {
            before,
            after: staged.load()?,
            merged,
            tip: None,
            work: project.work_since_head(Work::Staged)?,
        };
        change.confirm()?;
        Ok(change)
    }

    /// Fails if a part of either state is out of sight. A check may read more than the records, so ask again after
    /// [`Change::findings`].
    pub fn confirm(&self) -> Result<(), Error> {
        for parent in &self.merged {
            self.after.require_comparable(parent)?;
        }
        if let Some(tip) = &self.tip {
            self.after.require_comparable(&tip.log)?;
        }
        self.after.require_comparable(&self.before)
    }

    /// The findings of `check` that the change introduced, and those that only a new record can have.
    pub fn findings(&self, check: impl Fn(&Log) -> Vec<Finding>) -> Vec<Finding> {
        let mut findings = check(&self.after);
        let mut moved = HashSet::new();
        for parent in self.parents() {
            let moves = self.after.moved_since(parent);
            // A clean log is spared the check of its past.
            if !findings.is_empty() {
                old_findings::remove(&mut findings, &check(parent), &moves);
            }
            moved.extend(moves.into_iter().map(|(_, now)| now));
        }

        let at_new_paths: Vec<Record> = self
            .after
            .records()
            .filter(|record| record.counterpart_in(&self.before).is_none())
            .collect();
        let added: Vec<Record> = at_new_paths
            .iter()
            .copied()
            .filter(|record| !moved.contains(record) && !self.is_merged_in(*record))
            .collect();
        findings.extend(date_format::CHECK.run(&self.after, |out| {
            date_format::find_missing(&self.before, &added, out);
        }));
        findings.extend(duplicate_number::CHECK.run(&self.after, |out| {
            duplicate_number::find_added_to_accepted(&self.after, &added, out);
        }));
        // A record that was only renumbered may have taken a number too.
        if let Some(tip) = &self.tip {
            findings.extend(duplicate_number::CHECK.run(&self.after, |out| {
                duplicate_number::find_taken_since(&self.before, tip, &at_new_paths, out);
            }));
        }
        findings.extend(prose_supersede::CHECK.run(&self.after, |out| {
            let parents: Vec<&Log> = self.parents().collect();
            let changed = self.changed_documents(&at_new_paths);
            prose_supersede::find(&parents, &self.after, &changed, out);
        }));
        findings.extend(removed_file::CHECK.run(&self.after, |out| {
            removed_file::find(&self.before, &self.merged, &self.after, &self.work, out);
        }));
        findings
    }

    /// The files of the new records, and the documents that were edited.
    fn changed_documents(&self, at_new_paths: &[Record]) -> Vec<String> {
        let mut documents = self.work.last_edited().to_vec();
        documents.retain(|file| Markup::of(file).is_some());
        documents.extend(at_new_paths.iter().map(|record| record.path().into()));
        documents.sort();
        documents.dedup();
        documents
    }

    fn parents(&self) -> impl Iterator<Item = &Log> {
        std::iter::once(&self.before).chain(&self.merged)
    }

    fn is_merged_in(&self, record: Record) -> bool {
        let mut parents = self.merged.iter();
        parents.any(|parent| record.counterpart_in(parent).is_some())
    }
}

/// The errors that the records of `after` have and those of `before` have not. A fault follows its file through a rename.
pub fn introduced_errors(before: &Log, after: &Log) -> Vec<Finding> {
    let mut found = errors(after, after);
    if !found.is_empty() {
        let moves = after.moved_since(before);
        old_findings::remove(&mut found, &errors(before, after), &moves);
    }
    found
}

/// The findings in `log` of the checks that are errors by the settings of `judge`.
fn errors(log: &Log, judge: &Log) -> Vec<Finding> {
    let settings = judge.project().settings();
    super::run_rules(log, |check| {
        check.severity_in(settings) == Some(Severity::Error)
    })
}
