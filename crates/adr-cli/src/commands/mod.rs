//! The subcommands, in groups. Each has a file with its flags and its rendering.

mod agent;
mod change;
mod check;
mod compaction;
mod doubts;
mod find;
mod read;
mod see;
mod tooling;

use crate::failure::Result;
use crate::session::Session;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    #[command(flatten)]
    Read(read::Command),
    #[command(flatten)]
    Find(find::Command),
    #[command(flatten)]
    See(see::Command),
    /// Find faults in the log, or those that a change introduced
    Check(check::Args),
    /// List the sentences that put a status in doubt, and settle them
    Doubts(doubts::Args),
    #[command(flatten)]
    Change(change::Command),
    /// Summarise, consolidate or archive records under a person's review; without a mode, only analyse
    Compaction(Box<compaction::Args>),
    #[command(flatten)]
    Agent(agent::Command),
    #[command(flatten)]
    Tooling(tooling::Command),
}

impl Default for Command {
    fn default() -> Self {
        Self::Read(read::Command::default())
    }
}

impl Command {
    pub(crate) fn run(self, session: &mut Session) -> Result {
        match self {
            Self::Read(command) => command.run(session),
            Self::Find(command) => command.run(session),
            Self::Check(args) => args.run(session),
            Self::Doubts(args) => args.run(session),
            Self::Change(command) => command.run(session),
            Self::Compaction(args) => args.run(session),
            Self::See(command) => command.run(session),
            Self::Tooling(command) => command.run(session),
            Self::Agent(command) => command.run(session),
        }
    }
}
