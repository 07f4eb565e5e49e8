//! Entries in JSON settings, edited in the syntax tree so that layout and comments stay.

use super::ours;
use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstArray, CstInputValue, CstNode, CstObject, CstRootNode};
use serde_json::Value;

const PERMISSION: &str = "permission";
const ASK: &str = "ask";

pub(super) enum Json {
    /// An entry in the list for an event: a hook, or a group that holds one.
    Hook(String, Value),
    /// A string in a list.
    Listed(&'static [&'static str; 2], String),
    /// Our MCP server in a map of servers.
    Server(&'static [&'static str; 2], Value),
    /// OpenCode's permission to ask before one of our tools, by its name there. The person's own choice stays.
    AskBefore(&'static str),
}

impl Json {
    /// `None` if something else has our name.
    pub(super) fn add(&self, text: &str, allows_comments: bool) -> Result<Option<String>, String> {
        let root = parse(text, allows_comments)?;
        if matches!(self, Self::AskBefore(_)) && !takes_our_permission(&root) {
            return Ok(Some(text.into()));
        }
        let [outer, inner] = self.keys();
        let misshapen = || format!("has a `{outer}.{inner}` of an unexpected shape; repair it");
        let object = root
            .object_value_or_create()
            .and_then(|top| top.object_value_or_create(outer))
            .ok_or_else(misshapen)?;
        let list = || object.array_value_or_create(inner).ok_or_else(misshapen);
        match self {
            Self::Hook(_, group) => {
                let groups = list()?;
                let ours: Vec<CstNode> = groups
                    .elements()
                    .into_iter()
                    .filter(|group| is_our_hook(group) || our_hooks(group).next().is_some())
                    .collect();
                if !matches!(&ours[..], [only] if only.to_serde_value().as_ref() == Some(group)) {
                    // An older entry of ours gives its place to the new one.
                    let place = ours.first().and_then(CstNode::element_index);
                    remove_hooks(&groups);
                    let place = place.unwrap_or(groups.elements().len());
                    groups.insert(place, input_for(&groups, group));
                }
            }
            Self::Listed(_, item) if position(&list()?, item).is_none() => {
                drop(list()?.append(item.as_str().into()))
            }
            Self::AskBefore(_) if object.get(inner).is_none() => {
                drop(object.append(inner, ASK.into()))
            }
            Self::Listed(..) | Self::AskBefore(_) => {}
            Self::Server(_, server) => match object.get(inner).and_then(|entry| entry.value()) {
                // The person may have given ours more settings.
                Some(existing) => return Ok(is_our_server(&existing).then(|| text.into())),
                None => drop(object.append(inner, input(server))),
            },
        }
        Ok(Some(root.to_string()))
    }

    pub(super) fn remove(&self, text: &str, allows_comments: bool) -> Result<String, String> {
        let root = parse(text, allows_comments)?;
        let [outer, inner] = self.keys();
        let Some((top, object)) = root
            .object_value()
            .and_then(|top| Some((top.clone(), top.object_value(outer)?)))
        else {
            return Ok(text.into());
        };
        let is_gone = match (self, object.array_value(inner)) {
            (Self::Hook(..), Some(groups)) => remove_hooks(&groups) && groups.elements().is_empty(),
            (Self::Listed(_, item), Some(list)) => {
                position(&list, item).map(CstNode::remove).is_some() && list.elements().is_empty()
            }
            (Self::Server(..), _) => object
                .get(inner)
                .and_then(|entry| entry.value())
                .is_some_and(|server| is_our_server(&server)),
            (Self::AskBefore(_), _) => object
                .get(inner)
                .and_then(|entry| entry.value()?.to_serde_value())
                .is_some_and(|value| value == ASK),
            _ => false,
        };
        if is_gone {
            remove_key(&object, inner);
            if object.properties().is_empty() {
                remove_key(&top, outer);
            }
        }
        Ok(root.to_string())
    }

    fn keys(&self) -> [&str; 2] {
        match self {
            Self::Hook(event, _) => ["hooks", event],
            Self::Listed(keys, _) | Self::Server(keys, _) => **keys,
            Self::AskBefore(tool) => [PERMISSION, tool],
        }
    }
}

