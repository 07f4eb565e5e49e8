//! The files of a commit or of the index, with links and submodules followed as they would be on disk.

use super::Checkout;
use super::listing::{self, Entries, Entry, Kind, State};
use super::objects::{self, Reader};
use super::process::Git;
use crate::tree::{self, Disk, Enter, Gap, Listing, Tree};
use crate::{Error, path};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// Linux takes a longer chain of links for a loop, too.
const MOST_LINKS: usize = 40;
/// The longest path that Linux allows, and so the longest target of a link.
const LONGEST_TARGET: u64 = 4096;

pub(super) struct Snapshot {
    git: Git,
    state: State,
    entries: Entries,
    reader: Mutex<Option<Reader>>,
    /// Most files of another state are on disk as they were, where they are read many times faster than through git.
    working_tree: Disk,
    /// Only a partial clone has anything to fetch ahead.
    is_partial: OnceLock<bool>,
    /// Submodules, and the repository around the project, by their paths. Each is listed when it is first needed.
    neighbours: Mutex<BTreeMap<String, Arc<Snapshot>>>,
    /// Why git could not supply a file. A log that was read without it would be wrong.
    failure: OnceLock<String>,
}

/// Which snapshot holds a path that has no links in it.
enum Holder<'a> {
    This,
    /// The other snapshot is at `place`, and knows the path as `inner`.
    Neighbour {
        snapshot: Arc<Snapshot>,
        place: String,
        inner: String,
    },
    AbsentSubmodule(&'a str),
}

impl Snapshot {
    pub(super) fn new(git: Git, state: State) -> Result<Self, Error> {
        let entries = listing::of(&git, &state)?;
        let (reader, neighbours) = Default::default();
        Ok(Self {
            working_tree: Disk::new(git.folder.clone()),
            is_partial: OnceLock::new(),
            git,
            state,
            entries,
            reader,
            neighbours,
            failure: OnceLock::new(),
        })
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.entries.contains_key(path)
    }

    /// Fetches in one batch the links, and the files that `is_likely` to be read. A guess that fails costs nothing,
    /// because each file is asked for again once it is needed.
    pub(super) fn fetch_likely(&self, is_likely: impl Fn(&str) -> bool) {
        let likely = self
            .entries
            .iter()
            .filter(|(path, entry)| entry.kind == Kind::Link || is_likely(path));
        if let Err(error) = self.fetch_ahead(likely.map(|(path, _)| path)) {
            tracing::debug!(%error, "cannot fetch ahead");
        }
    }

