//! Files in memory: a whole project, or changes that are tried out before they are written.

use super::{Enter, Gap, Listing, Tree, require_changeable, select, too_large, with_size};
use crate::Error;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::Arc;

/// Files in memory, over another tree or over nothing.
pub(crate) struct Overlay {
    /// `None` removes a file of the tree below.
    pub(crate) files: BTreeMap<String, Option<Vec<u8>>>,
    pub(crate) under: Option<Arc<dyn Tree>>,
}

impl Overlay {
    /// The paths that have content here.
    fn written(&self) -> impl Iterator<Item = &String> {
        self.files
            .iter()
            .filter(|(_, content)| content.is_some())
            .map(|(path, _)| path)
    }

    /// The tree below, unless this file is written or removed here.
    fn under_for(&self, path: &str) -> Option<&dyn Tree> {
        if self.files.contains_key(path) {
            return None;
        }
        self.under.as_deref()
    }

    /// Changes what the tree below listed into what this one holds.
    fn lay_over(&self, listed: &mut Vec<String>, own: impl IntoIterator<Item = String>) {
        listed.retain(|path| !self.files.contains_key(path));
        listed.extend(own);
    }
}

impl Tree for Overlay {
    fn documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Listing> {
        let own = select(self.written(), folder, depth, enter);
        let Some(under) = &self.under else {
            return own.map(Listing::of);
        };
        match under.documents(folder, depth, enter) {
            Ok(mut listing) => {
                self.lay_over(&mut listing.documents, own.unwrap_or_default());
                Ok(listing)
            }
            // The changes may be what makes the folder.
            Err(error) if error.kind() == ErrorKind::NotFound => own.map(Listing::of),
            Err(error) => Err(error),
        }
    }

    fn real_folder(&self, folder: &str) -> String {
        match &self.under {
            Some(under) => under.real_folder(folder),
            None => folder.into(),
        }
    }

    fn unignored_documents(&self, depth: usize, enter: Enter) -> Listing {
        let mut listing = match &self.under {
            Some(under) => under.unignored_documents(depth, enter),
            None => Listing::default(),
        };
        let own = select(self.written(), "", depth, enter).unwrap_or_default();
        self.lay_over(&mut listing.documents, own);
        listing
    }

    fn unignored_files(&self) -> Vec<String> {
        let mut files = match &self.under {
            Some(under) => under.unignored_files(),
            None => Vec::new(),
        };
        self.lay_over(&mut files, self.written().cloned());
        files
    }

    fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        if let Some(under) = self.under_for(path) {
            return under.read(path, limit);
        }
        let Some(Some(bytes)) = self.files.get(path) else {
            return Err(ErrorKind::NotFound.into());
        };
        let size = bytes.len() as u64;
        if size > limit {
            return Err(too_large(size, limit));
        }
        Ok(bytes.clone())
    }

    fn read_opening(&self, path: &str, wanted: usize, limit: u64) -> io::Result<(Vec<u8>, u64)> {
        match self.under_for(path) {
            Some(under) => under.read_opening(path, wanted, limit),
            None => self.read(path, limit).map(with_size),
        }
    }

    fn link_target(&self, path: &str) -> Option<String> {
        self.under_for(path)?.link_target(path)
    }

    fn hides(&self, path: &str) -> bool {
        self.under.as_ref().is_some_and(|under| under.hides(path))
    }

    fn failure(&self) -> Option<String> {
        self.under.as_ref()?.failure()
    }

    fn check_changes(&self, gaps: &[Gap]) -> Result<(), Error> {
        let Some(under) = self.under.as_deref() else {
            return Ok(());
        };
        for file in self.files.keys() {
            require_changeable(under, gaps, file)?;
        }
        Ok(())
    }
}
