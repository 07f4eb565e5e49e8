//! From the scope's approval to a sealed plan. Only local state is written.

use super::candidate::{Candidate, Faults};
use super::outcome::Outcome;
use super::pages::{self, Page};
use super::store::{self, Stage, StoredPlan};
use super::{Mode, PlanStatus, start};
use crate::Writer;
use crate::error::{Error, Result, refuse};
use adr_context::budget;
use adr_core::{Log, Project, Record, current};
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// The key of the one batch that a full submission becomes.
const WHOLE: &str = "submitted";

/// The selected sources, then the other current records; or just the records in `names`.
pub(super) fn evidence(
    project: &Project,
    id: &str,
    names: &[String],
    cursor: Option<&str>,
) -> Result<Page> {
    let (_writer, mut plan) = open_for_drafting(project, id)?;
    let log = plan.log(project)?;
    let (required, hashes) = (required_files(&plan, &log), log.hashes());
    let others = log
        .records()
        .filter(|record| record.effective().is_current() && !required.contains(record));
    let (records, boundary): (Vec<Record>, usize) = match names {
        [] => (
            required.iter().copied().chain(others).collect(),
            required.len(),
        ),
        _ => (
            start::found(&log, names)?
                .into_iter()
                .map(Record::whole)
                .collect(),
            0,
        ),
    };
    let subject = || {
        format!(
            "{id} {:?}",
            records
                .iter()
                .map(|record| (record.path(), &hashes[record.path()]))
                .collect::<Vec<_>>()
        )
    };
    let item = |at: usize| {
        Ok((
            records[at].id().into(),
            Some(records[at].path().into()),
            records[at].text()?,
        ))
    };
    let mut page = pages::page(id, (&subject, cursor), (records.len(), boundary), item)?;
    let finished = page
        .entries
        .iter()
        .filter(|entry| !entry.continues)
        .filter_map(|entry| entry.path.clone());
    plan.served
        .extend(finished.map(|path| (path.clone(), hashes[&path].clone())));
    page.required_done = Some(
        required
            .iter()
            .all(|record| plan.served.get(record.path()) == hashes.get(record.path())),
    );
    plan.save(project)?;
    Ok(page)
}

pub(super) fn required_files<'a>(plan: &StoredPlan, log: &'a Log) -> BTreeSet<Record<'a>> {
    plan.selected
        .iter()
        .filter_map(|key| log.by_key(key))
        .map(Record::whole)
        .collect()
}

pub(super) fn stage(
    project: &Project,
    id: &str,
    batch: &str,
    candidate: Option<Candidate>,
) -> Result<PlanStatus> {
    let ((_writer, mut plan), candidate) = (
        open_for_drafting(project, id)?,
        candidate.unwrap_or_default(),
    );
    if batch.is_empty() || batch.len() > 64 {
        return Err(Error::Usage(
            "a batch's key has 1 to 64 bytes, such as `1` or `billing`".into(),
        ));
    }
    let size = budget::size(&candidate);
    if size > budget::RESPONSE {
        refuse!(
            "this batch has {size} codepoints, and the limit is {}; split it, or give a large record to `submit` in a whole candidate",
            budget::RESPONSE
        );
    }
    if plan.batches.insert(batch.into(), candidate.clone()) != Some(candidate) {
        check_unique(&plan)?;
        (plan.stage, plan.revision) = (Stage::Drafting, plan.revision + 1);
        plan.save(project)?;
    }
    PlanStatus::of(project, id)
}

fn check_unique(plan: &StoredPlan) -> Result<()> {
    let (all, mut faults) = (Candidate::joined(plan.batches.values()), Faults::default());
    let rows = all
        .coverage
        .iter()
        .map(|row| (&row.source, "it has more than one coverage row"));
    let ids = all
        .replacements
        .iter()
        .map(|replacement| (&replacement.id, "it has more than one replacement"));
    let mut seen = HashSet::new();
    for (name, fault) in rows
        .chain(ids)
        .filter(|(name, fault)| !seen.insert((name.to_lowercase(), *fault)))
    {
        faults.add(
            name,
            fault,
            "keep it in one batch; staging a key again replaces that whole batch",
        );
    }
    faults.into_result()
}

pub(super) fn batches(project: &Project, id: &str, cursor: Option<&str>) -> Result<Page> {
    let plan = StoredPlan::load(project, id)?;
    let batches: Vec<_> = plan.batches.iter().collect();
    let item = |at: usize| {
        Ok((
            batches[at].0.clone(),
            None,
            serde_json::to_string(batches[at].1).unwrap_or_default(),
        ))
    };
    pages::page(
        id,
        (&|| format!("{id} batches {}", plan.revision), cursor),
        (batches.len(), 0),
        item,
    )
}

/// A candidate that has faults changes nothing, so the saved batches are not lost.
pub(super) fn submit(
    project: &Project,
    id: &str,
    candidate: Option<Candidate>,
) -> Result<PlanStatus> {
    let (_writer, mut plan) = StoredPlan::open(project, id)?;
    if candidate.is_some() || plan.stage == Stage::Scope {
        check_drafting(&plan)?;
    }
    if let Some(candidate) =
        candidate.filter(|candidate| *candidate != Candidate::joined(plan.batches.values()))
    {
        plan.batches = BTreeMap::from([(WHOLE.into(), candidate)]);
    }
    let log = plan.log(project)?;
    seal(project, plan, &log)
}

pub(super) fn seal(project: &Project, mut plan: StoredPlan, log: &Log) -> Result<PlanStatus> {
    let outcome = Outcome::of(&plan, log)?;
    let sealed = Stage::Sealed(outcome.seal());
    plan.revision += u64::from(plan.stage != sealed);
    plan.stage = sealed;
    plan.write(project, "review.md", outcome.review.as_bytes())?;
    plan.save(project)?;
    PlanStatus::with_outcome(project, &plan.id, |_| Some(outcome))
}

pub(super) fn review(project: &Project, id: &str, cursor: Option<&str>) -> Result<Page> {
    let review = Outcome::sealed(project, &StoredPlan::load(project, id)?)?.review;
    let item = |_| {
        Ok((
            "review".into(),
            Some(store::file(project, id, "review.md")?),
            review.clone(),
        ))
    };
    pages::page(id, (&|| current::hash(&review), cursor), (1, 0), item)
}

fn open_for_drafting(project: &Project, id: &str) -> Result<(Writer, StoredPlan)> {
    let (writer, plan) = StoredPlan::open(project, id)?;
    check_drafting(&plan).map(|()| (writer, plan))
}

fn check_drafting(plan: &StoredPlan) -> Result<()> {
    let id = &plan.id;
    match (plan.mode, &plan.stage) {
        (Mode::Archive | Mode::Restore, _) => {
            refuse!(
                "{id} only moves records, so there is nothing to draft; go on with `review` and `ask`"
            )
        }
        (_, Stage::Scope) => refuse!(
            "nobody has approved the scope of {id} yet; use `ask`, or have the person run `adr compaction --confirm {id}`"
        ),
        _ => Ok(()),
    }
}
