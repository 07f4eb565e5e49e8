//! A record that calls itself superseded by one that is proposed or rejected.

use super::doubt::Sign;
use super::{Doubt, DoubtKind, Wanted};
use crate::{Declared, Record, Relation, RelationKind, RelationState};

pub(super) fn find<'a>(wanted: &Wanted<'a>) -> Vec<Doubt<'a>> {
    let mut doubts = Vec::new();
    for record in wanted.records().into_iter().flat_map(Record::with_sections) {
        let relations = record.incoming(RelationKind::Supersedes);
        // One successor that was accepted settles the matter.
        if relations.clone().any(is_by_a_decided_record) {
            continue;
        }
        doubts.extend(relations.filter_map(|relation| doubt_of(record, relation)));
    }
    doubts
}

fn is_by_a_decided_record(relation: Relation) -> bool {
    let successor = relation.from().record();
    relation.state() == RelationState::Applied && successor.is_some_and(|new| !is_undecided(new))
}

fn is_undecided(record: Record) -> bool {
    matches!(record.declared(), Declared::Proposed | Declared::Rejected)
}

/// "Status: Superseded by ADR-2", where ADR-2 says "Status: Proposed".
fn doubt_of<'a>(record: Record<'a>, relation: Relation<'a>) -> Option<Doubt<'a>> {
    let successor = relation.from().record().filter(|new| is_undecided(*new))?;
    let stated = relation.statements().find(|said| said.record == record)?;
    // "Supersedes: version 1 of ADR-4", in ADR-4, names no successor.
    if record.declared() == Declared::Rejected || successor == record {
        return None;
    }
    let sign = Sign {
        path: record.path(),
        line: stated.line,
        range: stated.span(),
        words: stated.text,
    };
    Some(Doubt {
        other: Some(successor),
        ..Doubt::new(record, DoubtKind::SuccessorUndecided, sign)
    })
}
