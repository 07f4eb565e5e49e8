//! What the files around a document say about whether it is a record.

use super::folders::{ORIGINAL_LANGUAGE, is_language};
use super::{Exclusion, names};
use crate::id::{Id, is_front_page};
use crate::path;
use crate::vocabulary::names::is_review;
use std::collections::HashSet;

/// A counter of records pads to at least this many digits. The pages of one record, such as
/// `01-context.md`, have fewer.
const DIGITS_OF_A_RECORD: usize = 3;

/// The documents of the roots, to judge a file by its neighbours.
pub(super) struct Neighbours<'a> {
    /// Sorted by path.
    documents: &'a [(String, usize)],
    /// Folders with a README that stands for one decision.
    record_folders: HashSet<&'a str>,
}

/// The parts of a document's path.
#[derive(Clone, Copy)]
struct Document<'a> {
    folder: &'a str,
    stem: &'a str,
    extension: &'a str,
}

impl<'a> Neighbours<'a> {
    pub(super) fn new(documents: &'a [(String, usize)], roots: &[String]) -> Self {
        Self {
            documents,
            record_folders: record_folders(documents, roots),
        }
    }

    pub(super) fn why_not(&self, path: &str) -> Option<Exclusion> {
        let (stem, extension) = path::file_name(path).rsplit_once('.')?;
        let file = Document {
            folder: path::folder(path),
            stem,
            extension,
        };
        if self.is_translation_by_folder(file) || self.is_translation_by_suffix(file) {
            return Some(Exclusion::Translation);
        }
        if self.is_review(file) {
            return Some(Exclusion::Review);
        }
        let is_in_record_folder = self.record_folders.contains(file.folder);
        // `0001-queue/notes.md` beside `0001-queue/README.md`.
        if is_in_record_folder && !is_front_page(path) {
            return Some(Exclusion::FurtherFile);
        }
        if self.is_in_folder_of_a_record(file) {
            return Some(Exclusion::FurtherFile);
        }
        // `01-billing/README.md` has a number, and only introduces the records beside it.
        if !is_in_record_folder && is_front_page(path) {
            return Some(Exclusion::Guide);
        }
        None
    }

    fn is_translation_by_folder(&self, file: Document) -> bool {
        let language = path::file_name(file.folder);
        if !is_language(language) {
            return false;
        }
        // `ja/0001-queue.md` beside `0001-queue.md`.
        let above = path::folder(file.folder);
        if self.has(file.in_folder(above)) {
            return true;
        }
        // `ja/0001-queue.md` beside `en/0001-queue.md`.
        let originals = path::join(above, ORIGINAL_LANGUAGE);
        language != ORIGINAL_LANGUAGE && self.has(file.in_folder(&originals))
    }

    fn is_translation_by_suffix(&self, file: Document) -> bool {
        let Some((name, language)) = split_language(file.stem) else {
            return false;
        };
        // `0001-queue.ja.md` beside `0001-queue.md`.
        if self.has(file.named(name)) {
            return true;
        }
        // `0001-queue.ja.md` beside `0001-queue.en.md`.
        let original = format!("{name}.{ORIGINAL_LANGUAGE}");
        language != ORIGINAL_LANGUAGE && self.has(file.named(&original))
    }

    /// `0001-queue-review.md` beside `0001-queue.md`.
    fn is_review(&self, file: Document) -> bool {
        let Some((reviewed, last_word)) = file.stem.rsplit_once(['-', '_', '.']) else {
            return false;
        };
        is_review(last_word) && self.has(file.named(reviewed))
    }

    /// `0001-queue/02-prices.md` beside `0001-queue.md`.
    fn is_in_folder_of_a_record(&self, file: Document) -> bool {
        let name = path::file_name(file.folder);
        let is_padded = Id::numbered(name).is_some_and(|id| id.digits.len() >= DIGITS_OF_A_RECORD);
        is_padded && self.has(file.in_folder(path::folder(file.folder)).named(name))
    }

    fn has(&self, file: Document) -> bool {
        let wanted = path::join(file.folder, &format!("{}.{}", file.stem, file.extension));
        self.documents
            .binary_search_by(|(path, _)| path.cmp(&wanted))
            .is_ok()
    }
}

impl<'a> Document<'a> {
    fn in_folder(self, folder: &'a str) -> Self {
        Self { folder, ..self }
    }

    fn named(self, stem: &'a str) -> Self {
        Self { stem, ..self }
    }
}

/// The name and the language in `0001-queue.ja` or `0001-queue_ja`.
fn split_language(stem: &str) -> Option<(&str, &str)> {
    if let Some((name, language)) = stem.rsplit_once(['.', '_'])
        && is_language(language)
    {
        return Some((name, language));
    }
    // In `0001-queue.zh_Hans`, the underscore is part of the language.
    stem.rsplit_once('.')
        .filter(|(_, language)| is_language(language))
}

fn record_folders<'a>(documents: &'a [(String, usize)], roots: &[String]) -> HashSet<&'a str> {
    let mut folders = HashSet::new();
    // `0001-queue/README.md`
    for (file, _) in documents {
        if is_front_page(file) && names::is_numbered(file) {
            folders.insert(path::folder(file));
        }
    }
    // `09-decisions/README.md` introduces the whole log.
    for root in roots {
        folders.remove(root.as_str());
    }
    // Most logs have no such folder, and are spared a second look at every name.
    if folders.is_empty() {
        return folders;
    }
    // `01-billing/` with `001-queue.md` in it is an area, not a decision.
    for (file, _) in documents {
        if let Some(id) = Id::numbered(path::stem(file))
            && id.digits.len() >= DIGITS_OF_A_RECORD
        {
            folders.remove(path::folder(file));
        }
    }
    folders
}
