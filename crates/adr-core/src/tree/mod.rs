//! Where a project's files come from: the disk, memory, or a git revision.

mod disk;
mod gap;

pub(crate) use disk::Disk;
pub(crate) use gap::Gap;

use crate::markup::Markup;
use crate::{Error, path};
use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::Arc;

/// Which folders a listing enters.
pub(crate) type Enter = fn(name: &str) -> bool;

/// The documents that a search found, and where it could not look.
#[derive(Default)]
pub(crate) struct Listing {
    pub(crate) documents: Vec<String>,
    pub(crate) gaps: Vec<Gap>,
    /// The links and submodules that a search of the whole project passed by.
    pub(crate) not_entered: Vec<String>,
}

impl Listing {
    pub(crate) fn of(documents: Vec<String>) -> Self {
        Self {
            documents,
            ..Self::default()
        }
    }

    pub(crate) fn of_gap(gap: Gap) -> Self {
        Self {
            gaps: vec![gap],
            ..Self::default()
        }
    }

    pub(crate) fn extend(&mut self, other: Self) {
        self.documents.extend(other.documents);
        self.gaps.extend(other.gaps);
        self.not_entered.extend(other.not_entered);
    }

    /// The listing of the folder `from`, as seen under its other name `to`.
    pub(crate) fn renamed(mut self, from: &str, to: &str) -> Self {
        for path in self
            .documents
            .iter_mut()
            .chain(self.gaps.iter_mut().map(|gap| &mut gap.path))
        {
            *path = path::join(to, path::below(from, path).unwrap_or_default());
        }
        self
    }
}

pub(crate) trait Tree: Send + Sync {
    /// The documents below `folder`, to `depth` levels of subfolders.
    fn documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Listing>;

    /// The path of a folder with its links followed, which is the name that git and the hook know its files by.
    fn real_folder(&self, folder: &str) -> String;

    fn has_folder(&self, folder: &str) -> bool {
        self.documents(folder, 0, |_| false).is_ok()
    }

    /// The documents of the whole project, without what it ignores.
    fn unignored_documents(&self, depth: usize, enter: Enter) -> Listing;

    /// Every file of any kind, without what the project ignores.
    fn unignored_files(&self) -> Vec<String>;

    /// Announces many reads, so that a partial clone can fetch the files in one batch.
    fn expect_reads(&self, _paths: &[String]) {}

    /// A file of more than `limit` bytes is an error, and is not read.
    fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>>;

    /// At least the first `wanted` bytes of such a file, and its size.
    fn read_opening(&self, path: &str, _wanted: usize, limit: u64) -> io::Result<(Vec<u8>, u64)> {
        self.read(path, limit).map(with_size)
    }

    /// The project path that a symbolic link leads to, or `None` for any other file.
    fn link_target(&self, _path: &str) -> Option<String> {
        None
    }

    /// Whether this is a past state, where a root may not exist yet.
    fn is_history(&self) -> bool {
        false
    }

    /// Whether a sparse checkout keeps this file off the disk.
    fn hides(&self, _path: &str) -> bool {
        false
    }

    /// Why git could not supply a file that was asked for.
    fn failure(&self) -> Option<String> {
        None
    }

    /// Fails if this tree tries out changes that are not safe in a log with these gaps.
    fn check_changes(&self, _gaps: &[Gap]) -> Result<(), Error> {
        Ok(())
    }
}

/// The path from `root` to a file or folder, with links on disk resolved. It starts with `..` if it lies outside.
pub(crate) fn relative(root: &Path, path: &Path) -> String {
    let mut full = root.join(path);
    if root.is_absolute() {
        // The part that does not exist yet cannot be a link.
        let real = full.ancestors().find_map(|existing| {
            Some(
                dunce::canonicalize(existing)
                    .ok()?
                    .join(full.strip_prefix(existing).ok()?),
            )
        });
        full = real.unwrap_or(full);
    }
    for (ups, base) in root.ancestors().enumerate() {
        if let Ok(rest) = full.strip_prefix(base) {
            return path::join(&"../".repeat(ups), &path::from_native(rest));
        }
    }
    path::join("", &path::from_native(&full))
}

fn with_size(bytes: Vec<u8>) -> (Vec<u8>, u64) {
    let size = bytes.len() as u64;
    (bytes, size)
}

