//! Moves records to the archive and back, and repairs the links in both directions.

use crate::draft::Draft;
use crate::error::Result;
use crate::verify::Intent;
use adr_core::relink::{self, Relinking};
use adr_core::{Effective, Log, Record, RelationKind, RelationState, path};
use std::collections::BTreeMap;

const ARCHIVE: &str = "archive";

/// From old paths to new ones.
pub(super) type Moves = BTreeMap<String, String>;

/// Where a record goes, or why it cannot. The archive lies beside the record, so the way back is known in any clone.
pub(super) fn destination(record: Record, is_restore: bool) -> std::result::Result<String, String> {
    let (id, folder, name) = (
        record.id(),
        path::folder(record.path()),
        path::file_name(record.path()),
    );
    let is_faulty = |state| {
        matches!(
            state,
            RelationState::Missing | RelationState::Ambiguous | RelationState::Cycle
        )
    };
    let mut lineage = record
        .relations()
        .filter(|relation| relation.kind() == RelationKind::Supersedes);
    let is_orphan = record.effective() == Effective::Superseded
        && record.successors().is_empty()
        && record.incoming(RelationKind::Supersedes).next().is_none();
    Err(match record.effective() {
        _ if record.section().is_some() => format!("{id} is a section; only whole records move"),
        _ if ["readme.", "index."]
            .iter()
            .any(|stem| name.to_lowercase().starts_with(stem)) =>
        {
            format!("{id} is a folder; move it with `git mv`")
        }
        _ if is_restore && !record.is_archived() => format!("{id} is not in the archive"),
        _ if is_restore => {
            let mut parts: Vec<&str> = path::below(record.root(), record.path())
                .unwrap_or(name)
                .split('/')
                .collect();
            parts
                .iter()
                .rposition(|part| part.to_lowercase().contains(ARCHIVE) && *part != name)
                .map(|at| parts.remove(at));
            return Ok(path::join(record.root(), &parts.join("/")));
        }
        _ if record.is_archived() => format!("{id} is in the archive already"),
        status if !status.is_retired() => {
            format!(
                "{id} is {status}, and only wholly retired records move; supersede or deprecate it first"
            )
        }
        _ if is_orphan || lineage.any(|relation| is_faulty(relation.state())) => {
            format!(
                "the lineage of {id} is not valid; see `adr explain {}`",
                record.argument()
            )
        }
        _ => return Ok(path::join(folder, &format!("{ARCHIVE}/{name}"))),
    })
}

/// Drafts the moves with their repairs. Gives them, the mentions that could not be repaired, and the log afterwards.
pub(super) fn plan(
    log: &Log,
    records: &[(Record, String)],
    draft: &mut Draft,
) -> Result<(Moves, Vec<String>, Log)> {
    let mut moves = Moves::new();
    for (record, to) in records {
        moves.insert(record.path().into(), to.clone());
        moves.extend(translations_that_go_along(*record, to));
    }
    for (from, to) in &moves {
        draft.rename(from, to)?;
    }
    let relinking = Relinking::of(log, &moves)?;
    for (file, repaired) in &relinking.repaired {
        draft.rewrite(
            moves.get(file).unwrap_or(file),
            &repaired.text,
            &repaired.spans,
        )?;
    }
    let unrepaired = relinking
        .unrepaired
        .iter()
        .map(|(file, line)| format!("{file}:{line}"))
        .collect();
    let mut intent = Intent::default();
    intent.moves.extend(moves.clone());
    let moved = draft.log()?;
    intent.verify(log, &moved)?;
    Ok((moves, unrepaired, moved))
}

/// A translation that is known only by lying beside its original must stay beside it. One that names it need not.
fn translations_that_go_along(record: Record, to: &str) -> Moves {
    let mut moves = Moves::new();
    for file in record.translations() {
        let text = record
            .log()
            .project()
            .read_text(file)
            .ok()
            .flatten()
            .unwrap_or_default();
        if relink::translation_pointer(file, &text).is_none()
            && let Some(rest) = path::below(path::folder(record.path()), file)
        {
            moves.insert(file.into(), path::join(path::folder(to), rest));
        }
    }
    moves
}
