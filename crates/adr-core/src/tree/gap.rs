//! The parts of a project that could not be read, and what must not be done without them.

use super::Tree;
use crate::{Error, Markup, path};
use std::{fmt, io};

/// A folder whose records, if it has any, are missing from a log. It prints as a sentence with the remedy.
#[derive(Debug)]
pub(crate) struct Gap {
    /// The folder.
    pub(crate) path: String,
    /// Why it could not be read, and what to do.
    pub(crate) reason: String,
    /// The root that it is part of. Without one, it is a folder that could not be searched for roots.
    pub(crate) root: Option<String>,
}

impl Gap {
    pub(crate) fn unreadable(path: &str, error: &io::Error) -> Self {
        Self::new(path, format!("{error}; check that you may read it"))
    }

    pub(crate) fn absent_submodule(path: &str) -> Self {
        Self::new(
            path,
            "it is a submodule that is not checked out; run `git submodule update --init`".into(),
        )
    }

    pub(crate) fn not_fetched(path: &str) -> Self {
        let reason =
            "this sparse, partial clone has not fetched it; name it to `git sparse-checkout add`";
        Self::new(path, reason.into())
    }

    pub(crate) fn unknown_extent(path: &str, error: &Error) -> Self {
        Self::new(
            path,
            format!("git did not say what this sparse checkout leaves out: {error}"),
        )
    }

    fn new(path: &str, reason: String) -> Self {
        Self {
            path: path.into(),
            reason,
            root: None,
        }
    }

    /// The error for an answer that would depend on this folder.
    pub(crate) fn refusal(&self) -> Error {
        Error::Incomplete(self.to_string())
    }

    pub(crate) fn covers(&self, file: &str) -> bool {
        path::below(&self.path, file).is_some()
    }
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let folder = if self.path.is_empty() {
            "the project"
        } else {
            &self.path
        };
        write!(f, "cannot read all of {folder}: {}", self.reason)
    }
}

/// Fails if `file` cannot be changed safely, because it or its neighbours are out of sight.
pub(crate) fn require_changeable(tree: &dyn Tree, gaps: &[Gap], file: &str) -> Result<(), Error> {
    if tree.hides(file) {
        let reason =
            "it is outside the sparse checkout; name its folder to `git sparse-checkout add`";
        return Err(Error::UnsafePath {
            path: file.into(),
            reason: reason.into(),
        });
    }
    for gap in gaps {
        let Some(root) = &gap.root else { continue };
        // Roots may share a counter, so a gap in any of them may hold the number of a new record.
        if path::below(root, file).is_some() || is_new_document(tree, file) {
            return Err(gap.refusal());
        }
    }
    Ok(())
}

fn is_new_document(tree: &dyn Tree, file: &str) -> bool {
    if Markup::of(file).is_none() {
        return false;
    }
    // With a limit of no bytes, nothing is read.
    tree.read(file, 0)
        .is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
}
