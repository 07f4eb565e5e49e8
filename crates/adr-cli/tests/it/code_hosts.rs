//! Findings for code hosts, and the scripts of the action and of the pre-commit hook.

use crate::sandbox::Sandbox;
use serde_json::Value;

const FAULTY: &str = "# 1. Poll\n\nStatus: Parked\n";

#[test]
fn a_fingerprint_follows_its_finding_and_names_no_other() {
    let project = Sandbox::with(&[
        ("docs/adr/0001-poll.md", FAULTY),
        ("docs/adr/0002-push.md", "# 2. Push\n\nStatus: Parked\n"),
    ]);
    let report = |format| -> Value {
        serde_json::from_str(&project.adr(&format!("check --format {format}")).out).unwrap()
    };
    let before = report("gitlab");
    assert_eq!(before[0]["check_name"], "status-word");
    assert_eq!(before[0]["severity"], "major");
    assert_eq!(before[0]["location"]["path"], "docs/adr/0001-poll.md");
    assert_ne!(before[0]["fingerprint"], before[1]["fingerprint"]);

    project.write(
        "docs/adr/0001-poll.md",
        "# 1. Poll\n\nDate: 2020-01-02\nStatus: Parked\n",
    );
    let after = report("gitlab");
    assert_eq!(after[0]["location"]["lines"]["begin"], 4);
    assert_eq!(after[0]["fingerprint"], before[0]["fingerprint"]);
    let result = &report("sarif")["runs"][0]["results"][0];
    assert_eq!(
        result["partialFingerprints"]["adrFinding/v1"],
        before[0]["fingerprint"]
    );
}

#[cfg(unix)]
mod scripts {
    use super::*;
    use crate::sandbox::{Ran, run};
    use std::path::Path;

    /// The second of two commits brings a fault.
    fn project() -> Sandbox {
        let project =
            Sandbox::with(&[("docs/adr/0002-push.md", "# 2. Push\n\nStatus: Accepted\n")]);
        project.commit().write("docs/adr/0001-poll.md", FAULTY);
        project.commit();
        project
    }

    fn script(project: &Sandbox, name: &str, variables: &[(&str, &str)]) -> Ran {
        let ours = Path::new(env!("CARGO_BIN_EXE_adr")).parent().unwrap();
        let path = format!("{}:{}", ours.display(), std::env::var("PATH").unwrap());
        let mut script =
            project.command(&format!("{}/../../.ci/{name}", env!("CARGO_MANIFEST_DIR")));
        run(script.env("PATH", path).envs(variables.iter().copied()), "")
    }

    fn action(project: &Sandbox, variables: &[(&str, &str)]) -> Ran {
        let mut all = vec![
            ("GITHUB_REF", "refs/heads/main"),
            ("DEFAULT_BRANCH", "main"),
            ("GITHUB_STEP_SUMMARY", "../summary.md"),
        ];
        all.extend(["BASE", "ABOUT", "ARGS", "TARGET_BRANCH", "BEFORE"].map(|name| (name, "")));
        all.extend(variables);
        script(project, "action", &all)
    }

    #[test]
    fn pre_commit_checks_what_it_was_asked_about() {
        let project = project();
        script(&project, "pre-commit", &[]).says(1, "status-word");
        script(&project, "pre-commit", &[("PRE_COMMIT_FROM_REF", "HEAD~")]).says(1, "status-word");
        script(&project, "pre-commit", &[("PRE_COMMIT_FROM_REF", "HEAD")]).ok();
        // An old fault does not block a commit, even an empty one.
        script(&project, "pre-commit", &[("GIT_INDEX_FILE", ".git/index")]).ok();
    }

    #[test]
    fn the_action_checks_a_push_to_the_default_branch_against_the_commit_before() {
        let project = project();
        action(&project, &[("BEFORE", "HEAD~")]).says(1, "title=status-word");
        assert!(project.read("../summary.md").contains("ADR-0001"));
        action(&project, &[("BEFORE", "HEAD")]).ok();
        action(&project, &[("BEFORE", &"0".repeat(40))]).says(1, "the whole log");
    }

    #[test]
    fn the_action_reads_every_line_of_its_flags() {
        let project = project();
        project.write("src/a.rs", "// See ADR-0077.\n");
        action(&project, &[("BASE", "HEAD"), ("ARGS", "--strict\n")]).ok();
        action(
            &project,
            &[("BASE", "HEAD"), ("ARGS", "--strict\r\n  --citations\n")],
        )
        .says(1, "missing-citation");
    }
}
