//! One writer at a time. The lock file is never deleted, since two writers could then lock two different files.

use crate::error::{Error, Result, refuse};
use adr_core::Project;
use std::fs::File;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(10);
/// How many pauses one owner is waited for. A queue of quick writers may take longer.
const PATIENCE: usize = 500;

/// Held until it is dropped, or the process ends.
pub(super) struct Lock(#[expect(dead_code, reason = "closing the file unlocks it")] File);

impl Lock {
    pub(super) fn acquire(project: &Project, state: &str) -> Result<Self> {
        let [ignore, lock, owner] =
            [".gitignore", "lock", "lock.owner"].map(|name| project.writable(&format!("{state}/{name}")));
        let (ignore, lock, owner) = (ignore?, lock?, owner?);
        super::disk::create_folders(&project.writable(state)?).map_err(Error::io(state))?;
        if !ignore.metadata().is_ok_and(|found| found.len() > 0) {
            std::fs::write(ignore, "*\n").map_err(Error::io(state))?;
        }
        let file = File::options().create(true).append(true).read(true).open(lock).map_err(Error::io(state))?;
        let (mut waited, mut known) = (0, String::new());
        while let Err(error) = fs2::FileExt::try_lock_exclusive(&file) {
            if error.raw_os_error() != fs2::lock_contended_error().raw_os_error() {
                return Err(Error::io(state)(error));
            }
            // On Windows a lock blocks reads, so the owner is named in a file beside it.
            let now = std::fs::read_to_string(&owner).unwrap_or_default();
            (waited, known) = (if now == known { waited + 1 } else { 0 }, now);
            if waited > PATIENCE {
                let pid = adr_core::text::clip(known.trim(), 20);
                refuse!("process {pid} is writing to this log and holds {state}/lock; try again when it has ended");
            }
            std::thread::sleep(PAUSE);
        }
        // Only a message depends on it, and recovery must work on a full disk.
        let _ = std::fs::write(owner, format!("{}\n", std::process::id()));
        Ok(Self(file))
    }
}
