//! The two journals of a move: the records, then the views that link to them.

use super::effects::{Effects, Moves};
use super::moves::{self, Direction};
use super::views;
use crate::draft::Draft;
use crate::write::journal::JournalName;
use adr_core::Log;
use adr_core::current::{self, Freshness, Line};

/// Adds the moves of the records with these keys to `effects`. A move that is blocked still gets
/// its journal, which is empty.
pub(super) fn add(log: &Log, keys: &[String], direction: Direction, effects: &mut Effects) {
    let name = match direction {
        Direction::ToArchive => JournalName::Archive,
        Direction::Back => JournalName::Restore,
    };
    match effects.block_on_error(moves::plan(log, keys, direction)) {
        Some(moved) => {
            effects.moves = moved.moves;
            effects.unrepaired = moved.unrepaired;
            effects.add_journal(name, moved.draft);
            publish_again(log, &moved.log, effects);
        }
        None => {
            effects.add_journal(name, Draft::over(log.project()));
            publish_again(log, log, effects);
        }
    }
}

/// Only a summary that was fresh is published again: a stale one would then pass for reviewed.
fn publish_again(before: &Log, after: &Log, effects: &mut Effects) {
    let views = before.current_views();
    let mut roots = Vec::new();
    let mut lines = Vec::new();
    for view in &views {
        if view.freshness != Freshness::Fresh {
            continue;
        }
        roots.push(view.root.as_str());
        for line in &view.lines {
            let sources = line
                .sources
                .iter()
                .map(|key| moved_key(before, key, &effects.moves))
                .collect();
            lines.push(Line::new(line.text.clone(), sources, line.extracted));
        }
    }
    let draft = views::publish(after, &roots, &lines, effects);
    effects.add_journal(JournalName::ViewsAfterMove, draft);

    // A consolidation has published these views once before, with the same notes.
    effects.notes.dedup();
    if roots.is_empty() && views.iter().any(|view| view.freshness > Freshness::Missing) {
        let note = format!("{} is not fresh, and stays as it is.", current::VIEW);
        effects.notes.push(note);
    }
}

fn moved_key(before: &Log, key: &str, moves: &Moves) -> String {
    let file = match before.by_key(key) {
        Some(record) => record.path(),
        None => key,
    };
    match moves.get(file) {
        Some(to) => key.replacen(file, to, 1),
        None => key.into(),
    }
}
