//! The settings whose value is one of a few words.

use serde::{Deserialize, Serialize};

/// The sections and header of a new record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Style {
    /// Context, Decision and Consequences, under a Status section.
    Nygard,
    /// Context and Problem Statement, Considered Options and Decision Outcome, under front matter.
    Madr,
    /// A container of numbered decisions.
    Ocp,
}

impl std::str::FromStr for Style {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        serde_json::from_value(name.into())
            .map_err(|_| format!("`{name}` is not a style; use nygard, madr or ocp"))
    }
}

/// How a new record gets its ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Numbering {
    /// The next number.
    Sequential,
    /// Today's date.
    Dated,
    /// A baseline and an iteration, such as `1.4.2`.
    Iteration,
}

/// How much a check's finding weighs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Not reported.
    Off,
    /// Reported; fails only a strict check.
    Warning,
    /// Fails the check.
    Error,
}

/// The values of `readWarnings`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ReadWarnings {
    /// Say nothing.
    Off,
    /// Tell the agent.
    Warn,
    /// Ask a person before a superseded record is read, once the warnings have proved right.
    Ask,
}

/// The values of `readGuard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ReadGuard {
    /// Say nothing.
    Off,
    /// Tell the agent the cheaper way.
    Warn,
    /// Deny the call.
    Guard,
}

/// The values of `ruleNotices`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RuleNotices {
    /// Say nothing.
    Off,
    /// Tell the agent the rule.
    Warn,
    /// Refuse the edit, unless the rule is only a warning.
    Deny,
}
