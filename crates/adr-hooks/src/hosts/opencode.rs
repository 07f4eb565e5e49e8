//! OpenCode. Its hooks are JavaScript, so a small plugin passes each handler's two arguments on.

use super::{
    Bounds, Event, Host, Request, Subject, edits, read_action, search_action, shell_action,
    subject_of, text,
};
use crate::install::{self, Item, Scope, Setup};
use adr_guard::{Caller, Start, Verdict};
use serde_json::{Value, json};

pub(super) const HOST: Host = Host {
    name: "opencode",
    read,
    reply,
    setup,
    allows_comments: true,
    scope_for_subfolders: None,
    prompt_event: Some("chat.message"),
    signs: &[".opencode", "opencode.json", "opencode.jsonc"],
    scope: Scope::Project,
};

const PLUGIN: &str = include_str!("../../assets/opencode-plugin.js");
/// The plugin as each earlier release wrote it.
const EARLIER_PLUGINS: &[&str] = &[include_str!("../../assets/released/opencode-plugin-1.js")];
/// Words in the opening of the prompts with which the host makes titles and summaries.
const UTILITY_PROMPTS: [&str; 4] = [
    "title generator",
    "summarizing conversations",
    "summarization",
    "summarize what was done",
];

fn read(event: Event, payload: &Value) -> Option<Request> {
    let (input, output, mut caller) = (&payload["input"], &payload["output"], Caller::default());
    caller.session = text(input, "sessionID").map(Into::into);
    caller.agent = caller
        .session
        .clone()
        .filter(|_| payload["subagent"] == true);
    (caller.can_deny, caller.can_tell) = (event == Event::PreToolUse, event != Event::PreToolUse);
    let arguments = if event == Event::PreToolUse {
        &output["args"]
    } else {
        &input["args"]
    };
    let prompt = output["system"][0]
        .as_str()
        .unwrap_or_default()
        .lines()
        .find(|line| !line.is_empty())
        .unwrap_or_default()
        .to_lowercase();
    let subject = match event {
        Event::PreToolUse | Event::PostToolUse => {
            subject_of(text(input, "tool")?, arguments, tool)?
        }
        Event::UserPromptSubmit => Subject::Prompt(text(output, "prompt")?.into()),
        _ if UTILITY_PROMPTS.iter().any(|words| prompt.contains(words)) => return None,
        _ if payload["source"] == "compact" => Subject::Start(Start::Compacted),
        _ if caller.agent.is_some() || event == Event::SubagentStart => {
            Subject::Start(Start::Continued)
        }
        _ => Subject::Start(Start::Request),
    };
    let folder = std::path::Path::new(text(payload, "cwd").unwrap_or("."))
        .join(text(arguments, "workdir").unwrap_or_default());
    Some(Request {
        folder,
        caller,
        subject,
    })
}

fn tool(name: &str, input: &Value) -> Option<Subject> {
    match name {
        "read" => read_action(input, "filePath", Bounds::OffsetAndLimit),
        "bash" => shell_action(input),
        "grep" => Some(search_action(input, "path", "include")),
        "edit" => edits::replace(input, "filePath"),
        "write" => edits::write(input, "filePath"),
        "apply_patch" => Some(edits::patch(text(input, "patchText")?)),
        _ => None,
    }
}

fn reply(_: Event, verdict: Verdict) -> Value {
    match verdict {
        Verdict::Deny(reason) => json!({ "deny": reason }),
        Verdict::Tell(text) | Verdict::Ask(text) => json!({ "context": text }),
        _ => json!({}),
    }
}

fn setup(setup: &mut Setup) -> Result<Vec<Item>, String> {
    let base = setup
        .without_local()?
        .folder("", "XDG_CONFIG_HOME", ".config")?;
    let (base, folder) = if setup.scope == Scope::User {
        (base.join("opencode"), "")
    } else {
        (base, ".opencode")
    };
    let settings = Some(base.join("opencode.jsonc"))
        .filter(|file| file.exists())
        .unwrap_or(base.join("opencode.json"));
    let folder = base.join(folder);
    setup
        .steps
        .push("Restart OpenCode. The plugin is for version 1; version 2 does not run it.".into());
    let plugin = PLUGIN.replacen(
        "\"adr-hook\"",
        &Value::from(setup.program("adr-hook")).to_string(),
        1,
    );
    Ok(vec![
        Item::revised_file(folder.join("plugins/adr.js"), &plugin, EARLIER_PLUGINS),
        Item::keyed(
            &settings,
            &["mcp", "adr"],
            json!({ "type": "local", "command": [setup.program("adr"), "mcp"] }),
        ),
        // The host runs any tool unasked, unless its settings say otherwise.
        Item::ask_before(&settings, "adr_adr_propose"),
        Item::file(folder.join("commands/adr.md"), install::COMMAND),
        Item::compaction_skill(&folder),
        Item::decisions_skill(&folder),
    ])
}
