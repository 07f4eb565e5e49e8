//! The binary `adr-hook`, on every captured payload and on bad input.

use serde_json::{Value, json};
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

fn project() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("docs/adr")).unwrap();
    let records = [
        ("docs/adr/0001-x.md", "Status: Superseded by ADR-9\n"),
        (
            "docs/adr/0009-z.md",
            "# Store money as integer cents\n\nStatus: Accepted\n",
        ),
        (".adr.yaml", ""),
    ];
    records
        .iter()
        .for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn spawn(folder: &Path, args: &[&str], input: &[u8]) -> Child {
    let mut hook = Command::new(env!("CARGO_BIN_EXE_adr-hook"));
    hook.args(args)
        .current_dir(folder)
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = hook.spawn().unwrap();
    // With bad arguments it ends without reading.
    let _ = child.stdin.take().unwrap().write_all(input);
    child
}

fn finish(child: Child) -> String {
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    String::from_utf8(output.stdout).unwrap()
}

fn read_of(session: usize, padding: usize) -> Vec<u8> {
    let input = json!({ "command": "cat docs/adr/0001-x.md", "description": "x".repeat(padding) });
    json!({ "session_id": session.to_string(), "tool_name": "Bash", "tool_input": input })
        .to_string()
        .into()
}

/// The event that a payload's file is sent as, and words that the reply must hold. `None` is silence.
fn expectation(host: &str, name: &str) -> (&'static str, Option<&'static str>) {
    let is = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let warning = is(&["Read", "read", "Bash", "bash", "shell", "rep."]) || is(&["grep_search"]);
    let warning = (warning && !is(&["Failure"])).then_some("ADR-0001");
    match () {
        _ if is(&["Subagent", ".resume", ".compact"]) => (
            if is(&["Subagent"]) {
                "subagentstart"
            } else {
                "sessionstart"
            },
            Some("finds one"),
        ),
        _ if is(&["UserPromptSubmit", "BeforeAgent", "chat.message"]) => {
            ("userpromptsubmit", Some("ADR-0009 may bear on this task"))
        }
        _ if is(&["SessionStart", "transform"]) => ("sessionstart", Some("ADR-0001 → ADR-0009")),
        _ if is(&["Post", "After", "after"]) => ("posttooluse", warning),
        _ => (
            "pretooluse",
            warning.filter(|_| ["claude", "codex"].contains(&host)),
        ),
    }
}

#[test]
fn every_captured_payload_gets_the_reply_that_its_host_takes() {
    let (payloads, mut count) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/payloads"),
        0,
    );
    for (folder, host) in [
        ("claude-code", "claude"),
        ("codex", "codex"),
        ("gemini-cli", "gemini"),
        ("opencode", "opencode"),
    ] {
        for file in payloads
            .join(folder)
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path())
        {
            let (project, name) = (project(), file.file_name().unwrap().to_str().unwrap());
            let payload = std::fs::read_to_string(&file).unwrap().replace(
                "/home/user/project",
                &project.path().to_str().unwrap().replace('\\', "/"),
            );
            let (event, expected) = expectation(host, name);
            let reply = finish(spawn(
                project.path(),
                &[event, "--host", host],
                payload.as_bytes(),
            ));
            assert!(
                expected.map_or(reply.is_empty(), |words| reply.contains(words)),
                "{host} {name}: {reply}"
            );
            if expected.is_some() && host != "opencode" {
                let [payload, reply] =
                    [&payload, &reply].map(|text| serde_json::from_str::<Value>(text).unwrap());
                let text = &reply["hookSpecificOutput"]["additionalContext"];
                assert_eq!(
                    reply,
                    json!({ "hookSpecificOutput": { "hookEventName": payload["hook_event_name"], "additionalContext": text } })
                );
            }
            count += 1;
        }
    }
    assert!(count > 90, "only {count} payloads were found");
}

#[test]
fn the_words_of_each_tool_for_editing_are_looked_at() {
    let (file, cited) = ("a.rs", "// ADR-0001");
    let one = json!({ "file_path": file, "old_string": "old", "new_string": cited });
    let several = json!({ "file_path": file, "edits": [{ "old_string": "old", "new_string": "newer" }, { "old_string": "newer", "new_string": cited }] });
    let patches = [
        format!("*** Add File: b.rs\n+{cited}"),
        format!("*** Update File: {file}\n@@\n first\n-old\n+{cited}"),
        format!(
            "*** Update File: {file}\n*** Move to: b.rs\n@@ fn a\n-old\n+{cited}\n*** End of File"
        ),
    ];
    let mut calls = vec![
        ("claude", "Edit", one),
        ("claude", "MultiEdit", several),
        (
            "claude",
            "Write",
            json!({ "file_path": file, "content": cited }),
        ),
    ];
    for patch in patches {
        let command = format!("*** Begin Patch\n{patch}\n*** End Patch\n");
        calls.push(("codex", "apply_patch", json!({ "command": command })));
    }
    for (host, tool, input) in calls {
        let project = project();
        std::fs::write(project.path().join(file), "first\r\nold").unwrap();
        let payload = json!({ "tool_name": tool, "tool_input": input }).to_string();
        let reply = finish(spawn(
            project.path(),
            &["pretooluse", "--host", host],
            payload.as_bytes(),
        ));
        assert!(
            reply.contains("This edit cites ADR-0001"),
            "{payload}: {reply}"
        );
    }
}

