//! The optional `.adr.yaml`.

mod edit;
mod splice;

use crate::{Declared, Error, yaml};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A project's settings. Every key is optional.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Settings {
    /// The folders that hold records, relative to the project. Empty means that they are discovered.
    #[serde(deserialize_with = "one_or_many")]
    pub roots: Vec<String>,
    /// The status of a record that states none.
    pub default_status: Option<Declared>,
    /// More words for each status, such as `accepted: [signed off]`.
    pub status_words: BTreeMap<Declared, Vec<String>>,
    /// The style of a new record. Unset, it follows the log.
    pub style: Option<Style>,
    /// How a new record is numbered. Unset, it follows the log.
    pub numbering: Option<Numbering>,
    /// The file name of a new record, from `{number}`, `{date}` and `{slug}`, such as `ADR-{number}-{slug}.md`.
    pub filename_pattern: Option<String>,
    /// The severity of a check, by its code.
    pub checks: BTreeMap<String, Level>,
    /// What an agent's hook does when a retired, partial, proposed or large record is read.
    pub read_warnings: ReadWarnings,
    /// What an agent's hook does about archived, oversized and bulk reads.
    pub read_guard: ReadGuard,
    /// Globs of files that the read guard always lets through.
    #[serde(deserialize_with = "one_or_many")]
    pub read_guard_allow: Vec<String>,
    /// The size in bytes above which the read guard objects to a whole read of a record.
    pub read_guard_max_bytes: u64,
    /// Whether an agent is told the governing decisions before it edits a file.
    pub edit_notices: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            roots: Vec::new(),
            default_status: None,
            status_words: BTreeMap::new(),
            style: None,
            numbering: None,
            filename_pattern: None,
            checks: BTreeMap::new(),
            read_warnings: ReadWarnings::Warn,
            read_guard: ReadGuard::Off,
            read_guard_allow: Vec::new(),
            read_guard_max_bytes: 32 * 1024,
            edit_notices: true,
        }
    }
}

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

impl Settings {
    /// The name of the file, at the project root.
    pub const FILE: &str = ".adr.yaml";
    pub(crate) const LIMIT: u64 = 64 * 1024;

    /// Reads the text of a settings file. An unknown key or value is named with the valid ones.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let settings: Self = yaml::document(&with_plain_spaces(text))
            .map_err(|message| Error::Settings(in_our_words(&message)))?;
        settings.validate().map_err(Error::Settings)?;
        Ok(settings)
    }

    fn validate(&self) -> Result<(), String> {
        if let Some(root) = self.roots.iter().find(|root| {
            root.starts_with('/') || crate::path::leaves_project(&crate::path::join("", root))
        }) {
            return Err(format!(
                "roots: `{root}` must be a folder inside the project, relative to it"
            ));
        }
        if matches!(
            self.default_status,
            Some(Declared::Superseded | Declared::Deprecated | Declared::Rejected)
        ) {
            return Err(
                "defaultStatus: a default cannot retire records; use `accepted` or `proposed`"
                    .into(),
            );
        }
        for code in self.checks.keys() {
            crate::check::Check::named(code).map_err(|fault| format!("checks: {fault}"))?;
        }
        self.filename_pattern
            .as_deref()
            .map_or(Ok(()), crate::edit::validate_pattern)
    }
}

/// Settings that are pasted from a web page are often indented with no-break spaces.
fn with_plain_spaces(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

/// The decoder speaks of Rust's fields and variants.
fn in_our_words(message: &str) -> String {
    message
        .replace("unknown field", "unknown key")
        .replace("duplicate field", "duplicate key")
        .replace("unknown variant", "unknown value")
        .replace(
            "struct Settings",
            "lines of `key: value`, with a space after the colon",
        )
}

fn one_or_many<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected a string or a list of strings")]
    enum Strings {
        One(Option<String>),
        Many(Vec<String>),
    }
    Ok(match Strings::deserialize(deserializer)? {
        Strings::One(one) => one.into_iter().collect(),
        Strings::Many(many) => many,
    })
}
