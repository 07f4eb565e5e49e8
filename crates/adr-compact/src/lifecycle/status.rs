//! Accepting, rejecting and deprecating.

use super::planning::plan;
use super::rule_notes;
use super::supersession::{self, Replaced};
use crate::error::{Result, refuse};
use crate::plan::Plan;
use crate::verify::{Intent, again};
use adr_core::edit::{Edit, reason_label};
use adr_core::{Declared, Effective, Record, Relation, RelationKind, RelationState};

/// Accepts a record, and completes the supersessions that it had pending. A container's proposed sections stay so.
pub fn accept(record: Record) -> Result<Plan> {
    refuse_superseded(record)?;
    let pending = pending_supersessions(record);
    let mut intent = Intent::default();
    intent.expect(record, &[Effective::Live, Effective::Partial]);
    for old in &pending {
        intent.expect_replaced(old.record, old.scope);
    }
    let summary = format!("accept {}", record.id());
    let mut plan = plan(record.log(), summary, &intent, |log, draft| {
        let new = again(log, record)?;
        draft.edit(new, Edit::Status(Declared::Accepted))?;
        supersession::replace(draft, &supersession::all_again(log, &pending)?, new)
    })?;

    for old in &pending {
        let extent = if old.scope.is_some() { "part of " } else { "" };
        let note = format!("{} supersedes {extent}{}", record.id(), old.record.id());
        plan.notes.push(note);
    }
    plan.notes.extend(rule_notes::ending(&pending));
    for section in record.sections() {
        if section.effective() == Effective::Proposed {
            plan.notes.push(format!(
                "{} stays proposed until `adr accept {}`",
                section.id(),
                section.argument()
            ));
        }
    }
    Ok(plan)
}

/// What `record` claims to replace, and will replace once it is accepted.
fn pending_supersessions(record: Record<'_>) -> Vec<Replaced<'_>> {
    let mut pending = Vec::new();
    for relation in record.outgoing(RelationKind::Supersedes) {
        let is_waiting = match relation.state() {
            RelationState::Pending => true,
            // The old record has given way already, but may not say so in every place.
            RelationState::Applied | RelationState::Partial => {
                record.declared() == Declared::Proposed
            }
            // Rejection voided the record's claims, and acceptance revives them.
            RelationState::Void => record.declared() == Declared::Rejected,
            _ => false,
        };
        if is_waiting
            && let Some(old) = relation.to().record()
            && old.effective() != Effective::Rejected
        {
            pending.push(Replaced {
                record: old,
                scope: replaced_part(relation),
            });
        }
    }
    pending
}

/// What the old record will say was replaced, unless that is all of it.
fn replaced_part(relation: Relation<'_>) -> Option<&str> {
    let is_partial = relation.scope().is_some();
    is_partial.then(|| relation.named_part().unwrap_or("as stated there"))
}

/// Marks a record as never adopted.
pub fn reject(record: Record, reason: Option<&str>) -> Result<Plan> {
    for relation in record.outgoing(RelationKind::Supersedes) {
        if relation.state() == RelationState::Applied {
            refuse!(
                "{} has replaced {}, so it was adopted; end it with `adr deprecate {}`, \
                 or supersede it",
                record.id(),
                relation.to(),
                record.argument()
            );
        }
    }
    let ending = Ending {
        verb: "reject",
        declared: Declared::Rejected,
        effective: Effective::Rejected,
    };
    end(record, ending, reason)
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
    let ending = Ending {
        verb: "deprecate",
        declared: Declared::Deprecated,
        effective: Effective::Deprecated,
    };
    end(record, ending, reason)
}

/// A way to end a record without a successor.
struct Ending {
    verb: &'static str,
    /// What is written.
    declared: Declared,
    /// What must then be read.
    effective: Effective,
}

fn end(record: Record, ending: Ending, reason: Option<&str>) -> Result<Plan> {
    refuse_superseded(record)?;
    let mut intent = Intent::default();
    intent.expect(record, &[ending.effective]);
    let summary = format!("{} {}", ending.verb, record.id());
    let mut plan = plan(record.log(), summary, &intent, |log, draft| {
        let record = again(log, record)?;
        draft.edit(record, Edit::Status(ending.declared))?;
        if let Some(reason) = reason
            && !reason.trim().is_empty()
        {
            let text = draft.text(record.path())?;
            let label = reason_label(record, &text, ending.declared, reason);
            draft.edit(record, Edit::Note(label, reason))?;
        }
        Ok(())
    })?;
    plan.notes
        .extend(rule_notes::ending(&[Replaced::wholly(record)]));
    Ok(plan)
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

#[cfg(test)]
mod tests {
    use adr_core::Project;

    #[test]
    fn acceptance_tells_the_old_record_which_part_is_replaced() {
        let cases = [
            (
                "Supersedes in part: ADR-0001 (the retry rule)",
                "(the retry rule)",
            ),
            ("Supersedes in part: ADR-0001", "(as stated there)"),
        ];
        for (claim, part) in cases {
            let new = format!("# 2. Push\n\nStatus: Proposed\n{claim}\n");
            let files = [
                ("adr/0001-poll.md", "# 1. Poll\n\nStatus: Accepted\n"),
                ("adr/0002-push.md", new.as_str()),
            ];
            let log = Project::from_files(files).unwrap().load().unwrap();
            let changes = super::accept(log.find("2").unwrap()).unwrap().changes();
            let old = changes.iter().find(|change| change.path == files[0].0);
            let diff = &old.unwrap().diff;
            assert!(diff.contains(part), "{diff}");
        }
    }
}
