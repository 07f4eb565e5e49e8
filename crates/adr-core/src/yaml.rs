//! The one place that uses the YAML libraries. The one that decodes values is archived upstream and may have to be
//! replaced; it gives no positions, so [`outline`] asks another.

pub(crate) mod outline;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_yaml::Value;

/// The strings in one front-matter value: a scalar, a list, or objects with a `pattern`.
/// Gives `None` where the raw text serves better, as for a number that YAML would retype.
pub(crate) fn strings(raw: &str) -> Option<Vec<String>> {
    let structured = raw.starts_with(['"', '\'', '[', '|', '>']) || raw.contains('\n');
    if !structured || raw.matches(['[', '{']).count() > 64 {
        return None;
    }
    let text = format!("value: {raw}");
    refuse_aliases(&text).ok()?;
    let document: Value = serde_yaml::from_str(&text).ok()?;
    let mut found = Vec::new();
    collect(&document["value"], &mut found);
    Some(found)
}

fn collect(value: &Value, found: &mut Vec<String>) {
    match value {
        Value::String(text) => found.push(text.trim().to_owned()),
        Value::Sequence(items) => items.iter().for_each(|item| collect(item, found)),
        Value::Mapping(_) if value["type"].as_str().is_none_or(|kind| kind == "path") => {
            ["pattern", "path", "paths", "files", "glob"]
                .iter()
                .for_each(|key| collect(&value[key], found));
        }
        _ => {}
    }
}

/// Aliases can expand without bound. Only a parser can tell one from the `&` and `*` in a comment or a glob.
fn refuse_aliases(text: &str) -> Result<(), String> {
    if text.contains('&') && text.contains('*') {
        outline::of(text)?;
    }
    Ok(())
}

/// Decodes a whole document. The error says what is wrong and where.
pub(crate) fn document<T: DeserializeOwned + Default>(text: &str) -> Result<T, String> {
    refuse_aliases(text)?;
    let mut found = None;
    // Whoever closes the file with `---`, as front matter is closed, adds an empty document.
    for document in serde_yaml::Deserializer::from_str(text) {
        if found.is_none() {
            found = Option::<T>::deserialize(document).map_err(|error| explain(text, &error))?;
        } else if Option::<IgnoredAny>::deserialize(document)
            .map_err(|error| explain(text, &error))?
            .is_some()
        {
            return Err("a line of `---` starts a second YAML document; remove that line".into());
        }
    }
    Ok(found.unwrap_or_default())
}

fn explain(text: &str, error: &serde_yaml::Error) -> String {
    match error.location() {
        Some(place) => with_advice(text, place.line(), &error.to_string()),
        None => error.to_string(),
    }
}

/// Adds the next step for the slips that are common when YAML is typed by hand. `line` counts from 1.
fn with_advice(text: &str, line: usize, message: &str) -> String {
    let line = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    let value = line
        .split_once(": ")
        .map_or(line, |(_, value)| value)
        .trim_start_matches([' ', '-', '[']);
    let advice = if line.trim_start_matches(' ').starts_with('\t') {
        "indent with spaces, since YAML allows no tabs there"
    } else if value.starts_with(['*', '@', '`']) || (value.starts_with('{') && !value.contains(':'))
    {
        // `readGuardAllow: *.md` and `filenamePattern: {number}-{slug}.md`.
        "put the value in quotes, since its first character means something in YAML"
    } else {
        return message.into();
    };
    format!("{message}; {advice}")
}

/// The names of a struct's fields, in the order of their declaration. A JSON map would sort them or not, as a feature
/// of the embedder's build decides.
pub(crate) fn keys_of(fields: &impl serde::Serialize) -> Vec<String> {
    let Ok(Value::Mapping(mapping)) = serde_yaml::to_value(fields) else {
        return Vec::new();
    };
    let keys = mapping.keys().filter_map(Value::as_str);
    keys.map(String::from).collect()
}

/// A string as a value on one line: plain where YAML would read it back the same, else quoted.
pub(crate) fn scalar(value: &str) -> String {
    let is_plain = value.starts_with(char::is_alphanumeric)
        && value.chars().all(|c| {
            c.is_alphanumeric() || "-_./ ()".contains(c) || (c == '#' && !value.contains(" #"))
        });
    if is_plain {
        value.into()
    } else {
        serde_json::Value::from(value).to_string()
    }
}
