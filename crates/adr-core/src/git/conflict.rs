//! The versions of a file that git could not merge.

use super::line;
use crate::{Error, Project, text};

/// What names the other side while a merge, a rebase or a cherry-pick is under way.
const OTHER_HEADS: [&str; 3] = ["MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD"];

/// The text of a file on each side of a conflict, where git has one.
#[derive(Default)]
pub(crate) struct Sides {
    pub(crate) base: Option<String>,
    pub(crate) ours: Option<String>,
    pub(crate) theirs: Option<String>,
}

impl Project {
    /// The sides of a file that has conflict markers, even if those were staged or committed.
    pub(crate) fn sides_of_conflict(&self, path: &str) -> Result<Sides, Error> {
        if let Some(ours) = self.text_at(":2", path)? {
            return Ok(Sides {
                base: self.text_at(":1", path)?,
                ours: Some(ours),
                theirs: self.text_at(":3", path)?,
            });
        }
        // `git add` has taken the sides out of the index.
        for head in OTHER_HEADS {
            if let Some(theirs) = self.find_commit(head)? {
                return self.sides_at("HEAD", &theirs, path);
            }
        }
        // The markers were committed, so the sides are the parents of that commit.
        let last_change = ["--literal-pathspecs", "rev-list", "-1", "HEAD", "--", path];
        let commit = line(&self.git(&last_change)?);
        if commit.is_empty() {
            return Ok(Sides::default());
        }
        let ours = format!("{commit}^1");
        match self.find_commit(&format!("{commit}^2"))? {
            Some(theirs) => self.sides_at(&ours, &theirs, path),
            None => Ok(Sides {
                ours: self.text_at(&ours, path)?,
                ..Sides::default()
            }),
        }
    }

    fn sides_at(&self, ours: &str, theirs: &str, path: &str) -> Result<Sides, Error> {
        let base = match self.repository().look_up(&["merge-base", ours, theirs])? {
            Some(commit) => self.text_at(&commit, path)?,
            None => None,
        };
        Ok(Sides {
            base,
            ours: self.text_at(ours, path)?,
            theirs: self.text_at(theirs, path)?,
        })
    }

    /// `place` is a commit, or a stage of the index such as `:2`.
    fn text_at(&self, place: &str, path: &str) -> Result<Option<String>, Error> {
        let name = format!("{place}:./{path}");
        let question = ["rev-parse", "--verify", "--quiet", &name];
        let Some(object) = self.repository().look_up(&question)? else {
            return Ok(None);
        };
        let bytes = self.git(&["cat-file", "blob", &object])?;
        Ok(text::decode_owned(bytes))
    }
}
