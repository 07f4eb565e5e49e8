//! Changes that put a log in order and decide nothing: its index table, and its numbers.

use super::planning::finish;
use crate::draft::Draft;
use crate::error::{Error, Result};
use crate::ledger::reserved::reserve_planned_paths;
use crate::plan::Plan;
use crate::verify::Intent;
use crate::write::destinations::refuse_ignored;
use adr_context::budget;
use adr_context::index::Readme;
use adr_core::edit::{Naming, Renumbering, Upkeep};
use adr_core::{Log, Record, path};

/// How many places with the old number a renumbering lists.
const MOST_PLACES: usize = 1000;

/// Puts the team's own table of each root right. A root that has none gets a generated one in its README, which is
/// made if need be.
pub fn index(log: &Log) -> Result<Plan> {
    let mut draft = Draft::over(log.project());
    let mut upkeep = Upkeep::of_all(log);
    let with_own_table = std::mem::take(&mut upkeep.roots);
    let kept = draft.keep_own_tables(upkeep)?;
    let log = kept.as_ref().unwrap_or(log);
    let has_folder = log.roots().iter().any(|root| !log.is_single_file(root));
    for root in log.roots() {
        // A single-file log has no table. That is an error only where there is nothing else to do.
        if has_folder && log.is_single_file(root) {
            continue;
        }
        if with_own_table.contains(root) {
            continue;
        }
        let readme = Readme::of(log, root)?;
        if !readme.is_fresh {
            draft.put_table(&readme)?;
        }
    }
    // A team may keep both kinds.
    for readme in Readme::to_refresh(log)? {
        let folder = path::folder(&readme.path);
        if with_own_table.iter().any(|root| root == folder) {
            draft.put_table(&readme)?;
        }
    }
    Ok(Plan {
        summary: "update the index table".into(),
        notes: std::mem::take(&mut draft.table_notes),
        steps: draft.into_steps(),
    })
}

/// Gives a record the number `to`, or the next free one.
///
/// A path that git ignores is refused here, as the write would refuse it.
pub fn renumber(record: Record, to: Option<u64>) -> Result<Plan> {
    let log = record.log();
    let mut naming = Naming::of(log, record.root());
    reserve_planned_paths(log.project(), &mut naming);
    let renumbering = Renumbering::of(record, to, &naming)?;

    let mut draft = Draft::over(log.project());
    let mut intent = Intent::default();
    for (from, to) in &renumbering.moves {
        draft.rename(from, to)?;
        intent.moves.insert(from.clone(), to.clone());
    }
    for (file, text) in &renumbering.texts {
        let path_now = intent.moves.get(file).unwrap_or(file);
        draft.rewrite(path_now, text, &renumbering.spans[file])?;
    }

    let after = draft.log()?;
    // A row that is known to be this record's gets the new number with the rest of its table.
    let rows = Upkeep::of_change(log.project(), &after)?.renumbered;
    let mut notes = places_left(&renumbering, &rows);
    let (_, new_path) = &renumbering.moves[0];
    let summary = format!("renumber {} to {new_path}", record.id());
    let plan = match finish(log, &after, draft, summary, &intent) {
        Ok(plan) => plan,
        Err(Error::Refused(why)) => {
            // A mention that was left is the usual cause, so the refusal lists them.
            notes.insert(0, why);
            return Err(Error::Refused(notes.join("\n  ")));
        }
        Err(error) => return Err(error),
    };
    refuse_ignored(log.project(), plan.steps.iter())?;
    notes.extend(plan.notes);
    Ok(Plan { notes, ..plan })
}

/// Notes on the places where changing the number would have been a guess.
fn places_left(renumbering: &Renumbering, mended: &[(String, usize)]) -> Vec<String> {
    let mut notes = Vec::new();
    let is_left = |place: &&(String, usize)| !mended.contains(place);
    for (file, line) in renumbering.undecided.iter().filter(is_left) {
        notes.push(format!(
            "{file}:{line} names the shared number and was left as it is; \
             link to the file that it means"
        ));
    }
    let left: Vec<_> = renumbering.left.iter().filter(is_left).collect();
    if !left.is_empty() {
        let places = left.iter().map(|(file, line)| format!("{file}:{line}"));
        let places = budget::first_few(places, MOST_PLACES).join(", ");
        notes.push(format!(
            "the old number stays at {places}; update those that mean this record"
        ));
    }
    notes
}
