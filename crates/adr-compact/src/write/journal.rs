//! A write that can be cut at any step. How far it got is read from the files themselves.

use super::disk::{Fs, TEMPORARY_LETTERS};
use crate::error::{Error, Result, refuse};
use crate::plan::{Step, bytes};
use crate::stored::{Stored, hash};
use adr_core::path;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};

/// Everything that a write will do, stored before the first change.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Transaction {
    pub(crate) summary: String,
    /// Tells the checkout that made it from any copy.
    pub(crate) checkout: String,
    /// Each is complete on disk before the next begins.
    pub(crate) journals: Vec<Journal>,
    /// Set for a plan that a person approved. It is only ever finished, never undone.
    pub(crate) approved: Option<Approved>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Journal {
    pub(crate) name: JournalName,
    pub(crate) steps: Vec<Step>,
}

/// What a journal writes. The serialised names are part of stored journals and of every seal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum JournalName {
    /// A change that is no compaction.
    Records,
    /// A compaction's new records and statuses, and its receipt.
    Acceptance,
    Views,
    Archive,
    Restore,
    #[serde(rename = "views after the move")]
    ViewsAfterMove,
}

/// People read the name as it is stored.
impl std::fmt::Display for JournalName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Approved {
    pub(crate) plan: String,
    /// The roots, if a flag named them.
    pub(crate) roots: Vec<String>,
    /// The hash of each record and of the settings, as reviewed.
    pub(crate) reviewed: BTreeMap<String, String>,
}

impl Stored for Transaction {
    const FORMAT: &str = "adr-journal";
    const VERSION: u32 = 1;
    const REMEDY: &str =
        "`adr recover --abandon` sets it aside, and `git status` shows what was written";
}

/// How far a write got with one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FileState {
    /// As before the write.
    Original,
    /// As the write planned.
    Planned,
    /// Neither: someone has changed it.
    Edited,
}

/// How a resumed transaction ended.
#[derive(Debug, PartialEq)]
pub(crate) enum Ending {
    Finished,
    Undone,
}

const UNFINISHED: &str = "the write is unfinished; put that right, then run `adr recover`";

impl Transaction {
    pub(crate) fn steps(&self) -> impl DoubleEndedIterator<Item = &Step> {
        self.journals.iter().flat_map(|journal| &journal.steps)
    }

    /// Stores the transaction at `place`, carries it out and removes it.
    pub(crate) fn commit(&self, fs: &dyn Fs, place: &str) -> Result<()> {
        let states = self.states(fs)?;
        for (step, state) in self.steps().zip(&states) {
            if *state == FileState::Edited {
                refuse!(
                    "{} changed while this was planned, so nothing was written; try again",
                    step.path
                );
            }
        }
        let stored = stage(fs, place, &self.encode(), place).and_then(|()| publish(fs, place));
        if let Err(error) = stored {
            // The first error is the one to report.
            let _ = fs.remove(&temporary(place)).and_then(|()| fs.remove(place));
            return Err(Error::io(place)(error));
        }
        self.finish_or_undo(fs, place, &states)
    }

    /// Goes on with a stored transaction. One that had changed nothing yet is dropped, unless it was approved.
    pub(crate) fn resume(&self, fs: &dyn Fs, place: &str) -> Result<Ending> {
        let states = self.states(fs)?;
        if let Some((step, _)) = self
            .steps()
            .zip(&states)
            .find(|(_, state)| **state == FileState::Edited)
        {
            refuse!(
                "{} is neither as it was nor as planned, so it is left alone; undo that edit and run `adr recover` \
                 again, or run `adr recover --abandon`",
                step.path
            );
        }
        if self.approved.is_none() && !states.contains(&FileState::Planned) {
            return self.close(fs, place).map(|()| Ending::Undone);
        }
        self.finish_or_undo(fs, place, &states)
            .map(|()| Ending::Finished)
    }

    /// The state of each step. A file that several journals write shows all up to its present content as done.
    pub(crate) fn states(&self, fs: &dyn Fs) -> Result<Vec<FileState>> {
        let mut by_file: HashMap<&str, Vec<(usize, &Step)>> = HashMap::new();
        self.steps()
            .enumerate()
            .for_each(|(at, step)| by_file.entry(&step.path).or_default().push((at, step)));
        let mut states = vec![FileState::Original; self.steps().count()];
        for (path, steps) in by_file {
            let now = fs.read(path).map_err(Error::io(path))?;
            if bytes(&steps[0].1.before) != now.as_deref() {
                let last = steps
                    .iter()
                    .position(|(_, step)| bytes(&step.after) == now.as_deref());
                let (reached, state) = last.map_or((&steps[..], FileState::Edited), |last| {
                    (&steps[..=last], FileState::Planned)
                });
                reached.iter().for_each(|(at, _)| states[*at] = state);
            }
        }
        Ok(states)
    }

