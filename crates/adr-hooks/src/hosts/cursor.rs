//! Cursor. It takes text only at a session's start and after a tool.

use super::{
    Bounds, Event, Host, Request, Subject, edits, payload, read_action, search_action,
    shell_action, subject_of, text,
};
use crate::install::{Item, Need, Scope, Setup};
use adr_guard::{Caller, FileEdit, Start, Verdict};
use serde_json::{Value, json};
use std::path::PathBuf;

pub(super) const HOST: Host = Host {
    name: "cursor",
    read,
    reply,
    setup,
    allows_comments: true,
    scope_for_subfolders: None,
    prompt_event: None,
    signs: &[".cursor", ".cursorrules", ".cursorignore"],
    scope: Scope::Project,
};

fn read(event: Event, payload: &Value) -> Option<Request> {
    let mut caller = Caller::default();
    let session = text(payload, "conversation_id").or(text(payload, "session_id"));
    caller.session = session.map(Into::into);
    caller.can_deny = event == Event::PreToolUse;
    caller.can_tell = event != Event::PreToolUse;
    let input = payload::unwrap(&payload["tool_input"]);
    let subject = match event {
        // Only `preCompact` has a trigger. It takes no text, but the warnings are then given again.
        Event::SessionStart if text(payload, "trigger").is_some() => {
            caller.can_tell = false;
            Subject::Start(Start::Compacted)
        }
        Event::SessionStart => Subject::Start(Start::Fresh),
        Event::PreToolUse | Event::PostToolUse => {
            subject_of(text(payload, "tool_name")?, &input, tool)?
        }
        Event::SubagentStart | Event::UserPromptSubmit => return None,
    };
    let mut folder = workspace(payload)?;
    folder.extend(text(payload, "cwd"));
    folder.extend(text(&input, "working_directory").or(text(&input, "cwd")));
    Some(Request {
        folder,
        caller,
        subject,
    })
}

/// A user's hook starts in `~/.cursor`, so our own folder says nothing of the project.
fn workspace(payload: &Value) -> Option<PathBuf> {
    let Some(root) = payload["workspace_roots"][0]
        .as_str()
        .or(text(payload, "cwd"))
    else {
        return std::env::var_os("CURSOR_PROJECT_DIR").map(Into::into);
    };
    // On Windows a root is written as in a URI: `/c:/shop`.
    let has_drive = cfg!(windows) && root.get(2..3) == Some(":");
    Some(if has_drive { &root[1..] } else { root }.into())
}

fn tool(name: &str, input: &Value) -> Option<Subject> {
    // The arguments of the tools for files are not documented, and reports give both keys.
    let file = if input["file_path"].is_null() {
        "path"
    } else {
        "file_path"
    };
    match name {
        "Read" => read_action(input, file, Bounds::OffsetAndLimit),
        "Shell" => shell_action(input),
        "Grep" if text(input, "output_mode").is_none_or(|mode| mode == "content") => {
            Some(search_action(input, file, "glob"))
        }
        "Write" if input["content"].is_string() => edits::write(input, file),
        "Write" => edits::replace(input, file),
        "Delete" => Some(Subject::Edit(vec![FileEdit::Remove(
            text(input, file)?.into(),
        )])),
        _ => None,
    }
}

fn reply(_: Event, verdict: Verdict) -> Value {
    match verdict {
        // Some versions give the model the message that is meant for the person.
        Verdict::Deny(reason) => {
            json!({ "permission": "deny", "agent_message": reason, "user_message": reason })
        }
        Verdict::Tell(text) | Verdict::Ask(text) => json!({ "additional_context": text }),
        _ => json!({}),
    }
}

fn setup(setup: &mut Setup) -> Result<Vec<Item>, String> {
    let folder = setup.without_local()?.folder(".cursor", "", ".cursor")?;
    let hooks = folder.join("hooks.json");
    // The server's starting folder is not documented.
    let arguments = ["mcp", "-C", "${workspaceFolder}"];
    let server = json!({ "type": "stdio", "command": setup.program("adr"), "args": arguments });
    let mut items = vec![
        Item::version(&hooks),
        Item::keyed(&folder.join("mcp.json"), &["mcpServers", "adr"], server),
        Item::compaction_skill(&folder),
        Item::decisions_skill(&folder),
    ];
    setup.steps.push(
        "Open the project in Cursor, trust the workspace, and enable the MCP server `adr`.".into(),
    );
    // Users report that a silent hook before a tool can block it, so there is one only where it has something to refuse.
    let before_tools = if setup.refuses_calls() {
        Need::Wanted
    } else {
        setup.steps.push("If you later set `readGuard: guard` or `ruleNotices: deny`, install again, so that Cursor can refuse a call.".into());
        Need::Optional
    };
    let tools = "Read|Shell|Grep|Write|Delete";
    for (name, event, matcher, need) in [
        ("sessionStart", Event::SessionStart, None, Need::Wanted),
        ("preCompact", Event::SessionStart, None, Need::Wanted),
        ("preToolUse", Event::PreToolUse, Some(tools), before_tools),
        ("postToolUse", Event::PostToolUse, Some(tools), Need::Wanted),
    ] {
        let hook = json!({ "command": setup.hook(HOST, event).portable(), "timeout": 10 });
        items.push(Item::flat_hook(&hooks, name, matcher, hook).with_need(need));
    }
    Ok(items)
}
