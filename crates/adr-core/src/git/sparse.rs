//! The files of a sparse checkout: those on disk, and those that git keeps off it.

use super::listing::State;
use super::process::Git;
use super::snapshot::Snapshot;
use crate::Error;
use crate::tree::{Disk, Enter, Gap, Listing, Tree};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::OnceLock;

pub(crate) struct Sparse {
    root: PathBuf,
    disk: Disk,
    /// Listed when first needed, because many calls of the hook read no log.
    hidden: OnceLock<Result<Snapshot, Error>>,
}

impl Sparse {
    pub(crate) fn new(root: PathBuf) -> Self {
        Self {
            disk: Disk::new(root.clone()),
            root,
            hidden: OnceLock::new(),
        }
    }

    fn hidden(&self) -> Result<&Snapshot, &Error> {
        self.hidden
            .get_or_init(|| Snapshot::new(Git::of_project(&self.root), State::Hidden))
            .as_ref()
    }

    fn is_on_disk(&self, path: &str) -> bool {
        self.root.join(path).symlink_metadata().is_ok()
    }

    /// A file that is on disk all the same is listed once.
    fn join(&self, mut on_disk: Listing, mut hidden: Listing) -> Listing {
        hidden.documents.retain(|path| !self.is_on_disk(path));
        on_disk.extend(hidden);
        on_disk
    }
}

impl Tree for Sparse {
    fn documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Listing> {
        let hidden = match self.hidden() {
            Ok(hidden) => hidden.documents(folder, depth, enter),
            Err(error) => Ok(Listing::of_gap(Gap::unknown_extent(folder, error))),
        };
        match (self.disk.documents(folder, depth, enter), hidden) {
            (Ok(on_disk), Ok(hidden)) => Ok(self.join(on_disk, hidden)),
            (Err(error), other) | (other, Err(error)) if error.kind() == ErrorKind::NotFound => {
                other
            }
            (Err(error), _) | (_, Err(error)) => Err(error),
        }
    }

    fn real_folder(&self, folder: &str) -> String {
        match self.hidden() {
            Ok(hidden) if !self.is_on_disk(folder) => hidden.real_folder(folder),
            _ => self.disk.real_folder(folder),
        }
    }

    fn unignored_documents(&self, depth: usize, enter: Enter) -> Listing {
        let hidden = match self.hidden() {
            Ok(hidden) => hidden.unignored_documents(depth, enter),
            Err(error) => Listing::of_gap(Gap::unknown_extent("", error)),
        };
        self.join(self.disk.unignored_documents(depth, enter), hidden)
    }

    fn unignored_files(&self) -> Vec<String> {
        let mut files = self
            .hidden()
            .map(Snapshot::unignored_files)
            .unwrap_or_default();
        files.retain(|path| !self.is_on_disk(path));
        files.extend(self.disk.unignored_files());
        files
    }

    fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        self.read_opening(path, usize::MAX, limit)
            .map(|(bytes, _)| bytes)
    }

    fn read_opening(&self, path: &str, wanted: usize, limit: u64) -> io::Result<(Vec<u8>, u64)> {
        match self.disk.read_opening(path, wanted, limit) {
            Err(error) if error.kind() == ErrorKind::NotFound && self.hides(path) => self
                .hidden()
                .map_err(|_| error)?
                .read_opening(path, wanted, limit),
            on_disk => on_disk,
        }
    }

    fn link_target(&self, path: &str) -> Option<String> {
        if self.hides(path) {
            self.hidden().ok()?.link_target(path)
        } else {
            self.disk.link_target(path)
        }
    }

    fn hides(&self, path: &str) -> bool {
        !self.is_on_disk(path) && self.hidden().is_ok_and(|hidden| hidden.has(path))
    }
}
