//! Runs `git` against the right repository, and reports its failures in its own words.

use super::Checkout;
use crate::Error;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

/// The variables that bind git to one repository. A git hook inherits them.
const BINDINGS: [&str; 7] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
    "GIT_PREFIX",
];

/// Git, as run in one folder.
#[derive(Clone)]
pub(super) struct Git {
    pub(super) folder: PathBuf,
    /// The inherited bindings that apply in that folder, made absolute.
    bindings: Vec<(&'static str, PathBuf)>,
}

impl Git {
    /// Git in the project's own repository. In a hook, it sees the index that is about to be committed.
    pub(super) fn of_project(root: &Path) -> Self {
        Self {
            folder: root.to_owned(),
            bindings: inherited_bindings(root),
        }
    }

    /// Git in another worktree or a submodule, where nothing that a hook inherited applies.
    pub(super) fn elsewhere(folder: PathBuf) -> Self {
        Self {
            folder,
            bindings: Vec::new(),
        }
    }

    /// Git in a working tree that has no `.git`, because its repository is kept in `git_folder`.
    pub(super) fn kept_apart(top: PathBuf, git_folder: PathBuf) -> Self {
        Self {
            folder: top.clone(),
            bindings: vec![("GIT_DIR", git_folder), ("GIT_WORK_TREE", top)],
        }
    }

    /// Whether there is a program to run. It is asked once.
    pub(super) fn is_installed() -> bool {
        static IS_INSTALLED: LazyLock<bool> =
            LazyLock::new(|| match Command::new("git").arg("--version").output() {
                Ok(_) => true,
                Err(error) => error.kind() != ErrorKind::NotFound,
            });
        *IS_INSTALLED
    }

    /// The same repository, seen from another of its folders.
    pub(super) fn in_folder(&self, folder: PathBuf) -> Self {
        Self {
            folder,
            bindings: self.bindings.clone(),
        }
    }

    pub(super) fn run(&self, args: &[&str]) -> Result<Vec<u8>, Error> {
        self.run_with_input(args, b"")
    }

    pub(super) fn run_with_input(&self, args: &[&str], input: &[u8]) -> Result<Vec<u8>, Error> {
        let output = self.output(args, input)?;
        if !output.status.success() {
            return Err(self.failure(args, &output));
        }
        Ok(output.stdout)
    }

    /// For a question to which git says "there is none" with the exit code 1. Any other code is a failure.
    pub(super) fn look_up(&self, args: &[&str]) -> Result<Option<String>, Error> {
        let output = self.output(args, b"")?;
        match output.status.code() {
            Some(0) => Ok(Some(super::line(&output.stdout))),
            Some(1) => Ok(None),
            _ => Err(self.failure(args, &output)),
        }
    }

    pub(super) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new("git");
        // Without optional locks, `git diff` does not rewrite the index. A file monitor is a program that the
        // repository's settings name, and reading a log must not start one.
        command
            .args(["--no-optional-locks", "-c", "core.fsmonitor="])
            .args(args)
            .current_dir(&self.folder);
        for name in BINDINGS {
            command.env_remove(name);
        }
        command.envs(self.bindings.iter().cloned());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        command
    }

    /// All that git said, whatever its exit code.
    pub(super) fn output(&self, args: &[&str], input: &[u8]) -> Result<Output, Error> {
        if !self.folder.is_absolute() {
            return Err(Error::Git(
                "this project is held in memory, and has no git history".into(),
            ));
        }
        // Starting a program in a folder that is gone fails as if the program were missing.
        self.folder.metadata().map_err(|source| Error::Io {
            path: self.folder.display().to_string(),
            source,
        })?;
        let mut child = self
            .command(args)
            .stderr(Stdio::piped())
            .spawn()
            .map_err(unavailable)?;
        let stdin = child.stdin.take();
        std::thread::scope(|scope| {
            // Git answers as it reads, so writing in this thread could fill both pipes.
            scope.spawn(move || stdin.map(|mut stdin| stdin.write_all(input)));
            child.wait_with_output().map_err(unavailable)
        })
    }

