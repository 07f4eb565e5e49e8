//! Changes that put a log in order and decide nothing.

use super::{finish, plan};
use crate::Plan;
use crate::draft::Draft;
use crate::error::{Error, Result};
use crate::verify::{Intent, again};
use adr_context::index::Readme;
use adr_core::check::Check;
use adr_core::edit::{Edit, Naming, Renumbering, splice};
use adr_core::{Log, Record, path};

/// Rewrites the table in each root's README, and adds the block or the file where there is none.
pub fn index(log: &Log) -> Result<Plan> {
    let mut draft = Draft::over(log.project());
    for root in log.roots() {
        let readme = Readme::of(log, root)?;
        if !readme.is_fresh {
            draft.put(&readme.path, &readme.updated)?;
        }
    }
    Ok(Plan { summary: "update the index table".into(), notes: Vec::new(), steps: draft.into_steps() })
}

/// Gives a record the number `to`, or the next free one.
pub fn renumber(record: Record, to: Option<u64>) -> Result<Plan> {
    let (log, mut naming) = (record.log(), Naming::of(record.log(), record.root()));
    crate::compaction::store::taken_paths(log.project()).iter().for_each(|path| naming.reserve(path));
    let renumbering = Renumbering::of(record, to, &naming)?;
    let (mut draft, mut intent) = (Draft::over(log.project()), Intent::default());
    for (from, to) in &renumbering.moves {
        draft.rename(from, to)?;
        intent.moves.insert(from.clone(), to.clone());
    }
    for (file, text) in &renumbering.texts {
        draft.put(intent.moves.get(file).unwrap_or(file), text)?;
    }
    let undecided = renumbering.undecided.iter().map(|(file, line)| {
        format!("{file}:{line} names the shared number and was left as it is; link to the file that it means")
    });
    let notes: Vec<String> = undecided.collect();
    let summary = format!("renumber {} to {}", record.id(), renumbering.moves[0].1);
    match finish(log, &draft.log()?, draft, summary, &intent) {
        Ok(plan) => Ok(Plan { notes, ..plan }),
        Err(Error::Refused(why)) => Err(Error::Refused([vec![why], notes].concat().join("\n  "))),
        Err(error) => Err(error),
    }
}

/// The repairs that need no judgement: the missing side of a whole supersession, a link to a record that has moved,
/// and a stale table.
pub fn fix(log: &Log) -> Result<Plan> {
    let is_on = |code: &str| Check::named(code).is_ok_and(|check| check.is_on(log.project().settings()));
    let whole = log.relations().filter(|relation| relation.scope().is_none() && is_on("one-sided-supersede"));
    let sides = whole
        .filter_map(|relation| Some((relation.silent_side()?, relation.from().record()?, relation.to().record()?)));
    let mut sides: Vec<_> = sides.collect();
    let attempt = |sides: &[(Record, Record, Record)]| {
        plan(log, "repair the log".into(), &Intent::default(), |log, draft| {
            if is_on("broken-link") {
                repair_links(log, draft)?;
            }
            sides.iter().try_for_each(|&(silent, new, old)| {
                let edit = if silent == old {
                    Edit::SupersededBy(again(log, new)?, None)
                } else {
                    Edit::Supersedes(again(log, old)?, None)
                };
                draft.edit(again(log, silent)?, edit)
            })
        })
    };
    attempt(&sides).or_else(|_| {
        let mut notes = Vec::new();
        sides.retain(|side| attempt(&[*side]).map_err(|why| notes.push(format!("not repaired: {why}"))).is_ok());
        Ok(Plan { notes, ..attempt(&sides)? })
    })
}

fn repair_links(log: &Log, draft: &mut Draft) -> Result<()> {
    for (record, text, links) in log.broken_links() {
        let repaired = links.into_iter().filter_map(|link| {
            Some((link.range, path::link(path::folder(record.path()), log.namesake(&link.target)?.path())))
        });
        draft.put(record.path(), &splice(&text, repaired))?;
    }
    Ok(())
}
