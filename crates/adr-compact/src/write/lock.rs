//! One writer at a time, in a project and among the worktrees of its repository.
//!
//! A lock file is never deleted, since two writers could then lock two different files.

use super::disk;
use crate::error::{Error, Result, refuse};
use adr_core::Project;
use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(10);
/// How many pauses one owner is waited for. A queue of quick writers may take longer.
const PATIENCE: usize = 500;
/// Other worktrees do not say who holds their lock, so this has to outlast a whole queue of them.
const PATIENCE_WITH_WORKTREES: usize = 6000;

/// Held until it is dropped, or the process ends. Closing a file unlocks it.
pub(super) struct Lock {
    _project: File,
    _worktrees: Option<File>,
}

impl Lock {
    pub(super) fn acquire(project: &Project, state: &str) -> Result<Self> {
        prepare_folder(project, state)?;
        let own = lock_project(project, state)?;
        // Where git refuses, no number can be given either, and other changes concern this worktree alone.
        let worktrees = match project.folder_shared_by_worktrees() {
            Ok(Some(folder)) => Some(lock_worktrees(&folder)?),
            Ok(None) | Err(_) => None,
        };
        Ok(Self {
            _project: own,
            _worktrees: worktrees,
        })
    }
}

/// Makes the state folder, and has git ignore it. A `.gitignore` that is there already stays as it is.
fn prepare_folder(project: &Project, state: &str) -> Result<()> {
    let folder = project.writable(state)?;
    let ignore = project.writable(&format!("{state}/.gitignore"))?;
    disk::create_folders(&folder).map_err(Error::io(state))?;
    if ignore.exists() {
        return Ok(());
    }
    match create_whole(&folder, &ignore, project.state_ignore_rules(state)) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(Error::io(state)(error)),
        _ => Ok(()),
    }
}

/// Neither a crash nor another process can meet the file half written.
fn create_whole(folder: &Path, file: &Path, text: &str) -> io::Result<()> {
    let mut temporary = disk::temporary_in(folder)?;
    temporary.write_all(text.as_bytes())?;
    temporary.as_file().sync_all()?;
    temporary.persist_noclobber(file)?;
    Ok(())
}

fn lock_project(project: &Project, state: &str) -> Result<File> {
    // On Windows a lock blocks reads, so the owner is named in a file beside it.
    let owner_file = project.writable(&format!("{state}/lock.owner"))?;
    let file = open(&project.writable(&format!("{state}/lock"))?).map_err(Error::io(state))?;
    let mut owner = String::new();
    let mut waited = 0;
    while !try_lock(&file).map_err(Error::io(state))? {
        let latest = std::fs::read_to_string(&owner_file).unwrap_or_default();
        waited = if latest == owner { waited + 1 } else { 0 };
        owner = latest;
        if waited > PATIENCE {
            let pid = adr_core::text::clip(owner.trim(), 20);
            refuse!(
                "process {pid} is writing to this log and holds {state}/lock; try again when it has ended"
            );
        }
        std::thread::sleep(PAUSE);
    }
    // Only a message depends on it, and recovery must work on a full disk.
    let _ = std::fs::write(owner_file, format!("{}\n", std::process::id()));
    Ok(file)
}

/// Locks git's shared folder itself, because an agent's sandbox often may not write there. Windows and some network
/// file systems cannot lock a folder, and get a file in it.
fn lock_worktrees(folder: &Path) -> Result<File> {
    let name = folder.display().to_string();
    let locked = File::open(folder)
        .and_then(wait_for)
        .or_else(|_| open(&folder.join("adr-lock")).and_then(wait_for));
    match locked.map_err(Error::io(&name))? {
        Some(file) => Ok(file),
        None => refuse!(
            "adr is writing in another worktree and holds a lock on {name}; try again when it has ended"
        ),
    }
}

/// The file once it is locked, or `None` if that takes too long.
fn wait_for(file: File) -> io::Result<Option<File>> {
    for _ in 0..PATIENCE_WITH_WORKTREES {
        if try_lock(&file)? {
            return Ok(Some(file));
        }
        std::thread::sleep(PAUSE);
    }
    Ok(None)
}

fn open(lock: &Path) -> io::Result<File> {
    File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(lock)
}

/// False if someone else holds the lock.
fn try_lock(file: &File) -> io::Result<bool> {
    match fs2::FileExt::try_lock_exclusive(file) {
        Ok(()) => Ok(true),
        Err(error) if error.raw_os_error() == fs2::lock_contended_error().raw_os_error() => {
            Ok(false)
        }
        Err(error) => Err(error),
    }
}
