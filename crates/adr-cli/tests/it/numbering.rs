//! No number is given twice, whatever git's state, and a new record goes to the main log under a sound name.

use crate::sandbox::{Sandbox, run};
use std::collections::BTreeSet;

const RECORD: &str = "# Queue orders\n\nStatus: Accepted\n\n## Decision\n\nWe queue.\n";

fn with_records(paths: &[&str]) -> Sandbox {
    Sandbox::with(&paths.iter().map(|path| (*path, RECORD)).collect::<Vec<_>>())
}

/// `main` has record 1 in `root`, and only the branch `side` has record 2.
fn with_a_side_branch(root: &str) -> Sandbox {
    let project = with_records(&[&format!("{root}/0001-a.md")]);
    project.commit().git("switch --quiet --create side");
    project.write(&format!("{root}/0002-b.md"), RECORD);
    project.commit().git("switch --quiet main");
    project
}

#[test]
fn worktrees_that_write_at_once_get_a_number_each() {
    let project = with_records(&["adr/0001-a.md"]);
    project.commit();
    let trees = ["../one", "../two", "../three"];
    for tree in trees {
        project.git(&format!("worktree add --quiet {tree}"));
    }
    let mut children = Vec::new();
    for tree in [&trees[..], &["."]].concat().repeat(3) {
        children.push(
            project
                .adr_command(&format!("-C {tree} new Idea"))
                .spawn()
                .unwrap(),
        );
    }
    let printed = children
        .into_iter()
        .map(|child| String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap());
    let expected: BTreeSet<String> = (2..14)
        .map(|number| format!("adr/{number:04}-idea.md\n"))
        .collect();
    assert_eq!(printed.collect::<BTreeSet<_>>(), expected);
}

#[test]
fn a_plan_in_another_worktree_keeps_its_number() {
    let project = with_records(&["adr/0001-a.md"]);
    project.commit().git("worktree add --quiet ../tree");
    assert_eq!(
        project.json("-C ../tree compaction --mode consolidate --sources 1")["slots"][0]["id"],
        "ADR-0002"
    );
    project.adr("new Cache").says(0, "0003-cache.md");
}

#[test]
fn every_branch_counts_and_so_does_a_detached_worktree_that_was_deleted() {
    let project = with_a_side_branch("adr");
    project.git("switch --quiet --create later");
    project.write("adr/0007-g.md", RECORD);
    project.commit().git("switch --quiet main");
    project.adr("new --dry-run Cache").says(0, "0008-cache.md");
    project.git("worktree add --quiet --detach ../tree later");
    project.git("branch --quiet -D later");
    std::fs::remove_dir_all(project.path("../tree")).unwrap();
    project.adr("new Cache").says(0, "0008-cache.md");
}

#[test]
fn a_repository_that_git_refuses_gives_no_number_and_git_s_remedy() {
    let project = with_a_side_branch("adr");
    for command in ["new Cache", "compaction --mode consolidate --sources 1"] {
        run(
            project
                .adr_command(command)
                .env("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1"),
            "",
        )
        .says(2, "safe.directory");
    }
    assert_eq!(project.statuses(), "live");
}

#[test]
fn a_branch_whose_folder_cannot_be_read_gives_no_number() {
    let project = with_a_side_branch("docs/adr");
    let tree = project.git("rev-parse side:docs");
    std::fs::remove_file(project.path(&format!(
        ".git/objects/{}/{}",
        &tree[..2],
        tree[2..].trim()
    )))
    .unwrap();
    project
        .adr("new Cache")
        .says(2, "cannot tell which numbers");
}

#[test]
fn without_git_or_a_repository_the_files_decide() {
    let project = with_a_side_branch("adr");
    run(project.adr_command("new Cache").env("PATH", ""), "").says(0, "0002-cache.md");
    let unversioned = with_records(&["adr/0001-a.md"]);
    std::fs::create_dir(unversioned.path(".git")).unwrap();
    unversioned.adr("new Cache").says(0, "0002-cache.md");
}

