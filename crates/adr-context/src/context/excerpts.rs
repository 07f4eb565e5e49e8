//! The entries that one record contributes.

use super::quotations::{self, Origin, Quotation};
use super::selection::{Item, Role};
use super::{Entry, Intent, MOST_ENTRIES};
use crate::{Cautions, budget, opening};
use adr_core::Body;
use adr_core::current::{Line, View};
use adr_core::doubts::Doubt;
use adr_core::text::{clip, clip_at_word, printable};
use std::collections::HashMap;

/// Six or seven entries of this many codepoints fill a page.
pub(super) const LONGEST_EXCERPT: usize = 1600;
/// A record that was not asked for gives only this many codepoints.
const OPENING: usize = 600;
/// Each entry repeats its record's title and the reason for it, so those are kept short.
const TITLE_BYTES: usize = 160;
/// The reason may quote the scope of a partial replacement.
const WHY_BYTES: usize = 280;
/// Enough for a path and why it cannot be read.
const ERROR_BYTES: usize = 300;

/// The lines of fresh CURRENT views, by the key of the record that they stand for.
pub(super) struct Summary<'a>(HashMap<&'a str, Vec<SummaryLine<'a>>>);

struct SummaryLine<'a> {
    file: &'a str,
    line: &'a Line,
}

impl<'a> Summary<'a> {
    pub(super) fn of(views: &'a [View]) -> Self {
        let mut by_record: HashMap<&str, Vec<SummaryLine>> = HashMap::new();
        for view in views {
            let file = &view.path;
            for line in &view.lines {
                for key in &line.sources {
                    let lines = by_record.entry(key).or_default();
                    lines.push(SummaryLine { file, line });
                }
            }
        }
        Self(by_record)
    }

    fn entries(&self, item: &Item) -> Vec<Entry> {
        let Some(lines) = self.0.get(item.record.key().as_str()) else {
            return Vec::new();
        };
        let mut entries = Vec::new();
        for &SummaryLine { file, line } in lines {
            // An extracted line is only an opening, and a constraint must arrive whole.
            if line.extracted && item.role == Role::Constraint {
                continue;
            }
            for piece in budget::pieces(&line.text, LONGEST_EXCERPT) {
                entries.push(Entry {
                    source: Some(file.into()),
                    opening_only: line.extracted,
                    ..entry(item, Origin::Summary, piece, line.line)
                });
            }
        }
        entries
    }
}

/// The entries from the one numbered `first` on: a page of them and one more. From the start there is always one.
pub(super) fn entries(
    item: &Item,
    intent: Intent,
    summary: &Summary,
    doubts: &[Doubt],
    first: usize,
) -> Vec<Entry> {
    let body = item.record.body();
    let mut entries = match &body {
        Ok(body) => from_body(item, body, intent, summary.entries(item), first),
        Err(error) => vec![unreadable(item, &error.to_string())],
    };
    if let Some(entry) = entries.first_mut() {
        entry.cautions = Cautions::of(item.record, body.as_ref().ok(), doubts);
    }
    entries
}

fn from_body(
    item: &Item,
    body: &Body,
    intent: Intent,
    summarised: Vec<Entry>,
    first: usize,
) -> Vec<Entry> {
    let is_drafted = summarised.iter().any(|line| !line.opening_only);
    let quotations = match (item.role, summarised.is_empty()) {
        (Role::Other, true) => return vec![opening(item, body)],
        (Role::Other | Role::Constraint, false) => Vec::new(),
        (Role::Asked, false) => quotations::after_summary(body, is_drafted),
        (Role::Asked, true) if intent == Intent::Rationale => quotations::with_rationale(body),
        (Role::Asked | Role::Constraint, true) => quotations::decision(body),
    };
    let quoted = quotations
        .iter()
        .flat_map(|quotation| in_pieces(item, quotation));
    let all = summarised.into_iter().chain(quoted);
    all.skip(first).take(MOST_ENTRIES + 1).collect()
}

fn in_pieces(item: &Item, quotation: &Quotation) -> impl Iterator<Item = Entry> {
    let mut line = quotation.line;
    opening::pieces(&quotation.text, LONGEST_EXCERPT).map(move |piece| {
        let mut entry = entry(item, quotation.origin, piece, line);
        line += piece.matches('\n').count();
        // Binding sentences are gathered from many lines, and none of them is broken as it was written.
        if quotation.origin == Origin::Binding {
            (entry.start_line, entry.end_line) = (quotation.line, quotation.last_line);
        }
        entry
    })
}

fn entry(item: &Item, origin: Origin, excerpt: &str, start_line: usize) -> Entry {
    let record = item.record;
    Entry {
        id: record.id().into(),
        path: record.path().into(),
        title: clip_at_word(record.title(), TITLE_BYTES).into(),
        effective: record.effective(),
        why: clip_at_word(&item.why, WHY_BYTES).into(),
        part: origin.name(),
        excerpt: printable(excerpt).into(),
        start_line,
        end_line: start_line + excerpt.trim_end().matches('\n').count(),
        source: None,
        opening_only: false,
        cautions: Cautions::default(),
    }
}

fn unreadable(item: &Item, error: &str) -> Entry {
    let mut entry = entry(item, Origin::Decision, "", item.record.line());
    entry.why += &format!("; {}", clip(error, ERROR_BYTES));
    entry
}

/// The decision of a record that was not asked for: all of a short one, else its rule, else its first lines.
fn opening(item: &Item, body: &Body) -> Entry {
    let decision = body.decision().unwrap_or_else(|| body.whole());
    let text = body.without_struck_out(decision);
    let Some((bytes, _)) = text.char_indices().nth(OPENING) else {
        return entry(item, Origin::Decision, &text, decision.line);
    };
    let ruling = body.rule("", bytes.min(LONGEST_EXCERPT));
    let mut entry = match (ruling.line, opening::of(&text, bytes)) {
        (Some(line), _) => entry(item, Origin::Decision, &ruling.text, line),
        (None, "") => entry(
            item,
            Origin::Decision,
            &clip_at_word(&text, bytes),
            decision.line,
        ),
        (None, lines) => entry(item, Origin::Decision, lines, decision.line),
    };
    // A rule stands on one line, and is taken from somewhere up to the end of the decision.
    if ruling.line.is_some() {
        entry.end_line = decision.last_line().max(entry.start_line);
    }
    entry.opening_only = true;
    entry
}
