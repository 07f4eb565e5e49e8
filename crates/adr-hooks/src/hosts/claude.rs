//! Claude Code.

use super::{
    Bounds, Event, Host, Request, Subject, context, edits, read_action, read_common, search_action,
    shell_action, text,
};
use crate::install::{self, Item, Scope, Setup};
use adr_guard::Verdict;
use serde_json::{Value, json};

pub(super) const HOST: Host = Host {
    name: "claude",
    read,
    reply,
    setup,
    allows_comments: false,
    scope_for_subfolders: Some(Scope::Local),
    prompt_event: Some("UserPromptSubmit"),
    signs: &[".claude", "CLAUDE.md", "CLAUDE.local.md"],
    scope: Scope::Project,
};

fn read(event: Event, payload: &Value) -> Option<Request> {
    // The host also fires the event for prompts with its own report that a background task has ended.
    if text(payload, "prompt").is_some_and(|prompt| prompt.starts_with("<task-notification>")) {
        return None;
    }
    // Cursor can load Claude Code's settings, and blocks a call on a reply that it does not expect.
    let mut request =
        read_common(event, payload, tool).filter(|_| payload["cursor_version"].is_null())?;
    // With nobody there, `ask` refuses the call.
    let is_attended =
        std::env::var_os("CLAUDE_CODE_SESSION_ATTENDED").is_some_and(|value| value == "1");
    request.caller.can_ask = request.caller.can_deny
        && is_attended
        && text(payload, "permission_mode") != Some("dontAsk");
    Some(request)
}

pub(super) fn tool(name: &str, input: &Value) -> Option<Subject> {
    match name {
        "Read" => read_action(input, "file_path", Bounds::OffsetAndLimit),
        "Bash" => shell_action(input),
        "Grep" if text(input, "output_mode") == Some("content") => {
            Some(search_action(input, "path", "glob"))
        }
        "Edit" | "MultiEdit" => edits::replace(input, "file_path"),
        "Write" => edits::write(input, "file_path"),
        "NotebookEdit" => edits::replace(input, "notebook_path"),
        _ => None,
    }
}

pub(super) fn reply(event: Event, verdict: Verdict) -> Value {
    let decide = |decision: &str, reason: &str| json!({ "hookSpecificOutput": { "hookEventName": event.name(), "permissionDecision": decision, "permissionDecisionReason": reason } });
    match verdict {
        Verdict::Deny(reason) => decide("deny", &reason),
        Verdict::Ask(reason) => {
            let mut reply = decide("ask", &reason);
            reply["hookSpecificOutput"]["additionalContext"] = reason.into();
            reply
        }
        Verdict::Tell(text) => context(event.name(), &text),
        _ => json!({}),
    }
}

fn setup(setup: &mut Setup) -> Result<Vec<Item>, String> {
    let folder = setup.folder(".claude", "CLAUDE_CONFIG_DIR", ".claude")?;
    let settings = folder.join(if setup.scope == Scope::Local {
        "settings.local.json"
    } else {
        "settings.json"
    });
    let matcher = "^(Read|Bash|Grep|Edit|Write|MultiEdit|NotebookEdit|mcp__.*adr_compaction)$";
    let mut items = Vec::new();
    for (name, event, matcher) in [
        ("SessionStart", Event::SessionStart, None),
        ("SubagentStart", Event::SubagentStart, None),
        ("UserPromptSubmit", Event::UserPromptSubmit, None),
        ("PreToolUse", Event::PreToolUse, Some(matcher)),
    ] {
        let hook = json!({ "type": "command", "command": setup.hook(HOST, event).portable(), "timeout": 10 });
        items.push(Item::grouped_hook(&settings, name, matcher, hook));
    }
    items.extend(install::READ_ONLY_TOOLS.map(|tool| {
        Item::listed(
            &settings,
            &["permissions", "allow"],
            format!("mcp__adr__{tool}"),
        )
    }));
    let servers = match setup.scope {
        Scope::Local => {
            setup.steps.push(format!(
                "Register the MCP server for yourself: claude mcp add adr -- {} mcp",
                crate::cli_command()
            ));
            return Ok(items);
        }
        Scope::User => setup
            .folder("", "CLAUDE_CONFIG_DIR", "")?
            .join(".claude.json"),
        Scope::Project => {
            setup.steps.push(
                "Start Claude Code in the project's root, trust the folder, and approve the MCP server `adr`.".into(),
            );
            setup.root.join(".mcp.json")
        }
    };
    items.push(Item::keyed(
        &servers,
        &["mcpServers", "adr"],
        json!({ "command": setup.program("adr"), "args": ["mcp"] }),
    ));
    items.extend([
        Item::file(folder.join("commands/adr.md"), install::COMMAND),
        Item::compaction_skill(&folder),
        Item::decisions_skill(&folder),
    ]);
    Ok(items)
}
