//! Whether a log is whole, and what must not be done with one that is not.

use crate::tree::{self, Gap};
use crate::{Error, Log};

impl Log {
    /// For each folder that could not be read, a sentence with the remedy. Its records are missing
    /// from this log.
    pub fn gaps(&self) -> Vec<String> {
        self.gaps.iter().map(Gap::to_string).collect()
    }

    /// Fails if a root has a gap, or git could not supply a file. A verdict on such a log would
    /// blame records for what is only out of sight.
    pub fn require_whole(&self) -> Result<(), Error> {
        if let Some(failure) = self.project().tree.failure() {
            return Err(Error::Git(failure));
        }
        match self.gaps.iter().find(|gap| gap.root.is_some()) {
            Some(gap) => Err(gap.refusal()),
            None => Ok(()),
        }
    }

    /// Fails unless a record that is in one log and not in the other was really added or removed.
    pub fn require_comparable(&self, other: &Self) -> Result<(), Error> {
        self.require_sight_of(other)?;
        other.require_sight_of(self)
    }

    /// Fails if these files cannot be changed safely, because they or their neighbours are out of
    /// sight.
    pub fn require_changeable<'a>(
        &self,
        files: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), Error> {
        for file in files {
            tree::require_changeable(&*self.project().tree, &self.gaps, file)?;
        }
        Ok(())
    }

    /// Fails unless this log is whole, and could see each place where `other` has a record.
    fn require_sight_of(&self, other: &Self) -> Result<(), Error> {
        self.require_whole()?;
        for gap in &self.gaps {
            if other.records().any(|record| gap.covers(record.path())) {
                return Err(gap.refusal());
            }
        }
        Ok(())
    }
}
