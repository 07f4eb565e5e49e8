use crate::failure::{Outcome, Result};
use crate::output::{self, BOLD, DIM, say};
use crate::session::{self, Session};
use crate::table::Table;
use adr_context::{Filter, List, StatusFilter};
use adr_core::{Record, path, text};
use anstyle::Style;
use std::collections::HashSet;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only these: live, partial, proposed, superseded, deprecated, rejected, unknown, current or retired
    #[arg(long, value_delimiter = ',')]
    status: Vec<StatusFilter>,
    /// Only this domain, which comes from `domain` or tags in the header, else from the subfolder
    #[arg(long)]
    domain: Option<String>,
    /// Print only the paths, oldest first, as adr-tools does
    #[arg(long)]
    paths: bool,
    #[command(flatten)]
    moment: super::Moment,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let log = self.moment.log(session)?;
        let mut filter = Filter::default();
        (filter.statuses, filter.domain) = (self.status, self.domain);
        let records = filter.apply(&log)?;
        session.note_pending(&log);
        if session.json {
            session.out.json(&List::of(&records));
        } else if log.is_empty() {
            output::note(&session::no_log(&log));
        } else if records.is_empty() {
            output::note("no record matches; `adr status` gives the counts");
        } else if self.paths {
            let (listed, here) = (
                HashSet::<Record>::from_iter(records),
                log.project().relative(&session.path("")),
            );
            let mut oldest_first = log.by_number();
            oldest_first.retain(|record| listed.contains(record));
            // The entries of a single-file log share one path.
            oldest_first.dedup_by_key(|record| record.path());
            for record in oldest_first {
                say!(
                    session.out,
                    "{}",
                    text::one_line(&path::relative(&here, record.path()))
                );
            }
        } else {
            if log.is_of_adr_tools() && !session::is_interactive() {
                output::note(
                    "unlike in adr-tools, this is a table; `adr list --paths` prints the paths",
                );
            }
            let mut table = Table::default();
            table.row(["ID", "STATUS", "DATE", "TITLE"].map(|heading| (heading, BOLD)));
            for record in records {
                let date = record
                    .revised()
                    .map(|date| date.to_string())
                    .unwrap_or_default();
                let status = (
                    record.effective().name(),
                    output::style_of(record.effective()),
                );
                table.row([
                    (record.id(), Style::new()),
                    status,
                    (&date, DIM),
                    (record.title(), Style::new()),
                ]);
            }
            table.print(&mut session.out);
        }
        Ok(Outcome::Done)
    }
}
