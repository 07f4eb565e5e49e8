//! The one trait that journalled writes pass through, and the real disk behind it.
//!
//! Assumed of a file system: a rename within a folder is atomic, and a sync makes a file's bytes, or a folder's names,
//! survive a power cut.

use adr_core::Project;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// How many letters and digits stand between `.adr-` and `.tmp` in the name of a temporary file.
pub(super) const TEMPORARY_LETTERS: usize = 16;

/// Paths are relative to the project.
pub(crate) trait Fs {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>>;

    /// Creates a file and its folders, with the mode of `like` if that exists.
    fn create(&self, path: &str, bytes: &[u8], like: &str) -> io::Result<()>;
    fn sync_file(&self, path: &str) -> io::Result<()>;
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;
    /// Removing no file is no error.
    fn remove(&self, path: &str) -> io::Result<()>;
    fn sync_folder(&self, folder: &str) -> io::Result<()>;
}

pub(crate) struct Disk<'a>(pub(crate) &'a Project);

impl Disk<'_> {
    fn full(&self, path: &str) -> io::Result<PathBuf> {
        self.0.writable(path).map_err(io::Error::other)
    }
}

impl Fs for Disk<'_> {
    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        let full = self.full(path)?;
        match full.metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Ok(found) if !found.is_file() || found.len() > 1 << 28 => {
                Err(io::Error::other("it is not a usable file"))
            }
            _ => fs::read(full).map(Some),
        }
    }

    fn create(&self, path: &str, bytes: &[u8], like: &str) -> io::Result<()> {
        let full = self.full(path)?;
        create_folders(full.parent().unwrap_or(&full))?;
        let mut file = File::create_new(&full)?;
        file.write_all(bytes)?;
        self.full(like)?
            .metadata()
            .map_or(Ok(()), |model| file.set_permissions(model.permissions()))
    }

    fn sync_file(&self, path: &str) -> io::Result<()> {
        File::options()
            .read(true)
            .write(cfg!(windows))
            .open(self.full(path)?)?
            .sync_all()
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.full(from)?, self.full(to)?)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        let full = self.full(path)?;
        if full.exists() {
            fs::remove_file(full)
        } else {
            Ok(())
        }
    }

    fn sync_folder(&self, folder: &str) -> io::Result<()> {
        sync_folder(&self.0.root().join(folder))
    }
}

/// Replaces one file that is no record, such as settings, in one step. Its mode stays.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    check_replaceable(path)?;
    create_folders(folder)?;
    let mut temporary = temporary_in(folder)?;
    temporary.write_all(bytes)?;
    if let Ok(old) = path.metadata() {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file().sync_all()?;
    temporary.persist(path)?;
    sync_folder(folder)
}

pub(super) fn temporary_in(folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder
        .prefix(".adr-")
        .rand_bytes(TEMPORARY_LETTERS)
        .suffix(".tmp");
    // Opened by us, it has the mode of any new file instead of a private one.
    builder.make_in(folder, |path| File::create_new(path))
}

/// Whether a name is that of one of our temporary files, which no person would choose.
pub(super) fn is_temporary(name: &str) -> bool {
    let Some(middle) = name
        .strip_prefix(".adr-")
        .and_then(|rest| rest.strip_suffix(".tmp"))
    else {
        return false;
    };
    middle.len() == TEMPORARY_LETTERS && middle.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// A rename would replace a read-only file, which its owner did not mean to allow.
pub(super) fn check_replaceable(path: &Path) -> io::Result<()> {
    let is_read_only = path
        .metadata()
        .is_ok_and(|found| found.permissions().readonly());
    if is_read_only {
        Err(io::Error::other("it is read-only; make it writable"))
    } else {
        Ok(())
    }
}

pub(super) fn create_folders(folder: &Path) -> io::Result<()> {
    let missing = folder
        .ancestors()
        .take_while(|folder| !folder.exists())
        .count();
    fs::create_dir_all(folder)?;
    folder
        .ancestors()
        .skip(1)
        .take(missing)
        .try_for_each(sync_folder)
}

fn sync_folder(folder: &Path) -> io::Result<()> {
    // Windows cannot open a folder, and journals its names by itself.
    if cfg!(windows) || !folder.exists() {
        Ok(())
    } else {
        File::open(folder)?.sync_all()
    }
}
