//! `adr doubts`: where the log's own words put a status in doubt.

mod code;
mod list;
mod review;
mod settle;

use crate::failure::{Failure, Result};
use crate::session::Session;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Option<settle::Command>,
    /// Only the doubts about this record: 12, ADR-12, ADR-1.4.2#01 or its path
    id: Option<String>,
    /// Also hint at drift from the code: lost files, stale proposals, reviews that are due
    #[arg(long)]
    code: bool,
    /// Confirm or dismiss the doubts one at a time, on a terminal
    #[arg(long, conflicts_with = "code")]
    review: bool,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let id = self.id.as_deref();
        match self.command {
            Some(_) if id.is_some() || self.code || self.review => Err(Failure::new(
                "`confirm` and `dismiss` come right after `adr doubts`, as in `adr doubts confirm 12`",
            )),
            Some(command) => command.run(session),
            None if self.review => review::run(session, id),
            None => list::run(session, id, self.code),
        }
    }
}
