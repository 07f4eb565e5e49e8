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

/// Refuses a stored file that a later release wrote. The error is the rest of a sentence that opens
/// with its name.
pub fn check_format_version(found: Option<u64>, newest_known: u32) -> Result<(), String> {
    if let Some(found) = found
        && found > u64::from(newest_known)
    {
        return Err(format!(
            "has format version {found}, and this adr reads {newest_known}; upgrade adr"
        ));
    }
    Ok(())
}

impl Project {
    /// The folder for plans, journals, the lock and the warning log, relative to the project:
    /// `ADR_STATE_DIR`, else `adr-state` under `OCP_PROJECT_DIR`, else `.adr-state`. It may not
    /// exist yet. Where the named folder has other files, it is `.adr-state` in that folder.
    pub fn state_folder(&self) -> Result<String, Error> {
        let Some(named) = NamedFolder::in_environment() else {
            return Ok(DEFAULT_FOLDER.into());
        };
        let folder = named.inside_project()?;
        if self.is_on_disk() && belongs_to_others(&self.root().join(&folder)) {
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

    /// The absolute form of a project path that is safe to write: it stays in the project, outside
    /// `.git`, and no part of it is a symbolic link.
    pub fn writable(&self, path: &str) -> Result<PathBuf, Error> {
        if !self.is_on_disk() || path.is_empty() {
            return Err(unsafe_path(path, "it is not a file of a project on disk"));
        }
        let mut full = self.root().to_owned();
        for component in Path::new(path).components() {
            if !stays_in_own_files(component) {
                let reason = "it leaves the project's own files; \
                              run adr in the project that holds it";
                return Err(unsafe_path(path, reason));
            }
            full.push(component);
            if full.is_symlink() {
                let reason = format!(
                    "{} is a symbolic link; replace it with the file or folder itself",
                    full.display()
                );
                return Err(unsafe_path(path, &reason));
            }
        }
        Ok(full)
    }

    /// A project that is held in memory has no absolute root.
    fn is_on_disk(&self) -> bool {
        self.root().is_absolute()
    }
}

/// A state folder that a variable names.
struct NamedFolder {
    variable: &'static str,
    folder: String,
}

impl NamedFolder {
    fn in_environment() -> Option<Self> {
        if let Some(named) = Self::by("ADR_STATE_DIR") {
            return Some(named);
        }
        let mut named = Self::by("OCP_PROJECT_DIR")?;
        named.folder.push_str("/adr-state");
        Some(named)
    }

    /// An empty variable counts as unset.
    fn by(variable: &'static str) -> Option<Self> {
        let folder = std::env::var(variable).ok()?;
        if folder.is_empty() {
            return None;
        }
        Some(Self { variable, folder })
    }

    /// The folder as a project path.
    fn inside_project(&self) -> Result<String, Error> {
        let written = Path::new(&self.folder);
        let folder = path::normal(&path::from_native(written));
        if written.has_root() || folder.is_empty() || path::leaves_project(&folder) {
            let variable = self.variable;
            let reason = format!("set {variable} to a relative folder inside the project");
            return Err(unsafe_path(&self.folder, &reason));
        }
        Ok(folder)
    }
}

fn stays_in_own_files(component: Component) -> bool {
    match component {
        // Some file systems take `.GIT` for `.git`.
        Component::Normal(name) => !name.eq_ignore_ascii_case(".git"),
        _ => false,
    }
}

fn unsafe_path(path: &str, reason: &str) -> Error {
    Error::UnsafePath {
        path: path.into(),
        reason: reason.into(),
    }
}

/// Whether a folder that a variable names is in use for something else.
///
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

/// Whether local state has been kept in this folder before.
fn is_in_use(folder: &Path) -> bool {
    let ignore_rules = opening(&folder.join(".gitignore"));
    if ignore_rules.lines().next() == OWN_FILES.lines().next() {
        return true;
    }
    // Earlier releases left no such heading, and are known by their locks and plans.
    has_write_lock(folder)
        || folder.join("warnings.lock").is_file()
        || folder.join("adr-compaction").is_dir()
}

/// Our lock has the ID of a process beside it.
fn has_write_lock(folder: &Path) -> bool {
    if !folder.join("lock").is_file() {
        return false;
    }
    let owner = opening(&folder.join("lock.owner"));
    owner.trim().parse::<u32>().is_ok()
}

/// The start of a file, or nothing if it cannot be read.
fn opening(file: &Path) -> String {
    // This holds the longest line of the warning log.
    const BYTES: u64 = 16 << 10;
    let mut bytes = Vec::new();
    // Opening a FIFO would block.
    if file.is_file()
        && let Ok(opened) = File::open(file)
    {
        // What was read before a failure is still a sign.
        let _ = opened.take(BYTES).read_to_end(&mut bytes);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
