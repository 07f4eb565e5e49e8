//! Writes into the headers what a doubted sentence says.

use super::dismiss::dismiss;
use super::planning::plan;
use super::relate::supersede;
use super::status::{accept, deprecate, reject};
use super::supersession::{self, Replaced};
use crate::error::{Error, Result, refuse};
use crate::plan::{Plan, bytes};
use crate::verify::{Intent, again};
use adr_core::doubts::{Doubt, DoubtKind};
use adr_core::edit::{Edit, narrowing};
use adr_core::{Declared, Effective, Record};

const NO_SUCCESSOR: &str = "no successor is named; if there is one, name it with `--by`";

/// What a person knows better than the doubt does. The default takes the doubt as it is.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Correction<'a> {
    /// The successor.
    pub by: Option<Record<'a>>,
    /// The part that is replaced.
    pub partial: Option<&'a str>,
    /// All of the record is replaced, though the sentence seems to speak of a part.
    pub whole: bool,
}

/// Takes the sentence of a doubt for true, and makes the headers say so.
///
/// ```
/// use adr_compact::lifecycle::{self, Correction};
/// use adr_core::Project;
///
/// let log = Project::from_files([
///     ("adr/0001-poll.md", "# 1. Poll\n\nStatus: Superseded by ADR-0002\n"),
///     ("adr/0002-queue.md", "# 2. Queue\n\nStatus: Proposed\n"),
/// ])?
/// .load()?;
/// let plan = lifecycle::confirm(&log.doubts()[0], Correction::default())?;
/// assert_eq!(plan.summary, "accept ADR-0002");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn confirm(doubt: &Doubt, correction: Correction) -> Result<Plan> {
    if correction
        .partial
        .is_some_and(|scope| scope.trim().is_empty())
    {
        return Err(name_the_part("the scope is empty"));
    }
    let mut plan = match doubt.kind {
        DoubtKind::PartMayStand => keep_a_part(doubt, correction)?,
        DoubtKind::SuccessorUndecided if correction.by.is_none() => {
            decide_successor(doubt, correction)?
        }
        _ => end_as_told(doubt, correction)?,
    };
    if let Some(scope) = doubt.extent.scope()
        && correction.partial.is_none()
        && !correction.whole
    {
        plan.notes.push(format!(
            "the part, \"{scope}\", is a guess from the sentence; `--partial` names it better"
        ));
    }
    let is_corrected = correction.partial.is_some() || correction.by.is_some();
    match status_if_it_stays(doubt, &plan)? {
        None => {}
        // The sentence says "replaces", and the person says "in part". The header now warns, so the doubt has done its job.
        Some(status) if is_corrected && (status == Effective::Partial || status.is_retired()) => {
            let reason = Some("confirmed with a correction");
            let dismissal = dismiss(doubt.record.log(), std::slice::from_ref(doubt), &[], reason)?;
            plan.steps.extend(dismissal.steps);
        }
        Some(_) => plan.notes.push(format!(
            "the doubt stays, since the headers still say something else; correct the sentence, or run `{} --write`",
            doubt.command_to_dismiss()
        )),
    }
    Ok(plan)
}

fn name_the_part(why: &str) -> Error {
    Error::Usage(format!(
        "{why}; name the part that is replaced, as in `--partial \"the retry rule\"`"
    ))
}

/// "Superseded by ADR-2" is true if ADR-2 was adopted and nobody said so there.
fn decide_successor(doubt: &Doubt, correction: Correction) -> Result<Plan> {
    let old = doubt.record.id();
    let Some(successor) = doubt.other.filter(|other| *other != doubt.record) else {
        refuse!("the successor of {old} is not known; name it with `--by`");
    };
    if successor.effective() == Effective::Rejected {
        refuse!(
            "{new} was rejected, so it has not replaced {old}. If another record has, name it with `--by`; if {new} was \
             adopted after all, run `adr accept {}`; if {old} holds, take the claim out of {}:{}",
            successor.argument(),
            doubt.path,
            doubt.line,
            new = successor.id()
        );
    }
    if correction.partial.is_some() {
        return keep_a_part(doubt, correction);
    }
    accept(successor)
}

fn end_as_told(doubt: &Doubt, correction: Correction) -> Result<Plan> {
    let record = doubt.record;
    let scope = match correction.partial {
        Some(scope) => Some(scope),
        None if correction.whole => None,
        None if doubt.lacks_scope() => {
            return Err(name_the_part(
                "the sentence may speak of a part only (if not, add `--whole`)",
            ));
        }
        None => doubt.extent.scope(),
    };
    match (correction.by.or(doubt.other), scope) {
        (Some(new), scope) => replace(record, new, scope),
        (None, Some(scope)) => end_a_part(record, scope),
        (None, None) => give_status(record, doubt.told),
    }
}

