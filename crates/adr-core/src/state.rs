//! Where local state lives, and which paths may be written. The writing itself is done by other crates.

use crate::{Error, Project, path};
use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

const DEFAULT_FOLDER: &str = ".adr-state";

/// All that local state puts in its folder, as a `.gitignore` that hides nothing else.
const OWN_FILES: &str = "\
# The local state of adr.
/.gitignore
/.adr-*.tmp
/abandoned-journal-*.json
/adr-compaction/
/journal.json
/lock
/lock.owner
/sessions/
/warnings.jsonl
/warnings.lock
";

/// Refuses a stored file that a later release wrote. The error is the rest of a sentence that opens with its name.
pub fn check_format_version(found: Option<u64>, newest_known: u32) -> Result<(), String> {
    match found.filter(|&found| found > newest_known.into()) {
        Some(found) => Err(format!(
            "has format version {found}, and this adr reads {newest_known}; upgrade adr"
        )),
        None => Ok(()),
    }
}

impl Project {
    /// The folder for plans, journals, the lock and the warning log, relative to the project: `ADR_STATE_DIR`, else
    /// `adr-state` under `OCP_PROJECT_DIR`, else `.adr-state`. It may not exist yet. Where the named folder has
    /// other files, it is `.adr-state` in that folder.
    pub fn state_folder(&self) -> Result<String, Error> {
        let variable = |name| {
            std::env::var(name)
                .ok()
                .filter(|value| !value.is_empty())
                .map(|value| (name, value))
        };
        let moved = variable("ADR_STATE_DIR")
            .or_else(|| variable("OCP_PROJECT_DIR").map(|(name, dir)| (name, dir + "/adr-state")));
        let Some((name, value)) = moved else {
            return Ok(DEFAULT_FOLDER.into());
        };
        let folder = path::join("", &path::from_native(Path::new(&value)));
        if Path::new(&value).has_root() || folder.is_empty() || path::leaves_project(&folder) {
            return Err(Error::UnsafePath {
                path: value,
                reason: format!("set {name} to a relative folder inside the project"),
            });
        }
        if self.root().is_absolute() && belongs_to_others(&self.root().join(&folder)) {
            return Ok(path::join(&folder, DEFAULT_FOLDER));
        }
        Ok(folder)
    }

    /// The `.gitignore` for a state folder that has none yet. It hides no file but those of local state.
    pub fn state_ignore_rules(&self, state_folder: &str) -> &'static str {
        // People may come to put files in a folder that they named themselves.
        if path::file_name(state_folder) != DEFAULT_FOLDER
            || has_other_files(&self.root().join(state_folder))
        {
            return OWN_FILES;
        }
        "*\n"
    }

    /// The absolute form of a project path that is safe to write: it stays in the project, outside `.git`, and no part
    /// of it is a symbolic link.
    pub fn writable(&self, path: &str) -> Result<PathBuf, Error> {
        let refuse = |reason: String| {
            Err(Error::UnsafePath {
                path: path.into(),
                reason,
            })
        };
        if !self.root().is_absolute() || path.is_empty() {
            return refuse("it is not a file of a project on disk".into());
        }
        let mut full = self.root().to_owned();
        for component in Path::new(path).components() {
            match component {
                Component::Normal(name) if !name.eq_ignore_ascii_case(".git") => full.push(name),
                _ => {
                    return refuse(
                        "it leaves the project's own files; run adr in the project that holds it"
                            .into(),
                    );
                }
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

/// The answer must not change once state is stored, whatever files come and go beside it.
fn belongs_to_others(folder: &Path) -> bool {
    if folder.join(DEFAULT_FOLDER).is_dir() {
        return true;
    }
    // The signs of use are looked for last, since another process may be making the folder just now.
    has_other_files(folder) && !is_in_use(folder)
}

fn has_other_files(folder: &Path) -> bool {
    let Ok(entries) = folder.read_dir() else {
        return false;
    };
    entries
        .flatten()
        .any(|entry| !is_surely_state(&entry.file_name().to_string_lossy(), &entry.path()))
}

/// Names such as `lock` and `sessions` are too common to tell whose they are.
fn is_surely_state(name: &str, full: &Path) -> bool {
    match name {
        "adr-compaction" => true,
        "journal.json" => opening(full).contains("\"adr-journal\""),
        "warnings.jsonl" => opening(full).contains("\"checksum\""),
        _ => name.starts_with(".adr-") && name.ends_with(".tmp"),
    }
}

fn is_in_use(folder: &Path) -> bool {
    if opening(&folder.join(".gitignore")).lines().next() == OWN_FILES.lines().next() {
        return true;
    }
    // Earlier releases left no such heading, and are known by their locks and plans.
    let has_write_lock = folder.join("lock").is_file()
        && opening(&folder.join("lock.owner"))
            .trim()
            .parse::<u32>()
            .is_ok();
    has_write_lock
        || folder.join("warnings.lock").is_file()
        || folder.join("adr-compaction").is_dir()
}

/// The start of a file, or nothing if it cannot be read.
fn opening(file: &Path) -> String {
    // This holds the longest line of the warning log.
    const BYTES: u64 = 16 << 10;
    let mut bytes = Vec::new();
    // Opening a FIFO would block.
    if file.is_file() {
        let _ = File::open(file).and_then(|file| file.take(BYTES).read_to_end(&mut bytes));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
