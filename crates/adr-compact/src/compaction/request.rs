//! One step of a compaction, as the CLI and the MCP tool both take it.

use crate::error::{Error, Result};
use crate::ledger::candidate::Candidate;
use crate::ledger::stored_plan::Mode;
use adr_core::Style;
use serde::Deserialize;

/// A plan's status lists all its slots, and must fit one response.
const MOST_SLOTS: usize = 20;

/// A step and its arguments. None of them can be an approval.
///
/// ```
/// use adr_compact::compaction::{Action, Mode, Request};
///
/// let start = Request::new(Action::Start).with_mode(Mode::Consolidate);
/// assert!(start.validate().is_err());
/// assert!(start.with_sources(["1", "2"]).archiving().validate().is_ok());
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// The step.
    pub action: Action,
    /// The plan, as `cp-` and 16 hex digits.
    pub plan: Option<String>,
    /// For `start`.
    pub mode: Option<Mode>,
    /// The records to consolidate, archive, restore, or read as evidence.
    pub sources: Vec<String>,
    /// Selects the current records of a domain.
    pub domain: Option<String>,
    /// Also move what is replaced to the archive.
    pub archive: bool,
    /// The style of the new records.
    pub style: Option<Style>,
    /// For numbering by iteration.
    pub baseline: Option<String>,
    /// For numbering by iteration.
    pub iteration: Option<String>,
    /// How many records to reserve; one by default.
    pub count: Option<usize>,
    /// Fill each missing line with the rule of its record, and seal at once.
    pub extract: bool,
    /// `next` of the previous page.
    pub cursor: Option<String>,
    /// The key of a batch.
    pub batch: Option<String>,
    /// What was drafted.
    pub candidate: Option<Candidate>,
}

/// The steps of a compaction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Action {
    /// Say what is worth doing. It creates no file.
    #[default]
    Analyze,
    /// Make a plan, whose first question is its scope.
    Start,
    /// Page through the text of the sources.
    Evidence,
    /// Save one batch.
    Stage,
    /// Page through the saved batches.
    Batches,
    /// Validate the candidate and seal the plan.
    Submit,
    /// Page through the whole change.
    Review,
    /// Ask the person.
    Ask,
    /// Say where a plan stands, or list all.
    Status,
    /// Make a sealed plan that moves retired records to the archive.
    Archive,
    /// Make a sealed plan that moves them back.
    Restore,
    /// End a plan that is not approved, and free its numbers.
    Cancel,
}

/// The arguments of one step, by the names that a caller writes.
struct Signature {
    step: &'static str,
    required: &'static [&'static str],
    optional: &'static [&'static str],
}

impl Request {
    /// A step with no arguments.
    pub fn new(action: Action) -> Self {
        Self {
            action,
            ..Self::default()
        }
    }

    /// Names the plan.
    #[must_use]
    pub fn with_plan(mut self, plan: impl Into<String>) -> Self {
        self.plan = Some(plan.into());
        self
    }

    /// Says what a new plan does.
    #[must_use]
    pub fn with_mode(mut self, mode: Mode) -> Self {
        self.mode = Some(mode);
        self
    }

    /// Names the records to consolidate, archive, restore, or read as evidence.
    #[must_use]
    pub fn with_sources(mut self, sources: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.sources = sources.into_iter().map(Into::into).collect();
        self
    }

    /// Selects the current records of a domain.
    #[must_use]
    pub fn with_domain(mut self, domain: impl Into<String>) -> Self {
        self.domain = Some(domain.into());
        self
    }

    /// Also moves what is replaced to the archive.
    #[must_use]
    pub fn archiving(mut self) -> Self {
        self.archive = true;
        self
    }

    /// Sets the style of the new records.
    #[must_use]
    pub fn with_style(mut self, style: Style) -> Self {
        self.style = Some(style);
        self
    }

    /// Numbers the new records by a baseline and an iteration, such as `1.4` and `2`.
    #[must_use]
    pub fn with_iteration(
        mut self,
        baseline: impl Into<String>,
        iteration: impl Into<String>,
    ) -> Self {
        self.baseline = Some(baseline.into());
        self.iteration = Some(iteration.into());
        self
    }

    /// Reserves this many records.
    #[must_use]
    pub fn with_count(mut self, count: usize) -> Self {
        self.count = Some(count);
        self
    }

    /// Fills each missing line with the rule of its record, and seals at once.
    #[must_use]
    pub fn extracting(mut self) -> Self {
        self.extract = true;
        self
    }

