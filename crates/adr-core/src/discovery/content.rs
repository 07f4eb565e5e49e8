//! What a file's text says about whether it is a record.

use crate::claims::StatedStatus;
use crate::parsed::Parsed;

/// `roadmap.md` may have a status too, so `queue.md` also needs an ID or a Decision section.
pub(super) fn shows_a_record(parsed: &Parsed) -> bool {
    states_a_status(parsed) && (parsed.signs.states_id || parsed.signs.has_decision)
}

/// Whether it states a status in a word that the vocabulary has.
pub(super) fn has_known_status(parsed: &Parsed) -> bool {
    statuses(parsed).any(|status| status.term.is_some())
}

/// The markers of an unresolved merge may hide the status, and must not hide the record.
pub(super) fn states_a_status(parsed: &Parsed) -> bool {
    parsed.has_conflict() || statuses(parsed).next().is_some()
}

fn statuses(parsed: &Parsed) -> impl Iterator<Item = &StatedStatus> {
    parsed
        .records()
        .flat_map(|entry| &entry.declarations.statuses)
}

/// `adr-queue`, and `ADRXXX-queue`, which still waits for its number, but not `adrift`.
pub(super) fn opens_with_adr(stem: &str) -> bool {
    let Some((opening, rest)) = stem.split_at_checked("adr".len()) else {
        return false;
    };
    let rest = rest.trim_start_matches(['x', 'X']);
    opening.eq_ignore_ascii_case("adr") && rest.starts_with(['-', '_', ' '])
}
