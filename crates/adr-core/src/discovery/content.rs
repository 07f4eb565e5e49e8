//! What a file's text says about whether it is a record.

use super::Exclusion;
use crate::claims::StatedStatus;
use crate::id::{Id, Scheme};
use crate::parsed::Parsed;

/// Why a file is no record, judged by what it holds.
pub(crate) fn why_not_by_content(id: &Id, parsed: &Parsed) -> Option<Exclusion> {
    // "translation_of: 0004-queue.md"
    if parsed.signs.is_translation {
        return Some(Exclusion::Translation);
    }
    // `0004-queue.md` and `adr-queue.md` are records, whatever they hold.
    if id.scheme != Scheme::Named || opens_with_adr(&id.stem) {
        return None;
    }
    // `roadmap.md` may have a status too, so `queue.md` also needs an ID or a Decision section.
    if states_a_status(parsed) && (parsed.signs.states_id || parsed.signs.has_decision) {
        return None;
    }
    Some(Exclusion::NoSignOfARecord)
}

/// Whether it states a status in a word that the vocabulary has.
pub(super) fn has_known_status(parsed: &Parsed) -> bool {
    statuses(parsed).any(|status| status.term.is_some())
}

/// The markers of an unresolved merge may hide the status, and must not hide the record.
fn states_a_status(parsed: &Parsed) -> bool {
    parsed.has_conflict() || statuses(parsed).next().is_some()
}

fn statuses(parsed: &Parsed) -> impl Iterator<Item = &StatedStatus> {
    parsed
        .records()
        .flat_map(|entry| &entry.declarations.statuses)
}

/// `adr-queue`, and `ADRXXX-queue`, which still waits for its number, but not `adrift`.
fn opens_with_adr(stem: &str) -> bool {
    let Some((opening, rest)) = stem.split_at_checked("adr".len()) else {
        return false;
    };
    let rest = rest.trim_start_matches(['x', 'X']);
    opening.eq_ignore_ascii_case("adr") && rest.starts_with(['-', '_', ' '])
}
