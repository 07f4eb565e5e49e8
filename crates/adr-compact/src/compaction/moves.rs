//! Moves records to the archive and back, and repairs the links in both directions.

use crate::draft::Draft;
use crate::error::{Error, Result};
use crate::verify::Intent;
use adr_core::edit::splice;
use adr_core::{Effective, Log, Markup, Record, RelationKind, RelationState, current, file_links, path};
use aho_corasick::AhoCorasick;
use std::collections::BTreeMap;
use std::ops::Range;

const ARCHIVE: &str = "archive";
/// How many unrepaired mentions of one file a review lists.
const MOST_LISTED: usize = 1000;

/// From old paths to new ones.
pub(super) type Moves = BTreeMap<String, String>;

/// Where a record goes, or why it cannot. The archive lies beside the record, so the way back is known in any clone.
pub(super) fn destination(record: Record, is_restore: bool) -> std::result::Result<String, String> {
    let (id, folder, name) = (record.id(), path::folder(record.path()), path::file_name(record.path()));
    let is_faulty = |state| matches!(state, RelationState::Missing | RelationState::Ambiguous | RelationState::Cycle);
    let mut lineage = record.relations().filter(|relation| relation.kind() == RelationKind::Supersedes);
    let is_orphan = record.effective() == Effective::Superseded
        && record.successors().is_empty()
        && record.incoming(RelationKind::Supersedes).next().is_none();
    Err(match record.effective() {
        _ if record.section().is_some() => format!("{id} is a section; only whole records move"),
        _ if ["readme.", "index."].iter().any(|stem| name.to_lowercase().starts_with(stem)) => {
            format!("{id} is a folder; move it with `git mv`")
        }
        _ if is_restore && !record.is_archived() => format!("{id} is not in the archive"),
        _ if is_restore => {
            let mut parts: Vec<&str> = path::below(record.root(), record.path()).unwrap_or(name).split('/').collect();
            parts
                .iter()
                .rposition(|part| part.to_lowercase().contains(ARCHIVE) && *part != name)
                .map(|at| parts.remove(at));
            return Ok(path::join(record.root(), &parts.join("/")));
        }
        _ if record.is_archived() => format!("{id} is in the archive already"),
        status if !status.is_retired() => {
            format!("{id} is {status}, and only wholly retired records move; supersede or deprecate it first")
        }
        _ if is_orphan || lineage.any(|relation| is_faulty(relation.state())) => {
            format!("the lineage of {id} is not valid; see `adr explain {id}`")
        }
        _ => return Ok(path::join(folder, &format!("{ARCHIVE}/{name}"))),
    })
}

/// Drafts the moves with their repairs. Gives them, the mentions that could not be repaired, and the log afterwards.
pub(super) fn plan(log: &Log, records: &[(Record, String)], draft: &mut Draft) -> Result<(Moves, Vec<String>, Log)> {
    let (project, mut moves) = (log.project(), Moves::new());
    for (record, to) in records {
        // A translation that is known only by lying beside its original goes along.
        let has_pointer =
            |file: &&str| project.read_text(file).ok().flatten().is_some_and(|text| pointer(&text).is_some());
        let along = record.translations().filter(|file| !has_pointer(file));
        let along = along.filter_map(|file| {
            Some((file, path::join(path::folder(to), path::below(path::folder(record.path()), file)?)))
        });
        moves.extend([(record.path(), to.clone())].into_iter().chain(along).map(|(from, to)| (from.to_owned(), to)));
    }
    moves.iter().try_for_each(|(from, to)| draft.rename(from, to))?;

    let mut files = project.files();
    files.extend(log.records().map(|record| record.path().to_owned()));
    files.retain(|file| !current::is_generated(file) || !log.roots().iter().any(|root| root == path::folder(file)));
    files.sort();
    files.dedup();
    let old_paths = AhoCorasick::new(moves.keys().filter(|old| old.contains('/')));
    let old_paths =
        old_paths.map_err(|_| Error::Refused("these are too many records for one plan; move fewer".into()))?;
    let found = project.scan(&files, |file, text| {
        let is_editable = Markup::of(file).is_some() && !project.root().join(file).is_symlink();
        let repaired = if is_editable { splice(&text, repairs(log, file, &text, &moves)) } else { text.clone() };
        let left = repaired.lines().zip(1..).filter(|(line, _)| old_paths.is_match(line)).take(MOST_LISTED);
        let left: Vec<String> = left.map(|(_, number)| format!("{file}:{number}")).collect();
        Some((file.to_owned(), (repaired != text).then_some(repaired), left))
    });
    let mut unrepaired = Vec::new();
    for (file, repaired, left) in found {
        repaired.map_or(Ok(()), |text| draft.put(moves.get(&file).unwrap_or(&file), &text))?;
        unrepaired.extend(left);
    }
    let mut intent = Intent::default();
    intent.moves.extend(moves.clone());
    let moved = draft.log()?;
    intent.verify(log, &moved)?;
    Ok((moves, unrepaired, moved))
}

fn repairs(log: &Log, file: &str, text: &str, moves: &Moves) -> Vec<(Range<usize>, String)> {
    let (old_folder, new_folder) = (path::folder(file), path::folder(moves.get(file).map_or(file, String::as_str)));
    // A site generator's link may lack the extension, or have that of the built page.
    let moved = |target: &str| {
        let (bare, ending) = target.strip_suffix(".html").map_or((target, ""), |bare| (bare, ".html"));
        let page = || Some(moves.get(&format!("{bare}.md"))?.strip_suffix(".md")?.to_owned() + ending);
        moves.get(target).cloned().or_else(page)
    };
    let mut repairs = Vec::new();
    for link in file_links(file, text) {
        let (written, target) = (&text[link.range.clone()], moved(&link.target).unwrap_or(link.target.clone()));
        if (target != link.target || old_folder != new_folder)
            && path::relative(old_folder, &link.target) != path::relative(new_folder, &target)
        {
            let new = path::link(new_folder, &target);
            let dot = if written.starts_with("./") && !new.starts_with('.') { "./" } else { "" };
            let slash = if written.ends_with('/') && !new.ends_with('/') { "/" } else { "" };
            repairs.push((link.range, format!("{dot}{new}{slash}")));
        }
    }
    if let Some(range) = pointer(text) {
        let bases = [old_folder, ""].into_iter().chain(log.roots().iter().map(String::as_str));
        let new = bases
            .into_iter()
            .find_map(|base| Some(path::relative(base, moves.get(&path::join(base, &text[range.clone()]))?)));
        repairs.extend(new.map(|new| (range, new)));
    }
    repairs
}

/// The value of a translation's `translation_of` key.
fn pointer(text: &str) -> Option<Range<usize>> {
    const KEY: &str = "\ntranslation_of:";
    let after = text[..text.floor_char_boundary(8192)].find(KEY).filter(|_| text.starts_with("---"))? + KEY.len();
    let line = text[after..].lines().next()?;
    let start = after + line.len() - line.trim_start_matches([' ', '"', '\'']).len();
    Some(start..start + line.split(" #").next()?.trim_matches([' ', '"', '\'']).len())
}
