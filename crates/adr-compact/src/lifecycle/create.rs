//! Adding a record to a log.

use super::create_entry;
use super::planning::finish;
use super::supersession::{self, Replaced};
use crate::draft::Draft;
use crate::error::{Error, Result, refuse};
use crate::ledger::reserved::reserve_planned_paths;
use crate::plan::Plan;
use crate::verify::{Intent, again};
use crate::write::destinations::refuse_ignored;
use adr_core::edit::{Edit, Naming, NewRecord};
use adr_core::{Date, Effective, Log, Record, Style, text};

/// A request for a new record.
///
/// ```
/// use adr_compact::lifecycle::{self, New};
/// use adr_core::{Date, Project};
///
/// let files = [("adr/0001-poll.md", "# 1. Poll\n\nStatus: Accepted\n")];
/// let log = Project::from_files(files)?.load()?;
/// let today = Date::new(2026, 3, 1).unwrap();
/// let request = New::titled("adr", "Push", today).superseding(log.find("1")?);
/// assert_eq!(lifecycle::new(&log, &request)?.summary, "create adr/0002-push.md");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
        Self {
            root,
            title,
            today,
            style: None,
            iteration: None,
            domain: None,
            body: None,
            supersedes: Vec::new(),
            links: Vec::new(),
        }
    }

    /// Writes this style in place of the log's own.
    #[must_use]
    pub fn with_style(mut self, style: Style) -> Self {
        self.style = Some(style);
        self
    }

    /// Numbers it by a baseline and an iteration, such as `1.4` and `2`.
    #[must_use]
    pub fn with_iteration(mut self, baseline: &'a str, iteration: &'a str) -> Self {
        self.iteration = Some((baseline, iteration));
        self
    }

    /// Gives it a `domain` field.
    #[must_use]
    pub fn with_domain(mut self, domain: &'a str) -> Self {
        self.domain = Some(domain);
        self
    }

    /// Gives it these sections.
    #[must_use]
    pub fn with_body(mut self, body: &'a str) -> Self {
        self.body = Some(body);
        self
    }

    /// Adds a record that it replaces once it is accepted.
    #[must_use]
    pub fn superseding(mut self, old: Record<'a>) -> Self {
        self.supersedes.push(old);
        self
    }

    /// Adds a link on both sides: `label` stands in the new record, and `reverse` in `other`.
    #[must_use]
    pub fn linked_to(mut self, other: Record<'a>, label: &'a str, reverse: &'a str) -> Self {
        self.links.push((other, label, reverse));
        self
    }
}

/// Creates a proposed record, or adds an entry if the root is a single-file log. Its file is the first of the plan's
/// changes.
///
/// A path that git ignores is refused here, as the write would refuse it.
pub fn new(log: &Log, request: &New) -> Result<Plan> {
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

    let mut olds: Vec<Replaced> = request
        .supersedes
        .iter()
        .copied()
        .map(Replaced::wholly)
        .collect();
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
    Ok(plan)
}

/// A draft that creates a record.
pub(super) struct Started {
    pub(super) draft: Draft,
    /// That of the new record: its path, unless it is an entry.
    pub(super) key: String,
    pub(super) notes: Vec<String>,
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
