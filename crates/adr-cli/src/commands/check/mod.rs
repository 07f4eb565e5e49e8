mod formats;
mod text;

use super::change::writing::Writing;
use crate::failure::{Failure, Outcome, Result};
use crate::session::Session;
use adr_context::{Checked, Extras};
use adr_core::check::{Change, Check};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Report only what the working tree introduced since the merge base with REF
    #[arg(
        long,
        value_name = "REF",
        conflicts_with = "staged",
        allow_hyphen_values = true
    )]
    base: Option<String>,
    /// Report only what the staged change introduces
    #[arg(long)]
    staged: bool,
    /// Also check citations throughout the repository, and Applies-to globs
    #[arg(long)]
    citations: bool,
    /// Also fail on a stale or invalid CURRENT, or an unfinished write
    #[arg(long)]
    compaction: bool,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// How to print findings
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Print the page on one check
    #[arg(long, value_name = "CODE")]
    explain: Option<String>,
    /// Show the repairs that need no judgement
    #[arg(long, conflicts_with_all = ["base", "staged", "explain", "format"])]
    fix: bool,
    /// With --fix: write the repairs, and fail on the findings that remain
    #[arg(long, requires = "fix")]
    write: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Github,
    Sarif,
    Gitlab,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        if let Some(code) = &self.explain {
            session.refuse_json("check --explain")?;
            session
                .out
                .text(&Check::named(code).map_err(Failure::new)?.page());
            return Ok(Outcome::Done);
        }
        if self.fix {
            let outcome = Writing { write: self.write }
                .run(session, |_, log| Ok(adr_compact::lifecycle::fix(log)?))?;
            if !self.write {
                return Ok(outcome);
            }
        }
        let (project, mut extras) = (session.project()?, Extras::default());
        (extras.citations, extras.compaction) = (self.citations, self.compaction);
        extras.write_pending = adr_compact::is_write_pending(&project);
        let change = match &self.base {
            Some(revision) => Some(Change::since(&project, revision)?),
            None => self.staged.then(|| Change::staged(&project)).transpose()?,
        };
        let (checked, log) = match change {
            Some(change) => {
                let checked = Checked::of_change(&change, extras);
                change.confirm()?;
                (checked, change.after)
            }
            None => project.load().map(|log| (Checked::of(&log, extras), log))?,
        };
        log.require_whole()?;
        session.note_gaps(&log);
        session.note_pending(&log);
        match self.format {
            _ if self.fix => note_remaining(&checked),
            Format::Sarif => session.out.json(&formats::sarif(&checked, &project)),
            Format::Gitlab => session.out.json(&formats::gitlab(&checked, &project)),
            _ if session.json => session.out.json(&checked),
            Format::Github => formats::github(&mut session.out, &checked, &project),
            Format::Text => text::print(&mut session.out, &checked, &log, session.verbose),
            Format::Json => session.out.json(&checked),
        }
        let fails = checked.errors > 0 || (self.strict && checked.warnings > 0);
        Ok(if fails {
            Outcome::Findings
        } else {
            Outcome::Done
        })
    }
}

fn note_remaining(
    Checked {
        errors, warnings, ..
    }: &Checked,
) {
    if errors + warnings > 0 {
        crate::output::note(&format!(
            "errors that remain: {errors}; warnings: {warnings}. `adr check` lists them"
        ));
    }
}
