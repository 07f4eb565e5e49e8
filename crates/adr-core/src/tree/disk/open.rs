//! Opens a project's files, and nothing but regular files inside the project.

use crate::path;
use std::fs::File;
use std::io;
use std::path::PathBuf;

pub(super) struct Opener {
    /// Canonical, so that a link's target can be compared with it.
    root: PathBuf,
    /// The root, open, so that the system need not walk its path again for each file.
    #[cfg(unix)]
    folder: Option<File>,
}

pub(super) struct Opened {
    pub(super) file: File,
    pub(super) size: u64,
}

impl Opener {
    pub(super) fn new(root: PathBuf) -> Self {
        Self {
            #[cfg(unix)]
            folder: if root.is_dir() {
                File::open(&root).ok()
            } else {
                None
            },
            root,
        }
    }

    /// Any file that may be read, or the reason why not.
    pub(super) fn open(&self, path: &str) -> io::Result<Opened> {
        #[cfg(unix)]
        if let Some(opened) = self.open_plain(path) {
            return Ok(opened);
        }
        self.open_with_care(path)
    }

    /// A regular file that is no link, as nearly all are, with one look-up of its path.
    #[cfg(unix)]
    fn open_plain(&self, path: &str) -> Option<Opened> {
        use rustix::fs::{Mode, OFlags};
        // The kind of file is not known yet, so a link, a FIFO or a terminal must do no harm.
        let flags =
            OFlags::RDONLY | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC | OFlags::NOCTTY;
        let folder = self.folder.as_ref()?;
        let file = File::from(rustix::fs::openat(folder, path, flags, Mode::empty()).ok()?);
        let metadata = file.metadata().ok()?;
        if !metadata.is_file() {
            return None;
        }
        let size = metadata.len();
        Some(Opened { file, size })
    }

    fn open_with_care(&self, path: &str) -> io::Result<Opened> {
        let full = self.full_path(path);
        let mut metadata = match full.symlink_metadata() {
            Ok(metadata) => metadata,
            Err(_) if is_garbled(path) => {
                return Err(io::Error::other("its name is not valid UTF-8"));
            }
            Err(error) => return Err(error),
        };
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
        Ok(Opened {
            file: File::open(full)?,
            size: metadata.len(),
        })
    }

    /// A garbled name is looked for among those in its folder.
    fn full_path(&self, path: &str) -> PathBuf {
        if is_garbled(path)
            && let Ok(entries) = self.root.join(path::folder(path)).read_dir()
        {
            for entry in entries.flatten() {
                if entry.file_name().to_string_lossy() == path::file_name(path) {
                    return entry.path();
                }
            }
        }
        self.root.join(path)
    }
}

/// A name that is not UTF-8 was listed with replacement characters.
fn is_garbled(path: &str) -> bool {
    path.contains(char::REPLACEMENT_CHARACTER)
}
