//! What a search for roots found, for a caller that cannot afford to walk the project each time.
//!
//! It says where the roots are, and nothing of what they hold. Whoever keeps one decides for how
//! long, and asks here whether it can still be used.

use super::near_misses::USUAL_PLACES;
use super::root::{Extent, Root};
use super::search::{self, Search};
use super::{folders, is_likely_read, other_tools};
use crate::git::Checkout;
use crate::{Project, Settings, path};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// Beside the usual folders of a log, these change when one is started, or when the rules of the
/// search do.
const WATCHED: [&str; 6] = [
    "docs",
    "doc",
    "DECISIONS.md",
    ".gitignore",
    ".gitmodules",
    Settings::FILE,
];

/// Git writes to one of these whenever it puts another commit's files in the working tree.
const WATCHED_IN_GIT: [&str; 2] = ["HEAD", "logs/HEAD"];

/// The outcome of one walk over a project in search of its roots.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RootSearch {
    roots: Vec<Root>,
    /// The folders that could not be searched.
    unreadable: Vec<String>,
}

impl RootSearch {
    /// Walks the project.
    pub fn run(project: &Project) -> Self {
        let search = search::run(project);
        Self {
            roots: search.roots,
            unreadable: search.gaps.into_iter().map(|gap| gap.path).collect(),
        }
    }

    /// The few files and folders whose change suggests that a search would now find something else.
    pub fn watched(project: &Project) -> Vec<PathBuf> {
        let of_tools = other_tools::ALL.iter().map(|tool| tool.file);
        let names = USUAL_PLACES.into_iter().chain(WATCHED).chain(of_tools);
        let mut watched: Vec<PathBuf> = names.map(|name| project.root().join(name)).collect();
        if let Some(checkout) = Checkout::around(project.root()) {
            watched.extend(WATCHED_IN_GIT.map(|name| checkout.git_file(name)));
        }
        watched
    }

    /// Whether each root is still there, in a place where a search could have found it. One that
    /// was stored may say anything, and must not lead to files outside the project.
    pub fn is_plausible(&self, project: &Project) -> bool {
        let mut unreadable = self.unreadable.iter();
        unreadable.all(|folder| is_own_place(project, folder))
            && self.roots.iter().all(|root| is_there(project, root))
    }

    /// Whether this folder or file is a root.
    pub fn has_root(&self, place: &str) -> bool {
        self.roots.iter().any(|root| root.path == place)
    }

    /// Whether a file lies outside all roots, although its path suggests a log.
    pub fn may_have_missed(&self, project: &Project, file: &str) -> bool {
        let folder = path::folder(file);
        let is_held = self.has_root(file)
            || self.has_root(folder)
            || self.roots.iter().any(|root| root.includes(folder));
        !is_held && folder.split('/').all(folders::is_searched) && is_likely_read(project, file)
    }

    /// Where the packages around a folder would keep a log of their own, but for the places that are known roots.
    pub fn unknown_places_around(&self, mut folder: &str) -> Vec<String> {
        let mut places = Vec::new();
        while !folder.is_empty() && !path::leaves_project(folder) {
            places.extend(USUAL_PLACES.map(|place| path::join(folder, place)));
            folder = path::folder(folder);
        }
        places.retain(|place| !self.has_root(place));
        places
    }

    /// Each unreadable folder is tried again, so that its gap gives the present reason.
    pub(super) fn into_search(self, project: &Project) -> Search {
        let mut gaps = Vec::new();
        for folder in &self.unreadable {
            if let Ok(listing) = project.tree.documents(folder, 0, |_| false) {
                gaps.extend(listing.gaps);
            }
        }
        Search {
            roots: self.roots,
            gaps,
        }
    }
}

fn is_there(project: &Project, root: &Root) -> bool {
    if !is_own_place(project, &root.path) {
        return false;
    }
    match root.extent {
        Extent::Whole | Extent::Shallow => project.tree.has_folder(&root.path),
        // With a limit of no bytes, nothing is read.
        Extent::File => !matches!(project.read_up_to(&root.path, 0), Ok(None)),
    }
}

/// Whether a path is the true name of a place inside the project, with no link on the way.
fn is_own_place(project: &Project, place: &str) -> bool {
    !path::leaves_project(place) && project.relative(place.as_ref()) == place
}
