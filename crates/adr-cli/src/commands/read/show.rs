use crate::failure::{Outcome, Result};
use crate::session::Session;
use adr_context::Show;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The record: 12, ADR-12, ADR-1.4.2#01 or its path
    id: String,
    #[command(flatten)]
    moment: super::Moment,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let log = crate::session::with_records(self.moment.log(session)?)?;
        let show = Show::of(session.find(&log, &self.id)?, &session.situation(&log));
        if session.json {
            session.out.json(&show)
        } else {
            session.out.text(&show.to_string())
        }
        Ok(Outcome::Done)
    }
}
