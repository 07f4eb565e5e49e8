use crate::failure::{Outcome, Result};
use crate::output::{self, DIM, Format, say};
use crate::session::Session;
use adr_context::{Governing, escape};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files or folders; a file need not exist yet
    #[arg(required_unless_present = "base")]
    paths: Vec<PathBuf>,
    /// Take the files that changed since the merge base with REF
    #[arg(long, value_name = "REF", allow_hyphen_values = true)]
    base: Option<String>,
    /// How to print the decisions
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let log = session.any_log()?;
        let mut paths: Vec<String> = self
            .paths
            .iter()
            .map(|path| log.project().relative(&session.path(path)))
            .collect();
        paths.extend(
            self.base
                .map(|base| log.project().changed_since(&base))
                .transpose()?
                .unwrap_or_default(),
        );
        let governing = Governing::of(&log, &paths, &session.situation(&log))?;
        session.note_pending(&log);
        let out = &mut session.out;
        if session.json || self.format == Format::Json {
            out.json(&governing.bounded());
            return Ok(Outcome::Done);
        }
        for result in &governing.results {
            let (id, status) = (result.id, result.effective);
            match self.format {
                Format::Text | Format::Json => say!(
                    out,
                    "{}\n  {DIM}{}{DIM:#}",
                    output::headline(id, status, result.title, result.via),
                    result.why
                ),
                Format::Markdown => {
                    let via = result
                        .via
                        .map(|old| format!(", via {old}"))
                        .unwrap_or_default();
                    let [id, title, why] =
                        [id, result.title, &(result.why.replace('`', "") + &via)]
                            .map(escape::markdown);
                    say!(out, "- **{id}** ({status}) {title}: {why}");
                }
            }
        }
        if governing.results.is_empty() {
            say!(
                out,
                "No current decision declares, names or is cited by these files."
            );
        }
        Ok(Outcome::Done)
    }
}
