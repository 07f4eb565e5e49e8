//! What an agent is told at its start, in a fixed number of bytes.

use crate::{Counts, Doubts, Schema, Situation};
use adr_core::current::Freshness;
use adr_core::text::{clip, clip_at_word, one_line};
use adr_core::{Effective, Log, Record};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::HashSet;

const BRIEF_BYTES: usize = 1200;
const POINTER_BYTES: usize = 300;
/// More rows than this never fit.
const MOST_ROWS: usize = 64;
/// The opening of the brief leaves at least half of it to the lists.
const OPENING_BYTES: usize = BRIEF_BYTES / 2;
/// Enough of the newest records to show what the project decides about lately.
const MOST_NEWEST: usize = 10;
/// An ID says less than a title, so rows of IDs give way to titles down to this many.
const FEW_SUPERSEDED: usize = 4;
// A row or a path that is longer than these would crowd out several rows.
const MOST_SUCCESSORS: usize = 3;
const ROOT_BYTES: usize = 60;
const VIEW_PATH_BYTES: usize = 160;

/// The output of `adr brief --json`.
#[derive(Debug, Serialize, JsonSchema)]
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

/// All that a brief could say, before it is cut.
struct Material<'a> {
    head: String,
    counts: Counts,
    superseded: Vec<String>,
    newest: Vec<Record<'a>>,
    proposed: Vec<Record<'a>>,
    doubted: HashSet<Record<'a>>,
}

/// At most 1,200 bytes: counts, how to ask, the doubts' number, what replaced what, the newest current records, and the proposed ones.
pub fn brief(log: &Log, situation: &Situation) -> String {
    let material = Material::of(log, situation);
    for cut in material.cuts() {
        let text = material.render(cut);
        if text.len() <= BRIEF_BYTES {
            return text;
        }
    }
    material.head
}

/// At most 300 bytes: the counts, and how to ask.
pub fn pointer(log: &Log, situation: &Situation) -> String {
    opening(log, situation, POINTER_BYTES, |command| {
        format!("`{command} show ID` says whether one holds; `search WORDS` finds one.")
    })
}

impl<'a> Material<'a> {
    fn of(log: &'a Log, situation: &Situation) -> Self {
        let records = log.newest_first();
        let superseded = first_with(&records, |status| status == Effective::Superseded);
        // Records of unknown status fill the places that current ones leave.
        let mut newest = first_with(&records, Effective::is_current);
        newest.extend(first_with(&records, |status| status == Effective::Unknown));
        let doubts = log.doubts();
        let doubted: HashSet<Record> = doubts.iter().map(|doubt| doubt.record).collect();
        let mut head = head(log, situation);
        head.extend(Doubts::notice(&doubts).map(|notice| notice + "\n"));
        let row = |record| {
            let mark = if doubted.contains(&record) {
                " (doubted)"
            } else {
                ""
            };
            replacement(record) + mark
        };
        Self {
            head,
            counts: Counts::of(log),
            superseded: superseded.into_iter().map(row).collect(),
            newest,
            proposed: first_with(&records, |status| status == Effective::Proposed),
            doubted,
        }
    }

    /// The ways to cut the brief, from the mildest. Titles and the newest replacements are kept longest.
    fn cuts(&self) -> Vec<Cut> {
        let mut cut = Cut {
            list_proposed: self.proposed.len() == self.counts.proposed,
            title_bytes: 80,
            newest: MOST_NEWEST,
            superseded: self.superseded.len(),
        };
        let mut cuts = vec![cut];
        cut.list_proposed = false;
        cuts.push(cut);
        while cut.superseded > FEW_SUPERSEDED {
            cut.superseded -= 1;
            cuts.push(cut);
        }
        // A few titles that can be read say more than many that are cut. One still names its topic in 48 bytes.
        for (newest, title_bytes) in [(9, 80), (8, 80), (8, 64), (7, 64), (6, 64), (6, 48)] {
            (cut.newest, cut.title_bytes) = (newest, title_bytes);
            cuts.push(cut);
        }
        while cut.superseded > 0 {
            cut.superseded -= 1;
            cuts.push(cut);
        }
        // Only very long IDs or paths bring a brief this far.
        cut.title_bytes = 24;
        cuts.push(cut);
        cut.newest = 0;
        cuts.push(cut);
        cuts
    }

