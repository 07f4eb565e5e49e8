//! Commands that find the decisions which bear on a task.

mod context;
mod governing;
mod refs;
mod search;

use crate::failure::Result;
use crate::session::Session;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Give the decisions for a record, a domain or the whole log, in bounded pages
    Context(context::Args),
    /// Search titles and bodies, current decisions first
    Search(search::Args),
    /// Rank the decisions that bear on files, a change or a task
    For(governing::Args),
    /// List where the repository cites a record
    Refs(refs::Args),
}

impl Command {
    pub(crate) fn run(self, session: &mut Session) -> Result {
        match self {
            Self::Context(args) => args.run(session),
            Self::Search(args) => args.run(session),
            Self::For(args) => args.run(session),
            Self::Refs(args) => args.run(session),
        }
    }
}
