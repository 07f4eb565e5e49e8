//! The one place where a plan gets a person's consent.

use super::outcome::{ACCEPTANCE, Outcome};
use super::store::{self, Receipt, Stage, StoredPlan};
use super::{PlanStatus, drafting, review};
use crate::Writer;
use crate::error::{Result, refuse};
use crate::plan::{Step, bytes};
use crate::stored::{Stored, hash};
use crate::write::journal::{Approved, Journal};
use adr_core::Project;
use jiff::{SignedDuration, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A plan's open question: its scope or, once it is sealed, its review.
///
/// It is bound to the plan's revision and hashes, and is never stored. Answering uses it up.
#[derive(Debug)]
pub struct Question {
    /// What to show the person.
    pub message: String,
    /// The possible answers, with `cancel` first.
    pub choices: Vec<Choice>,
    /// The whole review, unless this is the scope question.
    pub review: Option<String>,
    plan: String,
    binding: String,
    expires: Timestamp,
}

/// A person's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Choice {
    /// End the plan, and write nothing.
    Cancel,
    /// Allow reading and drafting, and nothing more.
    Draft,
    /// Send it back to drafting.
    Changes,
    /// Save the new records as proposed, with no index and no CURRENT.
    Drafts,
    /// Accept and execute.
    Accept,
    /// Publish the summary.
    Publish,
}

impl Choice {
    /// The word that a person picks, and what it does.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Cancel => ("cancel", "end the plan and write nothing"),
            Self::Draft => ("draft", "allow reading and drafting, and nothing more"),
            Self::Changes => ("changes", "send it back to drafting"),
            Self::Drafts => (
                "drafts",
                "save the new records as proposed, and nothing else",
            ),
            Self::Accept => ("accept", "apply exactly what the review shows"),
            Self::Publish => ("publish", "write the summary as the review shows it"),
        }
    }
}

impl Question {
    /// How long a question can be answered.
    pub const LIFETIME: SignedDuration = SignedDuration::from_mins(30);

    /// The open question of a plan.
    pub fn of(project: &Project, plan: &str, now: Timestamp) -> Result<Self> {
        let (_writer, plan) = StoredPlan::open(project, plan)?;
        let (question, outcome) = Self::with_outcome(project, &plan, now)?;
        // The file that the question names must be the review that it is about.
        outcome.map_or(Ok(()), |outcome| {
            plan.write(project, "review.md", outcome.review.as_bytes())
        })?;
        Ok(question)
    }

    /// The choice that a word names, if it is one of this question's.
    pub fn choice(&self, word: &str) -> Option<Choice> {
        self.choices
            .iter()
            .copied()
            .find(|choice| choice.describe().0 == word)
    }

    /// Carries out a person's answer. `actor` says who or what relayed it.
    pub fn answer(
        self,
        project: &Project,
        choice: Choice,
        actor: &str,
        now: Timestamp,
    ) -> Result<PlanStatus> {
        let id = &self.plan;
        if now > self.expires || !self.choices.contains(&choice) {
            refuse!(
                "that answer came after 30 minutes, or was not on offer, so it is no approval; `ask` about {id} again"
            );
        }
        let (writer, mut plan) = StoredPlan::open(project, id)?;
        let (fresh, outcome) = Self::with_outcome(project, &plan, now)?;
        if fresh.binding != self.binding {
            refuse!(
                "{id} or its sources changed after the question was put, so the answer is void; `ask` again"
            );
        }
        match (choice, outcome) {
            (Choice::Accept | Choice::Publish | Choice::Drafts, Some(outcome)) => {
                execute(project, &writer, &plan, outcome, (choice, actor, now))?
            }
            _ => {
                (plan.stage, plan.revision) = (
                    if choice == Choice::Cancel {
                        Stage::Cancelled
                    } else {
                        Stage::Drafting
                    },
                    plan.revision + 1,
                );
                plan.save(project)?;
            }
        }
        PlanStatus::of(project, id)
    }

    fn with_outcome(
        project: &Project,
        plan: &StoredPlan,
        now: Timestamp,
    ) -> Result<(Self, Option<Outcome>)> {
        let (id, purpose) = (&plan.id, review::purpose(plan));
        let (message, choices, basis, outcome) = if plan.stage == Stage::Scope {
            let log = plan.log(project)?;
            let texts: Vec<String> = drafting::required_files(plan, &log)
                .iter()
                .map(|record| record.text().unwrap_or_default())
                .collect();
            let characters: usize = texts.iter().map(|text| text.chars().count()).sum();
            let (sources, tokens) = (texts.len(), characters / 4);
            let message = format!(
                "Scope of {id}. {purpose} Drafting must read {sources} sources: {characters} characters, roughly {tokens} tokens."
            );
            (
                message,
                vec![Choice::Cancel, Choice::Draft],
                hash(texts.concat()),
                None,
            )
        } else {
            let (outcome, file) = (
                Outcome::sealed(project, plan)?,
                store::file(project, id, "review.md")?,
            );
            let blocked = outcome
                .obstacles
                .blockers
                .first()
                .map(|blocker| format!(" It cannot be executed: {blocker}."))
                .unwrap_or_default();
            let message =
                format!("Review of {id}. {purpose} Read {file} before you answer.{blocked}");
            (
                message,
                outcome.choices(plan.mode),
                outcome.seal(),
                Some(outcome),
            )
        };
        let legend: String = choices
            .iter()
            .map(|choice| choice.describe())
            .map(|(word, effect)| format!("\n  {word}: {effect}"))
            .collect();
        let question = Self {
            message: adr_core::text::one_line(&message) + &legend,
            choices,
            review: outcome.as_ref().map(|outcome| outcome.review.clone()),
            plan: id.clone(),
            binding: format!("{} {basis}", plan.revision),
            expires: now.saturating_add(Self::LIFETIME).unwrap_or(now),
        };
        Ok((question, outcome))
    }
}

/// The approval and all its journals are stored in one step, so there is no gap after it in which it could be lost.
fn execute(
    project: &Project,
    writer: &Writer,
    plan: &StoredPlan,
    outcome: Outcome,
    (choice, actor, now): (Choice, &str, Timestamp),
) -> Result<()> {
    let (seal, review) = (outcome.seal(), hash(&outcome.review));
    let (mut journals, moved) = match choice {
        Choice::Drafts => (
            vec![Journal {
                name: ACCEPTANCE.into(),
                steps: outcome.drafts,
            }],
            Default::default(),
        ),
        _ => (outcome.journals, outcome.moves),
    };
    let written = journals
        .iter()
        .flat_map(|journal| &journal.steps)
        .filter_map(|step| Some((step.path.clone(), hash(bytes(&step.after)?))));
    let (actor, time) = (
        adr_core::text::clip(&adr_core::text::one_line(actor), 120).into(),
        now.strftime("%FT%TZ").to_string(),
    );
    let receipt = Receipt {
        actor,
        choice,
        time,
        revision: plan.revision,
        seal,
        review,
        hashes: written.collect(),
        moved,
    };
    let path = store::file(project, &plan.id, "receipt.json")?;
    journals[0].steps.push(Step {
        path,
        before: None,
        after: Some(receipt.encode().into()),
        moved_from: None,
    });
    let approved = Approved {
        plan: plan.id.clone(),
        roots: plan.roots.clone(),
        reviewed: outcome.snapshot,
    };
    writer.commit(
        &format!("{} {}", choice.describe().0, plan.id),
        journals,
        Some(approved),
    )
}
