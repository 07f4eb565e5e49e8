//! The files that a record's `Applies-to` field declares.

use adr_core::{Record, glob_patterns};
use globset::{GlobBuilder, GlobSet};
use std::collections::HashMap;

const SPECIAL: [char; 7] = ['*', '?', '[', ']', '{', '}', '\\'];

/// Some files, to match globs against. Each glob is compiled by itself, so that a faulty one spoils no other, and only
/// if a file has its literal parts, since compiling is the slow step.
pub(crate) struct Files<'a> {
    sorted: &'a [String],
    known: HashMap<String, bool>,
}

impl<'a> Files<'a> {
    pub(crate) fn new(sorted: &'a [String]) -> Self {
        Self {
            sorted,
            known: HashMap::new(),
        }
    }

    /// Whether a glob of this record matches any of the files.
    pub(crate) fn has_match(&mut self, record: Record, glob: &str) -> bool {
        let sorted = self.sorted;
        glob_patterns(record.root(), glob)
            .into_iter()
            .any(|pattern| {
                *self
                    .known
                    .entry(pattern)
                    .or_insert_with_key(|pattern| matches_any(pattern, sorted))
            })
    }
}

fn matches_any(pattern: &str, sorted: &[String]) -> bool {
    let Some(special) = pattern.find(SPECIAL) else {
        return sorted
            .binary_search_by(|file| file.as_str().cmp(pattern))
            .is_ok();
    };
    let (start, rest) = pattern.split_at(special);
    let below = sorted[sorted.partition_point(|file| file.as_str() < start)..]
        .iter()
        .take_while(|file| file.starts_with(start));
    // Within brackets or braces, text is one of several choices.
    let certain = rest
        .split(['[', '{', '\\'])
        .next()
        .unwrap_or_default()
        .split(['*', '?', '/'])
        .max_by_key(|part| part.len());
    let end = rest
        .rsplit(SPECIAL)
        .next()
        .unwrap_or_default()
        .trim_start_matches('/');
    let mut candidates = below
        .filter(|file| file.ends_with(end) && file.contains(certain.unwrap_or_default()))
        .peekable();
    if candidates.peek().is_none() || (rest == "**" && start.ends_with('/')) {
        return candidates.next().is_some();
    }
    // Unlike a single matcher, a set gives an error for a glob that is too deep.
    let set = GlobBuilder::new(pattern)
        .literal_separator(true)
        .build()
        .and_then(|glob| GlobSet::new([glob]));
    set.is_ok_and(|set| candidates.any(|file| set.is_match(file)))
}
