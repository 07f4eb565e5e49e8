//! The status that each entry states, before any other record is heard.

use super::entries::Entries;
use super::table::{EntryIndex, Table};
use crate::claims::StatedStatus;
use crate::discovery::names;
use crate::vocabulary::Term;
use crate::{Declared, Record, Rule, path};

/// A declared status, and the rule that gave it.
#[derive(Clone, Copy, Debug)]
pub(super) struct OwnStatus {
    pub(super) status: Declared,
    pub(super) rule: Rule,
}

pub(super) type OwnStatuses = Table<EntryIndex, OwnStatus>;

/// `default` is the setting `defaultStatus`.
pub(super) fn statuses(entries: &Entries, default: Option<Declared>) -> OwnStatuses {
    let all = entries.all();
    all.map(|index| status_of(entries, index, default))
        .collect()
}

fn status_of(entries: &Entries, index: EntryIndex, default: Option<Declared>) -> OwnStatus {
    if let Some(stated) = entries.entry(index).declarations.governing() {
        return from_statement(stated);
    }
    // A status may stand in what could not be read, so the default does not cover a damaged file.
    if entries.file_of(index).parsed.defect.is_some() || entries.entry(index).defect().is_some() {
        return OwnStatus::new(Declared::Unknown, Rule::Unreadable);
    }
    if let Some(folder) = retired_folder(entries, index) {
        return OwnStatus::new(folder.status, Rule::Folder);
    }
    match default {
        Some(status) => OwnStatus::new(status, Rule::DefaultStatus),
        None => OwnStatus::new(Declared::Unknown, Rule::NoStatus),
    }
}

/// A folder that is named for a retired status.
pub(super) struct RetiredFolder<'a> {
    pub(super) name: &'a str,
    pub(super) status: Declared,
}

/// The innermost such folder between an entry and its root, as in `_superseded/0001-poll.md`.
pub(super) fn retired_folder(entries: &Entries, index: EntryIndex) -> Option<RetiredFolder<'_>> {
    let file = entries.file_of(index);
    let folders = path::below(&entries.roots[file.root], path::folder(&file.path))?;
    for name in folders.rsplit('/') {
        // `0004-rejected/README.md` has the word as its title.
        if name == &*entries.entry(index).id.stem {
            continue;
        }
        if let Some(status) = names::status_of_folder(name) {
            return Some(RetiredFolder { name, status });
        }
    }
    None
}

impl Record<'_> {
    /// The retired status that a folder between it and its root is named for.
    pub(crate) fn status_of_folder(self) -> Option<Declared> {
        Some(retired_folder(&self.log.entries, self.index)?.status)
    }
}

fn from_statement(stated: &StatedStatus) -> OwnStatus {
    // "Status: Parked"
    let Some(term) = stated.term else {
        return OwnStatus::new(Declared::Unknown, Rule::UnknownWord);
    };
    // "Status: Partly superseded by ADR-2" leaves the rest in force.
    if stated.partly {
        return OwnStatus::new(Declared::Accepted, Rule::OwnWord);
    }
    let status = term.status().unwrap_or(Declared::Unknown);
    match term {
        // "> **Archived**" warns the reader off the record.
        Term::Archived if stated.is_banner() => OwnStatus::new(Declared::Deprecated, Rule::Banner),
        // "Status: Archived" says where the file is kept, and not whether the decision holds.
        Term::Archived => OwnStatus::new(Declared::Unknown, Rule::UnknownWord),
        _ if stated.is_banner() => OwnStatus::new(status, Rule::Banner),
        _ => OwnStatus::new(status, Rule::OwnWord),
    }
}

impl OwnStatus {
    fn new(status: Declared, rule: Rule) -> Self {
        Self { status, rule }
    }
}
