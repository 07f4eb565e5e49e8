//! The entries that one record contributes.

use super::selection::{Item, Role};
use super::{Entry, Intent, MOST_ENTRIES};
use crate::budget;
use adr_core::current::{Line, View};
use adr_core::text::{clip, printable};
use adr_core::{Body, Part, Passage};
use std::collections::{BTreeMap, HashMap};

const LONGEST_EXCERPT: usize = 1600;
/// A record that was not asked for gives only this much.
const OPENING: usize = 600;
const RATIONALE: [(Part, &str); 3] = [
    (Part::Context, "context"),
    (Part::Alternatives, "alternatives"),
    (Part::Consequences, "consequences"),
];

/// The lines of fresh CURRENT views, with their files, by the record that they stand for.
pub(super) struct Summary<'a>(HashMap<&'a str, Vec<(&'a str, &'a Line)>>);

impl<'a> Summary<'a> {
    pub(super) fn of(views: &'a [View]) -> Self {
        let mut lines: HashMap<&str, Vec<_>> = HashMap::new();
        for (view, line) in views
            .iter()
            .flat_map(|view| view.lines.iter().map(move |line| (view, line)))
        {
            line.sources.iter().for_each(|key| {
                lines
                    .entry(key)
                    .or_default()
                    .push((view.path.as_str(), line))
            });
        }
        Self(lines)
    }
}

/// The entries from the one numbered `first` on: a page of them and one more. From the start there is always one.
pub(super) fn entries(item: &Item, intent: Intent, summary: &Summary, first: usize) -> Vec<Entry> {
    let (record, is_whole) = (item.record, item.role != Role::Other);
    let entry = |part, excerpt: &str, start_line: usize| Entry {
        id: record.id().into(),
        path: record.path().into(),
        title: clip(record.title(), 160).into(),
        effective: record.effective(),
        why: clip(&item.why, 160).into(),
        part,
        excerpt: printable(excerpt).into(),
        start_line,
        end_line: start_line + excerpt.trim_end().matches('\n').count(),
        source: None,
        opening_only: false,
    };
    let mut entries = Vec::new();
    // An extracted line is only an opening, so a record that must arrive whole is read instead.
    let lines = summary
        .0
        .get(record.key().as_str())
        .into_iter()
        .flatten()
        .filter(|(_, line)| !(is_whole && line.extracted));
    for (path, line) in lines {
        let from_view = |piece| Entry {
            source: Some((*path).into()),
            opening_only: line.extracted,
            ..entry("summary", piece, line.line)
        };
        entries.extend(budget::pieces(&line.text, LONGEST_EXCERPT).map(from_view));
    }
    if !entries.is_empty() {
        return entries.into_iter().skip(first).collect();
    }
    let body = match record.body() {
        Ok(body) => body,
        Err(error) => {
            return vec![Entry {
                why: format!(
                    "{}; {}",
                    clip(&item.why, 160),
                    clip(&error.to_string(), 300)
                ),
                ..entry("decision", "", 1)
            }];
        }
    };
    let decision = body.decision().unwrap_or_else(|| body.whole());
    if !is_whole {
        let opening = budget::pieces(decision.text, OPENING)
            .next()
            .unwrap_or_default();
        return vec![Entry {
            opening_only: opening.len() < decision.text.len(),
            ..entry("decision", opening, decision.line)
        }];
    }
    let rationale = if intent == Intent::Rationale && item.role == Role::Asked {
        rationale(&body, decision)
    } else {
        Vec::new()
    };
    let pieces = [("decision", decision)]
        .into_iter()
        .chain(rationale)
        .flat_map(|(part, passage)| {
            budget::pieces(passage.text, LONGEST_EXCERPT).scan(passage.line, move |line, piece| {
                Some((
                    part,
                    piece,
                    std::mem::replace(line, *line + piece.matches('\n').count()),
                ))
            })
        });
    pieces
        .skip(first)
        .take(MOST_ENTRIES + 1)
        .map(|(part, piece, line)| entry(part, piece, line))
        .collect()
}

/// The passages that give the reasons, but for those within one that is given already.
fn rationale<'a>(body: &'a Body, decision: Passage) -> Vec<(&'static str, Passage<'a>)> {
    let end = |passage: Passage| passage.line + passage.text.lines().count();
    // From the first line of each given passage to the line after it.
    let mut given = BTreeMap::from([(decision.line, end(decision))]);
    let mut passages = Vec::new();
    for (part, name) in RATIONALE {
        for passage in body.parts(part) {
            if given
                .range(..=passage.line)
                .next_back()
                .is_none_or(|(_, &end)| end <= passage.line)
            {
                given
                    .extract_if(passage.line..end(passage).max(passage.line), |_, _| true)
                    .for_each(drop);
                given.insert(passage.line, end(passage));
                passages.push((name, passage));
            }
        }
    }
    passages
}
