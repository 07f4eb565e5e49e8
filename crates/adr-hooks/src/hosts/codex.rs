//! Codex CLI. It replies as Claude Code does, but cannot ask.

use super::{Event, Host, Request, edits, read_common, shell_action, text};
use crate::install::{Item, Scope, Setup};
use serde_json::{Value, json};

pub(super) const HOST: Host = Host {
    name: "codex",
    read,
    reply: super::claude::reply,
    setup,
    allows_comments: false,
    scope_for_subfolders: None,
    prompt_event: Some("UserPromptSubmit"),
    signs: &[".codex"],
    scope: Scope::Project,
};

fn read(event: Event, payload: &Value) -> Option<Request> {
    read_common(event, payload, |name, input| match name {
        "Bash" => shell_action(input),
        "apply_patch" => Some(edits::patch(text(input, "command")?)),
        _ => None,
    })
}

fn setup(setup: &mut Setup) -> Result<Vec<Item>, String> {
    let folder = setup
        .without_local()?
        .folder(".codex", "CODEX_HOME", ".codex")?;
    let hooks = folder.join("hooks.json");
    setup.steps.push(
        "Start Codex, trust the project, and trust the new hooks (`/hooks`). Until then it skips them silently.".into(),
    );
    let tools = "^(Bash|apply_patch|Edit|Write|mcp__.*adr_compaction)$";
    let mut items = vec![
        Item::toml_server(folder.join("config.toml"), setup.program("adr")),
        Item::compaction_skill(&folder),
        Item::decisions_skill(&folder),
    ];
    for (name, event, matcher) in [
        ("SessionStart", Event::SessionStart, None),
        ("SubagentStart", Event::SubagentStart, None),
        ("UserPromptSubmit", Event::UserPromptSubmit, None),
        ("PreToolUse", Event::PreToolUse, Some(tools)),
    ] {
        let command = setup.hook(HOST, event);
        let hook = json!({ "type": "command", "command": command.portable(), "commandWindows": command.through_cmd(), "timeout": 10 });
        items.push(Item::grouped_hook(&hooks, name, matcher, hook));
    }
    Ok(items)
}
