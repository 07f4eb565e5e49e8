use crate::failure::{Outcome, Result};
use crate::output::{BOLD, DIM, Output, say};
use crate::session::{self, Session};
use crate::table::Table;
use adr_context::{Doubts, Status};
use adr_core::text::one_line;
use adr_core::{Log, Record, RelationState, unknown_groups};
use anstyle::Style;

const PLAIN: Style = Style::new();
/// A log in which each record has a status of its own making would otherwise print them all.
const MOST_GROUPS: usize = 20;
/// These fit on a line beside their reason.
const MOST_IDS: usize = 3;

const UNAPPLIED: [(RelationState, &str); 7] = [
    (RelationState::Partial, "Partly replaced, still in force"),
    (
        RelationState::Pending,
        "Pending until the successor is accepted",
    ),
    (RelationState::Ambiguous, "Ambiguous, not applied"),
    (RelationState::External, "External"),
    (RelationState::Missing, "Naming no record, not applied"),
    (RelationState::Cycle, "In a cycle, not applied"),
    (RelationState::Void, "Rejected or reverted, not applied"),
];

#[derive(clap::Args, Default)]
pub(crate) struct Args {
    #[command(flatten)]
    moment: super::Moment,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        // Freeing a large log would take a tenth of the time, just before the process ends.
        let log = std::mem::ManuallyDrop::new(self.moment.log(session)?);
        let situation = session.situation(&log);
        let status = Status::of(&log, &situation);
        let out = &mut session.out;
        if session.json {
            out.json(&status);
            return Ok(Outcome::Done);
        }
        if status.records.is_empty() {
            say!(out, "{}", session::no_log(&log));
        } else {
            say!(
                out,
                "{BOLD}{}{BOLD:#}, {}",
                one_line(&status.roots.join(", ")),
                status.counts
            );
        }
        situation
            .pending_notice()
            .into_iter()
            .for_each(|notice| say!(out, "{notice}"));
        if let Some(notice) = Doubts::notice(&log.doubts()) {
            say!(out, "{notice}");
        }
        retired(out, &log);
        for (state, heading) in UNAPPLIED {
            let mut table = Table::indented();
            for row in status.relations.iter().filter(|row| row.state == state) {
                table.row([
                    (&format!("{} → {}", row.to, row.from), PLAIN),
                    (row.text, DIM),
                ]);
            }
            section(out, heading, &table);
        }
        unknown(out, &log, session.verbose);
        if session.verbose {
            let mut table = Table::indented();
            status
                .passed_over
                .iter()
                .for_each(|file| table.row([(file.path, PLAIN), (file.reason, DIM)]));
            section(out, "Passed over", &table);
        }
        Ok(Outcome::Done)
    }
}

fn retired(out: &mut Output, log: &Log) {
    let (mut replaced, mut ended) = (Table::indented(), Table::indented());
    // A section is listed where it does not simply share its container's fate.
    let sections = log
        .records()
        .filter(|record| !record.effective().is_retired())
        .flat_map(Record::sections);
    for record in log
        .records()
        .chain(sections)
        .filter(|record| record.effective().is_retired())
    {
        let successors: Vec<&str> = record.successors().into_iter().map(Record::id).collect();
        match &successors[..] {
            [] => ended.row([
                (record.id(), PLAIN),
                (record.effective().name(), PLAIN),
                (record.title(), DIM),
            ]),
            _ => replaced.row([
                (
                    &format!("{} → {}", record.id(), successors.join(", ")),
                    PLAIN,
                ),
                (record.title(), DIM),
            ]),
        }
    }
    section(out, "Superseded (old → new)", &replaced);
    section(out, "Retired, with no successor in this log", &ended);
}

fn unknown(out: &mut Output, log: &Log, all: bool) {
    let groups = unknown_groups(log);
    if groups.is_empty() {
        return;
    }
    say!(out, "\n{BOLD}Unknown{BOLD:#}");
    let shown = if all {
        groups.len()
    } else {
        groups.len().min(MOST_GROUPS)
    };
    for group in &groups[..shown] {
        let ids = some_ids(&group.records, if all { usize::MAX } else { MOST_IDS });
        say!(out, "  {ids}  {DIM}{}{DIM:#}", one_line(&group.reason));
        if let Some(remedy) = &group.remedy {
            say!(out, "    {remedy}");
        }
    }
    if shown < groups.len() {
        let more: usize = groups[shown..]
            .iter()
            .map(|group| group.records.len())
            .sum();
        say!(out, "  and {more} more; `adr status -v` lists them all");
    }
}

/// "ADR-0001, ADR-0002 and 7 more".
fn some_ids(records: &[Record], most: usize) -> String {
    let ids: Vec<&str> = records
        .iter()
        .take(most)
        .map(|record| record.id())
        .collect();
    let listed = one_line(&ids.join(", "));
    match records.len() - ids.len() {
        0 => listed,
        more => format!("{listed} and {more} more"),
    }
}

fn section(out: &mut Output, heading: &str, table: &Table) {
    if !table.is_empty() {
        say!(out, "\n{BOLD}{heading}{BOLD:#}");
        table.print(out);
    }
}
