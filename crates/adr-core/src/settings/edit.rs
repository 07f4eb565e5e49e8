//! Reads and sets one key. A change is a splice, so the file's comments and order stay.

use super::Settings;
use crate::check::Check;
use crate::markup::{front_matter, line_end};
use crate::yaml::scalar;
use crate::{Error, text};
use serde_json::Value;
use std::ops::Range;

impl Settings {
    /// The value of a key such as `readGuard` or `checks.broken-link`. It is null if unset.
    pub fn get(&self, key: &str) -> Result<Value, Error> {
        let all = serde_json::to_value(self).unwrap_or_default();
        let (outer, inner) = key.split_once('.').map_or((key, None), |(outer, inner)| (outer, Some(inner)));
        match (all.get(outer), inner) {
            (Some(value), None) => Ok(value.clone()),
            (Some(Value::Object(map)), Some(inner)) => {
                map.get(inner).cloned().map_or_else(|| default_within(outer, inner), Ok)
            }
            _ => {
                let keys: Vec<&str> =
                    all.as_object().into_iter().flat_map(|map| map.keys()).map(String::as_str).collect();
                let hint = text::nearest(outer, keys.clone()).map(|near| format!(" (did you mean `{near}`?)"));
                Err(Error::Settings(format!(
                    "unknown key `{key}`{}; the keys are {}",
                    hint.unwrap_or_default(),
                    keys.join(", ")
                )))
            }
        }
    }

    /// The text of a settings file with one key set. A list is given with commas, and `none` unsets a key that has no
    /// default. The result must be valid.
    pub fn set(file: &str, key: &str, value: &str) -> Result<String, Error> {
        let default = Self::default().get(key)?;
        if default.is_object() {
            return Err(Error::Settings(format!("`{key}` holds several settings; set one with `{key}.NAME VALUE`")));
        }
        let written = if default.is_array() || key.starts_with("statusWords.") {
            let list = value.strip_prefix('[').and_then(|list| list.strip_suffix(']')).unwrap_or(value);
            let mut depth = 0;
            let items = list.split(|c| {
                depth += i32::from(c == '{') - i32::from(c == '}');
                c == ',' && depth <= 0
            });
            let items = items.map(|item| item.trim().trim_matches('"')).filter(|item| !item.is_empty());
            format!("[{}]", items.map(scalar).collect::<Vec<_>>().join(", "))
        } else if default.is_null() && value == "none" {
            "null".into()
        } else {
            scalar(value)
        };
        let newline = text::newline(file);
        let mut changed = file.to_owned();
        if !changed.is_empty() && !changed.ends_with('\n') {
            changed.push_str(newline);
        }
        match key.split_once('.') {
            None => put(&mut changed, 0..usize::MAX, "", key, &written, newline),
            Some((outer, inner)) => put_nested(&mut changed, outer, &scalar(inner), &written, newline),
        }
        Self::parse(&changed)?;
        Ok(changed)
    }
}

/// The default of a key such as `checks.cycle`, which must be one that could be set.
fn default_within(outer: &str, inner: &str) -> Result<Value, Error> {
    if outer == "checks" {
        let check = Check::named(inner).map_err(|fault| Error::Settings(format!("checks: {fault}")))?;
        return Ok(serde_json::to_value(check.level).unwrap_or_default());
    }
    Settings::parse(&format!("{outer}: {{{}: []}}", Value::from(inner))).map(|_| Value::Array(Vec::new()))
}

fn put(file: &mut String, within: Range<usize>, indent: &str, key: &str, value: &str, newline: &str) {
    let within = within.start..within.end.min(file.len());
    let Some(old) = find(file, within.clone(), indent, key) else {
        return file.insert_str(within.end, &format!("{indent}{key}: {value}{newline}"));
    };
    // Comments inside the old value stay: the first on the key's line, the others below it.
    let comments = file[old.clone()].lines().enumerate().filter_map(|(number, line)| {
        let blanked = front_matter::blank_syntax(line);
        let at = line.match_indices('#').map(|(at, _)| at).find(|&at| blanked[at..].trim().is_empty())?;
        Some(if number == 0 {
            line[line[..at].trim_end().len()..].to_owned()
        } else {
            format!("{newline}{indent}{}", &line[at..])
        })
    });
    let comments: String = comments.collect();
    file.replace_range(old, &format!(" {value}{comments}"));
}

fn put_nested(file: &mut String, outer: &str, key: &str, value: &str, newline: &str) {
    let Some(mut block) = find(file, 0..file.len(), "", outer) else {
        return file.push_str(&format!("{outer}:{newline}  {key}: {value}{newline}"));
    };
    if file[block.clone()].trim_start().starts_with('{') {
        let mut map = Settings::parse(file).and_then(|settings| settings.get(outer)).unwrap_or_default();
        map[key] = crate::yaml::document::<Value>(value).unwrap_or_default();
        return put(file, 0..usize::MAX, "", outer, &map.to_string(), newline);
    }
    block = line_end(file, block.start).1..line_end(file, block.end).1;
    let first =
        file[block.clone()].lines().find(|line| line.trim_start().starts_with(char::is_alphanumeric)).unwrap_or("  ");
    let indent = first[..first.len() - first.trim_start().len()].to_owned();
    put(file, block, &indent, key, value, newline);
}

/// From after the key's colon to the end of its value's last line.
fn find(file: &str, within: Range<usize>, indent: &str, key: &str) -> Option<Range<usize>> {
    let (mut at, mut found) = (within.start, None::<Range<usize>>);
    while at < within.end {
        let (end, next) = line_end(file, at);
        let line = file[at..end].strip_prefix(indent).unwrap_or("");
        match &mut found {
            None => {
                let value = line.split_once(':').filter(|(name, _)| name.trim_end().trim_matches(['"', '\'']) == key);
                found = value.map(|(_, value)| end - value.len()..end);
            }
            Some(_) if line.trim().is_empty() || line.trim_start().starts_with('#') => {}
            Some(value) if line.starts_with([' ', '\t', '-', ']', '}']) => value.end = end,
            Some(_) => break,
        }
        at = next;
    }
    found
}
