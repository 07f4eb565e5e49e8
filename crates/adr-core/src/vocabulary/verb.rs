//! The relations that a verb can state.

use super::Term;

/// A relation, as the record that states it sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Verb {
    Supersedes,
    SupersededBy,
    Amends,
    AmendedBy,
    Extends,
    ExtendedBy,
    Relates,
    Parent,
}

impl Verb {
    pub(crate) fn of(term: Term) -> Option<Self> {
        Some(match term {
            Term::Supersedes => Self::Supersedes,
            Term::Superseded | Term::Deprecated | Term::Reverted => Self::SupersededBy,
            Term::Amends => Self::Amends,
            Term::AmendedBy => Self::AmendedBy,
            Term::Extends => Self::Extends,
            Term::ExtendedBy => Self::ExtendedBy,
            Term::Relates => Self::Relates,
            _ => return None,
        })
    }

    pub(crate) fn replaces(self) -> bool {
        matches!(self, Self::Supersedes | Self::SupersededBy)
    }
}
