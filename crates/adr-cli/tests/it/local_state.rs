//! Local state and temporary files stay out of people's way, and nothing is written where git would lose it.

use crate::sandbox::{Ran, Sandbox, run};

fn log() -> Sandbox {
    Sandbox::with(&[
        ("docs/adr/0001-poll.md", "# 1. Poll\n\nStatus: Deprecated\n"),
        (
            "docs/adr/0002-queue.md",
            "# 2. Queue\n\nStatus: Accepted\n\n## Decision\n\nWe queue.\n",
        ),
    ])
}

fn with_state_in(folder: &str, project: &Sandbox, args: &str) -> Ran {
    run(project.adr_command(args).env("ADR_STATE_DIR", folder), "")
}

#[test]
fn settings_that_are_set_at_once_are_all_kept() {
    let project = log();
    let settings = [
        "editNotices: false",
        "readGuard: warn",
        "style: madr",
        "numbering: dated",
    ];
    for _ in 0..3 {
        project.write(".adr.yaml", "");
        let commands = settings.map(|setting| format!("config {}", setting.replace(':', "")));
        for mut child in commands.map(|command| project.adr_command(&command).spawn().unwrap()) {
            assert!(child.wait().unwrap().success());
        }
        let written = project.read(".adr.yaml");
        assert!(
            settings.iter().all(|setting| written.contains(setting)),
            "{written}"
        );
    }
}

#[test]
fn a_setting_can_be_changed_while_a_write_is_pending() {
    let project = log();
    project.write(".adr-state/journal.json", "{");
    project.adr("config style madr").says(0, "madr");
}

#[test]
fn state_in_a_folder_of_other_files_hides_and_changes_none() {
    for own in ["notes.txt", ".gitignore", "lock.owner", "journal.json"] {
        let project = log();
        project.write(&format!("docs/{own}"), "");
        with_state_in("docs", project.commit(), "new Cache").ok();
        assert_eq!(
            project.git("status --porcelain"),
            "?? docs/adr/0003-cache.md\n",
            "{own}"
        );
    }
}

#[test]
fn a_file_that_joins_the_state_later_is_not_hidden_and_moves_no_plan() {
    let project = log();
    with_state_in("work", project.commit(), "compaction --mode summary").says(0, "cp-");
    project.write("work/notes.txt", "Mine.");
    assert_eq!(
        project.git("status --porcelain --untracked-files"),
        "?? work/notes.txt\n"
    );
    with_state_in("work", &project, "compaction status").says(0, "cp-");
}

#[test]
fn state_that_an_earlier_release_left_among_other_files_still_opens() {
    let project = Sandbox::copy_of("formats/1");
    project.write("state/notes.txt", "Mine.");
    with_state_in("state", &project, "recover").says(0, "Finished");
}

#[test]
fn a_record_is_not_created_or_moved_where_git_ignores_it() {
    let project = log();
    project.write(".gitignore", "0003-*\n!0003-kept.md\n");
    project.commit();
    for command in [
        "new Cache --dry-run",
        "new Cache",
        "renumber 2",
        "renumber 2 --write",
    ] {
        project.adr(command).says(1, ".gitignore:1:0003-*");
    }
    assert_eq!(project.git("status --porcelain"), "");
    project.adr("new Kept").ok();
}

#[test]
fn an_ignored_archive_or_summary_blocks_its_plan() {
    let project = log();
    project.write(".gitignore", "archive/\n*.json\n");
    project.commit();
    let plans = [
        ("archive --sources 1", "archive/0001-poll.md"),
        ("--mode summary --extract", "CURRENT.sources.json"),
    ];
    for (request, file) in plans {
        let plan = project.json(&format!("compaction {request}"))["plan"]
            .as_str()
            .unwrap()
            .to_owned();
        project
            .adr(&format!("compaction review {plan}"))
            .says(0, &format!("git ignores docs/adr/{file}"));
    }
}

#[test]
fn a_project_that_the_repository_around_it_ignores_is_in_none() {
    let project = Sandbox::with(&[(".gitignore", "scratch/\n"), ("scratch/.adr.yaml", "")]);
    project.commit().adr("-C scratch init").says(0, "0001-");
}

#[test]
fn recover_removes_our_temporary_files_and_no_others() {
    let project = log();
    project.write(".gitignore", "*.tmp\n");
    let others = [
        ".adr-backup",
        "docs/adr/.adr-draft.tmp",
        "docs/adr/notes.tmp",
    ];
    let ours = ["", "docs/adr/", "docs/adr/archive/", ".adr-state/"]
        .map(|folder| format!("{folder}.adr-0123456789abcdef.tmp"));
    for file in ours.iter().map(String::as_str).chain(others) {
        project.write(file, "half");
    }
    project.adr("recover").ok();
    assert!(ours.iter().all(|file| !project.path(file).exists()));
    assert!(others.iter().all(|file| project.path(file).exists()));
}
