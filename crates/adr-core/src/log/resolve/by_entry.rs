//! The entry of a single-file log that a reference means.

use super::{End, Resolver, Site, prefer};
use crate::claims::Reference;
use crate::id::Id;
use crate::log::keys::MOST_CANDIDATES;
use crate::log::table::EntryIndex;
use crate::path;

impl Resolver<'_> {
    /// It is `None` if the reference is left to the rules for records with files of their own.
    pub(super) fn by_entry(self, reference: &Reference, site: Site) -> Option<End> {
        if !self.entries.has_single_files || reference.foreign {
            return None;
        }
        let id = reference.name.as_deref().and_then(Id::of_entry);
        let anchor = anchor_in(&reference.text);
        let Some(target) = &reference.target else {
            if let Some(id) = id {
                return self.by_entry_id(&id, reference, site);
            }
            // "[the dock](#sell-at-the-dock)"
            let file = &self.entries.roots[site.root?];
            return self.by_anchor(file, anchor?).map(End::Local);
        };
        // "[D-9](../DECISIONS.md#d-9)"
        let places = [path::join(site.folder, target), path::join("", target)];
        let file = places.iter().find(|at| self.entries.is_single_file(at))?;
        let by_id = id.and_then(|id| self.in_file(file, &id));
        by_id
            .or_else(|| self.by_anchor(file, anchor?))
            .map(End::Local)
    }

    fn by_entry_id(self, id: &Id, reference: &Reference, site: Site) -> Option<End> {
        let mut found = self.keys.with_key(self.entries, &id.key).to_vec();
        let has_entry = found.iter().any(|&record| self.is_entry(record));
        let is_own_series = !id.series.is_empty() && *id.series == *site.series;
        if !has_entry {
            let stands_in_entry = site
                .root
                .is_some_and(|root| self.entries.is_single_file(&self.entries.roots[root]));
            return (is_own_series && stands_in_entry).then(|| End::missing(reference));
        }
        // `ADR-9` is not `D-9`, but a bare `9` means the ninth entry of its own file.
        let is_bare = id.written_prefix().is_empty();
        found.retain(|&record| {
            let series = &self.entries.entry(record).id.series;
            if self.is_in_root_of(record, site) {
                return is_bare || *series == id.series;
            }
            *series == id.series
                && !(self.is_entry(record) && (is_bare || self.is_bare(record, site)))
        });
        prefer(&mut found, |record| self.is_in_root_of(record, site));
        prefer(&mut found, |record| {
            *self.entries.entry(record).id.series == *site.series
        });
        found.truncate(MOST_CANDIDATES);
        Some(match found[..] {
            [] if is_own_series || id.series.is_empty() => End::missing(reference),
            [] => End::external(reference),
            [record] => End::Local(record),
            _ => End::Ambiguous(found.into()),
        })
    }

    fn in_file(self, file: &str, id: &Id) -> Option<EntryIndex> {
        let mut found = self.keys.with_key(self.entries, &id.key).to_vec();
        found.retain(|&record| {
            let series = &self.entries.entry(record).id.series;
            self.entries.file_of(record).path == file
                && (id.series.is_empty() || *series == id.series)
        });
        only(&found)
    }

    /// A forge makes the anchor `d-9--sell-at-the-dock` from a heading. One such as `d-9` is set by hand.
    pub(in crate::log) fn by_anchor(self, file: &str, anchor: &str) -> Option<EntryIndex> {
        let wanted = letters(anchor);
        let mut found = Vec::new();
        for index in self.entries.listed_in(file) {
            let entry = self.entries.entry(index);
            let name = letters(&entry.id.stem);
            let title = letters(&entry.title);
            let opening = wanted.strip_suffix(&title);
            let is_titled = opening.is_some_and(|opening| name.starts_with(opening));
            if wanted == name || is_titled {
                found.push(index);
            }
        }
        only(&found).or_else(|| {
            let id = Id::opening_entry(anchor).filter(|id| id.digits.start > 0)?;
            self.in_file(file, &id)
        })
    }

    fn is_entry(self, record: EntryIndex) -> bool {
        self.entries.entry(record).listed().is_some()
    }

    fn is_in_root_of(self, record: EntryIndex, site: Site) -> bool {
        Some(self.entries.file_of(record).root) == site.root
    }

    /// Whether an entry is only numbered, as "## 4. Rota" is, so that "ADR-4" in another log is not its name.
    fn is_bare(self, record: EntryIndex, site: Site) -> bool {
        site.root.is_some() && self.entries.entry(record).id.written_prefix().is_empty()
    }
}

fn anchor_in(link: &str) -> Option<&str> {
    let (_, target) = link.rsplit_once("](")?;
    let (_, anchor) = target.split_once('#')?;
    Some(anchor.trim_end_matches(')'))
}

fn letters(text: &str) -> String {
    let kept = text.chars().filter(|c| c.is_alphanumeric());
    kept.flat_map(char::to_lowercase).collect()
}

fn only(found: &[EntryIndex]) -> Option<EntryIndex> {
    match found {
        &[record] => Some(record),
        _ => None,
    }
}
