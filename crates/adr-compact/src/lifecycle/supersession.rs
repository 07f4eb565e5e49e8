//! Which records may replace which, and the edits that say so.

use crate::draft::Draft;
use crate::error::{Error, Result, refuse};
use crate::verify::again;
use adr_core::edit::Edit;
use adr_core::{Effective, Log, Record};

/// A record that is replaced.
#[derive(Clone, Copy)]
pub(crate) struct Replaced<'a> {
    pub(crate) record: Record<'a>,
    /// The part that is replaced, unless it is the whole.
    pub(crate) scope: Option<&'a str>,
}

impl<'a> Replaced<'a> {
    pub(crate) fn wholly(record: Record<'a>) -> Self {
        Self {
            record,
            scope: None,
        }
    }
}

/// The same records in another state of their log.
pub(super) fn all_again<'a>(log: &'a Log, olds: &[Replaced<'a>]) -> Result<Vec<Replaced<'a>>> {
    let mut found = Vec::new();
    for old in olds {
        found.push(Replaced {
            record: again(log, old.record)?,
            scope: old.scope,
        });
    }
    Ok(found)
}

/// Writes the successor's side of some supersessions.
pub(crate) fn claim(draft: &mut Draft, olds: &[Replaced], new: Record) -> Result<()> {
    let edits: Vec<Edit> = olds
        .iter()
        .map(|old| Edit::Supersedes(old.record, old.scope))
        .collect();
    draft.edit_all(new, &edits)
}

/// Writes both sides of some supersessions, the successor's first.
pub(crate) fn replace(draft: &mut Draft, olds: &[Replaced], new: Record) -> Result<()> {
    claim(draft, olds, new)?;
    for old in olds {
        draft.edit(old.record, Edit::SupersededBy(new, old.scope))?;
    }
    Ok(())
}

pub(super) fn check_scope(scope: Option<&str>) -> Result<()> {
    if scope.is_some_and(|scope| scope.trim().is_empty()) {
        return Err(Error::Usage(
            "the scope is empty; name the part, as in `--partial \"the retry rule\"`".into(),
        ));
    }
    Ok(())
}

/// Refuses unless `new` can replace each of `olds`.
pub(super) fn check(olds: &[Replaced], new: Record) -> Result<()> {
    let later = [new.successors(), new.final_successors()].concat();
    for old in olds {
        check_pair(*old, new, &later)?;
    }
    Ok(())
}

/// `later` are the records that have replaced `new`.
fn check_pair(replaced: Replaced, new: Record, later: &[Record]) -> Result<()> {
    let old = replaced.record;
    let old_id = old.id();
    let new_id = new.id();
    if old == new || old.container() == Some(new) || new.container() == Some(old) {
        refuse!("{old_id} cannot supersede itself; name another record with `--by`");
    }
    if later.contains(&old) {
        refuse!("{old_id} has replaced {new_id}, so this would be a cycle; write a new record");
    }
    if new.effective() == Effective::Unknown {
        refuse!(
            "the status of {new_id} is unknown; run `adr accept {} --write` first",
            new.argument()
        );
    }
    if new.effective().is_retired() {
        refuse!(
            "{new_id} is {}, so it can replace nothing; name a record that holds",
            new.effective()
        );
    }
    if old.effective() == Effective::Rejected {
        refuse!("{old_id} was rejected, so there is nothing to replace");
    }
    if replaced.scope.is_some() && old.effective().is_retired() {
        refuse!(
            "{old_id} is {} as a whole, so no part of it is left to replace",
            old.effective()
        );
    }
    Ok(())
}

/// The IDs of `olds`, for a message.
pub(super) fn names(olds: &[Replaced]) -> String {
    let ids: Vec<&str> = olds.iter().map(|old| old.record.id()).collect();
    ids.join(", ")
}

pub(super) fn pending_note(olds: &[Replaced], new: Record) -> String {
    format!(
        "{} is proposed, so the supersession of {} is pending until `adr accept {} --write`",
        new.id(),
        names(olds),
        new.argument()
    )
}
