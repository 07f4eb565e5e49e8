//! What a record says of itself, and what holds once the whole log is read.

use serde::{Deserialize, Serialize};
use std::fmt;

/// The status that a record's own header states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Declared {
    /// Not yet decided.
    Proposed,
    /// Decided.
    Accepted,
    /// Never adopted.
    Rejected,
    /// Ended.
    Deprecated,
    /// Replaced.
    Superseded,
    /// No readable status.
    Unknown,
}

impl Declared {
    /// The lowercase name used in every output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            other => other.unopposed().name(),
        }
    }

    /// The effective status of a record that no relation touches.
    pub(crate) fn unopposed(self) -> Effective {
        match self {
            Self::Proposed => Effective::Proposed,
            Self::Accepted => Effective::Live,
            Self::Rejected => Effective::Rejected,
            Self::Deprecated => Effective::Deprecated,
            Self::Superseded => Effective::Superseded,
            Self::Unknown => Effective::Unknown,
        }
    }
}

/// The status that holds: the declared one, joined with every applied claim. No release adds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Effective {
    /// Accepted, and nothing replaces it.
    Live,
    /// In force, but part of it is declared replaced.
    Partial,
    /// Not yet decided.
    Proposed,
    /// Replaced.
    Superseded,
    /// Ended with no replacement.
    Deprecated,
    /// Never adopted.
    Rejected,
    /// No readable status.
    Unknown,
}

impl Effective {
    /// Every status, in the order that reports use.
    pub const ALL: [Self; 7] = [
        Self::Live,
        Self::Partial,
        Self::Proposed,
        Self::Superseded,
        Self::Deprecated,
        Self::Rejected,
        Self::Unknown,
    ];

    /// The lowercase name used in every output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Live => "live",
            Self::Partial => "partial",
            Self::Proposed => "proposed",
            Self::Superseded => "superseded",
            Self::Deprecated => "deprecated",
            Self::Rejected => "rejected",
            Self::Unknown => "unknown",
        }
    }

    /// Whether the decision is in force, wholly or in part.
    pub fn is_current(self) -> bool {
        matches!(self, Self::Live | Self::Partial)
    }

    /// Whether the decision is current, or could be for all that is known.
    pub fn may_hold(self) -> bool {
        self.is_current() || self == Self::Unknown
    }

    /// Whether the decision is superseded, deprecated or rejected.
    pub fn is_retired(self) -> bool {
        matches!(self, Self::Superseded | Self::Deprecated | Self::Rejected)
    }
}

impl fmt::Display for Declared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Effective {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
