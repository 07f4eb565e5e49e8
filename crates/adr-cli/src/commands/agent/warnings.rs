use crate::failure::{Outcome, Result};
use crate::output::{BOLD, Versioned, say};
use crate::session::Session;
use crate::table::Table;
use adr_guard::{Judgement, Warnings};
use anstyle::Style;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Judge one warning
    Mark {
        /// Its number in the list
        id: u64,
        /// Whether what it said was true
        #[arg(value_parser = ["right", "wrong"])]
        judgement: String,
    },
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let project = session.project()?;
        if let Some(Action::Mark { id, judgement }) = &self.action {
            Warnings::mark(
                &project,
                *id,
                if judgement == "right" {
                    Judgement::Right
                } else {
                    Judgement::Wrong
                },
            )?;
        }
        let (log, out) = (Warnings::read(&project)?, &mut session.out);
        if session.json {
            out.json(&Versioned::new(log));
            return Ok(Outcome::Done);
        }
        if self.action.is_none() && !log.warnings.is_empty() {
            let mut table = Table::default();
            table.row(
                ["ID", "TIME (UTC)", "KIND", "JUDGED", "RECORDS"].map(|heading| (heading, BOLD)),
            );
            for warning in &log.warnings {
                let time = jiff::Timestamp::from_second(warning.time)
                    .unwrap_or_default()
                    .strftime("%F %R")
                    .to_string();
                let judged = warning.judgement.map_or("", |judgement| {
                    if judgement == Judgement::Right {
                        "right"
                    } else {
                        "wrong"
                    }
                });
                let (id, paths) = (warning.id.to_string(), warning.paths.join(", "));
                table.row(
                    [&id, &time, &warning.kind, judged, &paths].map(|cell| (cell, Style::new())),
                );
            }
            table.print(out);
        }
        let rate = log.miss_rate.map_or("no miss rate yet".into(), |rate| {
            format!("miss rate {:.1}%", rate * 100.0)
        });
        say!(
            out,
            "Warnings: {}, {} judged, {} wrong; {rate}.",
            log.warnings.len(),
            log.judged,
            log.wrong
        );
        match log.needed_for_asking {
            0 => say!(
                out,
                "`readWarnings: ask` takes effect, where the host can ask a person."
            ),
            more => say!(
                out,
                "`readWarnings: ask` needs 25 judged and a miss rate of 5% or less: {more} more judged right to go."
            ),
        }
        Ok(Outcome::Done)
    }
}
