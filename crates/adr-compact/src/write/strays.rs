//! The temporary files that a killed process left, and that no journal names.

use super::disk::is_temporary;
use super::state::plans_folder;
use crate::error::{Error, Result};
use adr_core::{Project, path};
use std::collections::BTreeSet;
use std::io::ErrorKind;

/// The project paths of our temporary files. Without the lock, some may be a running writer's.
pub(super) fn find(project: &Project) -> Result<Vec<String>> {
    let mut strays = Vec::new();
    for folder in folders(project)? {
        let Ok(entries) = project.root().join(&folder).read_dir() else {
            continue;
        };
        for entry in entries.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let file = path::join(&folder, &name);
            if is_temporary(&name) && entry.path().is_file() && project.writable(&file).is_ok() {
                strays.push(file);
            }
        }
    }
    Ok(strays)
}

/// The caller holds the lock.
pub(super) fn remove(project: &Project) -> Result<()> {
    for stray in find(project)? {
        if let Err(source) = std::fs::remove_file(project.writable(&stray)?)
            && source.kind() != ErrorKind::NotFound
        {
            return Err(Error::Io {
                path: stray,
                source,
                outcome: "it is a temporary file, which you may remove",
            });
        }
    }
    Ok(())
}

/// Every folder that we may have written in. The files themselves cannot be listed, since many projects ignore `*.tmp`.
fn folders(project: &Project) -> Result<BTreeSet<String>> {
    let mut folders = BTreeSet::from([
        String::new(),
        project.state_folder()?,
        plans_folder(project)?,
    ]);
    folders.extend(
        project
            .files()
            .iter()
            .map(|file| path::folder(file).to_owned()),
    );
    // A log that cannot be read must not stop recovery.
    if let Ok(log) = project.load() {
        folders.extend(log.roots().iter().cloned());
        let beside_records: BTreeSet<&str> = log
            .records()
            .map(|record| path::folder(record.path()))
            .collect();
        for folder in beside_records {
            folders.extend([folder.to_owned(), path::join(folder, "archive")]);
        }
    }
    Ok(folders)
}
