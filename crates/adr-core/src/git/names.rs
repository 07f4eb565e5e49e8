//! The file names that git knows beyond the working tree, whose numbers a new record must not take.
//!
//! Without git or a repository there are none. Whatever else keeps git from answering is an error.

mod ignored;
mod repository;
mod versions;

use super::paths;
use crate::tree::may_hold_records;
use crate::{Error, Project, path};
use repository::{Place, Worktree};
use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

impl Project {
    /// The same project in each of the repository's other worktrees, with default settings.
    pub fn other_worktrees(&self) -> Result<Vec<Self>, Error> {
        let Some(place) = Place::of(self.root()) else {
            return Ok(Vec::new());
        };
        let mut others = Vec::new();
        for worktree in place.repository.worktrees()? {
            let folder = worktree.top.join(&place.path);
            if worktree.top != place.repository.top && folder.is_dir() {
                others.push(Self::open_without_settings(folder)?);
            }
        }
        Ok(others)
    }

    /// The folder of git's own that the worktrees share, if the repository has more than one.
    pub fn folder_shared_by_worktrees(&self) -> Result<Option<PathBuf>, Error> {
        let Some(place) = Place::of(self.root()) else {
            return Ok(None);
        };
        let common = place.repository.common_folder()?;
        Ok(common.join("worktrees").is_dir().then_some(common))
    }

    /// The files below `root` on any local or remote-tracking branch, and in other worktrees, committed or not.
    pub(crate) fn names_elsewhere(&self, root: &str) -> Result<BTreeSet<String>, Error> {
        let mut names = BTreeSet::new();
        for place in self.places_of(root) {
            let worktrees = place.repository.worktrees()?;
            check_not_an_absent_submodule(&place)?;
            let mut files = on_any_branch(&place, &worktrees)?;
            for worktree in worktrees
                .iter()
                .filter(|worktree| worktree.top != place.repository.top)
            {
                files.extend(on_disk(&worktree.top, &place.path)?);
            }
            names.extend(as_project_paths(&files, &place, root));
        }
        Ok(names)
    }

    /// The files that any commit added below `root`.
    pub(crate) fn ever_added(&self, root: &str) -> Result<Vec<String>, Error> {
        let mut names = Vec::new();
        for place in self.places_of(root) {
            let pathspec = place.pathspec();
            let log = [
                "log",
                "--all",
                "--full-history",
                "--root",
                "--diff-filter=A",
                "--no-renames",
                "--no-follow",
                "--no-show-signature",
                "--name-only",
                "--format=",
                "-z",
                "--",
                &pathspec,
            ];
            names.extend(as_project_paths(
                &paths(&place.repository.ask(&log, b"")?),
                &place,
                root,
            ));
        }
        Ok(names)
    }

    /// Where git may know a root: under its own name, and where a link or a submodule leads.
    fn places_of(&self, root: &str) -> Vec<Place> {
        let mut places = Vec::new();
        if !self.root().is_absolute() {
            return places;
        }
        if let Some(project) = Place::of(self.root()) {
            let path = path::join(&project.path, root);
            if !path::leaves_project(&path) {
                places.push(Place { path, ..project });
            }
        }
        if let Ok(real) = dunce::canonicalize(self.root().join(root))
            && let Some(place) = Place::of(&real)
            && !places.contains(&place)
        {
            places.push(place);
        }
        places
    }
}

/// A submodule that was never checked out is an empty folder, and looks like a log with no number taken.
fn check_not_an_absent_submodule(place: &Place) -> Result<(), Error> {
    let folder = place.repository.top.join(&place.path);
    if !folder
        .read_dir()
        .is_ok_and(|mut entries| entries.next().is_none())
    {
        return Ok(());
    }
    let listing = place
        .repository
        .ask(&["ls-files", "--stage", "-z", "--", &place.pathspec()], b"")?;
    // Git gives a submodule the mode 160000.
    if listing.starts_with(b"160000 ") {
        let path = &place.path;
        return Err(Error::Git(format!(
            "the submodule {path} is not checked out; run `git submodule update --init`"
        )));
    }
    Ok(())
}

/// Lists the first commit, and then what each has beyond the one before it. That takes three runs of git for any
/// number of branches, needs no file's content, and fails where a partial clone cannot get a folder.
fn on_any_branch(place: &Place, worktrees: &[Worktree]) -> Result<Vec<String>, Error> {
    let repository = &place.repository;
    let tips = tips(place, worktrees)?;
    let Some(first) = tips.first() else {
        return Ok(Vec::new());
    };

    let pathspec = place.pathspec();
    let mut listing = repository.ask(
        &["ls-tree", "-r", "-z", "--name-only", first, "--", &pathspec],
        b"",
    )?;
    let pairs = in_pairs(&tips);
    let added = [
        "diff-tree",
        "--stdin",
        "-r",
        "-z",
        "--name-only",
        "--no-commit-id",
        "--no-renames",
        "--diff-filter=A",
    ];
    listing.extend(repository.ask(&[&added[..], &["--", &pathspec]].concat(), pairs.as_bytes())?);
    Ok(paths(&listing))
}

/// The newest commit of each branch and each worktree.
fn tips(place: &Place, worktrees: &[Worktree]) -> Result<Vec<String>, Error> {
    let mut args = vec!["rev-list", "--no-walk", "--branches", "--remotes"];
    // A detached checkout is on no branch, and a sparse one does not show its files.
    args.extend(worktrees.iter().filter_map(|it| it.head.as_deref()));
    args.push("--");
    let listing = place.repository.ask(&args, b"")?;
    let listing = String::from_utf8_lossy(&listing);
    Ok(listing.lines().map(String::from).collect())
}

/// The input that makes `git diff-tree` compare each commit with the one before it.
fn in_pairs(tips: &[String]) -> String {
    tips.windows(2)
        .map(|pair| format!("{} {}\n", pair[1], pair[0]))
        .collect()
}

/// The files below a folder of another worktree, by their paths from its top.
fn on_disk(top: &Path, folder: &str) -> Result<Vec<String>, Error> {
    let start = top.join(folder);
    let mut walk = ignore::WalkBuilder::new(&start);
    walk.hidden(false)
        .parents(false)
        .ignore(false)
        .git_global(false)
        .require_git(false);
    walk.filter_entry(|entry| {
        may_hold_records(&entry.file_name().to_string_lossy())
            && !entry.path().join(".git").exists()
    });
    let mut files = Vec::new();
    for entry in walk.build() {
        match entry {
            Ok(entry) => files.extend(entry.path().strip_prefix(top).map(path::from_native)),
            // The worktree was deleted, or has no such folder.
            Err(error) if error.io_error().is_some_and(is_absence) => {}
            Err(error) => {
                return Err(Error::Git(format!(
                    "cannot list another worktree: {error}; check that you may read it"
                )));
            }
        }
    }
    Ok(files)
}

fn is_absence(error: &std::io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn as_project_paths(files: &[String], place: &Place, root: &str) -> Vec<String> {
    files
        .iter()
        .filter_map(|file| path::below(&place.path, file))
        .map(|rest| path::join(root, rest))
        .collect()
}
