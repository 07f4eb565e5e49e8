//! A project's files on disk.

use super::{Enter, Tree, too_large};
use crate::markup::Markup;
use crate::path;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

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
        let flags = OFlags::RDONLY | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC | OFlags::NOCTTY;
        let file = File::from(rustix::fs::openat(self.folder.as_ref()?, path, flags, Mode::empty()).ok()?);
        file.metadata().ok().filter(|facts| facts.is_file()).map(|facts| (file, facts.len()))
    }

    #[cfg(not(unix))]
    fn open_plain(&self, _: &str) -> Option<(File, u64)> {
        None
    }

    /// Any file that may be read, or the reason why not.
    fn open(&self, path: &str) -> io::Result<(File, u64)> {
        // A name that is not UTF-8 was listed with replacement characters.
        let is_meant = |entry: &std::fs::DirEntry| entry.file_name().to_string_lossy() == path::file_name(path);
        let listing = path.contains('\u{fffd}').then(|| self.root.join(path::folder(path)).read_dir().ok()).flatten();
        let full = listing
            .and_then(|entries| entries.flatten().find(is_meant))
            .map_or_else(|| self.root.join(path), |entry| entry.path());
        let mut metadata = full.symlink_metadata().map_err(|error| match path.contains('\u{fffd}') {
            true => io::Error::other("its name is not valid UTF-8"),
            false => error,
        })?;
        if metadata.is_symlink() {
            let target = dunce::canonicalize(&full)
                .map_err(|_| io::Error::other("it is a symbolic link that leads to no file"))?;
            // A cloned repository must not be able to show an agent the user's other files.
            if !target.starts_with(&self.root) {
                return Err(io::Error::other("it is a symbolic link that leaves the project"));
            }
            metadata = target.metadata()?;
        }
        // Opening a FIFO would block.
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        Ok((File::open(full)?, metadata.len()))
    }

    fn walk(&self, depth: Option<usize>, enter: Enter, take: fn(name: &str) -> bool) -> Vec<String> {
        let is_folder = |entry: &ignore::DirEntry| entry.file_type().is_some_and(|kind| kind.is_dir());
        let mut walk = ignore::WalkBuilder::new(&self.root);
        // A user's own ignore files would make the answer differ from machine to machine.
        walk.hidden(false).parents(false).git_global(false).require_git(false).max_depth(depth);
        walk.filter_entry(move |entry| {
            let name = entry.file_name().to_string_lossy();
            // A submodule or a nested checkout is another project.
            if is_folder(entry) { enter(&name) && !entry.path().join(".git").exists() } else { take(&name) }
        });
        let files = walk.build().flatten().filter(|entry| !is_folder(entry));
        files.filter_map(|entry| entry.path().strip_prefix(&self.root).ok().map(path::from_native)).collect()
    }
}

impl Tree for Disk {
    fn documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Vec<String>> {
        let mut found = Vec::new();
        for entry in std::fs::read_dir(self.root.join(folder))?.flatten() {
            let name = entry.file_name();
            let name = name.to_string_lossy();
            let path = if folder.is_empty() { name.to_string() } else { [folder, "/", &name].concat() };
            if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                found.extend(Markup::of(&name).map(|_| path));
            } else if depth > 0 && enter(&name) {
                match self.documents(&path, depth - 1, enter) {
                    Ok(below) => found.extend(below),
                    Err(error) => tracing::warn!(path, %error, "cannot list a folder"),
                }
            }
        }
        Ok(found)
    }

    fn has_folder(&self, folder: &str) -> bool {
        self.root.join(folder).is_dir()
    }

    fn unignored_documents(&self, depth: usize, enter: Enter) -> Vec<String> {
        self.walk(Some(depth + 1), enter, |name| Markup::of(name).is_some())
    }

    fn unignored_files(&self) -> Vec<String> {
        self.walk(None, crate::discovery::names::may_hold_records, |name| name != ".git")
    }

    fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        self.read_opening(path, usize::MAX, limit).map(|(bytes, _)| bytes)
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
        let target = full.is_symlink().then(|| dunce::canonicalize(&full).ok())??;
        target.strip_prefix(&self.root).ok().map(path::from_native)
    }
}
