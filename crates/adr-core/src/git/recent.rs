//! What was done lately: the last commits, and the lines that the work in hand changes.

use super::Checkout;
use crate::{Error, Project};
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// A commit that is no merge.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Commit {
    /// Its short hash.
    pub name: String,
    /// Its subject and body.
    pub message: String,
    /// The project's files that it changed. The first commit of a clone has none.
    pub files: Vec<String>,
}

/// What a change does to the text of one file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ChangedLines {
    /// The lines of the file as it is now, from 1, that are new or stand beside removed ones.
    pub touched: Vec<RangeInclusive<usize>>,
    /// The lines that are gone.
    pub removed: String,
}

impl Project {
    /// The last commits, the newest first. There are none outside a repository, or before its first commit.
    #[doc(hidden)]
    pub fn recent_commits(&self, most: usize) -> Result<Vec<Commit>, Error> {
        if Checkout::around(self.root()).is_none() {
            return Ok(Vec::new());
        }
        let limit = format!("--max-count={most}");
        let mut question = vec![
            // In a shallow clone, the first commit seems to add every file.
            "-c",
            "log.showRoot=false",
            "log",
            &limit,
            "--no-merges",
            "--no-show-signature",
            "--encoding=UTF-8",
            "--format=%x00%h%x00%B",
            "-z",
        ];
        if self.has_old_folders()? {
            question.extend(["--name-only", "--no-renames", "--relative"]);
        }
        question.extend(["--ignore-missing", "HEAD", "--"]);
        Ok(commits(&String::from_utf8_lossy(&self.git(&question)?)))
    }

    /// A partial clone without them would fetch each one.
    fn has_old_folders(&self) -> Result<bool, Error> {
        let key = r"^remote\..*\.partialclonefilter$";
        let question = ["config", "--get-regexp", key, "tree:"];
        Ok(self.repository().look_up(&question)?.is_none())
    }

    /// The lines that differ from the merge base with `revision`, by file. A file is left out if it is untracked or
    /// binary, or has a name that git must quote.
    #[doc(hidden)]
    pub fn lines_changed_since(
        &self,
        revision: &str,
    ) -> Result<HashMap<String, ChangedLines>, Error> {
        let patch = self.git(&[
            "-c",
            "core.quotePath=false",
            "diff",
            "--unified=0",
            "--inter-hunk-context=0",
            "--no-color",
            "--no-ext-diff",
            "--no-textconv",
            "--no-renames",
            "--no-prefix",
            "--relative",
            // With the usual marks, a removed "-- note" would pass for the name of a file.
            "--output-indicator-old=<",
            "--output-indicator-new=>",
            &self.merge_base(revision)?,
            "--",
        ])?;
        Ok(changed_lines(&String::from_utf8_lossy(&patch)))
    }
}

/// Each commit is an empty field, its name, its message and its files.
fn commits(log: &str) -> Vec<Commit> {
    let mut commits = Vec::new();
    let mut fields = log.split('\0').skip(1);
    while let Some(name) = fields.next()
        && let Some(message) = fields.next()
    {
        let files = fields.by_ref().take_while(|field| !field.is_empty());
        commits.push(Commit {
            name: name.into(),
            message: message.into(),
            files: files
                .map(|file| file.trim_start_matches('\n').into())
                .collect(),
        });
    }
    commits
}

fn changed_lines(patch: &str) -> HashMap<String, ChangedLines> {
    let mut files: Vec<(String, ChangedLines)> = Vec::new();
    for line in patch.lines() {
        if let Some(name) = line.strip_prefix("--- ") {
            files.push((unpadded(name), ChangedLines::default()));
            continue;
        }
        let Some((file, changed)) = files.last_mut() else {
            continue;
        };
        if let Some(name) = line.strip_prefix("+++ ") {
            // A deleted file keeps its old name.
            if name != "/dev/null" {
                *file = unpadded(name);
            }
        } else if let Some(hunk) = line.strip_prefix("@@ ") {
            changed.touched.extend(new_lines(hunk));
        } else if let Some(removed) = line.strip_prefix('<') {
            changed.removed.extend([removed, "\n"]);
        }
    }
    files.into_iter().collect()
}

/// Git ends a name that has a space with a tab.
fn unpadded(name: &str) -> String {
    name.trim_end_matches('\t').into()
}

/// Lines 12 to 14 for `-10,2 +12,3 @@`.
fn new_lines(hunk: &str) -> Option<RangeInclusive<usize>> {
    let new = hunk.split(' ').nth(1)?.strip_prefix('+')?;
    let (start, count) = new.split_once(',').unwrap_or((new, "1"));
    let start: usize = start.parse().ok()?;
    let count: usize = count.parse().ok()?;
    Some(start..=start + count.saturating_sub(1))
}
