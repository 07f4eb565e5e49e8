//! Copilot and Cursor. The payloads of VS Code and Cursor are written after their documentation.

use adr_hooks::{Event, Host, Scope};
use serde_json::{Value, json};

const RETIRED: &str = "docs/adr/0001-poll.md";
const WARNING: &str = "ADR-0001 is superseded";
const CITATION: &str = "This edit cites ADR-0001";

struct Stage(tempfile::TempDir);

impl Stage {
    fn new(settings: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(folder.path().join("docs/adr")).unwrap();
        for (name, text) in [
            (RETIRED, "# 1. Poll\n\nStatus: Superseded by ADR-2\n"),
            ("docs/adr/0002-push.md", "# 2. Push\n\nStatus: Accepted\n"),
            ("a.rs", "// ADR-0001\n"),
            (".adr.yaml", settings),
        ] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    /// The reply, which is null for silence.
    fn send(&self, host: Host, event: Event, mut payload: Value) -> Value {
        if host.name == "cursor" {
            payload["workspace_roots"] = json!([self.0.path()]);
            payload["conversation_id"] = "c".into();
            payload["cursor_version"] = "3.9".into();
            payload["cwd"] = "".into();
        } else {
            payload["timestamp"] = 1.into();
            payload["cwd"] = json!(self.0.path());
        }
        let reply = host
            .respond(event, payload.to_string().as_bytes(), 0)
            .unwrap();
        reply.map_or(Value::Null, |reply| serde_json::from_str(&reply).unwrap())
    }
}

fn host(name: &str) -> Host {
    name.parse().unwrap()
}

#[track_caller]
fn assert_holds(text: &Value, words: &str) {
    assert!(
        text.as_str().is_some_and(|text| text.contains(words)),
        "{text} lacks `{words}`"
    );
}

#[test]
fn each_tool_of_copilot_is_told_about_once_it_has_run() {
    let patch = "*** Begin Patch\n*** Add File: a.rs\n+// ADR-0001\n*** End Patch\n";
    let change = json!({ "filePath": "a.rs", "oldString": "x", "newString": "// ADR-0001" });
    for (tool, input, words) in [
        (
            "view",
            json!({ "path": RETIRED, "view_range": [1, -1] }),
            WARNING,
        ),
        (
            "view",
            json!({ "path": RETIRED }).to_string().into(),
            WARNING,
        ),
        (
            "bash",
            json!({ "command": format!("cat {RETIRED}") }),
            WARNING,
        ),
        (
            "rg",
            json!({ "paths": [RETIRED], "output_mode": "content" }),
            WARNING,
        ),
        (
            "create",
            json!({ "path": "a.rs", "file_text": "// ADR-0001\n" }),
            CITATION,
        ),
        (
            "edit",
            json!({ "path": "a.rs", "old_str": "x", "new_str": "// ADR-0001" }),
            CITATION,
        ),
        ("apply_patch", patch.into(), CITATION),
        // Those of VS Code.
        (
            "read_file",
            json!({ "filePath": RETIRED, "startLine": 1, "endLine": 200 }),
            WARNING,
        ),
        (
            "run_in_terminal",
            json!({ "command": format!("cat {RETIRED}") }),
            WARNING,
        ),
        (
            "grep_search",
            json!({ "query": "Poll", "includePattern": "docs/adr/0001*" }),
            "ADR-0001",
        ),
        (
            "create_file",
            json!({ "filePath": "a.rs", "content": "// ADR-0001\n" }),
            CITATION,
        ),
        ("replace_string_in_file", change.clone(), CITATION),
        (
            "multi_replace_string_in_file",
            json!({ "replacements": [{}, change] }),
            CITATION,
        ),
        ("apply_patch", json!({ "input": patch }), CITATION),
    ] {
        for payload in [
            json!({ "toolName": tool, "toolArgs": input }),
            json!({ "tool_name": tool, "tool_input": input }),
        ] {
            let stage = Stage::new("");
            assert!(
                stage
                    .send(host("copilot"), Event::PreToolUse, payload.clone())
                    .is_null()
            );
            let reply = stage.send(host("copilot"), Event::PostToolUse, payload);
            assert_holds(&reply["additionalContext"], words);
            assert_holds(&reply["hookSpecificOutput"]["additionalContext"], words);
        }
    }
}

#[test]
fn each_tool_of_cursor_is_told_about_once_it_has_run() {
    for (tool, input, words) in [
        ("Read", json!({ "file_path": RETIRED }), WARNING),
        (
            "Shell",
            json!({ "command": "cat 0001*", "working_directory": "docs/adr" }),
            WARNING,
        ),
        (
            "Shell",
            json!({ "command": format!("cat {RETIRED}"), "cwd": "" }),
            WARNING,
        ),
        (
            "Grep",
            json!({ "pattern": "Poll", "path": RETIRED }),
            WARNING,
        ),
        (
            "Write",
            json!({ "file_path": "a.rs", "content": "// ADR-0001\n" }),
            CITATION,
        ),
    ] {
        let stage = Stage::new("");
        let payload = json!({ "tool_name": tool, "tool_input": input });
        assert!(
            stage
                .send(host("cursor"), Event::PreToolUse, payload.clone())
                .is_null()
        );
        let reply = stage.send(host("cursor"), Event::PostToolUse, payload);
        assert_holds(&reply["additional_context"], words);
    }
}

#[test]
fn the_guard_refuses_in_each_hosts_own_words() {
    let stage = Stage::new("readGuard: guard\n");
    let call =
        |tool| json!({ "tool_name": tool, "tool_input": { "command": "cat docs/adr/*.md" } });
    let reply = stage.send(host("copilot"), Event::PreToolUse, call("run_in_terminal"));
    assert_eq!(reply["permissionDecision"], "deny");
    assert_eq!(reply["hookSpecificOutput"]["permissionDecision"], "deny");
    let reply = stage.send(host("cursor"), Event::PreToolUse, call("Shell"));
    assert_eq!(reply["permission"], "deny");
    assert_holds(&reply["agent_message"], "context");
}

#[test]
fn of_several_copies_only_the_first_gives_the_brief() {
    let copies = [
        Host::CLAUDE,
        host("copilot"),
        host("copilot").installed_in(Scope::User),
    ];
    let stage = Stage::new("");
    // The first copy answers a second start too, as after a clear.
    for _ in 0..2 {
        let start = json!({ "sessionId": "s", "source": "new" });
        let replies = copies.map(|copy| stage.send(copy, Event::SessionStart, start.clone()));
        assert_holds(&replies[0]["additionalContext"], "ADR-0001 → ADR-0002");
        assert!(replies[1].is_null() && replies[2].is_null());
    }
}

#[test]
fn a_warning_is_given_again_after_a_compaction() {
    for name in ["copilot", "cursor"] {
        let stage = Stage::new("");
        let read =
            json!({ "session_id": "s", "tool_name": "Read", "tool_input": { "path": RETIRED } });
        let is_told = || {
            !stage
                .send(host(name), Event::PostToolUse, read.clone())
                .is_null()
        };
        assert!(is_told() && !is_told());
        let compaction = json!({ "session_id": "s", "trigger": "auto" });
        assert!(
            stage
                .send(host(name), Event::SessionStart, compaction)
                .is_null()
        );
        assert!(is_told());
    }
}
