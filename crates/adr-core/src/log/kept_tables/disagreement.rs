//! Where a row knows something that the headers do not.
//!
//! Tables fall behind all the time. "Proposed" for an accepted record, or "Accepted" for a superseded one, shows only
//! that, and is no disagreement. A row that is ahead of its record is one, since somebody wrote it on purpose.

use super::says::Replacement;
use super::{Page, Place, Row, RowStatus, Table};
use crate::vocabulary::Term;
use crate::{Effective, Record, RelationKind};
use std::ops::Range;

pub(crate) struct Disagreement<'a> {
    /// The record whose status is in doubt. A row may also say that its own record replaces this one.
    pub(crate) record: Record<'a>,
    pub(crate) successor: Option<Record<'a>>,
    pub(crate) partly: bool,
    /// What the row calls the record.
    pub(crate) term: Term,
    pub(crate) place: Place,
    /// The cell, the remark or the heading that says it.
    pub(crate) range: Range<usize>,
}

impl<'a> Page<'a> {
    pub(crate) fn disagreements(&self, table: &Table, row: &Row<'a>) -> Vec<Disagreement<'a>> {
        let mut found = Vec::new();
        let Some(subject) = &row.subject else {
            return found;
        };
        let replacements = self.replacements(table, row);
        if let Some(status) = self.status(table, row)
            && is_ahead(&status, subject.record)
        {
            let mut own = replacements.iter();
            let own = own.find(|replacement| replacement.old == subject.record);
            found.push(Disagreement {
                record: subject.record,
                successor: own.map(|replacement| replacement.new),
                partly: status.partly,
                term: status.term,
                place: status.place,
                range: status.range,
            });
        }
        for replacement in replacements {
            let is_told = found.iter().any(|known| known.record == replacement.old);
            if !is_told && is_news(&replacement) {
                found.push(Disagreement {
                    record: replacement.old,
                    successor: Some(replacement.new),
                    partly: replacement.partly,
                    term: Term::Superseded,
                    place: Place::Remark,
                    range: replacement.range,
                });
            }
        }
        found
    }
}

fn is_ahead(status: &RowStatus, record: Record) -> bool {
    let retires = status.term.ends() || status.term == Term::Rejected;
    match record.effective() {
        Effective::Live | Effective::Unknown => retires,
        Effective::Partial => retires && !status.partly,
        Effective::Proposed => retires || status.term == Term::Accepted,
        // The row says that a part still holds.
        Effective::Superseded | Effective::Deprecated => status.partly,
        Effective::Rejected => false,
    }
}

/// Whether a replacement would change a record that may hold, and no header states it.
fn is_news(replacement: &Replacement) -> bool {
    let Replacement { old, new, .. } = *replacement;
    // The row of a proposal says what accepting it would do.
    if !old.effective().may_hold()
        || matches!(new.effective(), Effective::Proposed | Effective::Rejected)
    {
        return false;
    }
    let mut stated = old.incoming(RelationKind::Supersedes);
    !stated.any(|relation| relation.from().record() == Some(new) && relation.state().takes_effect())
}
