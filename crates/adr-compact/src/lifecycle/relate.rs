//! Superseding, amending and linking.

use super::planning::plan;
use super::rule_notes;
use super::supersession::{self, Replaced};
use crate::error::{Result, refuse};
use crate::plan::Plan;
use crate::verify::{Intent, again};
use adr_core::edit::Edit;
use adr_core::{Date, Effective, Record};

/// Replaces records, or the part of them that `scope` names. While `new` is proposed, only it is written.
pub fn supersede(olds: &[Record], new: Record, scope: Option<&str>) -> Result<Plan> {
    supersession::check_scope(scope)?;
    let olds: Vec<Replaced> = olds
        .iter()
        .map(|&record| Replaced { record, scope })
        .collect();
    supersession::check(&olds, new)?;
    let summary = format!("supersede {} by {}", supersession::names(&olds), new.id());

    if new.effective() == Effective::Proposed {
        let mut plan = plan(new.log(), summary, &Intent::default(), |log, draft| {
            let olds = supersession::all_again(log, &olds)?;
            supersession::claim(draft, &olds, again(log, new)?)
        })?;
        plan.notes.push(supersession::pending_note(&olds, new));
        plan.notes.extend(rule_notes::ending(&olds));
        return Ok(plan);
    }

    let mut intent = Intent::default();
    for old in &olds {
        intent.expect_replaced(old.record, old.scope);
    }
    let mut plan = plan(new.log(), summary, &intent, |log, draft| {
        let olds = supersession::all_again(log, &olds)?;
        supersession::replace(draft, &olds, again(log, new)?)
    })?;
    plan.notes.extend(rule_notes::ending(&olds));
    Ok(plan)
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
    let summary = format!("amend {} by {}", record.id(), by.id());
    plan(record.log(), summary, &Intent::default(), |log, draft| {
        let record = again(log, record)?;
        let by = again(log, by)?;
        draft.edit(by, Edit::Amends(record))?;
        draft.edit(record, Edit::AmendedBy(by))
    })
}

/// Records in the header that the record was amended on this day.
pub fn amend_in_place(record: Record, today: Date, reason: Option<&str>) -> Result<Plan> {
    let note = match reason {
        Some(reason) => format!("{today} ({reason})"),
        None => today.to_string(),
    };
    let summary = format!("amend {}", record.id());
    plan(record.log(), summary, &Intent::default(), |log, draft| {
        draft.edit(again(log, record)?, Edit::Note("Amended", &note))
    })
}

/// Links two records, each under its own label. A label that means supersession does what [`supersede`] does.
pub fn link(source: Record, label: &str, target: Record, reverse_label: &str) -> Result<Plan> {
    match Edit::labelled(label, target) {
        Edit::Supersedes(..) => return supersede(&[target], source, None),
        Edit::SupersededBy(..) => return supersede(&[source], target, None),
        _ => {}
    }
    if source == target {
        refuse!("{} cannot be linked to itself", source.id());
    }
    let summary = format!("link {} to {}", source.id(), target.id());
    plan(source.log(), summary, &Intent::default(), |log, draft| {
        let source = again(log, source)?;
        let target = again(log, target)?;
        draft.edit(source, Edit::labelled(label, target))?;
        draft.edit(target, Edit::labelled(reverse_label, source))
    })
}
