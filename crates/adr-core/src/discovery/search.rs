//! Finds roots in a project that names none.

use super::{DEPTH, names};
use crate::id::{Id, Scheme};
use crate::markup::Markup;
use crate::parsed::Parsed;
use crate::tree::Gap;
use crate::vocabulary::Vocabulary;
use crate::{Project, path};
use std::collections::BTreeMap;

pub(super) struct Root {
    pub(super) path: String,
    /// A general folder such as `docs`, whose other subfolders are no part of the log.
    pub(super) shallow: bool,
}

const LOG_NAMES: [&str; 16] = [
    "adr",
    "adrs",
    "madr",
    "decisions",
    "decisionlog",
    "decisionlogs",
    "decisionrecord",
    "decisionrecords",
    "designdecisions",
    "architecturedecisions",
    "architecturaldecisions",
    "technicaldecisions",
    "decisiones",
    "decisoes",
    "entscheidungen",
    "adrlog",
];

const NOT_OURS: [&str; 22] = [
    "vendor",
    "vendored",
    "thirdparty",
    "external",
    "deps",
    "target",
    "dist",
    "build",
    "out",
    "site",
    "venv",
    "sitepackages",
    "testdata",
    "fixtures",
    "fixture",
    "test",
    "tests",
    "snapshots",
    "example",
    "examples",
    "samples",
    "i18n",
];

/// Adds to `gaps` the folders that could not be searched.
pub(super) fn roots(project: &Project, gaps: &mut Vec<Gap>) -> Vec<Root> {
    let enter =
        |name: &str| names::may_hold_records(name) && !NOT_OURS.contains(&letters(name).as_str());
    let listing = project.tree.unignored_documents(DEPTH, enter);
    let mut documents = listing.documents;
    documents.sort_unstable();
    let mut by_folder: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for document in &documents {
        let folder = path::folder(document);
        by_folder
            .entry(named_log(folder).unwrap_or(folder))
            .or_default()
            .push(document);
    }
    let vocabulary = Vocabulary::new(project.settings());
    let has_status = |path: &&str| {
        let text = project.read_text(path).ok().flatten().zip(Markup::of(path));
        let parsed = text.map(|(text, markup)| {
            Parsed::read(&text, markup, &Id::parse(path::stem(path)), &vocabulary)
        });
        parsed.is_some_and(|parsed| {
            parsed
                .records()
                .flat_map(|entry| &entry.declarations.statuses)
                .any(|stated| stated.term.is_some())
        })
    };
    let mut roots: Vec<Root> = Vec::new();
    for (folder, files) in by_folder {
        if roots.iter().any(|root| {
            path::below(&root.path, folder)
                .is_some_and(|rest| !root.shallow || names::is_retired_folder(rest))
        }) {
            continue;
        }
        let files: Vec<&str> = files
            .into_iter()
            .filter(|file| names::why_not(file).is_none())
            .collect();
        let numbered = || {
            files
                .iter()
                .copied()
                .filter(|file| names::id_of(file).scheme != Scheme::Named)
        };
        let is_architecture = letters(path::file_name(folder)).starts_with("architect");
        let is_root = match named_log(folder) {
            Some(_) => numbered().next().is_some() || files.iter().take(32).any(has_status),
            None => {
                // Numbered chapters and lessons abound, so a folder with another name has to show more.
                let mut prefixed = numbered().filter(|file| {
                    path::file_name(file).to_ascii_lowercase().contains("adr")
                        && names::id_of(file).has_prefix()
                });
                let (first, second) = (prefixed.next(), prefixed.next());
                second.is_some()
                    || first.iter().any(has_status)
                    || (is_architecture && numbered().take(8).filter(has_status).count() >= 2)
            }
        };
        if is_root {
            roots.push(Root {
                path: folder.into(),
                shallow: named_log(folder).is_none() && !is_architecture,
            });
        }
    }
    // A folder that is named as a log may be one, even if nothing in it can be read.
    for folder in listing.gaps.iter().filter_map(|gap| named_log(&gap.path)) {
        roots.push(Root {
            path: folder.into(),
            shallow: false,
        });
    }
    gaps.extend(listing.gaps);
    if roots.is_empty() {
        for folder in listing
            .not_entered
            .iter()
            .filter(|folder| folder.split('/').all(enter))
        {
            roots.extend(log_behind(project, folder));
        }
    }
    drop_translations(&mut roots);
    roots
}

/// A project with no log of its own may have `docs/adr` as a link to another of its folders, or as a submodule.
fn log_behind(project: &Project, folder: &str) -> Option<Root> {
    if named_log(folder) != Some(folder) {
        return None;
    }
    // A cloned repository must not be able to show an agent the user's other files.
    let real = project.tree.real_folder(folder);
    if path::leaves_project(&real) {
        return None;
    }
    let listing = project
        .tree
        .documents(&real, 0, names::may_hold_records)
        .ok()?;
    if listing.gaps.is_empty()
        && listing
            .documents
            .iter()
            .all(|file| names::id_of(file).scheme == Scheme::Named)
    {
        return None;
    }
    Some(Root {
        path: real,
        shallow: false,
    })
}

/// Whether a document's path alone could make [`roots`] look into it.
pub(super) fn may_be_in_log(document: &str) -> bool {
    let folder = path::folder(document);
    named_log(folder).is_some()
        || letters(path::file_name(folder)).starts_with("architect")
        || names::id_of(document).has_prefix()
}

/// The outermost folder on the way to `folder` that is named as logs are.
fn named_log(folder: &str) -> Option<&str> {
    let ends = folder
        .match_indices('/')
        .map(|(at, _)| at)
        .chain([folder.len()]);
    ends.map(|end| &folder[..end]).find(|candidate| {
        let name = letters(path::file_name(candidate));
        LOG_NAMES.contains(&name.as_str())
            || name.ends_with("decisionrecords")
            || name.ends_with("decisionrecord")
    })
}

/// `docs/ja/adr` beside `docs/adr` or `docs/en/adr` is the same log again.
fn drop_translations(roots: &mut Vec<Root>) {
    let all: Vec<String> = roots.iter().map(|root| root.path.clone()).collect();
    let without = |path: &str, dropped: &dyn Fn(&str) -> bool| {
        path.split('/')
            .filter(|part| !dropped(part))
            .collect::<Vec<_>>()
            .join("/")
    };
    roots.retain(|root| {
        let original = without(&root.path, &|part| part != "en" && names::is_language(part));
        original == root.path
            || !all
                .iter()
                .any(|other| without(other, &|part| part == "en") == original)
    });
}

fn letters(name: &str) -> String {
    name.trim_start_matches(|c: char| !c.is_alphabetic())
        .chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}
