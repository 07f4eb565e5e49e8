//! What a file's name and place say about whether it is a record.

use super::Exclusion;
use crate::id::{Id, Scheme, is_front_page};
use crate::parsed::Parsed;
use crate::path;
use std::collections::HashSet;

const GUIDES: [&str; 14] = [
    "readme",
    "index",
    "summary",
    "toc",
    "current",
    "agents",
    "claude",
    "changelog",
    "contributing",
    "license",
    "log",
    "process",
    "guide",
    "guidelines",
];
const TEMPLATE_WORDS: [&str; 7] = [
    "template",
    "templates",
    "vorlage",
    "plantilla",
    "modelo",
    "テンプレート",
    "模板",
];
const LANGUAGES: [&str; 17] = [
    "en", "ja", "jp", "zh", "cn", "ko", "de", "es", "pt", "fr", "it", "ru", "nl", "pl", "tr", "uk",
    "vi",
];

pub(crate) use crate::tree::may_hold_records;

/// Whether a subfolder is where a log puts its retired records.
pub(crate) fn is_retired_folder(name: &str) -> bool {
    is_archive(name)
        || ["superseded", "deprecated", "rejected"]
            .iter()
            .any(|known| name.eq_ignore_ascii_case(known))
}

pub(crate) fn is_archive(name: &str) -> bool {
    ["archive", "archived", "_archive"]
        .iter()
        .any(|known| name.eq_ignore_ascii_case(known))
}

pub(crate) fn is_language(name: &str) -> bool {
    let (language, region) = name.split_once(['-', '_']).unwrap_or((name, "xx"));
    LANGUAGES.contains(&language) && matches!(region.len(), 2 | 4)
}

/// The ID that a path gives: its file's, or for a README its folder's.
pub(crate) fn id_of(path: &str) -> Id {
    Id::of_path(path)
}

/// Why a path is no record, judged by itself. `path` is relative to its root.
pub(crate) fn why_not(path: &str) -> Option<Exclusion> {
    why_not_with(path, &id_of(path))
}

pub(crate) fn why_not_with(path: &str, id: &Id) -> Option<Exclusion> {
    let name = if id.scheme == Scheme::Named {
        &id.stem
    } else {
        id.slug()
    }
    .to_lowercase();
    let words = || {
        name.split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty() && *word != "adr")
    };
    let in_folder = |names: &[&str]| {
        path::folder(path)
            .split('/')
            .any(|folder| names.iter().any(|name| folder.eq_ignore_ascii_case(name)))
    };
    let is_template = match id.scheme {
        Scheme::Named => {
            words().any(|word| TEMPLATE_WORDS.contains(&word))
                || words()
                    .next()
                    .is_some_and(|word| ["nnnn", "xxxx", "yyyymmdd"].contains(&word))
        }
        _ => {
            matches!(&*id.key, "0" | "999" | "9999")
                && words().count() <= 2
                && words().next() != Some("use")
                && words().any(|word| TEMPLATE_WORDS.contains(&word))
        }
    };
    let is_guide = match id.scheme {
        Scheme::Named => {
            words().take(2).any(|word| GUIDES[..2].contains(&word))
                || words().all(|word| GUIDES.contains(&word))
        }
        _ => {
            &*id.key == "0"
                && words().next().is_some()
                && words().all(|word| GUIDES[..4].contains(&word))
        }
    };
    if path::file_name(path).starts_with('.') {
        Some(Exclusion::Hidden)
    } else if is_template || in_folder(&["template", "templates", "_templates"]) {
        Some(Exclusion::Template)
    } else if in_folder(&["assets", "images", "img", "attachments", "diagrams"]) {
        Some(Exclusion::Attachment)
    } else if is_guide {
        Some(Exclusion::Guide)
    } else if in_folder(&["reviews"])
        || (id.stem.contains("REVIEW") && id.stem.contains(char::is_lowercase))
        || (id.scheme == Scheme::Named && words().take(2).any(|word| word == "review"))
    {
        Some(Exclusion::Review)
    } else {
        None
    }
}

/// The documents of the roots, to judge a file by its neighbours.
pub(crate) struct Neighbours<'a> {
    /// Sorted by path.
    documents: &'a [(String, usize)],
    /// Folders with a README that stands for one decision.
    record_folders: HashSet<&'a str>,
}

impl<'a> Neighbours<'a> {
    pub(crate) fn new(documents: &'a [(String, usize)], roots: &[String]) -> Self {
        let paths = || documents.iter().map(|(path, _)| path.as_str());
        let front_pages =
            paths().filter(|path| is_front_page(path) && id_of(path).scheme != Scheme::Named);
        let mut record_folders: HashSet<&str> = front_pages.map(path::folder).collect();
        record_folders.retain(|folder| !roots.iter().any(|root| root == folder));
        if !record_folders.is_empty() {
            // `01-billing/` with numbered records in it is an area, not a decision.
            for path in paths().filter(|path| {
                Id::numbered(path::stem(path)).is_some_and(|id| id.digits.len() >= 3)
            }) {
                record_folders.remove(path::folder(path));
            }
        }
        Self {
            documents,
            record_folders,
        }
    }

    pub(crate) fn why_not(&self, path: &str) -> Option<Exclusion> {
        let (folder, name) = (path::folder(path), path::file_name(path));
        let (stem, extension) = name.rsplit_once('.')?;
        let has = |folder: &str, stem: &str| {
            let wanted = path::join(folder, &format!("{stem}.{extension}"));
            self.documents
                .binary_search_by(|(path, _)| path.cmp(&wanted))
                .is_ok()
        };
        let language = stem
            .rsplit_once(['.', '_'])
            .filter(|(_, language)| is_language(language));
        let language = language.or(stem
            .rsplit_once('.')
            .filter(|(_, language)| is_language(language)));
        let in_language_folder = is_language(path::file_name(folder))
            && (has(path::folder(folder), stem)
                || (path::file_name(folder) != "en" && has(&path::join(folder, "../en"), stem)));
        if in_language_folder
            || language.is_some_and(|(original, code)| {
                has(folder, original) || (code != "en" && has(folder, &format!("{original}.en")))
            })
        {
            return Some(Exclusion::Translation);
        }
        if stem
            .strip_suffix("review")
            .is_some_and(|reviewed| has(folder, reviewed.trim_end_matches(['-', '_', '.'])))
        {
            return Some(Exclusion::Review);
        }
        match (is_front_page(path), self.record_folders.contains(folder)) {
            (true, false) => Some(Exclusion::Guide),
            (false, true) => Some(Exclusion::FurtherFile),
            _ => None,
        }
    }
}

/// Why a file is no record, judged by what it holds.
pub(crate) fn why_not_by_content(id: &Id, parsed: &Parsed) -> Option<Exclusion> {
    let has_prefix = id
        .stem
        .get(..3)
        .is_some_and(|start| start.eq_ignore_ascii_case("adr"))
        && id.stem[3..]
            .trim_start_matches(['x', 'X'])
            .starts_with(['-', '_', ' ']);
    let has_status = parsed.has_conflict()
        || parsed
            .records()
            .any(|entry| !entry.declarations.statuses.is_empty());
    if parsed.signs.is_translation {
        Some(Exclusion::Translation)
    } else if id.scheme == Scheme::Named
        && !has_prefix
        && !(has_status && (parsed.signs.states_id || parsed.signs.has_decision))
    {
        Some(Exclusion::NoSignOfARecord)
    } else {
        None
    }
}
