//! A change as plain data. What a dry run prints is what is applied.

use adr_core::text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::HashMap;

/// The files that a change writes, in order.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Plan {
    /// What it does, in a line.
    pub summary: String,
    /// What the person should know, such as what was left undone.
    pub notes: Vec<String>,
    pub(crate) steps: Vec<Step>,
}

/// One file, before and after. `None` is no file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    pub(crate) path: String,
    pub(crate) before: Option<Content>,
    pub(crate) after: Option<Content>,
    /// The file that this one was, whose mode it takes. A later step removes that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) moved_from: Option<String>,
}

/// Bytes, stored as text where they are UTF-8.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Content {
    Text(String),
    Bytes(Vec<u8>),
}

/// What a plan does to one file.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FileChange {
    /// The file, after the change.
    pub path: String,
    /// What happens to it.
    pub action: Action,
    /// Where a moved file was.
    pub from: Option<String>,
    /// A unified diff.
    pub diff: String,
}

/// What happens to a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Action {
    /// It is new.
    Create,
    /// Its content changes.
    Edit,
    /// Its path changes, and perhaps its content.
    Move,
}

impl Plan {
    /// Whether there is nothing to write.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Each file that changes.
    pub fn changes(&self) -> Vec<FileChange> {
        changes(&self.steps)
    }

    /// The whole change as a unified diff.
    pub fn diff(&self) -> String {
        self.changes()
            .into_iter()
            .map(|change| change.diff)
            .collect()
    }
}

/// One change for each file that is written. The removal of a moved file is part of its move.
pub(crate) fn changes(steps: &[Step]) -> Vec<FileChange> {
    let mut removed: HashMap<&str, &Step> = HashMap::new();
    for step in steps {
        if step.after.is_none() {
            removed.insert(&step.path, step);
        }
    }
    let mut changes = Vec::new();
    for step in steps {
        if step.after.is_none() {
            continue;
        }
        let origin = step
            .moved_from
            .as_deref()
            .and_then(|from| removed.get(from));
        let before = match origin {
            Some(origin) => &origin.before,
            None => &step.before,
        };
        changes.push(change(step, before));
    }
    changes
}

/// `before` is what the file held, at its old path if it has moved.
fn change(step: &Step, before: &Option<Content>) -> FileChange {
    let (action, old_name) = match (&step.moved_from, &step.before) {
        (Some(from), _) => (Action::Move, format!("a/{from}")),
        (None, Some(_)) => (Action::Edit, format!("a/{}", step.path)),
        (None, None) => (Action::Create, "/dev/null".into()),
    };
    let old = text_of(before);
    let new = text_of(&step.after);
    let [old, new] = without_far_end(&old, &new);
    let hunks = similar::TextDiff::from_lines(old, new)
        .unified_diff()
        .to_string();
    FileChange {
        path: step.path.clone(),
        action,
        from: step.moved_from.clone(),
        diff: format!("--- {old_name}\n+++ b/{}\n{hunks}", step.path),
    }
}

fn text_of(content: &Option<Content>) -> Cow<'_, str> {
    text::decode(bytes(content).unwrap_or_default()).unwrap_or_default()
}

/// Both texts up to a few lines after their last difference. Most edits are to a header, and the
/// long body below it would take most of the time of a diff.
fn without_far_end<'a>(old: &'a str, new: &'a str) -> [&'a str; 2] {
    /// Far more than a hunk's three lines of context, since a hunk may slide down over equal lines.
    const KEPT_LINES: usize = 50;

    let from_the_end = old.bytes().rev().zip(new.bytes().rev());
    let shared = from_the_end.take_while(|(a, b)| a == b).count();
    let shared_end = &old.as_bytes()[old.len() - shared..];
    // The first of these lines is the rest of the one that differs.
    let lines = shared_end.split_inclusive(|&byte| byte == b'\n');
    let kept: usize = lines.take(1 + KEPT_LINES).map(<[u8]>::len).sum();
    let cut = shared - kept;
    [&old[..old.len() - cut], &new[..new.len() - cut]]
}

impl From<Vec<u8>> for Content {
    fn from(bytes: Vec<u8>) -> Self {
        match String::from_utf8(bytes) {
            Ok(text) => Self::Text(text),
            Err(error) => Self::Bytes(error.into_bytes()),
        }
    }
}

pub(crate) fn bytes(content: &Option<Content>) -> Option<&[u8]> {
    content.as_ref().map(|content| match content {
        Content::Text(text) => text.as_bytes(),
        Content::Bytes(bytes) => bytes,
    })
}

#[cfg(test)]
mod tests {
    use super::without_far_end;

    #[test]
    fn leaving_out_the_far_end_changes_no_diff() {
        let body: String = (0..200).map(|number| format!("línea {number}\n")).collect();
        let (old, new) = (
            format!("Status: Proposed\n{body}"),
            format!("Status: Accepted\nDate: today\n{body}"),
        );
        let diff = |[old, new]: [&str; 2]| {
            similar::TextDiff::from_lines(old, new)
                .unified_diff()
                .to_string()
        };
        assert!(without_far_end(&old, &new)[0].len() < old.len() / 2);
        assert_eq!(diff(without_far_end(&old, &new)), diff([&old, &new]));
    }
}
