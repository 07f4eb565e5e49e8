//! Which folders are roots, and which of their files are records.

mod configured;
mod exclusion;
pub(crate) mod names;
mod search;

pub(crate) use exclusion::Exclusion;

use crate::tree::Gap;
use crate::{Error, Markup, Project, Settings, path};
use std::io::ErrorKind;

/// How deep subfolders of a root, and roots in a project, are looked for.
const DEPTH: usize = 12;

pub(crate) struct Found {
    pub(crate) roots: Vec<String>,
    /// The flag or file that named the roots.
    pub(crate) origin: Option<&'static str>,
    /// Every document in a root, with that root's index, sorted by path.
    pub(crate) documents: Vec<(String, usize)>,
    pub(crate) gaps: Vec<Gap>,
}

pub(crate) fn find(project: &Project) -> Result<Found, Error> {
    let mut gaps = Vec::new();
    let (origin, mut roots) = match configured::roots(project) {
        Some((origin, roots)) => {
            let roots = roots.iter().map(|root| search::Root {
                path: project.tree.real_folder(root),
                shallow: false,
            });
            (Some(origin), roots.collect())
        }
        None => (None, search::roots(project, &mut gaps)),
    };
    roots.sort_by(|a: &search::Root, b| a.path.cmp(&b.path));
    roots.dedup_by(|a, b| a.path == b.path);
    let mut documents = Vec::new();
    for (index, root) in roots.iter().enumerate() {
        let listed = match root.shallow {
            true => project
                .tree
                .documents(&root.path, 1, names::is_retired_folder),
            false => project
                .tree
                .documents(&root.path, DEPTH, names::may_hold_records),
        };
        match listed {
            Ok(listed) => {
                documents.extend(listed.documents.into_iter().map(|path| (path, index)));
                for gap in listed.gaps {
                    // The search for roots, or an outer root, may have met the same folder.
                    gaps.retain(|known| known.path != gap.path);
                    gaps.push(Gap {
                        root: Some(root.path.clone()),
                        ..gap
                    });
                }
            }
            Err(error) if error.kind() == ErrorKind::NotFound && project.tree.is_history() => {}
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Err(Error::MissingRoot {
                    path: root.path.clone(),
                    origin: origin.unwrap_or("discovery"),
                });
            }
            Err(source) => {
                let failure = project.tree.failure();
                return Err(failure.map_or_else(
                    || Error::Io {
                        path: root.path.clone(),
                        source,
                    },
                    Error::Git,
                ));
            }
        }
    }
    // A file under two roots belongs to the inner one, which sorts later.
    documents.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(b.1.cmp(&a.1)));
    documents.dedup_by(|a, b| a.0 == b.0);
    gaps.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(Found {
        roots: roots.into_iter().map(|root| root.path).collect(),
        origin,
        documents,
        gaps,
    })
}

/// Whether reading the log will probably need this file, judged before any root is known.
pub(crate) fn is_likely_read(project: &Project, file: &str) -> bool {
    if file == Settings::FILE || configured::is_of_other_tool(file) {
        return true;
    }
    if Markup::of(file).is_none() {
        return false;
    }
    let mut named = project.dirs.iter().chain(&project.settings().roots);
    named.any(|root| path::below(&path::join("", root), file).is_some())
        || search::may_be_in_log(file)
}
