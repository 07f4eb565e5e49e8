//! Moves records to the archive and back, and repairs the links in both directions.

use super::effects::Moves;
use crate::draft::Draft;
use crate::error::{Result, refuse};
use crate::verify::Intent;
use adr_core::relink::{self, Relinking};
use adr_core::{Effective, Log, Record, RelationKind, RelationState, path};
use std::collections::BTreeMap;

const ARCHIVE: &str = "archive";

#[derive(Clone, Copy)]
pub(super) enum Direction {
    ToArchive,
    Back,
}

/// Some verified moves, with the repairs of their links.
pub(super) struct Moved {
    pub(super) draft: Draft,
    pub(super) moves: Moves,
    /// The mentions that could not be repaired, as `file:line`.
    pub(super) unrepaired: Vec<String>,
    /// The log afterwards.
    pub(super) log: Log,
}

/// Drafts the moves of the records with these keys.
pub(super) fn plan(log: &Log, keys: &[String], direction: Direction) -> Result<Moved> {
    let mut moves = Moves::new();
    for key in keys {
        let Some(record) = log.by_key(key) else {
            refuse!("{key} is no longer a record; start a new plan");
        };
        let to = destination(record, direction)?;
        moves.insert(record.path().into(), to.clone());
        moves.extend(translations_that_go_along(record, &to));
    }

    let mut draft = Draft::over(log.project());
    for (from, to) in &moves {
        draft.rename(from, to)?;
    }
    let relinking = Relinking::of(log, &moves)?;
    for (file, repaired) in &relinking.repaired {
        let path_now = moves.get(file).unwrap_or(file);
        draft.rewrite(path_now, &repaired.text, &repaired.spans)?;
    }
    let unrepaired = relinking
        .unrepaired
        .iter()
        .map(|(file, line)| format!("{file}:{line}"))
        .collect();

    let mut intent = Intent::default();
    intent.moves.extend(moves.clone());
    let after = draft.log()?;
    intent.verify(log, &after)?;
    Ok(Moved {
        draft,
        moves,
        unrepaired,
        log: after,
    })
}

/// Where a record goes, or a refusal that says why it cannot.
pub(super) fn destination(record: Record, direction: Direction) -> Result<String> {
    let id = record.id();
    if record.section().is_some() {
        refuse!("{id} is a section; only whole records move");
    }
    if record.is_entry() {
        refuse!(
            "{id} is an entry of {}, and only a record with a file of its own moves; \
             `adr context` leaves out retired entries where they stand",
            record.path()
        );
    }
    let name = path::file_name(record.path()).to_lowercase();
    if name.starts_with("readme.") || name.starts_with("index.") {
        refuse!("{id} is a folder; move it with `git mv`");
    }
    match direction {
        Direction::ToArchive => archived_path(record),
        Direction::Back => restored_path(record),
    }
}

/// For each of these records that has a doubt, why it stays out of the archive: a part of it may still hold.
pub(super) fn held_back<'a>(log: &'a Log, records: &[Record<'a>]) -> BTreeMap<Record<'a>, String> {
    let mut reasons = BTreeMap::new();
    for doubt in log.doubts_about(records) {
        let record = doubt.record;
        reasons.entry(record).or_insert_with(|| {
            format!(
                "{} is doubted ({}), so it is not archived; settle that first, with `adr doubts {}`",
                record.id(),
                doubt.kind,
                record.argument()
            )
        });
    }
    reasons
}

/// The archive lies beside the record, so the way back is known in any clone.
fn archived_path(record: Record) -> Result<String> {
    let id = record.id();
    if record.is_archived() {
        refuse!("{id} is in the archive already");
    }
    if !record.effective().is_retired() {
        refuse!(
            "{id} is {}, and only wholly retired records move; supersede or deprecate it first",
            record.effective()
        );
    }
    if !has_valid_lineage(record) {
        refuse!(
            "the lineage of {id} is not valid; see `adr explain {}`",
            record.argument()
        );
    }
    let below = format!("{ARCHIVE}/{}", path::file_name(record.path()));
    Ok(path::join(path::folder(record.path()), &below))
}

/// The path without its innermost archive folder, which people also call `Archived` or `_archive`.
fn restored_path(record: Record) -> Result<String> {
    if !record.is_archived() {
        refuse!("{} is not in the archive", record.id());
    }
    let name = path::file_name(record.path());
    let below_root = path::below(record.root(), record.path()).unwrap_or(name);
    let mut parts: Vec<&str> = below_root.split('/').collect();
    let archive = parts
        .iter()
        .rposition(|part| *part != name && part.to_lowercase().contains(ARCHIVE));
    if let Some(archive) = archive {
        parts.remove(archive);
    }
    Ok(path::join(record.root(), &parts.join("/")))
}

/// A record stays in sight while a reader could not tell what replaced it, or what it replaced.
fn has_valid_lineage(record: Record) -> bool {
    let names_no_successor = record.effective() == Effective::Superseded
        && record.successors().is_empty()
        && record.incoming(RelationKind::Supersedes).next().is_none();
    let has_broken_supersession = record.relations().any(|relation| {
        relation.kind() == RelationKind::Supersedes
            && matches!(
                relation.state(),
                RelationState::Missing | RelationState::Ambiguous | RelationState::Cycle
            )
    });
    !names_no_successor && !has_broken_supersession
}

/// A translation that is known only by lying beside its original must stay beside it. One that
/// names its original need not.
fn translations_that_go_along(record: Record, to: &str) -> Moves {
    let project = record.log().project();
    let mut moves = Moves::new();
    for file in record.translations() {
        let text = project.read_text(file).ok().flatten().unwrap_or_default();
        if relink::translation_pointer(file, &text).is_none()
            && let Some(rest) = path::below(path::folder(record.path()), file)
        {
            moves.insert(file.into(), path::join(path::folder(to), rest));
        }
    }
    moves
}
