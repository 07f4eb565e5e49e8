//! Where plans stand.

use super::outcome::{Outcome, journal_names};
use super::store::{self, Receipt, Slot, Stage, StoredPlan};
use super::{Choice, Mode};
use crate::error::Result;
use crate::write::journal::Transaction;
use adr_context::{Schema, budget};
use adr_core::Project;
use schemars::JsonSchema;
use serde::Serialize;

/// A receipt's lists are cut here in a reply. Its file has them whole.
const MOST_LISTED: usize = 12;

/// Where one plan stands.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PlanStatus {
    /// The version of this format.
    pub schema: Schema,
    /// The plan.
    pub plan: String,
    /// What it does.
    pub mode: Mode,
    /// How far it is.
    pub state: State,
    /// What to do next.
    pub next_step: String,
    /// The first of its selected sources.
    pub sources: Vec<String>,
    /// The records that it has reserved.
    pub slots: Vec<Slot>,
    /// The keys of its saved batches.
    pub batches: Vec<String>,
    /// Its review file, once there is one.
    pub review: Option<String>,
    /// What keeps it from being executed.
    pub blockers: Vec<String>,
    /// Each journal of an approved plan.
    pub journals: Vec<JournalStatus>,
    /// The record of its approval, with the first few of its hashes and moves.
    pub receipt: Option<Receipt>,
}

/// How far a plan is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum State {
    /// Its scope awaits an answer.
    Scope,
    /// It may be read and drafted.
    Drafting,
    /// Its review awaits an answer.
    Sealed,
    /// It was sealed, and something has changed since.
    Void,
    /// It is approved, and its writing was interrupted.
    Pending,
    /// It is approved and written.
    Applied,
    /// Its records were saved as proposed.
    Drafts,
    /// A person ended it.
    Cancelled,
}

/// One journal of an approved plan.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct JournalStatus {
    /// What it writes.
    pub name: String,
    /// Whether all of it is written.
    pub complete: bool,
}

/// The plans of this checkout.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Plans {
    /// The version of this format.
    pub schema: Schema,
    /// Open ones first, and as many as fit a response.
    pub plans: Vec<PlanStatus>,
    /// How many did not fit.
    pub omitted: usize,
    /// Plans that cannot be read, each with the reason.
    pub damaged: Vec<String>,
    /// Whether an interrupted write awaits `adr recover`.
    pub write_pending: bool,
}

impl PlanStatus {
    /// Where the plan with this ID stands.
    pub fn of(project: &Project, id: &str) -> Result<Self> {
        Self::with_outcome(project, id, |plan| Outcome::sealed(project, plan).ok())
    }

    /// `sealed` gives the outcome of an open plan whose seal holds.
    pub(super) fn with_outcome(
        project: &Project,
        id: &str,
        sealed: impl FnOnce(&StoredPlan) -> Option<Outcome>,
    ) -> Result<Self> {
        let (plan, mut receipt) = (StoredPlan::load(project, id)?, Receipt::load(project, id)?);
        let pending = Transaction::pending(project)?.filter(|pending| {
            pending
                .approved
                .as_ref()
                .is_some_and(|approved| approved.plan == id)
        });
        let is_open = pending.is_none() && receipt.is_none();
        let outcome = is_open.then(|| sealed(&plan)).flatten();
        let ask =
            format!("`ask`, or have the person run `adr compaction --confirm {id}` in a terminal");
        let (state, next_step) = match (&plan.stage, receipt.as_ref().map(|receipt| receipt.choice))
        {
            _ if pending.is_some() => (
                State::Pending,
                "publication is incomplete; run `adr recover`".into(),
            ),
            (_, Some(Choice::Drafts)) => (
                State::Drafts,
                "`adr accept ID --write` accepts a saved record".into(),
            ),
            (_, Some(_)) => (State::Applied, "commit the changed files".into()),
            (Stage::Cancelled, _) => (State::Cancelled, "nothing was written".into()),
            (Stage::Scope, _) => (State::Scope, format!("the scope needs an answer: {ask}")),
            (Stage::Drafting, _) => (
                State::Drafting,
                "read `evidence`, `stage` batches, then `submit`".into(),
            ),
            (Stage::Sealed(_), _) if outcome.is_some() => {
                (State::Sealed, format!("the review needs an answer: {ask}"))
            }
            (Stage::Sealed(_), _) => (
                State::Void,
                "something changed after it was sealed; `submit` it again".into(),
            ),
        };
        let journals = match (&pending, &receipt) {
            (Some(pending), _) => pending.progress(project)?,
            (None, Some(receipt)) => journal_names(&plan, receipt.choice)
                .iter()
                .map(|&name| (name.into(), true))
                .collect(),
            (None, None) => Vec::new(),
        };
        for list in receipt
            .iter_mut()
            .flat_map(|receipt| [&mut receipt.hashes, &mut receipt.moved])
        {
            *list = std::mem::take(list).into_iter().take(MOST_LISTED).collect();
        }
        let is_used = |slot: &Slot| {
            state != State::Cancelled
                && receipt
                    .as_ref()
                    .is_none_or(|_| project.read_generated(&slot.path).is_some())
        };
        Ok(Self {
            schema: Schema::CURRENT,
            plan: id.into(),
            mode: plan.mode,
            state,
            next_step,
            sources: budget::first_few(plan.selected, MOST_LISTED),
            slots: plan.slots.into_iter().filter(is_used).collect(),
            batches: budget::first_few(plan.batches.into_keys(), 30),
            review: matches!(plan.stage, Stage::Sealed(_))
                .then(|| store::file(project, id, "review.md"))
                .transpose()?,
            blockers: budget::first_few(
                outcome
                    .map(|outcome| outcome.obstacles.blockers)
                    .unwrap_or_default(),
                4,
            ),
            journals: journals
                .into_iter()
                .map(|(name, complete)| JournalStatus { name, complete })
                .collect(),
            receipt,
        })
    }
}

impl Plans {
    pub(super) fn of(project: &Project) -> Result<Self> {
        let (mut plans, mut damaged) = (Vec::new(), Vec::new());
        for id in store::ids(project) {
            PlanStatus::of(project, &id).map_or_else(
                |error| damaged.push(error.to_string()),
                |status| plans.push(status),
            );
        }
        plans.sort_by_key(|status| {
            (
                matches!(
                    status.state,
                    State::Applied | State::Drafts | State::Cancelled
                ),
                status.plan.clone(),
            )
        });
        let (damaged, write_pending) = (
            budget::first_few(damaged, 5),
            crate::is_write_pending(project),
        );
        let omitted = budget::fit(&mut plans, budget::room_beside(&damaged) - 200);
        Ok(Self {
            schema: Schema::CURRENT,
            plans,
            omitted,
            damaged,
            write_pending,
        })
    }
}
