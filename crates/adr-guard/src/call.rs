//! A tool call and its caller, in no host's terms.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// One tool call.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Call {
    /// The folder that relative paths start from.
    pub folder: PathBuf,
    /// What it does.
    pub action: Action,
    /// For an [`Action::Edit`], what is done to the files, in order, as far as that is known.
    pub edits: Vec<FileEdit>,
}

/// What a tool call does.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action {
    /// Reads a whole file.
    Read(PathBuf),
    /// Reads some lines of a file.
    ReadRange(PathBuf),
    /// Prints the matching lines of a file or of the files below a folder, perhaps only of those that match a glob.
    Search(PathBuf, Option<String>),
    /// Runs a shell command.
    Shell(String),
    /// Changes or creates files.
    Edit(Vec<PathBuf>),
    /// Reads the lines of a file that have these numbers, from 1. The range may run past the file's end.
    ReadLines(PathBuf, RangeInclusive<usize>),
}

/// One step of an edit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum FileEdit {
    /// The file gets this text, whether it was there or not.
    Write(PathBuf, String),
    /// Passages of the file are replaced, in order.
    Replace(PathBuf, Vec<Replacement>),
    /// The file is removed.
    Remove(PathBuf),
    /// The file at the first path is moved to the second.
    Move(PathBuf, PathBuf),
}

/// A passage of a file, and what takes its place.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Replacement {
    /// The words that go. With none, the new ones are added at the end.
    pub old: String,
    /// The words that come.
    pub new: String,
    /// Whether every occurrence is replaced, and not only the first.
    pub is_everywhere: bool,
}

/// Who makes a call, and what the host can do about it at this moment.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Caller {
    /// The host's session. Without one, nothing is remembered.
    pub session: Option<String>,
    /// The subagent, if it is one.
    pub agent: Option<String>,
    /// The time, in seconds since 1970.
    pub now: i64,
    /// The call has not run yet.
    pub can_deny: bool,
    /// Text given now reaches the model.
    pub can_tell: bool,
    /// A person is there to be asked.
    pub can_ask: bool,
    /// A folder for temporary files. With one, the places of a project's roots are remembered there for a while by
    /// `now`. Without, each call searches for them.
    pub temporary_folder: Option<PathBuf>,
    /// Which installed copy of the hook is asked. A host may load several, and only one of them answers a start.
    pub copy: Option<String>,
}

/// What to do about a call. There is no way to allow one: that is the host's business.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing.
    Silent,
    /// Let it run, and tell the agent this.
    Tell(String),
    /// Ask a person, giving this reason.
    Ask(String),
    /// Stop it, and tell the agent this.
    Deny(String),
}

impl Call {
    /// A call made in `folder`.
    pub fn new(folder: impl Into<PathBuf>, action: Action) -> Self {
        Self {
            folder: folder.into(),
            action,
            edits: Vec::new(),
        }
    }
}

impl FileEdit {
    /// The files that it changes.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let (first, second) = match self {
            Self::Write(file, _) | Self::Replace(file, _) | Self::Remove(file) => (file, None),
            Self::Move(from, to) => (from, Some(to.as_path())),
        };
        std::iter::once(first.as_path()).chain(second)
    }

    /// The words that it brings.
    pub(crate) fn new_texts(&self) -> Vec<&str> {
        match self {
            Self::Write(_, text) => vec![text],
            Self::Replace(_, all) => all.iter().map(|one| one.new.as_str()).collect(),
            Self::Remove(_) | Self::Move(..) => Vec::new(),
        }
    }
}

impl Default for Caller {
    fn default() -> Self {
        Self {
            session: None,
            agent: None,
            now: 0,
            can_deny: true,
            can_tell: true,
            can_ask: false,
            temporary_folder: None,
            copy: None,
        }
    }
}
