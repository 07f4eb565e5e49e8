//! Where a project's files come from: the disk, memory, or a git revision.

mod disk;
mod gap;
mod listing;
mod overlay;

pub(crate) use disk::Disk;
pub(crate) use gap::{Gap, require_changeable};
pub(crate) use listing::{Listing, select};
pub(crate) use overlay::Overlay;

use crate::{Error, path};
use std::io;
use std::path::{Path, PathBuf};

/// The folders that programs fill, and where nobody writes.
const MADE_BY_PROGRAMS: [&str; 8] = [
    ".git",
    ".hg",
    ".jj",
    ".adr-state",
    "node_modules",
    "_build",
    ".venv",
    "__pycache__",
];

/// Which folders a listing enters.
pub(crate) type Enter = fn(name: &str) -> bool;

/// The files of a project in one state. A document is a file in a markup that records may have.
pub(crate) trait Tree: Send + Sync {
    /// The documents below `folder`, to `depth` levels of subfolders.
    fn documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Listing>;

    /// The path of a folder with its links followed, which is the name that git and the hook know its files by.
    fn real_folder(&self, folder: &str) -> String;

    /// Whether the folder exists, even if it cannot be read.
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

/// Whether a subfolder of this name can hold records at all.
pub(crate) fn may_hold_records(name: &str) -> bool {
    !MADE_BY_PROGRAMS.contains(&name)
}

/// The path from `root` to a file or folder, with links on disk resolved. It starts with `..` if it
/// lies outside.
pub(crate) fn relative(root: &Path, path: &Path) -> String {
    let mut full = root.join(path);
    // A project that is held in memory has no absolute root, and no links.
    if root.is_absolute() {
        full = without_links(full);
    }
    for (levels_up, base) in root.ancestors().enumerate() {
        if let Ok(rest) = full.strip_prefix(base) {
            return path::join(&"../".repeat(levels_up), &path::from_native(rest));
        }
    }
    path::normal(&path::from_native(&full))
}

/// Resolves as much of a path as exists. The part that does not exist yet cannot be a link.
fn without_links(full: PathBuf) -> PathBuf {
    for start in full.ancestors() {
        if let Ok(real) = dunce::canonicalize(start)
            && let Ok(rest) = full.strip_prefix(start)
        {
            return real.join(rest);
        }
    }
    full
}

fn with_size(bytes: Vec<u8>) -> (Vec<u8>, u64) {
    let size = bytes.len() as u64;
    (bytes, size)
}

/// The error for a file of `size` bytes.
pub(crate) fn too_large(size: u64, limit: u64) -> io::Error {
    const KIB: u64 = 1024;
    const MIB: u64 = 1024 * KIB;
    let limit = if limit >= MIB {
        format!("{} MiB", limit / MIB)
    } else {
        format!("{} KiB", limit / KIB)
    };
    io::Error::new(
        io::ErrorKind::FileTooLarge,
        format!("its {size} bytes are over the limit of {limit}"),
    )
}
