//! Commands that wire up coding agents.

use crate::failure::Result;
use crate::session::Session;

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self, _session: &mut Session) -> Result {
        match self {}
    }
}
