//! A log is guarded wherever the project's settings say that it is.
#![cfg(unix)]

use crate::Project;
use adr_context::Situation;
use adr_guard::{Action, Call, Caller, Verdict};
use std::os::unix::fs::symlink;

#[track_caller]
fn assert_warns(project: &Project, file: &str) {
    let call = Call::new(project.root(), Action::Read(file.into()));
    let verdict = adr_guard::judge(&call, &Caller::default(), |_| Situation::default());
    assert!(
        matches!(&verdict, Verdict::Tell(text) if text.contains("superseded")),
        "{verdict:?}"
    );
}

#[test]
fn a_root_may_be_a_link_within_the_project_or_out_of_it() {
    let (project, other) = (Project::new(), Project::new());
    symlink("docs/adr", project.root().join("inside")).unwrap();
    symlink(
        other.root().join("docs/adr"),
        project.root().join("outside"),
    )
    .unwrap();
    other.write(".adr.yaml", "roots: [src]\n");
    for root in ["inside", "outside"] {
        project.write(".adr.yaml", &format!("roots: [{root}]\n"));
        assert_warns(&project, &format!("{root}/0001-a.md"));
    }
}

#[test]
fn a_root_may_be_a_whole_submodule() {
    let project = Project::new();
    project.write(".adr.yaml", "roots: [docs/adr]\n");
    project.write("docs/adr/.git", "gitdir: ../../.git/modules/adr\n");
    assert_warns(&project, "docs/adr/0001-a.md");
}