pub(crate) fn too_large(size: u64, limit: u64) -> io::Error {
    let limit = if limit >= 1 << 20 {
        format!("{} MiB", limit >> 20)
    } else {
        format!("{} KiB", limit >> 10)
    };
    io::Error::new(
        io::ErrorKind::FileTooLarge,
        format!("its {size} bytes are over the limit of {limit}"),
    )
}

/// Lists as `Tree::documents` does, from a flat list of paths.
pub(crate) fn select<'a>(
    paths: impl Iterator<Item = &'a String>,
    folder: &str,
    depth: usize,
    enter: Enter,
) -> io::Result<Vec<String>> {
    let mut below = paths
        .filter_map(|path| Some((path, path::below(folder, path)?)))
        .peekable();
    if below.peek().is_none() && !folder.is_empty() {
        return Err(io::ErrorKind::NotFound.into());
    }
    let reached =
        |rest: &str| rest.matches('/').count() <= depth && rest.split('/').rev().skip(1).all(enter);
    Ok(below
        .filter(|(path, rest)| Markup::of(path).is_some() && reached(rest))
        .map(|(path, _)| path.clone())
        .collect())
}

/// Files in memory, over another tree or over nothing. `None` hides a file.
pub(crate) struct Overlay {
    pub(crate) files: BTreeMap<String, Option<Vec<u8>>>,
    pub(crate) under: Option<Arc<dyn Tree>>,
}

impl Overlay {
    fn merge(&self, under: Vec<String>, own: Vec<String>) -> Vec<String> {
        under
            .into_iter()
            .filter(|path| !self.files.contains_key(path))
            .chain(own)
            .collect()
    }

    fn own(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Vec<String>> {
        select(
            self.files
                .iter()
                .filter(|(_, bytes)| bytes.is_some())
                .map(|(path, _)| path),
            folder,
            depth,
            enter,
        )
    }
}

impl Tree for Overlay {
    fn documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Listing> {
        let own = self.own(folder, depth, enter);
        match self
            .under
            .as_ref()
            .map(|under| under.documents(folder, depth, enter))
        {
            Some(Ok(under)) => Ok(Listing {
                documents: self.merge(under.documents, own.unwrap_or_default()),
                ..under
            }),
            Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => own.map(Listing::of),
        }
    }

    fn real_folder(&self, folder: &str) -> String {
        self.under
            .as_ref()
            .map_or_else(|| folder.into(), |under| under.real_folder(folder))
    }

    fn unignored_documents(&self, depth: usize, enter: Enter) -> Listing {
        let under = self
            .under
            .as_ref()
            .map(|under| under.unignored_documents(depth, enter))
            .unwrap_or_default();
        Listing {
            documents: self.merge(
                under.documents,
                self.own("", depth, enter).unwrap_or_default(),
            ),
            ..under
        }
    }

    fn unignored_files(&self) -> Vec<String> {
        let own = self
            .files
            .iter()
            .filter(|(_, bytes)| bytes.is_some())
            .map(|(path, _)| path.clone());
        self.merge(
            self.under
                .as_ref()
                .map(|under| under.unignored_files())
                .unwrap_or_default(),
            own.collect(),
        )
    }

    fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        match (self.files.get(path), &self.under) {
            (Some(Some(bytes)), _) if bytes.len() as u64 > limit => {
                Err(too_large(bytes.len() as u64, limit))
            }
            (Some(Some(bytes)), _) => Ok(bytes.clone()),
            (None, Some(under)) => under.read(path, limit),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn read_opening(&self, path: &str, wanted: usize, limit: u64) -> io::Result<(Vec<u8>, u64)> {
        match self
            .under
            .as_ref()
            .filter(|_| !self.files.contains_key(path))
        {
            Some(under) => under.read_opening(path, wanted, limit),
            None => self.read(path, limit).map(with_size),
        }
    }

    fn link_target(&self, path: &str) -> Option<String> {
        self.under
            .as_ref()
            .filter(|_| !self.files.contains_key(path))?
            .link_target(path)
    }

    fn hides(&self, path: &str) -> bool {
        self.under.as_ref().is_some_and(|under| under.hides(path))
    }

    fn failure(&self) -> Option<String> {
        self.under.as_ref()?.failure()
    }

    fn check_changes(&self, gaps: &[Gap]) -> Result<(), Error> {
        let Some(under) = &self.under else {
            return Ok(());
        };
        self.files
            .keys()
            .try_for_each(|file| gap::require_changeable(&**under, gaps, file))
    }
}
