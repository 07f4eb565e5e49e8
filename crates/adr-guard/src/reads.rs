//! The documents that a call reads, found before any log is.

use crate::{Action, Call, shell};
use adr_core::{Log, Markup, Record, path};
use globset::GlobBuilder;
use std::path::{Path, PathBuf};

/// How much of a file is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Extent {
    Matches,
    Range,
    Whole,
}

/// A file, or a folder that is read with all below it.
#[derive(Clone, Debug)]
pub(crate) struct Read {
    pub(crate) path: PathBuf,
    pub(crate) extent: Extent,
    /// A glob chose it.
    pub(crate) is_globbed: bool,
    /// Set if a folder would be read: the globs that its files must match, where `!` opens one that they must not.
    pub(crate) below: Option<Vec<String>>,
}

/// The records that a call reads.
#[derive(Default)]
pub(crate) struct Reading<'a> {
    /// In order of path, each once, with the most that is read of it.
    pub(crate) records: Vec<(Record<'a>, Extent)>,
    /// A glob or a folder chose some.
    pub(crate) is_globbed: bool,
    /// A root whose every record is read.
    pub(crate) whole_root: Option<&'a str>,
    /// The documents in it that are no records.
    pub(crate) others: Vec<String>,
    /// Every record comes from a search of a folder, none from a list of files.
    pub(crate) is_folder_search: bool,
}

/// The documents that a call would print from, and the folders that it would search, with links resolved.
pub fn files_read(call: &Call) -> Vec<PathBuf> {
    of(call).into_iter().map(|read| read.path).collect()
}

pub(crate) fn of(call: &Call) -> Vec<Read> {
    let one = |path: &Path, extent, below| {
        vec![Read {
            path: call.folder.join(path),
            extent,
            is_globbed: false,
            below,
        }]
    };
    let reads = match &call.action {
        Action::Read(path) => one(path, Extent::Whole, None),
        Action::ReadRange(path) => one(path, Extent::Range, None),
        Action::Search(path, glob) => {
            one(path, Extent::Matches, Some(glob.iter().cloned().collect()))
        }
        Action::Shell(command) => shell::reads(command, &call.folder),
        Action::Edit(_) => Vec::new(),
    };
    let resolve = |read: Read| {
        let path = dunce::canonicalize(&read.path).ok()?;
        let is_document = Markup::of(&path.to_string_lossy()).is_some() && path.is_file();
        let is_searched = !is_document && read.below.is_some() && holds_documents(&path, 2);
        (is_document || is_searched).then(|| Read {
            path,
            below: read.below.filter(|_| is_searched),
            ..read
        })
    };
    reads.into_iter().filter_map(resolve).collect()
}

/// A root has documents near its top. A whole checkout is never treated as one.
fn holds_documents(folder: &Path, depth: usize) -> bool {
    let entries = folder.read_dir().into_iter().flatten().flatten().take(200);
    let (folders, files): (Vec<_>, Vec<_>) =
        entries.partition(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    !folder.join(".git").exists()
        && (files
            .iter()
            .any(|file| Markup::of(&file.file_name().to_string_lossy()).is_some())
            || (depth > 0
                && folders
                    .iter()
                    .take(8)
                    .any(|below| holds_documents(&below.path(), depth - 1))))
}

impl<'a> Reading<'a> {
    pub(crate) fn of(log: &'a Log, reads: &[Read]) -> Self {
        let mut this = Self {
            is_folder_search: true,
            ..Self::default()
        };
        for read in reads {
            let place = match read.path.strip_prefix(log.project().root()) {
                Ok(place) => place
                    .to_string_lossy()
                    .replace(std::path::MAIN_SEPARATOR, "/"),
                // A root may be a link that leads out of the project.
                Err(_) => log.project().relative(&read.path),
            };
            match (&read.below, log.get(&place)) {
                (Some(globs), _) => this.add_folder(log, &place, globs, read.extent),
                (None, Some(record)) => {
                    this.records.push((record, read.extent));
                    (this.is_globbed, this.is_folder_search) =
                        (this.is_globbed || read.is_globbed, false);
                }
                (None, None) => this.others.push(place),
            }
        }
        this.records
            .sort_by_key(|&(record, extent)| (record, std::cmp::Reverse(extent)));
        this.records.dedup_by_key(|(record, _)| *record);
        this
    }

    /// Three or more records, or a glob over several.
    pub(crate) fn is_bulk(&self) -> bool {
        self.records.len() >= 3 || (self.records.len() == 2 && self.is_globbed)
    }

    /// A search from above a root is one of the code or of the whole repository.
    fn add_folder(&mut self, log: &'a Log, folder: &str, globs: &[String], extent: Extent) {
        let is_within = |root: &&String| {
            !folder.is_empty() && (**root == folder || path::below(root, folder).is_some())
        };
        let Some(root) = log.roots().iter().rfind(is_within) else {
            return;
        };
        let matcher = |glob: &str| {
            let glob = GlobBuilder::new(&format!("**/{}", glob.trim_start_matches("./")))
                .literal_separator(true)
                .build();
            glob.ok().map(|glob| glob.compile_matcher())
        };
        let (unwanted, wanted): (Vec<&String>, Vec<&String>) =
            globs.iter().partition(|glob| glob.starts_with('!'));
        let wanted: Vec<_> = wanted.iter().filter_map(|glob| matcher(glob)).collect();
        let unwanted: Vec<_> = unwanted
            .iter()
            .flat_map(|glob| [matcher(&glob[1..]), matcher(&format!("{}/**", &glob[1..]))])
            .flatten()
            .collect();
        let is_read = |file: &str| {
            path::below(folder, file).is_some()
                && (wanted.is_empty() || wanted.iter().any(|glob| glob.is_match(file)))
                && !unwanted.iter().any(|glob| glob.is_match(file))
        };
        let before = self.records.len();
        self.records.extend(
            log.records()
                .filter(|record| is_read(record.path()))
                .map(|record| (record, extent)),
        );
        self.is_globbed |= self.records.len() > before + 1;
        self.is_folder_search &= extent == Extent::Matches;
        if root == folder && self.records.len() > before + 1 {
            self.whole_root = Some(root);
        }
    }
}
