//! The paths that plans have taken, which no other new record may have.

use super::files::plan_ids;
use super::receipt::Receipt;
use super::stored_plan::{Stage, StoredPlan};
use crate::error::Result;
use adr_core::Project;
use adr_core::edit::Naming;

/// Reserves the paths that open plans hold, and those that finished ones wrote, in every worktree.
pub(crate) fn reserve_planned_paths(project: &Project, naming: &mut Naming) {
    // If git cannot list the worktrees, `Naming` gives no number.
    let others = project.other_worktrees().unwrap_or_default();
    for worktree in others.iter().chain([project]) {
        for id in plan_ids(worktree) {
            // A damaged plan can never be executed, so it holds nothing.
            for path in taken_by_plan(worktree, &id).unwrap_or_default() {
                naming.reserve(&path);
            }
        }
    }
}

fn taken_by_plan(project: &Project, id: &str) -> Result<Vec<String>> {
    let plan = StoredPlan::load(project, id)?;
    let slots = match Receipt::load(project, id)? {
        Some(receipt) => plan.filled_slots(&receipt),
        None if plan.stage == Stage::Cancelled => Vec::new(),
        None => plan.titled_slots(),
    };
    Ok(slots.into_iter().map(|slot| slot.path).collect())
}
