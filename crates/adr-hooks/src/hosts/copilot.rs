//! GitHub Copilot: the CLI, the cloud agent and VS Code, which all load the hooks in `.github/hooks`.
//!
//! Its own hooks deny before a tool and tell after it, since only that is documented for all three.

use super::{
    Bounds, Event, Host, Request, Subject, claude, edits, payload, read_action, shell_action,
    subject_of, text, vscode,
};
use crate::install::{Item, Scope, Setup};
use adr_guard::{Action, Caller, Start, Verdict};
use serde_json::{Value, json};

pub(super) const HOST: Host = Host {
    name: "copilot",
    read,
    reply,
    setup,
    allows_comments: true,
    scope_for_subfolders: None,
    prompt_event: Some("userPromptSubmitted"),
    signs: &[
        ".github/agents",
        ".github/copilot",
        ".github/copilot-instructions.md",
        ".github/hooks",
        ".github/instructions",
        ".github/mcp.json",
        ".github/prompts",
        ".github/workflows/copilot-setup-steps.yml",
    ],
    scope: Scope::Project,
};

/// Claude Code's settings have no hook after a tool, so through them we tell before it.
pub(super) const THROUGH_CLAUDE: Host = Host {
    read: read_telling_at_once,
    ..HOST
};

/// Each of Copilot's payloads has a time, and none of Claude Code's has.
pub(super) fn has_sent(payload: &Value) -> bool {
    !payload["timestamp"].is_null() && payload["cursor_version"].is_null()
}

fn read(event: Event, payload: &Value) -> Option<Request> {
    let mut request = read_telling_at_once(event, payload)?;
    request.caller.can_tell &= event != Event::PreToolUse;
    Some(request)
}

/// Keys come in camel case or in snake case, by how the settings spell the event.
fn read_telling_at_once(event: Event, payload: &Value) -> Option<Request> {
    let either = |camel, snake| text(payload, camel).or(text(payload, snake));
    let mut caller = Caller::default();
    // A subagent has a session of its own, but not yet at its start.
    let session = either("parentAgentId", "parent_agent_id").or(either("sessionId", "session_id"));
    caller.session = session.map(Into::into);
    caller.agent = either("agentId", "agent_id").map(Into::into);
    caller.can_deny = event == Event::PreToolUse;
    let subject = match event {
        // Only `preCompact` has a trigger. Its reply is dropped, but the warnings are then given again.
        Event::SessionStart if text(payload, "trigger").is_some() => {
            caller.can_tell = false;
            Subject::Start(Start::Compacted)
        }
        Event::SessionStart if text(payload, "source") != Some("resume") => {
            Subject::Start(Start::Fresh)
        }
        Event::SessionStart | Event::SubagentStart => Subject::Start(Start::Continued),
        Event::UserPromptSubmit => {
            Subject::Prompt(without_pointer(text(payload, "prompt")?).into())
        }
        Event::PreToolUse | Event::PostToolUse => {
            let arguments = payload.get("toolArgs").unwrap_or(&payload["tool_input"]);
            let arguments = payload::unwrap(arguments);
            subject_of(either("toolName", "tool_name")?, &arguments, tool)?
        }
    };
    Some(Request {
        folder: text(payload, "cwd").unwrap_or(".").into(),
        caller,
        subject,
    })
}

/// The host puts the text of our own hook, and a blank line, before a subagent's task.
fn without_pointer(prompt: &str) -> &str {
    match prompt.split_once("\n\n") {
        Some((first, task)) if first.starts_with("Architecture decisions in ") => task,
        _ => prompt,
    }
}

/// In Claude Code's settings a tool has Claude Code's name, but keeps its own arguments.
fn tool(name: &str, input: &Value) -> Option<Subject> {
    match name {
        _ if text(input, "file_path").is_some() => claude::tool(name, input),
        "view" | "Read" => read_action(input, "path", Bounds::Pair("view_range")),
        "bash" | "powershell" | "Bash" => shell_action(input),
        "grep" | "rg" | "Grep" => search(input),
        "apply_patch" | "Edit" if let Some(patch) = input.as_str().or(text(input, "input")) => {
            Some(edits::patch(patch))
        }
        "str_replace_editor" | "Edit" if text(input, "command") == Some("view") => {
            tool("view", input)
        }
        "create" | "Write" => edits::write(input, "path"),
        "str_replace_editor" | "Edit" if text(input, "command") == Some("create") => {
            edits::write(input, "path")
        }
        "edit" | "str_replace_editor" | "Edit" => edits::replace(input, "path"),
        _ => vscode::tool(name, input),
    }
}

/// Of several paths, the first is judged.
fn search(input: &Value) -> Option<Subject> {
    if text(input, "output_mode") != Some("content") {
        return None;
    }
    let path = input["paths"][0]
        .as_str()
        .or(text(input, "paths"))
        .or(text(input, "path"));
    let glob = text(input, "glob").map(Into::into);
    Some(Subject::Tool(Action::Search(
        path.unwrap_or(".").into(),
        glob,
    )))
}

/// The CLI reads the keys at the top, and VS Code the same keys nested as for Claude Code. Each hears one of the two.
fn reply(event: Event, verdict: Verdict) -> Value {
    let nested = claude::reply(event, verdict)["hookSpecificOutput"].take();
    let mut reply = nested.as_object().cloned().unwrap_or_default();
    reply.shift_remove("hookEventName");
    reply.insert("hookSpecificOutput".into(), nested);
    reply.into()
}

fn setup(setup: &mut Setup) -> Result<Vec<Item>, String> {
    let folder = setup
        .without_local()?
        .folder(".github", "COPILOT_HOME", ".copilot")?;
    let hooks = folder.join("hooks/adr.json");
    let tools =
        "view|bash|powershell|grep|rg|create|edit|str_replace_editor|apply_patch|.*adr_compaction";
    let mut items = vec![
        Item::version(&hooks),
        Item::compaction_skill(&folder),
        Item::decisions_skill(&folder),
    ];
    for (name, event, matcher) in [
        ("sessionStart", Event::SessionStart, None),
        ("preCompact", Event::SessionStart, None),
        ("subagentStart", Event::SubagentStart, None),
        ("userPromptSubmitted", Event::UserPromptSubmit, None),
        ("preToolUse", Event::PreToolUse, Some(tools)),
        ("postToolUse", Event::PostToolUse, Some(tools)),
    ] {
        let hook = json!({ "type": "command", "command": setup.hook(HOST, event).portable(), "timeoutSec": 10 });
        items.push(Item::flat_hook(&hooks, name, matcher, hook));
    }

    let program = setup.program("adr");
    let server = json!({ "type": "stdio", "command": program, "args": ["mcp"] });
    if setup.scope == Scope::User {
        items.push(Item::keyed(
            &folder.join("mcp-config.json"),
            &["mcpServers", "adr"],
            server,
        ));
        setup.steps.push(format!(
            "Restart Copilot CLI. In VS Code, add the server with \"MCP: Add Server\": {program} mcp"
        ));
        return Ok(items);
    }
    items.push(Item::keyed(
        &folder.join("mcp.json"),
        &["mcpServers", "adr"],
        server.clone(),
    ));
    items.push(Item::keyed(
        &setup.root.join(".vscode/mcp.json"),
        &["servers", "adr"],
        server,
    ));
    setup.steps.extend([
        "Start Copilot CLI or VS Code in the project, and trust the folder.".into(),
        "For the cloud agent, install adr in .github/workflows/copilot-setup-steps.yml, and add the MCP server in the repository's settings.".into(),
    ]);
    Ok(items)
}
