//! Citations that follow a name from the setting `externalProjects`.

use crate::id;
use crate::vocabulary::{Term, Vocabulary};

/// Room for a name and a short list of numbers.
const REACH: usize = 120;

/// "payroll ADR-1", "payroll's ADR-1", "payroll/ADR-1", and both numbers of "payroll ADR-1 and ADR-2".
pub(super) fn follows_one_of(projects: &[String], text: &str, at: usize) -> bool {
    if projects.is_empty() {
        return false;
    }
    let before = text[text.ceil_char_boundary(at.saturating_sub(REACH))..at].to_lowercase();
    let before = without_numbers(&before).trim_end_matches(is_joint);
    let possessive = before.strip_suffix("'s").or(before.strip_suffix("’s"));
    let before = possessive.unwrap_or(before).trim_end_matches(is_joint);
    projects.iter().any(|project| {
        let rest = before.strip_suffix(&project.trim().to_lowercase());
        // "payroll" is not the end of "old-payroll".
        rest.is_some_and(|rest| {
            !rest.ends_with(|c: char| c.is_ascii_alphanumeric() || "-_".contains(c))
        })
    })
}

/// Passes back over the earlier items of a list of numbers.
fn without_numbers(mut before: &str) -> &str {
    loop {
        let mut rest = before.trim_end_matches([' ', ',', '/', '&']);
        if let Some((opening, word)) = rest.rsplit_once(' ')
            && let Some(found) = Vocabulary::default().term(word)
            && found.meaning == Term::And
        {
            rest = opening.trim_end_matches(',');
        }
        let opening = rest.trim_end_matches(|c: char| c.is_ascii_digit());
        let has_number = id::digits(&rest[opening.len()..]) > 0;
        match opening.trim_end_matches([' ', '-']).strip_suffix("adr") {
            Some(earlier) if has_number => before = earlier,
            _ => return before,
        }
    }
}

/// What may stand between a name and its number.
fn is_joint(c: char) -> bool {
    " `*[(:/#".contains(c)
}
