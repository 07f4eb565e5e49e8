//! What looked like a log to the search, and why it is none. It is asked only of a project with no
//! records, so it may look further than the search does.

use super::form::Form;
use super::{DEPTH, Exclusion, folders, names, words};
use crate::tree::may_hold_records;
use crate::vocabulary::Vocabulary;
use crate::{Project, path};
use std::collections::BTreeMap;
use std::fmt;

/// How many files are opened in one folder.
const MOST_OPENED: usize = 4;

/// A listing leaves out what git ignores, so these are asked for by name.
pub(super) const USUAL_PLACES: [&str; 5] =
    ["docs/adr", "doc/adr", "docs/decisions", "adr", "decisions"];

/// A file or a folder that its owner may take for a log.
#[derive(Debug)]
pub(crate) struct NearMiss {
    pub(crate) path: String,
    pub(crate) cause: Cause,
}

/// The causes that naming the path would mend come first.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cause {
    Ignored,
    OtherName,
    NoEntries,
    /// It has the name of the first file, and what that is instead.
    NoRecords(String, &'static str),
    /// It has the name of the folder that is not searched.
    NotSearched(String),
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ignored => write!(f, "git ignores it"),
            Self::OtherName => write!(
                f,
                "its files read like records, but it is not named as a log"
            ),
            Self::NoEntries => write!(
                f,
                "its name speaks of decisions, but it was not recognised as a list of them"
            ),
            Self::NoRecords(file, reason) => {
                write!(f, "no file in it is a record ({file}: {reason})")
            }
            Self::NotSearched(folder) => write!(f, "folders named `{folder}` are not searched"),
        }
    }
}

/// The likeliest come first.
pub(crate) fn find(project: &Project) -> Vec<NearMiss> {
    let listing = project.tree.unignored_documents(DEPTH, may_hold_records);
    let mut documents = listing.documents;
    documents.sort_unstable();

    let mut misses = ignored_folders(project, &documents);
    let mut by_folder: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for file in &documents {
        let own = path::folder(file);
        let log = folders::named_log(own);
        by_folder.entry(log.unwrap_or(own)).or_default().push(file);
        if log.is_none() && speaks_of_decisions(file) {
            misses.push(NearMiss {
                path: file.clone(),
                cause: not_searched(own).unwrap_or(Cause::NoEntries),
            });
        }
    }
    let vocabulary = Vocabulary::new(project.settings());
    for (folder, files) in by_folder {
        if let Some(cause) = cause_for_folder(project, &vocabulary, folder, &files) {
            let path = folder.into();
            misses.push(NearMiss { path, cause });
        }
    }
    misses.sort_by(|a, b| a.cause.cmp(&b.cause));
    misses
}

fn ignored_folders(project: &Project, documents: &[String]) -> Vec<NearMiss> {
    let mut misses = Vec::new();
    for place in USUAL_PLACES {
        let is_listed = documents
            .iter()
            .any(|file| path::below(place, file).is_some());
        // A link is left out of a listing too, and may lead anywhere.
        if is_listed || project.tree.real_folder(place) != place {
            continue;
        }
        if let Ok(listing) = project.tree.documents(place, 0, may_hold_records)
            && !listing.documents.is_empty()
        {
            misses.push(NearMiss {
                path: place.into(),
                cause: Cause::Ignored,
            });
        }
    }
    misses
}

/// `DECISIONS.md` or `our-decision-log.md`, but not the single record `adr-001-queue.md`.
fn speaks_of_decisions(file: &str) -> bool {
    words::hints_at_a_log(path::stem(file)) && !names::id_of(file).has_prefix()
}

fn cause_for_folder(
    project: &Project,
    vocabulary: &Vocabulary,
    folder: &str,
    files: &[&str],
) -> Option<Cause> {
    if folders::named_log(folder).is_some() {
        return not_searched(folder).or_else(|| no_records(folder, files));
    }
    if not_searched(folder).is_some() {
        return None;
    }
    // `notes/0001-queue.md` with a status and a decision.
    let numbered = files.iter().filter(|file| names::is_numbered(file));
    let mut forms = numbered
        .take(MOST_OPENED)
        .filter_map(|file| Form::read(project, vocabulary, file));
    if forms.any(Form::is_likely_a_record) {
        return Some(Cause::OtherName);
    }
    None
}

fn not_searched(folder: &str) -> Option<Cause> {
    let name = folder.split('/').find(|name| !folders::is_searched(name))?;
    Some(Cause::NotSearched(name.into()))
}

fn no_records(folder: &str, files: &[&str]) -> Option<Cause> {
    let file = path::below(folder, files.first()?)?;
    let exclusion = names::why_not(file).unwrap_or(Exclusion::NoSignOfARecord);
    Some(Cause::NoRecords(file.into(), exclusion.describe()))
}
