//! Where local state lies, and the fingerprints that tie it to a checkout and to a log.

use super::disk::{Disk, Fs};
use crate::error::{Error, Result};
use crate::stored::{Stored, hash};
use adr_core::{Log, Project, Settings};
use std::collections::BTreeMap;

/// Whether an interrupted write awaits recovery.
pub fn is_write_pending(project: &Project) -> bool {
    place(project).is_ok_and(|place| project.root().join(place).symlink_metadata().is_ok())
}

/// Where a pending transaction is stored.
pub(super) fn place(project: &Project) -> Result<String> {
    Ok(format!("{}/journal.json", project.state_folder()?))
}

/// The folder of the compaction plans, with their reviews and receipts.
pub(crate) fn plans_folder(project: &Project) -> Result<String> {
    Ok(format!("{}/adr-compaction", project.state_folder()?))
}

/// A file of local state, or `None` if there is none.
pub(crate) fn read_state<T: Stored>(project: &Project, path: &str) -> Result<Option<T>> {
    match Disk(project).read(path) {
        Ok(Some(bytes)) => Ok(Some(T::decode(path, &bytes)?)),
        Ok(None) => Ok(None),
        Err(error) => Err(Error::Stored {
            path: path.into(),
            fault: format!("cannot be read: {error}"),
        }),
    }
}

/// What a review rests on: the hash of each record, and of the settings.
pub(crate) fn snapshot(log: &Log) -> BTreeMap<String, String> {
    let settings = serde_json::to_string(log.project().settings()).unwrap_or_default();
    let mut hashes = log.hashes();
    hashes.insert(Settings::FILE.into(), hash(settings));
    hashes
}

/// Something about this checkout that a clone does not share, and that nobody can know beforehand.
pub(crate) fn checkout(project: &Project) -> String {
    let facts = project.root().metadata().ok();
    #[cfg(unix)]
    let node = facts.as_ref().map(std::os::unix::fs::MetadataExt::ino);
    #[cfg(not(unix))]
    let node = project.root();
    hash(format!(
        "{node:?} {:?}",
        facts.and_then(|facts| facts.created().ok())
    ))
}
