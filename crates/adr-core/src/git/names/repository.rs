//! The repository that holds a folder, which for a root behind a link or in a submodule is not the project's own.

use crate::git::process::Git;
use crate::git::{line, paths};
use crate::{Error, path, text};
use std::path::{Path, PathBuf};
use std::process::Output;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Repository {
    /// The top of its working tree. Paths in questions and answers start here.
    pub(super) top: PathBuf,
    /// Git's own folder, where only the environment names it.
    named_git_dir: Option<PathBuf>,
}

/// A file or folder of a repository, which need not exist.
#[derive(PartialEq)]
pub(super) struct Place {
    pub(super) repository: Repository,
    /// It is empty for the top.
    pub(super) path: String,
}

/// One checkout of a repository.
pub(super) struct Worktree {
    pub(super) top: PathBuf,
    /// The commit that is checked out. There is none before the first.
    pub(super) head: Option<String>,
}

impl Place {
    /// Where an absolute path with no links in it lies. It is `None` outside any repository, and without git.
    pub(super) fn of(full: &Path) -> Option<Self> {
        if !full.is_absolute() {
            return None;
        }
        let repository = match full.ancestors().find(|folder| is_top(folder)) {
            Some(top) => Repository {
                top: top.into(),
                named_git_dir: None,
            },
            None => Repository::named_by_environment()?,
        };
        let path = path::from_native(full.strip_prefix(&repository.top).ok()?);
        if !Git::is_installed() {
            return None;
        }
        Some(Self { repository, path })
    }

    /// The path as git's commands take it, where a leading `:` has no special meaning.
    pub(super) fn pathspec(&self) -> String {
        format!("./{}", self.path)
    }
}

impl Repository {
    /// A working tree with no `.git` in it, as people keep for their home folder.
    fn named_by_environment() -> Option<Self> {
        let top = dunce::canonicalize(std::env::var_os("GIT_WORK_TREE")?).ok()?;
        let git_dir = dunce::canonicalize(std::env::var_os("GIT_DIR")?).ok()?;
        Some(Self {
            top,
            named_git_dir: Some(git_dir),
        })
    }

    /// The folder of git's own that all worktrees share.
    pub(super) fn common_folder(&self) -> Result<PathBuf, Error> {
        Ok(self
            .top
            .join(line(&self.ask(&["rev-parse", "--git-common-dir"], b"")?)))
    }

    /// Every checkout, this one included. Some may have been deleted since git noted them.
    pub(super) fn worktrees(&self) -> Result<Vec<Worktree>, Error> {
        let mut worktrees: Vec<Worktree> = Vec::new();
        for field in paths(&self.ask(&["worktree", "list", "--porcelain", "-z"], b"")?) {
            if let Some(top) = field.strip_prefix("worktree ") {
                worktrees.push(Worktree {
                    top: top.into(),
                    head: None,
                });
            } else if field == "bare" {
                worktrees.pop();
            } else if let Some(head) = field.strip_prefix("HEAD ")
                && head.bytes().any(|digit| digit != b'0')
                && let Some(worktree) = worktrees.last_mut()
            {
                worktree.head = Some(head.into());
            }
        }
        // For a submodule, git lists its own folder in place of the first checkout, and names that in a setting.
        if let Some(first) = worktrees.first_mut()
            && !is_top(&first.top)
        {
            let named = self.ask(&["config", "--default=.", "--get", "core.worktree"], b"")?;
            first.top.push(line(&named));
        }
        for worktree in &mut worktrees {
            if let Ok(real) = dunce::canonicalize(&worktree.top) {
                worktree.top = real;
            }
        }
        Ok(worktrees)
    }

    /// What a command prints, or all that git said against it.
    pub(super) fn ask(&self, args: &[&str], input: &[u8]) -> Result<Vec<u8>, Error> {
        let output = self.run(args, input)?;
        if !output.status.success() {
            return Err(self.refusal(args, &output));
        }
        Ok(output.stdout)
    }

    /// For a command that answers with its exit code.
    pub(super) fn run(&self, args: &[&str], input: &[u8]) -> Result<Output, Error> {
        // What a hook inherited describes the repository that runs it, and would mislead git here.
        let git = match &self.named_git_dir {
            Some(git_folder) => Git::kept_apart(self.top.clone(), git_folder.clone()),
            None => Git::elsewhere(self.top.clone()),
        };
        git.output(args, input)
    }

    /// This may not be the project's own repository, so the message names it.
    /// Git's remedy comes in the last lines of its message, so all of them are kept.
    pub(super) fn refusal(&self, args: &[&str], output: &Output) -> Error {
        let mut message = format!("`git {}` failed in {}:", args[0], self.top.display());
        for said in String::from_utf8_lossy(&output.stderr)
            .lines()
            .filter(|said| !said.trim().is_empty())
        {
            message.push_str("\n  ");
            message.push_str(&text::one_line(said));
        }
        Error::Git(message)
    }
}

/// An empty `.git` folder marks a project and is no repository. A damaged one is left for git to complain about.
fn is_top(folder: &Path) -> bool {
    let git = folder.join(".git");
    git.is_file() || git.join("HEAD").exists() || git.join("objects").exists()
}
