//! Compaction under a person's review: a reviewed summary, fewer records, and an archive. Nothing is deleted.
//!
//! An agent or a person writes the words. This module supplies the evidence, checks the structure, puts a
//! [`Question`], and applies exactly what was reviewed. How the person is asked is up to the front end.

// From the bottom up: `request`, `pages`, `faults`, `sources` and `effects` know nothing of the
// rest. `replacements`, `proposal`, `coverage` and `summary` validate a candidate, and `statements`,
// `shifts`, `comparison` and `flags` compare its words with those of the sources. `views`, `moves`,
// `archiving`, `review` and `publishing` work out a plan's `outcome`. On that stand `status` and
// the steps: `analysis`, `drafting`, `start` and `question`.
mod analysis;
mod archiving;
mod comparison;
mod coverage;
mod drafting;
mod effects;
mod faults;
mod flags;
mod moves;
mod outcome;
mod pages;
mod proposal;
mod publishing;
mod question;
mod replacements;
mod request;
mod review;
mod shape;
mod shifts;
mod sources;
mod start;
mod statements;
mod status;
mod summary;
#[cfg(test)]
mod tests;
mod views;

pub use crate::fault::Fault;
pub use crate::ledger::candidate::Candidate;
pub use crate::ledger::receipt::{Choice, Receipt};
pub use crate::ledger::slots::Slot;
pub use crate::ledger::stored_plan::Mode;
pub use analysis::Analysis;
pub use pages::{Page, Piece};
pub use question::Question;
pub use request::{Action, Request};
pub use status::{JournalStatus, PlanStatus, Plans, State};

use crate::error::Result;
use adr_core::{Date, Project};
use moves::Direction;
use schemars::JsonSchema;
use serde::Serialize;

/// The answer to a [`Request`]. Each fits one response.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Reply {
    /// To `analyze`.
    Analysis(Analysis),
    /// To `evidence`, `batches` and `review`.
    Page(Page),
    /// To `status` without a plan.
    Plans(Plans),
    /// To all others.
    Plan(Box<PlanStatus>),
}

/// Carries out one step. After `start` and `ask`, the front end puts the plan's [`Question`] to the person.
pub fn perform(project: &Project, request: &Request, today: Date) -> Result<Reply> {
    request.validate()?;
    // Validation has made sure that each step has the arguments that it needs.
    let plan = request.plan.as_deref().unwrap_or_default();
    let batch = request.batch.as_deref().unwrap_or_default();
    let cursor = request.cursor.as_deref();
    let candidate = request.candidate.clone();
    let status = match request.action {
        Action::Analyze => return Ok(Reply::Analysis(Analysis::of(&project.load()?))),
        Action::Evidence => {
            return drafting::evidence(project, plan, &request.sources, cursor).map(Reply::Page);
        }
        Action::Batches => return drafting::batches(project, plan, cursor).map(Reply::Page),
        Action::Review => return drafting::review(project, plan, cursor).map(Reply::Page),
        Action::Status if plan.is_empty() => return Ok(Reply::Plans(Plans::of(project)?)),
        Action::Status | Action::Ask => PlanStatus::of(project, plan)?,
        Action::Start => start::begin(project, request, today)?,
        Action::Archive => start::moving(project, request, Direction::ToArchive, today)?,
        Action::Restore => start::moving(project, request, Direction::Back, today)?,
        Action::Stage => drafting::stage(project, plan, batch, candidate.unwrap_or_default())?,
        Action::Cancel => drafting::cancel(project, plan)?,
        Action::Submit => drafting::submit(project, plan, candidate)?,
    };
    Ok(Reply::Plan(status.into()))
}