/// Unlike `supersede`, this records what has happened already. The successor may have been retired since, or be of a
/// log that states no statuses.
fn replace(old: Record, new: Record, scope: Option<&str>) -> Result<Plan> {
    let is_past_or_unknown = matches!(
        new.effective(),
        Effective::Superseded | Effective::Deprecated | Effective::Unknown
    );
    if !is_past_or_unknown {
        return supersede(&[old], new, scope);
    }
    if old == new {
        refuse!(
            "{} cannot supersede itself; name another record with `--by`",
            old.id()
        );
    }
    let mut intent = Intent::default();
    match scope {
        None => intent.expect_replaced(old, None),
        // The claim of a record with no status is pending.
        Some(_) => intent.expect(old, &[Effective::Partial, old.effective()]),
    }
    let summary = format!("supersede {} by {}", old.id(), new.id());
    plan(old.log(), summary, &intent, |log, draft| {
        let record = again(log, old)?;
        supersession::replace(draft, &[Replaced { record, scope }], again(log, new)?)
    })
}

fn end_a_part(record: Record, scope: &str) -> Result<Plan> {
    if !record.effective().is_current() {
        refuse!(
            "{} is {}, so no part of it can end; name its successor with `--by`, or add `--whole`",
            record.id(),
            record.effective()
        );
    }
    let mut intent = Intent::default();
    intent.expect(record, &[Effective::Partial]);
    let summary = format!("end a part of {}", record.id());
    let mut plan = plan(record.log(), summary, &intent, |log, draft| {
        let text = draft.text(record.path())?;
        let edited = narrowing::with_part_ended(again(log, record)?, &text, scope)?;
        draft.insert(record.path(), &edited)
    })?;
    plan.notes.push(NO_SUCCESSOR.into());
    Ok(plan)
}

/// `told` is what a table or a folder says. A sentence says only that the record has ended.
fn give_status(record: Record, told: Option<Declared>) -> Result<Plan> {
    let was_never_in_force = record.effective() == Effective::Proposed;
    let (status, effective) = match told {
        Some(Declared::Accepted) => return accept(record),
        Some(Declared::Rejected) => return reject(record, None),
        Some(Declared::Proposed) => (Declared::Proposed, Effective::Proposed),
        Some(Declared::Superseded) => (Declared::Superseded, Effective::Superseded),
        _ if was_never_in_force => return reject(record, None),
        Some(Declared::Deprecated) => return deprecate(record, None),
        _ => {
            let mut plan = deprecate(record, None)?;
            plan.notes.push(NO_SUCCESSOR.into());
            return Ok(plan);
        }
    };
    let mut intent = Intent::default();
    intent.expect(record, &[effective]);
    let summary = format!("mark {} as {effective}", record.id());
    let mut plan = plan(record.log(), summary, &intent, |log, draft| {
        draft.edit(again(log, record)?, Edit::Status(status))
    })?;
    if status == Declared::Superseded {
        plan.notes.push(NO_SUCCESSOR.into());
    }
    Ok(plan)
}

/// Limits each supersession of a retired record to a part, so that the rest is in force again.
fn keep_a_part(doubt: &Doubt, correction: Correction) -> Result<Plan> {
    let old = doubt.record;
    if correction.whole || correction.by.is_some() {
        return Err(Error::Usage(format!(
            "this doubt says that a part of {} still holds, so it takes neither `--whole` nor `--by`; if no part holds, \
             run `{}`",
            old.id(),
            doubt.command_to_dismiss()
        )));
    }
    let scope = match (correction.partial, doubt.extent.scope()) {
        (Some(replaced), _) => replaced.into(),
        (None, Some(standing)) => format!("all but {standing}"),
        (None, None) => {
            return Err(name_the_part(
                "the sentence does not name the part that holds",
            ));
        }
    };
    let successors = old.successors();
    let mut intent = Intent::default();
    intent.expect(old, &[Effective::Partial]);
    let summary = format!("keep a part of {} in force", old.id());
    plan(old.log(), summary, &intent, |log, draft| {
        let old = again(log, old)?;
        let successors: Result<Vec<Record>> =
            successors.iter().map(|new| again(log, *new)).collect();
        let successors = successors?;
        for &new in &successors {
            for (record, other) in [(new, old), (old, new)] {
                let text = draft.text(record.path())?;
                draft.insert(
                    record.path(),
                    &narrowing::limited_to(record, &text, other, &scope),
                )?;
            }
        }
        let text = draft.text(old.path())?;
        draft.insert(old.path(), &narrowing::ended_only_in_part(old, &text)?)?;
        if successors.is_empty() {
            draft.edit(old, Edit::Note("No longer in force", &scope))?;
        }
        let replaced = [Replaced {
            record: old,
            scope: Some(&scope),
        }];
        successors
            .into_iter()
            .try_for_each(|new| supersession::replace(draft, &replaced, new))
    })
}

/// The status that the doubted record has after the plan, if it still has this doubt then.
fn status_if_it_stays(doubt: &Doubt, plan: &Plan) -> Result<Option<Effective>> {
    let steps = plan.steps.iter();
    let changes = steps.map(|step| (step.path.clone(), bytes(&step.after).map(Vec::from)));
    let after = doubt.record.log().project().with_changes(changes).load()?;
    let record = again(&after, doubt.record)?;
    let mut left = record.doubts().into_iter();
    let stays = left.any(|left| left.fingerprint == doubt.fingerprint);
    Ok(stays.then(|| record.effective()))
}
