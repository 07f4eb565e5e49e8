//! What an agent or a person drafts, and the faults that validation finds in it.

use crate::error::{Error, Result};
use adr_context::budget;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Summary lines, new records, and what becomes of each source. Any array may be empty in a batch.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Candidate {
    pub(super) summary: Vec<SummaryLine>,
    pub(super) replacements: Vec<Replacement>,
    pub(super) coverage: Vec<Row>,
}

/// One statement of what holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SummaryLine {
    pub(super) text: String,
    /// The IDs of the records that it stands for.
    pub(super) sources: Vec<String>,
}

/// One new record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Replacement {
    /// The ID of a reserved slot.
    pub(super) id: String,
    pub(super) title: String,
    /// The whole record, as proposed.
    pub(super) content: String,
}

/// What becomes of one record or section.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Row {
    pub(super) source: String,
    pub(super) disposition: Disposition,
    /// The IDs of its replacements.
    #[serde(default)]
    pub(super) targets: Vec<String>,
    #[serde(default)]
    pub(super) note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(super) enum Disposition {
    Replace,
    Retain,
}

/// One kind of fault in a candidate.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Fault {
    /// What is wrong.
    pub fault: String,
    /// The records or lines that have it.
    pub subjects: Vec<String>,
    /// What to do.
    pub repair: &'static str,
}

/// All faults of one candidate. Those of one kind are joined, so that all fit one response.
#[derive(Default)]
pub(super) struct Faults(Vec<Fault>);

impl Candidate {
    /// Reads a candidate from JSON. The error says what shape is expected.
    pub fn parse(json: &str) -> Result<Self> {
        serde_json::from_str(&json.replace('\u{a0}', " ")).map_err(|error| {
            Error::Usage(format!(
                "the candidate is not valid: {error}; it is a JSON object with the arrays `summary` (text, sources), \
                 `replacements` (id, title, content) and `coverage` (source, disposition, targets, note)"
            ))
        })
    }

    pub(super) fn joined<'a>(batches: impl IntoIterator<Item = &'a Self>) -> Self {
        batches
            .into_iter()
            .cloned()
            .fold(Self::default(), |mut all, batch| {
                all.summary.extend(batch.summary);
                all.replacements.extend(batch.replacements);
                all.coverage.extend(batch.coverage);
                all
            })
    }
}

impl Faults {
    pub(super) fn add(&mut self, subject: &str, fault: impl Into<String>, repair: &'static str) {
        let (fault, subject) = (fault.into(), adr_core::text::clip(subject, 80).into_owned());
        match self.0.iter_mut().find(|known| known.fault == fault) {
            Some(known) => known
                .subjects
                .extend((known.subjects.last() != Some(&subject)).then_some(subject)),
            None => self.0.push(Fault {
                fault,
                subjects: vec![subject],
                repair,
            }),
        }
    }

    pub(super) fn into_result(mut self) -> Result<()> {
        let share = 600 / self.0.len().max(1);
        for fault in &mut self.0 {
            fault.subjects = budget::first_few(std::mem::take(&mut fault.subjects), share.max(3));
        }
        if self.0.is_empty() {
            Ok(())
        } else {
            Err(Error::Invalid(self.0))
        }
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "\n- {}: {}. Repair: {}.",
            self.subjects.join(", "),
            self.fault,
            self.repair
        )
    }
}
