//! From the scope's approval to a sealed plan. Only local state is written.

use super::faults::Faults;
use super::outcome::Outcome;
use super::pages::{Page, Piece, Texts};
use super::sources;
use super::status::PlanStatus;
use crate::error::{Error, Result, refuse};
use crate::ledger::candidate::Candidate;
use crate::ledger::files::PlanFile;
use crate::ledger::stored_plan::{Mode, Stage, StoredPlan};
use adr_context::budget;
use adr_core::{Log, Project, Record, current};
use std::collections::{BTreeMap, HashSet};

/// The key of the one batch that a full submission becomes.
const WHOLE: &str = "submitted";
/// A plan's status lists the keys of its batches, and must fit one response.
const LONGEST_KEY: usize = 64;

/// The selected sources, then the other current records; or just the records in `names`.
pub(super) fn evidence(
    project: &Project,
    id: &str,
    names: &[String],
    cursor: Option<&str>,
) -> Result<Page> {
    let (_writer, mut plan) = StoredPlan::open(project, id)?;
    check_drafting(&plan)?;
    let log = plan.log(project)?;
    let required = sources::required_files(&plan, &log);
    let hashes = log.hashes();

    let mut records: Vec<Record> = Vec::new();
    let mut page_break = None;
    if names.is_empty() {
        records.extend(&required);
        // A reader may stop after the required ones, and then pays for no others.
        page_break = Some(records.len());
        for record in log.records() {
            if record.effective().is_current() && !required.contains(&record) {
                records.push(record);
            }
        }
    } else {
        records.extend(sources::named(&log, names)?.into_iter().map(Record::whole));
    }
    let texts = Texts {
        plan: id,
        subject: &|| evidence_subject(id, &records, &hashes),
        count: records.len(),
        page_break,
        read: &|at| {
            let record = records[at];
            Ok(Piece::whole(
                record.id(),
                Some(record.path()),
                record.own_text()?,
            ))
        },
    };
    let mut page = texts.page(cursor)?;

    for piece in &page.entries {
        if !piece.continues
            && let Some(record) = records.iter().find(|record| record.id() == piece.id)
        {
            let key = record.key();
            plan.served.insert(key.clone(), hashes[&key].clone());
        }
    }
    let required_done = required
        .iter()
        .all(|record| sources::was_served(*record, &plan, &hashes));
    page.required_done = Some(required_done);
    plan.save(project)?;
    Ok(page)
}

fn evidence_subject(id: &str, records: &[Record], hashes: &BTreeMap<String, String>) -> String {
    let files: Vec<_> = records
        .iter()
        .map(|record| (record.key(), &hashes[&record.key()]))
        .collect();
    format!("{id} {files:?}")
}

/// Saves one batch under its key, in place of any that had the key.
pub(super) fn stage(
    project: &Project,
    id: &str,
    key: &str,
    batch: Candidate,
) -> Result<PlanStatus> {
    let (_writer, mut plan) = StoredPlan::open(project, id)?;
    check_drafting(&plan)?;
    if key.is_empty() || key.len() > LONGEST_KEY {
        return Err(Error::Usage(format!(
            "a batch's key has 1 to {LONGEST_KEY} bytes, such as `1` or `billing`"
        )));
    }
    let size = budget::size(&batch);
    if size > budget::RESPONSE {
        refuse!(
            "this batch has {size} codepoints, and the limit is {}; split it, \
             or give a large record to `submit` in a whole candidate",
            budget::RESPONSE
        );
    }
    // A request that is merely repeated does not unseal the plan.
    if plan.batches.get(key) != Some(&batch) {
        plan.batches.insert(key.into(), batch);
        check_unique(&plan.candidate())?;
        plan.revise(Stage::Drafting);
        plan.save(project)?;
    }
    PlanStatus::of(project, id)
}

