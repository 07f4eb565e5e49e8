//! Walks a whole project, without what it ignores.

use super::project_path;
use crate::git::Checkout;
use crate::parallel;
use crate::tree::{Enter, Gap, Listing};
use ignore::{DirEntry, WalkBuilder, WalkState};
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
    let walk = builder(root, filter).max_depth(levels).build();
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

/// The files below `root` at any depth, found on several cores where there are several.
pub(super) fn all_unignored(root: &Path, enter: Enter, take: Take) -> Vec<String> {
    let threads = parallel::threads();
    if threads == 1 {
        return unignored(root, None, enter, take).documents;
    }
    let (passed_by, _not_entered) = mpsc::channel();
    let filter = Filter {
        enter,
        take,
        passed_by,
    };
    let (found, files) = mpsc::channel();
    let walk = builder(root, filter).threads(threads).build_parallel();
    walk.run(|| {
        Box::new(|entry| {
            if let Ok(entry) = entry
                && !is_folder(&entry)
                && let Some(file) = project_path(root, entry.path())
            {
                let _ = found.send(file);
            }
            WalkState::Continue
        })
    });
    let mut files: Vec<String> = files.try_iter().collect();
    files.sort_unstable();
    files
}

fn builder(root: &Path, filter: Filter) -> WalkBuilder {
    let mut builder = WalkBuilder::new(root);
    // A user's own ignore files would make the answer differ from machine to machine.
    builder
        .hidden(false)
        .parents(false)
        .git_global(false)
        .require_git(false)
        .filter_entry(move |entry| filter.admits(entry));
    builder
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
