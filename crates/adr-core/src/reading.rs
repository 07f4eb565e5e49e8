//! Reads a project's log: as it is now, as it stood at a revision, or as it is staged.

use crate::discovery::RootSearch;
use crate::git::State;
use crate::{Error, Log, Project, discovery};

impl Project {
    /// Finds and reads the records as they are now, and derives which hold.
    pub fn load(&self) -> Result<Log, Error> {
        Log::load(self, discovery::find(self)?)
    }

    /// Like [`Project::load`], but where the project would be walked in search of its roots, `recall`
    /// says what the walk finds. What the roots hold is read afresh.
    #[doc(hidden)]
    pub fn load_with(&self, recall: &dyn Fn() -> RootSearch) -> Result<Log, Error> {
        Log::load(self, discovery::find_with(self, recall)?)
    }

    /// The project as it stood at a git revision, read with no checkout. It has that revision's
    /// settings if they are valid.
    pub fn at(&self, revision: &str) -> Result<Self, Error> {
        Ok(self.with_files_of(revision)?.with_own_settings_if_valid())
    }

    /// The project as the next commit would hold it.
    pub(crate) fn staged(&self) -> Result<Self, Error> {
        let staged = self.with_files_in(State::Staged)?;
        Ok(staged.with_own_settings_if_valid())
    }

    /// The files of a revision under the present settings, so that the same rules judge both
    /// states.
    pub(crate) fn with_files_of(&self, revision: &str) -> Result<Self, Error> {
        self.with_files_in(State::Commit(self.commit(revision)?))
    }

    /// The files of `HEAD`, or none before the first commit.
    pub(crate) fn with_files_of_head(&self) -> Result<Self, Error> {
        match self.find_commit("HEAD")? {
            Some(commit) => self.with_files_in(State::Commit(commit)),
            None => self.with_files_in(State::Empty),
        }
    }

    fn with_files_in(&self, state: State) -> Result<Self, Error> {
        self.in_state(state, |file| discovery::is_likely_read(self, file))
    }
}
