//! The value of `filenamePattern`, such as `ADR-{number}-{slug}.md`.

use crate::Markup;
use crate::id::Id;

/// The ID of a file that the pattern names, which shows its scheme and its series.
pub(crate) fn sample(pattern: &str) -> Id {
    let name = pattern
        .replace("{number}", "0042")
        .replace("{date}", "2026-03-04")
        .replace("{slug}", "use-a-queue");
    Id::of_path(&name)
}

/// Refuses a pattern whose names discovery could not read back.
pub(super) fn validate(pattern: &str) -> Result<(), String> {
    // `{number}-{slug}.txt` is no document.
    if Markup::of(pattern).is_some() && identifies_record(pattern) && is_plain_path(pattern) {
        return Ok(());
    }
    Err(format!(
        "filenamePattern: a file named by `{pattern}` would not be read as that record; \
         use one like `{{number}}-{{slug}}.md`, `ADR-{{number}}-{{slug}}.md` or \
         `{{date}}-{{slug}}.md`"
    ))
}

/// Whether the name of the [`sample`] gives back the number or date that was put in.
fn identifies_record(pattern: &str) -> bool {
    let id = sample(pattern);
    // `{slug}-{number}.md` loses its number in the title.
    if pattern.contains("{number}") {
        return &*id.key == "42";
    }
    // `{date}.md` would give two records of one day the same name.
    &*id.key == "20260304" && pattern.contains("{slug}")
}

fn is_plain_path(pattern: &str) -> bool {
    // `../{number}.md` leaves the root, and `.drafts/{number}.md` is hidden.
    if pattern.contains("..") || pattern.starts_with(['/', '.']) {
        return false;
    }
    // `{number}-{title}.md` has a placeholder that nothing fills.
    let fixed_text = pattern
        .replace("{number}", "")
        .replace("{date}", "")
        .replace("{slug}", "");
    !fixed_text.contains(['{', '}', '\\'])
}

#[cfg(test)]
mod tests {
    use super::validate;

    #[test]
    fn a_pattern_must_read_back() {
        for pattern in ["ADR-{number}-{slug}.md", "{date}-{slug}.md"] {
            assert_eq!(validate(pattern), Ok(()));
        }
        for pattern in [
            "{number}-{slug}.txt",
            "{slug}-{number}.md",
            "{date}.md",
            "../{number}.md",
            ".drafts/{number}.md",
            "{number}-{title}.md",
        ] {
            assert!(validate(pattern).is_err(), "{pattern}");
        }
    }
}
