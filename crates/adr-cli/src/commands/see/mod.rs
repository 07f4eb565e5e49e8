//! Commands for looking at a log.

mod diff;
mod generate;
mod graph;
mod render;
pub(crate) mod report;

use crate::failure::Result;
use crate::session::Session;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Say what became of the decisions since a revision, or between two
    Diff(diff::Args),
    /// Draw which record replaced or amended which
    Graph(graph::Args),
    /// Write one self-contained HTML file for the whole log
    Report(report::Args),
    /// Render standard input for the report
    #[command(hide = true)]
    Render(render::Args),
    /// Print a table of contents or a graph, as adr-tools does
    #[command(subcommand)]
    Generate(generate::Command),
}

impl Command {
    pub(crate) fn run(self, session: &mut Session) -> Result {
        match self {
            Self::Diff(args) => args.run(session),
            Self::Graph(args) => args.run(session),
            Self::Report(args) => args.run(session),
            Self::Render(args) => args.run(session),
            Self::Generate(command) => command.run(session),
        }
    }
}
