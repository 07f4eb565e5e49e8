//! The new records of a consolidation, written as proposed.

use super::faults::Faults;
use super::shape;
use crate::draft::Draft;
use crate::error::Result;
use crate::ledger::candidate::Replacement;
use crate::ledger::slots::Slot;
use crate::ledger::stored_plan::StoredPlan;
use adr_core::edit::{Edit, Naming, NewRecord};
use adr_core::{Date, Declared, Log, Record, check, text};

/// Adds each replacement to `draft`, and gives their paths.
pub(super) fn write(
    plan: &StoredPlan,
    log: &Log,
    replacements: &[Replacement],
    draft: &mut Draft,
    faults: &mut Faults,
) -> Result<Vec<String>> {
    let paths = create_files(plan, log, replacements, draft, faults);
    if paths.is_empty() {
        return Ok(paths);
    }
    let drafted = draft.log()?;
    let date = if log.keeps_dates() {
        Date::iso(&plan.date)
    } else {
        None
    };
    for path in &paths {
        let Some(record) = drafted.get(path) else {
            faults.add(
                &Naming::id(path),
                "discovery would not find it as a record",
                "remove `translation_of`, and give it a status",
            );
            continue;
        };
        shape::check(plan, log, record, faults);
        complete_header(record, date, draft, faults);
    }
    add_findings(&draft.log()?, &paths, faults);
    Ok(paths)
}

/// The slot that a candidate means, under its titled name. Its provisional path names it too.
pub(super) fn slot_named<'a>(
    plan: &StoredPlan,
    titled: &'a [Slot],
    name: &str,
) -> Option<&'a Slot> {
    for (slot, provisional) in titled.iter().zip(&plan.slots) {
        if slot.is_named(name) || provisional.is_named(name) {
            return Some(slot);
        }
    }
    None
}

/// A draft may link to a slot by the path that `start` gave, which its title has changed since.
pub(super) fn with_titled_paths(plan: &StoredPlan, titled: &[Slot], text: &str) -> String {
    let mut text = text.to_owned();
    for (slot, provisional) in titled.iter().zip(&plan.slots) {
        // The title is in the name of the file, or in that of a folder which stands for the record.
        let mut parts = provisional.path.split('/').zip(slot.path.split('/'));
        if let Some((old, new)) = parts.find(|(old, new)| old != new) {
            text = text.replace(old, new);
        }
    }
    text
}

fn create_files(
    plan: &StoredPlan,
    log: &Log,
    replacements: &[Replacement],
    draft: &mut Draft,
    faults: &mut Faults,
) -> Vec<String> {
    let titled = plan.titled_slots();
    let mut paths = Vec::new();
    for replacement in replacements {
        let id = &replacement.id;
        let Some(slot) = slot_named(plan, &titled, id) else {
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
            continue;
        }
        if replacement.title.trim().is_empty() {
            faults.add(id, "its title is empty", "give it one");
            continue;
        }
        let text = whole_text(plan, log, slot, replacement)
            .map(|text| with_titled_paths(plan, &titled, &text));
        match text.and_then(|text| draft.create(&slot.path, &text)) {
            Ok(()) => paths.push(slot.path.clone()),
            Err(error) => faults.add(
                id,
                error.to_string(),
                "change that or its title, or start a new plan for a free slot",
            ),
        }
    }
    paths
}

/// The content word for word. Sections alone get the log's own header.
fn whole_text(
    plan: &StoredPlan,
    log: &Log,
    slot: &Slot,
    replacement: &Replacement,
) -> Result<String> {
    let content = replacement.content.trim_start_matches('\u{feff}');
    if !has_header(content)
        && let Some(today) = Date::iso(&plan.date)
    {
        let mut record = NewRecord::new(&slot.path, &replacement.title, today);
        record.style = plan.style;
        record.body = Some(content);
        let root = log.nearest_root(&slot.path).unwrap_or_default();
        return Ok(record.text(log, &Naming::of(log, root))?);
    }
    let mut whole = content.to_owned();
    if !whole.ends_with('\n') {
        whole += text::newline(content);
    }
    Ok(whole)
}

/// Whether the text opens with front matter or a title, in any markup that a log may have.
fn has_header(content: &str) -> bool {
    const OPENINGS: [&str; 5] = ["---", "+++", "# ", "= ", "==="];
    const UNDERLINES: [&str; 2] = ["===", "###"];

    let mut lines = content.trim_start().lines();
    let first = lines.next().unwrap_or_default();
    let second = lines.next().unwrap_or_default();
    OPENINGS.iter().any(|mark| first.starts_with(mark))
        || UNDERLINES.iter().any(|mark| second.starts_with(mark))
}

/// Writes the status and the date where the draft left them out.
fn complete_header(record: Record, date: Option<Date>, draft: &mut Draft, faults: &mut Faults) {
    const REPAIR: &str = "do so in `content`";

    for own in record.with_sections() {
        if !shape::states_status(own)
            && let Err(error) = draft.edit(own, Edit::Status(Declared::Proposed))
        {
            faults.add(own.id(), error.to_string(), REPAIR);
        }
    }
    if record.date().is_none()
        && let Some(date) = date
        && let Err(error) = draft.edit(record, Edit::Date(date))
    {
        faults.add(record.id(), error.to_string(), REPAIR);
    }
}

/// Whatever `adr check` would say about a new record is a fault.
fn add_findings(drafted: &Log, paths: &[String], faults: &mut Faults) {
    for finding in check::records(drafted) {
        if !paths.contains(&finding.path) {
            continue;
        }
        let repair = if finding.code == "duplicate-number" {
            "start a new plan for a free slot"
        } else {
            "correct that in `content`"
        };
        let fault = format!("{} ({})", finding.message, finding.code);
        faults.add(&Naming::id(&finding.path), fault, repair);
    }
}
