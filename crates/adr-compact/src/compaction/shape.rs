//! The parts that a new record must have, in each style.

use super::faults::Faults;
use super::sources::by_keys;
use crate::ledger::stored_plan::StoredPlan;
use adr_core::{Declared, Log, Part, Record, Rule, Style};

/// Each part with the name that a style gives it.
type Parts = &'static [(Part, &'static str)];

const NYGARD_SECTIONS: Parts = &[
    (Part::Context, "Context"),
    (Part::Decision, "Decision"),
    (Part::Consequences, "Consequences"),
];
const MADR_SECTIONS: Parts = &[
    (Part::Context, "Context and Problem Statement"),
    (Part::Decision, "Decision Outcome"),
];
const CONTAINER_FIELDS: Parts = &[(Part::Decision, "Decision"), (Part::Context, "Rationale")];

/// Checks a drafted `record`. `log` is the log without it.
pub(super) fn check(plan: &StoredPlan, log: &Log, record: Record, faults: &mut Faults) {
    match plan.style {
        Some(Style::Ocp) => check_container(record, faults),
        Some(Style::Madr) => check_madr(record, faults),
        _ => check_sections(plan, log, record, faults),
    }
    for own in record.with_sections() {
        if states_status(own) && own.declared() != Declared::Proposed {
            faults.add(
                own.id(),
                "it is not drafted as proposed",
                "write `Proposed` as its status, or none; acceptance sets it",
            );
        }
    }
}

pub(super) fn states_status(record: Record) -> bool {
    !matches!(record.rule(), Rule::NoStatus | Rule::DefaultStatus)
}

fn check_container(record: Record, faults: &mut Faults) {
    if record.sections().len() == 0 {
        let name = "`style: ocp` and section such as `### 01. Title`";
        add_missing(record, name, faults);
    }
    for section in record.sections() {
        for &(part, name) in CONTAINER_FIELDS {
            if !has(section, part) {
                add_missing(section, &format!("`**{name}**:` field"), faults);
            }
        }
    }
}

/// MADR is known by its headings, so a plain "Context" does not do.
fn check_madr(record: Record, faults: &mut Faults) {
    let mut headings = Vec::new();
    if let Ok(body) = record.body() {
        headings.extend(body.headings().map(|heading| heading.text.to_lowercase()));
    }
    for &(part, name) in MADR_SECTIONS {
        let wanted = name.to_lowercase();
        let is_headed = headings.iter().any(|heading| heading.starts_with(&wanted));
        if !is_headed || !has(record, part) {
            add_missing(record, &format!("{name} section"), faults);
        }
    }
}

/// With no style named, a record needs its decision, and whatever else all its sources have.
fn check_sections(plan: &StoredPlan, log: &Log, record: Record, faults: &mut Faults) {
    let sources = by_keys(log, &plan.selected);
    for &(part, name) in NYGARD_SECTIONS {
        let is_due = plan.style.is_some()
            || part == Part::Decision
            || sources.iter().all(|source| has(*source, part));
        if is_due && !has(record, part) {
            add_missing(record, &format!("{name} section"), faults);
        }
    }
}

fn has(record: Record, part: Part) -> bool {
    record.body().is_ok_and(|body| !body.parts(part).is_empty())
}

fn add_missing(record: Record, name: &str, faults: &mut Faults) {
    let fault = format!("it has no {name} with text in it");
    faults.add(record.id(), fault, "add that to `content`");
}
