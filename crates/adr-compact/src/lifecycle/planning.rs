//! Turns edits into a verified plan.

use crate::draft::Draft;
use crate::error::{Result, refuse};
use crate::plan::Plan;
use crate::verify::Intent;
use adr_core::Log;

/// Plans `edits`, which must find their records in the log that they are given: they are run again on the result,
/// where they must have nothing left to do.
pub(super) fn plan(
    log: &Log,
    summary: String,
    intent: &Intent,
    edits: impl Fn(&Log, &mut Draft) -> Result<()>,
) -> Result<Plan> {
    let mut draft = Draft::over(log.project());
    edits(log, &mut draft)?;
    let after = draft.log_over(log)?;
    let mut repeated = Draft::over(after.project());
    edits(&after, &mut repeated)?;
    if let Some(step) = repeated.into_steps().first() {
        refuse!(
            "the change to {} would not settle, so nothing was changed; edit its header by hand",
            step.path
        );
    }
    finish(log, &after, draft, summary, intent)
}

/// Verifies a draft, whose log is `after`, and brings the index tables up to date with it.
pub(super) fn finish(
    before: &Log,
    after: &Log,
    mut draft: Draft,
    summary: String,
    intent: &Intent,
) -> Result<Plan> {
    intent.verify(before, after)?;
    draft.refresh_tables(after)?;
    Ok(Plan {
        summary,
        notes: std::mem::take(&mut draft.table_notes),
        steps: draft.into_steps(),
    })
}
