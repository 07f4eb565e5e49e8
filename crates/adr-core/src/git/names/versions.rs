//! What one file holds on other branches and in other worktrees. A single-file log keeps its numbers there.

use super::repository::{Place, Worktree};
use crate::git::paths;
use crate::{Error, Project};
use std::collections::BTreeSet;

impl Project {
    /// Each different content that `file` has on any local or remote-tracking branch, and in other worktrees.
    pub(crate) fn versions_elsewhere(&self, file: &str) -> Result<BTreeSet<Vec<u8>>, Error> {
        let mut versions = BTreeSet::new();
        for place in self.places_of(file) {
            let repository = &place.repository;
            let worktrees = repository.worktrees()?;
            for object in objects_on_branches(&place, &worktrees)? {
                versions.insert(repository.ask(&["cat-file", "blob", &object], b"")?);
            }
            for worktree in worktrees.iter().filter(|it| it.top != repository.top) {
                match std::fs::read(worktree.top.join(&place.path)) {
                    Ok(bytes) => {
                        versions.insert(bytes);
                    }
                    Err(error) if super::is_absence(&error) => {}
                    Err(error) => {
                        return Err(Error::Git(format!(
                            "cannot read {file} in another worktree: {error}; check that you may read it"
                        )));
                    }
                }
            }
        }
        Ok(versions)
    }
}

/// Takes the file from the first commit, and then from each that differs from the one before it. So two runs of git
/// serve any number of branches.
fn objects_on_branches(place: &Place, worktrees: &[Worktree]) -> Result<BTreeSet<String>, Error> {
    let repository = &place.repository;
    let tips = super::tips(place, worktrees)?;
    let Some(first) = tips.first() else {
        return Ok(BTreeSet::new());
    };
    let pathspec = place.pathspec();
    let mut objects = BTreeSet::new();
    for line in paths(&repository.ask(&["ls-tree", "-z", first, "--", &pathspec], b"")?) {
        if let [_mode, "blob", object, ..] = line.split([' ', '\t']).collect::<Vec<_>>()[..] {
            objects.insert(object.to_owned());
        }
    }
    let changes = [
        "diff-tree",
        "--stdin",
        "-r",
        "-z",
        "--no-commit-id",
        "--no-renames",
        "--diff-filter=AM",
        "--",
        &pathspec,
    ];
    for line in paths(&repository.ask(&changes, super::in_pairs(&tips).as_bytes())?) {
        // A change is `:MODE MODE OBJECT OBJECT KIND`, the old before the new, and then the path.
        if let Some(change) = line.strip_prefix(':') {
            objects.extend(change.split(' ').nth(3).map(String::from));
        }
    }
    Ok(objects)
}
