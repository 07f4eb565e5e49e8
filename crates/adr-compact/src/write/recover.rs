//! Settles a write that was interrupted.

use super::disk::Disk;
use super::journal::{Ending, FileState, JournalName, Transaction};
use super::state::{checkout, is_write_pending, place, plans_folder, read_state, snapshot};
use super::strays;
use super::writer::Writer;
use crate::error::{Error, Result, refuse};
use adr_core::current::{SOURCES, VIEW};
use adr_core::{Markup, Project, path};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeMap;

/// What `adr recover` found and did.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "outcome", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Recovery {
    /// No write was pending.
    Nothing,
    /// The write is now complete.
    Finished {
        /// What it did.
        write: String,
    },
    /// The log is as before the write.
    Undone {
        /// What it would have done.
        write: String,
    },
    /// The journal was set aside, and the files were left as they are.
    Abandoned {
        /// Where the journal is now.
        journal: String,
        /// The state of each file. It is empty if the journal cannot be read.
        files: BTreeMap<String, FileState>,
    },
}

impl Writer {
    /// Finishes or undoes a pending write, and removes our stray temporary files. It goes on only from original or
    /// planned bytes.
    pub fn recover(project: &Project) -> Result<Recovery> {
        Self::settle(project, Self::resume)
    }

    /// Sets a pending journal aside, removes our stray temporary files, and changes no record.
    pub fn abandon(project: &Project) -> Result<Recovery> {
        Self::settle(project, Self::set_aside)
    }

    fn settle(
        project: &Project,
        settle_pending: fn(&Self) -> Result<Recovery>,
    ) -> Result<Recovery> {
        // With nothing to do, it leaves not even a lock file.
        if !is_write_pending(project) && strays::find(project)?.is_empty() {
            return Ok(Recovery::Nothing);
        }
        let writer = Self::lock_for_recovery(project)?;
        let recovery = if is_write_pending(project) {
            settle_pending(&writer)?
        } else {
            Recovery::Nothing
        };
        strays::remove(project)?;
        Ok(recovery)
    }

    fn resume(&self) -> Result<Recovery> {
        let project = &self.project;
        let Some(transaction) = Transaction::pending(project)? else {
            return Ok(Recovery::Nothing);
        };
        check_origin(project, &transaction)?;
        check_still_reviewed(project, &transaction)?;
        let write = adr_core::text::one_line(&transaction.summary);
        Ok(match transaction.resume(&Disk(project), &self.place)? {
            Ending::Finished => Recovery::Finished { write },
            Ending::Undone => Recovery::Undone { write },
        })
    }

    fn set_aside(&self) -> Result<Recovery> {
        let project = &self.project;
        let disk = Disk(project);
        let mut files = BTreeMap::new();
        if let Ok(Some(transaction)) = Transaction::pending(project)
            && let Ok(states) = transaction.states(&disk)
        {
            files.extend(
                transaction
                    .steps()
                    .map(|step| step.path.clone())
                    .zip(states),
            );
            transaction.tidy(&disk)?;
        }
        let mut names = (1..).map(|number| {
            self.place
                .replace("journal.json", &format!("abandoned-journal-{number}.json"))
        });
        let journal = names
            .find(|name| !project.root().join(name).exists())
            .unwrap_or_default();
        std::fs::rename(
            project.root().join(&self.place),
            project.writable(&journal)?,
        )
        .map_err(Error::io(&journal))?;
        Ok(Recovery::Abandoned { journal, files })
    }
}

/// How far one journal of a pending write has got.
pub(crate) struct Progress {
    pub(crate) journal: JournalName,
    pub(crate) is_complete: bool,
}

impl Transaction {
    pub(crate) fn pending(project: &Project) -> Result<Option<Self>> {
        read_state(project, &place(project)?)
    }

    pub(crate) fn progress(&self, project: &Project) -> Result<Vec<Progress>> {
        let states = self.states(&Disk(project))?;
        let mut rest = states.as_slice();
        let mut progress = Vec::new();
        for journal in &self.journals {
            let (own, later) = rest.split_at(journal.steps.len());
            rest = later;
            progress.push(Progress {
                journal: journal.name,
                is_complete: own.iter().all(|state| *state == FileState::Planned),
            });
        }
        Ok(progress)
    }
}

/// A journal can come with a cloned repository. Unless it was made here, it may write only documents of the log.
fn check_origin(project: &Project, transaction: &Transaction) -> Result<()> {
    if transaction.checkout == checkout(project) {
        return Ok(());
    }
    let log = project.load()?;
    let receipts = plans_folder(project)?;
    let is_ours = |file: &str| {
        let name = path::file_name(file).to_lowercase();
        let is_instruction =
            ["agents.md", "claude.md", "gemini.md", "skill.md"].contains(&name.as_str());
        let in_root = |root: &String| {
            path::below(root, file)
                .is_some_and(|rest| !rest.split('/').any(|part| part.starts_with('.')))
        };
        let is_document = Markup::of(file).is_some() || adr_core::current::is_generated(file);
        let is_receipt = path::folder(file) == receipts && name.ends_with(".receipt.json");
        let is_single_file = log.roots().iter().any(|root| {
            let views = [VIEW, SOURCES].map(|name| log.generated_path(root, name));
            log.is_single_file(root) && (root == file || views.iter().any(|view| view == file))
        });
        is_receipt
            || (is_single_file && !is_instruction)
            || (is_document && !is_instruction && log.roots().iter().any(in_root))
    };
    match transaction.steps().find(|step| !is_ours(&step.path)) {
        Some(step) => refuse!(
            "{} was not made in this checkout, and would write {} outside the log; `adr recover --abandon` sets it aside",
            place(project)?,
            step.path
        ),
        None => Ok(()),
    }
}

/// A person approved a change to one state of the log. Beside its own files, that state must still be there.
fn check_still_reviewed(project: &Project, transaction: &Transaction) -> Result<()> {
    let Some(approved) = &transaction.approved else {
        return Ok(());
    };
    let now = snapshot(&project.clone().with_roots(&approved.roots).load()?);
    let own: std::collections::HashSet<&String> =
        transaction.steps().map(|step| &step.path).collect();
    let is_changed =
        |file: &&String| !own.contains(file) && now.get(*file) != approved.reviewed.get(*file);
    match now.keys().chain(approved.reviewed.keys()).find(is_changed) {
        Some(file) => refuse!(
            "{file} was added, changed or removed after {} was approved; undo that for now and run `adr recover` again, \
             or run `adr recover --abandon`",
            approved.plan
        ),
        None => Ok(()),
    }
}
