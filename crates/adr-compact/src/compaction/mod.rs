//! Compaction under a person's review: a reviewed summary, fewer records, and an archive. Nothing is deleted.
//!
//! An agent or a person writes the words. This module supplies the evidence, checks the structure, puts a
//! [`Question`], and applies exactly what was reviewed. How the person is asked is up to the front end.

mod analysis;
mod binding;
mod candidate;
mod coverage;
mod drafting;
mod moves;
mod outcome;
mod pages;
mod question;
mod replacements;
mod request;
mod review;
mod start;
mod status;
pub(crate) mod store;
#[cfg(test)]
mod tests;
mod views;

pub use analysis::Analysis;
pub use candidate::{Candidate, Fault};
pub use pages::{Page, Piece};
pub use question::{Choice, Question};
pub use request::{Action, Mode, Request};
pub use status::{JournalStatus, PlanStatus, Plans, State};
pub use store::{Receipt, Slot};

use crate::error::Result;
use adr_core::{Date, Project};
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
    let (plan, cursor) = (
        request.plan.as_deref().unwrap_or_default(),
        request.cursor.as_deref(),
    );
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
        Action::Archive | Action::Restore => start::moving(project, request, today)?,
        Action::Stage => drafting::stage(
            project,
            plan,
            request.batch.as_deref().unwrap_or_default(),
            request.candidate.clone(),
        )?,
        Action::Submit => drafting::submit(project, plan, request.candidate.clone())?,
    };
    Ok(Reply::Plan(status.into()))
}
