//! Gemini CLI. It drops text before a tool runs, so it denies before and tells after.

use super::{
    Bounds, Event, Host, Request, Subject, context, edits, read_action, read_common, search_action,
    shell_action, text,
};
use crate::install::{self, Item, Need, Scope, Setup};
use adr_guard::Verdict;
use serde_json::{Value, json};

pub(super) const HOST: Host = Host {
    name: "gemini",
    read,
    reply,
    setup,
    allows_comments: true,
    scope_for_subfolders: Some(Scope::User),
    prompt_event: Some("BeforeAgent"),
    signs: &[".gemini", "GEMINI.md"],
    scope: Scope::Project,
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
        "read_file" => read_action(
            input,
            "file_path",
            Bounds::StartAndEnd("start_line", "end_line"),
        ),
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
                Event::UserPromptSubmit => "BeforeAgent",
                _ => event.name(),
            };
            context(name, &text)
        }
        _ => json!({}),
    }
}

fn setup(setup: &mut Setup) -> Result<Vec<Item>, String> {
    // The variable stands for the home folder, and not for `.gemini` in it.
    let home = setup.without_local()?.folder("", "GEMINI_CLI_HOME", "")?;
    let folder = home.join(".gemini");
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
        Item::keyed(
            &settings,
            &["mcpServers", "adr"],
            json!({ "command": setup.program("adr"), "args": ["mcp"] }),
        ),
        Item::file(folder.join("commands/adr.toml"), &command),
        Item::compaction_skill(&folder),
        Item::decisions_skill(&folder),
    ];
    for (name, event, matcher) in [
        ("SessionStart", Event::SessionStart, None),
        ("BeforeAgent", Event::UserPromptSubmit, None),
        ("BeforeTool", Event::PreToolUse, Some(tools)),
        ("AfterTool", Event::PostToolUse, Some(tools)),
    ] {
        let hook = json!({ "type": "command", "command": setup.hook(HOST, event).portable(), "timeout": 10_000 });
        items.push(Item::grouped_hook(&settings, name, matcher, hook));
    }
    // The first release wrote this list. It is deprecated, and a project's list hides the user's own.
    for tool in install::READ_ONLY_TOOLS {
        let allowed = Item::listed(&settings, &["tools", "allowed"], format!("mcp_adr_{tool}"));
        items.push(allowed.with_need(Need::Obsolete));
    }
    // Policies take its place, but the host reads none from a project.
    if setup.scope == Scope::User {
        items.push(Item::file(folder.join("policies/adr.toml"), &policy()));
    } else {
        setup.steps.push("Gemini CLI asks before each of our tools. `adr install gemini --user` allows those that only read.".into());
    }
    Ok(items)
}

fn policy() -> String {
    let mut policy = String::from("# Written by `adr install`. These tools only read.\n");
    for tool in install::READ_ONLY_TOOLS {
        policy += &format!(
            "\n[[rule]]\nmcpName = \"adr\"\ntoolName = \"{tool}\"\ndecision = \"allow\"\npriority = 100\n"
        );
    }
    policy
}
