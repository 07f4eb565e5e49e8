//! Which status governs, where a record states several.

use super::{Claim, Form, StatedStatus};
use crate::vocabulary::Term;

/// How many statuses are searched for one that names a successor. A real header has two or three,
/// and each costs a pass over the claims.
const MOST_COPIES: usize = 8;

/// The index of the governing status.
pub(super) fn find(statuses: &[StatedStatus], claims: &[Claim]) -> Option<usize> {
    if statuses.is_empty() {
        return None;
    }
    let field = statuses.iter().position(is_readable_field);
    if field.is_none_or(|at| may_be_stale(&statuses[at])) {
        if let Some(banner) = statuses.iter().position(is_retiring_banner) {
            return Some(banner);
        }
        if let Some(copy) = copy_with_successor(statuses, claims) {
            return Some(copy);
        }
    }
    if field.is_some() {
        return field;
    }
    // "> Partly superseded by ADR-9" says more than "Status: Baking" does.
    let partial = statuses.iter().position(|stated| stated.partly);
    Some(partial.unwrap_or(0))
}

fn is_readable_field(stated: &StatedStatus) -> bool {
    !stated.is_banner() && stated.term.is_some()
}

/// People who retire a record forget to change "Status: Accepted". "Status: Rejected" was meant.
fn may_be_stale(field: &StatedStatus) -> bool {
    matches!(field.term, Some(Term::Accepted | Term::Proposed))
}

/// "> Deprecated." retires the record. "> Partly superseded by ADR-9" leaves it in force.
fn is_retiring_banner(stated: &StatedStatus) -> bool {
    stated.is_banner() && !stated.partly
}

/// "Status: Accepted" and "Status: Superseded by ADR-9" in one header. Either copy can be stale,
/// but nobody names a successor by mistake.
fn copy_with_successor(statuses: &[StatedStatus], claims: &[Claim]) -> Option<usize> {
    statuses.iter().take(MOST_COPIES).position(|stated| {
        claims
            .iter()
            .any(|claim| claim.line == stated.line && claim.form == Form::OwnWord)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn one_of_several_statuses_governs() {
        crate::claims::examples::declare(&[
            ("> Deprecated.\n\nStatus: Accepted", "deprecated"),
            ("> Deprecated.\n\nStatus: Rejected", "rejected"),
            (
                "> Partly superseded by ADR-9\n\nStatus: Accepted",
                "accepted | SupersededBy ADR-9 (own word, in part)",
            ),
            (
                "Status: Baking\n\n> Partly superseded by ADR-9",
                "superseded in part | SupersededBy ADR-9 (own word, in part)",
            ),
            (
                "Status: Accepted\nStatus: Superseded by ADR-9",
                "superseded | SupersededBy ADR-9 (own word)",
            ),
            ("Status: Accepted\nStatus: Superseded", "accepted"),
        ]);
    }
}
