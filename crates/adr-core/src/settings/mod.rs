//! The optional `.adr.yaml`.

mod check_levels;
mod choices;
pub(crate) mod filename_pattern;
mod keys;
mod lists;
mod parse;
mod splice;

pub use choices::{Level, Numbering, ReadGuard, ReadWarnings, RuleNotices, Style};

use crate::{Declared, path};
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
    /// Numbers that several old records share, and that `check` lets pass, such as `[7, ADR-0012]`.
    #[serde(deserialize_with = "lists::numbers")]
    #[cfg_attr(feature = "schemars", schemars(with = "Vec<serde_json::Value>"))]
    pub accepted_duplicates: Vec<String>,
    /// The names of other projects. A number after one, as in `payroll ADR-0001`, cites no record of this log.
    #[serde(deserialize_with = "one_or_many")]
    pub external_projects: Vec<String>,
    /// Globs of files whose citations are not checked, written as in `.gitignore`.
    #[serde(deserialize_with = "one_or_many")]
    pub citations_exclude: Vec<String>,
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
    /// Whether an agent is told the decisions that bear on a prompt.
    pub prompt_notices: bool,
    /// What an agent's hook does about an edit that breaks a record's rule.
    pub rule_notices: RuleNotices,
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
            accepted_duplicates: Vec::new(),
            external_projects: Vec::new(),
            citations_exclude: Vec::new(),
            read_warnings: ReadWarnings::Warn,
            read_guard: ReadGuard::Off,
            read_guard_allow: Vec::new(),
            read_guard_max_bytes: 32 * 1024,
            edit_notices: true,
            prompt_notices: true,
            rule_notices: RuleNotices::Warn,
        }
    }
}

impl Settings {
    /// The name of the file, at the project root.
    pub const FILE: &str = path::SETTINGS;
    /// The largest file that is read, in bytes. One that sets every key is far smaller.
    pub(crate) const LIMIT: u64 = 64 * 1024;
}

/// Reads `roots: docs/adr` as `roots: [docs/adr]`, and a bare `roots:` as an empty list.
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
