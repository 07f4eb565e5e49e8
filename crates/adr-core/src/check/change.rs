//! Tells the faults that a change brought from those that were there before.

use super::rules::{date_format, duplicate_number, prose_supersede, removed_file};
use super::{Finding, Severity, old_findings};
use crate::git::{History, Work};
use crate::{Error, Log, Markup, Project, Record};
use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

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
    place: Work,
    /// Why git could not list the new files, once a check has asked for them.
    failure: OnceLock<String>,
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
            place: Work::OnDisk,
            failure: OnceLock::new(),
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
            place: Work::Staged,
            failure: OnceLock::new(),
        };
        change.confirm()?;
        Ok(change)
    }

    /// Fails if a part of either state is out of sight. A check may read more than the records, so ask again after
    /// [`Change::findings`].
    pub fn confirm(&self) -> Result<(), Error> {
        if let Some(failure) = self.failure.get() {
            return Err(Error::Git(failure.clone()));
        }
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
        self.new_among(check(&self.after), check)
    }

    /// The same, given the `findings` of `check` in the later log.
    #[doc(hidden)]
    pub fn new_among(
        &self,
        mut findings: Vec<Finding>,
        check: impl Fn(&Log) -> Vec<Finding>,
    ) -> Vec<Finding> {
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

    /// Each file that was edited, added or moved, with the path that it had before.
    pub(super) fn touched_files(&self) -> HashMap<String, String> {
        let project = self.after.project();
        let mut files = self.work.last_edited().to_vec();
        files.extend(self.work.added_files().map(String::from));
        if self.place == Work::OnDisk {
            match project.untracked_files() {
                Ok(untracked) => files.extend(untracked),
                Err(error) => drop(self.failure.set(error.to_string())),
            }
        } else if self.work.is_empty() {
            // Before the first commit, all that is staged is new.
            files = project.files();
        }
        let mut old_paths = HashMap::new();
        for file in files {
            old_paths.insert(file.clone(), file);
        }
        for (old, new) in self.work.last_moves() {
            old_paths.insert(new.clone(), old.clone());
        }
        old_paths
    }

    pub(super) fn removes_files(&self) -> bool {
        self.work.removed_files().next().is_some()
    }

    pub(super) fn parents(&self) -> impl Iterator<Item = &Log> {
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
    let mut found = super::run_rules(log, |check| {
        check.severity_in(settings) == Some(Severity::Error)
    });
    found.retain(|finding| finding.severity == Severity::Error);
    found
}
