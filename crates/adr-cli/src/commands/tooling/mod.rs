//! Commands that describe `adr` itself to other programs.

mod schemas;

use crate::failure::{Failure, Outcome, Result};
use crate::output::say;
use crate::session::Session;
use clap::CommandFactory;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page, or write one for each command
    Man {
        /// The folder to write the pages to
        #[arg(value_name = "DIR")]
        pages: Option<PathBuf>,
    },
    /// Print the JSON Schema of the settings or of an output, or list their names
    Schema {
        /// `settings`, or a command such as `status`
        name: Option<String>,
    },
}

impl Command {
    pub(crate) fn run(self, session: &mut Session) -> Result {
        let (mut cli, mut bytes) = (crate::Cli::command(), Vec::new());
        match self {
            Self::Completions { .. } => session.refuse_json("completions")?,
            Self::Man { .. } => session.refuse_json("man")?,
            Self::Schema { name: None } => session.refuse_json("schema")?,
            Self::Schema { .. } => {}
        }
        match self {
            Self::Completions { shell } => {
                clap_complete::generate(shell, &mut cli, "adr", &mut bytes)
            }
            Self::Man { pages: None } => clap_mangen::Man::new(cli).render(&mut bytes)?,
            Self::Man {
                pages: Some(folder),
            } => {
                let written = std::fs::create_dir_all(session.path(&folder))
                    .and_then(|()| clap_mangen::generate_to(cli, session.path(&folder)));
                written.map_err(|error| {
                    Failure::new(format!(
                        "cannot write to {}: {error}; name another folder",
                        folder.display()
                    ))
                })?;
            }
            Self::Schema { name: None } => schemas::ALL
                .iter()
                .for_each(|(name, _)| say!(session.out, "{name}")),
            Self::Schema { name: Some(name) } => {
                let unknown = || {
                    Failure::new(format!(
                        "there is no schema `{name}`; `adr schema` lists them"
                    ))
                };
                let (_, schema) = schemas::ALL
                    .iter()
                    .find(|(known, _)| *known == name)
                    .ok_or_else(unknown)?;
                say!(session.out, "{:#}", schema().to_value());
            }
        }
        session.out.text(&String::from_utf8_lossy(&bytes));
        Ok(Outcome::Done)
    }
}
