//! What the name of a folder says about it.

use super::words;
use crate::vocabulary::{Term, Vocabulary, names};
use crate::{Declared, Settings, path, tree};

/// The folders that tools and conventions fill with other projects' files, with output, or with
/// copies. They are spelled as [`letters`] gives them.
#[rustfmt::skip]
const NOT_OURS: [&str; 20] = [
    // Dependencies.
    "vendor", "vendored", "thirdparty", "external", "deps", "venv", "sitepackages",
    // The output of a build.
    "target", "dist", "build", "out", "site",
    // Samples.
    "fixture", "test", "tests", "snapshots", "example", "examples", "samples",
    // Translations.
    "i18n",
];

/// These name a folder of samples even after other words, as in `test-fixtures`.
const ENDINGS_OF_SAMPLES: [&str; 2] = ["fixtures", "testdata"];

/// The language that is taken for the original where each version of a text names its own.
pub(super) const ORIGINAL_LANGUAGE: &str = "en";

/// Whether the search for roots enters a folder of this name.
pub(super) fn is_searched(name: &str) -> bool {
    let letters = letters(name);
    let holds_samples = ENDINGS_OF_SAMPLES.iter().any(|end| letters.ends_with(end));
    // `node_modules/queue/docs/adr` and `third_party/queue/docs/adr` are another project's log.
    tree::may_hold_records(name) && !NOT_OURS.contains(&letters.as_str()) && !holds_samples
}

/// The outermost folder on the way to `folder` that is named as logs are: `docs/adr` for
/// `docs/adr/billing/decisions`.
pub(super) fn named_log(folder: &str) -> Option<&str> {
    let mut end = 0;
    for name in folder.split('/') {
        end += name.len();
        if names::is_log(&letters(name)) || words::ends_as_a_log(name) {
            return Some(&folder[..end]);
        }
        end += '/'.len_utf8();
    }
    None
}

/// `docs/architecture` or `team-adr`, which may hold records or any other pages.
pub(super) fn may_be_a_log(folder: &str) -> bool {
    let name = path::file_name(folder);
    names::is_architecture(&letters(name)) || words::hints_at_a_log(name)
}

/// An archive, or a folder for the records of one retired status.
pub(crate) fn is_retired_folder(name: &str) -> bool {
    names::is_retired_folder(name) || status_of_folder(name).is_some()
}

/// The retired status that a folder is named for, as `superseded`, `_deprecated` and `9-Rejected`
/// are. An archive says only where a file is kept, and `deprecated-apis` is a topic.
pub(crate) fn status_of_folder(name: &str) -> Option<Declared> {
    let word = name.trim_matches(|c: char| !c.is_alphabetic());
    if names::is_archive(word) || words::may_be_an_area(word) {
        return None;
    }
    let found = Vocabulary::new(&Settings::default()).term(word)?;
    if found.length < word.len() {
        return None;
    }
    match found.meaning {
        Term::Superseded => Some(Declared::Superseded),
        Term::Deprecated => Some(Declared::Deprecated),
        Term::Rejected => Some(Declared::Rejected),
        _ => None,
    }
}

/// `ja`, or a code with a region or a script: `pt-BR`, `zh_Hans`.
pub(super) fn is_language(name: &str) -> bool {
    let Some((code, variant)) = name.split_once(['-', '_']) else {
        return names::is_language_code(name);
    };
    // A region has two letters and a script four, so `de-facto` is no language.
    names::is_language_code(code) && matches!(variant.len(), 2 | 4)
}

/// A name without its ordinal, separators and case: `09_Decision-Log` is `decisionlog`.
fn letters(name: &str) -> String {
    name.trim_start_matches(|c: char| !c.is_alphabetic())
        .chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}
