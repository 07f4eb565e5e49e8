//! Commands that wire up coding agents.

mod doctor;
pub(crate) mod install;
mod warnings;

use crate::failure::{Outcome, Result};
use crate::session::Session;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Add our hooks, MCP server, command and skill to an agent's settings
    Install(install::Args),
    /// Take our entries out of an agent's settings
    Uninstall(install::Args),
    /// Say what is installed, try the hook, and name what is missing
    Doctor,
    /// List the read warnings that agents were given, with the miss rate
    Warnings(warnings::Args),
    /// Serve the MCP tools on standard input and output
    Mcp,
}

impl Command {
    pub(crate) fn run(self, session: &mut Session) -> Result {
        match self {
            Self::Install(args) => args.install(session),
            Self::Uninstall(args) => args.uninstall(session),
            Self::Doctor => doctor::run(session),
            Self::Warnings(args) => args.run(session),
            Self::Mcp => {
                crate::progress::end();
                Ok(adr_mcp::serve(session.opener(), crate::clock::now).map(|()| Outcome::Done)?)
            }
        }
    }
}
