//! The hints of `--code`, by record.

use crate::output::{self, DIM, Output, say};
use adr_context::Drift;
use adr_core::text::one_line;

pub(super) fn print(out: &mut Output, drift: &Drift) {
    say!(out);
    for hints in drift.hints.chunk_by(|a, b| a.record == b.record) {
        let record = hints[0].record;
        let headline = output::headline(record.id(), record.effective(), record.title(), None);
        say!(out, "{headline}");
        for hint in hints {
            let (kind, path, line) = (hint.kind.name(), one_line(&hint.path), hint.line);
            say!(
                out,
                "  {} {kind}  {DIM}{path}:{line}{DIM:#}",
                hint.fingerprint
            );
            say!(out, "    It {}.", hint.message);
            if let Some(quote) = &hint.quote {
                say!(out, "    \"{quote}\"");
            }
        }
        say!(out);
    }
    let settle = "Correct the record, or run `adr doubts dismiss FINGERPRINT --write`.";
    match drift.hints.len() {
        0 => say!(out, "No hints of drift from the code."),
        1 => say!(out, "1 hint of drift from the code. {settle}"),
        count => say!(out, "{count} hints of drift from the code. {settle}"),
    }
    out.flush();
    for gap in &drift.gaps {
        output::note(gap);
    }
}
