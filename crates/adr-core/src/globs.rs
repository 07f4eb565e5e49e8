//! The globs that a header's `Applies-to` field names, however it is written.

use crate::vocabulary::Label;

/// The paths and globs in one value. A value that is a sentence gives only those in code marks.
pub(crate) fn in_value(value: &str, label: Label) -> Vec<String> {
    let quoted: Vec<&str> = value.split('`').skip(1).step_by(2).collect();
    let mut depth = 0;
    let listed = value.split(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == '\n' || (depth <= 0 && matches!(c, ',' | ';'))
    });
    let items = if quoted.is_empty() {
        listed.collect()
    } else {
        quoted
    };
    let items = items.into_iter().map(|item| {
        item.trim()
            .trim_start_matches("- ")
            .trim_matches(['"', '\''])
    });
    let is_path = |item: &&str| {
        let has_extension = item
            .rsplit_once('.')
            .is_some_and(|(_, end)| end.starts_with(|c: char| c.is_ascii_lowercase()));
        // `scope` more often holds a label, such as `api` or `CI/CD`.
        let marked = item.contains('*')
            || has_extension
            || (item.contains('/') && item.contains(|c: char| c.is_lowercase()));
        let is_none = ["n/a", "none", "all", "null"]
            .iter()
            .any(|none| item.eq_ignore_ascii_case(none));
        let plain = label == Label::AppliesTo && item.contains(char::is_alphanumeric);
        (marked || plain)
            && !is_none
            && item.len() <= 512
            && !item.contains(char::is_whitespace)
            && !item.contains("://")
    };
    items
        .filter(is_path)
        .map(|item| {
            item.trim_start_matches("./")
                .trim_start_matches('/')
                .to_owned()
        })
        .collect()
}
