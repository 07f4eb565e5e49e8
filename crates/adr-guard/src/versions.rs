//! The text of each file before an edit and after it. The disk has one of the two, and the call tells the other.

use crate::{Caller, FileEdit, Replacement};
use adr_core::Project;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::path::Path;

/// The text of files by their project paths. `None` stands for a file that is not there.
pub(crate) type Texts = BTreeMap<String, Option<String>>;

/// Each replacement searches the whole file, and the agent waits for the hook.
const MOST_REPLACEMENTS: usize = 256;

/// The files that an edit changes. Both sides have the same paths, and line feeds alone end their lines.
pub(crate) struct Versions {
    pub(crate) before: Texts,
    pub(crate) after: Texts,
    /// From the new path of each file that is moved to its old one.
    old_paths: BTreeMap<String, String>,
}

/// Where a call's files are.
struct Files<'a> {
    project: &'a Project,
    working: &'a Path,
    /// Asking git takes far longer than all else, so it is done only when the call does not tell enough.
    last_commit: OnceCell<Option<Project>>,
}

impl Versions {
    pub(crate) fn of(
        edits: &[&FileEdit],
        project: &Project,
        working: &Path,
        caller: &Caller,
    ) -> Self {
        let files = Files {
            project,
            working,
            last_commit: OnceCell::new(),
        };
        let mut on_disk = Texts::new();
        for file in edits.iter().flat_map(|edit| edit.files()) {
            let path = files.path(file);
            on_disk.insert(path.clone(), text_in(project, &path));
        }
        let mut old_paths = BTreeMap::new();
        for edit in edits {
            if let FileEdit::Move(from, to) = edit {
                old_paths.insert(files.path(to), files.path(from));
            }
        }
        let mut other = on_disk.clone();
        if caller.can_deny {
            for edit in edits {
                files.apply(edit, &mut other);
            }
            return Self {
                before: on_disk,
                after: other,
                old_paths,
            };
        }
        // This host takes text only once the tool has run.
        for edit in edits.iter().rev() {
            files.undo(edit, &mut other);
        }
        Self {
            before: other,
            after: on_disk,
            old_paths,
        }
    }

    /// What the file that is at `path` after the edit said before it, under whatever name.
    pub(crate) fn text_before(&self, path: &str) -> Option<&str> {
        self.before.get(self.old_path(path))?.as_deref()
    }

    pub(crate) fn old_path<'s>(&'s self, path: &'s str) -> &'s str {
        self.old_paths.get(path).map_or(path, String::as_str)
    }
}

impl Files<'_> {
    fn path(&self, file: &Path) -> String {
        self.project.relative(&self.working.join(file))
    }

    fn apply(&self, edit: &FileEdit, texts: &mut Texts) {
        match edit {
            FileEdit::Write(file, text) => {
                texts.insert(self.path(file), Some(with_line_feeds(text)));
            }
            FileEdit::Replace(file, replacements) => {
                let text = texts.entry(self.path(file)).or_default();
                for replacement in replacements.iter().take(MOST_REPLACEMENTS) {
                    // A replacement that finds nothing makes the tool fail, or was matched loosely by the host.
                    if let Some(changed) = applied(replacement, text.as_deref()) {
                        *text = Some(changed);
                    }
                }
            }
            FileEdit::Remove(file) => {
                texts.insert(self.path(file), None);
            }
            FileEdit::Move(from, to) => rename(texts, self.path(from), self.path(to)),
        }
    }

    fn undo(&self, edit: &FileEdit, texts: &mut Texts) {
        match edit {
            FileEdit::Write(file, _) | FileEdit::Remove(file) => {
                let path = self.path(file);
                texts.insert(path.clone(), self.committed(&path));
            }
            FileEdit::Replace(file, replacements) => {
                let path = self.path(file);
                let mut text = texts.remove(&path).flatten();
                for replacement in replacements.iter().take(MOST_REPLACEMENTS).rev() {
                    text = text.and_then(|text| undone(replacement, &text));
                }
                texts.insert(path.clone(), text.or_else(|| self.committed(&path)));
            }
            FileEdit::Move(from, to) => rename(texts, self.path(to), self.path(from)),
        }
    }

    /// The nearest that can be had to a text that the tool has overwritten.
    fn committed(&self, path: &str) -> Option<String> {
        let commit = self
            .last_commit
            .get_or_init(|| self.project.at("HEAD").ok());
        text_in(commit.as_ref()?, path)
    }
}

fn rename(texts: &mut Texts, from: String, to: String) {
    let text = texts.insert(from, None).flatten();
    texts.insert(to, text);
}

fn applied(replacement: &Replacement, text: Option<&str>) -> Option<String> {
    let old = with_line_feeds(&replacement.old);
    let new = with_line_feeds(&replacement.new);
    let text = text.unwrap_or_default();
    // With nothing to replace, an edit creates the file, and a patch adds to its end.
    if old.is_empty() {
        return Some(format!("{text}{new}"));
    }
    replaced(text, &old, &new, replacement.is_everywhere)
}

/// Gives `None` unless the new words show where the old ones stood.
fn undone(replacement: &Replacement, text: &str) -> Option<String> {
    let old = with_line_feeds(&replacement.old);
    let new = with_line_feeds(&replacement.new);
    let is_ambiguous = !replacement.is_everywhere && text.matches(&new).nth(1).is_some();
    if new.is_empty() || new == text && old.is_empty() || is_ambiguous {
        return None;
    }
    replaced(text, &new, &old, replacement.is_everywhere)
}

/// Gives `None` if `old` is not there, or if the result would be larger than any file that is read.
fn replaced(text: &str, old: &str, new: &str, is_everywhere: bool) -> Option<String> {
    const MOST_BYTES: usize = 8 << 20;
    let most = if is_everywhere { usize::MAX } else { 1 };
    let count = text.matches(old).take(most).count();
    let added = count.saturating_mul(new.len().saturating_sub(old.len()));
    if count == 0 || added.saturating_add(text.len()) > MOST_BYTES {
        return None;
    }
    Some(text.replacen(old, new, count))
}

fn text_in(project: &Project, path: &str) -> Option<String> {
    Some(with_line_feeds(&project.read_text(path).ok()??))
}

/// Hosts match an edit's lines whatever ends them in the file.
fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n")
}
