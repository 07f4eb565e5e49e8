//! In files that we share with people and other programs, only our own part changes.

use crate::sandbox::Sandbox;

const RECORD: (&str, &str) = ("docs/adr/0001-a.md", "# 1. Queue\n\nStatus: Accepted\n");

#[track_caller]
fn survives(host: &str, path: &str, text: &str) {
    let project = Sandbox::with(&[(path, text)]);
    project.adr(&format!("uninstall {host}")).ok();
    assert_eq!(project.read(path), text);
    project.adr(&format!("install {host}")).ok();
    project
        .adr(&format!("install {host}"))
        .says(0, "Nothing to change");
    project.adr(&format!("uninstall {host}")).ok();
    assert_eq!(project.read(path), text);
}

#[test]
fn a_new_record_keeps_the_prose_before_an_example_of_the_markers() {
    let project = Sandbox::with(&[RECORD]);
    project.adr("index --write").ok();
    let prose = "\nOur habits.\n\n~~~\n<!-- adr:index:start -->\n<!-- adr:index:end -->\n~~~\n";
    project.write(
        "docs/adr/README.md",
        project.read("docs/adr/README.md") + prose,
    );
    project.adr("new Ferries").ok();
    let readme = project.read("docs/adr/README.md");
    assert!(
        readme.contains("Ferries") && readme.ends_with(prose),
        "{readme}"
    );
}

#[test]
fn repeated_markers_stop_the_write_and_fail_the_check() {
    let readme = "<!-- adr:index:start -->\n<!-- adr:index:end -->\n\nOur habits.\n\n<!-- adr:index:end -->\n";
    let project = Sandbox::with(&[RECORD, ("docs/adr/README.md", readme)]);
    project.adr("index --write").says(1, "README.md, line 6");
    project.adr("check").says(1, "is already on line 2");
    assert_eq!(project.read("docs/adr/README.md"), readme);

    project.write(
        "AGENTS.md",
        "<!-- adr:start -->\nRules\n<!-- adr:start -->\n<!-- adr:end -->\n",
    );
    project.adr("install agents-md").says(2, "AGENTS.md line 3");
    project
        .adr("uninstall agents-md")
        .says(2, "AGENTS.md line 3");
    project.write("AGENTS.md", "Rules\n\n```sh\nmake\n");
    project.adr("install agents-md").says(2, "never closed");
}

#[test]
fn what_only_looks_like_ours_stays() {
    survives(
        "agents-md",
        "AGENTS.md",
        "From `<!-- adr:start -->` on, and up to `<!-- adr:end -->`, do not edit.",
    );
    survives(
        "claude",
        ".mcp.json",
        r#"{"mcpServers": {"adr": {"command": "adrs", "args": ["mcp"]}}}"#,
    );
    survives(
        "opencode",
        "opencode.json",
        r#"{"mcp": {"adr": {"command": ["adr", "mcp", "serve"]}}}"#,
    );
    survives(
        "codex",
        ".codex/config.toml",
        "[mcp_servers.adr]\ncommand = \"adrs\"\nargs = [\"mcp\"]\n",
    );
    survives(
        "codex",
        ".codex/config.toml",
        "a = 1\r\nb = '''\n[mcp_servers.adr]\n'''\n# last",
    );
    survives(
        "claude",
        ".claude/commands/adr.md",
        "Unlike the one that says Written by `adr install`.\n",
    );
    for command in [
        "./adr-hook.sh sessionstart",
        "adr-hook sessionstart && lint",
    ] {
        let hooks = serde_json::json!({ "hooks": { "SessionStart": [{ "hooks": [{ "command": command }] }] } });
        survives("claude", ".claude/settings.json", &format!("{hooks:#}\n"));
    }
}

#[test]
fn a_file_that_was_there_and_held_nothing_stays() {
    survives("agents-md", "AGENTS.md", "");
    survives("agents-md", "AGENTS.md", "\n");
    survives("codex", ".codex/config.toml", "");
    survives("claude", ".claude/settings.json", "{}\n");
    survives("gemini", ".gemini/settings.json", "{}");
}

#[test]
fn what_the_person_adds_after_installing_stays() {
    let project = Sandbox::with(&[]);
    project.adr("install codex").ok();
    let skill = ".codex/skills/adr-compaction/SKILL.md";
    let edited = project.read(skill) + "\nAsk the architects first.\n";
    project.write(skill, &edited);
    let server = project.read(".codex/config.toml");
    project.write(
        ".codex/config.toml",
        format!("# Ours\n{server}[mcp_servers.adr.env]\nA = \"1\"\n# Next\n[tui]\n"),
    );
    project.adr("install codex").says(0, "which stays");
    project.adr("uninstall codex").says(0, "so it stays");
    assert_eq!(project.read(skill), edited);
    assert_eq!(
        project.read(".codex/config.toml"),
        "# Ours\n# Next\n[tui]\n"
    );
}

#[cfg(unix)]
#[test]
fn the_target_of_a_link_is_never_removed() {
    use std::os::unix::fs::symlink;
    let project = Sandbox::with(&[]);
    project.adr("install agents-md").ok();
    symlink("AGENTS.md", project.path("CLAUDE.md")).unwrap();
    project.adr("uninstall agents-md").ok();
    assert_eq!(project.read("CLAUDE.md"), "");

    // The settings move into dotfiles once they are installed.
    project.adr("install claude --user").ok();
    let settings = project.path("../home/.claude/settings.json");
    std::fs::rename(&settings, project.path("dotfile.json")).unwrap();
    symlink(project.path("dotfile.json"), &settings).unwrap();
    project.adr("uninstall claude --user").ok();
    assert_eq!(std::fs::read_to_string(settings).unwrap(), "{}\n");

    std::fs::create_dir(project.path("dotfolder")).unwrap();
    symlink(project.path("dotfolder"), project.path("../home/.codex")).unwrap();
    project.adr("install codex --user").ok();
    project.adr("uninstall codex --user").ok();
    assert_eq!(project.path("dotfolder").read_dir().unwrap().count(), 0);
}

#[test]
fn opencode_asks_before_a_proposal_unless_the_person_has_chosen() {
    for (given, expected) in [
        ("{}", r#"{"adr_adr_propose":"ask"}"#),
        (r#""allow""#, r#""allow""#),
        (
            r#"{"adr_adr_propose":"deny"}"#,
            r#"{"adr_adr_propose":"deny"}"#,
        ),
    ] {
        let project = Sandbox::with(&[("opencode.json", &format!(r#"{{"permission": {given}}}"#))]);
        project.adr("install opencode").ok();
        let settings: serde_json::Value =
            serde_json::from_str(&project.read("opencode.json")).unwrap();
        assert_eq!(settings["permission"].to_string(), expected);
    }
}
