//! A header that says that a record in force is replaced, where the rules could not apply it.

use super::doubt::Sign;
use super::{Doubt, DoubtKind, Extent, Strength, Wanted};
use crate::{Declared, Effective, Record, Relation, RelationKind, RelationState};

pub(super) fn find<'a>(wanted: &Wanted<'a>) -> Vec<Doubt<'a>> {
    let mut doubts = Vec::new();
    for record in wanted.records() {
        if matches!(
            record.effective(),
            Effective::Live | Effective::Unknown | Effective::Proposed
        ) {
            let relations = record.incoming(RelationKind::Supersedes);
            doubts.extend(relations.filter_map(|relation| doubt_of(record, relation)));
        }
    }
    doubts
}

/// "Superseded by: ADR-90" where there is no such record, or "Supersedes: ADR-4" in a record with no status.
fn doubt_of<'a>(record: Record<'a>, relation: Relation<'a>) -> Option<Doubt<'a>> {
    let successor = relation.from().record();
    let is_unapplied = match relation.state() {
        RelationState::Missing | RelationState::External | RelationState::Ambiguous => true,
        RelationState::Cycle => successor != Some(record),
        // A successor that is proposed only plans to replace it.
        RelationState::Pending => successor.is_some_and(|new| new.declared() == Declared::Unknown),
        RelationState::Applied | RelationState::Partial | RelationState::Void => false,
    };
    if !is_unapplied {
        return None;
    }
    let stated = relation.statements().next()?;
    let kind = if stated.record.whole() == record {
        DoubtKind::ToldInBody
    } else {
        DoubtKind::ToldElsewhere
    };
    let sign = Sign {
        path: stated.record.path(),
        line: stated.line,
        range: stated.span(),
        words: stated.text,
    };
    let extent = match relation.scope() {
        Some(_) => Extent::Part {
            scope: relation.named_part().map(String::from),
        },
        None => Extent::Whole,
    };
    Some(Doubt {
        other: successor,
        extent,
        strength: Strength::Fair,
        ..Doubt::new(record, kind, sign)
    })
}
