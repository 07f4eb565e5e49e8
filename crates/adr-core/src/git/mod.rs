//! The one module that asks `git`. It only reads.

mod names;
mod snapshot;

use crate::{Error, Project};
use snapshot::Snapshot;
use std::io::Write;
use std::process::{Command, Stdio};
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
        let listing = self.git(&["ls-files", "--stage", "-z"])?;
        let staged = self.with_tree(Arc::new(Snapshot::new(self, &listing, 1)));
        Ok(staged.clone().with_own_settings().unwrap_or(staged))
    }

    /// The commit where `HEAD` left `revision`.
    pub(crate) fn merge_base(&self, revision: &str) -> Result<String, Error> {
        let found = self.git(&["merge-base", &self.commit(revision)?, "HEAD"]);
        let shallow = || self.git(&["rev-parse", "--is-shallow-repository"]).is_ok_and(|out| out.starts_with(b"true"));
        found.map(|out| line(&out)).map_err(|_| {
            Error::Git(if shallow() {
                format!(
                    "this clone is too shallow to reach where it left `{revision}`; run `git fetch --unshallow` \
                     (in GitHub Actions, check out with `fetch-depth: 0`)"
                )
            } else {
                format!("HEAD shares no commit with `{revision}`; name the branch that this one started from")
            })
        })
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
        changed.extend(paths(&self.git(&["ls-files", "--others", "--exclude-standard", "-z"])?));
        changed.sort();
        changed.dedup();
        Ok(changed)
    }

    /// The files of a revision under the present settings, so that the same rules judge both states.
    pub(crate) fn with_files_of(&self, revision: &str) -> Result<Self, Error> {
        let listing = self.git(&["ls-tree", "-r", "-z", &self.commit(revision)?])?;
        Ok(self.with_tree(Arc::new(Snapshot::new(self, &listing, 2))))
    }

    /// The files of `HEAD`, or none before the first commit.
    pub(crate) fn with_files_of_head(&self) -> Self {
        self.with_files_of("HEAD").unwrap_or_else(|_| self.with_tree(Arc::new(Snapshot::new(self, b"", 2))))
    }

    pub(crate) fn commit(&self, revision: &str) -> Result<String, Error> {
        let found =
            self.git(&["rev-parse", "--verify", "--quiet", "--end-of-options", &format!("{revision}^{{commit}}")]);
        found.map(|out| line(&out)).or_else(|_| {
            self.git(&["rev-parse", "--git-dir"])?;
            let branch = revision.strip_prefix("origin/").unwrap_or(revision);
            let fetch = if revision.starts_with('-') || revision.contains(['~', '^']) {
                "check its spelling, or run `git fetch --unshallow` in a shallow clone".into()
            } else {
                format!("run `git fetch origin {branch}:refs/remotes/origin/{branch}` and name `origin/{branch}`")
            };
            Err(Error::Git(format!("git has no revision `{revision}`; {fetch}")))
        })
    }

    fn git(&self, args: &[&str]) -> Result<Vec<u8>, Error> {
        self.git_with_input(args, b"")
    }

    fn git_with_input(&self, args: &[&str], input: &[u8]) -> Result<Vec<u8>, Error> {
        if !self.root().is_absolute() {
            return Err(Error::Git("this project is held in memory, and has no git history".into()));
        }
        let unavailable = |error| Error::Git(format!("cannot run git: {error}; install it, or put it on the PATH"));
        let mut child = command(self.root(), args).stderr(Stdio::piped()).spawn().map_err(unavailable)?;
        let stdin = child.stdin.take();
        let output = std::thread::scope(|scope| {
            // Git answers as it reads, so writing in this thread could fill both pipes.
            scope.spawn(move || stdin.map(|mut stdin| stdin.write_all(input)));
            child.wait_with_output().map_err(unavailable)
        })?;
        if !output.status.success() {
            let said = line(&output.stderr);
            return Err(Error::Git(format!("`git {}` failed: {said}; run this in a git repository", args[0])));
        }
        Ok(output.stdout)
    }
}

fn command(folder: &std::path::Path, args: &[&str]) -> Command {
    let mut command = Command::new("git");
    // Without optional locks, `git diff` does not rewrite the index.
    command.args(["--no-optional-locks"]).args(args).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

fn line(output: &[u8]) -> String {
    String::from_utf8_lossy(output).lines().next().unwrap_or_default().to_owned()
}

fn paths(listing: &[u8]) -> Vec<String> {
    listing
        .split(|&byte| byte == 0)
        .filter(|path| !path.is_empty())
        .map(|p| String::from_utf8_lossy(p).into())
        .collect()
}
