//! Everything that a plan would write, worked out from the plan and the files as they are now.

use super::effects::Effects;
use super::moves::Direction;
use super::{archiving, publishing, review};
use crate::draft::Draft;
use crate::error::{Result, refuse};
use crate::ledger::files::PlanFile;
use crate::ledger::receipt::Choice;
use crate::ledger::stored_plan::{Mode, Stage, StoredPlan};
use crate::stored::hash;
use crate::write::destinations::{check_writable, ignored_destinations};
use crate::write::journal::JournalName;
use crate::write::state::snapshot;
use adr_core::{Log, Project};
use std::collections::BTreeMap;

pub(super) struct Outcome {
    /// The hashes of what was read.
    pub(super) snapshot: BTreeMap<String, String>,
    pub(super) effects: Effects,
    pub(super) review: String,
    /// How many sentences the review flags.
    pub(super) flags: usize,
}

impl Outcome {
    pub(super) fn of(plan: &StoredPlan, log: &Log) -> Result<Self> {
        let snapshot = snapshot(log);
        let mut effects = Effects::default();
        let mut content = review::Content::default();
        match plan.mode {
            Mode::Summary | Mode::Consolidate => {
                content = publishing::add(plan, log, &snapshot, &mut effects)?;
            }
            Mode::Archive => add_moves_alone(plan, log, Direction::ToArchive, &mut effects),
            Mode::Restore => add_moves_alone(plan, log, Direction::Back, &mut effects),
        }
        effects
            .blockers
            .extend(unusable_destinations(log.project(), &effects));
        effects.blockers.dedup();
        let review = review::whole(plan, &effects, &content);
        Ok(Self {
            snapshot,
            effects,
            review,
            flags: content.flags(),
        })
    }

    /// The outcome of a sealed plan, if it is still the one that was sealed.
    pub(super) fn sealed(project: &Project, plan: &StoredPlan) -> Result<Self> {
        let id = &plan.id;
        let Stage::Sealed(seal) = &plan.stage else {
            refuse!("{id} is not sealed; `submit` validates and seals it")
        };
        match Self::of(plan, &plan.log(project)?) {
            Ok(outcome) if outcome.seal() == *seal => Ok(outcome),
            _ => refuse!(
                "the seal of {id} is void: a record, a setting, a file that it writes or the version \
                 of adr has changed; `submit` it again for a new review"
            ),
        }
    }

    /// The hash of all that was read, would be written, and is shown. Stored plans hold it, so its
    /// parts and their order must stay.
    pub(super) fn seal(&self) -> String {
        let Effects {
            journals, drafts, ..
        } = &self.effects;
        let sealed = (&self.snapshot, journals, drafts, &self.review);
        hash(serde_json::to_vec(&sealed).unwrap_or_default())
    }

    /// Writes the review, and beside it the whole diff.
    pub(super) fn save_review(&self, project: &Project, plan: &StoredPlan) -> Result<()> {
        plan.write(
            project,
            PlanFile::Diff,
            review::diff(&self.effects).as_bytes(),
        )?;
        plan.write(project, PlanFile::Review, self.review.as_bytes())
    }

    /// `cancel` is first, because a host may preselect the first.
    pub(super) fn choices(&self, mode: Mode) -> Vec<Choice> {
        let (mut choices, executing) = match mode {
            Mode::Summary => (vec![Choice::Cancel, Choice::Changes], Choice::Publish),
            Mode::Consolidate => (
                vec![Choice::Cancel, Choice::Changes, Choice::Drafts],
                Choice::Accept,
            ),
            Mode::Archive | Mode::Restore => (vec![Choice::Cancel], Choice::Accept),
        };
        if self.effects.blockers.is_empty() {
            choices.push(executing);
        }
        choices
    }
}

/// The journals that a choice writes, in order.
pub(super) fn journal_names(plan: &StoredPlan, choice: Choice) -> &'static [JournalName] {
    use JournalName::{Acceptance, Archive, Restore, Views, ViewsAfterMove};

    if choice == Choice::Drafts {
        return &[Acceptance];
    }
    match plan.mode {
        Mode::Archive => &[Acceptance, Archive, ViewsAfterMove],
        Mode::Restore => &[Acceptance, Restore, ViewsAfterMove],
        Mode::Summary | Mode::Consolidate if plan.archive => {
            &[Acceptance, Views, Archive, ViewsAfterMove]
        }
        Mode::Summary | Mode::Consolidate => &[Acceptance, Views],
    }
}

fn add_moves_alone(plan: &StoredPlan, log: &Log, direction: Direction, effects: &mut Effects) {
    // This journal will hold only the receipt.
    effects.add_journal(JournalName::Acceptance, Draft::over(log.project()));
    archiving::add(log, &plan.selected, direction, effects);
}

/// A blocker for each file that cannot be written, or that git would ignore.
fn unusable_destinations(project: &Project, effects: &Effects) -> Vec<String> {
    let mut blockers = Vec::new();
    // A project in memory is never written.
    if !project.root().is_absolute() {
        return blockers;
    }
    for step in effects.steps() {
        if let Err(error) = check_writable(project, &step.path) {
            blockers.push(error.to_string());
        }
    }
    match ignored_destinations(project, effects.steps()) {
        Ok(ignored) => blockers.extend(ignored),
        Err(error) => blockers.push(format!(
            "cannot tell whether git ignores the new files: {error}"
        )),
    }
    blockers
}
