//! The name that each entry prints as. Where an ID is shared, it is qualified, as in `ADR-0001@billing`.

use super::entries::Entries;
use super::keys::Keys;
use super::table::{EntryIndex, Table};
use crate::parsed::Entry;
use crate::{parallel, path, text};
use std::collections::HashMap;

/// A shorter start of a slug, such as `a` or `do`, tells a reader nothing.
const SHORTEST_SLUG_START: usize = 3;
/// Slugs that are still alike after so many words are told apart by the whole slug.
const MOST_SLUG_STARTS: usize = 4;

pub(super) fn names(entries: &Entries, keys: &Keys) -> Table<EntryIndex, Box<str>> {
    let plain = parallel::map_light(entries.all().collect(), |index| {
        plain_name(entries.entry(index))
    });
    let mut names: Table<EntryIndex, Box<str>> = plain.into();
    for group in keys.shared(entries) {
        for namesakes in namesakes_in(entries, group) {
            if !are_in_one_file(entries, &namesakes) {
                qualify(entries, &namesakes, &mut names);
            }
        }
    }
    for index in entries.all().skip(entries.records().len()) {
        if let Some(number) = entries.entry(index).section_number() {
            let container = &names[entries.record_of(index)];
            names[index] = format!("{container}#{number}").into();
        }
    }
    names
}

/// An entry prints as it is written, but `4` as `ADR-4`, like the file `4-queue.md`.
fn plain_name(entry: &Entry) -> Box<str> {
    let Some(listed) = entry.listed() else {
        return entry.id.display().into();
    };
    if entry.id.is_exclusive() && entry.id.written_prefix().is_empty() {
        return format!("ADR-{}", listed.name).into();
    }
    listed.name.clone()
}

/// The entries of one file have names of their own already.
fn are_in_one_file(entries: &Entries, namesakes: &[EntryIndex]) -> bool {
    let first = &entries.file_of(namesakes[0]).path;
    let mut paths = namesakes
        .iter()
        .map(|&record| &entries.file_of(record).path);
    paths.all(|path| path == first)
}

/// Of records with one key, those that would print alike. `ADR-1` and `SEC-ADR-1` do not, nor two slugs of one day.
fn namesakes_in(entries: &Entries, group: &[EntryIndex]) -> Vec<Vec<EntryIndex>> {
    let mut by_name: HashMap<&str, Vec<EntryIndex>> = HashMap::new();
    for &record in group {
        let id = &entries.entry(record).id;
        let distinction = if id.is_exclusive() {
            &id.series
        } else {
            &id.stem
        };
        by_name.entry(distinction).or_default().push(record);
    }
    let groups = by_name.into_values();
    groups.filter(|namesakes| namesakes.len() > 1).collect()
}

/// Adds to each name the shortest qualifier that no other of the namesakes has, else the whole path.
fn qualify(entries: &Entries, namesakes: &[EntryIndex], names: &mut Table<EntryIndex, Box<str>>) {
    let mut uses: HashMap<&str, usize> = HashMap::new();
    for &record in namesakes {
        for qualifier in qualifiers(entries, record) {
            *uses.entry(qualifier).or_default() += 1;
        }
    }
    for &record in namesakes {
        let shortest = qualifiers(entries, record)
            .into_iter()
            .filter(|qualifier| uses[qualifier] == 1)
            .min_by_key(|qualifier| qualifier.len())
            .unwrap_or(&entries.file_of(record).path);
        names[record] = format!("{}@{}", names[record], text::one_line(shortest)).into();
    }
}

/// The parts of a path that could tell a record from its namesakes: its folders, its slug and the slug's first words.
fn qualifiers(entries: &Entries, record: EntryIndex) -> Vec<&str> {
    let folder = path::folder(&entries.file_of(record).path);
    let slug = entries.entry(record).id.slug();
    let slug_starts = slug
        .match_indices(['-', '_', ' '])
        .map(|(end, _)| &slug[..end])
        .filter(|start| start.len() >= SHORTEST_SLUG_START);

    let mut qualifiers = vec![folder, slug];
    qualifiers.extend(folder.split('/'));
    qualifiers.extend(slug_starts.take(MOST_SLUG_STARTS));
    qualifiers.retain(|qualifier| needs_no_quoting(qualifier));
    qualifiers.sort_unstable();
    qualifiers.dedup();
    qualifiers
}

fn needs_no_quoting(word: &str) -> bool {
    !word.is_empty()
        && word
            .chars()
            .all(|c| c.is_alphanumeric() || "-_./".contains(c))
}
