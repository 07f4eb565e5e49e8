//! The tool list. Every session pays for it, so it is written by hand to stay within 6,144 bytes.

use serde_json::{Map, Value, json};

pub(crate) fn tools() -> Value {
    let plain = json!({ "type": "string" });
    let id = text("A record or section: 12, ADR-12, ADR-1.4.2#01 or its path");
    let actions = [
        "analyze", "start", "evidence", "stage", "batches", "submit", "review", "ask", "status",
        "archive", "restore", "cancel",
    ];
    let candidate = json!({
        "summary": rows(json!({ "text": plain, "sources": list(&plain) })),
        "replacements": rows(json!({ "id": plain, "title": plain, "content": plain })),
        "coverage": rows(json!({ "source": plain, "disposition": one_of(&["replace", "retain"]), "targets": list(&plain), "note": plain })),
    });
    json!([
        reader(
            "adr_context",
            "The architecture decisions that hold, for one record, a domain, an iteration or the whole log. A superseded ID \
             gives its successor. Follow `next` while `missing` names required constraints.",
            object(json!({
                "id": id,
                "domain": plain,
                "iteration": text("Such as 1.4.2"),
                "intent": { "type": "string", "enum": ["current", "rationale", "history"], "description": "current: the decision; rationale: also why; history: its lineage" },
                "cursor": text("`next` of the previous page, with the same other arguments"),
            }), &[]),
        ),
        reader(
            "adr_search",
            "Find decision records by words. Current ones come first, and a superseded hit is given as its successor.",
            object(json!({ "query": plain, "all": { "type": "boolean", "description": "List each record as itself" }, "limit": { "type": "integer" } }), &["query"]),
        ),
        reader("adr_show", "One record in brief: whether it holds, what replaced or changed it, doubts, headings with line numbers.", object(json!({ "id": id }), &["id"])),
        reader(
            "adr_for",
            "The decisions that bear on files or a task, best first, each with its rule. Ask before changing files.",
            object(json!({ "paths": list(&text("A file or folder, from the project root")), "base": text("Or a git ref: the files changed since"), "about": text("The task in words") }), &[]),
        ),
        reader("adr_status", "How many records have each status, what replaced what, and the newest decisions.", object(json!({}), &[])),
        {
            "name": "adr_compaction",
            "description": "Summarise, consolidate or archive the decision log under the user's review. Main agent only. Order: \
                analyze; start (mode; for consolidate also sources or domain), which asks the user about the scope and returns \
                plan and slots; evidence (follow next until required_done); stage (batch, candidate of at most 12,000 characters); \
                submit; ask. Each selected record needs a coverage row, each record that will be current a summary line, and a \
                replacement is a whole proposed record with a slot's id. batches, review and status read a plan. archive (sources) \
                and restore (plan or sources) go straight to ask. cancel ends a plan. Only the user can approve; no argument does.",
            "inputSchema": object(json!({
                "action": one_of(&actions),
                "plan": plain,
                "mode": one_of(&["summary", "consolidate"]),
                "sources": list(&plain),
                "domain": plain,
                "archive": { "type": "boolean" },
                "style": one_of(&["nygard", "madr", "ocp"]),
                "baseline": plain,
                "iteration": plain,
                "count": { "type": "integer", "description": "Records to reserve" },
                "extract": { "type": "boolean", "description": "Summary with no drafting" },
                "cursor": plain,
                "batch": text("A key; the same key replaces its batch"),
                "candidate": object(candidate, &[]),
            }), &["action"]),
            "annotations": { "readOnlyHint": false, "destructiveHint": false, "openWorldHint": false },
        },
        {
            "name": "adr_propose",
            "description": "Write a new proposed decision record, after adr_search has shown that none covers it. It accepts and \
                retires nothing: only the user does. Its notes name the decisions that it may overlap.",
            "inputSchema": object(json!({
                "title": text("The choice, in a few words"),
                "body": text("Its sections: context, decision, consequences. No title or status."),
                "supersedes": list(&plain),
                "partial": text("The one part of those that it replaces"),
                "amends": list(&plain),
                "domain": plain,
                "root": text("Which log, if there are several"),
            }), &["title"]),
            // Codex asks before a tool that writes only if it is not also called harmless.
            "annotations": { "readOnlyHint": false },
        },
    ])
}

/// A tool's arguments and their types, for an error that says how to call it.
pub(crate) fn arguments_of(name: &str) -> Option<String> {
    let described: Vec<String> = properties_of(name)?
        .iter()
        .map(|(name, schema)| format!("{name} ({})", schema["type"].as_str().unwrap_or_default()))
        .collect();
    Some(if described.is_empty() {
        "no arguments".into()
    } else {
        described.join(", ")
    })
}

/// The schema of each of a tool's arguments, by name.
pub(crate) fn properties_of(name: &str) -> Option<Map<String, Value>> {
    let tools = tools();
    let tool = tools.as_array()?.iter().find(|tool| tool["name"] == name)?;
    tool["inputSchema"]["properties"].as_object().cloned()
}

fn reader(name: &str, description: &str, input: Value) -> Value {
    json!({ "name": name, "description": description, "inputSchema": input, "annotations": { "readOnlyHint": true, "openWorldHint": false } })
}

fn text(description: &str) -> Value {
    json!({ "type": "string", "description": description })
}

fn one_of(words: &[&str]) -> Value {
    json!({ "type": "string", "enum": words })
}

fn list(items: &Value) -> Value {
    json!({ "type": "array", "items": items })
}

fn rows(properties: Value) -> Value {
    list(&object(properties, &[]))
}

fn object(properties: Value, required: &[&str]) -> Value {
    let mut schema = json!({ "type": "object", "properties": properties });
    if !required.is_empty() {
        schema["required"] = required.into();
    }
    schema
}

#[cfg(test)]
mod tests {
    use adr_compact::compaction::Request;
    use serde_json::{Value, json};
    use std::collections::BTreeSet;

    /// The names that a request takes in place of the wrong one in `arguments`, as its error lists them.
    fn expected(arguments: Value) -> BTreeSet<String> {
        let error = serde_json::from_value::<Request>(arguments)
            .unwrap_err()
            .to_string();
        let (_, names) = error.split_once("expected").unwrap();
        names
            .split('`')
            .skip(1)
            .step_by(2)
            .map(String::from)
            .collect()
    }

    #[test]
    fn the_schema_of_the_compaction_tool_names_every_argument_and_action() {
        let schema = super::properties_of("adr_compaction").unwrap();
        let named: BTreeSet<String> = schema.keys().cloned().collect();
        assert_eq!(named, expected(json!({ "wrong": 1 })));
        let actions: BTreeSet<String> =
            serde_json::from_value(schema["action"]["enum"].clone()).unwrap();
        assert_eq!(actions, expected(json!({ "action": "wrong" })));
    }
}
