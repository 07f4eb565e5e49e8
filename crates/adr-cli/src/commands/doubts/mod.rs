//! `adr doubts`: where the log's own words put a status in doubt.

mod code;
mod list;

use crate::failure::Result;
use crate::session::Session;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only the doubts about this record: 12, ADR-12, ADR-1.4.2#01 or its path
    id: Option<String>,
    /// Also hint at drift from the code: lost files, stale proposals, reviews that are due
    #[arg(long)]
    code: bool,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        list::run(session, self.id.as_deref(), self.code)
    }
}
