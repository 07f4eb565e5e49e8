//! A compaction plan, as it is kept between requests.

use super::candidate::Candidate;
use super::files::PlanFile;
use super::receipt::Receipt;
use super::slots::{self, Slot};
use crate::error::{Error, Result, refuse};
use crate::stored::Stored;
use crate::write::state::read_state;
use crate::write::{Writer, replace_file};
use adr_core::{Log, Project, Style};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A plan holds what was asked for and drafted. What it would write is worked out afresh each time, so that a stored
/// file can never make the write differ from the review.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct StoredPlan {
    pub(crate) id: String,
    pub(crate) mode: Mode,
    pub(crate) stage: Stage,
    /// Rises with each change that a person must see.
    pub(crate) revision: u64,
    /// The date of the new records.
    pub(crate) date: String,
    /// The roots, if a flag named them.
    pub(crate) roots: Vec<String>,
    /// The keys of the records and sections that may be replaced, summed up or moved.
    pub(crate) selected: Vec<String>,
    pub(crate) archive: bool,
    pub(crate) style: Option<Style>,
    /// With the provisional names that they were reserved under.
    pub(crate) slots: Vec<Slot>,
    /// The hash of each file as it was served in full.
    pub(crate) served: BTreeMap<String, String>,
    pub(crate) batches: BTreeMap<String, Candidate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stage {
    Scope,
    Drafting,
    /// With the hash of all that it read and would write.
    Sealed(String),
    Cancelled,
}

/// What a plan does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Publishes CURRENT.
    Summary,
    /// Replaces records by fewer, and publishes CURRENT.
    Consolidate,
    /// Moves retired records to the archive.
    Archive,
    /// Moves them back.
    Restore,
}

impl Stored for StoredPlan {
    const FORMAT: &str = "adr-plan";
    const VERSION: u32 = 1;
    const REMEDY: &str = "remove it, and start again with `adr compaction --mode MODE`";
}

impl StoredPlan {
    pub(crate) fn load(project: &Project, id: &str) -> Result<Self> {
        let path = PlanFile::Plan.path(project, id)?;
        let Some(mut plan) = read_state::<Self>(project, &path)? else {
            return Err(Error::Usage(format!(
                "there is no plan {id} in this checkout; `adr compaction status` lists them"
            )));
        };
        // A copy under another name must not write over the files of its original.
        plan.id = id.into();
        Ok(plan)
    }

    /// Takes the lock, and loads a plan that can still change.
    pub(crate) fn open(project: &Project, id: &str) -> Result<(Writer, Self)> {
        // A wrong ID leaves not even a lock file.
        Self::load(project, id)?;
        let writer = Writer::lock(project)?;
        let plan = Self::load(project, id)?;
        if plan.stage == Stage::Cancelled || Receipt::load(project, id)?.is_some() {
            refuse!("{id} is finished; `adr compaction status {id}` says how. Start a new plan");
        }
        Ok((writer, plan))
    }

    /// Moves on to a stage. The new revision voids every question that was put before.
    pub(crate) fn revise(&mut self, stage: Stage) {
        self.stage = stage;
        self.revision += 1;
    }

    /// All that was drafted, as one candidate.
    pub(crate) fn candidate(&self) -> Candidate {
        Candidate::joined(self.batches.values())
    }

    /// The slots, with their files named after the titles drafted so far.
    pub(crate) fn titled_slots(&self) -> Vec<Slot> {
        slots::titled(&self.slots, &self.candidate().replacements)
    }

    /// The slots that an approval filled. Earlier releases wrote them under their provisional names.
    pub(crate) fn filled_slots(&self, receipt: &Receipt) -> Vec<Slot> {
        let mut filled = Vec::new();
        for (titled, provisional) in self.titled_slots().into_iter().zip(&self.slots) {
            if receipt.hashes.contains_key(&titled.path) {
                filled.push(titled);
            } else if receipt.hashes.contains_key(&provisional.path) {
                filled.push(provisional.clone());
            }
        }
        filled
    }

    /// The log as the plan's author saw it.
    pub(crate) fn log(&self, project: &Project) -> Result<Log> {
        Ok(project.clone().with_roots(&self.roots).load()?)
    }

    pub(crate) fn save(&self, project: &Project) -> Result<()> {
        self.write(project, PlanFile::Plan, &self.encode())
    }

    pub(crate) fn write(&self, project: &Project, file: PlanFile, bytes: &[u8]) -> Result<()> {
        let path = file.path(project, &self.id)?;
        replace_file(&project.writable(&path)?, bytes).map_err(Error::io(&path))
    }
}
