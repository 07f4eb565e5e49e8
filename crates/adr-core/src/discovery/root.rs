//! A folder that holds a log, and how much of what lies in it belongs to that log.

use super::DEPTH;
use super::folders::is_retired_folder;
use crate::tree::{Listing, Tree, may_hold_records};
use crate::{Markup, path};
use serde::{Deserialize, Serialize};
use std::io;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Root {
    pub(super) path: String,
    pub(super) extent: Extent,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Extent {
    /// The folder exists for the log, as `docs/adr` does, so its subfolders are part of it.
    Whole,
    /// A general folder such as `docs`. Of its subfolders, only those for retired records count.
    Shallow,
    /// It is no folder, but one file of many entries.
    File,
}

impl Root {
    pub(super) fn whole(path: &str) -> Self {
        Self {
            path: path.into(),
            extent: Extent::Whole,
        }
    }

    /// The folder or file that a flag or a setting names.
    pub(super) fn named(tree: &dyn Tree, path: &str) -> Self {
        let mut root = Self::whole(&tree.real_folder(path));
        if Markup::of(&root.path).is_some() && !tree.has_folder(&root.path) {
            root.extent = Extent::File;
        }
        root
    }

    pub(super) fn list(&self, tree: &dyn Tree) -> io::Result<Listing> {
        match self.extent {
            Extent::Whole => tree.documents(&self.path, DEPTH, may_hold_records),
            Extent::Shallow => tree.documents(&self.path, 1, is_retired_folder),
            // The log reads it later, and says so if it cannot. Here it only has to exist.
            Extent::File => match tree.read(&self.path, 0) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Err(error),
                _ => Ok(Listing::default()),
            },
        }
    }

    /// Whether `folder` is a subfolder that belongs to this root.
    pub(super) fn includes(&self, folder: &str) -> bool {
        let Some(subfolder) = path::below(&self.path, folder) else {
            return false;
        };
        match self.extent {
            Extent::Whole => true,
            Extent::Shallow => is_retired_folder(subfolder),
            Extent::File => false,
        }
    }
}
