//! The files of a commit or of the index.

use crate::tree::{self, Enter, Tree};
use crate::{Project, path};
use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout};
use std::sync::Mutex;

pub(super) struct Snapshot {
    root: PathBuf,
    blobs: BTreeMap<String, Blob>,
    reader: Mutex<Option<Reader>>,
}

struct Blob {
    object: String,
    is_link: bool,
}

/// One `git cat-file` serves every read.
struct Reader {
    child: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl Snapshot {
    /// `listing` has a mode first, the object in the given column, and the path after a tab.
    pub(super) fn new(project: &Project, listing: &[u8], object_column: usize) -> Self {
        let blob = |entry: &String| {
            let (facts, path) = entry.split_once('\t').filter(|_| !entry.starts_with("160000"))?;
            let object = facts.split(' ').nth(object_column)?.to_owned();
            Some((path.to_owned(), Blob { object, is_link: facts.starts_with("120000") }))
        };
        let blobs = super::paths(listing).iter().filter_map(blob).collect();
        Self { root: project.root().to_owned(), blobs, reader: Mutex::new(None) }
    }

    fn object(&self, blob: &Blob, limit: u64) -> io::Result<Vec<u8>> {
        let mut slot = self.reader.lock().map_err(|_| io::Error::other("git is not answering"))?;
        let reader = match &mut *slot {
            Some(reader) => reader,
            None => {
                let mut child = super::command(&self.root, &["cat-file", "--batch"]).spawn()?;
                let (requests, answers) =
                    child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
                slot.insert(Reader { child, requests, answers: BufReader::new(answers) })
            }
        };
        reader.requests.write_all(format!("{}\n", blob.object).as_bytes())?;
        let mut header = String::new();
        reader.answers.read_line(&mut header)?;
        let size = header.split_whitespace().nth(2).and_then(|size| size.parse::<u64>().ok());
        let size = size.ok_or_else(|| io::Error::other("git does not have its content; run `git fetch`"))?;
        if size > limit {
            *slot = None;
            return Err(tree::too_large(size, limit));
        }
        let mut bytes = vec![0; size as usize + 1];
        reader.answers.read_exact(&mut bytes)?;
        bytes.pop();
        Ok(bytes)
    }
}

impl Tree for Snapshot {
    fn documents(&self, folder: &str, depth: usize, enter: Enter) -> io::Result<Vec<String>> {
        tree::select(self.blobs.keys(), folder, depth, enter)
    }

    fn unignored_files(&self) -> Vec<String> {
        self.blobs.keys().cloned().collect()
    }

    fn read(&self, path: &str, limit: u64) -> io::Result<Vec<u8>> {
        let blob = self.blobs.get(path).ok_or(io::ErrorKind::NotFound)?;
        let target = self.link_target(path).and_then(|target| self.blobs.get(&target)).unwrap_or(blob);
        if target.is_link {
            return Err(io::Error::other("it is a symbolic link that leads to no file"));
        }
        self.object(target, limit)
    }

    fn link_target(&self, path: &str) -> Option<String> {
        let target = self.object(self.blobs.get(path).filter(|blob| blob.is_link)?, 4096).ok()?;
        Some(path::join(path::folder(path), &String::from_utf8_lossy(&target)))
    }

    fn is_history(&self) -> bool {
        true
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
