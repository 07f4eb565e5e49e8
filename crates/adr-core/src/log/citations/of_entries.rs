//! Where a text cites an entry of a single-file log in that log's own scheme, as `D-12` does.

use super::{Found, is_in_path};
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
        if !found.is_empty() {
            self.drop_those_out_of_reach(&mut found, file, text);
        }
        for root in self.roots().iter().filter(|root| self.is_single_file(root)) {
            let opening = format!("{}#", path::file_name(root));
            for (at, _) in text.match_indices(&opening).take(MOST_MENTIONS) {
                found.extend(self.anchor_at(text, at + opening.len(), root, site));
            }
        }
        found
    }

    /// Any plan may number its points `D1`, `D2`. So a side log, such as `spikes/oven/decisions.md`, has that spelling
    /// to itself only in its own folder, and in the files that name it.
    fn drop_those_out_of_reach(&self, found: &mut Vec<Found>, file: &str, text: &str) {
        if self.roots().len() == 1 {
            return;
        }
        let mut within_reach: Vec<&str> = self.roots().iter().map(String::as_str).collect();
        within_reach.retain(|root| {
            self.is_single_file(root)
                && (path::below(module_of(root), file).is_some()
                    || text.contains(&with_own_folder(root)))
        });
        found.retain(|found| match found.end.candidates() {
            [] => !within_reach.is_empty(),
            _ if text[found.range.clone()].contains('-') => true,
            entries => entries
                .iter()
                .any(|&entry| within_reach.contains(&self.record(entry).path())),
        });
    }

    /// `prefix` is spelled as the log spells it, so where that has `D-12`, a variable `D12` cites nothing.
    fn entry_id_at(&self, text: &str, at: usize, prefix: &str, site: Site) -> Option<Found> {
        let is_in_word =
            text[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || "-_#%".contains(c));
        if is_in_word
            || follows_another_id(&text[..at], prefix)
            || !text[at + prefix.len()..].starts_with(|c: char| c.is_ascii_digit())
        {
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

/// `oven/decisions.md`, since the file's name alone may be that of any log.
fn with_own_folder(log: &str) -> String {
    path::join(path::file_name(path::folder(log)), path::file_name(log))
}

/// `billing` for both `billing/DECISIONS.md` and `billing/docs/decisions.md`.
fn module_of(log: &str) -> &str {
    let folder = path::folder(log);
    if path::file_name(folder).starts_with("doc") {
        return path::folder(folder);
    }
    folder
}

/// The `D3` of "RFC-0095 D3" is a point of that document.
fn follows_another_id(before: &str, prefix: &str) -> bool {
    let Some(before) = before.strip_suffix(' ') else {
        return false;
    };
    let letters = before.trim_end_matches(|c: char| c.is_ascii_digit());
    let start = letters.trim_end_matches(|c: char| c.is_ascii_uppercase() || c == '-');
    let series = &letters[start.len()..];
    letters.len() < before.len() && series.starts_with(char::is_alphabetic) && series != prefix
}
