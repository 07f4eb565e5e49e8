//! Where a project's roots were a moment ago, so that a tool call does not wait for a walk over the whole repository.
//!
//! It is kept outside the project, since a project with no log must be left as it is, and a cloned one must not be able
//! to bring a memory with it. Any of it may be lost or damaged: the worst outcome is one more walk.

use crate::{Caller, state};
use adr_core::current::hash;
use adr_core::{Project, RootSearch, path};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

const VERSION: u32 = 1;
/// The longest that a new root goes unseen, if nothing that is watched gives it away.
const TRUSTED_SECONDS: i64 = 300;
/// Each file costs a few dozen looks at the disk, and those of one call mostly lie together.
const MOST_TOUCHED: usize = 16;
const NAME_PREFIX: &str = "roots-";
/// A file is named by this many digits of the hash of its project's path.
const NAME_DIGITS: usize = 32;

/// What a call knows that may outdate the memory.
#[derive(Clone, Copy)]
pub(crate) enum Occasion<'a> {
    /// A session starts, which is rare enough to walk the project in any case.
    SessionStart,
    /// These files and folders are read or edited.
    Touching(&'a [PathBuf]),
}

#[derive(Serialize, Deserialize)]
struct Memory {
    /// When the walk began, in seconds since 1970.
    time: i64,
    /// One for each of [`RootSearch::watched`], in its order.
    stamps: Vec<Option<Stamp>>,
    search: RootSearch,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    memory: Memory,
    checksum: String,
}

/// What tells one state of a file or folder from the next.
#[derive(PartialEq, Serialize, Deserialize)]
struct Stamp {
    modified: SystemTime,
    bytes: u64,
}

/// What a walk over the project finds: from memory if that can be trusted, else by walking.
pub(crate) fn search(project: &Project, caller: &Caller, occasion: Occasion) -> RootSearch {
    let Some(file) = file_for(project, caller) else {
        return RootSearch::run(project);
    };
    let watched = RootSearch::watched(project);
    if let Occasion::Touching(touched) = occasion
        && let Some(memory) = Memory::read(&file, project)
        && memory.is_recent(caller.now)
        && memory.is_unchanged(project, &watched)
        && !touched
            .iter()
            .take(MOST_TOUCHED)
            .any(|file| memory.is_news(project, file))
        && memory.search.is_plausible(project)
    {
        return memory.search;
    }
    // The stamps come first, so that a change during the walk is noticed at the next call.
    let stamps = watched.iter().map(|place| Stamp::of(place)).collect();
    let search = RootSearch::run(project);
    let memory = Memory {
        time: caller.now,
        stamps,
        search: search.clone(),
    };
    memory.write(&file, project);
    search
}

impl Memory {
    fn read(file: &Path, project: &Project) -> Option<Self> {
        let stored: Stored = serde_json::from_str(&state::read(file).ok()?).ok()?;
        if stored.version != VERSION || stored.checksum != stored.memory.checksum(project) {
            return None;
        }
        Some(stored.memory)
    }

    fn write(self, file: &Path, project: &Project) {
        if let Some(folder) = file.parent() {
            remove_expired(folder, self.time);
        }
        let stored = Stored {
            version: VERSION,
            checksum: self.checksum(project),
            memory: self,
        };
        // A memory that cannot be written costs only time.
        let _ = state::replace(file, &serde_json::to_string(&stored).unwrap_or_default());
    }

    /// It covers the project's path, so that the memory of one project does not pass for another's.
    fn checksum(&self, project: &Project) -> String {
        let json = serde_json::to_string(self).unwrap_or_default();
        hash(&format!("{}\n{json}", project.root().display()))
    }

    /// A time in the future would otherwise be trusted until it came.
    fn is_recent(&self, now: i64) -> bool {
        (0..TRUSTED_SECONDS).contains(&now.saturating_sub(self.time))
    }

    fn is_unchanged(&self, project: &Project, watched: &[PathBuf]) -> bool {
        if watched.len() != self.stamps.len() {
            return false;
        }
        let mut pairs = watched.iter().zip(&self.stamps);
        // A known root changes with each new record, and is listed afresh in any case.
        pairs.all(|(place, stamp)| {
            Stamp::of(place) == *stamp || self.search.has_root(&project.relative(place))
        })
    }

    /// Whether a log was started after the walk that holds this file, or that belongs to its package.
    fn is_news(&self, project: &Project, file: &Path) -> bool {
        let file = project.relative(file);
        let is_new = |place: &Path| modified_at(&project.root().join(place)) >= Some(self.time);
        // A file that is moved keeps its time, but the folder that it comes into does not.
        if self.search.may_have_missed(project, &file) && Path::new(&file).ancestors().any(is_new) {
            return true;
        }
        let places = self.search.unknown_places_around(path::folder(&file));
        places.iter().any(|place| is_new(place.as_ref()))
    }
}

impl Stamp {
    fn of(place: &Path) -> Option<Self> {
        let facts = place.metadata().ok()?;
        Some(Self {
            // A time before 1970 cannot be stored.
            modified: facts.modified().ok()?.max(UNIX_EPOCH),
            bytes: facts.len(),
        })
    }
}

/// In seconds since 1970.
fn modified_at(file: &Path) -> Option<i64> {
    let since = Stamp::of(file)?.modified.duration_since(UNIX_EPOCH).ok()?;
    since.as_secs().try_into().ok()
}

fn file_for(project: &Project, caller: &Caller) -> Option<PathBuf> {
    let temporary = dunce::canonicalize(caller.temporary_folder.as_ref()?).ok()?;
    if temporary.starts_with(project.root()) {
        return None;
    }
    let name = hash(&project.root().to_string_lossy());
    let name = format!("{NAME_PREFIX}{}.json", &name[..NAME_DIGITS]);
    Some(private_folder(&temporary)?.join(name))
}

/// All users may share the temporary folder, so ours counts only if nobody else can write to it.
#[cfg(unix)]
fn private_folder(temporary: &Path) -> Option<PathBuf> {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};
    // The standard library cannot name the user, but it names the owner of a file that we make.
    let probe = tempfile::tempfile_in(temporary).ok()?;
    let user = probe.metadata().ok()?.uid();
    let folder = temporary.join(format!("adr-hook-{user}"));
    // It is usually there already.
    let _ = fs::DirBuilder::new().mode(0o700).create(&folder);
    let facts = folder.symlink_metadata().ok()?;
    let is_private = facts.is_dir() && facts.uid() == user && facts.mode() & 0o077 == 0;
    is_private.then_some(folder)
}

/// On Windows each user has a temporary folder of their own.
#[cfg(not(unix))]
fn private_folder(temporary: &Path) -> Option<PathBuf> {
    let folder = temporary.join("adr-hook");
    fs::create_dir_all(&folder).ok()?;
    Some(folder)
}

/// Nothing else would remove the memory of a project that is gone.
fn remove_expired(folder: &Path, now: i64) {
    let Ok(entries) = folder.read_dir() else {
        return;
    };
    for entry in entries.flatten() {
        let is_ours = entry.file_name().to_string_lossy().starts_with(NAME_PREFIX);
        let age = modified_at(&entry.path()).map(|time| now.saturating_sub(time));
        if is_ours && age.is_some_and(|age| age > TRUSTED_SECONDS) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
