//! Validates a candidate, and drafts all that follows from it: the records, the views, the moves.

use super::coverage::Coverage;
use super::effects::Effects;
use super::faults::Faults;
use super::moves::{self, Direction};
use super::proposal::Proposal;
use super::summary::Summary;
use super::{archiving, replacements, review, views};
use crate::draft::{Draft, Drafted};
use crate::error::Result;
use crate::ledger::stored_plan::{Mode, StoredPlan};
use crate::lifecycle::supersession::{self, Replaced};
use crate::plan::Step;
use crate::verify::{Intent, again};
use crate::write::journal::JournalName;
use adr_core::edit::Edit;
use adr_core::{Declared, Effective, Log, Record};
use std::collections::BTreeMap;

/// Adds the plan's journals to `effects`, and gives the review's part on what was drafted.
/// `hashes` are those of the log's files.
pub(super) fn add(
    plan: &StoredPlan,
    log: &Log,
    hashes: &BTreeMap<String, String>,
    effects: &mut Effects,
) -> Result<review::Content> {
    let candidate = plan.candidate();
    let mut faults = Faults::default();
    let mut draft = Draft::over(log.project());
    let new_paths =
        replacements::write(plan, log, &candidate.replacements, &mut draft, &mut faults)?;
    if plan.mode == Mode::Consolidate && candidate.replacements.is_empty() {
        faults.add(
            "replacements",
            "a consolidation has none",
            "add one for a slot, or use summary mode",
        );
    }
    let proposed = draft.log_over(log)?;
    let proposal = Proposal::new(plan, &proposed, &new_paths);
    let coverage = Coverage::of(proposal, &candidate.coverage, &mut faults);
    let summary = Summary::of(&coverage, &candidate.summary, log, hashes, &mut faults);
    faults.into_result()?;
    effects.blockers.extend(summary.blockers.iter().cloned());
    effects.notes.extend(summary.notes.iter().cloned());

    for (new, olds) in by_successor(&coverage) {
        supersession::claim(&mut draft, &olds, new)?;
    }
    if plan.mode == Mode::Consolidate {
        effects.drafts = saved_as_proposed(log, draft.clone())?;
    }
    let accepted = accept(log, &coverage, &mut draft)?;
    effects.add_journal(JournalName::Acceptance, draft);

    let roots = accepted.occupied_roots();
    let views = views::publish(&accepted, &roots, &summary.lines, effects);
    if plan.archive {
        let published = views.log()?;
        effects.add_journal(JournalName::Views, views);
        let retired = files_to_archive(&coverage, &published, effects);
        archiving::add(&published, &retired, Direction::ToArchive, effects);
    } else {
        effects.add_journal(JournalName::Views, views);
    }
    Ok(review::Content::of(&coverage, &summary, &accepted))
}

/// Each replacement, with what it replaces.
fn by_successor<'a>(coverage: &Coverage<'a>) -> BTreeMap<Record<'a>, Vec<Replaced<'a>>> {
    let mut successors: BTreeMap<Record, Vec<Replaced>> = BTreeMap::new();
    for (old, fate) in coverage.replaced() {
        for new in &fate.targets {
            successors
                .entry(*new)
                .or_default()
                .push(Replaced::wholly(*old));
        }
    }
    successors
}

/// What the choice `drafts` writes. It must change the status of no record.
fn saved_as_proposed(log: &Log, mut draft: Draft) -> Result<Vec<Step>> {
    let saved = draft.log()?;
    Intent::default().verify(log, &saved)?;
    draft.refresh_tables(&saved)?;
    Ok(draft.into_steps())
}

/// Accepts the replacements and retires what they replace. Gives the verified log afterwards.
fn accept<'a>(log: &'a Log, coverage: &Coverage, draft: &mut Draft) -> Result<Drafted<'a>> {
    for new in coverage.proposal.new_records() {
        for own in new.with_sections() {
            draft.edit(own, Edit::Status(Declared::Accepted))?;
        }
    }
    for (new, olds) in by_successor(coverage) {
        supersession::replace(draft, &olds, new)?;
    }
    let mut intent = Intent::default();
    for (old, _) in coverage.replaced() {
        intent.expect(*old, &[Effective::Superseded]);
    }
    let accepted = draft.log_over(log)?;
    intent.verify(log, &accepted)?;
    Ok(accepted)
}

/// The keys of the files that the plan retires wholly. A container with a section left stays, as does a doubted record.
fn files_to_archive(coverage: &Coverage, published: &Log, effects: &mut Effects) -> Vec<String> {
    let mut retired = Vec::new();
    for (old, _) in coverage.replaced() {
        if let Ok(file) = again(published, old.whole())
            && file.effective().is_retired()
        {
            retired.push(file);
        }
    }
    retired.dedup();
    let doubted = moves::held_back(published, &retired);
    retired.retain(|file| !doubted.contains_key(file));
    effects.notes.extend(doubted.into_values());
    retired.into_iter().map(Record::key).collect()
}
