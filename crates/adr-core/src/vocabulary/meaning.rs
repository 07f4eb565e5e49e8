//! The meanings that words have, whatever their language.

use super::Verb;
use crate::Declared;

/// The meaning of a phrase in a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Accepted,
    Proposed,
    Rejected,
    Deprecated,
    /// Deprecated, and what it replaced is back in force.
    Reverted,
    /// Put away, which does not say whether the decision holds.
    Archived,
    Superseded,
    Supersedes,
    Amends,
    AmendedBy,
    Extends,
    ExtendedBy,
    Relates,
    By,
    /// "By" as a particle after the reference.
    ByAfter,
    /// The particle after a verb's object.
    ObjectAfter,
    Partly,
    /// Opens a scope: "only", "except".
    Limit,
    Nothing,
    Not,
    /// A denial after the verb.
    NotAfter,
    /// Makes a clause a prediction or a condition.
    Maybe,
    /// Turns a clause to another record or another time.
    Relative,
    /// Introduces references that are only cited.
    See,
    This,
    Is,
    /// Adds nothing to a clause.
    Filler,
    /// Opens a banner: "Note", "Warning".
    Notice,
    And,
}

impl Term {
    pub(crate) fn of(status: Declared) -> Self {
        match status {
            Declared::Proposed => Self::Proposed,
            Declared::Accepted => Self::Accepted,
            Declared::Rejected => Self::Rejected,
            Declared::Deprecated => Self::Deprecated,
            Declared::Superseded => Self::Superseded,
            Declared::Unknown => Self::Archived,
        }
    }

    pub(crate) fn status(self) -> Option<Declared> {
        match self {
            Self::Accepted => Some(Declared::Accepted),
            Self::Proposed => Some(Declared::Proposed),
            Self::Rejected => Some(Declared::Rejected),
            Self::Deprecated | Self::Reverted => Some(Declared::Deprecated),
            Self::Superseded => Some(Declared::Superseded),
            Self::Archived => Some(Declared::Unknown),
            _ => None,
        }
    }

    /// Whether the word says that a decision no longer holds.
    pub(crate) fn ends(self) -> bool {
        matches!(self, Self::Superseded | Self::Deprecated | Self::Reverted)
    }

    /// Whether the word can state a relation.
    pub(crate) fn is_verb(self) -> bool {
        Verb::of(self).is_some()
    }
}

/// The meaning of a field's label or of a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Status,
    Date,
    /// A date that is not the decision's, such as that of the last change.
    OtherDate,
    Title,
    Identifier,
    Domain,
    Tags,
    Layer,
    Baseline,
    Iteration,
    Style,
    Parent,
    AppliesTo,
    Scope,
    TranslationOf,
    /// A section that belongs to the header.
    Metadata,
    RetirementNotice,
    Decision,
    Context,
    Alternatives,
    Consequences,
}
