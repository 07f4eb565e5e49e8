use crate::failure::{Outcome, Result};
use crate::output::{self, BOLD, DIM, say};
use crate::session::Session;
use adr_context::Explanation;
use adr_core::text::one_line;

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
        let found = session.find(&log, &self.id)?;
        let explanation = Explanation::of(found);
        let mut place = one_line(found.path());
        if found.is_entry() {
            place += &format!(":{}", found.line());
        }
        session.note_pending(&log);
        let (out, record) = (&mut session.out, &explanation.record);
        if session.json {
            out.json(&explanation);
            return Ok(Outcome::Done);
        }
        let style = output::style_of(record.effective);
        say!(
            out,
            "{BOLD}{}: {}{BOLD:#}\n{}\n",
            record.id,
            record.title,
            place
        );
        say!(
            out,
            "declared:  {}\neffective: {style}{}{style:#}",
            record.declared,
            record.effective
        );
        say!(out, "rule:      {}", explanation.because);
        for (used, heading) in [(true, "Used"), (false, "Set aside")] {
            for (index, said) in explanation
                .evidence
                .iter()
                .filter(|said| said.used == used)
                .enumerate()
            {
                if index == 0 {
                    say!(out, "\n{BOLD}{heading}{BOLD:#}");
                }
                let line = said.line.map(|line| format!(":{line}")).unwrap_or_default();
                say!(
                    out,
                    "  {}{line}: {}\n    {DIM}{}{DIM:#}",
                    one_line(&said.path),
                    said.text,
                    said.note
                );
            }
        }
        if !explanation.doubts.is_empty() {
            say!(out, "\n{BOLD}Doubts, which change no status{BOLD:#}");
        }
        for doubt in &explanation.doubts {
            say!(
                out,
                "  {}:{}: {}",
                one_line(&doubt.path),
                doubt.line,
                doubt.quote
            );
            say!(
                out,
                "    {DIM}{}, {}{DIM:#}",
                doubt.kind,
                doubt.strength.name()
            );
        }
        let own = explanation
            .relations
            .iter()
            .filter(|relation| relation.from == record.id && relation.to != record.id);
        for (index, relation) in own.enumerate() {
            if index == 0 {
                say!(out, "\n{BOLD}Its effect on others{BOLD:#}");
            }
            let (kind, state) = (relation.kind.name(), relation.state.name());
            say!(
                out,
                "  {}:{}: {kind} {} ({state})",
                one_line(relation.path),
                relation.line,
                relation.to
            );
        }
        Ok(Outcome::Done)
    }
}
