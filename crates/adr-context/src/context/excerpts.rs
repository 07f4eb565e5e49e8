//! The entries that one record contributes.

use super::selection::{Item, Role};
use super::{Entry, Intent};
use crate::budget;
use adr_core::current::{Line, View};
use adr_core::text::{clip, printable};
use adr_core::{Part, Passage};
use std::collections::HashMap;

const LONGEST_EXCERPT: usize = 1600;
/// A record that was not asked for gives only this much.
const OPENING: usize = 600;
const RATIONALE: [(Part, &str); 3] =
    [(Part::Context, "context"), (Part::Alternatives, "alternatives"), (Part::Consequences, "consequences")];

/// The lines of fresh CURRENT views, with their files, by the record that they stand for.
pub(super) struct Summary<'a>(HashMap<&'a str, Vec<(&'a str, &'a Line)>>);

impl<'a> Summary<'a> {
    pub(super) fn of(views: &'a [View]) -> Self {
        let mut lines: HashMap<&str, Vec<_>> = HashMap::new();
        for (view, line) in views.iter().flat_map(|view| view.lines.iter().map(move |line| (view, line))) {
            line.sources.iter().for_each(|key| lines.entry(key).or_default().push((view.path.as_str(), line)));
        }
        Self(lines)
    }
}

/// There is always at least one.
pub(super) fn entries(item: &Item, intent: Intent, summary: &Summary) -> Vec<Entry> {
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
    let lines =
        summary.0.get(record.key().as_str()).into_iter().flatten().filter(|(_, line)| !(is_whole && line.extracted));
    for (path, line) in lines {
        let from_view = |piece| Entry {
            source: Some((*path).into()),
            opening_only: line.extracted,
            ..entry("summary", piece, line.line)
        };
        entries.extend(budget::pieces(&line.text, LONGEST_EXCERPT).map(from_view));
    }
    if !entries.is_empty() {
        return entries;
    }
    let body = match record.body() {
        Ok(body) => body,
        Err(error) => {
            return vec![Entry {
                why: format!("{}; {}", clip(&item.why, 160), clip(&error.to_string(), 300)),
                ..entry("decision", "", 1)
            }];
        }
    };
    let mut passages = vec![("decision", body.decision().unwrap_or_else(|| body.whole()))];
    for (part, name) in RATIONALE.into_iter().filter(|_| intent == Intent::Rationale && item.role == Role::Asked) {
        for passage in body.parts(part) {
            let holds = |(_, outer): &(_, Passage)| {
                (outer.line..outer.line + outer.text.lines().count()).contains(&passage.line)
            };
            passages.extend((!passages.iter().any(holds)).then_some((name, passage)));
        }
    }
    for (part, passage) in passages {
        let mut line = passage.line;
        for piece in budget::pieces(passage.text, if is_whole { LONGEST_EXCERPT } else { OPENING }) {
            if !is_whole {
                return vec![Entry { opening_only: piece.len() < passage.text.len(), ..entry(part, piece, line) }];
            }
            entries.push(entry(part, piece, line));
            line += piece.matches('\n').count();
        }
    }
    entries
}
