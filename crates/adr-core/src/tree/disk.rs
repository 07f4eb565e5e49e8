//! A project's files on disk.

use super::{Enter, Gap, Listing, Tree, too_large};
use crate::git::Checkout;
use crate::markup::Markup;
use crate::path;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub(crate) struct Disk {
    /// Canonical, so that a link's target can be compared with it.
    root: PathBuf,
    /// The root, open, so that the system need not walk its path again for each file.
    #[cfg(unix)]
    folder: Option<File>,
}

impl Disk {
    pub(crate) fn new(root: PathBuf) -> Self {
        Self {
            #[cfg(unix)]
            folder: root.is_dir().then(|| File::open(&root).ok()).flatten(),
            root,
        }
    }

    /// A regular file that is no link, with one look-up of its path.
    #[cfg(unix)]
    fn open_plain(&self, path: &str) -> Option<(File, u64)> {
        use rustix::fs::{Mode, OFlags};
        let flags =
            OFlags::RDONLY | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC | OFlags::NOCTTY;
        let file =
            File::from(rustix::fs::openat(self.folder.as_ref()?, path, flags, Mode::empty()).ok()?);
        file.metadata()
            .ok()
            .filter(|facts| facts.is_file())
            .map(|facts| (file, facts.len()))
    }

    #[cfg(not(unix))]
    fn open_plain(&self, _: &str) -> Option<(File, u64)> {
        None
    }

    /// Any file that may be read, or the reason why not.
    fn open(&self, path: &str) -> io::Result<(File, u64)> {
        // A name that is not UTF-8 was listed with replacement characters.
        let is_meant = |entry: &std::fs::DirEntry| {
            entry.file_name().to_string_lossy() == path::file_name(path)
        };
        let listing = path
            .contains('\u{fffd}')
            .then(|| self.root.join(path::folder(path)).read_dir().ok())
            .flatten();
        let full = listing
            .and_then(|entries| entries.flatten().find(is_meant))
            .map_or_else(|| self.root.join(path), |entry| entry.path());
        let mut metadata =
            full.symlink_metadata()
                .map_err(|error| match path.contains('\u{fffd}') {
                    true => io::Error::other("its name is not valid UTF-8"),
                    false => error,
                })?;
        if metadata.is_symlink() {
            let target = dunce::canonicalize(&full)
                .map_err(|_| io::Error::other("it is a symbolic link that leads to no file"))?;
            // A cloned repository must not be able to show an agent the user's other files.
            if !target.starts_with(&self.root) {
                return Err(io::Error::other(
                    "it is a symbolic link that leaves the project",
                ));
            }
            metadata = target.metadata()?;
        }
        // Opening a FIFO would block.
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        Ok((File::open(full)?, metadata.len()))
    }

    fn walk(&self, depth: Option<usize>, enter: Enter, take: fn(name: &str) -> bool) -> Listing {
        let is_folder =
            |entry: &ignore::DirEntry| entry.file_type().is_some_and(|kind| kind.is_dir());
        let mut walk = ignore::WalkBuilder::new(&self.root);
        // A user's own ignore files would make the answer differ from machine to machine.
        walk.hidden(false)
            .parents(false)
            .git_global(false)
            .require_git(false)
            .max_depth(depth);
        let (passed_by, not_entered) = std::sync::mpsc::channel();
        walk.filter_entry(move |entry| {
            let name = entry.file_name().to_string_lossy();
            if !is_folder(entry) {
                if entry.path_is_symlink() {
                    // The receiver outlives the walk.
                    let _ = passed_by.send(entry.path().to_owned());
                }
                return take(&name);
            }
            if !enter(&name) {
                return false;
            }
            // A submodule or a nested checkout is another project.
            let is_checkout = entry.path().join(".git").exists();
            if is_checkout {
                let _ = passed_by.send(entry.path().to_owned());
            }
            !is_checkout
        });
        let mut found = Listing::default();
        for entry in walk.build() {
            match entry {
                Ok(entry) if is_folder(&entry) => {}
                Ok(entry) => found.documents.extend(self.project_path(entry.path())),
                Err(error) => found.gaps.extend(self.gap_of(&error)),
            }
        }
        // A submodule that is not checked out looked like any empty folder.
        let submodules = Checkout::around(&self.root)
            .map(|checkout| checkout.submodules())
            .unwrap_or_default();
        found.not_entered = not_entered
            .try_iter()
            .chain(submodules)
            .filter_map(|full| self.project_path(&full))
            .collect();
        found
    }

