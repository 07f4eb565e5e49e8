//! Relations between records, as the public sees them.

use super::Log;
use super::assertions::Source;
use super::edges::Edge;
use super::resolve::End;
use crate::claims::{Claim, Form};
use crate::{Declared, Record};
use serde::Serialize;
use std::fmt;
use std::ops::Range;

/// A relation between two records, with what either of them says of it.
#[derive(Clone, Copy)]
pub struct Relation<'a> {
    pub(crate) log: &'a Log,
    pub(crate) edge: &'a Edge,
}

/// What one record does to another. Only `Supersedes` can retire a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RelationKind {
    /// Replaces it, wholly or in part.
    Supersedes,
    /// Changes it.
    Amends,
    /// Builds on it.
    Extends,
    /// Points to it.
    Relates,
    /// Has it as the broader decision.
    Parent,
}

/// Whether a relation takes effect, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RelationState {
    /// It holds as stated.
    Applied,
    /// It names a scope or has other prose, so the old record stays in force.
    Partial,
    /// The successor is proposed, or its status is unknown, and the old record's own status does not give way to it.
    Pending,
    /// One of the two records was rejected, or the successor was reverted.
    Void,
    /// It names a number that several files share.
    Ambiguous,
    /// It names something outside this log.
    External,
    /// It names a record that does not exist.
    Missing,
    /// It is part of a cycle, or names its own record.
    Cycle,
}

/// One end of a relation.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Party<'a> {
    /// A record or section of this log.
    Local(Record<'a>),
    /// One of these records.
    Ambiguous(Vec<Record<'a>>),
    /// Something outside this log, as written.
    External(&'a str),
    /// A record that does not exist, as written.
    Missing(&'a str),
}

/// One statement of a relation.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Stated<'a> {
    /// The record that makes it.
    pub record: Record<'a>,
    /// Its line in that record's file.
    pub line: usize,
    /// Its words, on one line and cut to a few hundred bytes.
    pub text: &'a str,
    /// It is borrowed, since a range of its own would keep this type from being `Copy`.
    span: &'a Range<usize>,
}

impl Stated<'_> {
    /// Where the field, paragraph or banner that holds it stands in the [`Record::text`] of that record.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

impl<'a> Relation<'a> {
    /// What `from` does to `to`.
    pub fn kind(self) -> RelationKind {
        self.edge.kind
    }

    /// Whether it takes effect.
    pub fn state(self) -> RelationState {
        self.edge.state
    }

    /// The record that supersedes, amends or extends.
    pub fn from(self) -> Party<'a> {
        self.party(&self.edge.from)
    }

    /// The record that is superseded, amended or extended.
    pub fn to(self) -> Party<'a> {
        self.party(&self.edge.to)
    }

    /// The words that limit a supersession to a part. `None` for a whole one.
    pub fn scope(self) -> Option<&'a str> {
        Some(&self.claim(self.scoped_source()?).quote)
    }

    /// The part that a supersession names in brackets: "the retry rule" in "Supersedes: ADR-4 (the retry rule)".
    #[doc(hidden)]
    pub fn named_part(self) -> Option<&'a str> {
        let source = self.scoped_source()?;
        let claim = self.claim(source);
        let says_in_part = match claim.form {
            Form::List { marked } | Form::Prose { marked } => marked,
            Form::OwnPartialWord => true,
            Form::OwnWord | Form::Tentative => false,
        };
        // In free prose, brackets may hold any remark.
        if !claim.is_field() && !says_in_part {
            return None;
        }
        claim.mentions[source.mention?].bracketed.as_deref()
    }

    /// Where the relation is stated. There is at least one statement.
    pub fn statements(self) -> impl Iterator<Item = Stated<'a>> {
        self.edge.sources.iter().map(move |source| {
            let claim = self.claim(source);
            Stated {
                record: self.log.record(source.entry),
                line: claim.line,
                text: &claim.quote,
                span: &claim.span,
            }
        })
    }

    /// The end that is not `record`.
    pub fn other_than(self, record: Record) -> Party<'a> {
        if self.edge.from.local() == Some(record.index) {
            self.to()
        } else {
            self.from()
        }
    }

    /// Of a supersession by an accepted record, the side that does not declare it.
    pub fn silent_side(self) -> Option<Record<'a>> {
        if self.kind() != RelationKind::Supersedes || !self.state().takes_effect() {
            return None;
        }
        let new = self.from().record()?;
        let old = self.to().record()?;
        if matches!(new.declared(), Declared::Unknown | Declared::Proposed) {
            return None;
        }
        [old, new]
            .into_iter()
            .find(|&side| !self.is_stated_by(side))
    }

    fn is_stated_by(self, record: Record) -> bool {
        let mut sources = self.edge.sources.iter();
        sources.any(|source| source.entry == record.index)
    }

    /// The first statement that limits the relation to a part.
    fn scoped_source(self) -> Option<&'a Source> {
        if self.edge.whole {
            return None;
        }
        self.edge.sources.iter().find(|source| source.scoped)
    }

    fn claim(self, source: &Source) -> &'a Claim {
        &self.log.record(source.entry).declarations().claims[source.claim]
    }

    fn party(self, end: &'a End) -> Party<'a> {
        match end {
            End::Local(entry) => Party::Local(self.log.record(*entry)),
            End::Ambiguous(entries) => Party::Ambiguous(
                entries
                    .iter()
                    .map(|&entry| self.log.record(entry))
                    .collect(),
            ),
            End::External(text) => Party::External(text),
            End::Missing(text) => Party::Missing(text),
        }
    }
}

impl fmt::Debug for Relation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = self.kind().name();
        let state = self.state().name();
        write!(f, "{} {kind} {} ({state})", self.from(), self.to())
    }
}

impl<'a> Party<'a> {
    /// The record, if it is exactly one of this log.
    pub fn record(&self) -> Option<Record<'a>> {
        match self {
            Self::Local(record) => Some(*record),
            _ => None,
        }
    }
}

impl fmt::Display for Party<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Local(record) => f.pad(record.id()),
            Self::Ambiguous(records) => {
                let ids: Vec<&str> = records.iter().map(|record| record.id()).collect();
                f.pad(&ids.join(" or "))
            }
            Self::External(text) | Self::Missing(text) => f.pad(text),
        }
    }
}

impl RelationKind {
    /// The lowercase name used in every output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Supersedes => "supersedes",
            Self::Amends => "amends",
            Self::Extends => "extends",
            Self::Relates => "relates",
            Self::Parent => "parent",
        }
    }
}

impl RelationState {
    /// Whether the relation acts on the other record, wholly or in part.
    pub fn takes_effect(self) -> bool {
        matches!(self, Self::Applied | Self::Partial)
    }

    /// The lowercase name used in every output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Applied => "applied",
            Self::Partial => "partial",
            Self::Pending => "pending",
            Self::Void => "void",
            Self::Ambiguous => "ambiguous",
            Self::External => "external",
            Self::Missing => "missing",
            Self::Cycle => "cycle",
        }
    }
}
