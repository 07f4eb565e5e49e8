//! The one place where a plan gets a person's consent.

use super::effects::Moves;
use super::outcome::Outcome;
use super::review;
use super::sources::{CHARACTERS_PER_TOKEN, required_files};
use super::status::PlanStatus;
use crate::error::{Result, refuse};
use crate::ledger::files::PlanFile;
use crate::ledger::receipt::{Choice, Receipt};
use crate::ledger::stored_plan::{Stage, StoredPlan};
use crate::plan::{Step, bytes};
use crate::stored::{Stored, hash};
use crate::write::Writer;
use crate::write::journal::{Approved, Journal, JournalName};
use adr_core::{Project, text};
use jiff::{SignedDuration, Timestamp};
use std::collections::BTreeMap;

/// A client names itself, and its name is shown in every status of the plan.
const LONGEST_ACTOR: usize = 120;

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

impl Question {
    /// How long a question can be answered.
    pub const LIFETIME: SignedDuration = SignedDuration::from_mins(30);

    /// The open question of a plan.
    pub fn of(project: &Project, plan: &str, now: Timestamp) -> Result<Self> {
        let (_writer, plan) = StoredPlan::open(project, plan)?;
        let matter = Matter::of(project, &plan)?;
        let mut message = text::one_line(&matter.message);
        for choice in &matter.choices {
            let (word, effect) = choice.describe();
            message += &format!("\n  {word}: {effect}");
        }
        // The file that the question names must be the review that it is about.
        if let Some(outcome) = &matter.outcome {
            outcome.save_review(project, &plan)?;
        }
        let review = matter.outcome.map(|outcome| outcome.review);
        Ok(Self {
            message,
            choices: matter.choices,
            review,
            plan: plan.id,
            binding: matter.binding,
            expires: now.saturating_add(Self::LIFETIME).unwrap_or(now),
        })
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
                "that answer came after 30 minutes, or was not on offer, so it is no approval; \
                 `ask` about {id} again"
            );
        }
        let (writer, mut plan) = StoredPlan::open(project, id)?;
        let matter = Matter::of(project, &plan)?;
        if matter.binding != self.binding {
            refuse!(
                "{id} or its sources changed after the question was put, so the answer is void; \
                 `ask` again"
            );
        }
        match (choice, matter.outcome) {
            (Choice::Accept | Choice::Publish | Choice::Drafts, Some(outcome)) => {
                let approval = Approval {
                    choice,
                    actor,
                    time: now,
                };
                execute(project, &writer, &plan, outcome, approval)?;
            }
            (Choice::Cancel, _) => {
                plan.revise(Stage::Cancelled);
                plan.save(project)?;
            }
            _ => {
                plan.revise(Stage::Drafting);
                plan.save(project)?;
            }
        }
        PlanStatus::of(project, id)
    }
}

/// What a question is about. It is worked out when the question is put, and again at the answer.
struct Matter {
    message: String,
    choices: Vec<Choice>,
    /// The plan's revision, and the hash of all that the answer rests on.
    binding: String,
    /// The scope question has none.
    outcome: Option<Outcome>,
}

impl Matter {
    fn of(project: &Project, plan: &StoredPlan) -> Result<Self> {
        match plan.stage {
            Stage::Scope => Self::scope(project, plan),
            _ => Self::review(project, plan),
        }
    }

    fn scope(project: &Project, plan: &StoredPlan) -> Result<Self> {
        let log = plan.log(project)?;
        let sources = required_files(plan, &log);
        let mut all_text = String::new();
        for source in &sources {
            all_text += &source.own_text().unwrap_or_default();
        }
        let characters = all_text.chars().count();
        let message = format!(
            "Scope of {}. {} Drafting must read {} sources: {characters} characters, \
             roughly {} tokens.",
            plan.id,
            review::purpose(plan),
            sources.len(),
            characters / CHARACTERS_PER_TOKEN
        );
        Ok(Self {
            message,
            choices: vec![Choice::Cancel, Choice::Draft],
            binding: format!("{} {}", plan.revision, hash(all_text)),
            outcome: None,
        })
    }

    fn review(project: &Project, plan: &StoredPlan) -> Result<Self> {
        let outcome = Outcome::sealed(project, plan)?;
        let mut message = format!(
            "Review of {}. {} Read {} before you answer.",
            plan.id,
            review::purpose(plan),
            PlanFile::Review.path(project, &plan.id)?
        );
        // A form may show nothing but this message.
        if outcome.flags > 0 {
            message += &format!(
                " ⚠️ Sentences flagged as changed or lost: {}.",
                outcome.flags
            );
        }
        if let Some(blocker) = outcome.effects.blockers.first() {
            message += &format!(" It cannot be executed: {blocker}.");
        }
        Ok(Self {
            message,
            choices: outcome.choices(plan.mode),
            binding: format!("{} {}", plan.revision, outcome.seal()),
            outcome: Some(outcome),
        })
    }
}

/// An answer that allows a write.
struct Approval<'a> {
    choice: Choice,
    actor: &'a str,
    time: Timestamp,
}

/// The approval and all its journals are stored in one step, so there is no gap after it in which
/// it could be lost.
fn execute(
    project: &Project,
    writer: &Writer,
    plan: &StoredPlan,
    outcome: Outcome,
    approval: Approval,
) -> Result<()> {
    let seal = outcome.seal();
    let mut journals = outcome.effects.journals;
    let mut moved = outcome.effects.moves;
    if approval.choice == Choice::Drafts {
        journals = vec![Journal {
            name: JournalName::Acceptance,
            steps: outcome.effects.drafts,
        }];
        moved = Moves::new();
    }
    let receipt = Receipt {
        actor: text::clip(&text::one_line(approval.actor), LONGEST_ACTOR).into(),
        choice: approval.choice,
        time: approval.time.strftime("%FT%TZ").to_string(),
        revision: plan.revision,
        seal,
        review: hash(&outcome.review),
        hashes: hashes_as_written(&journals),
        moved,
    };
    journals[0].steps.push(Step {
        path: PlanFile::Receipt.path(project, &plan.id)?,
        before: None,
        after: Some(receipt.encode().into()),
        moved_from: None,
    });
    let approved = Approved {
        plan: plan.id.clone(),
        roots: plan.roots.clone(),
        reviewed: outcome.snapshot,
    };
    let (word, _) = approval.choice.describe();
    writer.commit(&format!("{word} {}", plan.id), journals, Some(approved))
}

fn hashes_as_written(journals: &[Journal]) -> BTreeMap<String, String> {
    let mut hashes = BTreeMap::new();
    for step in journals.iter().flat_map(|journal| &journal.steps) {
        if let Some(written) = bytes(&step.after) {
            hashes.insert(step.path.clone(), hash(written));
        }
    }
    hashes
}
