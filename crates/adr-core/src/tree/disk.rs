//! A project's files on disk.

mod open;
mod walk;

use super::{Enter, Gap, Listing, Tree, may_hold_records, too_large};
use crate::git::Checkout;
use crate::{Markup, path};
use open::Opener;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

pub(crate) struct Disk {
    /// Canonical, so that a link's target can be compared with it.
    root: PathBuf,
    opener: Opener,
}

impl Disk {
    pub(crate) fn new(root: PathBuf) -> Self {
        Self {
            opener: Opener::new(root.clone()),
            root,
        }
    }

    /// Adds the documents below `folder` to `found`. A root is listed whatever the project ignores.
    fn list(
        &self,
        folder: &str,
        depth: usize,
        enter: Enter,
        found: &mut Listing,
    ) -> io::Result<()> {
        let mut is_empty = true;
        for entry in std::fs::read_dir(self.root.join(folder))? {
            let entry = entry?;
            is_empty = false;
            let name = entry.file_name();
            let name = name.to_string_lossy();
            let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
            if !is_folder && Markup::of(&name).is_some() {
                found.documents.push(child(folder, &name));
            }
            if is_folder && depth > 0 && enter(&name) {
                let subfolder = child(folder, &name);
                // One subfolder that cannot be read does not hide the others.
                if let Err(error) = self.list(&subfolder, depth - 1, enter, found) {
                    found.gaps.push(Gap::unreadable(&subfolder, &error));
                }
            }
        }
        if is_empty {
            found.gaps.extend(self.absent_submodule(folder));
        }
        Ok(())
    }

    /// Git leaves an empty folder in the place of a submodule that is not checked out. `folder` may
    /// be that place, or lie below it.
    fn absent_submodule(&self, folder: &str) -> Option<Gap> {
        let full = self.root.join(folder);
        let existing = full.ancestors().find(|folder| folder.is_dir())?;
        let existing = dunce::canonicalize(existing).ok()?;
        if !Checkout::around(&existing)?.lacks_submodule(&existing) {
            return None;
        }
        let place = super::relative(&self.root, &existing);
        Some(Gap::absent_submodule(&place))
    }
}

impl Tree for Disk {
    fn documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Listing> {
        let mut found = Listing::default();
        let Err(error) = self.list(folder, depth, enter, &mut found) else {
            return Ok(found);
        };
        if error.kind() == ErrorKind::PermissionDenied {
            return Ok(Listing::of_gap(Gap::unreadable(folder, &error)));
        }
        if error.kind() == ErrorKind::NotFound
            && let Some(gap) = self.absent_submodule(folder)
        {
            return Ok(Listing::of_gap(gap));
        }
        Err(error)
    }

    fn real_folder(&self, folder: &str) -> String {
        let has_link = Path::new(folder)
            .ancestors()
            .any(|part| self.root.join(part).is_symlink());
        // A root that was given with another case or Unicode form keeps that spelling.
        if !has_link {
            return folder.into();
        }
        super::relative(&self.root, Path::new(folder))
    }

    fn has_folder(&self, folder: &str) -> bool {
        self.root.join(folder).is_dir() || self.absent_submodule(folder).is_some()
    }

    fn unignored_documents(&self, depth: usize, enter: Enter) -> Listing {
        // A walk counts the files in the deepest folder as one more level.
        let levels = Some(depth + 1);
        walk::unignored(&self.root, levels, enter, |name| Markup::of(name).is_some())
    }

    fn unignored_files(&self) -> Vec<String> {
        // In a linked worktree, `.git` is a file.
        walk::all_unignored(&self.root, may_hold_records, |name| name != ".git")
    }

    fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        let (bytes, _size) = self.read_opening(path, usize::MAX, limit)?;
        Ok(bytes)
    }

    fn read_opening(&self, path: &str, wanted: usize, limit: u64) -> io::Result<(Vec<u8>, u64)> {
        let mut opened = self.opener.open(path)?;
        if opened.size > limit {
            return Err(too_large(opened.size, limit));
        }
        let mut bytes = vec![0; wanted.min(opened.size as usize)];
        opened.file.read_exact(&mut bytes)?;
        Ok((bytes, opened.size))
    }

    fn link_target(&self, path: &str) -> Option<String> {
        let full = self.root.join(path);
        if !full.is_symlink() {
            return None;
        }
        project_path(&self.root, &dunce::canonicalize(&full).ok()?)
    }
}

fn child(folder: &str, name: &str) -> String {
    if folder.is_empty() {
        return name.into();
    }
    [folder, "/", name].concat()
}

/// Gives `None` for a path outside the project.
fn project_path(root: &Path, full: &Path) -> Option<String> {
    full.strip_prefix(root).ok().map(path::from_native)
}
