//! The other records that `show` names.

use super::LINE_BYTES;
use crate::{Gist, cautions};
use adr_core::text::{clip, clip_at_word, one_line};
use adr_core::{Effective, Party, Record, Relation, RelationKind, RelationState};
use schemars::JsonSchema;
use serde::Serialize;
use std::fmt;

/// A scope is about one sentence.
const SCOPE_BYTES: usize = 160;
/// A reference that is no record of this log may be a long URL.
const REFERENCE_BYTES: usize = 120;

/// Another record, seen from the one that is shown.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Link {
    /// Its ID, or the reference as written if it is not one record of this log.
    pub id: String,
    /// Its file.
    pub path: Option<String>,
    /// The line where it starts, if it is an entry of a single-file log.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// Its title.
    pub title: Option<String>,
    /// Its effective status.
    pub effective: Option<Effective>,
    /// Whether the relation takes effect.
    pub state: RelationState,
    /// The words that limit a partial replacement, or that say what is amended.
    pub scope: Option<String>,
    /// Its rule, if it amends the shown record or replaces a part of it, and there is room.
    #[serde(flatten)]
    pub gist: Option<Gist>,
}

/// The records that act on this one, on one of its sections or on its container.
pub(super) fn incoming(record: Record, kind: RelationKind) -> Vec<Link> {
    let mut links = Vec::new();
    for own in record.with_sections().chain(record.container()) {
        for relation in own.incoming(kind) {
            links.push(Link::across(relation, relation.from(), record));
        }
    }
    links
}

/// The records that this one acts on.
pub(super) fn outgoing(record: Record, kind: RelationKind) -> Vec<Link> {
    let mut links = Vec::new();
    for relation in record.outgoing(kind) {
        let old = relation.to().record().unwrap_or(record);
        links.push(Link::across(relation, relation.to(), old));
    }
    links
}

impl Link {
    pub(super) fn to(record: Record) -> Self {
        Self {
            id: record.id().into(),
            path: Some(record.path().into()),
            line: record.is_entry().then_some(record.line()),
            title: Some(clip_at_word(record.title(), LINE_BYTES).into()),
            effective: Some(record.effective()),
            state: RelationState::Applied,
            scope: None,
            gist: None,
        }
    }

    /// The `other` end of a relation that acts on `old`.
    fn across(relation: Relation, other: Party, old: Record) -> Self {
        let mut state = relation.state();
        let mut scope = cautions::scope_of(relation);
        // Replacing one section of `old` is a partial replacement of it.
        if let Some(section) = relation.to().record()
            && section.container() == Some(old)
            && state == RelationState::Applied
        {
            scope = Some(section.id());
            if old.effective().is_current() {
                state = RelationState::Partial;
            }
        }
        let scope = scope.map(|scope| clip_at_word(scope, SCOPE_BYTES).into());
        match other.record() {
            Some(record) => Self {
                state,
                scope,
                ..Self::to(record)
            },
            None => Self {
                id: clip(&other.to_string(), REFERENCE_BYTES).into(),
                path: None,
                line: None,
                title: None,
                effective: None,
                state,
                scope,
                gist: None,
            },
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.id)?;
        if self.state != RelationState::Applied {
            write!(f, " ({})", self.state.name())?;
        }
        if let Some(title) = &self.title
            && let Some(path) = &self.path
            && let Some(effective) = self.effective
        {
            write!(f, " {title} [{effective}, {}", one_line(path))?;
            if let Some(line) = self.line {
                write!(f, ":{line}")?;
            }
            f.write_str("]")?;
        }
        if let Some(scope) = &self.scope {
            write!(f, " \"{scope}\"")?;
        }
        Ok(())
    }
}
