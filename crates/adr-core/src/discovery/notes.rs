//! A folder of notes that are named after the records of another folder is no root.

use super::form::Form;
use super::root::Root;
use super::{folders, names, words};
use crate::id::Id;
use crate::vocabulary::Vocabulary;
use crate::{Project, path};
use std::collections::HashSet;

/// How many files of a folder are opened. The search runs with every command.
const MOST_OPENED: usize = 6;

pub(super) fn drop_folders_of_notes(
    project: &Project,
    roots: &mut Vec<Root>,
    documents: &[String],
) {
    // Notes need a log to be about.
    if roots.len() < 2 || roots.iter().all(is_named_as_a_log) {
        return;
    }
    let vocabulary = Vocabulary::new(project.settings());
    let mut numbers_of_records = HashSet::new();
    let mut suspects = Vec::new();
    for root in roots.iter() {
        let files = numbered_files(root, documents);
        if is_named_as_a_log(root) || holds_records(project, &vocabulary, root, &files) {
            numbers_of_records.extend(files.iter().map(|file| Id::of_path(file).key));
        } else {
            suspects.push((root.path.clone(), files));
        }
    }
    for (folder, files) in suspects {
        let borrowed = files
            .iter()
            .filter(|file| numbers_of_records.contains(&Id::of_path(file).key));
        // `critique/ADR-004-pros-and-cons.md` has its number from `architecture/ADR-004-ovens.md`.
        if borrowed.count() * 2 > files.len() {
            roots.retain(|root| root.path != folder);
        }
    }
}

/// `docs/adr`, but not `reviews/adr`.
fn is_named_as_a_log(root: &Root) -> bool {
    folders::named_log(&root.path).is_some() && !is_among_papers(root)
}

fn is_among_papers(root: &Root) -> bool {
    root.path.split('/').any(words::names_only_a_paper)
}

fn numbered_files<'a>(root: &Root, documents: &'a [String]) -> Vec<&'a str> {
    let mut files = Vec::new();
    for file in documents {
        let folder = path::folder(file);
        if (folder == root.path || root.includes(folder)) && names::is_numbered(file) {
            files.push(file.as_str());
        }
    }
    files
}

/// Whether at least half of a sample, spread over the folder, is written as records are.
fn holds_records(project: &Project, vocabulary: &Vocabulary, root: &Root, files: &[&str]) -> bool {
    let step = files.len().div_ceil(MOST_OPENED).max(1);
    let sample = files.iter().step_by(step);
    let opened = sample.len();
    let mut records = 0;
    for file in sample {
        let id = Id::of_path(file);
        // `ADR-004-debate-log.md` may end with a decision too.
        if words::names_only_a_paper(id.slug()) {
            continue;
        }
        let Some(form) = Form::read(project, vocabulary, file) else {
            continue;
        };
        let is_record = if is_among_papers(root) || words::mentions_a_paper(id.slug()) {
            form.is_complete() && form.has_reasons
        } else {
            form.has_status || form.is_likely_a_record()
        };
        records += usize::from(is_record);
    }
    records * 2 >= opened
}
