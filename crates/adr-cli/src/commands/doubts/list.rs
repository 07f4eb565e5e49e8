//! The doubts, by record.

use crate::failure::{Outcome, Result};
use crate::output::{self, DIM, Output, say};
use crate::session::Session;
use adr_context::{Doubts, Drift};
use adr_core::doubts::Doubt;
use adr_core::text::one_line;

pub(super) fn run(session: &mut Session, id: Option<&str>, with_code: bool) -> Result {
    let log = session.log()?;
    let record = id.map(|id| session.find(&log, id)).transpose()?;
    let doubts = match record {
        Some(record) => record.doubts(),
        None => log.doubts(),
    };
    let mut drift = None;
    if with_code {
        drift = Some(Drift::of(&log, crate::clock::today()?).about(record));
    }
    session.note_pending(&log);
    let out = &mut session.out;
    if session.json {
        let mut view = Doubts::of(&doubts);
        view.code = drift;
        out.json(&view);
        return Ok(Outcome::Done);
    }
    let groups = Doubts::by_record(&doubts);
    for group in &groups {
        let doubted = group[0].record;
        let headline = output::headline(doubted.id(), doubted.effective(), doubted.title(), None);
        say!(out, "{headline}");
        for doubt in *group {
            print_doubt(out, doubt);
            let (confirm, dismiss) = (doubt.command_to_confirm(), doubt.command_to_dismiss());
            say!(
                out,
                "    {DIM}if true: {confirm}   if harmless: {dismiss}{DIM:#}"
            );
        }
        say!(out);
    }
    match (record, doubts.len()) {
        (Some(record), 0) => say!(out, "No doubt about {}.", record.id()),
        (None, 0) => say!(out, "No doubts."),
        (_, count) => say!(
            out,
            "{} about {}. A doubt changes no status.",
            counted(count, "doubt"),
            counted(groups.len(), "record")
        ),
    }
    if let Some(drift) = &drift {
        super::code::print(out, drift);
    }
    Ok(Outcome::Done)
}

pub(super) fn print_doubt(out: &mut Output, doubt: &Doubt) {
    say!(
        out,
        "  {}, {}  {DIM}{}:{}{DIM:#}",
        doubt.kind,
        doubt.strength.name(),
        one_line(&doubt.path),
        doubt.line
    );
    say!(out, "    \"{}\"", doubt.quote);
}

fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}