    /// Removes the temporary files, and makes all that was done durable.
    pub(crate) fn tidy(&self, fs: &dyn Fs) -> Result<()> {
        let unfinished = |path: &str, source| Error::Io {
            path: path.into(),
            source,
            outcome: UNFINISHED,
        };
        for step in self.steps() {
            fs.remove(&temporary(&step.path))
                .map_err(|error| unfinished(&step.path, error))?;
        }
        let folders: std::collections::BTreeSet<&str> =
            self.steps().map(|step| path::folder(&step.path)).collect();
        folders.into_iter().try_for_each(|folder| {
            fs.sync_folder(folder)
                .map_err(|error| unfinished(folder, error))
        })
    }

    fn finish_or_undo(&self, fs: &dyn Fs, place: &str, states: &[FileState]) -> Result<()> {
        let Err((path, source)) = self.forward(fs, states) else {
            return self.close(fs, place);
        };
        let is_undone =
            self.tidy(fs).is_ok() && self.approved.is_none() && self.undo(fs, place).is_ok();
        Err(Error::Io {
            path,
            source,
            outcome: if is_undone {
                "the write was undone, and nothing changed"
            } else {
                UNFINISHED
            },
        })
    }

    fn forward(
        &self,
        fs: &dyn Fs,
        states: &[FileState],
    ) -> std::result::Result<(), (String, std::io::Error)> {
        let mut states = states.iter();
        for journal in &self.journals {
            let open: Vec<&Step> = journal
                .steps
                .iter()
                .filter(|_| states.next() == Some(&FileState::Original))
                .collect();
            // All bytes are on disk before the first file changes, so a full disk stops a write that has done nothing.
            for step in &open {
                let like = step.moved_from.as_ref().unwrap_or(&step.path);
                let staged =
                    bytes(&step.after).map_or(Ok(()), |after| stage(fs, &step.path, after, like));
                staged.map_err(|error| (step.path.clone(), error))?;
            }
            for step in &open {
                swap(fs, &step.path, bytes(&step.before), step.after.is_some())
                    .map_err(|error| (step.path.clone(), error))?;
            }
        }
        Ok(())
    }

    fn undo(&self, fs: &dyn Fs, place: &str) -> Result<()> {
        let states = self.states(fs)?;
        for (step, _) in self
            .steps()
            .rev()
            .zip(states.iter().rev())
            .filter(|(_, state)| **state == FileState::Planned)
        {
            let staged = bytes(&step.before)
                .map_or(Ok(()), |before| stage(fs, &step.path, before, &step.path));
            let swapped = staged
                .and_then(|()| swap(fs, &step.path, bytes(&step.after), step.before.is_some()));
            swapped.map_err(Error::io(&step.path))?;
        }
        self.close(fs, place)
    }

    fn close(&self, fs: &dyn Fs, place: &str) -> Result<()> {
        self.tidy(fs)?;
        let removed = fs
            .remove(place)
            .and_then(|()| fs.sync_folder(path::folder(place)));
        removed.map_err(|source| Error::Io {
            path: place.into(),
            source,
            outcome: UNFINISHED,
        })
    }
}

/// The name is fixed, so that recovery can find what a crash left.
pub(super) fn temporary(path: &str) -> String {
    path::join(
        path::folder(path),
        &format!(".adr-{}.tmp", &hash(path)[..TEMPORARY_LETTERS]),
    )
}

fn stage(fs: &dyn Fs, path: &str, bytes: &[u8], like: &str) -> std::io::Result<()> {
    let temporary = temporary(path);
    fs.remove(&temporary)?;
    fs.create(&temporary, bytes, like)?;
    fs.sync_file(&temporary)
}

fn publish(fs: &dyn Fs, path: &str) -> std::io::Result<()> {
    fs.rename(&temporary(path), path)?;
    fs.sync_folder(path::folder(path))
}

/// Puts the staged file in place, or removes the file, if it still holds what is expected.
fn swap(fs: &dyn Fs, path: &str, expected: Option<&[u8]>, is_staged: bool) -> std::io::Result<()> {
    if fs.read(path)?.as_deref() != expected {
        return Err(std::io::Error::other("someone has just changed it"));
    }
    if is_staged {
        publish(fs, path)
    } else {
        fs.remove(path)
            .and_then(|()| fs.sync_folder(path::folder(path)))
    }
}
