//! The globs that a header's `Applies-to` field names, however it is written, and what they match.

use crate::path;
use crate::vocabulary::Label;

/// A longer item is no path that a person typed, and would be slow to match.
const LONGEST: usize = 512;

/// What people write in a field that they have nothing to put in.
const PLACEHOLDERS: [&str; 4] = ["n/a", "none", "all", "null"];

/// The paths and globs in one value, relative to the project.
pub(crate) fn in_value(value: &str, label: Label) -> Vec<String> {
    // "All of `src/api` but its tests": a sentence gives only what is in code marks.
    let mut items: Vec<&str> = value.split('`').skip(1).step_by(2).collect();
    if items.is_empty() {
        items = listed(value);
    }
    let mut globs = Vec::new();
    for item in items {
        // `- "./src/api"`
        let item = item.trim().trim_start_matches("- ");
        let item = item.trim_matches(['"', '\'']);
        if is_path(item, label) {
            let from_root = item.trim_start_matches("./").trim_start_matches('/');
            globs.push(from_root.to_owned());
        }
    }
    globs
}

/// `src/*.{rs,toml}, docs/; ci/` has three items, since a comma in braces is part of a glob.
pub(crate) fn listed(value: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut start = 0;
    let mut open_braces = 0;
    for (at, character) in value.char_indices() {
        match character {
            '{' => open_braces += 1,
            '}' => open_braces -= 1,
            ',' | ';' if open_braces > 0 => {}
            ',' | ';' | '\n' => {
                items.push(&value[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    items.push(&value[start..]);
    items
}

fn is_path(item: &str, label: Label) -> bool {
    if item.len() > LONGEST {
        return false;
    }
    // "the billing service" and "https://example.com/api".
    if item.contains(char::is_whitespace) || item.contains("://") {
        return false;
    }
    // "N/A"
    if PLACEHOLDERS
        .iter()
        .any(|placeholder| item.eq_ignore_ascii_case(placeholder))
    {
        return false;
    }
    // "Applies-to: api" can only mean a folder. "Scope: api" more often names a topic.
    if label == Label::AppliesTo && item.contains(char::is_alphanumeric) {
        return true;
    }
    looks_like_path(item)
}

fn looks_like_path(item: &str) -> bool {
    // `api*`
    if item.contains('*') {
        return true;
    }
    // `main.rs`, but not `v1.2`.
    if let Some((_, extension)) = item.rsplit_once('.')
        && extension.starts_with(|c: char| c.is_ascii_lowercase())
    {
        return true;
    }
    // `src/api`, but not `CI/CD`.
    item.contains('/') && item.contains(char::is_lowercase)
}

/// As in an ignore file, a folder stands for all below it, and a bare name matches at any depth. In the log of a
/// module, `billing/docs/adr`, a glob may also start at the module.
pub fn patterns(root: &str, glob: &str) -> Vec<String> {
    let glob = glob.trim_end_matches('/');
    let module = path::folder(root);
    let module = if path::file_name(module).starts_with("doc") {
        path::folder(module)
    } else {
        module
    };
    let mut starts = vec![glob.to_owned()];
    if !glob.contains('/') && glob.contains('.') {
        starts.push(format!("**/{glob}"));
    }
    if !module.is_empty() {
        starts.push(format!("{}/{glob}", globset::escape(module)));
    }
    // Brackets are as often part of a name, as in `app/[id]/page.tsx`.
    if glob.contains('[') {
        starts.push(with_literal_brackets(glob));
    }
    let mut patterns = Vec::new();
    for start in &starts {
        if !start.ends_with('*') {
            patterns.push(format!("{start}/**"));
        }
    }
    patterns.extend(starts);
    patterns
}

fn with_literal_brackets(glob: &str) -> String {
    let mut pattern = String::new();
    for c in glob.chars() {
        match c {
            '[' | ']' => pattern.extend(['[', c, ']']),
            _ => pattern.push(c),
        }
    }
    pattern
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_of_paths_gives_each_that_it_names() {
        for (value, globs) in [
            ("All of `src/api` but its tests", "src/api"),
            ("- \"./src/api\"", "src/api"),
            ("src/*.{rs,toml}, docs/; ci/", "src/*.{rs,toml} docs/ ci/"),
            ("the billing service", ""),
            ("https://example.com/api", ""),
            ("N/A", ""),
            ("api", "api"),
        ] {
            assert_eq!(in_value(value, Label::AppliesTo).join(" "), globs);
        }
    }

    #[test]
    fn a_scope_gives_only_what_looks_like_a_path() {
        let value = "api, api*, main.rs, v1.2, src/api, CI/CD";
        assert_eq!(
            in_value(value, Label::Scope),
            ["api*", "main.rs", "src/api"]
        );
    }
}
