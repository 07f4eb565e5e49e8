//! Projects in which the first release ran `adr install`.

use crate::sandbox::Sandbox;
#[cfg(unix)]
use crate::sandbox::run;
use std::collections::BTreeMap;

/// Each host, and a project with the files that the release wrote for it.
fn installed_by_the_release() -> Vec<(String, Sandbox)> {
    let sample = include_str!("../../../../../testdata/installs/1.json");
    let hosts: BTreeMap<String, BTreeMap<String, String>> = serde_json::from_str(sample).unwrap();
    let mut projects = Vec::new();
    for (host, files) in hosts {
        let project = Sandbox::demo();
        for (path, text) in files {
            project.write(&path, text);
        }
        projects.push((host, project));
    }
    assert_eq!(projects.len(), 4);
    projects
}

#[test]
fn uninstalling_removes_all_that_the_release_wrote() {
    for (host, project) in installed_by_the_release() {
        project.adr(&format!("uninstall {host}")).ok();
        assert!(project.files() == Sandbox::demo().files(), "{host}");
    }
}

#[test]
fn installing_again_adds_the_event_for_prompts_and_doubles_no_other() {
    for (host, project) in installed_by_the_release() {
        let count = |project: &Sandbox, event: &str| -> usize {
            let files = project.files().into_values();
            files
                .map(|bytes| String::from_utf8_lossy(&bytes).matches(event).count())
                .sum()
        };
        // Codex has a second command, for Windows.
        let per_hook = if host == "codex" { 2 } else { 1 };
        let starts = count(&project, "sessionstart");
        project.adr(&format!("install {host}")).ok();
        assert_eq!(count(&project, "userpromptsubmit"), per_hook, "{host}");
        assert_eq!(count(&project, "sessionstart"), starts * per_hook, "{host}");
        assert_eq!(
            count(&project, "|| true") + count(&project, "\"allowed\""),
            0,
            "{host}"
        );
        project.adr(&format!("uninstall {host}")).ok();
        assert!(project.files() == Sandbox::demo().files(), "{host}");
    }
}

#[cfg(unix)]
#[test]
fn the_doctor_names_the_event_that_an_install_lacks() {
    let ours = std::path::Path::new(env!("CARGO_BIN_EXE_adr"))
        .parent()
        .unwrap();
    for (host, project) in installed_by_the_release() {
        let doctor = || run(project.adr_command("doctor").env("PATH", ours), "");
        doctor()
            .says(1, "lacks the hook for prompts")
            .says(1, &format!("run `adr install {host}`"));
        assert_eq!(
            doctor().out.contains("fails in PowerShell"),
            host != "opencode"
        );
        project.adr(&format!("install {host}")).ok();
        assert!(doctor().out.contains(&format!("{host} is installed")));
    }
}
