use crate::failure::{Outcome, Result};
use crate::output::{self, DIM, say};
use crate::session::Session;
use adr_context::{Search, SearchOptions};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What to look for, in any order
    #[arg(required = true)]
    words: Vec<String>,
    /// List each record as itself, instead of a superseded one as its successor
    #[arg(long)]
    all: bool,
    /// The most results
    #[arg(long, short = 'n', default_value_t = SearchOptions::default().limit)]
    limit: usize,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let (log, mut options) = (session.log()?, SearchOptions::default());
        (options.limit, options.all) = (self.limit, self.all);
        let search = Search::of(
            &log,
            &self.words.join(" "),
            options,
            &session.situation(&log),
        )?;
        session.note_pending(&log);
        if session.json {
            session.out.json(&search);
            return Ok(Outcome::Done);
        }
        for hit in &search.results {
            say!(
                session.out,
                "{}",
                output::headline(hit.id, hit.effective, hit.title, hit.via)
            );
            if hit.gist.rule_line.is_some() {
                say!(session.out, "  rule: {}", hit.gist.rule);
            }
            for caution in hit.gist.cautions.lines() {
                say!(session.out, "  {caution}");
            }
            if !hit.gist.rule.contains(&hit.snippet) {
                say!(session.out, "  {DIM}{}{DIM:#}", hit.snippet);
            }
        }
        match (search.results.len(), search.omitted) {
            (0, 0) => output::note("no record holds any of these words; try others, or `adr list`"),
            (_, 0) => {}
            (_, more) => say!(session.out, "{more} more match; --limit shows them."),
        }
        Ok(Outcome::Done)
    }
}
