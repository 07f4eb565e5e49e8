//! The one place that uses the YAML library, which is archived upstream and may have to be replaced.

use serde::de::DeserializeOwned;
use serde_yaml::Value;

/// The strings in one front-matter value: a scalar, a list, or objects with a `pattern`.
/// Gives `None` where the raw text serves better, as for a number that YAML would retype.
pub(crate) fn strings(raw: &str) -> Option<Vec<String>> {
    // Anchors are refused, since aliases can expand without bound.
    let structured = raw.starts_with(['"', '\'', '[', '|', '>']) || raw.contains('\n');
    if !structured || has_anchor(raw) || raw.matches(['[', '{']).count() > 64 {
        return None;
    }
    let document: Value = serde_yaml::from_str(&format!("value: {raw}")).ok()?;
    let mut found = Vec::new();
    collect(&document["value"], &mut found);
    Some(found)
}

fn collect(value: &Value, found: &mut Vec<String>) {
    match value {
        Value::String(text) => found.push(text.trim().to_owned()),
        Value::Sequence(items) => items.iter().for_each(|item| collect(item, found)),
        Value::Mapping(_) if value["type"].as_str().is_none_or(|kind| kind == "path") => {
            ["pattern", "path", "paths", "files", "glob"].iter().for_each(|key| collect(&value[key], found));
        }
        _ => {}
    }
}

fn has_anchor(raw: &str) -> bool {
    raw.match_indices('&').any(|(at, _)| {
        let before = raw[..at].trim_end_matches([' ', '\t']);
        let opens_node = before.is_empty() || before.ends_with([':', '-', '[', '{', ',', '\n', '?']);
        opens_node && !raw[at + 1..].starts_with(char::is_whitespace)
    })
}

/// Decodes a whole document. The error says what is wrong and where.
pub(crate) fn document<T: DeserializeOwned + Default>(text: &str) -> Result<T, String> {
    if has_anchor(text) {
        return Err("YAML anchors are not supported; write the value out".into());
    }
    serde_yaml::from_str::<Option<T>>(text).map(Option::unwrap_or_default).map_err(|error| error.to_string())
}

/// A string as a value on one line: plain where YAML would read it back the same, else quoted.
pub(crate) fn scalar(value: &str) -> String {
    let is_plain = value.starts_with(char::is_alphanumeric)
        && value.chars().all(|c| c.is_alphanumeric() || "-_./ ()".contains(c) || (c == '#' && !value.contains(" #")));
    if is_plain { value.into() } else { serde_json::Value::from(value).to_string() }
}
