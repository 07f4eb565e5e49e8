//! Two branches that each refresh CURRENT, joined by git.

use super::{answer, record, refresh, submit};
use crate::sandbox::{Sandbox, run};
use adr_compact::compaction::Choice;
use serde_json::json;

fn log() -> Sandbox {
    Sandbox::with(&[
        ("adr/0001-a.md", &record(1, "Orders wait in a queue.")),
        ("adr/0002-b.md", &record(2, "Money is whole cents.")),
    ])
}

fn draft_line(project: &Sandbox, number: &str, text: &str) {
    refresh(project);
    let candidate = json!({ "summary": [{ "text": text, "sources": [number] }] });
    let plan = submit(project, "--mode summary", number, &candidate);
    answer(project, &plan, Choice::Publish);
}

/// `main` and `side` each add a record, and draft its line. `main` is checked out.
fn diverge(project: &Sandbox) {
    project.commit().git("branch side");
    for (branch, number) in [("side", 3), ("main", 4)] {
        project.git(&format!("switch --quiet {branch}"));
        project.write(
            &format!("adr/000{number}-new.md"),
            record(number, "A new rule holds."),
        );
        draft_line(
            project,
            &number.to_string(),
            &format!("Drafted on {branch}."),
        );
        project.commit();
    }
}

fn conflict(project: &Sandbox, command: &str) {
    let mut git = project.command("git");
    git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
    run(git.args(command.split(' ')), "").says(1, "CONFLICT");
}

/// Resolves the conflict, and gives the review and the new CURRENT.
fn resolve(project: &Sandbox) -> (String, String) {
    project.adr("check --compaction").says(1, "merge conflict");
    let review = refresh(project);
    assert_eq!(project.json("compaction")["freshness"], "fresh");
    assert!(!project.read("adr/INDEX.md").contains("<<<<<<<"));
    (review, project.read("adr/CURRENT.md"))
}

#[test]
fn one_refresh_resolves_the_conflict_and_keeps_the_drafted_lines_of_both_sides() {
    let ways: [&[&str]; 7] = [
        &["merge side"],
        &["-c merge.conflictStyle=diff3 merge side"],
        &["merge --squash side"],
        &["rebase side"],
        &["cherry-pick side"],
        &["rebase side", "add --all"],
        &["merge side", "add --all", "commit --message=markers"],
    ];
    for commands in ways {
        let project = log();
        draft_line(&project, "1", "Drafted before.");
        diverge(&project);
        conflict(&project, commands[0]);
        for command in &commands[1..] {
            project.git(command);
        }
        let (_, current) = resolve(&project);
        for line in ["Drafted before.", "Drafted on side.", "Drafted on main."] {
            assert_eq!(current.matches(line).count(), 1, "{commands:?}: {current}");
        }
    }
}

#[test]
fn two_first_publications_are_joined_too() {
    let project = log();
    diverge(&project);
    conflict(&project, "merge side");
    let (_, current) = resolve(&project);
    assert!(current.contains("Drafted on side.") && current.contains("Drafted on main."));
}

#[test]
fn a_line_goes_if_the_other_side_redrafted_it_or_changed_its_record() {
    let project = log();
    draft_line(&project, "1", "Old words on orders.");
    project.commit().git("switch --quiet --create side");
    draft_line(&project, "1", "New words on orders.");
    project.write("adr/0002-b.md", record(2, "Money is whole mills."));
    refresh(&project);
    project.commit().git("switch --quiet main");
    draft_line(&project, "2", "We count cents.");
    project.commit();

    conflict(&project, "merge side");
    let (review, current) = resolve(&project);
    assert!(
        review.contains("has changed\n\n```text\nADR-0002: We count cents."),
        "{review}"
    );
    assert!(current.contains("New words") && current.contains("whole mills"));
    assert!(!current.contains("Old words") && !current.contains("cents"));
}

#[test]
fn two_lines_that_were_drafted_for_one_record_are_both_kept_and_named() {
    let project = log();
    refresh(&project);
    project.commit().git("branch side");
    for branch in ["side", "main"] {
        project.git(&format!("switch --quiet {branch}"));
        draft_line(&project, "1", &format!("Drafted on {branch}."));
        project.commit();
    }
    conflict(&project, "merge side");
    let (review, current) = resolve(&project);
    assert!(review.contains("More than one drafted line stands for ADR-0001"));
    assert_eq!(current.matches("Drafted on").count(), 2);
}

#[test]
fn a_side_that_git_no_longer_has_is_a_stated_gap() {
    let project = log();
    diverge(&project);
    conflict(&project, "merge --squash side");
    project.git("add --all");
    let (review, _) = resolve(&project);
    assert!(
        review.contains("its drafted lines are not kept"),
        "{review}"
    );
}

#[test]
fn a_record_with_a_conflict_of_its_own_is_resolved_first() {
    let project = log();
    project.commit().git("branch side");
    for branch in ["side", "main"] {
        project.git(&format!("switch --quiet {branch}"));
        project.write(
            "adr/0001-a.md",
            record(1, &format!("Orders wait on {branch}.")),
        );
        draft_line(&project, "1", &format!("Drafted on {branch}."));
        project.commit();
    }
    conflict(&project, "merge side");
    project
        .adr("compaction --mode summary --extract")
        .says(0, "blocker: adr/0001-a.md has a merge conflict too");

    project.git("checkout --theirs adr/0001-a.md");
    let (_, current) = resolve(&project);
    assert!(current.contains("Drafted on side.") && !current.contains("Drafted on main."));
}
