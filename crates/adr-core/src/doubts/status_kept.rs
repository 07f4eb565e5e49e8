//! A header that names a successor and yet keeps its status, in a log where a replaced record's status is changed.
//!
//! Whoever added the successor had the status before their eyes. A field for successors often takes nothing but
//! numbers, so keeping the status is the only way to say "in part" there.

use super::doubt::Sign;
use super::{Doubt, DoubtKind, Extent, Strength, Wanted};
use crate::{Declared, Effective, Record, RelationKind, RelationState, Stated};

pub(super) fn find<'a>(wanted: &Wanted<'a>) -> Vec<Doubt<'a>> {
    // Some logs never change a status, and there it tells nothing.
    let mut all = wanted.log.records();
    if !all.any(|record| record.declared() == Declared::Superseded) {
        return Vec::new();
    }
    wanted.records().into_iter().filter_map(doubt_of).collect()
}

/// "status: implemented" above "superseded-by: [9]", but not "Status: Accepted, superseded by ADR-9".
fn doubt_of(record: Record<'_>) -> Option<Doubt<'_>> {
    if record.declared() != Declared::Accepted || record.effective() != Effective::Superseded {
        return None;
    }
    let status = record.declarations().statuses.first()?;
    for relation in record.incoming(RelationKind::Supersedes) {
        let Some(own) = relation.statements().find(|said| said.record == record) else {
            continue;
        };
        if relation.state() != RelationState::Applied || !is_a_field_of_its_own(&own) {
            continue;
        }
        let words = format!("{} … {}", status.quote, own.text);
        let sign = Sign {
            path: record.path(),
            line: status.line,
            range: status.span.clone(),
            words: &words,
        };
        return Some(Doubt {
            other: relation.from().record(),
            extent: Extent::Part { scope: None },
            strength: Strength::Weak,
            ..Doubt::new(record, DoubtKind::PartMayStand, sign)
        });
    }
    None
}

fn is_a_field_of_its_own(stated: &Stated) -> bool {
    let mut claims = stated.record.declarations().claims.iter();
    claims.any(|claim| claim.is_field() && claim.span == stated.span())
}
