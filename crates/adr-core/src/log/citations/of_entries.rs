//! Where a text cites an entry of a single-file log in that log's own scheme, as `D-12` does.

use super::Found;
use crate::Log;
use crate::claims::Reference;
use crate::id::Id;
use crate::links::MOST_MENTIONS;
use crate::log::resolve::{End, Site};
use crate::path;

impl Log {
    /// Each ID with the prefix of some entry, and each `DECISIONS.md#anchor`.
    pub(super) fn entries_cited(&self, file: &str, text: &str) -> Vec<Found> {
        let mut found = Vec::new();
        if !self.entries.has_single_files {
            return found;
        }
        let site = self.site_of(file);
        for prefix in &self.entries.entry_prefixes {
            let places = text.match_indices(&**prefix);
            let cited = places.filter_map(|(at, _)| self.entry_id_at(text, at, prefix, site));
            found.extend(cited.take(MOST_MENTIONS));
        }
        for root in self.roots().iter().filter(|root| self.is_single_file(root)) {
            let opening = format!("{}#", path::file_name(root));
            for (at, _) in text.match_indices(&opening).take(MOST_MENTIONS) {
                found.extend(self.anchor_at(text, at + opening.len(), root, site));
            }
        }
        found
    }

    /// `prefix` is spelled as the log spells it, so where that has `D-12`, a variable `D12` cites nothing.
    fn entry_id_at(&self, text: &str, at: usize, prefix: &str, site: Site) -> Option<Found> {
        let is_in_word =
            text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || "-_#%".contains(c));
        if is_in_word || !text[at + prefix.len()..].starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let id = Id::opening_entry(&text[at..])?;
        let range = at..at + id.stem.len();
        let reference = Reference {
            text: id.stem.clone(),
            name: Some(id.stem.clone()),
            ..Reference::default()
        };
        let end = match self.resolve(&reference, site).end {
            end @ (End::Local(_) | End::Ambiguous(_)) => end,
            // `D50` may be a colour or a cell, so only `D-50` is a citation of what is not there.
            _ if prefix.ends_with('-') => End::Missing(id.stem),
            _ => return None,
        };
        Some(Found {
            covers: range.clone(),
            range,
            end,
        })
    }

    /// The anchor at `start`, if the path before it is that of `root`.
    fn anchor_at(&self, text: &str, start: usize, root: &str, site: Site) -> Option<Found> {
        let before = &text[..start - "#".len()];
        let path_start = before.trim_end_matches(is_in_path).len();
        let written = &before[path_start..];
        let is_ours = written == path::file_name(root)
            || path::join(site.folder, written) == root
            || path::join("", written) == root;
        if !is_ours {
            return None;
        }
        let rest =
            text[start..].trim_start_matches(|c: char| c.is_alphanumeric() || "-_".contains(c));
        let end = text.len() - rest.len();
        let entry = self.resolver().by_anchor(root, &text[start..end])?;
        Some(Found {
            range: path_start..end,
            covers: path_start..end,
            end: End::Local(entry),
        })
    }
}

fn is_in_path(c: char) -> bool {
    c.is_alphanumeric() || "-_./".contains(c)
}
