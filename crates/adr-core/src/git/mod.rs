//! The one module that asks `git`. It changes no file, branch or index.

mod checkout;
mod listing;
mod names;
mod objects;
mod process;
mod remotes;
mod snapshot;
mod sparse;

pub(crate) use checkout::Checkout;
pub(crate) use sparse::Sparse;

use crate::{Error, Project, discovery};
use listing::State;
use process::Git;
use snapshot::Snapshot;
use std::sync::Arc;

impl Project {
    /// The project as it stood at a git revision, read with no checkout. It has that revision's settings if they are
    /// valid.
    pub fn at(&self, revision: &str) -> Result<Self, Error> {
        let past = self.with_files_of(revision)?;
        Ok(past.clone().with_own_settings().unwrap_or(past))
    }

    /// The project as the next commit would hold it.
    pub(crate) fn staged(&self) -> Result<Self, Error> {
        let staged = self.in_state(State::Staged)?;
        Ok(staged.clone().with_own_settings().unwrap_or(staged))
    }

    /// The commit where the work in hand left `revision`. A merge that is under way counts as made.
    pub(crate) fn merge_base(&self, revision: &str) -> Result<String, Error> {
        let (commit, merged) = (self.commit(revision)?, self.commits_being_merged()?);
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
        changed.extend(paths(&self.git(&[
            "ls-files",
            "--others",
            "--exclude-standard",
            "-z",
        ])?));
        changed.sort();
        changed.dedup();
        Ok(changed)
    }

    /// The files of a revision under the present settings, so that the same rules judge both states.
    pub(crate) fn with_files_of(&self, revision: &str) -> Result<Self, Error> {
        self.in_state(State::Commit(self.commit(revision)?))
    }

    /// The files of `HEAD`, or none before the first commit.
    pub(crate) fn with_files_of_head(&self) -> Result<Self, Error> {
        self.in_state(
            self.find_commit("HEAD")?
                .map_or(State::Empty, State::Commit),
        )
    }

    fn in_state(&self, state: State) -> Result<Self, Error> {
        let snapshot = Snapshot::new(self.repository(), state)?;
        snapshot.fetch_likely(|path| discovery::is_likely_read(self, path));
        Ok(self.with_tree(Arc::new(snapshot)))
    }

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

    fn find_commit(&self, revision: &str) -> Result<Option<String>, Error> {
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

fn line(output: &[u8]) -> String {
    String::from_utf8_lossy(output)
        .lines()
        .next()
        .unwrap_or_default()
        .to_owned()
}

fn paths(listing: &[u8]) -> Vec<String> {
    listing
        .split(|&byte| byte == 0)
        .filter(|path| !path.is_empty())
        .map(|p| String::from_utf8_lossy(p).into())
        .collect()
}
