use crate::failure::{Outcome, Result};
use crate::output::{self, BOLD, Format, say};
use crate::session::Session;
use adr_context::Diff;
use adr_core::text::one_line;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The earlier revision
    #[arg(value_name = "REF")]
    from: String,
    /// The later revision [default: the working tree]
    #[arg(value_name = "REF")]
    to: Option<String>,
    /// How to print the changes
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let (before, after) = (
            session.log_at(Some(&self.from))?,
            session.log_at(self.to.as_deref())?,
        );
        before.require_comparable(&after)?;
        let diff = Diff::of(&before, &after);
        session.note_pending(&after);
        let out = &mut session.out;
        match self.format {
            format if session.json || format == Format::Json => out.json(&diff),
            Format::Text if !diff.changes.is_empty() => {
                for change in &diff.changes {
                    let [before, after] = [change.before, change.after]
                        .map(|status| status.map_or("none".into(), output::styled));
                    say!(
                        out,
                        "{BOLD}{}{BOLD:#} {before} → {after}  {}\n  {}",
                        change.id,
                        change.title,
                        one_line(&change.describe())
                    );
                }
            }
            _ => out.text(&diff.markdown()),
        }
        Ok(Outcome::Done)
    }
}
