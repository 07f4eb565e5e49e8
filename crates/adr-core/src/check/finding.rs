//! One fault: where it is, what to do about it, and what makes it the same fault after a change.

use crate::vocabulary::Verb;
use crate::{Declared, Record, Relation, Stated};
use serde::Serialize;
use std::ops::Range;

/// How much a finding weighs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// Fails only a strict check.
    Warning,
    /// Fails the check.
    Error,
    /// Fails nothing. It is what a record would bring about if it were accepted.
    Note,
}

impl Severity {
    /// The lighter of the two.
    pub(super) fn min(self, other: Self) -> Self {
        match (self, other) {
            (Self::Note, _) | (_, Self::Error) => self,
            _ => other,
        }
    }
}

/// One fault.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Finding {
    /// The check that found it.
    pub code: &'static str,
    /// How much it weighs.
    pub severity: Severity,
    /// The file, relative to the project root.
    pub path: String,
    /// The line, from 1. A fault of the whole file has line 1.
    pub line: usize,
    /// The faulty words of a record or of code, as bytes of its text in UTF-8 without a byte order mark.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<Range<usize>>,
    /// For code: the same words as characters of the line, from 1, with the end left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub columns: Option<Range<usize>>,
    /// For code: the ID of the record whose rule it breaks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<String>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub repair: String,
    /// Whether it is of a kind that `adr check --fix` repairs.
    pub fixable: bool,
    #[serde(skip)]
    pub(super) subject: Subject,
}

/// What tells a finding from the others of its code and file. It names what is wrong and leaves out the words around
/// that, so an old fault stays old when lines move or a remark is reworded.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Subject {
    /// The file has at most one such fault.
    File,
    /// The wrong word, number, date or name.
    Value(String),
    MissingStatus,
    ConflictingStatuses {
        says: Declared,
        holds: Declared,
    },
    /// A field of this kind, whatever it lists.
    Field(Verb),
    /// A relation to another record. A change that renames that record's file is followed.
    Relation {
        other_path: String,
        other_section: Option<String>,
        is_partial: bool,
    },
    /// It stands for all the faults that are not listed.
    TooMany,
}

impl Subject {
    pub(super) fn value(value: &str) -> Self {
        Self::Value(value.into())
    }

    pub(super) fn relation(relation: Relation, other: Record) -> Self {
        Self::Relation {
            other_path: other.path().into(),
            other_section: other.name_in_file().map(String::from),
            is_partial: relation.scope().is_some(),
        }
    }
}

/// Where a fault is.
pub(super) struct Place<'a> {
    pub(super) path: &'a str,
    pub(super) line: usize,
    pub(super) range: Option<Range<usize>>,
}

impl<'a> Place<'a> {
    /// The start of the file, or of an entry in it.
    pub(super) fn file(record: Record<'a>) -> Self {
        Self::line(record, record.whole().line())
    }

    /// A line where something is missing.
    pub(super) fn line(record: Record<'a>, line: usize) -> Self {
        Self {
            path: record.path(),
            line,
            range: None,
        }
    }

    pub(super) fn words(record: Record<'a>, line: usize, range: Range<usize>) -> Self {
        Self {
            range: Some(range),
            ..Self::line(record, line)
        }
    }

    pub(super) fn statement(stated: Stated<'a>) -> Self {
        Self::words(stated.record, stated.line, stated.span())
    }
}

/// What a rule has found. [`Findings`](super::Findings) adds the code and the severity.
pub(super) struct Fault<'a> {
    pub(super) place: Place<'a>,
    pub(super) subject: Subject,
    pub(super) message: String,
    pub(super) repair: String,
}
