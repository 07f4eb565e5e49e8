//! What is asked of a new record, and its first draft.

use crate::draft::Draft;
use adr_core::{Date, Record, Style};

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
    /// The part of each of those that it replaces, unless it is the whole.
    pub partial: Option<&'a str>,
    /// What it amends.
    pub amends: Vec<Record<'a>>,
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
            partial: None,
            amends: Vec::new(),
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

/// A draft that creates a record.
pub(super) struct Started {
    pub(super) draft: Draft,
    /// That of the new record: its path, unless it is an entry.
    pub(super) key: String,
    pub(super) notes: Vec<String>,
}
