//! The record that a name such as `ADR-7` or `0007-queue-orders` means.

use super::{End, Guessing, Resolver, Site};
use crate::claims::Reference;
use crate::id::{Id, Scheme};
use crate::log::keys::MOST_CANDIDATES;
use crate::log::table::EntryIndex;

/// So many records with one number are weighed. It allows for a log in each package of a large repository, and keeps
/// the cost of one reference bounded.
const MOST_WEIGHED: usize = 1024;
/// Shorter words, such as "use" and "the", are in too many slugs to show that two are related.
const SHORTEST_TELLING_WORD: usize = 4;

impl<'a> Resolver<'a> {
    /// It is `None` if the name would be that of one of our records, and none has it.
    pub(super) fn by_name(self, name: &str, reference: &Reference, site: Site) -> Option<End> {
        let id = Id::parse(name);
        let with_key = self.keys.with_key(self.entries, &id.key);
        let mut found = with_key[..with_key.len().min(MOST_WEIGHED)].to_vec();
        if !id.series.is_empty() {
            // `ADR-BIL-2` is short for `ACME-ADR-BIL-2`.
            found.retain(|&record| is_short_for(&id.series, &self.id(record).series));
            // A prefix that no such record has, nor the one that cites it, is another project's.
            if found.is_empty() && !is_short_for(&id.series, site.series) {
                return Some(End::external(reference));
            }
        }
        self.narrow_by_slug(&mut found, &id, site);
        self.narrow_to_nearest(&mut found, &id, site);
        found.truncate(MOST_CANDIDATES);
        match found[..] {
            [] => self.dotted_section(&id).map(End::Local),
            [record] => Some(End::Local(record)),
            _ => Some(End::Ambiguous(found.into())),
        }
    }

    fn narrow_by_slug(self, found: &mut Vec<EntryIndex>, id: &Id, site: Site) {
        let slug = id.slug().to_lowercase();
        if slug.is_empty() {
            return;
        }
        // `0001-poll` tells two records with the number 1 apart.
        if prefer(found, |record| {
            self.id(record).slug().to_lowercase() == slug
        }) {
            return;
        }
        // `20260517-3` is short for `20260517-3-poll`, where a day's records are counted without padding.
        let is_counter = slug.bytes().all(|byte| byte.is_ascii_digit());
        if is_counter
            && prefer(found, |record| {
                self.id(record).slug().split(['-', '_']).next() == Some(slug.as_str())
            })
        {
            return;
        }
        // `0001-poll` still means the record that has since become `0003-poll`.
        if let Some(renumbered) = self.keys.with_slug(self.entries, &slug) {
            *found = renumbered.to_vec();
            return;
        }
        // `0001-poll-orders` may be `0001-poll-hourly` before a rename, but hardly `0001-use-rust`. A day is no number,
        // so it never identifies a record by itself.
        if site.guessing == Guessing::Forbidden || id.scheme == Scheme::Dated {
            found.retain(|&record| {
                let own = self.id(record).slug();
                own.is_empty() || shares_word(&slug, &own.to_lowercase())
            });
        }
    }

    /// "ADR-1" means the record of the citing one's root, and of its series, before any other.
    fn narrow_to_nearest(self, found: &mut Vec<EntryIndex>, id: &Id, site: Site) {
        prefer(found, |record| {
            Some(self.entries.file_of(record).root) == site.root
        });
        prefer(found, |record| {
            let series = &*self.id(record).series;
            series == &*id.series || (id.series.is_empty() && series == site.series)
        });
        prefer(found, |record| &*self.id(record).series == site.series);
    }

    /// `ADR-1.4.2.01` is the older way to write section 01 of the container `1.4.2`.
    fn dotted_section(self, id: &Id) -> Option<EntryIndex> {
        if id.scheme != Scheme::Iteration {
            return None;
        }
        let (key, number) = id.key.rsplit_once('.')?;
        let &[container] = self.keys.with_key(self.entries, key) else {
            return None;
        };
        self.entries.section(container, number)
    }

    fn id(self, record: EntryIndex) -> &'a Id {
        &self.entries.entry(record).id
    }
}

/// Keeps only the items that pass the test, unless none does. It returns whether any did.
pub(in crate::log) fn prefer<T: Copy>(items: &mut Vec<T>, test: impl Fn(T) -> bool) -> bool {
    let any_passes = items.iter().any(|&item| test(item));
    if any_passes {
        items.retain(|&item| test(item));
    }
    any_passes
}

/// Whether a series is the last words of another. `A` is not short for `FA`.
fn is_short_for(short: &str, series: &str) -> bool {
    series
        .strip_suffix(short)
        .is_some_and(|owner| owner.is_empty() || owner.ends_with('-'))
}

fn shares_word(slug: &str, other: &str) -> bool {
    telling_words(slug).any(|word| telling_words(other).any(|candidate| candidate == word))
}

fn telling_words(slug: &str) -> impl Iterator<Item = &str> {
    slug.split(['-', '_', ' '])
        .filter(|word| word.len() >= SHORTEST_TELLING_WORD)
}
