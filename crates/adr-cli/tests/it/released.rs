//! No command, flag, JSON field or MCP argument that a release had is gone.
//!
//! Each file in `testdata/released` lists what one release offered, an item to a line. The test leaves the same list
//! for this build in `target/tmp/interface.txt`, which is the file to add at the next release.

use crate::sandbox::{Sandbox, run};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::Path;

type Items = BTreeSet<String>;

#[test]
fn everything_released_is_still_offered() {
    let project = Sandbox::demo();
    let mut offered = Items::new();
    add_command(&project, "", &mut offered);
    add_json_fields(&project, &mut offered);
    add_mcp_tools(&project, &mut offered);
    let list: String = offered.iter().map(|item| format!("{item}\n")).collect();
    std::fs::write(
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("interface.txt"),
        list,
    )
    .unwrap();

    let mut released = Items::new();
    for file in Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../testdata/released")
        .read_dir()
        .unwrap()
    {
        released.extend(
            std::fs::read_to_string(file.unwrap().path())
                .unwrap()
                .lines()
                .map(String::from),
        );
    }
    assert!(!released.is_empty());
    let gone: Vec<&String> = released.difference(&offered).collect();
    assert!(gone.is_empty(), "released, and now gone: {gone:#?}");
}

/// Adds a command with its flags and their values, and the same for its subcommands.
fn add_command(project: &Sandbox, command: &str, items: &mut Items) {
    let name = format!("adr{command}");
    for section in project.adr(&format!("{command} -h")).ok().split("\n\n") {
        let Some((heading, body)) = section.split_once(":\n") else {
            continue;
        };
        for entry in help_entries(body) {
            match heading {
                // The commands of `adr` itself stand under the headings of their jobs.
                _ if heading == "Commands" || (command.is_empty() && !entry.starts_with('-')) => {
                    let subcommand = entry.split(' ').next().unwrap();
                    if subcommand != "help" {
                        add_command(project, &format!("{command} {subcommand}"), items);
                    }
                }
                "Arguments" => add_values(&name, &entry, items),
                _ => add_flag(&name, &entry, items),
            }
        }
    }
    items.insert(name);
}

/// The entries of one section of the help, each on one line.
fn help_entries(section: &str) -> Vec<String> {
    // A flag with no short form is indented by six, and the rest of a description by more.
    const CONTINUATION: &str = "       ";
    let mut entries: Vec<String> = Vec::new();
    for line in section.lines() {
        match entries.last_mut() {
            Some(entry) if line.starts_with(CONTINUATION) => *entry += &format!(" {}", line.trim()),
            _ => entries.push(line.trim().into()),
        }
    }
    entries
}

/// `-s, --supersedes <ID>  A record that…` gives both spellings.
fn add_flag(command: &str, entry: &str, items: &mut Items) {
    for spelling in entry.split(' ').take_while(|word| word.starts_with('-')) {
        let flag = format!("{command} {}", spelling.trim_end_matches([',', '.']));
        add_values(&flag, entry, items);
        items.insert(flag);
    }
}

fn add_values(owner: &str, entry: &str, items: &mut Items) {
    let Some((_, rest)) = entry.split_once("[possible values: ") else {
        return;
    };
    let (values, _) = rest.split_once(']').unwrap();
    items.extend(values.split(", ").map(|value| format!("{owner} = {value}")));
}

fn add_json_fields(project: &Sandbox, items: &mut Items) {
    for name in project.adr("schema").ok().lines() {
        let schema: Value =
            serde_json::from_str(&project.adr(&format!("schema {name}")).ok()).unwrap();
        Fields {
            root: &schema,
            open: Vec::new(),
            items,
        }
        .add(&format!("json {name}"), &schema);
    }
}

fn add_mcp_tools(project: &Sandbox, items: &mut Items) {
    let client = json!({ "name": "tester", "version": "1" });
    let greeting =
        json!({ "protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client });
    let messages = [
        json!({ "jsonrpc": "2.0", "id": 1, "method": "initialize", "params": greeting }),
        json!({ "jsonrpc": "2.0", "method": "notifications/initialized" }),
        json!({ "jsonrpc": "2.0", "id": 2, "method": "tools/list" }),
    ];
    let input: String = messages
        .iter()
        .map(|message| format!("{message}\n"))
        .collect();
    let replies = run(&mut project.adr_command("mcp"), input).ok();
    let listed: Value = serde_json::from_str(replies.lines().last().unwrap()).unwrap();
    for tool in listed["result"]["tools"].as_array().unwrap() {
        let schema = &tool["inputSchema"];
        Fields {
            root: schema,
            open: Vec::new(),
            items,
        }
        .add(&format!("mcp {}", tool["name"].as_str().unwrap()), schema);
    }
}

/// Lists a JSON Schema's fields by their paths, so that the names of our types play no part.
struct Fields<'a> {
    root: &'a Value,
    /// The definitions being listed, since a type may hold itself.
    open: Vec<&'a str>,
    items: &'a mut Items,
}

impl<'a> Fields<'a> {
    fn add(&mut self, path: &str, schema: &'a Value) {
        if let Some(reference) = schema["$ref"].as_str()
            && !self.open.contains(&reference)
        {
            self.open.push(reference);
            self.add(
                path,
                self.root
                    .pointer(reference.trim_start_matches('#'))
                    .unwrap(),
            );
            self.open.pop();
        }
        // A field may cease to be null without breaking a reader.
        for kind in one_or_many(&schema["type"])
            .iter()
            .filter(|kind| *kind != "null")
        {
            self.items
                .insert(format!("{path}: {}", kind.as_str().unwrap()));
        }
        for value in one_or_many(&schema["enum"])
            .iter()
            .chain(one_or_many(&schema["const"]))
        {
            self.items.insert(format!("{path} = {value}"));
        }
        for keyword in ["allOf", "anyOf", "oneOf"] {
            for variant in one_or_many(&schema[keyword]) {
                self.add(path, variant);
            }
        }
        for (name, field) in schema["properties"].as_object().into_iter().flatten() {
            self.add(&format!("{path}.{name}"), field);
        }
        if schema["items"].is_object() {
            self.add(&format!("{path}[]"), &schema["items"]);
        }
        if schema["additionalProperties"].is_object() {
            self.add(&format!("{path}.*"), &schema["additionalProperties"]);
        }
        // A field that takes any value has no type to list.
        if *schema == json!(true)
            || schema
                .as_object()
                .is_some_and(|keys| keys.keys().all(|key| key == "description"))
        {
            self.items.insert(format!("{path}: any"));
        }
    }
}

fn one_or_many(value: &Value) -> &[Value] {
    match value {
        Value::Null => &[],
        Value::Array(values) => values,
        _ => std::slice::from_ref(value),
    }
}
