//! Superseding, amending and linking.

use super::{plan, status};
use crate::Plan;
use crate::error::{Error, Result, refuse};
use crate::verify::{Intent, again};
use adr_core::edit::Edit;
use adr_core::{Date, Effective, Record};

/// Replaces records, or the part of them that `scope` names. While `new` is proposed, only it is written.
pub fn supersede(olds: &[Record], new: Record, scope: Option<&str>) -> Result<Plan> {
    if scope.is_some_and(|scope| scope.trim().is_empty()) {
        return Err(Error::Usage(
            "the scope is empty; name the part, as in `--partial \"the retry rule\"`".into(),
        ));
    }
    check_supersession(olds, new, scope)?;
    let (is_pending, mut intent) = (new.effective() == Effective::Proposed, Intent::default());
    olds.iter()
        .filter(|_| !is_pending)
        .for_each(|old| intent.expect_replaced(*old, scope.is_none()));
    let names = olds
        .iter()
        .map(|old| old.id())
        .collect::<Vec<_>>()
        .join(", ");
    let mut plan = plan(
        new.log(),
        format!("supersede {names} by {}", new.id()),
        &intent,
        |log, draft| {
            let olds = olds
                .iter()
                .map(|old| Ok((again(log, *old)?, scope)))
                .collect::<Result<Vec<_>>>()?;
            let write = if is_pending {
                status::claim
            } else {
                status::replace
            };
            write(draft, &olds, again(log, new)?)
        },
    )?;
    plan.notes
        .extend(is_pending.then(|| pending_note(new, &names)));
    Ok(plan)
}

pub(super) fn pending_note(new: Record, olds: &str) -> String {
    format!(
        "{0} is proposed, so the supersession of {olds} is pending until `adr accept {1} --write`",
        new.id(),
        new.argument()
    )
}

pub(super) fn check_supersession(olds: &[Record], new: Record, scope: Option<&str>) -> Result<()> {
    let later = [new.successors(), new.final_successors()].concat();
    olds.iter()
        .try_for_each(|old| check_pair(*old, new, scope, &later))
}

/// `later` are the records that have replaced `new`.
fn check_pair(old: Record, new: Record, scope: Option<&str>, later: &[Record]) -> Result<()> {
    let (old_id, new_id) = (old.id(), new.id());
    if old == new || old.container() == Some(new) || new.container() == Some(old) {
        refuse!("{old_id} cannot supersede itself; name another record with `--by`");
    }

    match new.effective() {
        _ if later.contains(&old) => {
            refuse!("{old_id} has replaced {new_id}, so this would be a cycle; write a new record")
        }
        Effective::Unknown => {
            refuse!(
                "the status of {new_id} is unknown; run `adr accept {} --write` first",
                new.argument()
            )
        }
        status if status.is_retired() => {
            refuse!("{new_id} is {status}, so it can replace nothing; name a record that holds")
        }
        _ if old.effective() == Effective::Rejected => {
            refuse!("{old_id} was rejected, so there is nothing to replace")
        }
        _ if scope.is_some() && old.effective().is_retired() => {
            refuse!(
                "{old_id} is {} as a whole, so no part of it is left to replace",
                old.effective()
            )
        }
        _ => Ok(()),
    }
}

/// Records on both sides that `by` amends `record`. It retires nothing.
pub fn amend(record: Record, by: Record) -> Result<Plan> {
    if record == by {
        refuse!(
            "{} cannot amend itself; leave out `--by` to record an amendment in place",
            by.id()
        );
    }
    if by.effective() == Effective::Rejected {
        refuse!("{} was rejected, so it amends nothing", by.id());
    }
    plan(
        record.log(),
        format!("amend {} by {}", record.id(), by.id()),
        &Intent::default(),
        |log, draft| {
            let (record, by) = (again(log, record)?, again(log, by)?);
            draft.edit(by, Edit::Amends(record))?;
            draft.edit(record, Edit::AmendedBy(by))
        },
    )
}

/// Records in the header that the record was amended on this day.
pub fn amend_in_place(record: Record, today: Date, reason: Option<&str>) -> Result<Plan> {
    let note = reason.map_or(today.to_string(), |reason| format!("{today} ({reason})"));
    plan(
        record.log(),
        format!("amend {}", record.id()),
        &Intent::default(),
        |log, draft| draft.edit(again(log, record)?, Edit::Note("Amended", &note)),
    )
}

/// Links two records, each under its own label. A label that means supersession does what [`supersede`] does.
pub fn link(source: Record, label: &str, target: Record, reverse_label: &str) -> Result<Plan> {
    match Edit::labelled(label, target) {
        Edit::Supersedes(..) => return supersede(&[target], source, None),
        Edit::SupersededBy(..) => return supersede(&[source], target, None),
        _ if source == target => refuse!("{} cannot be linked to itself", source.id()),
        _ => {}
    }
    plan(
        source.log(),
        format!("link {} to {}", source.id(), target.id()),
        &Intent::default(),
        |log, draft| {
            let (source, target) = (again(log, source)?, again(log, target)?);
            draft.edit(source, Edit::labelled(label, target))?;
            draft.edit(target, Edit::labelled(reverse_label, source))
        },
    )
}
