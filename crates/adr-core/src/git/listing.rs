//! The names in a commit or in the index, with the object that each stands for.

use super::process::Git;
use super::{line, paths};
use crate::Error;
use std::collections::BTreeMap;

/// One state of a repository's files.
#[derive(Clone, PartialEq)]
pub(crate) enum State {
    Commit(String),
    /// What the next commit would hold.
    Staged,
    /// The files of the index that a sparse checkout keeps off the disk.
    Hidden,
    /// Before the first commit.
    Empty,
}

pub(super) struct Entry {
    pub(super) object: String,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    File,
    Link,
    Submodule,
}

pub(super) type Entries = BTreeMap<String, Entry>;

/// The entries below the folder that git runs in, by their paths from there.
pub(super) fn of(git: &Git, state: &State) -> Result<Entries, Error> {
    match state {
        State::Commit(commit) => committed(git, commit),
        State::Staged => staged(git),
        State::Hidden => hidden(git),
        State::Empty => Ok(Entries::new()),
    }
}

fn committed(git: &Git, commit: &str) -> Result<Entries, Error> {
    let mut entries = Entries::new();
    for row in paths(&git.run(&["ls-tree", "-r", "-z", commit])?) {
        if let Some((facts, path)) = row.split_once('\t')
            && let [mode, _kind, object] = columns(facts)[..]
        {
            entries.insert(path.into(), entry(mode, object));
        }
    }
    Ok(entries)
}

/// `ls-files` shows a file of `git add -N` as an empty one, although no commit will hold it. The difference between the
/// index and the empty tree leaves it out.
fn staged(git: &Git) -> Result<Entries, Error> {
    let empty_tree = line(&git.run(&["hash-object", "-t", "tree", "--stdin"])?);
    let fields = paths(&git.run(&[
        "diff-index",
        "--cached",
        "--raw",
        "-z",
        "--relative",
        "--ita-invisible-in-index",
        "--ignore-submodules=none",
        &empty_tree,
        "--",
    ])?);
    let mut entries = Entries::new();
    for row in fields.chunks_exact(2) {
        let path = &row[1];
        let [_old_mode, mode, _old_object, object, change] = columns(&row[0])[..] else {
            continue;
        };
        if change == "U" {
            return Err(Error::Git(format!(
                "{path} has an unresolved conflict; resolve it, and run `git add` on it"
            )));
        }
        entries.insert(path.clone(), entry(mode, object));
    }
    Ok(entries)
}

fn hidden(git: &Git) -> Result<Entries, Error> {
    let mut entries = Entries::new();
    for row in paths(&git.run(&["ls-files", "-t", "--stage", "-z"])?) {
        // The tag `S` marks a file that git skips in the working tree.
        if let Some((facts, path)) = row.split_once('\t')
            && let ["S", mode, object, _stage] = columns(facts)[..]
        {
            entries.insert(path.into(), entry(mode, object));
        }
    }
    Ok(entries)
}

fn columns(facts: &str) -> Vec<&str> {
    facts.split(' ').collect()
}

fn entry(mode: &str, object: &str) -> Entry {
    let kind = match mode {
        "120000" => Kind::Link,
        "160000" => Kind::Submodule,
        _ => Kind::File,
    };
    Entry {
        object: object.into(),
        kind,
    }
}
