//! Everything that a plan would write, worked out from the plan and the files as they are now.

use super::candidate::{Candidate, Faults};
use super::coverage::Coverage;
use super::moves::{self, Moves};
use super::store::{self, Stage, StoredPlan};
use super::views::{self, Obstacles};
use super::{Choice, Mode, replacements, review};
use crate::draft::Draft;
use crate::error::{Error, Result, refuse};
use crate::lifecycle::status::{claim, replace};
use crate::plan::Step;
use crate::verify::{Intent, again};
use crate::write::journal::Journal;
use crate::write::{check_writable, ignored_destinations};
use adr_core::current::{self, Freshness, Line};
use adr_core::edit::Edit;
use adr_core::{Declared, Effective, Log, Project, Record, path};
use std::collections::BTreeMap;

pub(super) const ACCEPTANCE: &str = "acceptance";
const VIEWS: &str = "views";
const ARCHIVE: &str = "archive";
const RESTORE: &str = "restore";
const VIEWS_AFTER_MOVE: &str = "views after the move";

/// The journals that a choice writes, in order.
pub(super) fn journal_names(plan: &StoredPlan, choice: Choice) -> &'static [&'static str] {
    match plan.mode {
        _ if choice == Choice::Drafts => &[ACCEPTANCE],
        Mode::Archive => &[ACCEPTANCE, ARCHIVE, VIEWS_AFTER_MOVE],
        Mode::Restore => &[ACCEPTANCE, RESTORE, VIEWS_AFTER_MOVE],
        _ if plan.archive => &[ACCEPTANCE, VIEWS, ARCHIVE, VIEWS_AFTER_MOVE],
        _ => &[ACCEPTANCE, VIEWS],
    }
}

#[derive(Default)]
pub(super) struct Outcome {
    /// What the executing choice writes. The first takes the receipt.
    pub(super) journals: Vec<Journal>,
    /// What `drafts` writes.
    pub(super) drafts: Vec<Step>,
    pub(super) obstacles: Obstacles,
    pub(super) moves: Moves,
    /// Mentions of moved files that could not be repaired.
    pub(super) unrepaired: Vec<String>,
    pub(super) snapshot: BTreeMap<String, String>,
    pub(super) review: String,
}

