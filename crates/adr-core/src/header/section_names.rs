//! Headings that are no labels, but tell how their section bears on the header.

/// Far longer than any name below, in bytes. Most headings are passed over by their length alone.
const LONGEST_NAME: usize = 40;

const CHANGE_LOGS: [&str; 11] = [
    "change log",
    "changelog",
    "history",
    "change history",
    "revision history",
    "version history",
    "document history",
    "decision history",
    "status history",
    "status log",
    "revisions",
];
const LINKS: [&str; 9] = [
    "links",
    "related",
    "related decisions",
    "related adrs",
    "related records",
    "relations",
    "relationships",
    "references",
    "more information",
];
const OPENINGS: [&str; 5] = ["abstract", "summary", "introduction", "overview", "tl;dr"];

pub(super) fn is_change_log(heading: &str) -> bool {
    is_one_of(heading, &CHANGE_LOGS)
}

pub(super) fn is_links(heading: &str) -> bool {
    is_one_of(heading, &LINKS)
}

/// Whether it names the first section of a paper.
pub(super) fn is_opening(heading: &str) -> bool {
    is_one_of(heading, &OPENINGS)
}

fn is_one_of(heading: &str, names: &[&str]) -> bool {
    if heading.len() > LONGEST_NAME {
        return false;
    }
    // A template leaves its comment behind: "Links <!-- optional -->".
    let words = heading.split_once('<').map_or(heading, |(words, _)| words);
    let words = words.trim_matches(|c: char| !c.is_alphabetic());
    names.iter().any(|name| words.eq_ignore_ascii_case(name))
}