    /// Goes on from `next` of the previous page.
    #[must_use]
    pub fn with_cursor(mut self, cursor: impl Into<String>) -> Self {
        self.cursor = Some(cursor.into());
        self
    }

    /// Gives the key of a batch.
    #[must_use]
    pub fn with_batch(mut self, batch: impl Into<String>) -> Self {
        self.batch = Some(batch.into());
        self
    }

    /// Gives what was drafted.
    #[must_use]
    pub fn with_candidate(mut self, candidate: Candidate) -> Self {
        self.candidate = Some(candidate);
        self
    }

    /// Refuses arguments that are missing, that conflict, or that the step does not take.
    pub fn validate(&self) -> Result<()> {
        let Signature {
            step,
            required,
            optional,
        } = self.signature()?;
        let given = self.given();
        let taken = [required, optional].concat();
        if let Some(extra) = given.iter().find(|name| !taken.contains(name)) {
            let taken = if taken.is_empty() {
                "nothing".into()
            } else {
                format!("`{}`", taken.join("`, `"))
            };
            return usage(format!("{step} does not take `{extra}`; it takes {taken}"));
        }
        if let Some(missing) = required.iter().find(|name| !given.contains(name)) {
            return usage(format!("{step} needs `{missing}`"));
        }
        let has_sources = !self.sources.is_empty();
        if self.mode == Some(Mode::Consolidate) && has_sources == self.domain.is_some() {
            return usage("consolidation needs either `sources` or `domain`, and not both");
        }
        if self.action == Action::Restore && has_sources == self.plan.is_some() {
            return usage("restore needs either `plan` or `sources`, and not both");
        }
        if self.baseline.is_some() != self.iteration.is_some() {
            return usage("`baseline` and `iteration` go together");
        }
        if let Some(count) = self.count
            && !(1..=MOST_SLOTS).contains(&count)
        {
            return usage(format!("`count` must be from 1 to {MOST_SLOTS}"));
        }
        Ok(())
    }

    /// The names of the arguments that are set.
    fn given(&self) -> Vec<&'static str> {
        let arguments = [
            ("plan", self.plan.is_some()),
            ("mode", self.mode.is_some()),
            ("sources", !self.sources.is_empty()),
            ("domain", self.domain.is_some()),
            ("archive", self.archive),
            ("style", self.style.is_some()),
            ("baseline", self.baseline.is_some()),
            ("iteration", self.iteration.is_some()),
            ("count", self.count.is_some()),
            ("extract", self.extract),
            ("cursor", self.cursor.is_some()),
            ("batch", self.batch.is_some()),
            ("candidate", self.candidate.is_some()),
        ];
        let given = arguments.into_iter().filter(|(_, is_given)| *is_given);
        given.map(|(name, _)| name).collect()
    }

    fn signature(&self) -> Result<Signature> {
        let (step, required, optional): (&str, &[&str], &[&str]) = match (self.action, self.mode) {
            (Action::Analyze, _) => ("analyze", &[], &[]),
            (Action::Start, Some(Mode::Summary)) => ("summary mode", &["mode"], &["extract"]),
            (Action::Start, Some(Mode::Consolidate)) => (
                "consolidation",
                &["mode"],
                &[
                    "sources",
                    "domain",
                    "archive",
                    "style",
                    "baseline",
                    "iteration",
                    "count",
                ],
            ),
            (Action::Start, _) => {
                return usage("a new plan needs `mode`, which is summary or consolidate");
            }
            (Action::Evidence, _) => ("evidence", &["plan"], &["cursor", "sources"]),
            (Action::Stage, _) => ("stage", &["plan", "batch", "candidate"], &[]),
            (Action::Batches, _) => ("batches", &["plan"], &["cursor"]),
            (Action::Submit, _) => ("submit", &["plan"], &["candidate"]),
            (Action::Review, _) => ("review", &["plan"], &["cursor"]),
            (Action::Ask, _) => ("ask", &["plan"], &[]),
            (Action::Cancel, _) => ("cancel", &["plan"], &[]),
            (Action::Status, _) => ("status", &[], &["plan"]),
            (Action::Archive, _) => ("archive", &["sources"], &[]),
            (Action::Restore, _) => ("restore", &[], &["plan", "sources"]),
        };
        Ok(Signature {
            step,
            required,
            optional,
        })
    }
}

fn usage<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::Usage(message.into()))
}
