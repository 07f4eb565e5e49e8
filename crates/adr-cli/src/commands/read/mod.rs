//! Commands that tell which decisions hold.

mod brief;
pub(crate) mod config;
mod explain;
mod list;
mod show;
mod status;

use crate::failure::Result;
use crate::session::Session;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Say which decisions hold and what replaced what (the default command)
    Status(status::Args),
    /// List records, newest first
    List(list::Args),
    /// Show one record's status, replacement, headings and decision in at most 2,500 bytes
    Show(show::Args),
    /// Say why a record has its status, with file and line
    Explain(explain::Args),
    /// Sum the log up in at most 1,200 bytes, for an agent's start
    Brief(brief::Args),
    /// Read or change the settings in .adr.yaml
    Config(config::Args),
}

#[derive(clap::Args, Default)]
struct Moment {
    /// Read the log as it stood at this git revision
    #[arg(long, value_name = "REF", allow_hyphen_values = true)]
    at: Option<String>,
}

impl Moment {
    fn log(&self, session: &Session) -> Result<adr_core::Log> {
        session.log_at(self.at.as_deref())
    }
}

impl Default for Command {
    fn default() -> Self {
        Self::Status(status::Args::default())
    }
}

impl Command {
    pub(crate) fn run(self, session: &mut Session) -> Result {
        match self {
            Self::Status(args) => args.run(session),
            Self::List(args) => args.run(session),
            Self::Show(args) => args.run(session),
            Self::Explain(args) => args.run(session),
            Self::Brief(args) => args.run(session),
            Self::Config(args) => args.run(session),
        }
    }
}
