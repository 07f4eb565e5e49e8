//! Makes a plan: selects its sources, and reserves its records.

use super::moves::{self, Direction};
use super::request::Request;
use super::status::PlanStatus;
use super::{drafting, sources};
use crate::error::{Error, Result, refuse};
use crate::ledger::receipt::Receipt;
use crate::ledger::reserved::reserve_planned_paths;
use crate::ledger::slots::{Slot, provisional_words};
use crate::ledger::stored_plan::{Mode, Stage, StoredPlan};
use crate::write::Writer;
use adr_context::Filter;
use adr_core::edit::Naming;
use adr_core::{Date, Log, Project, Record, Style, text};
use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};

/// The topic is cut, so that a file name has room for the word "consolidated" and a number.
const LONGEST_TOPIC: usize = 50;

/// Makes a plan to sum up or to consolidate.
pub(super) fn begin(project: &Project, request: &Request, today: Date) -> Result<PlanStatus> {
    // A request that is refused leaves no local state, so it is tried before the lock is taken.
    select(&project.load()?, request)?;
    let _writer = Writer::lock(project)?;
    let log = project.load()?;

    let mode = request.mode.unwrap_or(Mode::Summary);
    let mut plan = new_plan(&log, mode, today, &select(&log, request)?);
    plan.archive = request.archive;
    plan.style = request.style.or(project.settings().style);
    if mode == Mode::Consolidate {
        reserve(&log, request, today, &mut plan)?;
    }
    if request.extract {
        return drafting::seal(project, plan, &log);
    }
    plan.save(project)?;
    PlanStatus::of(project, &plan.id)
}

/// Makes a plan that only moves records. It has nothing to draft, so it is sealed at once.
pub(super) fn moving(
    project: &Project,
    request: &Request,
    direction: Direction,
    today: Date,
) -> Result<PlanStatus> {
    let log = project.load()?;
    let records = match &request.plan {
        Some(earlier) => sources::named(&log, &still_archived(project, &log, earlier)?)?,
        None => sources::named(&log, &request.sources)?,
    };
    let mut obstacles = Vec::new();
    for record in &records {
        if let Err(why) = moves::destination(*record, direction) {
            obstacles.push(why.to_string());
        }
    }
    if obstacles.is_empty() && matches!(direction, Direction::ToArchive) {
        obstacles.extend(moves::held_back(&log, &records).into_values());
    }
    if !obstacles.is_empty() {
        refuse!("{}", obstacles.join("\n"));
    }
    let mode = match direction {
        Direction::ToArchive => Mode::Archive,
        Direction::Back => Mode::Restore,
    };
    let _writer = Writer::lock(project)?;
    let plan = new_plan(&log, mode, today, &records);
    drafting::seal(project, plan, &project.load()?)
}

/// The paths of the records that an earlier plan moved to the archive, and that are still there.
fn still_archived(project: &Project, log: &Log, earlier: &str) -> Result<Vec<String>> {
    // A plan that does not exist has a message of its own.
    StoredPlan::load(project, earlier)?;
    let mut paths: Vec<String> = match Receipt::load(project, earlier)? {
        Some(receipt) => receipt.moved.into_values().collect(),
        None => Vec::new(),
    };
    paths.retain(|path| log.get(path).is_some_and(Record::is_archived));
    if paths.is_empty() {
        refuse!("no record that {earlier} moved is in the archive; name records with `sources`");
    }
    Ok(paths)
}

fn new_plan(log: &Log, mode: Mode, today: Date, selected: &[Record]) -> StoredPlan {
    // The standard library seeds each hasher at random, which is all that an ID needs.
    let random = RandomState::new().hash_one(std::process::id());
    // Later requests need not repeat the flag. Other roots are found again each time.
    let roots = match log.roots_named_by() {
        Some("--dir") => log.roots().into(),
        _ => Vec::new(),
    };
    StoredPlan {
        id: format!("cp-{random:016x}"),
        mode,
        stage: Stage::Scope,
        revision: 1,
        date: today.to_string(),
        roots,
        selected: selected.iter().map(|record| record.key()).collect(),
        archive: false,
        style: None,
        slots: Vec::new(),
        served: BTreeMap::new(),
        batches: BTreeMap::new(),
    }
}

/// The decisions that the plan's author must read and account for.
fn select<'a>(log: &'a Log, request: &Request) -> Result<Vec<Record<'a>>> {
    if log.is_empty() {
        return Err(Error::Usage(
            "there are no decision records here; start a log with `adr init`".into(),
        ));
    }
    if request.extract {
        return Ok(Vec::new());
    }
    if request.mode == Some(Mode::Summary) {
        return Ok(sources::without_line(log, &log.current_inheritance().lines));
    }
    let records = match &request.domain {
        Some(domain) => current_in_domain(log, domain)?,
        None => current_by_name(log, &request.sources)?,
    };
    // A container stands for its current sections.
    let named: HashSet<Record> = records.into_iter().collect();
    let mut selected: Vec<Record> = sources::decisions(log).collect();
    selected.retain(|decision| named.contains(decision) || named.contains(&decision.whole()));
    if let Some(entry) = selected.iter().find(|record| record.is_entry()) {
        refuse!(
            "{} is an entry of {}, and consolidation writes and retires whole files; \
             add the merged decision with `adr new` and use `adr supersede`, \
             or sum up with `--mode summary`",
            entry.id(),
            entry.path()
        );
    }
    Ok(selected)
}

fn current_in_domain<'a>(log: &'a Log, domain: &str) -> Result<Vec<Record<'a>>> {
    let mut filter = Filter::default();
    filter.domain = Some(domain.into());
    let mut records = filter
        .apply(log)
        .map_err(|error| Error::Usage(error.to_string()))?;
    records.retain(|record| record.effective().is_current());
    if records.is_empty() {
        refuse!("that domain has no current record; `adr list --domain` shows what it has");
    }
    Ok(records)
}

fn current_by_name<'a>(log: &'a Log, names: &[String]) -> Result<Vec<Record<'a>>> {
    let records = sources::named(log, names)?;
    for record in &records {
        if !record.effective().is_current() {
            refuse!(
                "{} is {}, and only current records can be consolidated; leave it out",
                record.id(),
                record.effective()
            );
        }
    }
    Ok(records)
}

/// Until a title is drafted, the words of a path come from the domain or from the newest source.
fn reserve(log: &Log, request: &Request, today: Date, plan: &mut StoredPlan) -> Result<()> {
    let selected = sources::by_keys(log, &plan.selected).into_iter();
    let Some(newest) = selected.max_by_key(|record| (record.date(), *record)) else {
        return Ok(());
    };
    let mut naming = Naming::of(log, newest.root());
    naming.reserve_history();
    reserve_planned_paths(log.project(), &mut naming);
    if plan.style.is_none() && naming.makes_container(None) {
        plan.style = Some(Style::Ocp);
    }

    let topic = request.domain.as_deref().unwrap_or(newest.title());
    let topic = text::clip(topic, LONGEST_TOPIC);
    let iteration = request
        .baseline
        .as_deref()
        .zip(request.iteration.as_deref());
    let count = request.count.unwrap_or(1);
    for number in 1..=count {
        let title = format!("{topic} {}", provisional_words(number, count));
        let path = naming.path(&title, today, iteration, plan.style)?;
        naming.reserve(&path);
        let id = Naming::id(&path);
        plan.slots.push(Slot { id, path });
    }
    Ok(())
}
