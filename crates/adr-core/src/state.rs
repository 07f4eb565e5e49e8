//! Where local state lives, and which paths may be written. The writing itself is done by other crates.

use crate::{Error, Project, path};
use std::path::{Component, Path, PathBuf};

/// Refuses a stored file that a later release wrote. The error is the rest of a sentence that opens with its name.
pub fn check_format_version(found: Option<u64>, newest_known: u32) -> Result<(), String> {
    match found.filter(|&found| found > newest_known.into()) {
        Some(found) => Err(format!("has format version {found}, and this adr reads {newest_known}; upgrade adr")),
        None => Ok(()),
    }
}

impl Project {
    /// The folder for plans, journals, the lock and the warning log, relative to the project: `ADR_STATE_DIR`, else
    /// `adr-state` under `OCP_PROJECT_DIR`, else `.adr-state`. It may not exist yet.
    pub fn state_folder(&self) -> Result<String, Error> {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty()).map(|value| (name, value));
        let moved = variable("ADR_STATE_DIR")
            .or_else(|| variable("OCP_PROJECT_DIR").map(|(name, dir)| (name, dir + "/adr-state")));
        let Some((name, value)) = moved else { return Ok(".adr-state".into()) };
        let folder = path::join("", &path::from_native(Path::new(&value)));
        if Path::new(&value).has_root() || folder.is_empty() || path::leaves_project(&folder) {
            return Err(Error::UnsafePath {
                path: value,
                reason: format!("set {name} to a relative folder inside the project"),
            });
        }
        Ok(folder)
    }

    /// The absolute form of a project path that is safe to write: it stays in the project, outside `.git`, and no part
    /// of it is a symbolic link.
    pub fn writable(&self, path: &str) -> Result<PathBuf, Error> {
        let refuse = |reason: String| Err(Error::UnsafePath { path: path.into(), reason });
        if !self.root().is_absolute() || path.is_empty() {
            return refuse("it is not a file of a project on disk".into());
        }
        let mut full = self.root().to_owned();
        for component in Path::new(path).components() {
            match component {
                Component::Normal(name) if !name.eq_ignore_ascii_case(".git") => full.push(name),
                _ => return refuse("it leaves the project's own files; run adr in the project that holds it".into()),
            }
            if full.is_symlink() {
                return refuse(format!(
                    "{} is a symbolic link; replace it with the file or folder itself",
                    full.display()
                ));
            }
        }
        Ok(full)
    }
}
