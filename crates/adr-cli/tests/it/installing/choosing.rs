//! What `adr install` chooses to write, and where.

use crate::sandbox::{Sandbox, run};

#[test]
fn with_no_host_it_sets_up_those_that_the_project_uses() {
    let project = Sandbox::demo();
    project
        .adr("install")
        .says(2, "claude, codex, copilot, cursor");
    project.write("CLAUDE.md", "# Rules\n");
    project.write(".github/copilot-instructions.md", "# Rules\n");
    let before = project.files();
    project
        .adr("install --local --dry-run")
        .says(0, "This project uses claude.");
    project
        .adr("install")
        .says(0, "This project uses claude, copilot.");
    assert!(project.path(".github/hooks/adr.json").exists() && !project.path(".cursor").exists());
    project.adr("uninstall").ok();
    assert_eq!(project.files(), before);
}

#[test]
fn a_fault_in_one_hosts_settings_changes_no_others() {
    let project = Sandbox::with(&[("CLAUDE.md", ""), (".cursor/hooks.json", "{")]);
    project
        .adr("install")
        .says(2, "hooks.json is not valid JSON");
    assert!(!project.path(".claude").exists());
}

#[test]
fn it_says_which_of_its_files_git_ignores() {
    let project = Sandbox::with(&[(".gitignore", ".vscode/\n")]);
    project.commit();
    project
        .adr("install copilot")
        .says(0, "Git ignores .vscode/mcp.json (.gitignore:1:.vscode/)");
    assert!(!project.adr("install cursor").ok().contains("Git ignores"));
}

#[test]
fn cursor_gets_a_hook_before_tools_only_where_it_has_something_to_refuse() {
    let project = Sandbox::demo();
    project.adr("install cursor").says(0, "install again");
    assert!(!project.read(".cursor/hooks.json").contains("preToolUse"));
    project.adr("config ruleNotices deny").ok();
    project.adr("doctor").says(1, "run `adr install cursor`");
    project.adr("install cursor").ok();
    assert!(project.read(".cursor/hooks.json").contains("preToolUse"));
}

#[test]
fn a_hosts_variable_moves_the_users_settings() {
    for (host, variable, file) in [
        ("gemini", "GEMINI_CLI_HOME", "moved/.gemini/settings.json"),
        ("copilot", "COPILOT_HOME", "moved/hooks/adr.json"),
    ] {
        let project = Sandbox::with(&[]);
        let mut install = project.adr_command(&format!("install {host} --user"));
        run(install.env(variable, project.path("moved")), "").ok();
        assert!(
            project
                .read(file)
                .contains(&format!("sessionstart --host {host} --user"))
        );
    }
}
