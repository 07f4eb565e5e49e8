//! Asks the program under test for a log's records.

use super::labels::Status;
use anyhow::{Context, ensure};
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

/// A record as `adr status --json` lists it.
pub(super) struct Listed {
    /// An entry of a file that holds several has a key and a line of its own.
    key: Option<String>,
    pub(super) line: Option<usize>,
    pub(super) path: String,
    pub(super) effective: Status,
    /// The keys of its successors.
    pub(super) superseded_by: Vec<String>,
}

impl Listed {
    pub(super) fn key(&self) -> &str {
        self.key.as_deref().unwrap_or(&self.path)
    }
}

/// The records, or why a program that ran gave none. That counts against it, and does not stop the scoring.
pub(super) type Answer = anyhow::Result<Vec<Listed>>;

pub(super) fn of(adr: &Path, project: &Path) -> anyhow::Result<Answer> {
    let ran = Command::new(adr)
        .args(["status", "--json"])
        .current_dir(project)
        .output();
    let ran = ran.with_context(|| format!("cannot run {}", adr.display()))?;
    if !ran.status.success() {
        return Ok(Err(anyhow::anyhow!(
            "{}: {}",
            ran.status,
            String::from_utf8_lossy(&ran.stderr).trim()
        )));
    }
    Ok(parse(&ran.stdout))
}

pub(super) fn parse(json: &[u8]) -> Answer {
    let output: Value = serde_json::from_slice(json)?;
    let mut records = Vec::new();
    for record in output["records"]
        .as_array()
        .context("the output has no `records`")?
    {
        records.push(listed(record)?);
    }
    ensure!(!records.is_empty(), "no record is listed");
    let keys: BTreeSet<&str> = records.iter().map(Listed::key).collect();
    ensure!(keys.len() == records.len(), "a record is listed twice");
    Ok(records)
}

fn listed(record: &Value) -> anyhow::Result<Listed> {
    Ok(Listed {
        key: serde_json::from_value(record["key"].clone())?,
        line: serde_json::from_value(record["line"].clone())?,
        path: serde_json::from_value(record["path"].clone())?,
        effective: Status::parse(record["effective"].as_str().unwrap_or_default())?,
        superseded_by: serde_json::from_value::<Option<_>>(record["superseded_by"].clone())?
            .unwrap_or_default(),
    })
}
