//! The committed list of the doubts and hints that a team has found harmless.

use crate::{Project, text};
use std::collections::HashSet;

const HEADING: [&str; 2] = [
    "# Doubts and hints that were read and found harmless. `adr doubts dismiss` adds a line.",
    "# Only the fingerprint that opens a line counts. Delete the line to see the doubt again.",
];

/// The fingerprints in a project's `.adr-dismissed`.
///
/// It is a file of its own, because an earlier release would refuse settings with a key that it does not know.
#[derive(Clone, Debug, Default)]
pub struct Dismissed {
    fingerprints: HashSet<String>,
}

impl Dismissed {
    /// The name of the file, at the project root.
    pub const FILE: &str = ".adr-dismissed";
    pub(crate) const FINGERPRINT_LENGTH: usize = super::doubt::FINGERPRINT_LENGTH;

    /// A file that cannot be read dismisses nothing, so that a fault shows doubts and never hides one.
    pub fn of(project: &Project) -> Self {
        let text = project.read_text(Self::FILE).ok().flatten();
        let lines = text.as_deref().unwrap_or_default().split(['\n', '\r']);
        Self {
            fingerprints: lines.filter_map(fingerprint_of).map(String::from).collect(),
        }
    }

    /// Whether the doubt or hint with this fingerprint is dismissed.
    pub fn has(&self, fingerprint: &str) -> bool {
        self.fingerprints.contains(fingerprint)
    }

    /// Whether a word has the shape of a fingerprint.
    #[doc(hidden)]
    pub fn is_fingerprint(word: &str) -> bool {
        word.len() == Self::FINGERPRINT_LENGTH && word.bytes().all(|byte| byte.is_ascii_hexdigit())
    }

    /// The text of the file with one more fingerprint, and `remark` beside it for whoever reviews the change. The lines
    /// are kept in order of their fingerprints, so that two branches seldom add theirs at the same place.
    #[doc(hidden)]
    pub fn with_line(file: &str, fingerprint: &str, remark: &str) -> String {
        let newline = text::newline(file);
        let mut lines: Vec<&str> = file.split_terminator(newline).collect();
        if lines
            .iter()
            .any(|line| fingerprint_of(line) == Some(fingerprint))
        {
            return file.into();
        }
        if lines.is_empty() {
            lines.extend(HEADING);
        }
        let is_later = |line: &&str| fingerprint_of(line).is_some_and(|other| other > fingerprint);
        let at = lines.iter().position(is_later).unwrap_or(lines.len());
        let new = format!("{fingerprint} {}", text::one_line(remark));
        lines.insert(at, &new);
        lines.join(newline) + newline
    }
}

/// A comment has none, nor has the marker of a merge conflict, so both sides of one count.
fn fingerprint_of(line: &str) -> Option<&str> {
    let first = line.split_whitespace().next();
    first.filter(|word| Dismissed::is_fingerprint(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_goes_in_its_place_with_the_line_ends_of_the_file() {
        let file = "# Ours\r\n11111111 a\r\n33333333 c";
        let added = Dismissed::with_line(file, "22222222", "b\nand more");
        assert_eq!(
            added,
            "# Ours\r\n11111111 a\r\n22222222 b and more\r\n33333333 c\r\n"
        );
        assert_eq!(Dismissed::with_line(&added, "22222222", "again"), added);
    }

    #[test]
    fn both_sides_of_a_conflict_count_and_a_comment_does_not() {
        let file = "\u{feff}11111111\n<<<<<<< ours\n22222222 b\n=======\n33333333\n>>>>>>> theirs\n# 44444444";
        let dismissed = Dismissed::of(&Project::from_files([(Dismissed::FILE, file)]).unwrap());
        let found = ["11111111", "22222222", "33333333", "44444444"].map(|it| dismissed.has(it));
        assert_eq!(found, [true, true, true, false]);
    }
}
