//! Walks a whole project, without what it ignores.

use super::project_path;
use crate::git::Checkout;
use crate::tree::{Enter, Gap, Listing};
use ignore::{DirEntry, WalkBuilder};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};

/// Which files a walk lists.
type Take = fn(name: &str) -> bool;

/// The files below `root`, to so many levels or to all.
pub(super) fn unignored(root: &Path, levels: Option<usize>, enter: Enter, take: Take) -> Listing {
    let (passed_by, not_entered) = mpsc::channel();
    let filter = Filter {
        enter,
        take,
        passed_by,
    };
    // A user's own ignore files would make the answer differ from machine to machine.
    let walk = WalkBuilder::new(root)
        .hidden(false)
        .parents(false)
        .git_global(false)
        .require_git(false)
        .max_depth(levels)
        .filter_entry(move |entry| filter.admits(entry))
        .build();
    let mut found = Listing::default();
    for entry in walk {
        match entry {
            Ok(entry) if is_folder(&entry) => {}
            Ok(entry) => found.documents.extend(project_path(root, entry.path())),
            Err(error) => found.gaps.extend(gap_of(root, &error)),
        }
    }
    let mut places: Vec<PathBuf> = not_entered.try_iter().collect();
    // A submodule that is not checked out looked like any empty folder.
    if let Some(checkout) = Checkout::around(root) {
        places.extend(checkout.submodules());
    }
    for place in places {
        found.not_entered.extend(project_path(root, &place));
    }
    found
}

struct Filter {
    enter: Enter,
    take: Take,
    /// The walk owns its filter, so the links and checkouts that it meets come back by a channel.
    passed_by: Sender<PathBuf>,
}

impl Filter {
    fn admits(&self, entry: &DirEntry) -> bool {
        let name = entry.file_name().to_string_lossy();
        if !is_folder(entry) {
            // A link may lead to a folder, and the walk follows none.
            if entry.path_is_symlink() {
                self.pass_by(entry);
            }
            return (self.take)(&name);
        }
        if !(self.enter)(&name) {
            return false;
        }
        // A submodule or a nested checkout is another project.
        if entry.path().join(".git").exists() {
            self.pass_by(entry);
            return false;
        }
        true
    }

    fn pass_by(&self, entry: &DirEntry) {
        // Sending cannot fail, since the receiver outlives the walk.
        let _ = self.passed_by.send(entry.path().to_owned());
    }
}

fn is_folder(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_dir())
}

/// A walk also complains of faulty ignore files, which hide nothing.
fn gap_of(root: &Path, error: &ignore::Error) -> Option<Gap> {
    match error {
        ignore::Error::WithDepth { err, .. } => gap_of(root, err),
        ignore::Error::WithPath { path, err } => {
            let folder = project_path(root, path)?;
            // The kind alone is kept, since the walk's own message has the absolute path.
            let cause = err.io_error()?.kind().into();
            Some(Gap::unreadable(&folder, &cause))
        }
        _ => None,
    }
}
