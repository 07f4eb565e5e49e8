//! The files in which a team may keep its table of records.

use crate::discovery::Exclusion;
use crate::vocabulary::names;
use crate::{Log, path, text};
use std::collections::BTreeSet;

/// What a folder above the log is asked for. A folder cannot be listed for free, and the hook waits.
const NAMES_ABOVE: [&str; 7] = [
    "README.md",
    "index.md",
    "README.rst",
    "index.rst",
    "README.adoc",
    "index.adoc",
    "DECISIONS.md",
];

/// Paths that may not exist.
pub(super) fn of(log: &Log) -> BTreeSet<String> {
    let mut places = BTreeSet::new();
    for document in log.passed_over() {
        let may_list = matches!(
            document.exclusion,
            Exclusion::Guide | Exclusion::NoSignOfARecord
        );
        if may_list && is_named_like_an_index(&document.path) {
            places.insert(document.path.clone());
        }
    }
    for root in log.roots() {
        if root.is_empty() || log.is_single_file(root) {
            continue;
        }
        // `docs/decisions.md` is the front page of `docs/decisions/` on many sites.
        places.insert(format!("{root}.md"));
        let parent = path::folder(root);
        places.extend(NAMES_ABOVE.map(|name| path::join(parent, name)));
        places.insert("README.md".into());
    }
    places.retain(|place| log.get(place).is_none() && !log.is_single_file(place));
    places
}

/// `README.md`, `adr-index.md`, `0000-toc.md` or `decision-log.md`.
fn is_named_like_an_index(file: &str) -> bool {
    let stem = path::stem(file).to_lowercase();
    let mut words = stem.split(|c: char| !c.is_alphabetic());
    names::is_log(&text::gist(&stem))
        || words.any(|word| names::is_front_page(word) || names::is_contents(word))
}
