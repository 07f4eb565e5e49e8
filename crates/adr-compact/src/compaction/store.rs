//! Plans and receipts in local state.

use super::{Candidate, Choice, Mode};
use crate::error::{Error, Result};
use crate::stored::Stored;
use crate::write::{Writer, read_state};
use adr_core::{Log, Project, Settings, Style};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A plan holds what was asked for and drafted. What it would write is worked out afresh each time, so that a stored
/// file can never make the write differ from the review.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct StoredPlan {
    pub(super) id: String,
    pub(super) mode: Mode,
    pub(super) stage: Stage,
    /// Rises with each change that a person must see.
    pub(super) revision: u64,
    /// The date of the new records.
    pub(super) date: String,
    /// The roots, if a flag named them.
    pub(super) roots: Vec<String>,
    /// The keys of the records and sections that may be replaced, summed up or moved.
    pub(super) selected: Vec<String>,
    pub(super) archive: bool,
    pub(super) style: Option<Style>,
    pub(super) slots: Vec<Slot>,
    /// The hash of each file as it was served in full.
    pub(super) served: BTreeMap<String, String>,
    pub(super) batches: BTreeMap<String, Candidate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Stage {
    Scope,
    Drafting,
    /// With the hash of all that it read and would write.
    Sealed(String),
    Cancelled,
}

/// A record that a plan has reserved.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Slot {
    /// Its ID.
    pub id: String,
    /// The file that it will be.
    pub path: String,
}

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

impl Stored for StoredPlan {
    const FORMAT: &str = "adr-plan";
    const VERSION: u32 = 1;
    const REMEDY: &str = "remove it, and start again with `adr compaction --mode MODE`";
}

impl Stored for Receipt {
    const FORMAT: &str = "adr-receipt";
    const VERSION: u32 = 1;
    const REMEDY: &str =
        "git's history shows what was written, and `restore --sources` needs no receipt";
}

pub(crate) fn folder(project: &Project) -> Result<String> {
    Ok(format!("{}/adr-compaction", project.state_folder()?))
}

/// The project path of one of a plan's files.
pub(super) fn file(project: &Project, plan: &str, ending: &str) -> Result<String> {
    if !plan
        .strip_prefix("cp-")
        .is_some_and(|hex| hex.len() == 16 && hex.bytes().all(|byte| byte.is_ascii_hexdigit()))
    {
        let plan = adr_core::text::clip(plan, 40);
        return Err(Error::Usage(format!(
            "`{plan}` is not a plan, which is `cp-` and 16 hex digits; `adr compaction status` lists them"
        )));
    }
    Ok(format!("{}/{plan}.{ending}", folder(project)?))
}

pub(super) fn ids(project: &Project) -> Vec<String> {
    let entries = folder(project)
        .ok()
        .and_then(|folder| project.writable(&folder).ok()?.read_dir().ok());
    let names = entries
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| entry.file_name().into_string().ok());
    names
        .filter_map(|name| {
            name.strip_suffix(".json")
                .filter(|id| !id.contains('.'))
                .map(String::from)
        })
        .collect()
}

/// The paths that open plans have reserved, and those that finished ones wrote, in every worktree.
pub(crate) fn taken_paths(project: &Project) -> Vec<String> {
    // If git cannot list the worktrees, `Naming` gives no number.
    let others = project.other_worktrees().unwrap_or_default();
    let mut paths = Vec::new();
    for worktree in others.iter().chain([project]) {
        for id in ids(worktree) {
            paths.extend(taken_by_plan(worktree, &id).unwrap_or_default());
        }
    }
    paths
}

fn taken_by_plan(project: &Project, id: &str) -> Result<Vec<String>> {
    let plan = StoredPlan::load(project, id)?;
    let mut paths: Vec<String> = plan.slots.into_iter().map(|slot| slot.path).collect();
    match Receipt::load(project, id)? {
        Some(receipt) => paths.retain(|path| receipt.hashes.contains_key(path)),
        None if plan.stage == Stage::Cancelled => paths.clear(),
        None => {}
    }
    Ok(paths)
}

/// What a review rests on: the hash of each record, and of the settings.
pub(crate) fn snapshot(log: &Log) -> BTreeMap<String, String> {
    let (mut hashes, settings) = (
        log.hashes(),
        serde_json::to_string(log.project().settings()).unwrap_or_default(),
    );
    hashes.insert(Settings::FILE.into(), crate::stored::hash(settings));
    hashes
}

impl StoredPlan {
    pub(super) fn load(project: &Project, id: &str) -> Result<Self> {
        let path = file(project, id, "json")?;
        let missing = || {
            Error::Usage(format!(
                "there is no plan {id} in this checkout; `adr compaction status` lists them"
            ))
        };
        Ok(Self {
            id: id.into(),
            ..read_state(project, &path)?.ok_or_else(missing)?
        })
    }

    /// Takes the lock, and loads a plan that can still change.
    pub(super) fn open(project: &Project, id: &str) -> Result<(Writer, Self)> {
        Self::load(project, id)?;
        let (writer, plan) = (Writer::lock(project)?, Self::load(project, id)?);
        if plan.stage == Stage::Cancelled || Receipt::load(project, id)?.is_some() {
            return Err(Error::Refused(format!(
                "{id} is finished; `adr compaction status {id}` says how. Start a new plan"
            )));
        }
        Ok((writer, plan))
    }

    pub(super) fn save(&self, project: &Project) -> Result<()> {
        self.write(project, "json", &self.encode())
    }

    pub(super) fn write(&self, project: &Project, ending: &str, bytes: &[u8]) -> Result<()> {
        let path = file(project, &self.id, ending)?;
        crate::replace_file(&project.writable(&path)?, bytes).map_err(Error::io(&path))
    }

    /// The log as the plan's author saw it.
    pub(super) fn log(&self, project: &Project) -> Result<Log> {
        Ok(project.clone().with_roots(&self.roots).load()?)
    }
}

impl Receipt {
    pub(super) fn load(project: &Project, plan: &str) -> Result<Option<Self>> {
        read_state(project, &file(project, plan, "receipt.json")?)
    }
}
