//! Reads a hook's payload in bounded memory.
//!
//! A payload carries a tool's whole input and output, and a tree of all that can take seventy times its bytes. So only
//! what an adapter reads is kept, and the rest is checked and skipped.

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};
use std::borrow::Cow;
use std::fmt;

/// Every key that an adapter reads, at any depth.
pub(super) const KEYS: &[&str] = &[
    // Of the call.
    "agentId",
    "agent_id",
    "args",
    "conversation_id",
    "cursor_version",
    "cwd",
    "input",
    "output",
    "parentAgentId",
    "parent_agent_id",
    "permission_mode",
    "prompt",
    "sessionID",
    "sessionId",
    "session_id",
    "source",
    "subagent",
    "system",
    "timestamp",
    "tool",
    "toolArgs",
    "toolName",
    "tool_input",
    "tool_name",
    "trigger",
    "workspace_roots",
    // Of a tool's input.
    "allow_multiple",
    "code",
    "command",
    "content",
    "dir_path",
    "edits",
    "endLine",
    "end_line",
    "filePath",
    "file_path",
    "file_text",
    "glob",
    "include",
    "includePattern",
    "include_pattern",
    "limit",
    "names_only",
    "newString",
    "new_str",
    "new_string",
    "notebook_path",
    "offset",
    "oldString",
    "old_str",
    "old_string",
    "output_mode",
    "patchText",
    "path",
    "paths",
    "replaceAll",
    "replace_all",
    "replacements",
    "startLine",
    "start_line",
    "view_range",
    "workdir",
    "working_directory",
];

/// The keys of the texts that are no names, and may fill the payload.
const LONG_TEXTS: &[&str] = &[
    "code",
    "command",
    "content",
    "file_text",
    "input",
    "newString",
    "new_str",
    "new_string",
    "oldString",
    "old_str",
    "old_string",
    "patchText",
    "prompt",
    "system",
    "toolArgs",
    "tool_input",
];
/// The longest path that Linux opens. A longer name is dropped, since a path is copied for each folder in it.
pub(super) const LONGEST_NAME: usize = 4096;
/// The deepest that an adapter looks, as in `tool_input.edits[0].old_string`.
const DEEPEST: usize = 4;
/// How many items of a list of edits an adapter reads.
const MOST_EDITS: usize = 256;

/// The object that a host sent, with only the listed keys, and only the first items of each array.
pub(super) fn read(payload: &[u8]) -> Result<Value, &'static str> {
    let mut json = serde_json::Deserializer::from_slice(
        payload.strip_prefix(b"\xef\xbb\xbf").unwrap_or(payload),
    );
    match (Pruned {
        depth: 0,
        longest_text: LONGEST_NAME,
        most_items: 1,
    })
    .deserialize(&mut json)
    {
        Ok(value) if value.is_object() && json.end().is_ok() => Ok(value),
        _ => Err("the payload is not a JSON object"),
    }
}

/// A tool's arguments, which some hosts send as a string of JSON.
pub(super) fn unwrap(arguments: &Value) -> Cow<'_, Value> {
    match arguments.as_str().map(|json| read(json.as_bytes())) {
        Some(Ok(object)) => Cow::Owned(object),
        _ => Cow::Borrowed(arguments),
    }
}

#[derive(Clone, Copy)]
struct Pruned {
    depth: usize,
    longest_text: usize,
    most_items: usize,
}

impl<'de> DeserializeSeed<'de> for Pruned {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Value, D::Error> {
        if self.depth > DEEPEST {
            json.deserialize_ignored_any(IgnoredAny)?;
            return Ok(Value::Null);
        }
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Pruned {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut kept = Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            if !KEYS.contains(&key.as_str()) {
                entries.next_value::<IgnoredAny>()?;
                continue;
            }
            let longest_text = if LONG_TEXTS.contains(&key.as_str()) {
                usize::MAX
            } else {
                LONGEST_NAME
            };
            let most_items = match key.as_str() {
                // The arguments lie at depth 1, or at the top where they came as a string. An item of a list lies deeper.
                "edits" | "replacements" if self.depth <= 1 => MOST_EDITS,
                "view_range" if self.depth <= 1 => 2,
                _ => 1,
            };
            kept.insert(
                key,
                entries.next_value_seed(Self {
                    depth: self.depth + 1,
                    longest_text,
                    most_items,
                })?,
            );
        }
        Ok(kept.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let inner = Self {
            depth: self.depth + 1,
            most_items: 1,
            ..self
        };
        let mut kept = Vec::new();
        while kept.len() < self.most_items {
            match items.next_element_seed(inner)? {
                Some(item) => kept.push(item),
                None => return Ok(kept.into()),
            }
        }
        while items.next_element::<IgnoredAny>()?.is_some() {}
        Ok(kept.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(if text.len() <= self.longest_text {
            text.into()
        } else {
            Value::Null
        })
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(truth.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }
}
