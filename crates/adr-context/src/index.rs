//! The table of a root's records, for its README. It is output only, and never read back.

use crate::escape;
use adr_core::markers::{INDEX_END, INDEX_START, MarkerFault, Markers};
use adr_core::{Effective, Error, Log, Record, RelationKind, RelationState, path, text};
use std::fmt::Write;
use std::ops::Range;

const MARKERS: Markers = Markers::INDEX;

/// A root's README, as it is and with a fresh table.
#[non_exhaustive]
#[derive(Debug)]
pub struct Readme {
    /// The file, which may not exist yet.
    pub path: String,
    /// The line of its marked block, if it has one.
    pub block_line: Option<usize>,
    /// The bytes of its text that the block takes with its markers, if it has one.
    pub block: Option<Range<usize>>,
    /// Whether the block is there and holds the fresh table.
    pub is_fresh: bool,
    /// The text with a fresh block. Bytes outside the block are the same.
    pub updated: String,
}

/// A README whose markers do not say which text is the table.
pub(crate) struct BadMarkers {
    pub(crate) path: String,
    pub(crate) fault: MarkerFault,
}

impl From<BadMarkers> for Error {
    fn from(bad: BadMarkers) -> Self {
        Self::Refused(format!("{}, {}", bad.path, bad.fault))
    }
}

impl Readme {
    /// The README of one root of the log. A single-file log has none, and is refused.
    pub fn of(log: &Log, root: &str) -> Result<Self, Error> {
        if log.is_single_file(root) {
            return Err(Error::Refused(format!(
                "{root} is a single-file log, so it has no README to hold a table; `adr list` prints one"
            )));
        }
        let path = path_of(log, root);
        let old = log
            .project()
            .read_text(&path)?
            .unwrap_or_else(|| "# Architecture decisions\n".into());
        Self::with_table(log, root, &path, &old).map_err(|fault| BadMarkers { path, fault }.into())
    }

    /// The READMEs of the log that have a block, and not the fresh table in it. It leaves out those with unpaired or
    /// repeated markers, so whoever writes should call [`Readme::to_refresh`].
    pub fn stale(log: &Log) -> impl Iterator<Item = Self> {
        Self::out_of_date(log).flatten()
    }

    /// Like [`Readme::stale`], but unpaired or repeated markers are an error that names their line.
    pub fn to_refresh(log: &Log) -> Result<Vec<Self>, Error> {
        Self::out_of_date(log)
            .map(|readme| readme.map_err(Error::from))
            .collect()
    }

    pub(crate) fn out_of_date(log: &Log) -> impl Iterator<Item = Result<Self, BadMarkers>> {
        log.roots()
            .iter()
            .filter(|root| !log.is_single_file(root))
            .filter_map(|root| Self::if_stale(log, root).transpose())
    }

    fn if_stale(log: &Log, root: &str) -> Result<Option<Self>, BadMarkers> {
        let path = path_of(log, root);
        // A README that is no text has no table, and must not stop a change to a record.
        let Ok(Some(old)) = log.project().read_text(&path) else {
            return Ok(None);
        };
        let readme = match MARKERS.find(&old) {
            Ok(None) => return Ok(None),
            Ok(Some(_)) => Self::with_table(log, root, &path, &old),
            Err(fault) => Err(fault),
        };
        match readme {
            Ok(readme) if readme.is_fresh => Ok(None),
            Ok(readme) => Ok(Some(readme)),
            Err(fault) => Err(BadMarkers { path, fault }),
        }
    }

    fn with_table(log: &Log, root: &str, path: &str, old: &str) -> Result<Self, MarkerFault> {
        let newline = text::newline(old);
        let fresh =
            format!("{INDEX_START}\n\n{}\n{INDEX_END}", table(log, root)).replace('\n', newline);
        let Some(block) = MARKERS.find(old)? else {
            let gap = if old.is_empty() {
                0
            } else {
                2 - usize::from(old.ends_with(newline))
            };
            let updated = [old, &newline.repeat(gap), &fresh, newline].concat();
            MARKERS.find_written(&updated)?;
            return Ok(Self {
                path: path.into(),
                block_line: None,
                block: None,
                is_fresh: false,
                updated,
            });
        };
        Ok(Self {
            path: path.into(),
            block_line: Some(block.line),
            is_fresh: old[block.range.clone()].lines().eq(fresh.lines()),
            updated: [&old[..block.range.start], &fresh, &old[block.range.end..]].concat(),
            block: Some(block.range),
        })
    }
}

/// The path of a root's README, or of a new one.
fn path_of(log: &Log, root: &str) -> String {
    let mut files = log.passed_over().iter().map(|file| file.path.as_str());
    let existing = files.find(|file| {
        path::folder(file) == root && path::file_name(file).eq_ignore_ascii_case("README.md")
    });
    existing.map_or_else(|| path::join(root, "README.md"), String::from)
}

/// The folder that links to the records of a root start from.
#[doc(hidden)]
pub fn folder_of<'a>(log: &Log, root: &'a str) -> &'a str {
    if log.is_single_file(root) {
        path::folder(root)
    } else {
        root
    }
}

/// The Markdown table of the records of `root`, archived ones included, in order of their numbers.
pub fn table(log: &Log, root: &str) -> String {
    let folder = folder_of(log, root);
    let link = |record: Record| {
        format!(
            "[{}]({})",
            escape::markdown(record.id()),
            path::link(folder, record.path())
        )
    };
    let mut table =
        String::from("| ID | Title | Status | Replaced by | Date |\n|---|---|---|---|---|\n");
    for record in log.records_in(root) {
        let partly = record
            .incoming(RelationKind::Supersedes)
            .filter(|relation| relation.state() == RelationState::Partial);
        let partly = partly
            .filter_map(|relation| relation.from().record())
            .map(|new| link(new) + " (partial)");
        let successors: Vec<String> = record
            .successors()
            .into_iter()
            .map(link)
            .chain(partly)
            .collect();
        let (title, date) = (
            escape::markdown(record.title()),
            record.date().map(|date| date.to_string()),
        );
        let (status, successors) = (record.effective(), successors.join(", "));
        let _ = writeln!(
            table,
            "| {} | {title} | {status} | {successors} | {} |",
            link(record),
            date.unwrap_or_default()
        );
    }
    table
}

/// A Markdown list of all records, as adr-tools writes it, with links from `folder` that start with `prefix`.
pub fn contents(log: &Log, folder: &str, prefix: &str) -> String {
    let item = |record: Record| {
        let number = record.id().trim_start_matches("ADR-");
        let number = number
            .parse::<u64>()
            .map_or(number.into(), |number| number.to_string());
        let status = if record.effective() == Effective::Live {
            String::new()
        } else {
            format!(" ({})", record.effective())
        };
        format!(
            "* [{}]({prefix}{}){status}\n",
            escape::markdown(&format!("{number}. {}", record.title())),
            path::link(folder, record.path())
        )
    };
    log.by_number().into_iter().map(item).collect()
}
