//! Where any text names a moved file without a link that we can repair: a site's menu, a script, an example.

use crate::id::Id;
use crate::links::target;
use crate::markup::LineCounter;
use crate::{Error, Log, path};
use aho_corasick::AhoCorasick;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// How many mentions of one file are listed.
pub(crate) const MOST_LISTED: usize = 1000;

pub(crate) struct Mentions<'a> {
    log: &'a Log,
    /// Each old path with its new one.
    moves: Vec<(&'a String, &'a String)>,
    /// Finds the old names, without their extensions, in the order of `moves`.
    names: AhoCorasick,
    /// Finds the globs that name one of them by its number, such as `0002*`.
    globs: AhoCorasick,
}

impl<'a> Mentions<'a> {
    pub(crate) fn new(log: &'a Log, moves: &'a BTreeMap<String, String>) -> Result<Self, Error> {
        let mut globs = Vec::new();
        for id in moves.keys().filter_map(|old| Id::numbered(path::stem(old))) {
            globs.extend(
                ["*", "-*", "_*"].map(|rest| format!("/{}{rest}", &id.stem[..id.digits.end])),
            );
        }
        let names = AhoCorasick::new(moves.keys().map(|old| path::stem(old)));
        let (Ok(names), Ok(globs)) = (names, AhoCorasick::new(globs)) else {
            return Err(Error::Refused(
                "these are too many records for one plan; move fewer".into(),
            ));
        };
        Ok(Self {
            log,
            moves: moves.iter().collect(),
            names,
            globs,
        })
    }

    /// Whether a file is a symbolic link that a move would leave dangling.
    pub(crate) fn is_link_to_moved(&self, file: &str) -> bool {
        let Some(target) = self.log.project().tree.link_target(file) else {
            return false;
        };
        self.moves
            .binary_search_by_key(&&target, |(old, _)| old)
            .is_ok()
    }

    /// The lines of a file that name a moved one outside the `settled` ranges.
    pub(crate) fn lines(
        &self,
        file: &str,
        text: &str,
        settled: &[Range<usize>],
    ) -> BTreeSet<usize> {
        if self.is_link_to_moved(file) {
            return BTreeSet::from([1]);
        }
        if !self.globs.is_match(text) && !self.names.is_match(&*target::decode(text)) {
            return BTreeSet::new();
        }
        let mut lines = BTreeSet::new();
        for (line, number) in blanked(text, settled).lines().zip(1..) {
            if self.globs.is_match(line) || self.has_stale_name(file, &target::decode(line)) {
                lines.insert(number);
            }
            if lines.len() == MOST_LISTED {
                break;
            }
        }
        lines
    }

    fn has_stale_name(&self, file: &str, line: &str) -> bool {
        self.names.find_overlapping_iter(line).any(|found| {
            let (old, new) = self.moves[found.pattern().as_usize()];
            let mention = Mention {
                before: &line[..found.start()],
                after: &line[found.end()..],
            };
            mention.names_a_file(old) && !self.stays_right(file, &mention, old, new)
        })
    }

    fn stays_right(&self, file: &str, mention: &Mention, old: &str, new: &str) -> bool {
        if path::file_name(old) != path::file_name(new) {
            return false;
        }
        if let Some(folders) = mention.before.strip_suffix('/') {
            return folders.ends_with(path::file_name(path::folder(new)))
                && !path::folder(new).is_empty();
        }
        // In a record, `Supersedes: 0001-poll` is a name, which finds the record in any folder.
        let is_name = self.log.get(file).is_some() && !mention.has_extension();
        // A bare name never led into the archive, except from inside it.
        let is_restored = new.len() < old.len() && path::folder(file) != path::folder(old);
        is_name || is_restored
    }
}

/// The rest of the line around a file's name.
struct Mention<'a> {
    before: &'a str,
    after: &'a str,
}

impl Mention<'_> {
    fn names_a_file(&self, old: &str) -> bool {
        // `0001-poll-faster.md` and `rfc-0001-poll` are other files.
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
        if self.before.ends_with(is_in_name) || self.after.starts_with(is_in_name) {
            return false;
        }
        // Where the whole name is a number, as in `ADR-0001.md`, prose means the decision and not its file.
        let has_words = !Id::parse(path::stem(old)).slug().is_empty();
        let is_menu_entry = !self.before.contains(char::is_alphanumeric)
            && !self.after.contains(char::is_alphanumeric);
        has_words || is_menu_entry || self.has_extension() || self.before.ends_with('/')
    }

    fn has_extension(&self) -> bool {
        self.after
            .strip_prefix('.')
            .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()))
    }
}

/// `text` with spaces in these ranges. Offsets and lines stay.
pub(crate) fn blanked(text: &str, ranges: &[Range<usize>]) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for range in ranges {
        for byte in &mut bytes[range.clone()] {
            if *byte != b'\n' {
                *byte = b' ';
            }
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The lines that hold these offsets.
pub(crate) fn lines_at(text: &str, mut offsets: Vec<usize>) -> BTreeSet<usize> {
    offsets.sort_unstable();
    let mut lines = LineCounter::new(text);
    offsets
        .into_iter()
        .take(MOST_LISTED)
        .map(|offset| lines.at(offset))
        .collect()
}