    fn fetch_ahead<'a>(&self, paths: impl IntoIterator<Item = &'a String>) -> Result<(), Error> {
        // If git cannot say, the fetch reports why.
        let is_partial = || objects::is_partial_clone(&self.git).unwrap_or(true);
        if !self.is_partial.get_or_init(is_partial) {
            return Ok(());
        }
        objects::fetch(&self.git, self.objects_of(paths))
    }

    fn objects_of<'a>(&self, paths: impl IntoIterator<Item = &'a String>) -> BTreeSet<&str> {
        let entries = paths.into_iter().filter_map(|path| self.entries.get(path));
        entries
            .filter(|entry| entry.kind != Kind::Submodule)
            .map(|entry| entry.object.as_str())
            .collect()
    }

    /// The file on disk, if it has exactly the bytes of `entry`. Git's own list of changed files would not do: it
    /// passes over those marked `assume-unchanged`, and may run a repository's filter programs.
    fn same_on_disk(&self, path: &str, entry: &Entry, limit: u64) -> Option<Vec<u8>> {
        let bytes = self.working_tree.read(path, limit).ok()?;
        objects::is_name_of(&entry.object, &bytes).then_some(bytes)
    }

    fn content(&self, entry: &Entry, limit: u64) -> io::Result<Vec<u8>> {
        let result = self.content_at_hand(entry, limit);
        // A plain read of a log never reaches for the network, even in a sparse checkout.
        if !is_unavailable(&result) || self.state == State::Hidden {
            return result;
        }
        // One failed connection is enough.
        if let Some(failure) = self.failure.get() {
            return Err(io::Error::other(failure.clone()));
        }
        objects::fetch(&self.git, BTreeSet::from([entry.object.as_str()]))
            .map_err(|error| self.fail(&error))?;
        let result = self.content_at_hand(entry, limit);
        if is_unavailable(&result) {
            return Err(self.fail(&Error::Git(format!(
                "git cannot read the object {}; run `git fsck`",
                entry.object
            ))));
        }
        result
    }

    fn content_at_hand(&self, entry: &Entry, limit: u64) -> io::Result<Vec<u8>> {
        let mut slot = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let mut reader = match slot.take() {
            Some(reader) => reader,
            None => Reader::start(&self.git)?,
        };
        let bytes = reader.read(&entry.object, limit)?;
        *slot = Some(reader);
        Ok(bytes)
    }

    fn fail(&self, error: &Error) -> io::Error {
        io::Error::other(self.failure.get_or_init(|| error.to_string()).clone())
    }

    /// `path` with every link in it followed.
    fn resolve(&self, path: &str) -> io::Result<String> {
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            let Some((link, entry)) = self.on_the_way(&path, Kind::Link) else {
                return Ok(path);
            };
            let target =
                String::from_utf8_lossy(&self.content(entry, LONGEST_TARGET)?).into_owned();
            let target = if Path::new(&target).is_absolute() {
                tree::relative(&self.git.folder, Path::new(&target))
            } else {
                path::join(path::folder(link), &target)
            };
            path = path::join(&target, &path[link.len()..]);
        }
        Err(io::Error::other(
            "it is a symbolic link that leads to no file",
        ))
    }

    /// The entry of this kind that is `path` itself or one of its folders.
    fn on_the_way(&self, path: &str, kind: Kind) -> Option<(&str, &Entry)> {
        let ends = path
            .match_indices('/')
            .map(|(at, _)| at)
            .chain([path.len()]);
        let mut entries = ends.filter_map(|end| self.entries.get_key_value(&path[..end]));
        entries
            .find(|(_, entry)| entry.kind == kind)
            .map(|(path, entry)| (path.as_str(), entry))
    }

    fn holder(&self, path: &str) -> io::Result<Holder<'_>> {
        if let Some((place, entry)) = self.on_the_way(path, Kind::Submodule) {
            let folder = self.git.folder.join(place);
            if !folder.join(".git").exists() {
                return Ok(Holder::AbsentSubmodule(place));
            }
            let snapshot = self.neighbour(place, || {
                submodule(Git::elsewhere(folder), place, &entry.object)
            })?;
            let inner = path::below(place, path).unwrap_or_default().into();
            return Ok(Holder::Neighbour {
                snapshot,
                place: place.into(),
                inner,
            });
        }
        if !path::leaves_project(path) || matches!(self.state, State::Empty | State::Hidden) {
            return Ok(Holder::This);
        }
        // A project in a subfolder may keep its log elsewhere in the repository.
        let top = Checkout::around(&self.git.folder)
            .map_or_else(|| self.git.folder.clone(), |checkout| checkout.top);
        let project = tree::relative(&top, &self.git.folder);
        let inner = path::join(&project, path);
        if path::leaves_project(&inner) {
            let advice = "run this in the repository that holds it";
            return Err(self.fail(&Error::Git(format!(
                "{path} is outside this git repository; {advice}"
            ))));
        }
        let place = tree::relative(&self.git.folder, &top);
        let snapshot = self.neighbour(&place, || {
            Self::new(self.git.in_folder(top), self.state.clone())
        })?;
        Ok(Holder::Neighbour {
            snapshot,
            place,
            inner,
        })
    }

    fn neighbour(
        &self,
        place: &str,
        list: impl FnOnce() -> Result<Self, Error>,
    ) -> io::Result<Arc<Self>> {
        let mut neighbours = self
            .neighbours
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = neighbours.get(place) {
            return Ok(known.clone());
        }
        let snapshot = Arc::new(list().map_err(|error| self.fail(&error))?);
        neighbours.insert(place.into(), snapshot.clone());
        Ok(snapshot)
    }

    fn own_documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Listing> {
        let mut listing = Listing::of(tree::select(self.entries.keys(), folder, depth, enter)?);
        if self.state == State::Hidden {
            let objects = self.objects_of(&listing.documents);
            let missing = objects::missing(&self.git, objects).map_err(io::Error::other)?;
            if !missing.is_empty() {
                listing
                    .documents
                    .retain(|path| !missing.contains(self.entries[path].object.as_str()));
                listing.gaps.push(Gap::not_fetched(folder));
            }
        } else {
            self.fetch_ahead(&listing.documents)
                .map_err(|error| self.fail(&error))?;
        }
        // On disk, a submodule below a root is a subfolder like any other.
        for (place, _) in self
            .entries
            .iter()
            .filter(|(_, entry)| entry.kind == Kind::Submodule)
        {
            let Some(rest) = path::below(folder, place) else {
                continue;
            };
            let levels = rest.split('/').count();
            if levels <= depth && rest.split('/').all(enter) {
                listing.extend(self.documents(place, depth - levels, enter)?);
            }
        }
        Ok(listing)
    }
}

