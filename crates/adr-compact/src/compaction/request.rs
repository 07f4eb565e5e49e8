//! One step of a compaction, as the CLI and the MCP tool both take it.

use super::Candidate;
use crate::error::{Error, Result};
use adr_core::Style;
use serde::{Deserialize, Serialize};

const MOST_SLOTS: usize = 20;

/// A step and its arguments. None of them can be an approval.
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
    /// Fill each missing line with the opening of its decision, and seal at once.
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
}

/// What a plan does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Publishes CURRENT.
    Summary,
    /// Replaces records by fewer, and publishes CURRENT.
    Consolidate,
    /// Moves retired records to the archive.
    Archive,
    /// Moves them back.
    Restore,
}

impl Request {
    /// A step with no arguments.
    pub fn new(action: Action) -> Self {
        Self {
            action,
            ..Self::default()
        }
    }

    /// Refuses arguments that are missing, that conflict, or that the step does not take.
    pub fn validate(&self) -> Result<()> {
        let given = [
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
        let has = |name: &str| given.contains(&(name, true));
        let usage = |message: String| Err(Error::Usage(message));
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
                return usage("a new plan needs `mode`, which is summary or consolidate".into());
            }
            (Action::Evidence, _) => ("evidence", &["plan"], &["cursor", "sources"]),
            (Action::Stage, _) => ("stage", &["plan", "batch", "candidate"], &[]),
            (Action::Batches, _) => ("batches", &["plan"], &["cursor"]),
            (Action::Submit, _) => ("submit", &["plan"], &["candidate"]),
            (Action::Review, _) => ("review", &["plan"], &["cursor"]),
            (Action::Ask, _) => ("ask", &["plan"], &[]),
            (Action::Status, _) => ("status", &[], &["plan"]),
            (Action::Archive, _) => ("archive", &["sources"], &[]),
            (Action::Restore, _) => ("restore", &[], &["plan", "sources"]),
        };
        let taken = [required, optional].concat();
        if let Some((extra, _)) = given
            .iter()
            .find(|(name, is_given)| *is_given && !taken.contains(name))
        {
            return usage(format!(
                "{step} does not take `{extra}`; it takes {}",
                if taken.is_empty() {
                    "nothing".into()
                } else {
                    format!("`{}`", taken.join("`, `"))
                }
            ));
        }
        match required.iter().find(|name| !has(name)) {
            Some(missing) => usage(format!("{step} needs `{missing}`")),
            None if self.mode == Some(Mode::Consolidate) && has("sources") == has("domain") => {
                usage("consolidation needs either `sources` or `domain`, and not both".into())
            }
            None if self.action == Action::Restore && has("sources") == has("plan") => {
                usage("restore needs either `plan` or `sources`, and not both".into())
            }
            None if has("baseline") != has("iteration") => {
                usage("`baseline` and `iteration` go together".into())
            }
            None if self
                .count
                .is_some_and(|count| !(1..=MOST_SLOTS).contains(&count)) =>
            {
                usage(format!("`count` must be from 1 to {MOST_SLOTS}"))
            }
            None => Ok(()),
        }
    }
}