/// Refuses a source or a replacement that the batches name twice.
fn check_unique(all: &Candidate) -> Result<()> {
    const REPAIR: &str = "keep it in one batch; staging a key again replaces that whole batch";

    let mut faults = Faults::default();
    let mut sources = HashSet::new();
    for row in &all.coverage {
        if !sources.insert(row.source.to_lowercase()) {
            faults.add(&row.source, "it has more than one coverage row", REPAIR);
        }
    }
    let mut ids = HashSet::new();
    for replacement in &all.replacements {
        if !ids.insert(replacement.id.to_lowercase()) {
            faults.add(&replacement.id, "it has more than one replacement", REPAIR);
        }
    }
    faults.into_result()
}

pub(super) fn batches(project: &Project, id: &str, cursor: Option<&str>) -> Result<Page> {
    let plan = StoredPlan::load(project, id)?;
    let batches: Vec<_> = plan.batches.iter().collect();
    let texts = Texts {
        plan: id,
        subject: &|| format!("{id} batches {}", plan.revision),
        count: batches.len(),
        page_break: None,
        read: &|at| {
            let (key, batch) = batches[at];
            let json = serde_json::to_string(batch).unwrap_or_default();
            Ok(Piece::whole(key, None, json))
        },
    };
    texts.page(cursor)
}

/// Seals `candidate`, or else the saved batches. A candidate that has faults changes nothing, so
/// the batches are not lost.
pub(super) fn submit(
    project: &Project,
    id: &str,
    candidate: Option<Candidate>,
) -> Result<PlanStatus> {
    let (_writer, mut plan) = StoredPlan::open(project, id)?;
    // With no candidate, even a plan that only moves records may be sealed anew.
    if candidate.is_some() || plan.stage == Stage::Scope {
        check_drafting(&plan)?;
    }
    if let Some(candidate) = candidate
        && candidate != plan.candidate()
    {
        plan.batches = BTreeMap::from([(WHOLE.into(), candidate)]);
    }
    let log = plan.log(project)?;
    seal(project, plan, &log)
}

/// The caller holds the lock.
pub(super) fn seal(project: &Project, mut plan: StoredPlan, log: &Log) -> Result<PlanStatus> {
    let outcome = Outcome::of(&plan, log)?;
    let sealed = Stage::Sealed(outcome.seal());
    if plan.stage != sealed {
        plan.revise(sealed);
    }
    outcome.save_review(project, &plan)?;
    plan.save(project)?;
    PlanStatus::just_sealed(project, &plan.id, outcome)
}

/// Ends a plan. That writes no record, so it needs nobody's consent, and its batches can still be read.
pub(super) fn cancel(project: &Project, id: &str) -> Result<PlanStatus> {
    if StoredPlan::load(project, id)?.stage != Stage::Cancelled {
        let (_writer, mut plan) = StoredPlan::open(project, id)?;
        plan.revise(Stage::Cancelled);
        plan.save(project)?;
    }
    PlanStatus::of(project, id)
}

pub(super) fn review(project: &Project, id: &str, cursor: Option<&str>) -> Result<Page> {
    let plan = StoredPlan::load(project, id)?;
    let review = Outcome::sealed(project, &plan)?.review;
    let file = PlanFile::Review.path(project, id)?;
    let texts = Texts {
        plan: id,
        subject: &|| current::hash(&review),
        count: 1,
        page_break: None,
        read: &|_| Ok(Piece::whole("review", Some(&file), review.clone())),
    };
    texts.page(cursor)
}

fn check_drafting(plan: &StoredPlan) -> Result<()> {
    let id = &plan.id;
    if matches!(plan.mode, Mode::Archive | Mode::Restore) {
        refuse!(
            "{id} only moves records, so there is nothing to draft; go on with `review` and `ask`"
        );
    }
    if plan.stage == Stage::Scope {
        refuse!(
            "nobody has approved the scope of {id} yet; use `ask`, \
             or have the person run `adr compaction --confirm {id}`"
        );
    }
    Ok(())
}
