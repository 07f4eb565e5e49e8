//! The new records of a consolidation, written as proposed.

use super::candidate::{Candidate, Faults, Replacement};
use super::store::{Slot, StoredPlan};
use crate::draft::Draft;
use crate::error::Result;
use adr_core::edit::{Edit, Naming, NewRecord};
use adr_core::{Date, Declared, Log, Part, Record, Rule, Style, check, text};
use std::collections::HashSet;

const PARTS: [(Part, &str); 3] = [
    (Part::Context, "Context"),
    (Part::Decision, "Decision"),
    (Part::Consequences, "Consequences"),
];

/// Adds each replacement to `draft`, and gives their paths.
pub(super) fn write(
    plan: &StoredPlan,
    log: &Log,
    candidate: &Candidate,
    draft: &mut Draft,
    faults: &mut Faults,
) -> Result<Vec<String>> {
    let (mut paths, today) = (Vec::new(), Date::iso(&plan.date));
    for replacement in &candidate.replacements {
        let id = &replacement.id;
        let Some(slot) = slot_named(plan, id) else {
            faults.add(
                id,
                "this ID is not reserved by the plan",
                "use the ID of one of the plan's slots; summary mode has none",
            );
            continue;
        };
        if paths.contains(&slot.path) {
            faults.add(
                id,
                "it has more than one replacement",
                "give each replacement a slot of its own",
            );
        } else if replacement.title.trim().is_empty() {
            faults.add(id, "its title is empty", "give it one");
        } else if let Err(error) = whole_text(plan, log, slot, replacement)
            .and_then(|text| draft.create(&slot.path, &text))
        {
            faults.add(
                id,
                error.to_string(),
                "change that, or start a new plan for a free slot",
            );
        } else {
            paths.push(slot.path.clone());
        }
    }
    if paths.is_empty() {
        return Ok(paths);
    }
    let drafted = draft.log()?;
    let keeps_dates = log.keeps_dates();
    for path in &paths {
        let Some(record) = drafted.get(path) else {
            faults.add(
                &Naming::id(path),
                "discovery would not find it as a record",
                "remove `translation_of`, and give it a status",
            );
            continue;
        };
        check_shape(plan, log, record, faults);
        let unstated = record
            .with_sections()
            .filter(|own| matches!(own.rule(), Rule::NoStatus | Rule::DefaultStatus));
        let date = today
            .filter(|_| keeps_dates && record.date().is_none())
            .map(|today| (record, Edit::Date(today)));
        for (own, edit) in unstated
            .map(|own| (own, Edit::Status(Declared::Proposed)))
            .chain(date)
        {
            draft.edit(own, edit).unwrap_or_else(|error| {
                faults.add(own.id(), error.to_string(), "do so in `content`")
            });
        }
    }
    let own: HashSet<&String> = paths.iter().collect();
    for finding in check::records(&draft.log()?)
        .into_iter()
        .filter(|finding| own.contains(&finding.path))
    {
        let repair = if finding.code == "duplicate-number" {
            "start a new plan for a free slot"
        } else {
            "correct that in `content`"
        };
        faults.add(
            &Naming::id(&finding.path),
            format!("{} ({})", finding.message, finding.code),
            repair,
        );
    }
    Ok(paths)
}

/// A slot may be named as any record is: `4`, `ADR-0004`, or its path.
pub(super) fn slot_named<'a>(plan: &'a StoredPlan, name: &str) -> Option<&'a Slot> {
    let bare = |id: &str| {
        id.trim()
            .to_uppercase()
            .trim_start_matches("ADR")
            .trim_start_matches(['-', ' ', '0'])
            .to_owned()
    };
    plan.slots
        .iter()
        .find(|slot| slot.path == name || bare(&slot.id) == bare(name))
}

/// The content word for word. Sections alone get the log's own header.
fn whole_text(
    plan: &StoredPlan,
    log: &Log,
    slot: &Slot,
    replacement: &Replacement,
) -> Result<String> {
    let content = replacement.content.trim_start_matches('\u{feff}');
    let mut lines = content.trim_start().lines();
    let has_title = lines.next().is_some_and(|first| {
        ["---", "+++", "# ", "= ", "==="]
            .iter()
            .any(|mark| first.starts_with(mark))
    }) || lines
        .next()
        .is_some_and(|second| second.starts_with("===") || second.starts_with("###"));
    let Some(today) = Date::iso(&plan.date).filter(|_| !has_title) else {
        return Ok(format!(
            "{content}{}",
            if content.ends_with('\n') {
                ""
            } else {
                text::newline(content)
            }
        ));
    };
    let mut record = NewRecord::new(&slot.path, &replacement.title, today);
    (record.style, record.body) = (plan.style, Some(content));
    Ok(record.text(
        log,
        &Naming::of(log, log.nearest_root(&slot.path).unwrap_or_default()),
    )?)
}

fn check_shape(plan: &StoredPlan, log: &Log, record: Record, faults: &mut Faults) {
    let has = |record: Record, part| record.body().is_ok_and(|body| !body.parts(part).is_empty());
    let mut lacks = |record: Record, name: &str| {
        faults.add(
            record.id(),
            format!("it has no {name} with text in it"),
            "add that to `content`",
        )
    };
    match plan.style {
        Some(Style::Ocp) => {
            record
                .sections()
                .next()
                .is_none()
                .then(|| lacks(record, "`style: ocp` and section such as `### 01. Title`"));
            for (section, (part, name)) in record.sections().flat_map(|s| {
                [
                    (s, (Part::Decision, "Decision")),
                    (s, (Part::Context, "Rationale")),
                ]
            }) {
                (!has(section, part)).then(|| lacks(section, &format!("`**{name}**:` field")));
            }
        }
        Some(Style::Madr) => {
            let headings: Vec<String> = record
                .body()
                .iter()
                .flat_map(|body| body.headings())
                .map(|heading| heading.text.to_lowercase())
                .collect();
            for (part, name) in [
                (Part::Context, "Context and Problem Statement"),
                (Part::Decision, "Decision Outcome"),
            ] {
                let is_headed = headings
                    .iter()
                    .any(|heading| heading.starts_with(&name.to_lowercase()));
                (!is_headed || !has(record, part))
                    .then(|| lacks(record, &format!("{name} section")));
            }
        }
        style => {
            // With no style named, it has what its sources all have.
            let sources = || plan.selected.iter().filter_map(|key| log.by_key(key));
            let is_due = |part| {
                style.is_some()
                    || part == Part::Decision
                    || sources().all(|source| has(source, part))
            };
            PARTS
                .iter()
                .filter(|(part, _)| is_due(*part) && !has(record, *part))
                .for_each(|(_, name)| lacks(record, &format!("{name} section")));
        }
    }
    for own in record.with_sections() {
        if own.declared() != Declared::Proposed
            && !matches!(own.rule(), Rule::NoStatus | Rule::DefaultStatus)
        {
            faults.add(
                own.id(),
                "it is not drafted as proposed",
                "write `Proposed` as its status, or none; acceptance sets it",
            );
        }
    }
}