    fn project_path(&self, full: &Path) -> Option<String> {
        full.strip_prefix(&self.root).ok().map(path::from_native)
    }

    /// A walk also complains of faulty ignore files, which hide nothing.
    fn gap_of(&self, error: &ignore::Error) -> Option<Gap> {
        match error {
            ignore::Error::WithDepth { err, .. } => self.gap_of(err),
            ignore::Error::WithPath { path, err } => Some(Gap::unreadable(
                &self.project_path(path)?,
                &err.io_error()?.kind().into(),
            )),
            _ => None,
        }
    }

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
            let path = if folder.is_empty() {
                name.to_string()
            } else {
                [folder, "/", &name].concat()
            };
            if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                if Markup::of(&name).is_some() {
                    found.documents.push(path);
                }
            } else if depth > 0
                && enter(&name)
                && let Err(error) = self.list(&path, depth - 1, enter, found)
            {
                found.gaps.push(Gap::unreadable(&path, &error));
            }
        }
        if is_empty {
            found.gaps.extend(self.absent_submodule(folder));
        }
        Ok(())
    }

    /// Git leaves an empty folder in the place of a submodule that is not checked out.
    fn absent_submodule(&self, folder: &str) -> Option<Gap> {
        let full = self.root.join(folder);
        let existing =
            dunce::canonicalize(full.ancestors().find(|folder| folder.is_dir())?).ok()?;
        if !Checkout::around(&existing)?.lacks_submodule(&existing) {
            return None;
        }
        Some(Gap::absent_submodule(&super::relative(
            &self.root, &existing,
        )))
    }
}

impl Tree for Disk {
    fn documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Listing> {
        let mut found = Listing::default();
        let Err(error) = self.list(folder, depth, enter, &mut found) else {
            return Ok(found);
        };
        match error.kind() {
            io::ErrorKind::NotFound => self
                .absent_submodule(folder)
                .map(Listing::of_gap)
                .ok_or(error),
            io::ErrorKind::PermissionDenied => Ok(Listing::of_gap(Gap::unreadable(folder, &error))),
            _ => Err(error),
        }
    }

    fn real_folder(&self, folder: &str) -> String {
        // A root that was given with another case or Unicode form keeps that spelling.
        let has_link = Path::new(folder)
            .ancestors()
            .any(|part| self.root.join(part).is_symlink());
        if has_link {
            super::relative(&self.root, Path::new(folder))
        } else {
            folder.into()
        }
    }

    fn has_folder(&self, folder: &str) -> bool {
        self.root.join(folder).is_dir() || self.absent_submodule(folder).is_some()
    }

    fn unignored_documents(&self, depth: usize, enter: Enter) -> Listing {
        self.walk(Some(depth + 1), enter, |name| Markup::of(name).is_some())
    }

    fn unignored_files(&self) -> Vec<String> {
        self.walk(None, crate::discovery::names::may_hold_records, |name| {
            name != ".git"
        })
        .documents
    }

    fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        self.read_opening(path, usize::MAX, limit)
            .map(|(bytes, _)| bytes)
    }

    fn read_opening(&self, path: &str, wanted: usize, limit: u64) -> io::Result<(Vec<u8>, u64)> {
        let (mut file, size) = self.open_plain(path).map_or_else(|| self.open(path), Ok)?;
        if size > limit {
            return Err(too_large(size, limit));
        }
        let mut bytes = vec![0; wanted.min(size as usize)];
        file.read_exact(&mut bytes)?;
        Ok((bytes, size))
    }

    fn link_target(&self, path: &str) -> Option<String> {
        let full = self.root.join(path);
        let target = full
            .is_symlink()
            .then(|| dunce::canonicalize(&full).ok())??;
        target.strip_prefix(&self.root).ok().map(path::from_native)
    }
}