fn submodule(git: Git, place: &str, commit: &str) -> Result<Snapshot, Error> {
    if git
        .look_up(&[
            "rev-parse",
            "--verify",
            "--quiet",
            &format!("{commit}^{{commit}}"),
        ])?
        .is_none()
    {
        return Err(Error::Git(format!(
            "the submodule {place} lacks a commit; run `git fetch origin {commit}` in it"
        )));
    }
    Snapshot::new(git, State::Commit(commit.into()))
}

/// A file that is too large is at fault itself. Any other error is git's.
fn is_unavailable(result: &io::Result<Vec<u8>>) -> bool {
    result
        .as_ref()
        .is_err_and(|error| error.kind() != io::ErrorKind::FileTooLarge)
}

impl Tree for Snapshot {
    fn documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Listing> {
        let real = self.resolve(folder)?;
        match self.holder(&real)? {
            Holder::This => Ok(self
                .own_documents(&real, depth, enter)?
                .renamed(&real, folder)),
            Holder::Neighbour {
                snapshot, inner, ..
            } => Ok(snapshot
                .documents(&inner, depth, enter)?
                .renamed(&inner, folder)),
            Holder::AbsentSubmodule(place) => Ok(Listing::of_gap(Gap::absent_submodule(place))),
        }
    }

    fn real_folder(&self, folder: &str) -> String {
        let real = self.resolve(folder).unwrap_or_else(|_| folder.into());
        let is_tracked = self
            .entries
            .keys()
            .any(|path| path::below(folder, path).is_some());
        if real != folder || is_tracked {
            return real;
        }
        // A link that this repository does not track may still lead to files that it does.
        self.working_tree.real_folder(folder)
    }

    fn unignored_documents(&self, depth: usize, enter: Enter) -> Listing {
        let mut listing =
            Listing::of(tree::select(self.entries.keys(), "", depth, enter).unwrap_or_default());
        let not_entered = self
            .entries
            .iter()
            .filter(|(_, entry)| entry.kind != Kind::File);
        listing.not_entered = not_entered.map(|(path, _)| path.clone()).collect();
        listing
    }

    fn unignored_files(&self) -> Vec<String> {
        let files = self
            .entries
            .iter()
            .filter(|(_, entry)| entry.kind != Kind::Submodule);
        files.map(|(path, _)| path.clone()).collect()
    }

    fn expect_reads(&self, paths: &[String]) {
        if let Err(error) = self.fetch_ahead(paths) {
            self.fail(&error);
        }
    }

    /// No more than the disk gives, so that a stray byte further down cannot make the two read a header differently.
    fn read_opening(&self, path: &str, wanted: usize, limit: u64) -> io::Result<(Vec<u8>, u64)> {
        let mut bytes = self.read(path, limit)?;
        let size = bytes.len() as u64;
        bytes.truncate(wanted);
        Ok((bytes, size))
    }

    fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        let real = self.resolve(path)?;
        let is_link = self
            .entries
            .get(path)
            .is_some_and(|entry| entry.kind == Kind::Link);
        if is_link && path::leaves_project(&real) {
            return Err(io::Error::other(
                "it is a symbolic link that leaves the project",
            ));
        }
        match (self.holder(&real)?, self.entries.get(&real)) {
            (
                Holder::Neighbour {
                    snapshot, inner, ..
                },
                _,
            ) => snapshot.read(&inner, limit),
            (Holder::This, Some(entry)) => match self.same_on_disk(&real, entry, limit) {
                Some(bytes) => Ok(bytes),
                None => self.content(entry, limit),
            },
            _ if is_link => Err(io::Error::other(
                "it is a symbolic link that leads to no file",
            )),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn link_target(&self, path: &str) -> Option<String> {
        if let Ok(Holder::Neighbour {
            snapshot,
            place,
            inner,
        }) = self.holder(path)
        {
            return Some(path::join(&place, &snapshot.link_target(&inner)?));
        }
        self.resolve(path).ok().filter(|target| target != path)
    }

    fn is_history(&self) -> bool {
        true
    }

    fn failure(&self) -> Option<String> {
        let neighbours = self
            .neighbours
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        self.failure
            .get()
            .cloned()
            .or_else(|| neighbours.values().find_map(|snapshot| snapshot.failure()))
    }
}
