//! The file beside a summary that says what it was made from.

use super::{Line, hash};
use crate::Effective;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const FORMAT: &str = "adr-current";
const VERSION: u32 = 1;
const DAMAGED: &str = "is cut short or was edited";

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    format: String,
    version: u32,
    /// The hash of the summary.
    pub(super) view: String,
    /// By key, which for a record in a file of its own is its path.
    pub(super) sources: BTreeMap<String, Source>,
    pub(super) lines: Vec<Line>,
    /// The hash of all the other fields.
    checksum: String,
}

/// A record as it was when the summary was reviewed.
#[derive(Serialize, Deserialize)]
pub(super) struct Source {
    pub(super) hash: String,
    /// A record of another root, or a setting, can change it while the file stays the same.
    pub(super) effective: Effective,
}

impl Stored {
    pub(super) fn new(view: &str, sources: BTreeMap<String, Source>, lines: Vec<Line>) -> Self {
        let mut stored = Self {
            format: FORMAT.into(),
            version: VERSION,
            view: hash(view),
            sources,
            lines,
            checksum: String::new(),
        };
        stored.checksum = stored.checksum();
        stored
    }

    /// The error goes on a sentence that starts with the file's name.
    pub(super) fn read(json: &str) -> Result<Self, String> {
        let Ok(value) = serde_json::from_str::<serde_json::Value>(json) else {
            return Err(DAMAGED.into());
        };
        // A later version may have other fields, and must be refused by name and not as damaged.
        crate::check_format_version(value["version"].as_u64(), VERSION)?;
        match serde_json::from_value::<Self>(value) {
            Ok(stored) if stored.checksum == stored.checksum() => Ok(stored),
            _ => Err(DAMAGED.into()),
        }
    }

    /// Whether some JSON is in our format, and in a version that this build knows.
    pub(super) fn is_ours(value: &serde_json::Value) -> bool {
        let version = value["version"].as_u64();
        value["format"] == FORMAT && version.is_some_and(|version| version <= VERSION.into())
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    fn checksum(&self) -> String {
        let fields = (
            &self.format,
            self.version,
            &self.view,
            &self.sources,
            &self.lines,
        );
        hash(&serde_json::to_string(&fields).unwrap_or_default())
    }
}
