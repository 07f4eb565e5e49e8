//! The documents that a call reads, found before any log is.

use crate::entries::EntriesRead;
use crate::window::Cut;
use crate::{Action, Call, shell};
use adr_core::{Log, Markup, Record, path};
use globset::{GlobBuilder, GlobMatcher};
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

// Every search of a folder is tested for documents, so the test looks only at a sample near the top.
const SAMPLED_LEVELS: usize = 2;
const SAMPLED_ENTRIES: usize = 200;
const SAMPLED_FOLDERS: usize = 8;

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
    /// What is done to its lines on their way to the agent, as far as that is known.
    pub(crate) cuts: Vec<Cut>,
    /// A glob chose it.
    pub(crate) is_globbed: bool,
    /// Set if a folder would be read: the globs that its files must match, where `!` opens one that they must not.
    pub(crate) below: Option<Vec<String>>,
}

impl Read {
    /// The folder that is searched, or that holds the file.
    pub(crate) fn folder(&self) -> Option<&Path> {
        if self.below.is_some() {
            Some(&self.path)
        } else {
            self.path.parent()
        }
    }
}

/// A record, and how much of it is read.
#[derive(Clone, Copy)]
pub(crate) struct RecordRead<'a> {
    pub(crate) record: Record<'a>,
    pub(crate) extent: Extent,
}

/// The records that a call reads.
#[derive(Clone, Default)]
pub(crate) struct Reading<'a> {
    /// In order of path, each once, with the most that is read of it.
    pub(crate) records: Vec<RecordRead<'a>>,
    /// The single-file logs, each once. Their entries are not among the `records`, since one read prints many.
    pub(crate) single_files: Vec<EntriesRead<'a>>,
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
    let reads = match &call.action {
        Action::Read(path) => vec![named(call, path, Extent::Whole)],
        Action::ReadRange(path) => vec![named(call, path, Extent::Range)],
        Action::ReadLines(path, lines) => vec![Read {
            cuts: vec![Cut::Lines(vec![lines.clone()])],
            ..named(call, path, Extent::Range)
        }],
        Action::Search(path, glob) => vec![Read {
            below: Some(glob.iter().cloned().collect()),
            ..named(call, path, Extent::Matches)
        }],
        Action::Shell(command) => shell::reads(command, &call.folder),
        Action::Edit(_) => Vec::new(),
    };
    reads.into_iter().filter_map(of_documents).collect()
}

fn named(call: &Call, path: &Path, extent: Extent) -> Read {
    Read {
        path: call.folder.join(path),
        extent,
        cuts: Vec::new(),
        is_globbed: false,
        below: None,
    }
}

/// The read with its real path, if it is of a document or of a folder of them.
fn of_documents(mut read: Read) -> Option<Read> {
    read.path = dunce::canonicalize(&read.path).ok()?;
    if Markup::of(&read.path.to_string_lossy()).is_some() && read.path.is_file() {
        read.below = None;
        return Some(read);
    }
    if read.below.is_some() && holds_documents(&read.path, SAMPLED_LEVELS) {
        return Some(read);
    }
    None
}

/// A root has documents near its top. A whole checkout is never treated as one.
fn holds_documents(folder: &Path, levels: usize) -> bool {
    if folder.join(".git").exists() {
        return false;
    }
    let Ok(entries) = folder.read_dir() else {
        return false;
    };
    let mut folders = Vec::new();
    for entry in entries.flatten().take(SAMPLED_ENTRIES) {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            folders.push(entry.path());
        } else if Markup::of(&entry.file_name().to_string_lossy()).is_some() {
            return true;
        }
    }
    folders.truncate(SAMPLED_FOLDERS);
    levels > 0
        && folders
            .iter()
            .any(|below| holds_documents(below, levels - 1))
}

impl<'a> Reading<'a> {
    pub(crate) fn of(log: &'a Log, reads: &[Read]) -> Self {
        let mut reading = Self {
            is_folder_search: true,
            ..Self::default()
        };
        for read in reads {
            let place = project_path(log, &read.path);
            let extent = read.extent;
            if let Some(globs) = &read.below {
                reading.add_folder(log, &place, globs, extent);
            } else if let Some(record) = log.get(&place) {
                reading.records.push(RecordRead { record, extent });
                reading.is_globbed |= read.is_globbed;
                reading.is_folder_search = false;
            } else if let Some(file) = EntriesRead::of(log.entries_in(&place), read) {
                reading.add_single_file(file);
            } else {
                reading.others.push(place);
            }
        }
        let records = &mut reading.records;
        records.sort_by_key(|read| (read.record, Reverse(read.extent)));
        records.dedup_by_key(|read| read.record);
        reading
    }

    pub(crate) fn has_records(&self) -> bool {
        !self.records.is_empty() || !self.single_files.is_empty()
    }

    /// Three or more records, or a glob over several. Two by name are likely a record and its successor.
    pub(crate) fn is_bulk(&self) -> bool {
        self.records.len() >= 3 || (self.records.len() == 2 && self.is_globbed)
    }

    fn add_single_file(&mut self, read: EntriesRead<'a>) {
        let mut known = self.single_files.iter_mut();
        match known.find(|known| known.file == read.file) {
            Some(known) => known.merge(read),
            None => self.single_files.push(read),
        }
    }

    fn add_folder(&mut self, log: &'a Log, folder: &str, globs: &[String], extent: Extent) {
        // A search from above a root is one of the code or of the whole repository.
        if folder.is_empty() {
            return;
        }
        let mut roots = log.roots().iter();
        let Some(root) = roots.rfind(|root| *root == folder || path::below(root, folder).is_some())
        else {
            return;
        };
        let filter = FileFilter::of(globs);
        let mut added = 0;
        for record in log.records().filter(|record| !record.is_entry()) {
            if path::below(folder, record.path()).is_some() && filter.admits(record.path()) {
                self.records.push(RecordRead { record, extent });
                added += 1;
            }
        }
        self.is_globbed |= added > 1;
        self.is_folder_search &= extent == Extent::Matches;
        if root == folder && added > 1 {
            self.whole_root = Some(root);
        }
    }
}

fn project_path(log: &Log, real: &Path) -> String {
    match real.strip_prefix(log.project().root()) {
        Ok(place) => place
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/"),
        // A root may be a link that leads out of the project.
        Err(_) => log.project().relative(real),
    }
}

/// The files that a search of a folder looks at.
#[derive(Default)]
struct FileFilter {
    wanted: Vec<GlobMatcher>,
    unwanted: Vec<GlobMatcher>,
}

impl FileFilter {
    fn of(globs: &[String]) -> Self {
        let mut filter = Self::default();
        for glob in globs {
            if let Some(excluded) = glob.strip_prefix('!') {
                // `!archive` may name a file or a folder.
                let contents = format!("{excluded}/**");
                filter.unwanted.extend(at_any_depth(excluded));
                filter.unwanted.extend(at_any_depth(&contents));
            } else {
                filter.wanted.extend(at_any_depth(glob));
            }
        }
        filter
    }

    fn admits(&self, file: &str) -> bool {
        if self.unwanted.iter().any(|glob| glob.is_match(file)) {
            return false;
        }
        self.wanted.is_empty() || self.wanted.iter().any(|glob| glob.is_match(file))
    }
}

fn at_any_depth(glob: &str) -> Option<GlobMatcher> {
    let pattern = format!("**/{}", glob.trim_start_matches("./"));
    let glob = GlobBuilder::new(&pattern).literal_separator(true).build();
    Some(glob.ok()?.compile_matcher())
}