/// `text` with the version of the format, which some hosts require of a file of hooks.
pub(super) fn add_version(text: &str, allows_comments: bool) -> Result<String, String> {
    let root = parse(text, allows_comments)?;
    let top = root
        .object_value_or_create()
        .ok_or("does not hold a JSON object; repair it")?;
    if top.get("version").is_none() {
        top.insert(0, "version", input(&1.into()));
    }
    Ok(root.to_string())
}

fn parse(text: &str, allows_comments: bool) -> Result<CstRootNode, String> {
    let text = if text.trim().is_empty() { "{}\n" } else { text };
    let invalid = |error: &dyn std::fmt::Display| format!("is not valid JSON ({error}); repair it");
    if !allows_comments {
        serde_json::from_str::<serde::de::IgnoredAny>(text).map_err(|error| invalid(&error))?;
    }
    let options = ParseOptions {
        allow_loose_object_property_names: false,
        allow_missing_commas: false,
        allow_single_quoted_strings: false,
        ..ParseOptions::default()
    };
    CstRootNode::parse(text, &options).map_err(|error| invalid(&error))
}

fn our_hooks(group: &CstNode) -> impl Iterator<Item = CstNode> + use<> {
    let hooks = group
        .as_object()
        .and_then(|group| group.array_value("hooks"))
        .map(|hooks| hooks.elements());
    hooks.into_iter().flatten().filter(is_our_hook)
}

fn is_our_hook(hook: &CstNode) -> bool {
    hook.to_serde_value()
        .is_some_and(|hook| hook["command"].as_str().is_some_and(ours::is_hook))
}

/// Whether there were any. A group keeps the person's own hooks.
fn remove_hooks(groups: &CstArray) -> bool {
    let mut found = false;
    for group in groups.elements() {
        if is_our_hook(&group) {
            found = true;
            group.remove();
            continue;
        }
        let ours: Vec<CstNode> = our_hooks(&group).collect();
        let all = group
            .as_object()
            .and_then(|group| group.array_value("hooks"))
            .map_or(0, |hooks| hooks.elements().len());
        found |= !ours.is_empty();
        if all > 0 && ours.len() == all {
            group.remove()
        } else {
            ours.into_iter().for_each(CstNode::remove)
        }
    }
    found
}

/// The server `adr` may be another program's, and `"permission": "allow"` is the person's choice for every tool.
fn takes_our_permission(root: &CstRootNode) -> bool {
    let Some(top) = root.object_value() else {
        return false;
    };
    let server = top
        .object_value("mcp")
        .and_then(|servers| servers.get("adr")?.value());
    let is_one_for_all = top.get(PERMISSION).is_some() && top.object_value(PERMISSION).is_none();
    server.is_some_and(|server| is_our_server(&server)) && !is_one_for_all
}

/// OpenCode lists the program with its arguments; the other hosts list them apart.
fn is_our_server(server: &CstNode) -> bool {
    let server = server.to_serde_value().unwrap_or_default();
    let mut words = Vec::new();
    for part in [&server["command"], &server["args"]] {
        match part {
            Value::Array(items) => words.extend(items.iter().filter_map(Value::as_str)),
            single => words.extend(single.as_str()),
        }
    }
    ours::is_server(&words)
}

fn position(list: &CstArray, item: &str) -> Option<CstNode> {
    list.elements()
        .into_iter()
        .find(|element| element.to_serde_value().is_some_and(|value| value == item))
}

fn remove_key(object: &CstObject, key: &str) {
    object.get(key).into_iter().for_each(|entry| entry.remove());
}

/// The parser's library spreads a list over several lines for an object, and cannot undo that. So a person's list on one
/// line gets the object as raw text, which is what the library takes a number for.
fn input_for(list: &CstArray, value: &Value) -> CstInputValue {
    if list.elements().is_empty() || list.to_string().contains('\n') {
        return input(value);
    }
    CstInputValue::Number(value.to_string())
}

fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(truth) => CstInputValue::Bool(*truth),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(map) => CstInputValue::Object(
            map.iter()
                .map(|(key, value)| (key.clone(), input(value)))
                .collect(),
        ),
    }
}