impl Outcome {
    pub(super) fn of(plan: &StoredPlan, log: &Log) -> Result<Self> {
        let mut this = Self {
            snapshot: store::snapshot(log),
            ..Self::default()
        };
        let mut content = String::new();
        if matches!(plan.mode, Mode::Archive | Mode::Restore) {
            this.push(ACCEPTANCE, Draft::over(log.project()));
            this.move_records(log, &plan.selected, plan.mode == Mode::Restore);
        } else {
            content = this.publish(plan, log)?;
        }
        if log.project().root().is_absolute() {
            this.check_destinations(log.project());
        }
        this.obstacles.blockers.dedup();
        this.review = review::whole(plan, &this, &content);
        Ok(this)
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
                "the seal of {id} is void: a record, a setting or a file that it writes has changed; `submit` it again for a new review"
            ),
        }
    }

    pub(super) fn seal(&self) -> String {
        crate::stored::hash(
            serde_json::to_vec(&(&self.snapshot, &self.journals, &self.drafts, &self.review))
                .unwrap_or_default(),
        )
    }

    /// `cancel` is first, because a host may preselect the first.
    pub(super) fn choices(&self, mode: Mode) -> Vec<Choice> {
        let all: &[Choice] = match mode {
            Mode::Summary => &[Choice::Cancel, Choice::Changes, Choice::Publish],
            Mode::Consolidate => &[
                Choice::Cancel,
                Choice::Changes,
                Choice::Drafts,
                Choice::Accept,
            ],
            Mode::Archive | Mode::Restore => &[Choice::Cancel, Choice::Accept],
        };
        let executes = |choice: &Choice| matches!(choice, Choice::Accept | Choice::Publish);
        all.iter()
            .copied()
            .filter(|choice| self.obstacles.blockers.is_empty() || !executes(choice))
            .collect()
    }

    /// Adds a blocker for each file that cannot be written, or that git would ignore.
    fn check_destinations(&mut self, project: &Project) {
        let steps = self.journals.iter().flat_map(|journal| &journal.steps);
        let blockers = &mut self.obstacles.blockers;
        for step in steps.clone() {
            if let Err(error) = check_writable(project, &step.path) {
                blockers.push(error.to_string());
            }
        }
        match ignored_destinations(project, steps) {
            Ok(ignored) => blockers.extend(ignored),
            Err(error) => blockers.push(format!(
                "cannot tell whether git ignores the new files: {error}"
            )),
        }
    }

    fn push(&mut self, name: &str, draft: Draft) {
        self.journals.push(Journal {
            name: name.into(),
            steps: draft.into_steps(),
        });
    }

    /// Validates the candidate and drafts all that follows from it. Gives the review's part on its content.
    fn publish(&mut self, plan: &StoredPlan, log: &Log) -> Result<String> {
        let (candidate, mut faults) = (Candidate::joined(plan.batches.values()), Faults::default());
        let mut draft = Draft::over(log.project());
        let new = replacements::write(plan, log, &candidate, &mut draft, &mut faults)?;
        if plan.mode == Mode::Consolidate && candidate.replacements.is_empty() {
            faults.add(
                "replacements",
                "a consolidation has none",
                "add one for a slot, or use summary mode",
            );
        }
        let proposed = draft.log_over(log)?;
        let coverage = Coverage::of(
            plan,
            (log, &self.snapshot),
            (&proposed, &new),
            &candidate,
            &mut faults,
        );
        faults.into_result()?;

        let mut replaced: BTreeMap<Record, Vec<_>> = BTreeMap::new();
        for (old, (targets, _)) in &coverage.rows {
            targets
                .iter()
                .for_each(|new| replaced.entry(*new).or_default().push((*old, None)));
        }
        let olds = || {
            coverage
                .rows
                .iter()
                .filter(|(_, (targets, _))| !targets.is_empty())
                .map(|(old, _)| *old)
        };
        replaced
            .iter()
            .try_for_each(|(new, olds)| claim(&mut draft, olds, *new))?;
        if plan.mode == Mode::Consolidate {
            let (mut drafts, saved) = (draft.clone(), draft.log()?);
            Intent::default().verify(log, &saved)?;
            drafts.refresh_tables(&saved)?;
            self.drafts = drafts.into_steps();
        }
        let mut intent = Intent::default();
        for record in new.iter().filter_map(|path| proposed.get(path)) {
            record
                .with_sections()
                .try_for_each(|own| draft.edit(own, Edit::Status(Declared::Accepted)))?;
        }
        replaced
            .iter()
            .try_for_each(|(new, olds)| replace(&mut draft, olds, *new))?;
        olds().for_each(|old| intent.expect(old, &[Effective::Superseded]));
        let accepted = draft.log_over(log)?;
        self.push(ACCEPTANCE, draft);
        intent.verify(log, &accepted)?;

        let mut draft = Draft::over(accepted.project());
        let roots = accepted.occupied_roots();
        self.blocking(|this| {
            views::publish(
                &accepted,
                &roots,
                &coverage.lines,
                &mut draft,
                &mut this.obstacles,
            )
        });
        let published = plan.archive.then(|| draft.log()).transpose()?;
        self.push(VIEWS, draft);
        if let Some(published) = published {
            let olds = olds().filter_map(|old| again(&published, old.whole()).ok());
            let mut retired: Vec<String> = olds
                .filter(|old| old.effective().is_retired())
                .map(Record::key)
                .collect();
            retired.dedup();
            self.move_records(&published, &retired, false);
        }
        Ok(review::content(
            plan,
            &coverage,
            (&proposed, &accepted, &new),
        ))
    }

    fn move_records(&mut self, log: &Log, keys: &[String], is_restore: bool) {
        let (mut draft, mut moved) = (Draft::over(log.project()), None);
        self.blocking(|this| {
            let placed = keys.iter().map(|key| {
                let record = log
                    .by_key(key)
                    .ok_or(format!("{key} is no longer a record; start a new plan"))?;
                Ok((record, moves::destination(record, is_restore)?))
            });
            let records = placed
                .collect::<std::result::Result<Vec<_>, String>>()
                .map_err(Error::Refused)?;
            let mut attempt = draft.clone();
            let after;
            (this.moves, this.unrepaired, after) = moves::plan(log, &records, &mut attempt)?;
            (draft, moved) = (attempt, Some(after));
            Ok(())
        });
        let (moved, views) = (moved.as_ref().unwrap_or(log), log.current_views());
        self.push(if is_restore { RESTORE } else { ARCHIVE }, draft);

        // Only a summary that was fresh is published again.
        let fresh: Vec<_> = views
            .iter()
            .filter(|view| view.freshness == Freshness::Fresh)
            .collect();
        let roots: Vec<&str> = fresh.iter().map(|view| path::folder(&view.path)).collect();
        let follow = |key: &String| {
            let file = log.by_key(key).map_or(key.as_str(), Record::path);
            self.moves
                .get(file)
                .map_or(key.clone(), |to| key.replacen(file, to, 1))
        };
        let lines = fresh.iter().flat_map(|view| &view.lines);
        let lines: Vec<Line> = lines
            .map(|line| {
                Line::new(
                    line.text.clone(),
                    line.sources.iter().map(follow).collect(),
                    line.extracted,
                )
            })
            .collect();
        let mut draft = Draft::over(moved.project());
        self.blocking(|this| {
            views::publish(moved, &roots, &lines, &mut draft, &mut this.obstacles)
        });
        self.obstacles.notes.dedup();
        if roots.is_empty() && views.iter().any(|view| view.freshness > Freshness::Missing) {
            self.obstacles.notes.push(format!(
                "{} is not fresh, and stays as it is.",
                current::VIEW
            ));
        }
        self.push(VIEWS_AFTER_MOVE, draft);
    }

    /// A fault in publishing or moving blocks the executing choice, and leaves the review and the drafts.
    fn blocking(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) {
        if let Err(error) = work(self) {
            self.obstacles.blockers.push(error.to_string());
        }
    }
}
