//! `ADR_STATE_DIR` and `OCP_PROJECT_DIR` move local state.

use crate::sandbox::{Ran, Sandbox, run};

const PATH: &str = "docs/adr/0001-a.md";
const PROPOSED: &str = "# 1. Choose\n\nStatus: Proposed\n";

/// Any write takes the lock, which is in the state folder.
fn accept(project: &Sandbox, variables: &[(&str, &str)]) -> Ran {
    run(
        project
            .adr_command("accept 1 --write")
            .envs(variables.iter().copied()),
        "",
    )
}

#[track_caller]
fn assert_state_is_in(folder: &str, variables: &[(&str, &str)]) {
    let project = Sandbox::with(&[(PATH, PROPOSED)]);
    project.commit();
    let before = project.files();
    accept(&project, variables).ok();

    let added: Vec<String> = project
        .files()
        .into_keys()
        .filter(|path| !before.contains_key(path))
        .collect();
    assert!(
        !added.is_empty() && added.iter().all(|path| path.starts_with(folder)),
        "{added:?}"
    );
    assert_eq!(
        project.git("status --porcelain"),
        format!(" M {PATH}\n"),
        "the state must ignore itself"
    );
}

#[test]
fn state_has_a_default_folder_which_an_empty_variable_keeps() {
    assert_state_is_in(".adr-state/", &[]);
    assert_state_is_in(
        ".adr-state/",
        &[("ADR_STATE_DIR", ""), ("OCP_PROJECT_DIR", "")],
    );
}

#[test]
fn either_variable_moves_the_state_and_ours_comes_first() {
    assert_state_is_in("build/state/", &[("ADR_STATE_DIR", "./build/state/")]);
    assert_state_is_in(".ocp/adr-state/", &[("OCP_PROJECT_DIR", ".ocp")]);
    assert_state_is_in(
        "build/state/",
        &[
            ("ADR_STATE_DIR", "build/state"),
            ("OCP_PROJECT_DIR", ".ocp"),
        ],
    );
}

#[test]
fn a_folder_outside_the_project_is_refused_by_the_name_of_its_variable() {
    let project = Sandbox::with(&[(PATH, PROPOSED)]);
    let before = project.files();
    let outside = project.path("../outside");
    for name in ["ADR_STATE_DIR", "OCP_PROJECT_DIR"] {
        for value in [
            "../outside",
            "build/../../outside",
            outside.to_str().unwrap(),
        ] {
            accept(&project, &[(name, value)]).says(
                1,
                &format!("set {name} to a relative folder inside the project"),
            );
        }
    }
    accept(&project, &[("ADR_STATE_DIR", ".")]).says(1, "set ADR_STATE_DIR");
    assert_eq!(project.files(), before);
    assert!(!outside.exists());
}
