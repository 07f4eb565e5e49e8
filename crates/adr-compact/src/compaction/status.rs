//! Where plans stand.

use super::outcome::{Outcome, journal_names};
use crate::error::Result;
use crate::ledger::files::{PlanFile, plan_ids};
use crate::ledger::receipt::{Choice, Receipt};
use crate::ledger::slots::Slot;
use crate::ledger::stored_plan::{Mode, Stage, StoredPlan};
use crate::write::is_write_pending;
use crate::write::journal::Transaction;
use adr_context::{Schema, budget};
use adr_core::Project;
use schemars::JsonSchema;
use serde::Serialize;

// A status must fit one response, so each list is cut: the longer its items, the sooner.
const MOST_BATCHES: usize = 30;
const MOST_PATHS: usize = 12;
const MOST_DAMAGED: usize = 5;
const MOST_BLOCKERS: usize = 4;
/// Room for the field names, the count and the flag that stand around a list of plans.
const LIST_FRAME: usize = 200;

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
    /// It was ended, and nothing was written.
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
        let mut facts = Facts::load(project, id)?;
        if facts.pending.is_none() && facts.receipt.is_none() {
            facts.outcome = Outcome::sealed(project, &facts.plan).ok();
        }
        facts.into_status(project)
    }

    /// Like [`PlanStatus::of`], without working out the outcome a second time.
    pub(super) fn just_sealed(project: &Project, id: &str, outcome: Outcome) -> Result<Self> {
        let mut facts = Facts::load(project, id)?;
        facts.outcome = Some(outcome);
        facts.into_status(project)
    }
}

impl Plans {
    pub(super) fn of(project: &Project) -> Result<Self> {
        let mut plans = Vec::new();
        let mut damaged = Vec::new();
        for id in plan_ids(project) {
            match PlanStatus::of(project, &id) {
                Ok(status) => plans.push(status),
                Err(error) => damaged.push(error.to_string()),
            }
        }
        plans.sort_by_key(|status| (status.state.is_finished(), status.plan.clone()));
        let damaged = budget::first_few(damaged, MOST_DAMAGED);
        let omitted = budget::fit(&mut plans, budget::room_beside(&damaged) - LIST_FRAME);
        Ok(Self {
            schema: Schema::CURRENT,
            plans,
            omitted,
            damaged,
            write_pending: is_write_pending(project),
        })
    }
}

impl State {
    fn is_finished(self) -> bool {
        matches!(self, Self::Applied | Self::Drafts | Self::Cancelled)
    }

    fn next_step(self, id: &str) -> String {
        let ask =
            format!("`ask`, or have the person run `adr compaction --confirm {id}` in a terminal");
        match self {
            Self::Scope => format!("the scope needs an answer: {ask}"),
            Self::Drafting => "read `evidence`, `stage` batches, then `submit`".into(),
            Self::Sealed => format!("the review needs an answer: {ask}"),
            Self::Void => {
                "the log or adr itself changed after it was sealed; `submit` it again".into()
            }
            Self::Pending => "publication is incomplete; run `adr recover`".into(),
            Self::Applied => "commit the changed files".into(),
            Self::Drafts => "`adr accept ID --write` accepts a saved record".into(),
            Self::Cancelled => "nothing was written".into(),
        }
    }
}

/// All that is known about one plan.
struct Facts {
    plan: StoredPlan,
    receipt: Option<Receipt>,
    /// Its own write, if that was interrupted.
    pending: Option<Transaction>,
    /// Set while it awaits an answer and its seal holds.
    outcome: Option<Outcome>,
}

impl Facts {
    fn load(project: &Project, id: &str) -> Result<Self> {
        let mut facts = Self {
            plan: StoredPlan::load(project, id)?,
            receipt: Receipt::load(project, id)?,
            pending: None,
            outcome: None,
        };
        if let Some(pending) = Transaction::pending(project)?
            && let Some(approved) = &pending.approved
            && approved.plan == id
        {
            facts.pending = Some(pending);
        }
        Ok(facts)
    }

    /// Approval does not change the stored plan, so a journal or a receipt outranks its stage.
    fn state(&self) -> State {
        if self.pending.is_some() {
            return State::Pending;
        }
        if let Some(receipt) = &self.receipt {
            return match receipt.choice {
                Choice::Drafts => State::Drafts,
                _ => State::Applied,
            };
        }
        match self.plan.stage {
            Stage::Scope => State::Scope,
            Stage::Drafting => State::Drafting,
            Stage::Sealed(_) if self.outcome.is_some() => State::Sealed,
            Stage::Sealed(_) => State::Void,
            Stage::Cancelled => State::Cancelled,
        }
    }

    fn journals(&self, project: &Project) -> Result<Vec<JournalStatus>> {
        let mut journals = Vec::new();
        if let Some(pending) = &self.pending {
            for progress in pending.progress(project)? {
                journals.push(JournalStatus {
                    name: progress.journal.to_string(),
                    complete: progress.is_complete,
                });
            }
        } else if let Some(receipt) = &self.receipt {
            for name in journal_names(&self.plan, receipt.choice) {
                journals.push(JournalStatus {
                    name: name.to_string(),
                    complete: true,
                });
            }
        }
        Ok(journals)
    }

    /// An open plan holds all its slots, and a finished one only those that it filled.
    fn slots(&self) -> Vec<Slot> {
        match &self.receipt {
            Some(receipt) => self.plan.filled_slots(receipt),
            None if self.plan.stage == Stage::Cancelled => Vec::new(),
            None => self.plan.titled_slots(),
        }
    }

    fn into_status(self, project: &Project) -> Result<PlanStatus> {
        let state = self.state();
        let journals = self.journals(project)?;
        let slots = self.slots();
        let plan = self.plan;
        let review = match plan.stage {
            Stage::Sealed(_) => Some(PlanFile::Review.path(project, &plan.id)?),
            _ => None,
        };
        let blockers = match self.outcome {
            Some(outcome) => budget::first_few(outcome.effects.blockers, MOST_BLOCKERS),
            None => Vec::new(),
        };
        Ok(PlanStatus {
            schema: Schema::CURRENT,
            next_step: state.next_step(&plan.id),
            plan: plan.id,
            mode: plan.mode,
            state,
            sources: budget::first_few(plan.selected, MOST_PATHS),
            slots,
            batches: budget::first_few(plan.batches.into_keys(), MOST_BATCHES),
            review,
            blockers,
            journals,
            receipt: self.receipt.map(shortened),
        })
    }
}

/// A receipt with only the first of its paths. Its file has them all.
fn shortened(receipt: Receipt) -> Receipt {
    Receipt {
        hashes: receipt.hashes.into_iter().take(MOST_PATHS).collect(),
        moved: receipt.moved.into_iter().take(MOST_PATHS).collect(),
        ..receipt
    }
}
