//! Reads what the hosts' tools for editing do to files.

use super::{Subject, payload, text};
use adr_guard::{Action, Call, FileEdit, Replacement};
use serde_json::Value;
use std::path::{Path, PathBuf};

/// The guard looks at no more files of one edit.
const MOST_PATCHED_FILES: usize = 256;
/// Nor at more passages of one file.
const MOST_HUNKS: usize = 256;

/// The keys by which the hosts ask for every occurrence to be replaced.
const EVERYWHERE: [&str; 3] = ["replace_all", "replaceAll", "allow_multiple"];

pub(super) fn call(folder: PathBuf, edits: Vec<FileEdit>) -> Call {
    let files = edits.iter().flat_map(FileEdit::files);
    let mut files: Vec<PathBuf> = files.map(Path::to_owned).collect();
    files.dedup();
    let mut call = Call::new(folder, Action::Edit(files));
    call.edits = edits;
    call
}

/// A tool that writes all of the file at `key`.
pub(super) fn write(input: &Value, key: &str) -> Option<Subject> {
    let content = first_text(input, &["content", "file_text"]).unwrap_or_default();
    let edit = FileEdit::Write(text(input, key)?.into(), content.into());
    Some(Subject::Edit(vec![edit]))
}

/// A tool that replaces one passage of the file at `key`, or a list of them.
pub(super) fn replace(input: &Value, key: &str) -> Option<Subject> {
    let replacements = match input["edits"].as_array() {
        Some(edits) => edits.iter().filter_map(replacement).collect(),
        None => Vec::from_iter(replacement(input)),
    };
    let edit = FileEdit::Replace(text(input, key)?.into(), replacements);
    Some(Subject::Edit(vec![edit]))
}

fn replacement(input: &Value) -> Option<Replacement> {
    let old = first_text(input, &["old_string", "oldString", "old_str"]);
    let new = first_text(input, &["new_string", "newString", "new_str", "code"]);
    if old.is_none() && new.is_none() {
        return None;
    }
    let mut replacement = Replacement::default();
    replacement.old = old.unwrap_or_default().into();
    replacement.new = new.unwrap_or_default().into();
    replacement.is_everywhere = EVERYWHERE.iter().any(|key| input[key] == true);
    Some(replacement)
}

/// The text under whichever of these keys the host uses.
fn first_text<'a>(input: &'a Value, keys: &[&str]) -> Option<&'a str> {
    keys.iter().find_map(|key| text(input, key))
}

/// A patch in the format of `apply_patch`.
pub(super) fn patch(patch: &str) -> Subject {
    let mut edits = Vec::new();
    for section in patch.split("\n*** ") {
        let (heading, body) = section.split_once('\n').unwrap_or((section, ""));
        let Some((verb, file)) = heading.trim_end().split_once(": ") else {
            continue;
        };
        if edits.len() >= MOST_PATCHED_FILES {
            break;
        }
        if file.len() > payload::LONGEST_NAME {
            continue;
        }
        match verb.trim_start_matches("*** ") {
            "Add File" => edits.push(FileEdit::Write(file.into(), added_lines(body))),
            "Delete File" => edits.push(FileEdit::Remove(file.into())),
            "Update File" => edits.push(FileEdit::Replace(file.into(), hunks(body))),
            // It follows the line that names the file, and the hunks follow it.
            "Move to" => {
                if let Some(FileEdit::Replace(from, _)) = edits.pop() {
                    edits.push(FileEdit::Move(from, file.into()));
                }
                edits.push(FileEdit::Replace(file.into(), hunks(body)));
            }
            _ => {}
        }
    }
    Subject::Edit(edits)
}

fn added_lines(body: &str) -> String {
    let mut text = String::new();
    for line in body.lines().filter_map(|line| line.strip_prefix('+')) {
        text.extend([line, "\n"]);
    }
    text
}

/// Each hunk replaces its lines of context and its removed lines with the same context and its added lines.
fn hunks(body: &str) -> Vec<Replacement> {
    let mut hunks = Vec::new();
    let mut hunk = Replacement::default();
    for line in body.lines().chain(["@@"]) {
        if let Some(added) = line.strip_prefix('+') {
            hunk.new.extend([added, "\n"]);
        } else if let Some(removed) = line.strip_prefix('-') {
            hunk.old.extend([removed, "\n"]);
        } else if line.starts_with("@@") {
            let ended = std::mem::take(&mut hunk);
            if ended.old != ended.new && hunks.len() < MOST_HUNKS {
                hunks.push(without_last_line_feed(ended));
            }
        } else {
            let context = line.strip_prefix(' ').unwrap_or(line);
            hunk.old.extend([context, "\n"]);
            hunk.new.extend([context, "\n"]);
        }
    }
    hunks
}

/// The hunk may end at the last line of a file that has no final line feed.
fn without_last_line_feed(mut hunk: Replacement) -> Replacement {
    if hunk.old.len() > "\n".len() && !hunk.new.is_empty() {
        hunk.old.pop();
        hunk.new.pop();
    }
    hunk
}