#[test]
fn a_citation_that_moves_with_its_file_is_not_new() {
    let project = project();
    std::fs::write(project.path().join("a.rs"), "// ADR-0001\nold\n").unwrap();
    let patch = "*** Update File: a.rs\n*** Move to: b.rs\n@@\n // ADR-0001\n-old\n+new\n";
    let payload = json!({ "tool_name": "apply_patch", "tool_input": { "command": patch } });
    let args = ["pretooluse", "--host", "codex"];
    let reply = finish(spawn(project.path(), &args, payload.to_string().as_bytes()));
    assert!(!reply.contains("This edit cites"), "{reply}");
}

#[test]
fn what_the_host_adds_to_a_prompt_is_not_taken_for_the_task() {
    let task = "Store money as integer cents";
    for (host, prompt) in [
        (
            "gemini",
            format!("<hook_context>{task}</hook_context>\n\nthanks"),
        ),
        (
            "claude",
            format!("<task-notification>{task}</task-notification>"),
        ),
    ] {
        let payload = json!({ "prompt": prompt }).to_string();
        let args = ["userpromptsubmit", "--host", host];
        assert_eq!(
            finish(spawn(project().path(), &args, payload.as_bytes())),
            ""
        );
    }
}

#[test]
fn bad_arguments_and_bad_input_are_silent_and_exit_0() {
    let project = project();
    for args in [&[][..], &["nonsense"], &["pretooluse", "--host", "nobody"]] {
        assert_eq!(finish(spawn(project.path(), args, &read_of(0, 0))), "");
    }
    for input in [
        &b""[..],
        b"{",
        b"[]",
        b"\xff",
        br#"{"tool_name": "Read", "tool_input": 3}"#,
        &b"[".repeat(1 << 20),
        &read_of(0, 16 << 20),
    ] {
        assert_eq!(finish(spawn(project.path(), &["pretooluse"], input)), "");
    }
    assert!(
        finish(spawn(
            project.path(),
            &["pretooluse"],
            &read_of(0, (16 << 20) - 200)
        ))
        .contains("superseded")
    );
}

#[test]
fn without_a_log_it_says_and_writes_nothing() {
    let empty = tempfile::tempdir().unwrap();
    std::fs::write(empty.path().join(".adr-dir"), "").unwrap();
    assert_eq!(
        finish(spawn(
            empty.path(),
            &["sessionstart"],
            br#"{"session_id": "s"}"#
        )),
        ""
    );
    assert_eq!(empty.path().read_dir().unwrap().count(), 1);
}

#[test]
fn it_warns_where_it_cannot_keep_state_and_gives_the_full_path_of_the_cli() {
    let project = project();
    std::fs::write(project.path().join(".adr-state"), "").unwrap();
    let reply = finish(spawn(project.path(), &["pretooluse"], &read_of(0, 0)));
    let is_built = Path::new(env!("CARGO_BIN_EXE_adr-hook"))
        .with_file_name("adr")
        .exists();
    assert!(
        reply.contains(if is_built {
            "/adr context ADR-0001`"
        } else {
            "context ADR-0001`"
        }),
        "{reply}"
    );
}

#[test]
fn fifty_at_once_leave_a_whole_log_and_warn_each_session_once() {
    let project = project();
    let children: Vec<Child> = (0..50)
        .map(|number| spawn(project.path(), &["pretooluse"], &read_of(number / 2, 0)))
        .collect();
    assert_eq!(
        children
            .into_iter()
            .map(finish)
            .filter(|reply| !reply.is_empty())
            .count(),
        25
    );
    let log = adr_guard::Warnings::read(&adr_core::Project::open(project.path()).unwrap()).unwrap();
    assert!(log.warnings.iter().map(|warning| warning.id).eq(1..=25));
}

#[test]
fn each_limit_has_its_message() {
    let long = json!({ "tool_name": "Bash", "tool_input": { "command": "x".repeat(257 << 10) } })
        .to_string()
        .into_bytes();
    for (input, limit) in [(long, "256 KiB"), (read_of(0, 16 << 20), "16 MiB")] {
        let output = spawn(project().path(), &["pretooluse"], &input)
            .wait_with_output()
            .unwrap();
        assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains(limit));
    }
}

/// The limit is on the data segment, which holds all that the hook allocates.
#[cfg(target_os = "linux")]
#[test]
fn a_huge_payload_of_any_shape_is_judged_within_128_mib() {
    let project = project();
    let keys: String = (0..1_300_000)
        .map(|number| format!("\"{number}\":0,"))
        .collect();
    for bulk in [
        format!("[{}[]]", "[0],".repeat(15 << 18)),
        format!("{{{keys}\"last\":0}}"),
        "[".repeat(7 << 20) + &"]".repeat(7 << 20),
    ] {
        let input = format!(r#"{{"limit": {bulk}, "command": "cat docs/adr/0001-x.md"}}"#);
        let file = project.path().join("payload.json");
        std::fs::write(
            &file,
            format!(r#"{{"tool_input": {input}, "tool_name": "Bash"}}"#),
        )
        .unwrap();
        let mut shell = Command::new("/bin/sh");
        shell.args([
            "-c",
            "ulimit -d 131072 && exec \"$0\" pretooluse",
            env!("CARGO_BIN_EXE_adr-hook"),
        ]);
        shell
            .current_dir(project.path())
            .env_clear()
            .stdin(std::fs::File::open(file).unwrap());
        assert!(finish(shell.stdout(Stdio::piped()).spawn().unwrap()).contains("superseded"));
    }
}
