//! Whatever state a repository is in, a command gives the right answer or says what is in the way.
#![cfg(unix)]

use crate::sandbox::{Ran, Sandbox, run};
use std::fs::{Permissions, set_permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;

const ACCEPTED: &str = "# Poll\n\nStatus: Accepted\n";
const DEPRECATED: &str = "# Fax\n\nStatus: Deprecated\n";
const FAULTY: &str = "# Queue\n\nStatus: Soon\n";
const NO_CHANGES: &str = "No decision changes.\n";

/// One record in the root, and one in its subfolder `team`.
fn two_folders() -> Sandbox {
    let repo = Sandbox::with(&[
        ("docs/adr/0001-poll.md", ACCEPTED),
        ("docs/adr/team/0002-fax.md", DEPRECATED),
        ("docs/adr/open/notes.txt", ""),
        ("src/main.c", ""),
    ]);
    repo.commit();
    repo
}

/// Clones the repository to `../clone` with no file contents, and checks out only the files at its top.
fn clone_partially(repo: &Sandbox) {
    repo.git("config uploadpack.allowFilter true");
    repo.git(&format!(
        "clone --quiet --sparse --filter=blob:none file://{} ../clone",
        repo.path("").display()
    ));
}

fn add_submodule(repo: &Sandbox, origin: &Sandbox, place: &str) {
    repo.git(&format!(
        "-c protocol.file.allow=always submodule add --quiet {} {place}",
        origin.path("").display()
    ));
}

fn install_hook(repo: &Sandbox, name: &str, script: &str) {
    let hook = format!(".git/hooks/{name}");
    repo.write(
        &hook,
        format!(
            "#!/bin/sh\nadr() {{ '{}' \"$@\"; }}\n{script}\n",
            env!("CARGO_BIN_EXE_adr")
        ),
    );
    set_permissions(repo.path(&hook), Permissions::from_mode(0o755)).unwrap();
}

fn git_that_may_fail(repo: &Sandbox, args: &str) -> Ran {
    let mut git = repo.command("git");
    run(
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"])
            .args(args.split(' ')),
        "",
    )
}

/// Runs `adr` while `folder` cannot be read. The superuser reads anything, so it runs the command as another user.
fn with_locked(repo: &Sandbox, folder: &str, args: &str) -> Ran {
    const NOBODY: u32 = 65534;
    let mut command = repo.adr_command(args);
    let is_superuser = repo.path("..").metadata().unwrap().uid() == 0;
    if is_superuser {
        // That user may not be able to reach the build folder.
        let program = repo.path("../adr");
        if !program.exists() {
            run(
                repo.command("cp")
                    .arg(env!("CARGO_BIN_EXE_adr"))
                    .arg(&program),
                "",
            )
            .ok();
        }
        set_permissions(repo.path(".."), Permissions::from_mode(0o755)).unwrap();
        run(
            repo.command("chown").args(["-R", &NOBODY.to_string(), "."]),
            "",
        )
        .ok();
        command = repo.command(program.to_str().unwrap());
        command.args(args.split(' ')).uid(NOBODY).gid(NOBODY);
    }
    set_permissions(repo.path(folder), Permissions::from_mode(0o000)).unwrap();
    let ran = run(&mut command, "");
    set_permissions(repo.path(folder), Permissions::from_mode(0o755)).unwrap();
    ran
}

#[test]
fn a_refusal_carries_gits_remedy() {
    let repo = two_folders();
    for command in [
        "status --at HEAD",
        "diff HEAD",
        "check --staged",
        "check --base main",
        "for --base main",
    ] {
        let ran = run(
            repo.adr_command(command)
                .env("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1"),
            "",
        );
        ran.says(2, "git config --global --add safe.directory");
    }
}

#[test]
fn a_sparse_checkout_answers_as_a_full_one_does() {
    for visible in ["src", "docs/adr/open"] {
        let repo = two_folders();
        let full = repo.adr("status").ok();
        repo.git(&format!("sparse-checkout set --sparse-index {visible}"));
        assert_eq!(repo.adr("status").ok(), full);
        assert_eq!(repo.adr("diff HEAD").ok(), NO_CHANGES);
        repo.adr("check --base main").ok();
        repo.adr("check --staged").ok();
        repo.adr("accept 2 --write")
            .says(1, "git sparse-checkout add");
        repo.adr("renumber 2 --write")
            .says(1, "git sparse-checkout add");
        assert_eq!(repo.git("status --short"), "");
        repo.adr("new Next").says(0, "0003-next.md");
    }
}

#[test]
fn a_record_deleted_from_a_sparse_checkout_is_removed() {
    let repo = two_folders();
    repo.git("sparse-checkout set docs/adr/open");
    std::fs::remove_file(repo.path("docs/adr/0001-poll.md")).unwrap();
    assert_eq!(repo.adr("diff HEAD").ok().matches("removed").count(), 1);
}

#[test]
fn a_revision_is_read_from_disk_only_where_the_bytes_are_the_same() {
    let repo = two_folders();
    // Git now overlooks the change, which keeps the size of the file too.
    repo.git("update-index --assume-unchanged docs/adr/0001-poll.md");
    repo.write(
        "docs/adr/0001-poll.md",
        ACCEPTED.replace("Accepted", "Rejected"),
    );
    repo.adr("status --at HEAD").says(0, "1 live, 1 deprecated");
    repo.adr("diff HEAD").says(0, "live → rejected");
}

#[test]
fn a_partial_clone_fetches_the_records_in_one_batch() {
    let repo = two_folders();
    clone_partially(&repo);
    let trace = repo.path("../trace");
    run(
        repo.adr_command("-C ../clone status --at HEAD")
            .env("GIT_TRACE", &trace),
        "",
    )
    .says(0, "1 live, 1 deprecated");
    assert_eq!(
        repo.read("../trace").matches("built-in: git fetch").count(),
        1
    );
}

#[test]
fn a_partial_clone_that_cannot_fetch_says_so() {
    let repo = two_folders();
    clone_partially(&repo);
    repo.git("-C ../clone remote set-url origin ../gone");
    for command in [
        "status --at HEAD",
        "diff HEAD",
        "check --staged",
        "check --base HEAD",
    ] {
        repo.adr(&format!("-C ../clone {command}"))
            .says(2, "Could not read from remote repository");
    }
}

#[test]
fn a_plain_read_of_a_partial_clone_fetches_nothing() {
    let repo = two_folders();
    clone_partially(&repo);
    repo.adr("-C ../clone status")
        .says(2, "git sparse-checkout add");
    repo.git("-C ../clone sparse-checkout add docs/adr/open");
    repo.adr("-C ../clone status")
        .says(0, "git sparse-checkout add")
        .says(0, "1 record");
    repo.adr("-C ../clone new Next")
        .says(2, "git sparse-checkout add");
}

#[test]
fn a_root_behind_a_link_is_known_by_its_real_path() {
    let repo = Sandbox::with(&[
        (".adr.yaml", "roots: [docs/adr]\n"),
        ("site/log/0001-poll.md", ACCEPTED),
    ]);
    symlink("site", repo.path("docs")).unwrap();
    symlink("log", repo.path("site/adr")).unwrap();
    repo.commit();
    assert_eq!(
        repo.json("status --at HEAD")["records"][0]["path"],
        "site/log/0001-poll.md"
    );
    assert_eq!(repo.adr("diff HEAD").ok(), NO_CHANGES);
    repo.adr("deprecate 1 --write").ok();
    repo.adr("diff HEAD").says(0, "live → deprecated");
}

#[test]
fn a_link_or_a_submodule_that_is_named_as_a_log_is_discovered() {
    let linked = Sandbox::with(&[("records/0001-poll.md", ACCEPTED)]);
    symlink("records", linked.path("adr")).unwrap();
    let (origin, outer) = (
        Sandbox::with(&[("0001-poll.md", ACCEPTED)]),
        Sandbox::with(&[]),
    );
    add_submodule(outer.commit(), origin.commit(), "docs/adr");
    for repo in [&linked, &outer] {
        assert_eq!(repo.commit().statuses(), "live");
        assert_eq!(repo.adr("diff HEAD").ok(), NO_CHANGES);
    }
    outer.git("submodule deinit --quiet docs/adr");
    outer.adr("status").says(2, "git submodule update --init");
}

#[test]
fn a_root_outside_the_project_has_a_history_only_within_the_repository() {
    let repo = Sandbox::with(&[
        ("shop/.adr.yaml", "roots: [log]\n"),
        ("shared/0001-poll.md", ACCEPTED),
    ]);
    symlink("../shared", repo.path("shop/log")).unwrap();
    repo.commit();
    assert_eq!(repo.adr("-C shop diff HEAD").ok(), NO_CHANGES);
    repo.write("shared/0002-queue.md", FAULTY);
    repo.git("add --all");
    repo.adr("-C shop check --staged").says(1, "status-word");

    repo.write("../elsewhere/0001-poll.md", ACCEPTED);
    repo.adr("--dir ../elsewhere diff HEAD")
        .says(2, "outside this git repository");
}

#[test]
fn a_root_in_a_submodule_has_the_history_that_the_project_pinned() {
    let origin = Sandbox::with(&[("log/0001-poll.md", ACCEPTED)]);
    origin.commit();
    for root in ["shared/log", "shared", "."] {
        let repo = Sandbox::with(&[(".adr.yaml", &format!("roots: [{root}]\n"))]);
        add_submodule(repo.commit(), &origin, "shared");
        repo.commit();
        assert_eq!(repo.adr("diff HEAD").ok(), NO_CHANGES);
        repo.write("shared/log/0001-poll.md", "# Poll\n\nStatus: Soon\n");
        repo.adr("diff HEAD").says(0, "live → unknown");

        // The hook's index is the project's, and must not be taken for the submodule's.
        install_hook(
            &repo,
            "pre-commit",
            "adr -C shared --dir log status --at HEAD && adr check --staged",
        );
        repo.git("-C shared commit --quiet --all --message=step");
        git_that_may_fail(&repo, "commit --all --message=step").says(1, "status-word");

        repo.git("submodule deinit --quiet --force shared");
        for command in [
            "status",
            "status --at HEAD",
            "diff HEAD",
            "check",
            "new Next",
        ] {
            repo.adr(command).says(2, "git submodule update --init");
        }
    }
}

#[test]
fn an_unreadable_subfolder_is_noted_and_stops_what_depends_on_it() {
    let repo = two_folders();
    let remedy = "cannot read all of docs/adr/team";
    for command in ["status", "list", "context", "status --json"] {
        with_locked(&repo, "docs/adr/team", command).says(0, remedy);
    }
    assert!(
        with_locked(&repo, "docs/adr/team", "brief")
            .ok()
            .contains("Some are unread")
    );
    let before = repo.files();
    for command in [
        "diff HEAD",
        "check",
        "check --base main",
        "new Next",
        "renumber 1 --write",
        "index --write",
    ] {
        with_locked(&repo, "docs/adr/team", command).says(2, remedy);
    }
    assert!(
        repo.files()
            .keys()
            .filter(|path| path.starts_with("docs"))
            .eq(before.keys().filter(|path| path.starts_with("docs")))
    );
}

#[test]
fn a_folder_that_cannot_be_searched_for_roots_is_noted() {
    let repo = two_folders();
    with_locked(&repo, "docs", "status").says(0, "cannot read all of docs");
    with_locked(&repo, "docs", "diff HEAD").says(2, "cannot read all of docs");
    with_locked(&repo, "docs/adr", "status").says(2, "cannot read all of docs/adr");
    with_locked(&repo, "src", "diff HEAD").says(0, NO_CHANGES);
    with_locked(&repo, "src", "new Next").says(0, "0003-next.md");
}

#[test]
fn a_commit_hook_sees_what_is_committed_in_any_worktree_and_subfolder() {
    for script in [
        "adr -C shop check --staged",
        "cd shop && adr check --staged",
    ] {
        let repo = Sandbox::with(&[
            ("shop/.adr.yaml", "roots: [log]\n"),
            ("shop/log/0001-poll.md", ACCEPTED),
        ]);
        repo.commit().git("worktree add --quiet ../tree");
        install_hook(&repo, "pre-commit", script);
        for tree in [".", "../tree"] {
            repo.write(&format!("{tree}/shop/log/0001-poll.md"), FAULTY);
            repo.git(&format!("-C {tree} commit --allow-empty --message=step"));
            // These two forms commit from an index of their own.
            for form in ["--all", "shop"] {
                git_that_may_fail(&repo, &format!("-C {tree} commit --message=step {form}"))
                    .says(1, "status-word");
            }
            repo.git(&format!("-C {tree} add --all"));
            git_that_may_fail(&repo, &format!("-C {tree} commit --message=step"))
                .says(1, "status-word");
        }
    }
}

#[test]
fn a_working_tree_that_only_variables_name_is_found() {
    let repo = two_folders();
    std::fs::rename(repo.path(".git"), repo.path("../store")).unwrap();
    let mut command = repo.adr_command("diff HEAD");
    command
        .current_dir(repo.path("src"))
        .env("GIT_DIR", "../../store")
        .env("GIT_WORK_TREE", "..");
    assert_eq!(run(&mut command, "").ok(), NO_CHANGES);
}

#[test]
fn a_merge_is_blamed_only_for_what_no_parent_had() {
    let repo = two_folders();
    for (branch, file) in [
        ("one", "docs/adr/0003-a.md"),
        ("two", "docs/adr/0004-b.md"),
        ("ours", "src/other.c"),
    ] {
        repo.git(&format!("switch --quiet --create {branch} main"));
        repo.write(file, FAULTY);
        repo.commit();
    }
    repo.git("merge --quiet --no-commit one two");
    repo.adr("check --staged").ok();
    repo.adr("check --base two")
        .says(1, "0003-a.md")
        .says(1, "1 error");
    repo.write("docs/adr/0005-c.md", FAULTY);
    repo.git("add --all");
    repo.adr("check --staged")
        .says(1, "0005-c.md")
        .says(1, "1 error");

    repo.git("reset --quiet --hard");
    install_hook(&repo, "pre-merge-commit", "adr check --staged");
    repo.git("merge --quiet --no-edit one");
}

#[test]
fn a_file_that_is_only_announced_is_not_staged() {
    let repo = two_folders();
    repo.write("docs/adr/0001-twin.md", FAULTY);
    repo.git("add --intent-to-add --all");
    repo.adr("check --staged --strict").ok();
    repo.git("add --all");
    repo.adr("check --staged").says(1, "duplicate-number");
}

#[test]
fn before_the_first_commit_all_that_is_staged_is_new() {
    let repo = Sandbox::with(&[("adr/0001-queue.md", FAULTY)]);
    repo.git("init --quiet");
    repo.git("add --all");
    repo.adr("check --staged").says(1, "status-word");
}
