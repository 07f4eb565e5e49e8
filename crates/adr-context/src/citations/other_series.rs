//! The numbered documents of a repository that are no records of its log: an example's own decisions, say.

use super::files;
use adr_core::{Log, Markup, Record, path};
use std::collections::HashMap;

/// The folders whose numbered documents are cited as "ADR-7".
const FOLDERS: [&str; 3] = ["adr", "adrs", "decisions"];

/// For each number, the files that have it. One that is only known from a text has none.
pub(super) struct OtherSeries<'f>(HashMap<u64, Vec<&'f str>>);

impl<'f> OtherSeries<'f> {
    pub(super) fn among(log: &Log, all: &'f [String]) -> Self {
        let mut documents: HashMap<u64, Vec<&str>> = HashMap::new();
        for file in all {
            if is_a_record_elsewhere(file)
                && log.get(file).is_none()
                && !files::is_sample_or_put_away(file)
                && let Some(number) = number_of(file)
            {
                documents.entry(number).or_default().push(file);
            }
        }
        Self(documents)
    }

    pub(super) fn add_numbers(&mut self, numbers: &[u64]) {
        for &number in numbers {
            self.0.entry(number).or_default();
        }
    }

    /// Whether a number that the log lacks is one of these. A path that leads nowhere is wrong all the same.
    pub(super) fn has(&self, written: &str) -> bool {
        !written.contains('/') && number_of(written).is_some_and(|it| self.0.contains_key(&it))
    }

    /// Whether another document with this record's number lies nearer to the citing file than the record does.
    pub(super) fn has_nearer(&self, record: Record, citing: &str) -> bool {
        let others = number_of(record.path()).and_then(|number| self.0.get(&number));
        others.into_iter().flatten().any(|other| {
            // A copy for a web site is the same record.
            path::file_name(other) != path::file_name(record.path())
                && shared_folders(other, citing) > shared_folders(record.path(), citing)
        })
    }
}

/// `examples/shop/adr/0003-cart.md` or `notes/ADR-3.md`.
pub(super) fn is_a_record_elsewhere(file: &str) -> bool {
    let name = path::file_name(file);
    let Some(digits) = name.find(|c: char| c.is_ascii_digit()) else {
        return false;
    };
    let prefix = name[..digits].trim_end_matches(['-', '_', ' ']);
    let is_in_a_log = FOLDERS.contains(&path::file_name(path::folder(file)));
    Markup::of(name).is_some()
        && (prefix.eq_ignore_ascii_case("adr") || (prefix.is_empty() && is_in_a_log))
}

/// The first number in an ID or a file's name.
pub(super) fn number_of(written: &str) -> Option<u64> {
    let mut numbers = path::file_name(written).split(|c: char| !c.is_ascii_digit());
    numbers.find(|digits| !digits.is_empty())?.parse().ok()
}

fn shared_folders(one: &str, other: &str) -> usize {
    let folders = path::folder(one).split('/');
    let pairs = folders.zip(path::folder(other).split('/'));
    pairs.take_while(|(a, b)| a == b && !a.is_empty()).count()
}
