//! The one write path: the lock, a journal synced before the first change, then atomic replacement file by file.

#[cfg(test)]
pub(crate) mod crashes;
mod disk;
pub(crate) mod journal;
mod lock;
mod recover;
mod settings;
mod strays;

pub use disk::replace_file;
pub use journal::FileState;
pub use recover::Recovery;

use crate::Plan;
use crate::error::{Error, Result, refuse};
use crate::plan::Step;
use crate::stored::{Stored, hash};
use adr_core::{Project, path};
use disk::{Disk, Fs};
use journal::{Approved, Journal, Transaction};
use lock::Lock;

/// The right to write to a project. Plan while holding it, so that no other writer comes between.
pub struct Writer {
    project: Project,
    /// Where a pending transaction is stored.
    place: String,
    _lock: Lock,
}

/// Whether an interrupted write awaits recovery.
pub fn is_write_pending(project: &Project) -> bool {
    place(project).is_ok_and(|place| project.root().join(place).symlink_metadata().is_ok())
}

/// A file of local state, or `None` if there is none.
pub(crate) fn read_state<T: Stored>(project: &Project, path: &str) -> Result<Option<T>> {
    let unreadable = |error| Error::Stored {
        path: path.into(),
        fault: format!("cannot be read: {error}"),
    };
    Disk(project)
        .read(path)
        .map_err(unreadable)?
        .map(|bytes| T::decode(path, &bytes))
        .transpose()
}

pub(crate) fn check_writable(project: &Project, path: &str) -> Result<()> {
    disk::check_replaceable(&project.writable(path)?).map_err(Error::io(path))
}

/// A message for each new file that git ignores. The next commit would leave it out, and so delete a moved record.
pub(crate) fn ignored_destinations<'a>(
    project: &Project,
    steps: impl Iterator<Item = &'a Step>,
) -> Result<Vec<String>> {
    let state = project.state_folder()?;
    let mut created = Vec::new();
    for step in steps.filter(|step| step.before.is_none() && step.after.is_some()) {
        // Local state is meant to be ignored, and a path that cannot be written has a message of its own.
        if path::below(&state, &step.path).is_none() && project.writable(&step.path).is_ok() {
            created.push(step.path.as_str());
        }
    }
    let mut messages = Vec::new();
    for (file, rule) in project.ignored_by_git(&created)? {
        messages.push(format!(
            "git ignores {file}, so no commit would have it; change the rule {rule}"
        ));
    }
    Ok(messages)
}

fn place(project: &Project) -> Result<String> {
    Ok(format!("{}/journal.json", project.state_folder()?))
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
                name: "records".into(),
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
        let ignored = ignored_destinations(&self.project, transaction.steps())?;
        if !ignored.is_empty() {
            refuse!("{}", ignored.join("\n"));
        }
        #[cfg(test)]
        if let Some(fatal) = crashes::Fatal::from_environment(Disk(&self.project)) {
            return transaction.commit(&fatal, &self.place);
        }
        transaction.commit(&Disk(&self.project), &self.place)
    }

    fn lock_for_recovery(project: &Project) -> Result<Self> {
        let lock = Lock::acquire(project, &project.state_folder()?)?;
        Ok(Self {
            project: project.clone(),
            place: place(project)?,
            _lock: lock,
        })
    }
}

/// Something about this checkout that a clone does not share, and that nobody can know beforehand.
pub(crate) fn checkout(project: &Project) -> String {
    let facts = project.root().metadata().ok();
    #[cfg(unix)]
    let node = facts.as_ref().map(std::os::unix::fs::MetadataExt::ino);
    #[cfg(not(unix))]
    let node = project.root();
    hash(format!(
        "{node:?} {:?}",
        facts.and_then(|facts| facts.created().ok())
    ))
}
