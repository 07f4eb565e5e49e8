//! Records that a doubt or a hint is harmless.

use crate::draft::Draft;
use crate::error::Result;
use crate::plan::Plan;
use adr_context::Hint;
use adr_core::Log;
use adr_core::doubts::{Dismissed, Doubt};

/// Adds these to the project's list of dismissed ones. Each returns if its sentence changes.
pub fn dismiss(log: &Log, doubts: &[Doubt], hints: &[Hint], reason: Option<&str>) -> Result<Plan> {
    let of_doubts = doubts.iter().map(|doubt| {
        let Doubt {
            record,
            kind,
            path,
            quote,
            ..
        } = doubt;
        (
            &doubt.fingerprint,
            format!("{} {kind} in {path}: \"{quote}\"", record.id()),
        )
    });
    let of_hints =
        (hints.iter()).map(|hint| (&hint.fingerprint, format!("{} {}", hint.id, hint.message)));

    let mut text = log
        .project()
        .read_text(Dismissed::FILE)?
        .unwrap_or_default();
    let mut names = Vec::new();
    for (fingerprint, mut remark) in of_doubts.chain(of_hints) {
        if let Some(reason) = reason.filter(|reason| !reason.trim().is_empty()) {
            remark = format!("{remark} (reason: {reason})");
        }
        text = Dismissed::with_line(&text, fingerprint, &remark);
        names.push(fingerprint.as_str());
    }
    let mut draft = Draft::over(log.project());
    if !names.is_empty() {
        draft.put(Dismissed::FILE, &text)?;
    }
    Ok(Plan {
        summary: format!("dismiss {}", names.join(", ")),
        notes: Vec::new(),
        steps: draft.into_steps(),
    })
}
