//! Verbs that retire a record only when they name the record that took it in.
//!
//! "Merged into ADR-9" means superseded. "Merged into main" and "Consolidated" say the opposite, or
//! nothing.

use super::matcher::Matcher;
use super::{Found, TERMS, Term};
use crate::id::{Id, Scheme};

static VERBS: Matcher<Term, 1> = Matcher::new(|words| [(Term::Superseded, words.terms.absorbed)]);

/// In bytes, enough for a prefix and a number. The rest of a long value is not copied.
const LONGEST_ID: usize = 32;

/// The verb that opens `text`, if "into" or "by" and a record follow it.
pub(super) fn verb(text: &str) -> Option<Found<Term>> {
    let verb = VERBS.longest(text)?;
    let rest = from_next_word(&text[verb.length..]);
    let by = TERMS.longest(rest)?;
    // "Merged with ADR-9" does not say which of the two is left.
    if by.meaning != Term::By || rest[..by.length].eq_ignore_ascii_case("with") {
        return None;
    }
    if !opens_with_record(from_next_word(&rest[by.length..])) {
        return None;
    }
    Some(verb)
}

fn from_next_word(text: &str) -> &str {
    text.trim_start_matches([' ', '*', '_', '`', '[', ':'])
}

/// "ADR-9" and "0009" are records. "2.0", "0.9" and "PR-9" are not.
fn opens_with_record(text: &str) -> bool {
    let opening = &text[..text.floor_char_boundary(LONGEST_ID)];
    let word_end = opening.find([']', '*', '`', ',', ')']);
    let Some(id) = Id::numbered(&opening[..word_end.unwrap_or(opening.len())]) else {
        return false;
    };
    if id.scheme != Scheme::Sequential || !id.series.is_empty() {
        return false;
    }
    id.has_prefix() || opening.starts_with("00")
}
