use crate::failure::{Outcome, Result};
use crate::output::{Versioned, say};
use crate::session::Session;
use adr_compact::{FileState, Recovery, Writer};
use adr_core::text::one_line;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Set the journal aside, leave the files as they are, and say what state each is in
    #[arg(long)]
    abandon: bool,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let project = session.project()?;
        let recovery = if self.abandon {
            Writer::abandon(&project)?
        } else {
            Writer::recover(&project)?
        };
        let out = &mut session.out;
        match recovery {
            _ if session.json => out.json(&Versioned::new(recovery)),
            Recovery::Finished { write } => say!(out, "Finished the interrupted write: {write}"),
            Recovery::Undone { write } => say!(out, "Undid the interrupted write: {write}"),
            Recovery::Abandoned { journal, files } => {
                say!(
                    out,
                    "Set the journal aside as {journal}. No record was changed."
                );
                for (path, state) in files {
                    let state = match state {
                        FileState::Original => "original",
                        FileState::Planned => "as planned",
                        _ => "edited since",
                    };
                    say!(out, "  {}: {state}", one_line(&path));
                }
            }
            _ => say!(out, "Nothing to recover: no write is pending."),
        }
        Ok(Outcome::Done)
    }
}
