mod choosing;
mod only_ours;
mod upgrading;

use crate::sandbox::Sandbox;
#[cfg(unix)]
use crate::sandbox::run;

const THEIRS: [(&str, &str); 8] = [
    (
        ".cursor/hooks.json",
        "{\n  \"version\": 1,\n  \"hooks\": {\n    \"postToolUse\": [{ \"command\": \"lint\" }]\n  }\n}\n",
    ),
    (
        ".vscode/mcp.json",
        "{\n  // ours\n  \"servers\": {\n    \"other\": {}\n  }\n}\n",
    ),
    (
        ".claude/settings.json",
        "{\n\t\"model\": 1.50,\n\t\"hooks\": {\n\t\t\"PreToolUse\": [\n\t\t\t{\"hooks\": [{\"command\": \"lint\"}]}\n\t\t]\n\t}\n}\n",
    ),
    (".codex/config.toml", "# ours\nmodel = \"m\"\n"),
    (
        ".gemini/settings.json",
        "{\r\n  // ours\r\n  \"theme\": \"dark\"\r\n}\r\n",
    ),
    (
        "opencode.jsonc",
        "{\n  \"mcp\": {\n    \"other\": {}\n  }\n}\n",
    ),
    ("AGENTS.md", "# Rules\n"),
    (".claude/commands/adr.md", "Our own command\n"),
];

#[test]
fn installing_is_idempotent_and_uninstalling_restores_every_byte() {
    for project in [Sandbox::with(&THEIRS), Sandbox::with(&[])] {
        let before = project.files();
        for host in [
            "claude",
            "codex",
            "copilot",
            "cursor",
            "gemini",
            "opencode",
            "agents-md",
        ] {
            project
                .adr(&format!("install {host} --dry-run"))
                .says(0, "+");
            assert_eq!(project.files(), before);
            project.adr(&format!("install {host}")).ok();
            let installed = project.files();
            let folder = std::path::Path::new(env!("CARGO_BIN_EXE_adr"))
                .parent()
                .unwrap()
                .to_str()
                .unwrap();
            assert!(
                installed != before
                    && installed
                        .values()
                        .all(|bytes| !String::from_utf8_lossy(bytes).contains(folder))
            );
            project
                .adr(&format!("install {host}"))
                .says(0, "Nothing to change");
            project.adr(&format!("uninstall {host}")).ok();
            for (path, bytes) in project.files() {
                assert_eq!(
                    String::from_utf8_lossy(&bytes),
                    String::from_utf8_lossy(&before[&path])
                );
            }
            assert_eq!(project.files(), before);
        }
    }
}

#[test]
fn settings_that_cannot_be_parsed_are_left_alone() {
    let project = Sandbox::with(&[(".mcp.json", "{ \"a\": 1, }")]);
    project
        .adr("install claude")
        .says(2, ".mcp.json is not valid JSON");
    assert_eq!(project.files().len(), 2);
}

#[cfg(unix)]
#[test]
fn a_teammate_without_adr_is_not_blocked() {
    let project = Sandbox::demo();
    project.adr("install gemini").ok();
    let settings: serde_json::Value =
        serde_json::from_str(&project.read(".gemini/settings.json")).unwrap();
    let command = settings["hooks"]["BeforeTool"][0]["hooks"][0]["command"]
        .as_str()
        .unwrap();
    let ran = run(
        project
            .command("/bin/sh")
            .args(["-c", command])
            .env("PATH", ""),
        "{}",
    );
    assert_eq!(ran.ok(), "");
}

#[cfg(unix)]
#[test]
fn the_doctor_names_another_adr_and_a_start_in_a_subfolder() {
    let project = Sandbox::demo();
    let ours = std::path::Path::new(env!("CARGO_BIN_EXE_adr"))
        .parent()
        .unwrap()
        .display()
        .to_string();
    let doctor = |args: &str, path: &str| run(project.adr_command(args).env("PATH", path), "");
    doctor("doctor", &ours).says(1, "adr install HOST");
    project.adr("install claude").ok();
    doctor("-C src doctor", &ours).says(1, "would not load the hooks");
    project.adr("install codex --user").says(0, "trust");
    doctor("doctor", &ours).says(1, "codex is partly installed");
    std::os::unix::fs::symlink("/bin/sh", project.path("adr")).unwrap();
    doctor("doctor", &format!("{}:{ours}", project.path("").display()))
        .says(1, "another program called `adr`");
}
