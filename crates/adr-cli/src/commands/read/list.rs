use crate::failure::{Outcome, Result};
use crate::output::{self, BOLD, DIM};
use crate::session::Session;
use crate::table::Table;
use adr_context::{Filter, List, StatusFilter};
use anstyle::Style;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only these: live, partial, proposed, superseded, deprecated, rejected, unknown, current or retired
    #[arg(long, value_delimiter = ',')]
    status: Vec<StatusFilter>,
    /// Only this domain, which comes from `domain` or tags in the header, else from the subfolder
    #[arg(long)]
    domain: Option<String>,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let log = session.any_log()?;
        let mut filter = Filter::default();
        (filter.statuses, filter.domain) = (self.status, self.domain);
        let records = filter.apply(&log)?;
        session.note_pending(&log);
        if session.json {
            session.out.json(&List::of(&records));
        } else if log.records().len() == 0 {
            output::note(&crate::session::no_log(&log));
        } else if records.is_empty() {
            output::note("no record matches; `adr status` gives the counts");
        } else {
            let mut table = Table::default();
            table.row(["ID", "STATUS", "DATE", "TITLE"].map(|heading| (heading, BOLD)));
            for record in records {
                let date = record.revised().map(|date| date.to_string()).unwrap_or_default();
                let status = (record.effective().name(), output::style_of(record.effective()));
                table.row([(record.id(), Style::new()), status, (&date, DIM), (record.title(), Style::new())]);
            }
            table.print(&mut session.out);
        }
        Ok(Outcome::Done)
    }
}
