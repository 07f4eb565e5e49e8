//! Codex CLI. It replies as Claude Code does, but cannot ask.

use super::{Event, Host, Request, patch_action, read_common, text};
use crate::install::{Item, Setup};
use adr_guard::Action;
use serde_json::Value;

pub(super) const HOST: Host = Host {
    name: "codex",
    read,
    reply: super::claude::reply,
    setup,
    allows_comments: false,
    scope_for_subfolders: None,
};

fn read(event: Event, payload: &Value) -> Option<Request> {
    read_common(event, payload, |name, input| match name {
        "Bash" => Some(Action::Shell(text(input, "command")?.into())),
        "apply_patch" => Some(patch_action(text(input, "command")?)),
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
            "PreToolUse",
            "pretooluse --host codex",
            Some("^(Bash|apply_patch|Edit|Write|mcp__.*adr_compaction)$"),
            10,
        ),
        Item::toml_server(folder.join("config.toml"), setup.program("adr")),
        Item::skill(&folder),
    ])
}
