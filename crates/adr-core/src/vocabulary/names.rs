//! What the name of a file or folder means, in any language. Letter case matters only in codes.

use super::in_all_languages;
use super::words::{List, Names};

/// `ja`, without a region.
pub(crate) fn is_language_code(code: &str) -> bool {
    in_all_languages(|words| words.codes).any(|known| known == code)
}

/// `decisions` or `platformdecisionrecords`, given as lowercase letters alone.
pub(crate) fn is_log(letters: &str) -> bool {
    is_among(letters, |names| names.logs)
        || in_all_languages(|words| words.names.log_endings).any(|end| letters.ends_with(end))
}

/// `architecture`, given as lowercase letters alone.
pub(crate) fn is_architecture(letters: &str) -> bool {
    in_all_languages(|words| words.names.architecture_openings)
        .any(|opening| letters.starts_with(opening))
}

/// `archive`.
pub(crate) fn is_archive(folder: &str) -> bool {
    is_among(folder, |names| names.archives)
}

/// `superseded`, or an archive.
pub(crate) fn is_retired_folder(folder: &str) -> bool {
    is_archive(folder) || is_among(folder, |names| names.retired_folders)
}

/// `template`.
pub(crate) fn is_template(word: &str) -> bool {
    is_among(word, |names| names.templates)
}

/// `_templates`.
pub(crate) fn is_template_folder(folder: &str) -> bool {
    is_among(folder, |names| names.template_folders)
}

/// `images`.
pub(crate) fn is_attachment_folder(folder: &str) -> bool {
    is_among(folder, |names| names.attachment_folders)
}

/// `review`.
pub(crate) fn is_review(word: &str) -> bool {
    is_among(word, |names| names.reviews)
}

/// `reviews`.
pub(crate) fn is_review_folder(folder: &str) -> bool {
    is_among(folder, |names| names.review_folders)
}

/// `readme` or `index`.
pub(crate) fn is_front_page(word: &str) -> bool {
    is_among(word, |names| names.front_pages)
}

/// `toc`, or a front page.
pub(crate) fn is_contents(word: &str) -> bool {
    is_front_page(word) || is_among(word, |names| names.contents)
}

/// `contributing`, a table of contents or a front page.
pub(crate) fn is_guide(word: &str) -> bool {
    is_contents(word) || is_among(word, |names| names.guides)
}

fn is_among(name: &str, list: impl Fn(&Names) -> List) -> bool {
    let mut known = in_all_languages(|words| list(&words.names));
    // Each file's name is asked about, and nearly all can do without a lowercase copy.
    if name.is_ascii() {
        return known.any(|known| known.eq_ignore_ascii_case(name));
    }
    let name = name.to_lowercase();
    known.any(|known| known == name)
}
