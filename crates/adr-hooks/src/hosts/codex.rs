//! Codex CLI. It replies as Claude Code does, but cannot ask.

use super::{Event, Host, Request, edits, read_common, shell_action, text};
use crate::install::{Item, Setup};
use serde_json::Value;

pub(super) const HOST: Host = Host {
    name: "codex",
    read,
    reply: super::claude::reply,
    setup,
    allows_comments: false,
    scope_for_subfolders: None,
    prompt_event: "UserPromptSubmit",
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
    Ok(vec![
        setup.hook(
            &hooks,
            "SessionStart",
            "sessionstart --host codex",
            None,
            10,
        ),
        setup.hook(
            &hooks,
            "SubagentStart",
            "subagentstart --host codex",
            None,
            10,
        ),
        setup.hook(
            &hooks,
            HOST.prompt_event,
            "userpromptsubmit --host codex",
            None,
            10,
        ),
        setup.hook(
            &hooks,
            "PreToolUse",
            "pretooluse --host codex",
            Some("^(Bash|apply_patch|Edit|Write|mcp__.*adr_compaction)$"),
            10,
        ),
        Item::toml_server(folder.join("config.toml"), setup.program("adr")),
        Item::compaction_skill(&folder),
        Item::decisions_skill(&folder),
    ])
}