#[test]
fn the_variables_of_a_git_hook_hide_no_number() {
    let project = with_a_side_branch("shop/adr");
    project.write("shop/.adr.yaml", "");
    let mut command = project.adr_command("-C shop new Cache");
    run(
        command
            .env("GIT_DIR", ".git")
            .env("GIT_INDEX_FILE", ".git/index"),
        "",
    )
    .says(0, "0003-cache.md");
}

#[test]
fn a_root_in_a_submodule_counts_that_repository_s_branches() {
    let shared = with_a_side_branch("adr");
    let project = Sandbox::with(&[(".adr.yaml", "roots: [shared/adr]\n")]);
    let source = shared.path("").display().to_string();
    project.commit().git(&format!(
        "-c protocol.file.allow=always submodule --quiet add {source} shared"
    ));
    project
        .commit()
        .adr("new Cache")
        .says(0, "shared/adr/0003-cache.md");

    project.git("submodule --quiet deinit --force shared");
    project.write(".adr.yaml", "roots: [shared]\n");
    project
        .adr("new Cache")
        .says(2, "git submodule update --init");
}

#[cfg(unix)]
#[test]
fn a_root_behind_a_link_counts_the_branches_of_its_target() {
    let project = with_a_side_branch("real");
    std::os::unix::fs::symlink("real", project.path("adr")).unwrap();
    project.write(".adr.yaml", "roots: [adr]\n");
    project.adr("new --dry-run Cache").says(0, "0003-cache.md");
}

#[test]
fn the_main_log_takes_a_record_before_a_stray_folder() {
    let main: Vec<String> = (1..=6)
        .map(|number| format!("team/docs/adr/000{number}-a.md"))
        .collect();
    let main: Vec<&str> = main.iter().map(String::as_str).collect();
    let cases = [
        (["adr/0003-x.md", "adr/0004-y.md"], "0007"),
        (["adr/0001-x.md", "adr/0007-y.md"], "0008"),
    ];
    for (strays, next) in cases {
        let project = with_records(&[&main[..], &strays].concat());
        assert_eq!(
            project.adr("new Cache").ok(),
            format!("team/docs/adr/{next}-cache.md\n")
        );
    }
    let project = with_records(&[&main[..], &cases[0].0].concat());
    assert_eq!(project.adr("-C adr new Cache").ok(), "0007-cache.md\n");
    assert_eq!(
        project.adr("--dir adr new Retry").ok(),
        "adr/0008-retry.md\n"
    );
}

#[test]
fn a_root_that_starts_anew_keeps_its_count_and_a_subfolder_does_not() {
    let project = with_records(&[
        "a/adr/0001-x.md",
        "b/adr/0001-x.md",
        "b/adr/0002-y.md",
        "b/adr/cache/notes.txt",
    ]);
    assert_eq!(project.adr("-C a new Retry").ok(), "adr/0002-retry.md\n");
    assert_eq!(
        project.adr("--dir b/adr/cache new Expire").ok(),
        "b/adr/cache/0003-expire.md\n"
    );
}

#[test]
fn a_title_that_is_a_number_stays_apart_from_the_record_s_own() {
    let cases = [
        ("20250101-a.md", "26", "20260301-on-26.md"),
        ("20250101-a.md", "2026", "20260301-2026.md"),
        ("2025-01-01_a_b.md", "301", "2026-03-01_on_301.md"),
        ("20250101-01-a.md", "01", "20260301-01-01.md"),
        ("0001-a.md", "2", "0002-2.md"),
        ("2018-a.md", "12", "2019-on-12.md"),
        (
            "1.4.1.01.a.md",
            "4 --baseline 1.4 --iteration 2",
            "1.4.2.01.on-4.md",
        ),
    ];
    for (model, arguments, name) in cases {
        let project = with_records(&[&format!("adr/{model}")]);
        assert_eq!(
            project.adr(&format!("new {arguments}")).ok(),
            format!("adr/{name}\n")
        );
    }
}
