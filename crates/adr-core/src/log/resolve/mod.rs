//! From a reference to the entry that it means. Nothing here reads a file or asks git.

mod by_entry;
mod by_link;
mod by_name;

pub(super) use by_name::prefer;

use super::entries::Entries;
use super::keys::Keys;
use super::table::{EntryIndex, RootIndex};
use crate::claims::Reference;
use crate::{id, path};

/// What a reference means.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum End {
    Local(EntryIndex),
    Ambiguous(Box<[EntryIndex]>),
    /// Something outside this log, as written.
    External(Box<str>),
    /// A record that does not exist, as written.
    Missing(Box<str>),
}

impl End {
    pub(crate) fn local(&self) -> Option<EntryIndex> {
        match self {
            Self::Local(entry) => Some(*entry),
            _ => None,
        }
    }

    /// Every entry that it could be.
    pub(crate) fn candidates(&self) -> &[EntryIndex] {
        match self {
            Self::Local(entry) => std::slice::from_ref(entry),
            Self::Ambiguous(entries) => entries,
            Self::External(_) | Self::Missing(_) => &[],
        }
    }

    fn external(reference: &Reference) -> Self {
        Self::External(reference.text.clone())
    }

    fn missing(reference: &Reference) -> Self {
        Self::Missing(reference.text.clone())
    }
}

#[derive(Debug)]
pub(crate) struct Resolved {
    pub(crate) end: End,
    /// The reference names a part that is no entry of its own, as in "ADR-1 §2".
    pub(crate) is_part: bool,
}

/// Where a reference stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Site<'a> {
    /// A relative link starts here.
    pub(crate) folder: &'a str,
    /// A shared number means the record of this root first, and then that of this series.
    pub(crate) root: Option<RootIndex>,
    pub(crate) series: &'a str,
    pub(crate) guessing: Guessing,
}

/// Whether a reference may be taken for the record that it probably means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guessing {
    Allowed,
    /// The target would be retired or rewritten, so a wrong guess would do harm.
    Forbidden,
}

impl<'a> Site<'a> {
    pub(super) fn of(entries: &'a Entries, entry: EntryIndex) -> Self {
        let file = entries.file_of(entry);
        Self {
            folder: path::folder(&file.path),
            root: Some(file.root),
            series: &entries.entry(entry).id.series,
            guessing: Guessing::Allowed,
        }
    }

    pub(crate) fn without_guessing(self) -> Self {
        Self {
            guessing: Guessing::Forbidden,
            ..self
        }
    }
}

/// What resolution must know of the world outside the log. Few references raise either question.
pub(super) trait Surroundings: Sync {
    /// Whether the project has a file at this path.
    fn has_file(&self, path: &str) -> bool;

    /// The URLs of the repository's remotes.
    fn remotes(&self) -> &[String];
}

#[derive(Clone, Copy)]
pub(crate) struct Resolver<'a> {
    pub(super) entries: &'a Entries,
    pub(super) keys: &'a Keys,
    pub(super) surroundings: &'a dyn Surroundings,
}

impl Resolver<'_> {
    pub(crate) fn resolve(self, reference: &Reference, site: Site) -> Resolved {
        if let Some(end) = self.by_entry(reference, site) {
            // The anchor of a link names the entry itself, and no part of it.
            let part = reference.part.as_deref();
            let is_part =
                part.is_some_and(|part| reference.target.is_none() || part.starts_with('§'));
            return Resolved { end, is_part };
        }
        let end = self.record(reference, site);
        if let End::Local(record) = end
            && let Some(part) = &reference.part
            && let Some(section) = self.section(record, part, reference)
        {
            return Resolved {
                end: section,
                is_part: false,
            };
        }
        Resolved {
            end,
            is_part: reference.part.is_some(),
        }
    }

    fn record(self, reference: &Reference, site: Site) -> End {
        if reference.foreign {
            return End::external(reference);
        }
        if let Some(target) = &reference.target {
            return self.by_link(target, reference, site);
        }
        let Some(name) = &reference.name else {
            return End::external(reference);
        };
        self.by_name(name, reference, site)
            .unwrap_or_else(|| End::missing(reference))
    }

    /// "ADR-1.4.2#01" and "ADR-1.4.2 §1" name a section. It is `None` if `part` names some other part of the record.
    fn section(self, record: EntryIndex, part: &str, reference: &Reference) -> Option<End> {
        let number = part.trim_start_matches(['§', ' ']);
        let number = &number[..id::digits(number)];
        if let Some(section) = self.entries.section(record, number) {
            return Some(End::Local(section));
        }
        // In a container, a plain number can only be that of a section.
        let is_container = self.entries.sections_of(record).len() > 0;
        if is_container && id::digits(part) == part.len() {
            return Some(End::missing(reference));
        }
        None
    }
}
