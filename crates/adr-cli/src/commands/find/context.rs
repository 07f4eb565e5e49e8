use crate::failure::{Outcome, Result};
use crate::session::Session;
use adr_context::{Context, Intent, Query};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The record: 12, ADR-12, ADR-1.4.2#01 or its path
    id: Option<String>,
    /// Only this domain
    #[arg(long)]
    domain: Option<String>,
    /// Only this iteration, such as 1.4.2
    #[arg(long)]
    iteration: Option<String>,
    /// current gives the decision, rationale adds the reasons, history follows the lineage
    #[arg(long, default_value = "current")]
    intent: Intent,
    /// Short for --intent history
    #[arg(long, conflicts_with = "intent")]
    history: bool,
    /// Go on where the previous page of the same query ended
    #[arg(long)]
    cursor: Option<String>,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let (log, mut query) = (session.log()?, Query::default());
        query.id = self
            .id
            .map(|id| session.find(&log, &id).map(|record| record.key()))
            .transpose()?;
        (query.domain, query.iteration, query.cursor) = (self.domain, self.iteration, self.cursor);
        query.intent = if self.history {
            Intent::History
        } else {
            self.intent
        };
        let page = Context::of(&log, &query, &session.situation(&log))?;
        if session.json {
            session.out.json(&page)
        } else {
            session.out.text(&page.to_string())
        }
        Ok(Outcome::Done)
    }
}
