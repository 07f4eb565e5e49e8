//! One reply of the model, in the streaming format that each client expects.

use super::clients::Client;
use super::model::{Call, SUBAGENT_PROMPT};
use serde_json::{Value, json};

/// It also serves as the summary of a compaction.
const TEXT: &str = "<summary>done</summary>";

pub(super) fn events(client: Client, call: Option<Call>, number: usize) -> String {
    let (id, call) = (
        format!("call_{number:03}"),
        call.map(|call| tool(client, call)),
    );
    let events = match client {
        Client::Claude => anthropic(&id, call),
        Client::Codex => responses(&id, call),
        Client::Gemini => {
            let part = call.map_or(
                json!({ "text": TEXT }),
                |(name, args)| json!({ "functionCall": { "name": name, "args": args } }),
            );
            vec![
                json!({ "candidates": [{ "content": { "role": "model", "parts": [part] }, "finishReason": "STOP" }] }),
            ]
        }
        Client::Opencode | Client::Copilot => {
            let finish = if call.is_some() { "tool_calls" } else { "stop" };
            let delta = call.map_or(json!({ "role": "assistant", "content": TEXT }), |(name, arguments)| {
                json!({ "tool_calls": [{ "index": 0, "id": id, "type": "function", "function": { "name": name, "arguments": arguments.to_string() } }] })
            });
            vec![
                json!({ "choices": [{ "index": 0, "delta": delta }] }),
                json!({ "choices": [{ "index": 0, "delta": {}, "finish_reason": finish }] }),
            ]
        }
    };
    let event = |data: &Value| {
        format!(
            "{}data: {data}\n\n",
            data["type"]
                .as_str()
                .map(|kind| format!("event: {kind}\n"))
                .unwrap_or_default()
        )
    };
    events.iter().map(event).collect::<String>()
        + if matches!(client, Client::Opencode | Client::Copilot) {
            "data: [DONE]\n\n"
        } else {
            ""
        }
}

/// The client's own name and arguments for a call.
fn tool(client: Client, call: Call) -> (String, Value) {
    let subagent =
        |kind| json!({ "description": "look", "prompt": SUBAGENT_PROMPT, "subagent_type": kind });
    let (name, arguments) = match (client, call) {
        (Client::Claude, Call::Mcp(name, arguments)) => {
            return (format!("mcp__adr__{name}"), arguments);
        }
        (Client::Gemini, Call::Mcp(name, arguments)) => {
            return (format!("mcp_adr_{name}"), arguments);
        }
        (Client::Opencode, Call::Mcp(name, arguments)) => {
            return (format!("adr_{name}"), arguments);
        }
        (Client::Copilot, Call::Mcp(name, arguments)) => {
            return (format!("adr-{name}"), arguments);
        }
        (Client::Codex, Call::Mcp(name, arguments)) => (name, arguments),
        (Client::Claude, Call::Shell(command)) => ("Bash", json!({ "command": command })),
        (Client::Codex, Call::Shell(command)) => ("exec_command", json!({ "cmd": command })),
        (Client::Gemini, Call::Shell(command)) => {
            ("run_shell_command", json!({ "command": command }))
        }
        (Client::Opencode | Client::Copilot, Call::Shell(command)) => {
            ("bash", json!({ "command": command, "description": "run" }))
        }
        (Client::Claude, Call::Read(path)) => ("Read", json!({ "file_path": path })),
        (Client::Codex, Call::Read(path)) => (
            "exec_command",
            json!({ "cmd": format!("sed -n 1,200p {path}") }),
        ),
        (Client::Gemini, Call::Read(path)) => ("read_file", json!({ "file_path": path })),
        (Client::Opencode, Call::Read(path)) => ("read", json!({ "filePath": path })),
        (Client::Claude, Call::Write(path, line)) => {
            ("Write", json!({ "file_path": path, "content": line }))
        }
        (Client::Codex, Call::Write(path, line)) => (
            "apply_patch",
            json!(format!(
                "*** Begin Patch\n*** Add File: {path}\n+{line}\n*** End Patch\n"
            )),
        ),
        (Client::Gemini, Call::Write(path, line)) => {
            ("write_file", json!({ "file_path": path, "content": line }))
        }
        (Client::Opencode, Call::Write(path, line)) => {
            ("write", json!({ "filePath": path, "content": line }))
        }
        (Client::Copilot, Call::Read(path)) => ("view", json!({ "path": path })),
        (Client::Copilot, Call::Write(path, line)) => {
            ("create", json!({ "path": path, "file_text": line }))
        }
        (Client::Copilot, Call::Subagent(_)) => (
            "task",
            json!({ "name": "look", "description": "look", "prompt": SUBAGENT_PROMPT, "agent_type": "task" }),
        ),
        (Client::Opencode, Call::Subagent(_)) => ("task", subagent("general")),
        (_, Call::Subagent(_)) => ("Agent", subagent("general-purpose")),
    };
    (name.into(), arguments)
}

fn anthropic(id: &str, call: Option<(String, Value)>) -> Vec<Value> {
    let (block, delta, stop) = match call {
        Some((name, input)) => (
            json!({ "type": "tool_use", "id": format!("toolu_{id}"), "name": name, "input": {} }),
            json!({ "type": "input_json_delta", "partial_json": input.to_string() }),
            "tool_use",
        ),
        None => (
            json!({ "type": "text", "text": "" }),
            json!({ "type": "text_delta", "text": TEXT }),
            "end_turn",
        ),
    };
    let usage = json!({ "input_tokens": 10, "output_tokens": 5 });
    vec![
        json!({ "type": "message_start", "message": { "id": format!("msg_{id}"), "type": "message", "role": "assistant", "model": "scripted", "content": [], "usage": usage } }),
        json!({ "type": "content_block_start", "index": 0, "content_block": block }),
        json!({ "type": "content_block_delta", "index": 0, "delta": delta }),
        json!({ "type": "content_block_stop", "index": 0 }),
        json!({ "type": "message_delta", "delta": { "stop_reason": stop }, "usage": usage }),
        json!({ "type": "message_stop" }),
    ]
}

fn responses(id: &str, call: Option<(String, Value)>) -> Vec<Value> {
    let text = json!({ "type": "message", "role": "assistant", "id": id, "content": [{ "type": "output_text", "text": TEXT }] });
    let item = call.map_or(text, |(name, arguments)| {
        // A patch is free text.
        if arguments.is_string() {
            return json!({ "type": "custom_tool_call", "call_id": id, "name": name, "input": arguments });
        }
        let mut item =
            json!({ "type": "function_call", "call_id": id, "name": name, "arguments": arguments.to_string() });
        if name.starts_with("adr_") {
            item["namespace"] = "mcp__adr".into();
        }
        item
    });
    vec![
        json!({ "type": "response.created", "response": { "id": id } }),
        json!({ "type": "response.output_item.done", "item": item }),
        json!({ "type": "response.completed", "response": { "id": id, "usage": { "input_tokens": 10, "output_tokens": 5, "total_tokens": 15 } } }),
    ]
}
