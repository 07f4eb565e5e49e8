//! What a new summary takes over from the present one, or from both sides of its merge conflict.
//!
//! The two files of a summary hold hashes of the whole, so two refreshes always conflict. The sides are
//! read from git and not from between the markers: git merges some hunks, which could pair the words
//! of one side with a hash of the other.

use super::stored::Stored;
use super::verify::Verifier;
use super::{Line, SOURCES, VIEW, has_conflict};
use crate::Log;

/// The lines of the present summaries, for a refresh.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Inheritance {
    /// The lines whose sources are all unchanged.
    pub lines: Vec<Line>,
    /// The drafted lines of which a source has changed.
    pub lapsed: Vec<Line>,
    /// The paths of the summaries that have a merge conflict.
    pub conflicts: Vec<String>,
    /// Why the lines of a side could not be read.
    pub gaps: Vec<String>,
}

impl Log {
    /// The lines that a refresh can keep. Only a merge conflict makes this ask git.
    #[doc(hidden)]
    pub fn current_inheritance(&self) -> Inheritance {
        let verifier = Verifier::new(self);
        let mut inheritance = Inheritance::default();
        for root in self.occupied_roots() {
            let sources = self.generated_path(root, SOURCES);
            let Some(json) = self.project().read_generated(&sources) else {
                continue;
            };
            if has_conflict(&json) {
                inheritance.conflicts.push(self.generated_path(root, VIEW));
                inheritance.add_both_sides(self, &verifier, &sources);
            } else if let Ok(stored) = Stored::read(&json) {
                let standing = inheritance.sift(&verifier, &stored);
                inheritance.lines.extend(standing);
            }
        }
        // A line that lapsed on one side may stand on the other.
        let Inheritance { lines, lapsed, .. } = &mut inheritance;
        lapsed.retain(|line| !has(lines, line));
        inheritance
    }
}

impl Inheritance {
    fn add_both_sides(&mut self, log: &Log, verifier: &Verifier, sources: &str) {
        let sides = match log.project().sides_of_conflict(sources) {
            Ok(sides) => sides,
            Err(error) => {
                let gap = format!("The sides of {sources} cannot be read: {error}.");
                self.gaps.push(gap);
                return;
            }
        };
        let ours = self.standing_in(verifier, sources, sides.ours);
        let theirs = self.standing_in(verifier, sources, sides.theirs);
        let base = match sides.base.as_deref().map(Stored::read) {
            Some(Ok(stored)) => stored.lines,
            Some(Err(_)) | None => Vec::new(),
        };
        for line in &ours {
            if !is_redrafted(line, &base, &theirs) {
                self.lines.push(line.clone());
            }
        }
        for line in &theirs {
            if !is_redrafted(line, &base, &ours) && !has(&ours, line) {
                self.lines.push(line.clone());
            }
        }
    }

    fn standing_in(&mut self, verifier: &Verifier, path: &str, side: Option<String>) -> Vec<Line> {
        let fault = match side.as_deref().map(Stored::read) {
            Some(Ok(stored)) => return self.sift(verifier, &stored),
            Some(Err(fault)) => fault,
            None => "is no longer in git".into(),
        };
        self.gaps.push(format!(
            "One side of {path} {fault}, so its drafted lines are not kept."
        ));
        Vec::new()
    }

    /// Gives the lines that still stand, and notes the drafted ones that do not.
    fn sift(&mut self, verifier: &Verifier, stored: &Stored) -> Vec<Line> {
        let mut standing = Vec::new();
        for line in &stored.lines {
            if verifier.still_stands(stored, line) {
                standing.push(line.clone());
            } else if !line.extracted && !has(&self.lapsed, line) {
                self.lapsed.push(line.clone());
            }
        }
        standing
    }
}

/// Whether one side merely kept `line`, while the other drafted new words for all its sources.
fn is_redrafted(line: &Line, base: &[Line], other_side: &[Line]) -> bool {
    if line.extracted || !has(base, line) || has(other_side, line) {
        return false;
    }
    line.sources.iter().all(|source| {
        let mut drafted = other_side.iter().filter(|other| !other.extracted);
        drafted.any(|other| other.sources.contains(source))
    })
}

/// A line is the same wherever it stands in its view.
fn has(lines: &[Line], wanted: &Line) -> bool {
    lines.iter().any(|line| {
        line.text == wanted.text
            && line.sources == wanted.sources
            && line.extracted == wanted.extracted
    })
}
