//! The one module that asks `git`. It changes no file, branch or index.

mod checkout;
mod conflict;
mod history;
mod listing;
mod names;
mod objects;
mod process;
mod recent;
mod remotes;
mod snapshot;
mod sparse;
mod web;

pub(crate) use checkout::Checkout;
pub use history::History;
pub(crate) use history::Work;
pub(crate) use listing::State;
pub use recent::{ChangedLines, Commit};
pub(crate) use sparse::Sparse;

use crate::{Error, Project};
use process::Git;
use snapshot::Snapshot;
use std::sync::Arc;

impl Project {
    /// The project with the files of another state, and its present settings. A partial clone
    /// fetches in one batch the files that are likely to be read.
    pub(crate) fn in_state(
        &self,
        state: State,
        is_likely_read: impl Fn(&str) -> bool,
    ) -> Result<Self, Error> {
        let snapshot = Snapshot::new(self.repository(), state)?;
        snapshot.fetch_likely(is_likely_read);
        Ok(self.with_tree(Arc::new(snapshot)))
    }

    /// The commit where the work in hand left `revision`. A merge that is under way counts as made.
    pub(crate) fn merge_base(&self, revision: &str) -> Result<String, Error> {
        let commit = self.commit(revision)?;
        let merged = self.commits_being_merged()?;
        let mut question = vec!["merge-base", &commit, "HEAD"];
        question.extend(merged.iter().map(String::as_str));
        if let Some(base) = self.repository().look_up(&question)? {
            return Ok(base);
        }
        if self
            .git(&["rev-parse", "--is-shallow-repository"])?
            .starts_with(b"true")
        {
            return Err(Error::Git(format!(
                "this clone is too shallow to reach where it left `{revision}`; run `git fetch --unshallow` \
                 (in GitHub Actions, check out with `fetch-depth: 0`)"
            )));
        }
        Err(Error::Git(format!(
            "HEAD shares no commit with `{revision}`; name the branch that this one started from"
        )))
    }

    /// The commits that the next commit joins to `HEAD`.
    pub(crate) fn commits_being_merged(&self) -> Result<Vec<String>, Error> {
        let file = self.root().join(line(&self.git(&[
            "rev-parse",
            "--git-path",
            "MERGE_HEAD",
        ])?));
        match std::fs::read_to_string(&file) {
            Ok(text) => return Ok(text.lines().map(String::from).collect()),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {}
            Err(source) => {
                return Err(Error::Io {
                    path: file.display().to_string(),
                    source,
                });
            }
        }
        // Git runs `pre-merge-commit` before it writes that file, and names each commit in a variable instead.
        let mut commits = Vec::new();
        for (name, _) in std::env::vars_os() {
            if let Some(commit) = name.to_string_lossy().strip_prefix("GITHEAD_") {
                commits.extend(self.find_commit(commit)?);
            }
        }
        Ok(commits)
    }

    /// The files that differ from the merge base with `revision`, untracked and deleted ones included.
    pub fn changed_since(&self, revision: &str) -> Result<Vec<String>, Error> {
        let base = self.merge_base(revision)?;
        let mut changed = paths(&self.git(&[
            "diff",
            "--name-only",
            "-z",
            "--no-ext-diff",
            "--no-renames",
            "--relative",
            &base,
            "--",
        ])?);
        changed.extend(self.untracked_files()?);
        changed.sort();
        changed.dedup();
        Ok(changed)
    }

    /// The commit that a revision names. The error says how to get one that is missing.
    pub(crate) fn commit(&self, revision: &str) -> Result<String, Error> {
        if let Some(commit) = self.find_commit(revision)? {
            return Ok(commit);
        }
        let branch = revision.strip_prefix("origin/").unwrap_or(revision);
        let fetch = if revision.starts_with('-') || revision.contains(['~', '^']) {
            "check its spelling, or run `git fetch --unshallow` in a shallow clone".into()
        } else {
            format!(
                "run `git fetch origin {branch}:refs/remotes/origin/{branch}` and name `origin/{branch}`"
            )
        };
        Err(Error::Git(format!(
            "git has no revision `{revision}`; {fetch}"
        )))
    }

    pub(crate) fn find_commit(&self, revision: &str) -> Result<Option<String>, Error> {
        let commit = format!("{revision}^{{commit}}");
        self.repository().look_up(&[
            "rev-parse",
            "--verify",
            "--quiet",
            "--end-of-options",
            &commit,
        ])
    }

    fn repository(&self) -> Git {
        Git::of_project(self.root())
    }

    fn git(&self, args: &[&str]) -> Result<Vec<u8>, Error> {
        self.repository().run(args)
    }
}

/// The first line of what git printed.
fn line(output: &[u8]) -> String {
    String::from_utf8_lossy(output)
        .lines()
        .next()
        .unwrap_or_default()
        .to_owned()
}

/// The fields of what git printed with `-z`.
fn paths(listing: &[u8]) -> Vec<String> {
    listing
        .split(|&byte| byte == 0)
        .filter(|path| !path.is_empty())
        .map(|p| String::from_utf8_lossy(p).into())
        .collect()
}
