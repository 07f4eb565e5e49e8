//! What a search of a tree gives.

use super::{Enter, Gap};
use crate::{Markup, path};
use std::io;

/// The documents that a search found, and where it could not look.
#[derive(Debug, Default)]
pub(crate) struct Listing {
    pub(crate) documents: Vec<String>,
    pub(crate) gaps: Vec<Gap>,
    /// The links and submodules that a search of the whole project passed by.
    pub(crate) not_entered: Vec<String>,
}

impl Listing {
    pub(crate) fn of(documents: Vec<String>) -> Self {
        Self {
            documents,
            ..Self::default()
        }
    }

    pub(crate) fn of_gap(gap: Gap) -> Self {
        Self {
            gaps: vec![gap],
            ..Self::default()
        }
    }

    pub(crate) fn extend(&mut self, other: Self) {
        self.documents.extend(other.documents);
        self.gaps.extend(other.gaps);
        self.not_entered.extend(other.not_entered);
    }

    /// The listing of the folder `from`, as seen under its other name `to`.
    pub(crate) fn renamed(mut self, from: &str, to: &str) -> Self {
        for document in &mut self.documents {
            *document = moved(document, from, to);
        }
        for gap in &mut self.gaps {
            gap.path = moved(&gap.path, from, to);
        }
        self
    }
}

fn moved(path: &str, from: &str, to: &str) -> String {
    path::join(to, path::below(from, path).unwrap_or_default())
}

/// Lists as `Tree::documents` does, from a flat list of paths. A folder exists if a file is in it.
pub(crate) fn select<'a>(
    paths: impl Iterator<Item = &'a String>,
    folder: &str,
    depth: usize,
    enter: Enter,
) -> io::Result<Vec<String>> {
    let mut folder_exists = folder.is_empty();
    let mut documents = Vec::new();
    for path in paths {
        let Some(rest) = path::below(folder, path) else {
            continue;
        };
        folder_exists = true;
        if Markup::of(path).is_some() && is_reached(rest, depth, enter) {
            documents.push(path.clone());
        }
    }
    if !folder_exists {
        return Err(io::ErrorKind::NotFound.into());
    }
    Ok(documents)
}

/// Whether a walk would enter each folder on the way to a file.
fn is_reached(file: &str, depth: usize, enter: Enter) -> bool {
    let mut folders = file.rsplit('/').skip(1);
    folders.clone().count() <= depth && folders.all(enter)
}