    fn render(&self, cut: Cut) -> String {
        let mut text = self.head.clone();
        text += &superseded_part(&self.superseded[..cut.superseded], self.counts.superseded);
        let newest = &self.newest[..cut.newest.min(self.newest.len())];
        text += &self.titled_part("Newest", newest, cut.title_bytes);
        if cut.list_proposed {
            text += &self.titled_part("Proposed, not yet decided", &self.proposed, cut.title_bytes);
        } else if self.counts.proposed > 0 {
            text += &format!("Proposed, not yet decided: {}\n", self.counts.proposed);
        }
        text
    }

    fn titled_part(&self, heading: &str, records: &[Record<'a>], title_bytes: usize) -> String {
        if records.is_empty() {
            return String::new();
        }
        let mut text = format!("{heading}:\n");
        for record in records {
            let mut marks = Vec::new();
            if matches!(record.effective(), Effective::Partial | Effective::Unknown) {
                marks.push(record.effective().name());
            }
            if self.doubted.contains(record) {
                marks.push("doubted");
            }
            text += record.id();
            if !marks.is_empty() {
                text += &format!(" ({})", marks.join(", "));
            }
            text += &format!(" {}\n", clip_at_word(record.title(), title_bytes));
        }
        text
    }
}

fn first_with<'a>(records: &[Record<'a>], is_wanted: fn(Effective) -> bool) -> Vec<Record<'a>> {
    let wanted = records
        .iter()
        .filter(|record| is_wanted(record.effective()));
    wanted.take(MOST_ROWS).copied().collect()
}

/// The part of the brief that is never cut.
fn head(log: &Log, situation: &Situation) -> String {
    let mut head = opening(log, situation, OPENING_BYTES, |command| {
        format!(
            "Before relying on one, run `{command} show ID`: it says whether it holds. `search WORDS` and `context ID` give the decisions."
        )
    });
    let views = log.current_views();
    if Freshness::of(&views) == Freshness::Fresh && !situation.write_pending {
        let path = one_line(&views[0].path);
        let path = clip(&path, VIEW_PATH_BYTES);
        head += &format!("A summary of what holds is fresh: {path}\n");
    }
    head
}

/// The counts and the line on the CLI. What does not fit goes in this order: the folder, then the CLI's full path.
fn opening(log: &Log, situation: &Situation, bytes: usize, how: impl Fn(&str) -> String) -> String {
    let mut state = format!("{}.", Counts::of(log));
    if let Some(notice) = situation.pending_notice() {
        state += &format!(" {notice}");
    }
    // A remedy of git's would not fit, so the reader is sent to it.
    if log.require_whole().is_err() {
        state += " Some are unread; `adr status` says why.";
    }
    let advice = how(&situation.command);
    if let [root] = log.roots()
        && !root.is_empty()
        && root.len() <= ROOT_BYTES
    {
        let root = one_line(root);
        let text = format!("Architecture decisions in {root}, {state}\n{advice}\n");
        if text.len() <= bytes {
            return text;
        }
    }
    let text = format!("Architecture decisions, {state}\n{advice}\n");
    if text.len() <= bytes {
        return text;
    }
    format!("Architecture decisions, {state}\n{}\n", how("adr"))
}

/// "ADR-1 → ADR-4", with "(now ADR-9)" if the chain goes on.
fn replacement(record: Record) -> String {
    let id = record.id();
    let direct = record.successors();
    if direct.is_empty() {
        return format!("{id} → none in this log");
    }
    let last = record.final_successors();
    if direct == last {
        return format!("{id} → {}", names(&direct));
    }
    format!("{id} → {} (now {})", names(&direct), names(&last))
}

fn names(records: &[Record]) -> String {
    let shown = records.iter().take(MOST_SUCCESSORS);
    let mut ids: Vec<&str> = shown.map(|record| record.id()).collect();
    if records.len() > MOST_SUCCESSORS {
        ids.push("…");
    }
    ids.join(", ")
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
