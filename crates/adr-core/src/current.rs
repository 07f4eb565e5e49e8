//! Whether a root's summary, `CURRENT.md`, still stands for its records. It is verified at every read.

mod inheritance;
mod stored;
mod verify;

#[doc(hidden)]
pub use inheritance::Inheritance;

use crate::markers::opens_with;
use crate::{Log, Project, Record, parallel, path};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use stored::{Source, Stored};
use verify::Verifier;

/// The summary.
pub const VIEW: &str = "CURRENT.md";
/// What the summary was made from.
pub const SOURCES: &str = "CURRENT.sources.json";
/// The table of all records.
pub const INDEX: &str = "INDEX.md";
/// The first line of a generated [`VIEW`] or [`INDEX`].
pub const MARKER: &str = crate::markers::GENERATED_FILE;
/// The command that refreshes a summary, and that resolves its merge conflict.
#[doc(hidden)]
pub const REFRESH: &str = "adr compaction --mode summary --extract";
/// The first of the markers that git leaves in a file that it could not merge.
const CONFLICT: &str = "<<<<<<<";

/// Whether a summary can be served.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Freshness {
    /// It stands for the records as they are.
    Fresh,
    /// There is none.
    Missing,
    /// A record, or the summary itself, has changed since it was reviewed.
    Stale,
    /// Its two files cannot be read as a pair.
    Invalid,
}

/// The summary of one root.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View {
    /// The root that it sums up.
    pub root: String,
    /// The path of its [`VIEW`].
    pub path: String,
    /// Whether it can be served.
    pub freshness: Freshness,
    /// Why it is stale or invalid, one change to an item.
    pub changes: Vec<String>,
    /// Its lines whose sources are all unchanged.
    pub lines: Vec<Line>,
}

/// One statement of a summary.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// The words.
    pub text: String,
    /// The [`Record::key`] of each record that it stands for.
    pub sources: Vec<String>,
    /// Whether it was taken from its record by a fixed rule, and not written for the summary.
    pub extracted: bool,
    /// Its line in the [`VIEW`].
    pub line: usize,
}

impl Freshness {
    /// That of a whole log: the worst of its views. It is stale if only some roots have one.
    pub fn of(views: &[View]) -> Self {
        let worst = views.iter().map(|view| view.freshness).max();
        let any_fresh = views.iter().any(|view| view.freshness == Self::Fresh);
        match worst {
            Some(Self::Missing) if any_fresh => Self::Stale,
            Some(worst) => worst,
            None => Self::Missing,
        }
    }

    /// The lowercase name used in every output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fresh => "fresh",
            Self::Missing => "missing",
            Self::Stale => "stale",
            Self::Invalid => "invalid",
        }
    }
}

impl Line {
    /// A line that has no place in a view yet.
    pub fn new(text: String, sources: Vec<String>, extracted: bool) -> Self {
        Self {
            text,
            sources,
            extracted,
            line: 0,
        }
    }
}

impl Log {
    /// The summary of each root that has records.
    pub fn current_views(&self) -> Vec<View> {
        let verifier = Verifier::new(self);
        let roots = self.occupied_roots();
        roots.iter().map(|root| verifier.view(root)).collect()
    }

    /// Where a root's [`VIEW`], [`SOURCES`] or [`INDEX`] belongs. That is inside a folder. For a single-file log it is
    /// beside the file and named after it, as in `DECISIONS.CURRENT.md`, since that folder has other uses.
    pub fn generated_path(&self, root: &str, name: &str) -> String {
        if !self.is_single_file(root) {
            return path::join(root, name);
        }
        // Any other extension stays, so that `ADR.md` and `ADR.rst` do not share a summary.
        format!("{}.{name}", root.strip_suffix(".md").unwrap_or(root))
    }

    /// The [`hash`] of every record, by its key. One that cannot be read has an empty hash.
    pub fn hashes(&self) -> BTreeMap<String, String> {
        let hashes = hashes_of(&Vec::from_iter(self.records())).into_iter();
        hashes.map(|(record, hash)| (record.key(), hash)).collect()
    }

