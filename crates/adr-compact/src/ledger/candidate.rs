//! What an agent or a person drafts.

use crate::error::{Error, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Summary lines, new records, and what becomes of each source. Any array may be empty in a batch.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Candidate {
    pub(crate) summary: Vec<SummaryLine>,
    pub(crate) replacements: Vec<Replacement>,
    pub(crate) coverage: Vec<Row>,
}

/// One statement of what holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct SummaryLine {
    pub(crate) text: String,
    /// The IDs of the records that it stands for.
    pub(crate) sources: Vec<String>,
}

/// One new record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Replacement {
    /// The ID of a reserved slot.
    pub(crate) id: String,
    pub(crate) title: String,
    /// The whole record, as proposed.
    pub(crate) content: String,
}

/// What becomes of one record or section.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Row {
    pub(crate) source: String,
    pub(crate) disposition: Disposition,
    /// The IDs of its replacements.
    #[serde(default)]
    pub(crate) targets: Vec<String>,
    #[serde(default)]
    pub(crate) note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Disposition {
    Replace,
    Retain,
}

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

    pub(crate) fn joined<'a>(batches: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut all = Self::default();
        for batch in batches {
            all.summary.extend_from_slice(&batch.summary);
            all.replacements.extend_from_slice(&batch.replacements);
            all.coverage.extend_from_slice(&batch.coverage);
        }
        all
    }
}
