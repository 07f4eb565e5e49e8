//! Adding a record to a log.

use super::create_entry;
use super::planning::finish;
use super::request::{New, Started};
use super::rule_notes;
use super::supersession::{self, Replaced};
use crate::draft::Draft;
use crate::error::{Error, Result, refuse};
use crate::ledger::reserved::reserve_planned_paths;
use crate::plan::Plan;
use crate::verify::{Intent, again};
use crate::write::destinations::refuse_ignored;
use adr_core::edit::{Edit, Naming, NewRecord};
use adr_core::{Effective, Log, Record, text};

/// Creates a proposed record, or adds an entry if the root is a single-file log. Its file is the first of the plan's
/// changes.
///
/// A path that git ignores is refused here, as the write would refuse it.
pub fn new(log: &Log, request: &New) -> Result<Plan> {
    supersession::check_scope(request.partial)?;
    if request.partial.is_some() && request.supersedes.is_empty() {
        return Err(Error::Usage(
            "`partial` names a part of a record that is superseded; name that record too".into(),
        ));
    }
    let Started {
        mut draft,
        key,
        notes,
    } = start(log, request)?;
    let created = draft.log()?;
    let record = match created.by_key(&key) {
        Some(record) if record.effective() == Effective::Proposed => record,
        _ => refuse!(
            "{key} would not be read as a proposed record; choose another title, \
             or name the folder with `--dir`"
        ),
    };
    if let Some(domain) = request.domain {
        draft.edit(record, Edit::Note("Domain", domain))?;
    }

    let mut olds = Vec::new();
    for &old in &request.supersedes {
        olds.push(Replaced {
            record: old,
            scope: request.partial,
        });
    }
    // A proposal writes nothing into the record that it would amend.
    for &amended in &request.amends {
        draft.edit(record, Edit::Amends(again(&created, amended)?))?;
    }
    for &(other, label, reverse) in &request.links {
        let other = again(&created, other)?;
        match Edit::labelled(label, other) {
            // The old record is left alone until the new one is accepted.
            Edit::Supersedes(..) => olds.push(Replaced::wholly(other)),
            edit => {
                draft.edit(record, edit)?;
                draft.edit(other, Edit::labelled(reverse, record))?;
            }
        }
    }
    let olds = supersession::all_again(&created, &olds)?;
    supersession::check(&olds, record)?;
    supersession::claim(&mut draft, &olds, record)?;

    let after = draft.log()?;
    let summary = format!("create {key}");
    let mut plan = finish(log, &after, draft, summary, &Intent::default())?;
    refuse_ignored(log.project(), plan.steps.iter())?;
    if record.is_entry() {
        // A link may have added a line to an entry above it.
        let line = again(&after, record)?.line();
        let note = format!("{} is at {}:{line}", record.id(), record.path());
        plan.notes.push(note);
    }
    plan.notes.extend(notes);
    if !olds.is_empty() {
        plan.notes.push(supersession::pending_note(&olds, record));
    }
    plan.notes.extend(rule_notes::ending(&olds));
    let new = again(&after, record)?;
    plan.notes.extend(rule_notes::malformed(new));
    plan.notes.extend(overlaps(new));
    Ok(plan)
}

fn overlaps(new: Record) -> Vec<String> {
    let mut notes = Vec::new();
    for old in adr_context::overlapping(new) {
        notes.push(format!(
            "{} \"{}\" holds and may overlap; supersede, amend or cite it if it does",
            old.id(),
            old.title()
        ));
    }
    notes
}

/// Names the record and drafts its file, without its relations.
pub(super) fn start(log: &Log, request: &New) -> Result<Started> {
    let title = text::one_line(request.title);
    if title.is_empty() {
        return Err(Error::Usage(
            "the title is empty; give one, as in `adr new Queue all orders`".into(),
        ));
    }
    if log.is_single_file(request.root) {
        return create_entry::start(log, request, &record_at(request.root, &title, request));
    }
    let mut naming = Naming::of(log, request.root);
    reserve_planned_paths(log.project(), &mut naming);
    let path = naming.path(&title, request.today, request.iteration, request.style)?;
    let composed = record_at(&path, &title, request).compose(log, &naming)?;
    let mut draft = Draft::over(log.project());
    draft.create(&path, &composed.text)?;
    Ok(Started {
        draft,
        key: path,
        notes: composed.notes,
    })
}

fn record_at<'a>(path: &'a str, title: &'a str, request: &New<'a>) -> NewRecord<'a> {
    let mut record = NewRecord::new(path, title, request.today);
    record.style = request.style;
    record.body = request.body.filter(|body| !body.trim().is_empty());
    record.domain = request.domain;
    record
}
