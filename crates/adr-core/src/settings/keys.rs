//! Reads and sets one key. A change is a splice, so the file's comments and order stay.

use super::{Settings, check_levels, splice};
use crate::{Error, text, yaml};
use serde_json::Value;

impl Settings {
    /// The value of a key such as `readGuard` or `checks.broken-link`. It is null if unset.
    pub fn get(&self, key: &str) -> Result<Value, Error> {
        let all = serde_json::to_value(self).unwrap_or_default();
        let Some((outer, inner)) = key.split_once('.') else {
            return all.get(key).cloned().ok_or_else(|| self.unknown_key(key));
        };
        let Some(Value::Object(group)) = all.get(outer) else {
            return Err(self.unknown_key(key));
        };
        match group.get(inner) {
            Some(value) => Ok(value.clone()),
            None => default_within(outer, inner),
        }
    }

    /// The text of a settings file with one key set. A list is given with commas, and `none` unsets
    /// a key that has no default. The result must be valid.
    pub fn set(file: &str, key: &str, value: &str) -> Result<String, Error> {
        // The default shows which kind of value the key takes.
        let written = match Self::default().get(key)? {
            Value::Object(_) => {
                return Err(Error::Settings(format!(
                    "`{key}` holds several settings; set one with `{key}.NAME VALUE`"
                )));
            }
            Value::Array(_) => list(value),
            Value::Null if value == "none" => "null".into(),
            _ => yaml::scalar(value),
        };
        let keys: Vec<&str> = key.splitn(2, '.').collect();
        let changed = splice::set(file, &keys, &written).map_err(Error::Settings)?;
        Self::parse(&changed)?;
        Ok(changed)
    }

    /// The value for [`Self::set`] that keeps what the list at `key` holds, and adds `more`.
    pub fn with_added(&self, key: &str, more: &str) -> Result<String, Error> {
        let Value::Array(held) = self.get(key)? else {
            return Err(Error::Settings(format!(
                "`{key}` is no list, so nothing can be added to it; set it instead"
            )));
        };
        let held: Vec<&str> = held.iter().filter_map(Value::as_str).collect();
        let mut items: Vec<String> = held.iter().map(|item| format!("\"{item}\"")).collect();
        for item in split_at_commas(without_brackets(more)) {
            if !held.contains(&item.trim()) {
                items.push(item.into());
            }
        }
        Ok(items.join(","))
    }

    fn unknown_key(&self, key: &str) -> Error {
        let keys = yaml::keys_of(self);
        let outer = key.split('.').next().unwrap_or(key);
        let hint = match text::nearest(outer, keys.iter().map(String::as_str)) {
            Some(near) => format!(" (did you mean `{near}`?)"),
            None => String::new(),
        };
        let keys = keys.join(", ");
        Error::Settings(format!("unknown key `{key}`{hint}; the keys are {keys}"))
    }
}

/// The default of a key such as `checks.cycle`, which must be one that could be set.
fn default_within(outer: &str, inner: &str) -> Result<Value, Error> {
    if outer == "checks" {
        let level = check_levels::default_of(inner).map_err(Error::Settings)?;
        return Ok(serde_json::to_value(level).unwrap_or_default());
    }
    // The other group is `statusWords`. Parsing the key names the valid ones if it is wrong.
    Settings::parse(&format!("{outer}: {{{}: []}}", Value::from(inner)))?;
    Ok(Value::Array(Vec::new()))
}

/// `a, b` or `[a, b]` as a YAML list.
fn list(value: &str) -> String {
    let mut items = Vec::new();
    for part in split_at_commas(without_brackets(value)) {
        let item = part.trim().trim_matches('"');
        if !item.is_empty() {
            items.push(as_text(item));
        }
    }
    format!("[{}]", items.join(", "))
}

fn without_brackets(value: &str) -> &str {
    value
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
        .unwrap_or(value)
}

/// The comma in a glob such as `*.{md,rst}` parts nothing, nor does one within double quotes.
fn split_at_commas(value: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut open_braces = 0;
    let mut is_quoted = false;
    for (at, character) in value.char_indices() {
        match character {
            '{' => open_braces += 1,
            '}' => open_braces -= 1,
            '"' => is_quoted = !is_quoted,
            ',' if open_braces <= 0 && !is_quoted => {
                parts.push(&value[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    parts.push(&value[start..]);
    parts
}

/// Without quotes, a folder named `2024` would be a number.
fn as_text(item: &str) -> String {
    let written = yaml::scalar(item);
    match yaml::document(&written) {
        Ok(Value::String(_)) => written,
        _ => Value::from(item).to_string(),
    }
}
