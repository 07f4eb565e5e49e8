//! The entries that one record contributes.

use super::selection::{Item, Role};
use super::{Entry, Intent, MOST_ENTRIES};
use crate::budget;
use adr_core::current::{Line, View};
use adr_core::text::{clip, printable};
use adr_core::{Body, Part, Passage};
use std::collections::{BTreeMap, HashMap};

/// Six or seven entries of this many codepoints fill a page.
const LONGEST_EXCERPT: usize = 1600;
/// A record that was not asked for gives only this much.
const OPENING: usize = 600;
/// Each entry repeats its record's title and the reason for it, so those are kept short.
const LABEL_BYTES: usize = 160;
/// Enough for a path and why it cannot be read.
const ERROR_BYTES: usize = 300;

/// What an excerpt is taken from.
#[derive(Clone, Copy)]
enum Origin {
    Decision,
    Context,
    Alternatives,
    Consequences,
    Summary,
}

impl Origin {
    /// The value of [`Entry::part`].
    fn name(self) -> &'static str {
        match self {
            Self::Decision => "decision",
            Self::Context => "context",
            Self::Alternatives => "alternatives",
            Self::Consequences => "consequences",
            Self::Summary => "summary",
        }
    }
}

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
            // An extracted line is only an opening, so a record that must arrive whole is read instead.
            if line.extracted && item.role.is_required() {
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
pub(super) fn entries(item: &Item, intent: Intent, summary: &Summary, first: usize) -> Vec<Entry> {
    let summarised = summary.entries(item);
    if !summarised.is_empty() {
        return summarised.into_iter().skip(first).collect();
    }
    let body = match item.record.body() {
        Ok(body) => body,
        Err(error) => return vec![unreadable(item, &error.to_string())],
    };
    let decision = body.decision().unwrap_or_else(|| body.whole());
    if !item.role.is_required() {
        return vec![opening(item, decision)];
    }
    let mut quotations = vec![Quotation {
        origin: Origin::Decision,
        passage: decision,
    }];
    if intent == Intent::Rationale && item.role == Role::Asked {
        quotations.extend(rationale(&body, decision));
    }

    let mut entries = Vec::new();
    let mut number = 0;
    for Quotation { origin, passage } in quotations {
        let mut line = passage.line;
        for piece in budget::pieces(passage.text, LONGEST_EXCERPT) {
            if number >= first {
                entries.push(entry(item, origin, piece, line));
            }
            if entries.len() > MOST_ENTRIES {
                return entries;
            }
            number += 1;
            line += piece.matches('\n').count();
        }
    }
    entries
}

fn entry(item: &Item, origin: Origin, excerpt: &str, start_line: usize) -> Entry {
    let record = item.record;
    Entry {
        id: record.id().into(),
        path: record.path().into(),
        title: clip(record.title(), LABEL_BYTES).into(),
        effective: record.effective(),
        why: clip(&item.why, LABEL_BYTES).into(),
        part: origin.name(),
        excerpt: printable(excerpt).into(),
        start_line,
        end_line: start_line + excerpt.trim_end().matches('\n').count(),
        source: None,
        opening_only: false,
    }
}

fn unreadable(item: &Item, error: &str) -> Entry {
    let mut entry = entry(item, Origin::Decision, "", item.record.line());
    entry.why += &format!("; {}", clip(error, ERROR_BYTES));
    entry
}

fn opening(item: &Item, decision: Passage) -> Entry {
    let mut pieces = budget::pieces(decision.text, OPENING);
    let opening = pieces.next().unwrap_or_default();
    Entry {
        opening_only: opening.len() < decision.text.len(),
        ..entry(item, Origin::Decision, opening, decision.line)
    }
}

/// A passage that is given whole.
struct Quotation<'a> {
    origin: Origin,
    passage: Passage<'a>,
}

/// The passages that give the reasons, but for those within one that is given already.
fn rationale<'a>(body: &'a Body, decision: Passage) -> Vec<Quotation<'a>> {
    // From the first line of each given passage to the line after it.
    let mut given = BTreeMap::from([(decision.line, line_after(decision))]);
    let mut quotations = Vec::new();
    for (part, origin) in [
        (Part::Context, Origin::Context),
        (Part::Alternatives, Origin::Alternatives),
        (Part::Consequences, Origin::Consequences),
    ] {
        for passage in body.parts(part) {
            let nearest_above = given.range(..=passage.line).next_back();
            if nearest_above.is_some_and(|(_, &end)| passage.line < end) {
                continue;
            }
            // This passage stands for those within it, so that the nearest one above a line is the one to ask.
            let end = line_after(passage);
            while let Some((&inner, _)) = given.range(passage.line..end).next() {
                given.remove(&inner);
            }
            given.insert(passage.line, end);
            quotations.push(Quotation { origin, passage });
        }
    }
    quotations
}

fn line_after(passage: Passage) -> usize {
    passage.line + passage.text.lines().count()
}
