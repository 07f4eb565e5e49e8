//! Asks the program under test for a log's records, and for its doubts about them.

use super::labels::Status;
use anyhow::{Context, ensure};
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Command, Output};

/// A record as `adr status --json` lists it.
pub(super) struct Listed {
    /// An entry of a file that holds several has a key and a line of its own.
    key: Option<String>,
    pub(super) line: Option<usize>,
    pub(super) path: String,
    pub(super) effective: Status,
    /// The keys of its successors.
    pub(super) superseded_by: Vec<String>,
    pub(super) is_doubted: bool,
}

impl Listed {
    pub(super) fn key(&self) -> &str {
        self.key.as_deref().unwrap_or(&self.path)
    }
}

/// The records, or why a program that ran gave none. That counts against it, and does not stop the scoring.
pub(super) type Answer = anyhow::Result<Vec<Listed>>;

pub(super) fn of(adr: &Path, project: &Path) -> anyhow::Result<Answer> {
    let status = run(adr, "status", project)?;
    let doubts = run(adr, "doubts", project)?;
    Ok(answer(&status, &doubts))
}

fn run(adr: &Path, command: &str, project: &Path) -> anyhow::Result<Output> {
    let ran = Command::new(adr)
        .args([command, "--json"])
        .current_dir(project)
        .output();
    ran.with_context(|| format!("cannot run {}", adr.display()))
}

fn answer(status: &Output, doubts: &Output) -> Answer {
    let mut records = parse(printed(status)?)?;
    // A release from before `adr doubts` can be scored too, and doubts nothing.
    if !String::from_utf8_lossy(&doubts.stderr).contains("unrecognized subcommand") {
        mark_doubted(&mut records, printed(doubts)?)?;
    }
    Ok(records)
}

fn printed(ran: &Output) -> anyhow::Result<&[u8]> {
    let complaint = String::from_utf8_lossy(&ran.stderr);
    ensure!(ran.status.success(), "{}: {}", ran.status, complaint.trim());
    Ok(&ran.stdout)
}

/// `json` is the output of `adr doubts --json`.
pub(super) fn mark_doubted(records: &mut [Listed], json: &[u8]) -> anyhow::Result<()> {
    let output: Value = serde_json::from_slice(json)?;
    let doubts = output["doubts"]
        .as_array()
        .context("the output has no `doubts`")?;
    let doubted: BTreeSet<&str> = doubts
        .iter()
        .filter_map(|doubt| doubt["record"].as_str())
        .collect();
    for record in records {
        record.is_doubted = doubted.contains(record.key());
    }
    Ok(())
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
        is_doubted: false,
    })
}
