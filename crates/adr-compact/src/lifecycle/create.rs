//! Starting a log, and adding a record to one.

use super::{finish, relate, status};
use crate::Plan;
use crate::draft::Draft;
use crate::error::{Error, Result, refuse};
use crate::verify::{Intent, again};
use adr_core::edit::{Edit, Naming, NewRecord};
use adr_core::{Date, Declared, Effective, Log, Project, Record, Settings, Style, path, text};

const FIRST_TITLE: &str = "Record architecture decisions";
const FIRST_BODY: &str = "## Context\n\nPeople and coding agents who join later need to know what was decided, and why.\n\n\
    ## Decision\n\nWe keep one short record for each decision that is costly to reverse. A record is never deleted: a later\n\
    one supersedes it.\n\n## Consequences\n\n`adr new TITLE` starts a record, and `adr status` tells which decisions hold.\n";

/// A request for a new record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct New<'a> {
    /// The root that takes it.
    pub root: &'a str,
    /// Its title.
    pub title: &'a str,
    /// Its date.
    pub today: Date,
    /// The style to write in place of the log's own.
    pub style: Option<Style>,
    /// A baseline and an iteration, such as `1.4` and `2`.
    pub iteration: Option<(&'a str, &'a str)>,
    /// Its `domain` field.
    pub domain: Option<&'a str>,
    /// Its sections.
    pub body: Option<&'a str>,
    /// What it replaces once it is accepted.
    pub supersedes: Vec<Record<'a>>,
    /// Other records, each with this record's label for it and its label for this record.
    pub links: Vec<(Record<'a>, &'a str, &'a str)>,
}

impl<'a> New<'a> {
    /// A record that follows the log, with no relations.
    pub fn titled(root: &'a str, title: &'a str, today: Date) -> Self {
        let (supersedes, links) = (Vec::new(), Vec::new());
        Self {
            root,
            title,
            today,
            style: None,
            iteration: None,
            domain: None,
            body: None,
            supersedes,
            links,
        }
    }
}

/// Creates a proposed record. It is the first of the plan's changes.
pub fn new(log: &Log, request: &New) -> Result<Plan> {
    let Started {
        mut draft,
        path,
        notes,
    } = start(log, request)?;
    let created = draft.log()?;
    let Some(record) = created
        .get(&path)
        .filter(|record| record.effective() == Effective::Proposed)
    else {
        refuse!(
            "{path} would not be read as a proposed record; choose another title, or name the folder with `--dir`"
        )
    };
    if let Some(domain) = request.domain {
        draft.edit(record, Edit::Note("Domain", domain))?;
    }
    let mut olds = request.supersedes.clone();
    for &(other, label, reverse) in &request.links {
        match Edit::labelled(label, again(&created, other)?) {
            Edit::Supersedes(..) => olds.push(other),
            edit => {
                draft.edit(record, edit)?;
                draft.edit(again(&created, other)?, Edit::labelled(reverse, record))?;
            }
        }
    }
    let olds = olds
        .into_iter()
        .map(|old| again(&created, old))
        .collect::<Result<Vec<_>>>()?;
    relate::check_supersession(&olds, record, None)?;
    status::claim(
        &mut draft,
        &olds.iter().map(|old| (*old, None)).collect::<Vec<_>>(),
        record,
    )?;
    let mut plan = finish(
        log,
        &draft.log()?,
        draft,
        format!("create {path}"),
        &Intent::default(),
    )?;
    plan.notes.extend(notes);
    let names: Vec<&str> = olds.iter().map(|old| old.id()).collect();
    plan.notes
        .extend((!names.is_empty()).then(|| relate::pending_note(record, &names.join(", "))));
    Ok(plan)
}

/// Starts a log in `folder`, else in the root that the settings name, else in `docs/adr`. Where there is a log already,
/// the plan is empty and its notes say what was found.
pub fn init(project: &Project, folder: Option<&str>, today: Date) -> Result<Plan> {
    let named = match project.load() {
        Ok(log) => log.roots().first().cloned(),
        Err(adr_core::Error::MissingRoot { path, .. }) => Some(path),
        Err(error) => return Err(error.into()),
    };
    let root = folder.or(named.as_deref()).unwrap_or("docs/adr");
    // A placeholder makes the folder exist, so that the log can be read.
    let placeholder = [(path::join(root, ".keep.md"), Some(Vec::new()))];
    let log = project.with_changes(placeholder.clone()).load()?;
    let here = project
        .with_changes(placeholder)
        .with_roots([root])
        .load()?;
    let is_inside = log
        .records()
        .any(|record| folder.is_none() || path::below(record.root(), root).is_some());
    if let Some(found) = [(&log, is_inside), (&here, !here.is_empty())]
        .iter()
        .find_map(|(log, has)| has.then_some(log))
    {
        let counts = adr_context::Counts::of(found);
        return Ok(Plan {
            notes: vec![format!(
                "there is a log already in {}, {counts}",
                found.roots().join(", ")
            )],
            ..Plan::default()
        });
    }
    let style = Some(
        project
            .settings()
            .style
            .filter(|style| *style != Style::Ocp)
            .unwrap_or(Style::Nygard),
    );
    let body = match style {
        Some(Style::Madr) => FIRST_BODY
            .replace("## Context", "## Context and Problem Statement")
            .replace("## Decision", "## Decision Outcome"),
        _ => FIRST_BODY.into(),
    };
    let Started {
        mut draft,
        path,
        mut notes,
    } = start(
        &here,
        &New {
            style,
            body: Some(&body),
            ..New::titled(root, FIRST_TITLE, today)
        },
    )?;
    if project
        .with_changes([(path.clone(), Some(draft.text(&path)?.into()))])
        .load()?
        .get(&path)
        .is_none()
    {
        let roots = log
            .roots()
            .iter()
            .map(String::as_str)
            .chain([if root.is_empty() { "." } else { root }]);
        let roots = roots.collect::<Vec<_>>().join(", ");
        let settings = project.read_text(Settings::FILE)?.unwrap_or_default();
        draft.put(Settings::FILE, &Settings::set(&settings, "roots", &roots)?)?;
        notes.push(format!("{} now names the roots: {roots}", Settings::FILE));
    }
    let created = draft.log()?;
    draft.edit(created.find(&path)?, Edit::Status(Declared::Accepted))?;
    Ok(Plan {
        summary: format!("create {path}"),
        notes,
        steps: draft.into_steps(),
    })
}

/// A draft that creates a record.
struct Started {
    draft: Draft,
    path: String,
    notes: Vec<String>,
}

fn start(log: &Log, request: &New) -> Result<Started> {
    let title = text::one_line(request.title);
    if title.is_empty() {
        return Err(Error::Usage(
            "the title is empty; give one, as in `adr new Queue all orders`".into(),
        ));
    }
    let mut naming = Naming::of(log, request.root);
    crate::compaction::store::taken_paths(log.project())
        .iter()
        .for_each(|path| naming.reserve(path));
    let path = naming.path(&title, request.today, request.iteration, request.style)?;
    let mut record = NewRecord::new(&path, &title, request.today);
    record.style = request.style;
    record.body = request.body.filter(|body| !body.trim().is_empty());
    record.domain = request.domain;
    let composed = record.compose(log, &naming)?;
    let mut draft = Draft::over(log.project());
    draft.create(&path, &composed.text)?;
    Ok(Started {
        draft,
        path,
        notes: composed.notes,
    })
}
