//! Which targets of links are files that move.

use crate::{Markup, Project, path};
use std::collections::{BTreeMap, HashMap};

/// The extensions that a site generator leaves out of its links.
const PAGE_ENDINGS: [&str; 4] = [".md", ".mdx", ".rst", ".adoc"];

pub(crate) struct Moved<'a> {
    project: &'a Project,
    /// From old paths to new ones.
    files: &'a BTreeMap<String, String>,
    /// The same without their extensions.
    pages: HashMap<&'a str, &'a str>,
}

impl<'a> Moved<'a> {
    pub(crate) fn new(project: &'a Project, files: &'a BTreeMap<String, String>) -> Self {
        let pages = files
            .iter()
            .map(|(old, new)| (without_extension(old), without_extension(new)))
            .collect();
        Self {
            project,
            files,
            pages,
        }
    }

    pub(crate) fn new_file(&self, file: &str) -> Option<&'a str> {
        self.files.get(file).map(String::as_str)
    }

    /// Where a link's target will be, if it moves. A site's link may lack the extension, or have that of the built page.
    pub(crate) fn new_place(&self, target: &str) -> Option<String> {
        if let Some(file) = self.new_file(target) {
            return Some(file.into());
        }
        let page = target.strip_suffix(".html").unwrap_or(target);
        let new_page = self.pages.get(page)?;
        // `0002-queue/` may be a folder of pictures beside the record, and that stays.
        if self.is_there(target) {
            return None;
        }
        Some(format!("{new_page}{}", &target[page.len()..]))
    }

    /// Whether a link's target is a file, a folder or a page of the project.
    pub(crate) fn exists(&self, target: &str) -> bool {
        if self.is_there(target) {
            return true;
        }
        let page = target.strip_suffix(".html").unwrap_or(target);
        Markup::of(page).is_none()
            && PAGE_ENDINGS
                .iter()
                .any(|ending| self.is_there(&format!("{page}{ending}")))
    }

    fn is_there(&self, path: &str) -> bool {
        !path::leaves_project(path) && !matches!(self.project.read_up_to(path, 0), Ok(None))
    }
}

fn without_extension(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(page, _)| page)
}
