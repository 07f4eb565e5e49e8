//! What `adr check --fix` repairs.

use super::planning::plan;
use crate::draft::Draft;
use crate::error::{Error, Result};
use crate::plan::Plan;
use crate::verify::{Intent, again};
use adr_core::check::Check;
use adr_core::edit::Edit;
use adr_core::relink::Relinking;
use adr_core::{Log, Record};
use std::collections::BTreeMap;

/// A record, and the whole supersessions that only the other record states.
#[derive(Clone)]
struct SilentSide<'a> {
    record: Record<'a>,
    successors: Vec<Record<'a>>,
    predecessors: Vec<Record<'a>>,
}

/// The repairs that need no judgement: the missing side of a whole supersession, a link to a record that has moved,
/// and a stale table.
pub fn fix(log: &Log) -> Result<Plan> {
    let sides = silent_sides(log);
    if let Ok(plan) = repair(log, &sides) {
        return Ok(plan);
    }
    // One record that cannot be repaired must not hold up the others.
    let mut notes = Vec::new();
    let mut editable = Vec::new();
    for side in sides {
        match add_side(log, &mut Draft::over(log.project()), &side) {
            Ok(()) => editable.push(side),
            Err(why) => notes.push(not_repaired(&why)),
        }
    }
    let sound = those_that_verify(log, &editable, &mut notes);
    let mut plan = repair(log, &sound)?;
    plan.notes.extend(notes);
    Ok(plan)
}

fn silent_sides(log: &Log) -> Vec<SilentSide<'_>> {
    if !is_on(log, "one-sided-supersede") {
        return Vec::new();
    }
    let mut sides = BTreeMap::new();
    for relation in log.relations() {
        if relation.scope().is_none()
            && let Some(record) = relation.silent_side()
            && let Some(new) = relation.from().record()
            && let Some(old) = relation.to().record()
        {
            let side = sides.entry(record).or_insert_with(|| SilentSide {
                record,
                successors: Vec::new(),
                predecessors: Vec::new(),
            });
            if record == old {
                side.successors.push(new);
            } else {
                side.predecessors.push(old);
            }
        }
    }
    sides.into_values().collect()
}

/// Each attempt reads the whole log again, so the sides that fail are found by halving.
fn those_that_verify<'a>(
    log: &Log,
    sides: &[SilentSide<'a>],
    notes: &mut Vec<String>,
) -> Vec<SilentSide<'a>> {
    let mut sound = Vec::new();
    // The first half lies on top of the stack, so that the notes follow the order of the log.
    let mut untried: Vec<&[SilentSide]> = sides.chunks(sides.len() / 2 + 1).rev().collect();
    while let Some(some) = untried.pop() {
        match repair(log, some) {
            Ok(_) => sound.extend_from_slice(some),
            Err(why) if some.len() <= 1 => notes.push(not_repaired(&why)),
            Err(_) => {
                let (first, second) = some.split_at(some.len() / 2);
                untried.extend([second, first]);
            }
        }
    }
    sound
}

/// Plans the repair of the links and of `sides`. Every plan refreshes the tables.
fn repair(log: &Log, sides: &[SilentSide]) -> Result<Plan> {
    let repairs_links = is_on(log, "broken-link");
    let summary = "repair the log".into();
    plan(log, summary, &Intent::default(), |log, draft| {
        if repairs_links {
            for (file, repaired) in Relinking::of_broken_links(log).repaired {
                draft.rewrite(&file, &repaired.text, &repaired.spans)?;
            }
        }
        for side in sides {
            add_side(log, draft, side)?;
        }
        Ok(())
    })
}

fn add_side(log: &Log, draft: &mut Draft, side: &SilentSide) -> Result<()> {
    let mut retirements = Vec::new();
    for &new in &side.successors {
        retirements.push(Edit::SupersededBy(again(log, new)?, None));
    }
    let mut claims = Vec::new();
    for &old in &side.predecessors {
        claims.push(Edit::Supersedes(again(log, old)?, None));
    }
    let record = again(log, side.record)?;
    draft.edit_all(record, &retirements)?;
    draft.edit_all(record, &claims)
}

fn is_on(log: &Log, code: &str) -> bool {
    Check::named(code).is_ok_and(|check| check.is_on(log.project().settings()))
}

fn not_repaired(why: &Error) -> String {
    format!("not repaired: {why}")
}
