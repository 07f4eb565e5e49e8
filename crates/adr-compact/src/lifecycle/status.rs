//! Accepting, rejecting and deprecating.

use super::plan;
use crate::Plan;
use crate::draft::Draft;
use crate::error::{Result, refuse};
use crate::verify::{Intent, again};
use adr_core::edit::Edit;
use adr_core::{Declared, Effective, Record, RelationKind, RelationState};

/// Accepts a record, and completes the supersessions that it had pending. A container's proposed sections stay so.
pub fn accept(record: Record) -> Result<Plan> {
    refuse_superseded(record)?;
    let is_waiting = |state| {
        state == RelationState::Pending
            || (state == RelationState::Void && record.declared() == Declared::Rejected)
    };
    let pending = record
        .outgoing(RelationKind::Supersedes)
        .filter(|relation| is_waiting(relation.state()));
    let pending = pending
        .filter_map(|relation| Some((relation.to().record()?, relation.scope().map(scope_words))));
    let pending: Vec<_> = pending
        .filter(|(old, _)| old.effective() != Effective::Rejected)
        .collect();
    let mut intent = Intent::default();
    intent.expect(record, &[Effective::Live, Effective::Partial]);
    pending
        .iter()
        .for_each(|(old, scope)| intent.expect_replaced(*old, scope.is_none()));
    let mut plan = plan(
        record.log(),
        format!("accept {}", record.id()),
        &intent,
        |log, draft| {
            let new = again(log, record)?;
            draft.edit(new, Edit::Status(Declared::Accepted))?;
            let olds = pending
                .iter()
                .map(|&(old, scope)| Ok((again(log, old)?, scope)));
            replace(draft, &olds.collect::<Result<Vec<_>>>()?, new)
        },
    )?;
    for (old, scope) in pending {
        plan.notes.push(format!(
            "{} supersedes {}{}",
            record.id(),
            scope.map_or("", |_| "part of "),
            old.id()
        ));
    }
    let proposed = record
        .sections()
        .filter(|section| section.effective() == Effective::Proposed);
    plan.notes.extend(proposed.map(|section| {
        format!(
            "{0} stays proposed until `adr accept {1}`",
            section.id(),
            section.argument()
        )
    }));
    Ok(plan)
}

/// Marks a record as never adopted.
pub fn reject(record: Record, reason: Option<&str>) -> Result<Plan> {
    if let Some(old) = record
        .outgoing(RelationKind::Supersedes)
        .find(|relation| relation.state() == RelationState::Applied)
    {
        let id = record.id();
        refuse!(
            "{id} has replaced {}, so it was adopted; end it with `adr deprecate {}`, or supersede it",
            old.to(),
            record.argument()
        );
    }
    end(
        record,
        "reject",
        (Declared::Rejected, Effective::Rejected),
        reason,
    )
}

/// Ends a decision with no replacement.
pub fn deprecate(record: Record, reason: Option<&str>) -> Result<Plan> {
    if matches!(
        record.effective(),
        Effective::Proposed | Effective::Rejected
    ) {
        refuse!(
            "{0} is {1} and was never in force; `adr reject {2}` closes a proposal",
            record.id(),
            record.effective(),
            record.argument()
        );
    }
    end(
        record,
        "deprecate",
        (Declared::Deprecated, Effective::Deprecated),
        reason,
    )
}

fn end(
    record: Record,
    verb: &str,
    (declared, effective): (Declared, Effective),
    reason: Option<&str>,
) -> Result<Plan> {
    refuse_superseded(record)?;
    let mut intent = Intent::default();
    intent.expect(record, &[effective]);
    plan(
        record.log(),
        format!("{verb} {}", record.id()),
        &intent,
        |log, draft| {
            let reason = reason
                .filter(|reason| !reason.trim().is_empty())
                .map(|reason| Edit::Note("Reason", reason));
            [Edit::Status(declared)]
                .into_iter()
                .chain(reason)
                .try_for_each(|edit| draft.edit(again(log, record)?, edit))
        },
    )
}

fn refuse_superseded(record: Record) -> Result<()> {
    if record.effective() == Effective::Superseded {
        refuse!(
            "{0} is superseded (see `adr explain {1}`); change its successor, or write a new record",
            record.id(),
            record.argument()
        );
    }
    Ok(())
}

/// Records that are replaced, each with the scope if only a part is.
pub(crate) type Replaced<'a> = [(Record<'a>, Option<&'a str>)];

/// Writes the successor's side of some supersessions.
pub(crate) fn claim(draft: &mut Draft, olds: &Replaced, new: Record) -> Result<()> {
    draft.edit_all(
        new,
        &olds
            .iter()
            .map(|&(old, scope)| Edit::Supersedes(old, scope))
            .collect::<Vec<_>>(),
    )
}

/// Writes both sides of some supersessions, the successor's first.
pub(crate) fn replace(draft: &mut Draft, olds: &Replaced, new: Record) -> Result<()> {
    claim(draft, olds, new)?;
    olds.iter()
        .try_for_each(|&(old, scope)| draft.edit(old, Edit::SupersededBy(new, scope)))
}

/// The scope in a statement such as `Supersedes in part ADR-4 (the retry rule)`.
fn scope_words(statement: &str) -> &str {
    let bracketed = statement
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once(" ("));
    // In free prose, brackets may hold any remark.
    let bracketed = bracketed.filter(|(before, scope)| {
        (before.contains(':') || before.contains(" in part")) && !scope.contains(['(', ')'])
    });
    bracketed.map_or("as stated there", |(_, scope)| scope)
}
