use crate::failure::{Outcome, Result};
use crate::output::{self, DIM, say};
use crate::session::Session;
use adr_context::Refs;
use adr_core::text::one_line;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The record: 12, ADR-12, ADR-1.4.2#01 or its path
    id: String,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let log = session.log()?;
        let refs = Refs::of(session.find(&log, &self.id)?);
        session.note_pending(&log);
        if session.json {
            session.out.json(&refs);
            return Ok(Outcome::Done);
        }
        for found in &refs.results {
            let doubt = if found.ambiguous {
                " (the number is shared)"
            } else {
                ""
            };
            say!(
                session.out,
                "{DIM}{}:{}:{DIM:#} {}{doubt}",
                one_line(&found.path),
                found.line,
                found.text
            );
        }
        if refs.results.is_empty() {
            output::note(&format!("no file cites {}", refs.id));
        }
        Ok(Outcome::Done)
    }
}
