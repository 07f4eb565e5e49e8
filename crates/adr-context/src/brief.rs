//! What an agent is told at its start, in a fixed number of bytes.

use crate::{Counts, Schema, Situation};
use adr_core::current::Freshness;
use adr_core::text::clip;
use adr_core::{Effective, Log, Record};
use schemars::JsonSchema;
use serde::Serialize;

const BRIEF_BYTES: usize = 1200;
const POINTER_BYTES: usize = 300;
/// More rows than this never fit.
const MOST_ROWS: usize = 64;

/// The output of `adr brief --json`.
#[derive(Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Brief {
    /// The version of this format.
    pub schema: Schema,
    /// How many records have each effective status.
    pub counts: Counts,
    /// The brief or the pointer.
    pub text: String,
}

impl Brief {
    /// Wraps the result of [`brief`] or [`pointer()`].
    pub fn of(log: &Log, text: String) -> Self {
        Self {
            schema: Schema::CURRENT,
            counts: Counts::of(log),
            text,
        }
    }
}

/// How much of each part is shown.
#[derive(Clone, Copy)]
struct Cut {
    list_proposed: bool,
    title_bytes: usize,
    newest: usize,
    superseded: usize,
}

/// At most 1,200 bytes: counts, how to ask, what replaced what, the newest current records, and the proposed ones.
pub fn brief(log: &Log, situation: &Situation) -> String {
    let records = log.newest_first();
    let with = |test: fn(Effective) -> bool| {
        records
            .iter()
            .copied()
            .filter(move |record| test(record.effective()))
    };
    let newest: Vec<Record> = with(Effective::is_current)
        .chain(with(|status| status == Effective::Unknown))
        .take(10)
        .collect();
    let proposed: Vec<Record> = with(|status| status == Effective::Proposed)
        .take(MOST_ROWS)
        .collect();
    let superseded: Vec<String> = with(|status| status == Effective::Superseded)
        .take(MOST_ROWS)
        .map(replacement)
        .collect();
    let counts = Counts::of(log);
    let mut head = opening(log, situation, 600, |command| {
        format!(
            "Before relying on one, run `{command} show ID`: it says whether it holds. `search WORDS` and `context ID` give the decisions."
        )
    });
    let views = log.current_views();
    if Freshness::of(&views) == Freshness::Fresh && !situation.write_pending {
        head += &format!(
            "A reviewed summary of what holds is fresh: {}\n",
            clip(&adr_core::text::one_line(&views[0].path), 160)
        );
    }
    let render = |cut: Cut| {
        let mut text = head.clone();
        text += &superseded_part(&superseded[..cut.superseded], counts.superseded);
        text += &titled_part(
            "Newest",
            &newest[..cut.newest.min(newest.len())],
            cut.title_bytes,
        );
        if cut.list_proposed {
            text += &titled_part("Proposed, not yet decided", &proposed, cut.title_bytes);
        } else if counts.proposed > 0 {
            text += &format!("Proposed, not yet decided: {}\n", counts.proposed);
        }
        text
    };
    let mut texts = cuts(superseded.len(), proposed.len() == counts.proposed)
        .into_iter()
        .map(render);
    texts
        .find(|text| text.len() <= BRIEF_BYTES)
        .unwrap_or(head.clone())
}

/// At most 300 bytes: the counts, and how to ask.
pub fn pointer(log: &Log, situation: &Situation) -> String {
    opening(log, situation, POINTER_BYTES, |command| {
        format!("`{command} show ID` says whether one holds; `search WORDS` finds one.")
    })
}

/// The ways to cut the brief, from the mildest.
fn cuts(superseded: usize, list_proposed: bool) -> Vec<Cut> {
    let mut cuts = vec![Cut {
        list_proposed,
        title_bytes: 80,
        newest: 10,
        superseded,
    }];
    let mut then = |change: &dyn Fn(&mut Cut)| {
        let mut next = cuts[cuts.len() - 1];
        change(&mut next);
        cuts.push(next);
    };
    then(&|cut| cut.list_proposed = false);
    then(&|cut| cut.title_bytes = 48);
    then(&|cut| cut.newest = 8);
    then(&|cut| cut.newest = 6);
    (0..superseded).for_each(|_| then(&|cut| cut.superseded -= 1));
    then(&|cut| cut.title_bytes = 24);
    then(&|cut| cut.newest = 0);
    cuts
}

/// The counts and the line on the CLI. What does not fit goes in this order: the folder, then the CLI's full path.
fn opening(log: &Log, situation: &Situation, bytes: usize, how: impl Fn(&str) -> String) -> String {
    let place = match log.roots() {
        [root] if !root.is_empty() && root.len() <= 60 => {
            format!(" in {}", adr_core::text::one_line(root))
        }
        _ => String::new(),
    };
    let mut pending = situation
        .pending_notice()
        .map(|notice| format!(" {notice}"))
        .unwrap_or_default();
    // A remedy of git's would not fit, so the reader is sent to it.
    if log.require_whole().is_err() {
        pending.push_str(" Some are unread; `adr status` says why.");
    }
    let counts = Counts::of(log);
    let text = |place: &str, command: &str| {
        format!(
            "Architecture decisions{place}, {counts}.{pending}\n{}\n",
            how(command)
        )
    };
    let fitting = [
        text(&place, &situation.command),
        text("", &situation.command),
    ]
    .into_iter()
    .find(|text| text.len() <= bytes);
    fitting.unwrap_or_else(|| text("", "adr"))
}

fn replacement(record: Record) -> String {
    let names = |records: &[Record]| {
        let shown: Vec<&str> = records.iter().take(3).map(|record| record.id()).collect();
        shown.join(", ") + if records.len() > 3 { ", …" } else { "" }
    };
    let (direct, last) = (record.successors(), record.final_successors());
    match &direct[..] {
        [] => format!("{} → none in this log", record.id()),
        _ if direct == last => format!("{} → {}", record.id(), names(&direct)),
        _ => format!(
            "{} → {} (now {})",
            record.id(),
            names(&direct),
            names(&last)
        ),
    }
}

fn superseded_part(rows: &[String], total: usize) -> String {
    match rows.len() {
        _ if total == 0 => String::new(),
        0 => format!("Superseded: {total}\n"),
        shown if shown == total => {
            format!("Superseded ({total}), old → new:\n{}\n", rows.join("\n"))
        }
        shown => format!(
            "Superseded (newest {shown} of {total}), old → new:\n{}\n",
            rows.join("\n")
        ),
    }
}

fn titled_part(heading: &str, records: &[Record], title_bytes: usize) -> String {
    let row = |record: &Record| {
        let label = match record.effective() {
            status @ (Effective::Partial | Effective::Unknown) => format!(" ({status})"),
            _ => String::new(),
        };
        format!(
            "{}{label} {}\n",
            record.id(),
            clip(record.title(), title_bytes)
        )
    };
    if records.is_empty() {
        String::new()
    } else {
        format!(
            "{heading}:\n{}",
            records.iter().map(row).collect::<String>()
        )
    }
}
