//! Makes a plan: selects its sources, and reserves its records.

use super::store::{self, Receipt, Slot, Stage, StoredPlan};
use super::{Action, Mode, PlanStatus, Request, coverage, drafting, moves};
use crate::Writer;
use crate::error::{Error, Result, refuse};
use adr_context::Filter;
use adr_core::edit::Naming;
use adr_core::{Date, Log, Project, Record, Style};
use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};

pub(super) fn begin(project: &Project, request: &Request, today: Date) -> Result<PlanStatus> {
    let selection = |log: &Log| {
        Ok::<_, Error>(
            select(log, request)?
                .into_iter()
                .map(Record::key)
                .collect::<Vec<_>>(),
        )
    };
    // A request that is refused leaves no local state.
    selection(&project.load()?)?;
    let (_writer, log) = (Writer::lock(project)?, project.load()?);
    let mut plan = new_plan(
        &log,
        request.mode.unwrap_or(Mode::Summary),
        today,
        selection(&log)?,
    );
    (plan.archive, plan.style) = (request.archive, request.style.or(project.settings().style));
    if plan.mode == Mode::Consolidate {
        reserve(&log, request, today, &mut plan)?;
    }
    if request.extract {
        return drafting::seal(project, plan, &log);
    }
    plan.save(project)?;
    PlanStatus::of(project, &plan.id)
}

pub(super) fn moving(project: &Project, request: &Request, today: Date) -> Result<PlanStatus> {
    let (log, is_restore) = (project.load()?, request.action == Action::Restore);
    let mut names = request.sources.clone();
    if let Some(earlier) = &request.plan {
        StoredPlan::load(project, earlier)?;
        let moved = Receipt::load(project, earlier)?
            .map(|receipt| receipt.moved)
            .unwrap_or_default();
        names.extend(
            moved
                .into_values()
                .filter(|path| log.get(path).is_some_and(Record::is_archived)),
        );
        if names.is_empty() {
            refuse!(
                "no record that {earlier} moved is in the archive; name records with `sources`"
            );
        }
    }
    let records = found(&log, &names)?;
    let obstacles: Vec<String> = records
        .iter()
        .filter_map(|record| moves::destination(*record, is_restore).err())
        .collect();
    if !obstacles.is_empty() {
        refuse!("{}", obstacles.join("\n"));
    }
    let mode = if is_restore {
        Mode::Restore
    } else {
        Mode::Archive
    };
    let (_writer, plan) = (
        Writer::lock(project)?,
        new_plan(
            &log,
            mode,
            today,
            records.into_iter().map(Record::key).collect(),
        ),
    );
    drafting::seal(project, plan, &project.load()?)
}

fn new_plan(log: &Log, mode: Mode, today: Date, selected: Vec<String>) -> StoredPlan {
    StoredPlan {
        id: format!(
            "cp-{:016x}",
            RandomState::new().hash_one(std::process::id())
        ),
        mode,
        stage: Stage::Scope,
        revision: 1,
        date: today.to_string(),
        roots: if log.roots_named_by() == Some("--dir") {
            log.roots().into()
        } else {
            Vec::new()
        },
        selected,
        archive: false,
        style: None,
        slots: Vec::new(),
        served: BTreeMap::new(),
        batches: BTreeMap::new(),
    }
}

pub(super) fn found<'a>(log: &'a Log, names: &[String]) -> Result<Vec<Record<'a>>> {
    let mut records = names
        .iter()
        .map(|name| log.find(name))
        .collect::<std::result::Result<Vec<_>, _>>()?;
    records.sort();
    records.dedup();
    Ok(records)
}

fn select<'a>(log: &'a Log, request: &Request) -> Result<Vec<Record<'a>>> {
    if log.is_empty() {
        return Err(Error::Usage(
            "there are no decision records here; start a log with `adr init`".into(),
        ));
    }
    if request.mode == Some(Mode::Summary) {
        return Ok(if request.extract {
            Vec::new()
        } else {
            coverage::unreviewed(log, &log.current_views())
        });
    }
    let mut filter = Filter::default();
    filter.domain.clone_from(&request.domain);
    let mut records = match request.domain {
        Some(_) => filter
            .apply(log)
            .map_err(|error| Error::Usage(error.to_string()))?,
        None => found(log, &request.sources)?,
    };
    records.retain(|record| request.domain.is_none() || record.effective().is_current());
    if let Some(other) = records
        .iter()
        .find(|record| !record.effective().is_current())
    {
        refuse!(
            "{} is {}, and only current records can be consolidated; leave it out",
            other.id(),
            other.effective()
        );
    }
    if records.is_empty() {
        refuse!("that domain has no current record; `adr list --domain` shows what it has");
    }
    let named: HashSet<Record> = records.into_iter().collect();
    let is_named =
        |decision: &Record| named.contains(decision) || named.contains(&decision.whole());
    Ok(coverage::decisions(log).filter(is_named).collect())
}

/// The path is promised before any title is drafted, so its words come from the domain or the newest source.
fn reserve(log: &Log, request: &Request, today: Date, plan: &mut StoredPlan) -> Result<()> {
    let Some(newest) = plan
        .selected
        .iter()
        .filter_map(|key| log.by_key(key))
        .max_by_key(|record| (record.date(), *record))
    else {
        return Ok(());
    };
    let mut naming = Naming::of(log, newest.root());
    naming.reserve_history();
    store::taken_paths(log.project())
        .iter()
        .for_each(|path| naming.reserve(path));
    plan.style = plan
        .style
        .or(naming.makes_container(None).then_some(Style::Ocp));
    let (topic, count) = (
        adr_core::text::clip(request.domain.as_deref().unwrap_or(newest.title()), 50),
        request.count.unwrap_or(1),
    );
    for number in 1..=count {
        let title = if count == 1 {
            format!("{topic} consolidated")
        } else {
            format!("{topic} consolidated {number}")
        };
        let path = naming.path(
            &title,
            today,
            request
                .baseline
                .as_deref()
                .zip(request.iteration.as_deref()),
            plan.style,
        )?;
        naming.reserve(&path);
        plan.slots.push(Slot {
            id: Naming::id(&path),
            path,
        });
    }
    Ok(())
}
