//! The table of a root's records, for its README. It is output only, and never read back.

use crate::escape;
use adr_core::{Effective, Error, Log, Record, RelationKind, RelationState, path, text};
use std::fmt::Write;
use std::ops::Range;

const START: &str = "<!-- adr:index:start -->";
const END: &str = "<!-- adr:index:end -->";

/// A root's README, as it is and with a fresh table.
#[non_exhaustive]
pub struct Readme {
    /// The file, which may not exist yet.
    pub path: String,
    /// The line of its marked block, if it has one.
    pub block_line: Option<usize>,
    /// Whether the block is there and holds the fresh table.
    pub is_fresh: bool,
    /// The text with a fresh block. Bytes outside the block are the same.
    pub updated: String,
}

impl Readme {
    /// The README of one root of the log.
    pub fn of(log: &Log, root: &str) -> Result<Self, Error> {
        let (path, old) = read(log, root)?;
        Self::with_table(log, root, path, old)
    }

    /// The READMEs of the log that have a block, and not the fresh table in it.
    pub fn stale(log: &Log) -> impl Iterator<Item = Self> {
        log.roots().iter().filter_map(|root| {
            let (path, old) = read(log, root).ok().filter(|(_, old)| old.contains(START))?;
            Self::with_table(log, root, path, old).ok().filter(|readme| readme.block_line.is_some() && !readme.is_fresh)
        })
    }

    fn with_table(log: &Log, root: &str, path: String, old: String) -> Result<Self, Error> {
        let newline = text::newline(&old);
        let fresh = format!("{START}\n\n{}\n{END}", table(log, root)).replace('\n', newline);
        let Some(block) = block(&path, &old)? else {
            let gap = if old.is_empty() { 0 } else { 2 - usize::from(old.ends_with(newline)) };
            let updated = [&old, &newline.repeat(gap), &fresh, newline].concat();
            return Ok(Self { path, block_line: None, is_fresh: false, updated });
        };
        Ok(Self {
            path,
            block_line: Some(1 + old[..block.start].matches('\n').count()),
            is_fresh: old[block.clone()].lines().eq(fresh.lines()),
            updated: [&old[..block.start], &fresh, &old[block.end..]].concat(),
        })
    }
}

/// The path and text of a root's README, or of a new one.
fn read(log: &Log, root: &str) -> Result<(String, String), Error> {
    let mut files = log.passed_over().iter().map(|file| file.path.as_str());
    let existing =
        files.find(|file| path::folder(file) == root && path::file_name(file).eq_ignore_ascii_case("README.md"));
    let path = existing.map_or_else(|| path::join(root, "README.md"), String::from);
    let text = log.project().read_text(&path)?.unwrap_or_else(|| "# Architecture decisions\n".into());
    Ok((path, text))
}

/// From the first start marker to the last end marker, since a merge conflict may have doubled either.
fn block(path: &str, readme: &str) -> Result<Option<Range<usize>>, Error> {
    let (mut start, mut end, mut at, mut in_code) = (None, None, 0, false);
    for line in readme.split_inclusive('\n') {
        in_code ^= line.starts_with("```") && start.is_none();
        match line.trim_end() {
            START if !in_code => start = start.or(Some(at)),
            END if start.is_some() => end = Some(at + END.len()),
            _ => {}
        }
        at += line.len();
    }
    match (start, end) {
        (Some(_), None) => Err(Error::Refused(format!("{path} has `{START}` but no end; put `{END}` after the table"))),
        _ => Ok(start.zip(end).map(|(start, end)| start..end)),
    }
}

/// The Markdown table of the records of `root`, archived ones included, in order of their numbers.
pub fn table(log: &Log, root: &str) -> String {
    let link = |record: Record| format!("[{}]({})", escape::markdown(record.id()), path::link(root, record.path()));
    let mut table = String::from("| ID | Title | Status | Replaced by | Date |\n|---|---|---|---|---|\n");
    for record in log.records_in(root) {
        let partly =
            record.incoming(RelationKind::Supersedes).filter(|relation| relation.state() == RelationState::Partial);
        let partly = partly.filter_map(|relation| relation.from().record()).map(|new| link(new) + " (partial)");
        let successors: Vec<String> = record.successors().into_iter().map(link).chain(partly).collect();
        let (title, date) = (escape::markdown(record.title()), record.date().map(|date| date.to_string()));
        let (status, successors) = (record.effective(), successors.join(", "));
        let _ =
            writeln!(table, "| {} | {title} | {status} | {successors} | {} |", link(record), date.unwrap_or_default());
    }
    table
}

/// A Markdown list of all records, as adr-tools writes it, with links from `folder` that start with `prefix`.
pub fn contents(log: &Log, folder: &str, prefix: &str) -> String {
    let item = |record: Record| {
        let number = record.id().trim_start_matches("ADR-");
        let number = number.parse::<u64>().map_or(number.into(), |number| number.to_string());
        let status =
            if record.effective() == Effective::Live { String::new() } else { format!(" ({})", record.effective()) };
        format!(
            "* [{}]({prefix}{}){status}\n",
            escape::markdown(&format!("{number}. {}", record.title())),
            path::link(folder, record.path())
        )
    };
    log.by_number().into_iter().map(item).collect()
}
