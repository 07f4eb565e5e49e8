//! What a file's name says about the citations in it.

use super::other_series;
use adr_core::{Date, Log, Markup, path};

/// Documents that tell what happened, and so are right to cite what held then.
#[rustfmt::skip]
const HISTORIES: [&str; 12] = [
    "changelog", "changelogs", "changes", "history", "news", "release", "releases", "archived",
    "retro", "retrospective", "postmortem", "minutes",
];
/// Folders of such documents. `src/reports/` has code, so these count only for documents, pages and data.
#[rustfmt::skip]
const FOLDERS_OF_HISTORIES: [&str; 26] = [
    "changelog", "changelogs", "changes", "changeset", "history", "news", "releases", "audits",
    "reports", "reviews", "retros", "retrospectives", "postmortems", "incidents", "sessions",
    "handoffs", "journal", "meetings", "blog", "posts", "epics", "issues", "tickets", "retro",
    "retrospective", "postmortem",
];
/// Folders of samples, of other people's files and of what was put away.
#[rustfmt::skip]
const NOT_RELIED_ON: [&str; 16] = [
    "fixture", "fixtures", "testdata", "snapshots", "golden", "goldens", "mocks", "cassettes",
    "evals", "vendor", "vendored", "thirdparty", "nodemodules", "dist", "archive", "archived",
];
/// The endings of recorded data and of what a tool made.
#[rustfmt::skip]
const RECORDED: [&str; 13] = [
    ".snap", ".golden", ".jsonl", ".ndjson", ".csv", ".tsv", ".log", ".patch", ".diff", ".lock",
    ".svg", ".map", ".min.js",
];
const PAGES_AND_DATA: [&str; 5] = [".html", ".astro", ".json", ".yaml", ".yml"];
/// The menus of documentation sites, which list retired records with the rest.
const MENUS: [&str; 6] = ["mkdocs", "sidebar", "sidebars", "nav", "toc", "toctree"];
const TESTS: [&str; 7] = ["test", "tests", "spec", "specs", "e2e", "smoke", "selftest"];

/// Whether somebody may follow a citation in this file, and act on it.
pub(super) fn is_relied_on(log: &Log, file: &str) -> bool {
    !log.is_own_file(file)
        && !is_sample_or_put_away(file)
        && !is_history(file)
        && !other_series::is_a_record_elsewhere(file)
}

pub(super) fn is_sample_or_put_away(file: &str) -> bool {
    RECORDED.iter().any(|ending| file.ends_with(ending))
        || lies_in(file, &NOT_RELIED_ON)
        || has_word(file, &["fixture", "fixtures"])
}

/// `CHANGELOG.md`, `release-notes.txt`, `news/12.md` or `2025-03-01-outage.md`, but not `history.rs`.
fn is_history(file: &str) -> bool {
    let name = path::file_name(file);
    let is_prose = Markup::of(name).is_some() || name.ends_with(".txt") || !name.contains('.');
    let is_data = PAGES_AND_DATA.iter().any(|ending| name.ends_with(ending));
    if (is_prose && has_word(file, &HISTORIES))
        || ((is_prose || is_data) && lies_in(file, &FOLDERS_OF_HISTORIES))
    {
        return true;
    }
    // A migration that has run may not be edited.
    if lies_in(file, &["migrations"]) {
        return true;
    }
    // `2025-03-01/notes.md` and `audit-2025-03-01.json` are of their day.
    let mut years = file.match_indices("20");
    years.any(|(at, _)| {
        let day = file.get(at..at + "2025-03-01".len());
        day.and_then(Date::iso).is_some()
    })
}

/// `mkdocs.yml`, `sidebars.js` or `SUMMARY.md`.
pub(super) fn is_menu(file: &str) -> bool {
    let name = path::file_name(file);
    let stem = name.trim_start_matches('_').split('.').next();
    name == "SUMMARY.md" || stem.is_some_and(|stem| MENUS.contains(&stem))
}

/// `tests/queue.rs`, `queue.test.ts` or `QueueTest.java`, but no document.
pub(super) fn is_test(file: &str) -> bool {
    let stem = path::file_name(file).split('.').next().unwrap_or_default();
    let is_named_so = has_word(file, &TESTS) || stem.ends_with("Test") || stem.ends_with("Tests");
    Markup::of(file).is_none() && (is_named_so || lies_in(file, &TESTS))
}

fn has_word(file: &str, words: &[&str]) -> bool {
    let mut own = path::file_name(file).split(|c: char| !c.is_alphanumeric());
    own.any(|own| words.iter().any(|word| word.eq_ignore_ascii_case(own)))
}

/// `__snapshots__`, `Test-Data` and `.changeset` are compared by their letters and digits.
fn lies_in(file: &str, folders: &[&str]) -> bool {
    path::folder(file).split('/').any(|name| {
        let letters = name.bytes().filter(u8::is_ascii_alphanumeric);
        let letters = letters.map(|byte| byte.to_ascii_lowercase());
        folders
            .iter()
            .any(|folder| letters.clone().eq(folder.bytes()))
    })
}
