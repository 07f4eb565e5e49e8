//! A person's answer, and the record that is kept of an approval.

use super::files::PlanFile;
use crate::error::Result;
use crate::stored::Stored;
use crate::write::state::read_state;
use adr_core::Project;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The audit record of an approval.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Receipt {
    /// Who or what relayed the answer: a terminal's user, or an MCP client.
    pub actor: String,
    /// The answer.
    pub choice: Choice,
    /// When it was given, in RFC 3339.
    pub time: String,
    /// The revision of the plan that was reviewed.
    pub revision: u64,
    /// The hash of all that the plan read and would write.
    pub seal: String,
    /// The hash of the review.
    pub review: String,
    /// The hash of each file as written.
    pub hashes: BTreeMap<String, String>,
    /// From each moved record's old path to its new one.
    pub moved: BTreeMap<String, String>,
}

impl Stored for Receipt {
    const FORMAT: &str = "adr-receipt";
    const VERSION: u32 = 1;
    const REMEDY: &str =
        "git's history shows what was written, and `restore --sources` needs no receipt";
}

impl Receipt {
    pub(crate) fn load(project: &Project, plan: &str) -> Result<Option<Self>> {
        read_state(project, &PlanFile::Receipt.path(project, plan)?)
    }
}

/// A person's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Choice {
    /// End the plan, and write nothing.
    Cancel,
    /// Allow reading and drafting, and nothing more.
    Draft,
    /// Send it back to drafting.
    Changes,
    /// Save the new records as proposed, with no index and no CURRENT.
    Drafts,
    /// Accept and execute.
    Accept,
    /// Publish the summary.
    Publish,
}

impl Choice {
    /// The word that a person picks, and what it does.
    pub fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Cancel => ("cancel", "end the plan and write nothing"),
            Self::Draft => ("draft", "allow reading and drafting, and nothing more"),
            Self::Changes => ("changes", "send it back to drafting"),
            Self::Drafts => (
                "drafts",
                "save the new records as proposed, and nothing else",
            ),
            Self::Accept => ("accept", "apply exactly what the review shows"),
            Self::Publish => ("publish", "write the summary as the review shows it"),
        }
    }
}