    /// The [`SOURCES`] file that vouches for `view` as the summary of `root` as it is now.
    pub fn current_sources(&self, root: &str, view: &str, lines: Vec<Line>) -> String {
        let mut records: BTreeSet<Record> = self.records_in(root).into_iter().collect();
        // A line may also stand for a record of another root.
        for key in lines.iter().flat_map(|line| &line.sources) {
            records.extend(self.by_key(key).map(Record::whole));
        }
        let mut sources = BTreeMap::new();
        for (record, hash) in hashes_of(&Vec::from_iter(records)) {
            let effective = record.effective();
            sources.insert(record.key(), Source { hash, effective });
        }
        Stored::new(view, sources, lines).to_json()
    }
}

/// The hash of each of some sorted records. Each file is read once.
fn hashes_of<'a>(records: &[Record<'a>]) -> Vec<(Record<'a>, String)> {
    let files = records.chunk_by(|a, b| a.path() == b.path());
    let by_file = parallel::map(files.collect(), |in_file| {
        let text = in_file[0].text();
        let mut hashes = Vec::with_capacity(in_file.len());
        for &record in in_file {
            let hash = match &text {
                Ok(text) => hash_of(record, text),
                Err(_) => String::new(),
            };
            hashes.push((record, hash));
        }
        hashes
    });
    by_file.into_iter().flatten().collect()
}

fn hash_of(record: Record, file_text: &str) -> String {
    if !record.is_entry() {
        return hash(file_text);
    }
    // Adding an entry puts a blank line or a rule after the one above it, which is no edit of that one.
    let mut own = record.own_part(file_text).trim_end();
    if let Some((above, last)) = own.rsplit_once('\n')
        && last.chars().all(|c| matches!(c, '-' | '*' | '_'))
    {
        own = above.trim_end();
    }
    hash(own)
}

/// The BLAKE3 hash of a text, in hex. It is the same with either line ending, since git converts them on checkout.
pub fn hash(text: &str) -> String {
    let mut normal = Cow::Borrowed(text);
    if memchr::memchr(b'\r', text.as_bytes()).is_some() {
        normal = text.replace("\r\n", "\n").into();
    }
    blake3::hash(normal.as_bytes()).to_hex().to_string()
}

/// Whether a file has the name of one that compaction generates.
pub fn is_generated(path: &str) -> bool {
    path::file_name(path) == INDEX || is_named(path, VIEW) || is_named(path, SOURCES)
}

/// Whether a file is called `name`, alone or after the name of a single-file log.
#[doc(hidden)]
pub fn is_named(path: &str, name: &str) -> bool {
    let before = path::file_name(path).strip_suffix(name);
    before.is_some_and(|before| before.is_empty() || before.ends_with('.'))
}

/// Whether the file of this name in the folder `root` is absent or ours, so that compaction may write it.
pub fn may_overwrite(project: &Project, root: &str, name: &str) -> bool {
    let Some(text) = project.read_generated(&path::join(root, name)) else {
        return true;
    };
    let Some(log_name) = name.strip_suffix(SOURCES) else {
        return is_marked(&text);
    };
    if let Ok(value) = serde_json::from_str(&text) {
        return Stored::is_ours(&value);
    }
    // One that was cut short is known by the summary beside it.
    let view = project.read_generated(&path::join(root, &format!("{log_name}{VIEW}")));
    view.is_some_and(|view| is_marked(&view))
}

/// Whether a text opens with our [`MARKER`]. If two branches each added the file, git's own marker may come first.
fn is_marked(text: &str) -> bool {
    match text.split_once('\n') {
        Some((first, rest)) if first.starts_with(CONFLICT) => opens_with(rest, MARKER),
        _ => opens_with(text, MARKER),
    }
}

/// Whether git left its markers in a generated file, where no line of our own starts like them.
fn has_conflict(text: &str) -> bool {
    let mut places = memchr::memmem::find_iter(text.as_bytes(), CONFLICT);
    places.any(|at| at == 0 || text[..at].ends_with('\n'))
}
