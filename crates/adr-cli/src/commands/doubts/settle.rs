//! `adr doubts confirm` and `adr doubts dismiss`.

use crate::commands::change::writing::Writing;
use crate::failure::{Failure, Result};
use crate::session::Session;
use adr_compact::Plan;
use adr_compact::lifecycle::{self, Correction};
use adr_context::Drift;
use adr_core::Log;
use adr_core::doubts::{Dismissed, Doubt};
use adr_core::text::one_line;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Write what a doubted sentence says into the headers
    Confirm(Confirm),
    /// Record in .adr-dismissed that a sentence is harmless, until it changes
    Dismiss(Dismiss),
}

#[derive(clap::Args)]
pub(super) struct Confirm {
    /// The doubt's fingerprint, or a record that has one doubt
    doubt: String,
    /// The successor, if the sentence names none or the wrong one
    #[arg(long, value_name = "NEW")]
    by: Option<String>,
    /// Only this part is replaced, and the record stays in force
    #[arg(long, value_name = "SCOPE")]
    partial: Option<String>,
    /// All of the record is replaced, though the sentence seems to speak of a part
    #[arg(long, conflicts_with = "partial")]
    whole: bool,
    #[command(flatten)]
    writing: Writing,
}

#[derive(clap::Args)]
pub(super) struct Dismiss {
    /// The fingerprints of doubts or of hints, or records that have one doubt
    #[arg(required = true)]
    doubts: Vec<String>,
    /// Why it is harmless, for whoever reads the file
    #[arg(long)]
    reason: Option<String>,
    #[command(flatten)]
    writing: Writing,
}

impl Command {
    pub(super) fn run(self, session: &mut Session) -> Result {
        match self {
            Self::Confirm(args) => args.writing.run(session, |s, log| args.plan(s, log)),
            Self::Dismiss(args) => args.writing.run(session, |s, log| args.plan(s, log)),
        }
    }
}

impl Confirm {
    fn plan(&self, session: &Session, log: &Log) -> Result<Plan> {
        let doubts = log.doubts();
        let Some(doubt) = named(session, log, &doubts, &self.doubt)? else {
            return Err(unknown(log, &self.doubt));
        };
        let mut correction = Correction::default();
        if let Some(by) = &self.by {
            correction.by = Some(session.find(log, by)?);
        }
        correction.partial = self.partial.as_deref();
        correction.whole = self.whole;
        Ok(lifecycle::confirm(doubt, correction)?)
    }
}

impl Dismiss {
    fn plan(&self, session: &Session, log: &Log) -> Result<Plan> {
        let dismissed = Dismissed::of(log.project());
        let all = log.doubts();
        let mut doubts = Vec::new();
        let mut other_names = Vec::new();
        for name in self.doubts.iter().filter(|name| !dismissed.has(name)) {
            match named(session, log, &all, name)? {
                Some(doubt) => doubts.push(doubt.clone()),
                None => other_names.push(name),
            }
        }
        let mut hints = Vec::new();
        // Hints take the whole history to find, so they are the last resort.
        if !other_names.is_empty() {
            let all = Drift::of(log, crate::clock::today()?).hints;
            for name in other_names {
                let hint = all.iter().find(|hint| hint.fingerprint == *name);
                hints.push(hint.ok_or_else(|| unknown(log, name))?.clone());
            }
        }
        Ok(lifecycle::dismiss(
            log,
            &doubts,
            &hints,
            self.reason.as_deref(),
        )?)
    }
}

/// The doubt with this fingerprint, or the one doubt of the record with this name. `None` if the name is neither.
fn named<'d, 'a>(
    session: &Session,
    log: &'a Log,
    doubts: &'d [Doubt<'a>],
    name: &str,
) -> Result<Option<&'d Doubt<'a>>> {
    if let Some(doubt) = doubts.iter().find(|doubt| doubt.fingerprint == name) {
        return Ok(Some(doubt));
    }
    let record = match session.find(log, name) {
        Ok(record) => record.whole(),
        Err(_) if Dismissed::is_fingerprint(name) => return Ok(None),
        Err(failure) => return Err(failure),
    };
    let own: Vec<&Doubt> = doubts
        .iter()
        .filter(|doubt| doubt.record == record)
        .collect();
    match own[..] {
        [only] => Ok(Some(only)),
        [] => Err(Failure::new(format!(
            "there is no doubt about {}; `adr doubts` lists the doubts",
            record.id()
        ))),
        _ => Err(Failure::new(format!(
            "{} has {} doubts; name one by its fingerprint, which `adr doubts {}` shows",
            record.id(),
            own.len(),
            record.argument()
        ))),
    }
}

fn unknown(log: &Log, name: &str) -> Failure {
    let name = one_line(name);
    if Dismissed::of(log.project()).has(&name) {
        return Failure::new(format!(
            "{name} was dismissed; delete its line from {} first",
            Dismissed::FILE
        ));
    }
    Failure::new(format!(
        "no doubt has the fingerprint {name}: it is settled, or its sentence has changed; `adr doubts` lists the doubts"
    ))
}
