//! Files and their folders, found by how their paths end.

use crate::path;
use std::collections::{HashMap, HashSet};

pub(super) struct PathIndex<'a> {
    /// In order.
    files: Vec<&'a str>,
    folders: HashSet<&'a str>,
    /// Files and folders by their last component.
    by_name: HashMap<&'a str, Vec<&'a str>>,
}

impl<'a> PathIndex<'a> {
    pub(super) fn of(files: impl Iterator<Item = &'a str>) -> Self {
        let mut files: Vec<&str> = files.collect();
        files.sort_unstable();
        let mut folders = HashSet::new();
        let mut by_name: HashMap<&str, Vec<&str>> = HashMap::new();
        for &file in &files {
            by_name.entry(path::file_name(file)).or_default().push(file);
            let mut folder = path::folder(file);
            while !folder.is_empty() && folders.insert(folder) {
                let name = path::file_name(folder);
                by_name.entry(name).or_default().push(folder);
                folder = path::folder(folder);
            }
        }
        Self {
            files,
            folders,
            by_name,
        }
    }

    pub(super) fn has_file(&self, path: &str) -> bool {
        self.files.binary_search(&path).is_ok()
    }

    pub(super) fn has(&self, path: &str) -> bool {
        self.folders.contains(path) || self.has_file(path)
    }

    /// `queue/poll.rs` ends `src/queue/poll.rs`, but not `src/dead-queue/poll.rs`.
    pub(super) fn ending_in(&self, ending: &str) -> Vec<&'a str> {
        let Some(namesakes) = self.by_name.get(path::file_name(ending)) else {
            return Vec::new();
        };
        let mut found = namesakes.clone();
        found.retain(|full| {
            let start = full.strip_suffix(ending);
            start.is_some_and(|start| start.is_empty() || start.ends_with('/'))
        });
        found
    }

    /// The file at this path, or all the files below it.
    pub(super) fn files_at(&self, place: &str) -> &[&'a str] {
        if let Ok(at) = self.files.binary_search(&place) {
            return &self.files[at..=at];
        }
        let prefix = format!("{place}/");
        let rest = &self.files[self.files.partition_point(|file| **file < *prefix)..];
        &rest[..rest.partition_point(|file| file.starts_with(&prefix))]
    }
}
