//! Changes that put a log in order and decide nothing.

use super::{finish, plan};
use crate::Plan;
use crate::draft::Draft;
use crate::error::{Error, Result};
use crate::verify::{Intent, again};
use adr_context::budget;
use adr_context::index::Readme;
use adr_core::check::Check;
use adr_core::edit::{Edit, Naming, Renumbering};
use adr_core::relink::Relinking;
use adr_core::{Log, Record};
use std::collections::BTreeMap;

/// How many places with the old number a renumbering lists.
const MOST_PLACES: usize = 1000;

/// Rewrites the table in each root's README, and adds the block or the file where there is none.
pub fn index(log: &Log) -> Result<Plan> {
    let mut draft = Draft::over(log.project());
    for root in log.roots() {
        let readme = Readme::of(log, root)?;
        if !readme.is_fresh {
            draft.put_table(&readme)?;
        }
    }
    Ok(Plan {
        summary: "update the index table".into(),
        notes: Vec::new(),
        steps: draft.into_steps(),
    })
}

/// Gives a record the number `to`, or the next free one.
pub fn renumber(record: Record, to: Option<u64>) -> Result<Plan> {
    let (log, mut naming) = (record.log(), Naming::of(record.log(), record.root()));
    crate::compaction::store::taken_paths(log.project())
        .iter()
        .for_each(|path| naming.reserve(path));
    let renumbering = Renumbering::of(record, to, &naming)?;
    let (mut draft, mut intent) = (Draft::over(log.project()), Intent::default());
    for (from, to) in &renumbering.moves {
        draft.rename(from, to)?;
        intent.moves.insert(from.clone(), to.clone());
    }
    for (file, text) in &renumbering.texts {
        draft.rewrite(
            intent.moves.get(file).unwrap_or(file),
            text,
            &renumbering.spans[file],
        )?;
    }
    let undecided = renumbering.undecided.iter().map(|(file, line)| {
        format!("{file}:{line} names the shared number and was left as it is; link to the file that it means")
    });
    let notes: Vec<String> = undecided.chain(left_behind(&renumbering)).collect();
    let summary = format!("renumber {} to {}", record.id(), renumbering.moves[0].1);
    match finish(log, &draft.log()?, draft, summary, &intent) {
        Ok(plan) => Ok(Plan { notes, ..plan }),
        Err(Error::Refused(why)) => Err(Error::Refused([vec![why], notes].concat().join("\n  "))),
        Err(error) => Err(error),
    }
}

/// A note on the places where changing the number would have been a guess.
fn left_behind(renumbering: &Renumbering) -> Option<String> {
    if renumbering.left.is_empty() {
        return None;
    }
    let places = renumbering
        .left
        .iter()
        .map(|(file, line)| format!("{file}:{line}"));
    let places = budget::first_few(places, MOST_PLACES).join(", ");
    Some(format!(
        "the old number stays at {places}; update those that mean this record"
    ))
}

/// The repairs that need no judgement: the missing side of a whole supersession, a link to a record that has moved,
/// and a stale table.
pub fn fix(log: &Log) -> Result<Plan> {
    let is_on =
        |code: &str| Check::named(code).is_ok_and(|check| check.is_on(log.project().settings()));
    let whole = log
        .relations()
        .filter(|relation| relation.scope().is_none() && is_on("one-sided-supersede"));
    let mut sides: BTreeMap<Record, Vec<(Record, Record)>> = BTreeMap::new();
    for relation in whole {
        if let (Some(silent), Some(new), Some(old)) = (
            relation.silent_side(),
            relation.from().record(),
            relation.to().record(),
        ) {
            sides.entry(silent).or_default().push((new, old));
        }
    }
    let attempt = |sides: &[Side]| {
        plan(
            log,
            "repair the log".into(),
            &Intent::default(),
            |log, draft| {
                if is_on("broken-link") {
                    repair_links(log, draft)?;
                }
                sides.iter().try_for_each(|side| add_side(log, draft, side))
            },
        )
    };
    let mut sides: Vec<Side> = sides.into_iter().collect();
    attempt(&sides).or_else(|_| {
        let mut notes = Vec::new();
        let mut note = |why: Error| notes.push(format!("not repaired: {why}"));
        sides.retain(|side| {
            add_side(log, &mut Draft::over(log.project()), side)
                .map_err(&mut note)
                .is_ok()
        });
        // Each attempt reads the log again, so those that fail are found by halving.
        let (mut open, mut sound) = (
            Vec::from_iter(sides.chunks(sides.len() / 2 + 1).rev()),
            Vec::new(),
        );
        while let Some(some) = open.pop() {
            match attempt(some) {
                Ok(_) => sound.extend_from_slice(some),
                Err(why) if some.len() <= 1 => note(why),
                Err(_) => open.extend([&some[some.len() / 2..], &some[..some.len() / 2]]),
            }
        }
        Ok(Plan {
            notes,
            ..attempt(&sound)?
        })
    })
}

/// A record, and each new and old record of the supersessions that it is silent about.
type Side<'a> = (Record<'a>, Vec<(Record<'a>, Record<'a>)>);

fn add_side(log: &Log, draft: &mut Draft, (silent, pairs): &Side) -> Result<()> {
    let edit = |&(new, old): &(Record, Record)| {
        Ok(if *silent == old {
            Edit::SupersededBy(again(log, new)?, None)
        } else {
            Edit::Supersedes(again(log, old)?, None)
        })
    };
    let (claims, others): (Vec<Edit>, Vec<Edit>) = pairs
        .iter()
        .map(edit)
        .collect::<Result<Vec<_>>>()?
        .into_iter()
        .partition(|edit| matches!(edit, Edit::Supersedes(..)));
    [others, claims]
        .iter()
        .try_for_each(|edits| draft.edit_all(again(log, *silent)?, edits))
}

fn repair_links(log: &Log, draft: &mut Draft) -> Result<()> {
    for (file, repaired) in Relinking::of_broken_links(log).repaired {
        draft.rewrite(&file, &repaired.text, &repaired.spans)?;
    }
    Ok(())
}
