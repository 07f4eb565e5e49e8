//! Where a project's files come from: the disk, memory, or a git revision.

mod disk;

pub(crate) use disk::Disk;

use crate::markup::Markup;
use crate::path;
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

/// Which folders a listing enters.
pub(crate) type Enter = fn(name: &str) -> bool;

pub(crate) trait Tree: Send + Sync {
    /// The documents below `folder`, to `depth` levels of subfolders.
    fn documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Vec<String>>;

    fn has_folder(&self, folder: &str) -> bool {
        self.documents(folder, 0, |_| false).is_ok()
    }

    /// The documents of the whole project, without what it ignores.
    fn unignored_documents(&self, depth: usize, enter: Enter) -> Vec<String> {
        self.documents("", depth, enter).unwrap_or_default()
    }

    /// Every file of any kind, without what the project ignores.
    fn unignored_files(&self) -> Vec<String>;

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
}

fn with_size(bytes: Vec<u8>) -> (Vec<u8>, u64) {
    let size = bytes.len() as u64;
    (bytes, size)
}

pub(crate) fn too_large(size: u64, limit: u64) -> io::Error {
    let limit = if limit >= 1 << 20 { format!("{} MiB", limit >> 20) } else { format!("{} KiB", limit >> 10) };
    io::Error::new(io::ErrorKind::FileTooLarge, format!("its {size} bytes are over the limit of {limit}"))
}

/// Lists as `Tree::documents` does, from a flat list of paths.
pub(crate) fn select<'a>(
    paths: impl Iterator<Item = &'a String>,
    folder: &str,
    depth: usize,
    enter: Enter,
) -> io::Result<Vec<String>> {
    let mut below = paths.filter_map(|path| Some((path, path::below(folder, path)?))).peekable();
    if below.peek().is_none() && !folder.is_empty() {
        return Err(io::ErrorKind::NotFound.into());
    }
    let reached = |rest: &str| rest.matches('/').count() <= depth && rest.split('/').rev().skip(1).all(enter);
    Ok(below.filter(|(path, rest)| Markup::of(path).is_some() && reached(rest)).map(|(path, _)| path.clone()).collect())
}

/// Files in memory, over another tree or over nothing. `None` hides a file.
pub(crate) struct Overlay {
    pub(crate) files: BTreeMap<String, Option<Vec<u8>>>,
    pub(crate) under: Option<Arc<dyn Tree>>,
}

impl Overlay {
    fn merge(&self, under: Vec<String>, own: Vec<String>) -> Vec<String> {
        under.into_iter().filter(|path| !self.files.contains_key(path)).chain(own).collect()
    }

    fn own(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Vec<String>> {
        select(self.files.iter().filter(|(_, bytes)| bytes.is_some()).map(|(path, _)| path), folder, depth, enter)
    }
}

impl Tree for Overlay {
    fn documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Vec<String>> {
        let own = self.own(folder, depth, enter);
        match self.under.as_ref().map(|under| under.documents(folder, depth, enter)) {
            Some(Ok(under)) => Ok(self.merge(under, own.unwrap_or_default())),
            _ => own,
        }
    }

    fn unignored_documents(&self, depth: usize, enter: Enter) -> Vec<String> {
        let under = self.under.as_ref().map(|under| under.unignored_documents(depth, enter));
        self.merge(under.unwrap_or_default(), self.own("", depth, enter).unwrap_or_default())
    }

    fn unignored_files(&self) -> Vec<String> {
        let own = self.files.iter().filter(|(_, bytes)| bytes.is_some()).map(|(path, _)| path.clone());
        self.merge(self.under.as_ref().map(|under| under.unignored_files()).unwrap_or_default(), own.collect())
    }

    fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        match (self.files.get(path), &self.under) {
            (Some(Some(bytes)), _) if bytes.len() as u64 > limit => Err(too_large(bytes.len() as u64, limit)),
            (Some(Some(bytes)), _) => Ok(bytes.clone()),
            (None, Some(under)) => under.read(path, limit),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn read_opening(&self, path: &str, wanted: usize, limit: u64) -> io::Result<(Vec<u8>, u64)> {
        match self.under.as_ref().filter(|_| !self.files.contains_key(path)) {
            Some(under) => under.read_opening(path, wanted, limit),
            None => self.read(path, limit).map(with_size),
        }
    }

    fn link_target(&self, path: &str) -> Option<String> {
        self.under.as_ref().filter(|_| !self.files.contains_key(path))?.link_target(path)
    }
}
