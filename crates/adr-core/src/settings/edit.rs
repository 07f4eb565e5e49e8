//! Reads and sets one key. A change is a splice, so the file's comments and order stay.

use super::{Settings, splice};
use crate::check::Check;
use crate::yaml::{self, scalar};
use crate::{Error, text};
use serde_json::Value;

impl Settings {
    /// The value of a key such as `readGuard` or `checks.broken-link`. It is null if unset.
    pub fn get(&self, key: &str) -> Result<Value, Error> {
        let all = serde_json::to_value(self).unwrap_or_default();
        let (outer, inner) = match key.split_once('.') {
            Some((outer, inner)) => (outer, Some(inner)),
            None => (key, None),
        };
        match (all.get(outer), inner) {
            (Some(value), None) => Ok(value.clone()),
            (Some(Value::Object(map)), Some(inner)) => match map.get(inner) {
                Some(value) => Ok(value.clone()),
                None => default_within(outer, inner),
            },
            _ => Err(self.unknown_key(key, outer)),
        }
    }

    /// `outer` is the part of `key` before any dot.
    fn unknown_key(&self, key: &str, outer: &str) -> Error {
        let keys = yaml::keys_of(self);
        let hint = match text::nearest(outer, keys.iter().map(String::as_str)) {
            Some(near) => format!(" (did you mean `{near}`?)"),
            None => String::new(),
        };
        let keys = keys.join(", ");
        Error::Settings(format!("unknown key `{key}`{hint}; the keys are {keys}"))
    }

    /// The text of a settings file with one key set. A list is given with commas, and `none` unsets a key that has no
    /// default. The result must be valid.
    pub fn set(file: &str, key: &str, value: &str) -> Result<String, Error> {
        let default = Self::default().get(key)?;
        if default.is_object() {
            return Err(Error::Settings(format!(
                "`{key}` holds several settings; set one with `{key}.NAME VALUE`"
            )));
        }
        let written = if default.is_array() || key.starts_with("statusWords.") {
            list(value)
        } else if default.is_null() && value == "none" {
            "null".into()
        } else {
            scalar(value)
        };
        let keys: Vec<&str> = key.splitn(2, '.').collect();
        let changed = splice::set(file, &keys, &written).map_err(Error::Settings)?;
        Self::parse(&changed)?;
        Ok(changed)
    }
}

/// The default of a key such as `checks.cycle`, which must be one that could be set.
fn default_within(outer: &str, inner: &str) -> Result<Value, Error> {
    if outer == "checks" {
        let check =
            Check::named(inner).map_err(|fault| Error::Settings(format!("checks: {fault}")))?;
        return Ok(serde_json::to_value(check.level).unwrap_or_default());
    }
    Settings::parse(&format!("{outer}: {{{}: []}}", Value::from(inner)))
        .map(|_| Value::Array(Vec::new()))
}

/// `a, b` or `[a, b]` as a YAML list. The comma in a glob such as `*.{md,rst}` parts nothing.
fn list(value: &str) -> String {
    let value = value
        .strip_prefix('[')
        .and_then(|list| list.strip_suffix(']'))
        .unwrap_or(value);
    let mut depth = 0;
    let parts = value.split(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth <= 0
    });
    let mut items = Vec::new();
    for item in parts
        .map(|part| part.trim().trim_matches('"'))
        .filter(|item| !item.is_empty())
    {
        // Without quotes, a folder named `2024` would be a number.
        let stays_text = yaml::document::<Value>(&scalar(item)).is_ok_and(|read| read.is_string());
        items.push(if stays_text {
            scalar(item)
        } else {
            Value::from(item).to_string()
        });
    }
    format!("[{}]", items.join(", "))
}
