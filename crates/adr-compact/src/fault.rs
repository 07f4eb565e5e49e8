//! What validation finds wrong with a candidate.

use schemars::JsonSchema;
use serde::Serialize;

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
