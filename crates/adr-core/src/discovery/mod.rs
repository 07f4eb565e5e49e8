//! Which folders are roots, and which of their files are records.

mod configured;
pub(crate) mod names;
mod search;

use crate::{Error, Project};
use std::io::ErrorKind;

/// How deep subfolders of a root, and roots in a project, are looked for.
const DEPTH: usize = 12;

pub(crate) struct Found {
    pub(crate) roots: Vec<String>,
    /// The flag or file that named the roots.
    pub(crate) origin: Option<&'static str>,
    /// Every document in a root, with that root's index, sorted by path.
    pub(crate) documents: Vec<(String, usize)>,
}

pub(crate) fn find(project: &Project) -> Result<Found, Error> {
    let (origin, mut roots) = match configured::roots(project) {
        Some((origin, roots)) => {
            (Some(origin), roots.into_iter().map(|path| search::Root { path, shallow: false }).collect())
        }
        None => (None, search::roots(project)),
    };
    roots.sort_by(|a: &search::Root, b| a.path.cmp(&b.path));
    roots.dedup_by(|a, b| a.path == b.path);
    let mut documents = Vec::new();
    for (index, root) in roots.iter().enumerate() {
        let listed = match root.shallow {
            true => project.tree.documents(&root.path, 1, names::is_retired_folder),
            false => project.tree.documents(&root.path, DEPTH, names::may_hold_records),
        };
        match listed {
            Ok(listed) => documents.extend(listed.into_iter().map(|path| (path, index))),
            Err(error) if error.kind() == ErrorKind::NotFound && project.tree.is_history() => {}
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Err(Error::MissingRoot { path: root.path.clone(), origin: origin.unwrap_or("discovery") });
            }
            Err(source) => return Err(Error::Io { path: root.path.clone(), source }),
        }
    }
    // A file under two roots belongs to the inner one, which sorts later.
    documents.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(b.1.cmp(&a.1)));
    documents.dedup_by(|a, b| a.0 == b.0);
    Ok(Found { roots: roots.into_iter().map(|root| root.path).collect(), origin, documents })
}
