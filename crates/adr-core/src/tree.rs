//! Where a project's files come from: the disk, memory, or a git revision.

use crate::markup::Markup;
use crate::path;
use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;

/// Which folders a listing enters.
pub(crate) type Enter = fn(name: &str) -> bool;

pub(crate) trait Tree: Send + Sync {
    /// The documents below `folder`, to `depth` levels of subfolders.
    fn documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Vec<String>>;

    /// The same for the whole project, without what it ignores.
    fn unignored_documents(&self, depth: usize, enter: Enter) -> Vec<String> {
        self.documents("", depth, enter).unwrap_or_default()
    }

    /// Every file of any kind, without what the project ignores.
    fn unignored_files(&self) -> Vec<String>;

    /// A file of more than `limit` bytes is an error, and is not read.
    fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>>;

    /// The project path that a symbolic link leads to, or `None` for any other file.
    fn link_target(&self, _path: &str) -> Option<String> {
        None
    }

    /// Whether this is a past state, where a root may not exist yet.
    fn is_history(&self) -> bool {
        false
    }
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

pub(crate) struct Disk {
    /// Canonical, so that a link's target can be compared with it.
    pub(crate) root: PathBuf,
}

impl Disk {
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

    fn unignored_documents(&self, depth: usize, enter: Enter) -> Vec<String> {
        self.walk(Some(depth + 1), enter, |name| Markup::of(name).is_some())
    }

    fn unignored_files(&self) -> Vec<String> {
        self.walk(None, crate::discovery::names::may_hold_records, |name| name != ".git")
    }

    fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        let full = self.root.join(path);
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
        if metadata.len() > limit {
            return Err(too_large(metadata.len(), limit));
        }
        let mut bytes = Vec::with_capacity(metadata.len() as usize);
        std::fs::File::open(full)?.take(metadata.len()).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn link_target(&self, path: &str) -> Option<String> {
        let full = self.root.join(path);
        let target = full.is_symlink().then(|| dunce::canonicalize(&full).ok())??;
        target.strip_prefix(&self.root).ok().map(path::from_native)
    }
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

    fn link_target(&self, path: &str) -> Option<String> {
        self.under.as_ref().filter(|_| !self.files.contains_key(path))?.link_target(path)
    }
}
