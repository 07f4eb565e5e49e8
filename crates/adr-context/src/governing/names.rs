//! The names by which a record could refer to the files: their paths, their folders and their symbols.

use super::Basis;
use super::tally::Clue;
use crate::search::{humps, rarity};
use adr_core::{Log, Record, path};
use std::collections::{HashMap, HashSet};

/// Folders that records name in passing, and that hold most of a project.
pub(super) const GENERAL: [&str; 12] = [
    "src", "lib", "app", "apps", "docs", "doc", "test", "tests", "packages", "crates", "internal",
    "scripts",
];
/// A shorter name, such as `a_b` or `iOS`, is found by chance.
const SHORTEST_SYMBOL: usize = 5;
/// How many of a record's names a reason quotes.
const MOST_QUOTED: usize = 2;

/// Each name, with the kind of clue that it is in a record.
#[derive(Default)]
pub(super) struct Names(HashMap<String, Basis>);

/// The names that one record has.
pub(super) struct Named<'a, 'n> {
    record: Record<'a>,
    names: Vec<&'n str>,
}

impl Names {
    /// A file is named by its path, by the last two or more parts of it, or by one of its two nearest folders.
    pub(super) fn of(files: &[String], symbols: HashSet<String>) -> Self {
        let mut names = HashMap::new();
        names.extend(symbols.into_iter().map(|name| (name, Basis::NamesSymbol)));
        for file in files {
            let parent = path::folder(file);
            for folder in [parent, path::folder(parent)] {
                if !folder.is_empty() && !GENERAL.contains(&folder) {
                    names.entry(folder.into()).or_insert(Basis::NamesFolder);
                }
            }
            names.insert(file.clone(), Basis::NamesFile);
            for (slash, _) in file.match_indices('/') {
                // `orders/queue.rs` tells which file is meant. `queue.rs` and `src/main.rs` may not.
                let tail = &file[slash + 1..];
                if tail.contains('/') && !GENERAL.contains(&path::folder(tail)) {
                    names.insert(tail.into(), Basis::NamesFile);
                }
            }
        }
        Self(names)
    }

    /// Adds the bare name of each file, unless another file of the project has it too. `files` are in order.
    pub(super) fn with_unique_names(self, log: &Log, files: &[String]) -> Self {
        if files.is_empty() {
            return self;
        }
        let mut all = log.project().files();
        all.retain(|file| files.binary_search(file).is_err());
        let mut counts: HashMap<&str, usize> = HashMap::new();
        for file in all.iter().chain(files) {
            *counts.entry(path::file_name(file)).or_default() += 1;
        }
        self.with_bare_names(files, |name| counts[name] == 1)
    }

    /// Like [`Names::with_unique_names`] with no look at other files: a name of several words, such as `cartTotals.ts`,
    /// is seldom there twice, while `index.ts` is.
    pub(super) fn with_compound_names(self, files: &[String]) -> Self {
        self.with_bare_names(files, |name| {
            name.trim_start_matches('_').contains('-') || symbols(name).next().is_some()
        })
    }

    fn with_bare_names(mut self, files: &[String], is_telling: impl Fn(&str) -> bool) -> Self {
        for file in files {
            let name = path::file_name(file);
            // With no extension it may be any word in code marks.
            if name.contains('.') && is_telling(name) {
                self.0.insert(name.into(), Basis::NamesFile);
            }
        }
        self
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn find<'a>(&self, record: Record<'a>, text: &str) -> Named<'a, '_> {
        let mut names = Vec::new();
        if self.is_empty() {
            return Named { record, names };
        }
        for word in marked_words(text) {
            for written in as_path(word).into_iter().chain(symbols(word)) {
                names.extend(self.0.get_key_value(written).map(|(name, _)| name.as_str()));
            }
        }
        names.sort_unstable();
        names.dedup();
        Named { record, names }
    }

    /// It needs what every record names, since a name that many have says little of each.
    pub(super) fn clues<'a>(&self, all: &[Named<'a, '_>]) -> Vec<Clue<'a>> {
        let mut having: HashMap<&str, usize> = HashMap::new();
        for name in all.iter().flat_map(|named| &named.names) {
            *having.entry(name).or_default() += 1;
        }
        let mut clues = Vec::new();
        for named in all {
            for basis in [Basis::NamesFile, Basis::NamesFolder, Basis::NamesSymbol] {
                let mut names = named.names.clone();
                names.retain(|name| self.0[*name] == basis);
                if names.is_empty() {
                    continue;
                }
                names.sort_by_key(|name| having[name]);
                let worths = names.iter().map(|name| match basis {
                    // Many symbols are those of a library, which only a steep fall makes worthless.
                    Basis::NamesSymbol => 1.0 / having[name] as f64,
                    _ => rarity(having[name], all.len()),
                });
                let strength = worths.sum::<f64>().ln_1p();
                clues.push(Clue::new(named.record, basis, strength, naming(&names)));
            }
        }
        clues
    }
}

fn naming(names: &[&str]) -> String {
    let quoted = names[..MOST_QUOTED.min(names.len())].join("`, `");
    match names.len().saturating_sub(MOST_QUOTED) {
        0 => format!("names `{quoted}`"),
        more => format!("names `{quoted}` and {more} more"),
    }
}

/// The words of a text that are not plain prose: they have a mark of a path or of code, or a capital inside.
///
/// It reads every byte of the log at each edit, and so works on bytes.
fn marked_words(text: &str) -> impl Iterator<Item = &str> {
    let bytes = text.as_bytes();
    let mut from = 0;
    std::iter::from_fn(move || {
        let mark = next_mark(bytes, from)?;
        let before = bytes[from..mark]
            .iter()
            .rev()
            .take_while(|&&byte| is_in_name(byte));
        let after = bytes[mark..].iter().take_while(|&&byte| is_in_name(byte));
        let start = mark - before.count();
        from = mark + after.count();
        Some(&text[start..from])
    })
}

fn next_mark(bytes: &[u8], from: usize) -> Option<usize> {
    (from..bytes.len()).find(|&at| match bytes[at] {
        b'/' | b'`' | b'_' => true,
        b'.' => bytes.get(at + 1).is_some_and(u8::is_ascii_alphanumeric),
        b'A'..=b'Z' => at > 0 && bytes[at - 1].is_ascii_lowercase(),
        _ => false,
    })
}

fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'.' | b'/' | b'@' | b'`' | b'*')
}

/// A word that is written as a path: with a slash, with an extension, or alone in code marks.
fn as_path(word: &str) -> Option<&str> {
    // A full stop ends the sentence, and is no extension.
    let word = word.trim_end_matches('.');
    if !word.contains(['/', '.', '`']) {
        return None;
    }
    let bare = word.trim_matches(['`', '*']);
    let rooted = bare.trim_start_matches("../").trim_start_matches("./");
    Some(rooted.trim_matches('/'))
}

/// The identifiers of several words, such as `order_total` or `OrderTotal`. One of a single word may be prose.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .filter(|word| word.len() >= SHORTEST_SYMBOL)
        .filter(|word| word.trim_matches('_').contains('_') || !humps(word).is_empty())
}
