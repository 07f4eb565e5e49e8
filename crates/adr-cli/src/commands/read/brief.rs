use crate::failure::{Outcome, Result};
use crate::output;
use crate::session::{self, Session};
use adr_context::Brief;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Give only the counts and how to ask, in at most 300 bytes
    #[arg(long)]
    pointer: bool,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let log = session.any_log()?;
        let view = if self.pointer {
            adr_context::pointer
        } else {
            adr_context::brief
        };
        // Scripts feed this to agents, which need not hear of a log that does not exist.
        let text = if log.is_empty() {
            String::new()
        } else {
            view(&log, &session.situation(&log))
        };
        if text.is_empty() {
            output::note(&session::no_log(&log));
        }
        if session.json {
            session.out.json(&Brief::of(&log, text))
        } else {
            session.out.text(&text)
        }
        Ok(Outcome::Done)
    }
}
