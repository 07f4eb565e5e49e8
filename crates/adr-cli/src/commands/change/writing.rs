//! Shows a plan, and writes it when told to.

use crate::failure::{Outcome, Result};
use crate::output::{self, BOLD, Output, say};
use crate::session::Session;
use adr_compact::{FileChange, Plan, Writer};
use adr_context::Schema;
use adr_core::{Log, text};
use anstyle::{AnsiColor, Style};

#[derive(clap::Args)]
pub(crate) struct Writing {
    /// Write the change, instead of only showing it
    #[arg(long)]
    pub(crate) write: bool,
}

/// The output of a command that changes records, with `--json`.
#[derive(serde::Serialize, schemars::JsonSchema)]
pub(crate) struct Changed<'a> {
    /// The version of this format.
    schema: Schema,
    /// Whether the files were written.
    written: bool,
    /// Each file that changes, in the order of writing.
    changes: Vec<FileChange>,
    /// What the person should know.
    notes: &'a [String],
}

impl Writing {
    pub(crate) fn run(
        &self,
        session: &mut Session,
        plan: impl Fn(&Session, &Log) -> Result<Plan>,
    ) -> Result {
        let log = session.log()?;
        let is_pending = adr_compact::is_write_pending(log.project());
        // A change that is refused, or has nothing to do, leaves not even a lock file.
        let mut planned = if self.write && is_pending {
            Plan::default()
        } else {
            plan(session, &log)?
        };
        log.require_changeable(planned.changes().iter().map(|change| change.path.as_str()))?;
        if self.write && (is_pending || !planned.is_empty()) {
            let writer = Writer::lock(log.project())?;
            planned = plan(session, &session.log()?)?;
            writer.apply(&planned)?;
        }
        session.note_pending(&log);
        report(session, &planned, self.write);
        if !session.json {
            match (planned.is_empty(), self.write) {
                (true, _) => output::note("nothing to change"),
                (false, true) => output::note(&format!("done: {}", planned.summary)),
                (false, false) => output::note("nothing was written; add --write to apply this"),
            }
        }
        Ok(Outcome::Done)
    }
}

pub(crate) fn report(session: &mut Session, plan: &Plan, written: bool) {
    if session.json {
        let written = written && !plan.is_empty();
        return session.out.json(&Changed {
            schema: Schema::CURRENT,
            written,
            changes: plan.changes(),
            notes: &plan.notes,
        });
    }
    diff(&mut session.out, &plan.diff());
    plan.notes
        .iter()
        .for_each(|note| say!(session.out, "{}", text::printable(note)));
    session.out.flush();
}

pub(crate) fn diff(out: &mut Output, diff: &str) {
    for line in text::printable(diff).lines() {
        let style = match line.as_bytes() {
            [b'-', b'-', b'-', b' ', ..] | [b'+', b'+', b'+', b' ', ..] => BOLD,
            [b'-', ..] => AnsiColor::Red.on_default(),
            [b'+', ..] => AnsiColor::Green.on_default(),
            [b'@', ..] => AnsiColor::Cyan.on_default(),
            _ => Style::new(),
        };
        say!(out, "{style}{line}{style:#}");
    }
}
