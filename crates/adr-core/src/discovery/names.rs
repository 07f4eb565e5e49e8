//! What a file's name and place say about whether it is a record.

pub(crate) use super::folders::{is_retired_folder, status_of_folder};
pub(crate) use crate::vocabulary::names::is_archive;

use super::Exclusion;
use crate::id::{Id, Scheme};
use crate::path;
use crate::vocabulary::names as words;

/// What a template has in the place of its number or date.
const PLACEHOLDERS: [&str; 3] = ["nnnn", "xxxx", "yyyymmdd"];

/// The numbers that sort a template before or after every record.
const NUMBERS_OF_TEMPLATES: [&str; 3] = ["0", "999", "9999"];

/// The ID that a path gives: its file's, or for a README its folder's.
pub(crate) fn id_of(path: &str) -> Id {
    Id::of_path(path)
}

/// Whether a path gives a number or a date.
pub(super) fn is_numbered(path: &str) -> bool {
    Id::of_path(path).scheme != Scheme::Named
}

/// Why a path is no record, judged by itself. `path` is relative to its root.
pub(crate) fn why_not(path: &str) -> Option<Exclusion> {
    why_not_with(path, &Id::of_path(path))
}

/// The same, for a caller that has the path's ID already.
pub(crate) fn why_not_with(path: &str, id: &Id) -> Option<Exclusion> {
    // `.0001-queue.md`
    if path::file_name(path).starts_with('.') {
        return Some(Exclusion::Hidden);
    }
    let name = Name::of(id);
    // `templates/0001-short.md`
    if name.is_template() || is_in_folder(path, words::is_template_folder) {
        return Some(Exclusion::Template);
    }
    // `assets/0001-benchmark.md`
    if is_in_folder(path, words::is_attachment_folder) {
        return Some(Exclusion::Attachment);
    }
    if name.is_guide() {
        return Some(Exclusion::Guide);
    }
    // `reviews/0001-queue.md`
    if name.is_review() || is_in_folder(path, words::is_review_folder) {
        return Some(Exclusion::Review);
    }
    None
}

/// Whether the word that excludes a file could as well be what a decision is about, so that the
/// text has the last word.
pub(super) fn may_be_a_topic(id: &Id, exclusion: Exclusion) -> bool {
    let name = Name::of(id);
    match exclusion {
        // `assets/0003-use-a-cdn.md` may lie in the area for assets.
        Exclusion::Attachment => name.is_numbered(),
        // `peer-review-first.md`, but not `DESIGN-REVIEW-queue.md`.
        Exclusion::Review => name.is_numbered() || !name.stresses_review(),
        // `index-orders-by-day.md`, but not `README.md` or `decision-index.md`.
        Exclusion::Guide | Exclusion::Template => !name.is_numbered() && name.words().count() > 2,
        _ => false,
    }
}

fn is_in_folder(path: &str, is_meant: fn(folder: &str) -> bool) -> bool {
    let folders = path::folder(path);
    // Most records lie directly in their root.
    !folders.is_empty() && folders.split('/').any(is_meant)
}

/// A name with a number is a record unless it plainly says otherwise, so each rule has a strict
/// form for those and a loose one for the rest.
struct Name<'a> {
    id: &'a Id,
    /// What follows the number, or the whole name, in lowercase.
    title: String,
}

impl<'a> Name<'a> {
    fn of(id: &'a Id) -> Self {
        let title = match id.scheme {
            Scheme::Named => &id.stem,
            _ => id.slug(),
        };
        Self {
            id,
            title: title.to_lowercase(),
        }
    }

    fn is_template(&self) -> bool {
        if self.is_numbered() {
            return self.is_numbered_template();
        }
        // `adr-template.md`
        if self.words().any(words::is_template) {
            return true;
        }
        // `NNNN-title.md`
        self.words()
            .next()
            .is_some_and(|first| PLACEHOLDERS.contains(&first))
    }

    /// `0000-template.md` and `9999-short-template.md`.
    fn is_numbered_template(&self) -> bool {
        // `0007-email-templates.md` is a decision about templates.
        if !NUMBERS_OF_TEMPLATES.contains(&&*self.id.key) {
            return false;
        }
        // So are `0000-use-template.md` and `0000-adopt-a-template.md`, in a log that counts from 0.
        if self.words().next() == Some("use") || self.words().count() > 2 {
            return false;
        }
        self.words().any(words::is_template)
    }

    fn is_guide(&self) -> bool {
        // `0000-index.md` sorts first on purpose, but `0004-index.md` decides on an index.
        if self.is_numbered() {
            let has_title = self.words().next().is_some();
            return &*self.id.key == "0" && has_title && self.words().all(words::is_contents);
        }
        // `README-first.md` and `decision-index.md`, but not `add-search-index.md`.
        if self.opening_words().any(words::is_front_page) {
            return true;
        }
        // `process-guide.md` and a bare `adr.md`, but not `process-payments.md`.
        self.words().all(words::is_guide)
    }

    fn is_review(&self) -> bool {
        if self.stresses_review() {
            return true;
        }
        // `security-review.md`, but neither `0003-code-review.md` nor `require-code-review.md`.
        !self.is_numbered() && self.opening_words().any(words::is_review)
    }

    /// `0001-queue-REVIEW.md` stresses the word. `0002-CODE-REVIEW.md` is all in capitals.
    fn stresses_review(&self) -> bool {
        let stem = &self.id.stem;
        let mut parts = stem
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty());
        stem.contains(char::is_lowercase)
            && parts.any(|word| !word.contains(char::is_lowercase) && words::is_review(word))
    }

    fn is_numbered(&self) -> bool {
        self.id.scheme != Scheme::Named
    }

    /// Any file in a log may have `adr` in its name, so that word is left out.
    fn words(&self) -> impl Iterator<Item = &str> {
        self.title
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty() && *word != "adr")
    }

    /// The first two words say what a file is. Later ones say what it is about.
    fn opening_words(&self) -> impl Iterator<Item = &str> {
        self.words().take(2)
    }
}
