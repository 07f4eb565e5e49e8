//! The keys under `checks`, with their defaults.
//!
//! Settings are read before any log, so they cannot ask the checks. A test holds that this table
//! agrees with them.

use super::Level;

/// The code of each check and its level, in the order of the documentation.
const DEFAULTS: &[(&str, Level)] = &[
    ("status-word", Level::Error),
    ("date-format", Level::Error),
    ("relation-format", Level::Error),
    ("one-sided-supersede", Level::Error),
    ("duplicate-number", Level::Error),
    ("missing-target", Level::Error),
    ("ambiguous-target", Level::Error),
    ("cycle", Level::Error),
    ("premature-supersede", Level::Warning),
    ("conflicting-status", Level::Warning),
    ("required-section", Level::Off),
    ("placeholder", Level::Off),
    ("heading-number", Level::Warning),
    ("broken-link", Level::Warning),
    ("link-number", Level::Warning),
    ("conflict-markers", Level::Error),
    ("rule-malformed", Level::Error),
    ("rule-broken", Level::Error),
    ("prose-supersede", Level::Warning),
    ("removed-file", Level::Warning),
    ("stale-index", Level::Error),
    ("stale-citation", Level::Warning),
    ("missing-citation", Level::Warning),
    ("dead-glob", Level::Warning),
    ("stale-current", Level::Error),
    ("accepted-edited", Level::Off),
];

/// The level that a check has unless settings change it. The error names the valid codes.
pub(super) fn default_of(code: &str) -> Result<Level, String> {
    for &(known, level) in DEFAULTS {
        if known == code {
            return Ok(level);
        }
    }
    let codes: Vec<&str> = DEFAULTS.iter().map(|&(known, _)| known).collect();
    Err(format!(
        "checks: `{code}` is not a check; the codes are {}",
        codes.join(", ")
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Check;

    #[test]
    fn every_check_is_listed_with_its_level() {
        let checks: Vec<_> = Check::all()
            .map(|check| (check.code, check.level))
            .collect();
        assert_eq!(DEFAULTS, checks);
    }
}
