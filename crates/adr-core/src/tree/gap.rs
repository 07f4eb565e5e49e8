//! The parts of a project that could not be read, and what must not be done without them.

use super::Tree;
use crate::{Error, Log, Markup, path};
use std::{fmt, io};

/// A folder whose records, if it has any, are missing from a log. It prints as a sentence with the remedy.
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

    fn covers(&self, file: &str) -> bool {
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

impl Log {
    /// For each folder that could not be read, a sentence with the remedy. Its records are missing from this log.
    pub fn gaps(&self) -> Vec<String> {
        self.gaps.iter().map(Gap::to_string).collect()
    }

    /// Fails if a root has a gap, or git could not supply a file. A verdict on such a log would blame records for what
    /// is only out of sight.
    pub fn require_whole(&self) -> Result<(), Error> {
        if let Some(failure) = self.project().tree.failure() {
            return Err(Error::Git(failure));
        }
        refuse(self.gaps.iter().find(|gap| gap.root.is_some()))
    }

    /// Fails unless a record that is in one log and not in the other was really added or removed.
    pub fn require_comparable(&self, other: &Self) -> Result<(), Error> {
        for (one, other) in [(self, other), (other, self)] {
            one.require_whole()?;
            refuse(
                one.gaps
                    .iter()
                    .find(|gap| other.records().any(|record| gap.covers(record.path()))),
            )?;
        }
        Ok(())
    }

    /// Fails if these files cannot be changed safely, because they or their neighbours are out of sight.
    pub fn require_changeable<'a>(
        &self,
        files: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), Error> {
        files
            .into_iter()
            .try_for_each(|file| require_changeable(&*self.project().tree, &self.gaps, file))
    }
}

pub(super) fn require_changeable(tree: &dyn Tree, gaps: &[Gap], file: &str) -> Result<(), Error> {
    if tree.hides(file) {
        let reason =
            "it is outside the sparse checkout; name its folder to `git sparse-checkout add`"
                .into();
        return Err(Error::UnsafePath {
            path: file.into(),
            reason,
        });
    }
    for gap in gaps {
        let Some(root) = &gap.root else { continue };
        // Roots may share a counter, so a gap in any of them may hold the number of a new record.
        if path::below(root, file).is_some() || is_new_document(tree, file) {
            return refuse(Some(gap));
        }
    }
    Ok(())
}

fn is_new_document(tree: &dyn Tree, file: &str) -> bool {
    Markup::of(file).is_some()
        && tree
            .read(file, 0)
            .is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
}

fn refuse(gap: Option<&Gap>) -> Result<(), Error> {
    match gap {
        Some(gap) => Err(Error::Incomplete(gap.to_string())),
        None => Ok(()),
    }
}
