//! The contents of files in git, which a partial clone may have to fetch first.

use super::process::Git;
use crate::{Error, tree};
use sha1::{Digest, Sha1};
use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout};

/// Whether `object` is git's name for a file of these bytes. In a repository that uses SHA-256 it never is.
pub(super) fn is_name_of(object: &str, bytes: &[u8]) -> bool {
    let mut hasher = Sha1::new();
    hasher.update(format!("blob {}\0", bytes.len()));
    hasher.update(bytes);
    let mut name = String::with_capacity(object.len());
    for byte in hasher.finalize() {
        // Writing to a string cannot fail.
        let _ = write!(name, "{byte:02x}");
    }
    name == object
}

pub(super) fn is_partial_clone(git: &Git) -> Result<bool, Error> {
    Ok(!promisors(git)?.is_empty())
}

/// Those of `objects` that the repository does not hold. Nothing is fetched.
pub(super) fn missing<'a>(
    git: &Git,
    mut objects: BTreeSet<&'a str>,
) -> Result<BTreeSet<&'a str>, Error> {
    if objects.is_empty() {
        return Ok(objects);
    }
    // With these flags, git lists the objects that it has and passes over the others.
    let list = [
        "rev-list",
        "--objects",
        "--missing=allow-any",
        "--ignore-missing",
        "--stdin",
    ];
    let present = git.run_with_input(&list, &one_to_a_line(&objects))?;
    for object in String::from_utf8_lossy(&present).split_whitespace() {
        objects.remove(object);
    }
    Ok(objects)
}

/// Makes sure that the repository holds `objects`. Left to itself, git would open one connection for each.
pub(super) fn fetch(git: &Git, objects: BTreeSet<&str>) -> Result<(), Error> {
    let objects = missing(git, objects)?;
    if objects.is_empty() {
        return Ok(());
    }
    let mut message = "git has lost the content of some files; `git fsck` names them".to_owned();
    if std::env::var("GIT_NO_LAZY_FETCH").is_ok_and(|value| value == "1" || value == "true") {
        return Err(Error::Git(
            "this clone lacks the content of some files; unset GIT_NO_LAZY_FETCH".into(),
        ));
    }
    for remote in promisors(git)? {
        // This is the request that git itself makes for a missing object.
        let request = [
            "-c",
            "fetch.negotiationAlgorithm=noop",
            "fetch",
            "--no-tags",
            "--no-write-fetch-head",
            "--no-auto-gc",
            "--recurse-submodules=no",
            "--filter=blob:none",
            "--stdin",
            "--",
            &remote,
        ];
        match git.run_with_input(&request, &one_to_a_line(&objects)) {
            Ok(_) => return Ok(()),
            Err(error) => {
                message = format!(
                    "this partial clone lacks the content of some files, and needs `{remote}`: {error}"
                );
            }
        }
    }
    Err(Error::Git(message))
}

/// The remotes that have promised to supply what a partial clone left out.
fn promisors(git: &Git) -> Result<Vec<String>, Error> {
    let mut remotes = Vec::new();
    for setting in super::paths(&git.run(&["config", "--list", "-z"])?) {
        if let Some(remote) = setting
            .strip_prefix("remote.")
            .and_then(|rest| rest.strip_suffix(".promisor\ntrue"))
        {
            remotes.push(remote.to_owned());
        } else if let Some(remote) = setting.strip_prefix("extensions.partialclone\n") {
            remotes.push(remote.to_owned());
        }
    }
    remotes.dedup();
    Ok(remotes)
}

fn one_to_a_line(objects: &BTreeSet<&str>) -> Vec<u8> {
    objects
        .iter()
        .flat_map(|object| object.bytes().chain(*b"\n"))
        .collect()
}

/// One `git cat-file`, which serves many reads and fetches nothing.
pub(super) struct Reader {
    child: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Reader {
    pub(super) fn start(git: &Git) -> io::Result<Self> {
        let mut child = git
            .command(&["cat-file", "--batch"])
            .env("GIT_NO_LAZY_FETCH", "1")
            .spawn()?;
        let (requests, answers) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .ok_or(io::ErrorKind::BrokenPipe)?;
        Ok(Self {
            child,
            requests,
            answers: BufReader::new(answers),
        })
    }

    /// After an error the reader is out of step with git, and must be dropped.
    pub(super) fn read(&mut self, object: &str, limit: u64) -> io::Result<Vec<u8>> {
        self.requests.write_all(format!("{object}\n").as_bytes())?;
        // The header is `OBJECT blob SIZE`, or `OBJECT missing`.
        let mut header = String::new();
        self.answers.read_line(&mut header)?;
        let size = header
            .split_whitespace()
            .nth(2)
            .and_then(|size| size.parse::<u64>().ok());
        let size = size.ok_or_else(|| io::Error::other("git does not have its content"))?;
        if size > limit {
            return Err(tree::too_large(size, limit));
        }
        // A line feed follows the content.
        let mut bytes = vec![0; size as usize + 1];
        self.answers.read_exact(&mut bytes)?;
        bytes.pop();
        Ok(bytes)
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(test)]
mod tests {
    use super::is_name_of;

    #[test]
    fn a_file_is_known_by_the_name_that_git_gives_it() {
        // From `echo hello | git hash-object --stdin`.
        let object = "ce013625030ba8dba906f756967f9e9ca394464a";
        assert!(is_name_of(object, b"hello\n"));
        assert!(!is_name_of(object, b"hello\r\n"));
    }
}
