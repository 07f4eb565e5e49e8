//! Which folders are roots, and which of their files are records.
//!
//! Roots are named by a flag or a file (`configured`, `other_tools`), or else searched for
//! (`search`, which asks `candidate` about each folder and drops folders of `notes`). A document in
//! a root is then a record unless the `judge` excludes it: by its path (`names`), by the files
//! beside it (`neighbours`, `habits`), or by what it holds (`content`, `form`). Last, the
//! `companions` of a record are told from it.
//!
//! Each rule is one `if` with an example above it, and each example is a row in `tests`. The words
//! that the rules look for are in the vocabulary.

mod candidate;
pub(crate) mod companions;
mod configured;
mod content;
mod exclusion;
mod folders;
mod form;
mod habits;
mod judge;
pub(crate) mod names;
pub(crate) mod near_misses;
mod neighbours;
mod notes;
mod other_tools;
mod remembered;
mod root;
mod search;
mod single_files;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use exclusion::Exclusion;
pub(crate) use judge::Judge;
pub use remembered::RootSearch;

use crate::tree::{Gap, Listing};
use crate::{Error, Markup, Project, Settings, path};
use root::Root;
use search::Search;
use std::io::ErrorKind;

/// How deep subfolders of a root, and roots in a project, are looked for. A package of a large
/// repository lies well within it.
const DEPTH: usize = 12;

/// The roots of a project, and the documents that may be its records.
#[derive(Debug)]
pub(crate) struct Found {
    /// Sorted by path.
    pub(crate) roots: Vec<String>,
    /// The flag or file that named the roots.
    pub(crate) origin: Option<&'static str>,
    /// Every document in a root, with that root's index, sorted by path.
    pub(crate) documents: Vec<(String, usize)>,
    pub(crate) gaps: Vec<Gap>,
}

pub(crate) fn find(project: &Project) -> Result<Found, Error> {
    find_by(project, &|| search::run(project))
}

/// Like [`find`], but where the project would be walked, `recall` says what the walk finds.
pub(crate) fn find_with(
    project: &Project,
    recall: &dyn Fn() -> RootSearch,
) -> Result<Found, Error> {
    find_by(project, &|| recall().into_search(project))
}

fn find_by(project: &Project, search: &dyn Fn() -> Search) -> Result<Found, Error> {
    let mut found = Found {
        roots: Vec::new(),
        origin: None,
        documents: Vec::new(),
        gaps: Vec::new(),
    };
    let mut roots = Vec::new();
    if let Some(configured) = configured::roots(project, search) {
        found.origin = Some(configured.origin);
        for folder in &configured.folders {
            roots.push(Root::named(&*project.tree, folder));
        }
    } else {
        let search = search();
        found.gaps = search.gaps;
        roots = search.roots;
    }
    roots.sort_by(|a, b| a.path.cmp(&b.path));
    roots.dedup_by(|a, b| a.path == b.path);
    for root in roots {
        let listing = list(project, &root, found.origin)?;
        crate::parallel::prepare_for(listing.documents.len(), &crate::vocabulary::PREPARATIONS);
        found.add(root, listing);
    }
    found.sort();
    Ok(found)
}

/// Whether reading the log will probably need this file, judged before any root is known.
pub(crate) fn is_likely_read(project: &Project, file: &str) -> bool {
    if file == Settings::FILE || other_tools::is_settings_file(file) {
        return true;
    }
    if Markup::of(file).is_none() {
        return false;
    }
    for root in project.dirs.iter().chain(&project.settings().roots) {
        let root = path::normal(root);
        if root == file || path::below(&root, file).is_some() {
            return true;
        }
    }
    candidate::may_be_in_log(file) || single_files::is_named_as_log(file)
}

fn list(project: &Project, root: &Root, origin: Option<&'static str>) -> Result<Listing, Error> {
    let error = match root.list(&*project.tree) {
        Ok(listing) => return Ok(listing),
        Err(error) => error,
    };
    if error.kind() == ErrorKind::NotFound {
        // A revision may be older than the root.
        if project.tree.is_history() {
            return Ok(Listing::default());
        }
        return Err(Error::MissingRoot {
            path: root.path.clone(),
            origin: origin.unwrap_or("discovery"),
        });
    }
    if let Some(failure) = project.tree.failure() {
        return Err(Error::Git(failure));
    }
    Err(Error::Io {
        path: root.path.clone(),
        source: error,
    })
}

impl Found {
    fn add(&mut self, root: Root, listing: Listing) {
        let index = self.roots.len();
        let documents = listing.documents.into_iter();
        self.documents.extend(documents.map(|path| (path, index)));
        for mut gap in listing.gaps {
            // The search for roots, or an outer root, may have met the same folder.
            self.gaps.retain(|known| known.path != gap.path);
            gap.root = Some(root.path.clone());
            self.gaps.push(gap);
        }
        self.roots.push(root.path);
    }

    fn sort(&mut self) {
        // A file under two roots belongs to the inner one, which has the higher index.
        self.documents
            .sort_unstable_by(|(path, root), (other_path, other_root)| {
                path.cmp(other_path).then(other_root.cmp(root))
            });
        self.documents
            .dedup_by(|(path, _), (other_path, _)| path == other_path);
        self.gaps.sort_by(|a, b| a.path.cmp(&b.path));
    }
}
