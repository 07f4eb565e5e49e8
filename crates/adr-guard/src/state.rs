//! The hook's files in local state. Beside them it writes only the memory of roots.

use adr_core::Project;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The full path of a file in local state, which may not exist.
pub(crate) fn locate(project: &Project, name: &str) -> io::Result<PathBuf> {
    project
        .state_folder()
        .and_then(|state| project.writable(&format!("{state}/{name}")))
        .map_err(io::Error::other)
}

/// Like [`locate`], with its folders made, and ignored by git. A `.gitignore` that is there already stays as it is.
pub(crate) fn prepare(project: &Project, name: &str) -> io::Result<PathBuf> {
    let state = project.state_folder().map_err(io::Error::other)?;
    let ignore = project
        .writable(&format!("{state}/.gitignore"))
        .map_err(io::Error::other)?;
    // It comes first and whole, since other processes tell by it that the folder is ours.
    if !ignore.exists() {
        fs::create_dir_all(ignore.parent().unwrap_or(&ignore))?;
        let staged = stage(&ignore, project.state_ignore_rules(&state))?;
        if let Err(failure) = staged.persist_noclobber(&ignore)
            && failure.error.kind() != io::ErrorKind::AlreadyExists
        {
            return Err(failure.error);
        }
    }
    let path = project
        .writable(&format!("{state}/{name}"))
        .map_err(io::Error::other)?;
    fs::create_dir_all(path.parent().unwrap_or(&path))?;
    Ok(path)
}

/// A file's text, unless it is no regular file or is far larger than we write.
pub(crate) fn read(path: &Path) -> io::Result<String> {
    let facts = path.metadata()?;
    if facts.is_file() && facts.len() < 4 << 20 {
        fs::read_to_string(path)
    } else {
        Err(io::ErrorKind::InvalidData.into())
    }
}

pub(crate) fn replace(path: &Path, text: &str) -> io::Result<()> {
    stage(path, text)?.persist(path)?;
    Ok(())
}

/// A temporary file beside `path`, named as those are that `adr recover` removes.
fn stage(path: &Path, text: &str) -> io::Result<tempfile::NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".adr-").rand_bytes(16).suffix(".tmp");
    let mut temporary =
        builder.make_in(path.parent().unwrap_or(path), |path| File::create_new(path))?;
    temporary.write_all(text.as_bytes())?;
    Ok(temporary)
}

/// Locks a file of its own until the result is dropped. A tool call waits for this, so it gives up soon.
pub(crate) fn lock(path: &Path) -> io::Result<File> {
    let file = File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(path)?;
    for _ in 0..1000 {
        if fs2::FileExt::try_lock_exclusive(&file).is_ok() {
            return Ok(file);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Err(io::ErrorKind::TimedOut.into())
}
