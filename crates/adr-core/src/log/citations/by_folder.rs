//! Where a text cites a record by its folder and number, as `docs/adr/0002` and `adr/0002-*.md` do.

use super::{Found, is_elided, is_in_path};
use crate::id::{self, Id};
use crate::links::MOST_MENTIONS;
use crate::log::resolve::{End, prefer};
use crate::{Log, Record, path};

/// Room for a long path, on either side of the number.
const REACH: usize = 200;
/// `/api/decisions/12` may be anything, but a counter that pads to this width numbers files.
const PADDED_DIGITS: usize = 3;

impl Log {
    pub(super) fn cited_by_folder(&self, file: &str, text: &str) -> Vec<Found> {
        let mut names = Vec::new();
        for root in self.roots() {
            let name = path::file_name(root);
            if !name.is_empty() && !names.contains(&name) && !self.is_single_file(root) {
                names.push(name);
            }
        }
        let mut found = Vec::new();
        for name in names {
            let opening = format!("{name}/");
            for (at, _) in text.match_indices(&opening).take(MOST_MENTIONS) {
                found.extend(self.number_after_folder(file, text, at + opening.len()));
            }
        }
        found
    }

    fn number_after_folder(&self, file: &str, text: &str, at: usize) -> Option<Found> {
        let end = at + id::digits(&text[at..]);
        let number = &text[at..end];
        if number.is_empty() {
            return None;
        }
        let from = text.ceil_char_boundary(at.saturating_sub(REACH));
        let start = from + text[from..at].trim_end_matches(is_in_path).len();
        let folder = &text[start..at - "/".len()];
        let places = [
            path::join(path::folder(file), folder),
            path::join("", folder),
        ];
        let is_whole_root = self.roots().iter().any(|root| places.contains(root));
        let is_padded = number.len() >= PADDED_DIGITS && number.starts_with('0');
        if !is_whole_root && !is_padded {
            return None;
        }

        let slug = slug_at(text, end)?;
        let tail = format!("/{}", folder.trim_start_matches("../"));
        let mut records: Vec<Record> = self.with_key(id::unpad(number)).collect();
        let is_taken = !records.is_empty();
        records.retain(|record| {
            let root = record.root();
            let is_there = places.iter().any(|place| place == root) || root.ends_with(&tail);
            is_there && has_name(&record.entry().id, number, slug)
        });
        let nearest = self.nearest_root(file);
        prefer(&mut records, |record| Some(record.root()) == nearest);
        let cited = match records[..] {
            [] if is_whole_root && is_padded && !is_taken && slug.is_empty() => {
                End::Missing("".into())
            }
            [] => return None,
            [record] => End::Local(record.index),
            _ => End::Ambiguous(records.iter().map(|record| record.index).collect()),
        };
        Some(Found {
            range: start..end,
            covers: start..end,
            end: cited,
        })
    }
}

/// The words after a number, which are none if they are left out: `0002-….md`. It is `None` where the number only
/// opens a longer name, as in `0002b` or `0002/flow.png`.
fn slug_at(text: &str, at: usize) -> Option<&str> {
    let rest = &text[at..text.floor_char_boundary(at + REACH)];
    if rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '/') {
        return None;
    }
    if !rest.starts_with(['-', '_', '.']) {
        return Some("");
    }
    let after = rest.trim_start_matches(|c: char| is_in_path(c) || "…*<{".contains(c));
    let name = &rest[..rest.len() - after.len()];
    if is_elided(name) {
        return Some("");
    }
    Some(name.trim_matches(['-', '_', '.']))
}

fn has_name(id: &Id, number: &str, slug: &str) -> bool {
    &id.stem[id.digits.clone()] == number && (slug.is_empty() || slug == id.slug())
}
