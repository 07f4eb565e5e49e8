//! The holder of the lock, through which every change is written.

use super::destinations::{check_writable, refuse_ignored};
use super::disk::Disk;
use super::journal::{Approved, Journal, JournalName, Transaction};
use super::lock::Lock;
use super::state::{checkout, is_write_pending, place};
use crate::error::{Result, refuse};
use crate::plan::Plan;
use adr_core::Project;
use std::fmt;

/// The right to write to a project. Plan while holding it, so that no other writer comes between.
pub struct Writer {
    pub(super) project: Project,
    /// Where a pending transaction is stored.
    pub(super) place: String,
    _lock: Lock,
}

impl Writer {
    /// Takes the lock, waiting briefly for another writer. It refuses while an interrupted write is pending.
    pub fn lock(project: &Project) -> Result<Self> {
        let writer = Self::lock_for_recovery(project)?;
        if is_write_pending(project) {
            refuse!(
                "an earlier write is unfinished ({}); run `adr recover` first",
                writer.place
            );
        }
        Ok(writer)
    }

    /// Writes a plan, wholly or not at all.
    pub fn apply(&self, plan: &Plan) -> Result<()> {
        if plan.is_empty() {
            return Ok(());
        }
        self.commit(
            &plan.summary,
            vec![Journal {
                name: JournalName::Records,
                steps: plan.steps.clone(),
            }],
            None,
        )
    }

    pub(crate) fn commit(
        &self,
        summary: &str,
        journals: Vec<Journal>,
        approved: Option<Approved>,
    ) -> Result<()> {
        let transaction = Transaction {
            summary: summary.into(),
            checkout: checkout(&self.project),
            journals,
            approved,
        };
        for step in transaction.steps() {
            check_writable(&self.project, &step.path)?;
        }
        refuse_ignored(&self.project, transaction.steps())?;
        #[cfg(test)]
        if let Some(fatal) = super::crashes::Fatal::from_environment(Disk(&self.project)) {
            return transaction.commit(&fatal, &self.place);
        }
        transaction.commit(&Disk(&self.project), &self.place)
    }

    pub(super) fn lock_for_recovery(project: &Project) -> Result<Self> {
        let lock = Lock::acquire(project, &project.state_folder()?)?;
        Ok(Self {
            project: project.clone(),
            place: place(project)?,
            _lock: lock,
        })
    }
}

impl fmt::Debug for Writer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Writer")
            .field("root", &self.project.root())
            .finish_non_exhaustive()
    }
}
