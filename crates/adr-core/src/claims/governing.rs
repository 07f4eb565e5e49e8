//! Which status governs, where a record states several.

use super::{Claim, Declarations, Form, Mention, StatedStatus};
use crate::vocabulary::{Term, Verb};
use std::collections::HashSet;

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

/// Front matter has no room for a scope. So where `status: superseded` and `superseded-by: [9]`
/// stand beside "Superseded by ADR-9 for rye" in the Status section, the scope holds. A successor
/// that is only named plainly still retires the whole record.
pub(super) fn let_scope_win(found: &mut Declarations) {
    let Some(at) = found.governing else {
        return;
    };
    let governing = &found.statuses[at];
    if governing.partly || governing.term != Some(Term::Superseded) {
        return;
    }
    let mut scoped = HashSet::new();
    let mut plain = HashSet::new();
    for claim in &found.claims {
        if claim.verb != Verb::SupersededBy {
            continue;
        }
        let keys = claim.mentions.iter().map(key_of);
        if limits_another_status(claim, &found.statuses, governing) {
            scoped.extend(keys);
        } else if claim.form == Form::OwnWord || claim.is_field() {
            plain.extend(keys);
        }
    }
    if plain.is_empty() || !plain.is_subset(&scoped) {
        return;
    }
    found.statuses[at].partly = true;
    for claim in &mut found.claims {
        if claim.form == Form::OwnWord {
            claim.form = Form::OwnPartialWord;
        }
    }
}

/// Whether the claim has a scope, and belongs to a second statement of the status: "Partly
/// superseded by ADR-9", or "Accepted. The rye rule is superseded by ADR-9".
fn limits_another_status(
    claim: &Claim,
    statuses: &[StatedStatus],
    governing: &StatedStatus,
) -> bool {
    if claim.line == governing.line || claim.is_field() {
        return false;
    }
    let mut copies = statuses.iter().take(MOST_COPIES);
    match claim.form {
        Form::OwnPartialWord => true,
        Form::Prose { .. } | Form::List { marked: true } => {
            copies.any(|stated| stated.term == Some(Term::Accepted) && stated.line <= claim.line)
        }
        Form::OwnWord | Form::List { marked: false } | Form::Tentative => false,
    }
}

fn key_of(mention: &Mention) -> Option<String> {
    Some(mention.reference.written_id()?.key.to_string())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_scope_wins_over_a_flat_copy_of_the_status() {
        crate::claims::examples::declare(&[
            (
                "Status: Superseded\nSuperseded by: 9\n\n## Status\n\nSuperseded by ADR-9 for rye",
                "superseded in part | SupersededBy 9 | SupersededBy ADR-9 (own word, in part)",
            ),
            (
                "Status: Superseded by ADR-9\n\n## Status\n\nPartly superseded by ADR-8",
                "superseded | SupersededBy ADR-9 (own word) | SupersededBy ADR-8 (own word, in part)",
            ),
        ]);
    }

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