    /// Git puts its remedy below its complaint, so every line is kept.
    fn failure(&self, args: &[&str], output: &Output) -> Error {
        // The subcommand follows any `-c NAME=VALUE`.
        let subcommand = args
            .iter()
            .find(|arg| !arg.starts_with('-') && !arg.contains('='))
            .unwrap_or(&"");
        let mut message = format!(
            "`git {subcommand}` failed: {}",
            String::from_utf8_lossy(&output.stderr).trim()
        );
        if self.bindings.is_empty() && Checkout::around(&self.folder).is_none() {
            message.push_str("; run this in a git repository");
        }
        Error::Git(message)
    }
}

fn unavailable(error: std::io::Error) -> Error {
    Error::Git(format!(
        "cannot run git: {error}; install it, or put it on the PATH"
    ))
}

/// Git is run in the project's root, where a relative path would mean something else, and where `GIT_DIR` alone would
/// make that folder the top of the working tree.
fn inherited_bindings(root: &Path) -> Vec<(&'static str, PathBuf)> {
    let checkout = Checkout::around(root);
    let mut bindings = Vec::new();
    let top = match (existing("GIT_DIR"), &checkout) {
        (Some(git_folder), _) => {
            // The hook of another repository says nothing about this one.
            let Some(top) = top_served_by(&git_folder, root, checkout.as_ref()) else {
                return bindings;
            };
            bindings.push(("GIT_DIR", git_folder));
            bindings.push(("GIT_WORK_TREE", top.clone()));
            for name in ["GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"] {
                bindings.extend(existing(name).map(|folder| (name, folder)));
            }
            if let Some(folders) = std::env::var_os("GIT_ALTERNATE_OBJECT_DIRECTORIES") {
                bindings.push(("GIT_ALTERNATE_OBJECT_DIRECTORIES", folders.into()));
            }
            top
        }
        (None, Some(checkout)) => checkout.top.clone(),
        (None, None) => return bindings,
    };
    if let Some(index) = std::env::var_os("GIT_INDEX_FILE") {
        // Git takes a relative index from the top, even after a hook has changed its folder.
        let index = top.join(index);
        if !bindings.is_empty() || checkout.is_some_and(|checkout| is_index_of(&checkout, &index)) {
            bindings.push(("GIT_INDEX_FILE", index));
        }
    }
    bindings
}

/// The top of the working tree of `git_folder`, if the project lies in that tree.
fn top_served_by(git_folder: &Path, root: &Path, checkout: Option<&Checkout>) -> Option<PathBuf> {
    let Some(checkout) = checkout else {
        // A working tree that is kept apart from its repository is known only by the variables.
        let top = existing("GIT_WORK_TREE").or_else(|| dunce::canonicalize(".").ok())?;
        if !root.starts_with(&top) {
            return None;
        }
        return Some(top);
    };
    if is_same(git_folder, &checkout.git_folder) {
        return Some(checkout.top.clone());
    }
    // Such a tree may also lie inside another checkout.
    existing("GIT_WORK_TREE").filter(|top| root.starts_with(top) && !checkout.top.starts_with(top))
}

/// An index in the folder of another repository is that repository's. One in a plain folder was chosen by the user.
fn is_index_of(checkout: &Checkout, index: &Path) -> bool {
    let Some(folder) = index.parent() else {
        return false;
    };
    is_same(folder, &checkout.git_folder) || (folder.is_dir() && !folder.join("HEAD").exists())
}

fn existing(variable: &str) -> Option<PathBuf> {
    dunce::canonicalize(std::env::var_os(variable)?).ok()
}

fn is_same(one: &Path, other: &Path) -> bool {
    matches!((dunce::canonicalize(one), dunce::canonicalize(other)), (Ok(one), Ok(other)) if one == other)
}
