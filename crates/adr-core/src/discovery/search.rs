//! Finds roots in a project that names none.

use super::candidate::Candidate;
use super::folders::{self, ORIGINAL_LANGUAGE};
use super::root::Root;
use super::{DEPTH, names, notes};
use crate::tree::{Gap, may_hold_records};
use crate::vocabulary::Vocabulary;
use crate::{Project, path};
use std::collections::{BTreeMap, HashSet};

pub(super) struct Search {
    pub(super) roots: Vec<Root>,
    /// The folders that could not be searched.
    pub(super) gaps: Vec<Gap>,
}

pub(super) fn run(project: &Project) -> Search {
    let mut listing = project
        .tree
        .unignored_documents(DEPTH, folders::is_searched);
    listing.documents.sort_unstable();
    let mut roots = roots_among(project, &listing.documents);
    notes::drop_folders_of_notes(project, &mut roots, &listing.documents);
    // A folder that is named as a log may be one, even if nothing in it can be read.
    for gap in &listing.gaps {
        if let Some(folder) = folders::named_log(&gap.path) {
            roots.push(Root::whole(folder));
        }
    }
    if roots.is_empty() {
        for place in &listing.not_entered {
            roots.extend(log_behind(project, place));
        }
    }
    super::single_files::add_roots(project, &listing.documents, &mut roots);
    drop_translations(&mut roots);
    Search {
        roots,
        gaps: listing.gaps,
    }
}

fn roots_among(project: &Project, documents: &[String]) -> Vec<Root> {
    let vocabulary = Vocabulary::new(project.settings());
    let mut roots: Vec<Root> = Vec::new();
    // A folder sorts before its subfolders, so an outer root is known first.
    for (folder, documents) in by_folder(documents) {
        // `docs/archive` is part of the log in `docs`, and no second one.
        if roots.iter().any(|root| root.includes(folder)) {
            continue;
        }
        let candidate = Candidate::new(project, &vocabulary, folder, documents);
        if let Some(extent) = candidate.extent_as_root() {
            let path = folder.into();
            roots.push(Root { path, extent });
        }
    }
    roots
}

/// All that lies below a folder that is named as a log counts for that folder.
fn by_folder(documents: &[String]) -> BTreeMap<&str, Vec<&str>> {
    let mut groups: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for document in documents {
        let own = path::folder(document);
        let folder = folders::named_log(own).unwrap_or(own);
        groups.entry(folder).or_default().push(document);
    }
    groups
}

/// A project with no log of its own may have `docs/adr` as a link to another of its folders, or as
/// a submodule.
fn log_behind(project: &Project, place: &str) -> Option<Root> {
    if folders::named_log(place) != Some(place) || !place.split('/').all(folders::is_searched) {
        return None;
    }
    // A cloned repository must not be able to show an agent the user's other files.
    let real = project.tree.real_folder(place);
    if path::leaves_project(&real) {
        return None;
    }
    let listing = project.tree.documents(&real, 0, may_hold_records).ok()?;
    let has_record = listing
        .documents
        .iter()
        .any(|file| names::is_numbered(file));
    // A submodule that is not checked out has only a gap to show.
    if has_record || !listing.gaps.is_empty() {
        return Some(Root::whole(&real));
    }
    None
}

/// `docs/ja/adr` beside `docs/adr` or `docs/en/adr` is the same log again.
fn drop_translations(roots: &mut Vec<Root>) {
    let mut originals = HashSet::new();
    for root in roots.iter() {
        originals.insert(without(&root.path, |name| name == ORIGINAL_LANGUAGE));
    }
    roots.retain(|root| !is_translation(&root.path, &originals));
}

fn is_translation(root: &str, originals: &HashSet<String>) -> bool {
    let untranslated = without(root, is_translated_language);
    untranslated != root && originals.contains(&untranslated)
}

fn is_translated_language(name: &str) -> bool {
    name != ORIGINAL_LANGUAGE && folders::is_language(name)
}

fn without(path: &str, is_dropped: fn(name: &str) -> bool) -> String {
    let kept: Vec<&str> = path.split('/').filter(|name| !is_dropped(name)).collect();
    kept.join("/")
}
