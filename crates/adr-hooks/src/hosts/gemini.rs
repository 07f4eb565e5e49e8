//! Gemini CLI. It drops text before a tool runs, so it denies before and tells after.

use super::{
    Bounds, Event, Host, Request, Subject, context, edits, read_action, read_common, search_action,
    shell_action, text,
};
use crate::install::{self, Item, Scope, Setup};
use adr_guard::Verdict;
use serde_json::{Value, json};

pub(super) const HOST: Host = Host {
    name: "gemini",
    read,
    reply,
    setup,
    allows_comments: true,
    scope_for_subfolders: Some(Scope::User),
    prompt_event: "BeforeAgent",
};

fn read(event: Event, payload: &Value) -> Option<Request> {
    let mut request = read_common(event, payload, tool)?;
    request.caller.can_tell = event != Event::PreToolUse;
    if payload["tool_name"] == "run_shell_command" {
        request
            .folder
            .extend(text(&payload["tool_input"], "dir_path"));
    }
    if let Subject::Prompt(prompt) = &mut request.subject {
        *prompt = without_hook_text(prompt).into();
    }
    Some(request)
}

/// The host puts the text of hooks, such as our own brief, before a session's first prompt.
fn without_hook_text(prompt: &str) -> &str {
    let Some(inside) = prompt.strip_prefix("<hook_context>") else {
        return prompt;
    };
    match inside.split_once("</hook_context>") {
        Some((_, own)) => own.trim_start(),
        None => prompt,
    }
}

fn tool(name: &str, input: &Value) -> Option<Subject> {
    match name {
        "read_file" => read_action(input, "file_path", Bounds::StartAndEnd),
        "run_shell_command" => shell_action(input),
        "grep_search" if input["names_only"] != true => {
            Some(search_action(input, "dir_path", "include_pattern"))
        }
        "replace" => edits::replace(input, "file_path"),
        "write_file" => edits::write(input, "file_path"),
        _ => None,
    }
}

fn reply(event: Event, verdict: Verdict) -> Value {
    match verdict {
        Verdict::Deny(reason) => json!({ "decision": "deny", "reason": reason }),
        Verdict::Tell(text) | Verdict::Ask(text) => {
            let name = match event {
                Event::PostToolUse => "AfterTool",
                Event::UserPromptSubmit => HOST.prompt_event,
                _ => event.name(),
            };
            context(name, &text)
        }
        _ => json!({}),
    }
}

fn setup(setup: &mut Setup) -> Result<Vec<Item>, String> {
    let folder = setup.without_local()?.folder(".gemini", "", ".gemini")?;
    let settings = folder.join("settings.json");
    setup
        .steps
        .push("Start Gemini CLI in the project's root, and trust the folder.".into());
    let tools = "^(read_file|run_shell_command|grep_search|replace|write_file)$";
    let prompt = install::COMMAND
        .rsplit("-->")
        .next()
        .unwrap_or_default()
        .trim()
        .replace("$ARGUMENTS", "{{args}}");
    let command = format!(
        "# Written by `adr install`.\ndescription = \"Say which architecture decisions hold\"\nprompt = '''\n{prompt}\n'''\n"
    );
    let mut items = vec![
        setup.hook(
            &settings,
            "SessionStart",
            "sessionstart --host gemini",
            None,
            10_000,
        ),
        setup.hook(
            &settings,
            HOST.prompt_event,
            "userpromptsubmit --host gemini",
            None,
            10_000,
        ),
        setup.hook(
            &settings,
            "BeforeTool",
            "pretooluse --host gemini",
            Some(tools),
            10_000,
        ),
        setup.hook(
            &settings,
            "AfterTool",
            "posttooluse --host gemini",
            Some(tools),
            10_000,
        ),
        Item::keyed(
            &settings,
            &["mcpServers", "adr"],
            json!({ "command": setup.program("adr"), "args": ["mcp"] }),
        ),
        Item::file(folder.join("commands/adr.toml"), &command),
        Item::compaction_skill(&folder),
        Item::decisions_skill(&folder),
    ];
    items.extend(
        install::READ_ONLY_TOOLS
            .map(|tool| Item::listed(&settings, &["tools", "allowed"], format!("mcp_adr_{tool}"))),
    );
    Ok(items)
}
