use crate::sandbox::{Sandbox, run};
mod entries;

use std::collections::BTreeSet;

fn started() -> Sandbox {
    let project = Sandbox::with(&[]);
    assert_eq!(
        project.adr("init").ok(),
        "docs/adr/0001-record-architecture-decisions.md\n"
    );
    project
}

#[test]
fn a_supersession_is_pending_until_the_successor_is_accepted() {
    let project = started();
    project
        .adr("new -s 1 注文をキューに入れる --domain orders")
        .says(0, "docs/adr/0002-注文をキューに入れる.md");
    assert_eq!(project.statuses(), "live proposed");
    let before = project.files();
    project
        .adr("accept 2")
        .says(0, "+Superseded by")
        .says(0, "--write");
    project.adr("init").says(0, "2 records");
    assert_eq!(project.files(), before);
    project.adr("accept 2 --write").ok();
    assert_eq!(project.statuses(), "superseded live");
    project.adr("accept 2 --write").says(0, "nothing to change");
    project.adr("check --strict").ok();
}

#[test]
fn a_partial_supersession_and_amendments_retire_nothing() {
    let project = started();
    let commands = [
        "new B",
        "supersede 1 --by 2 --partial 'the length' --write",
        "accept 2 --write",
        "amend 1 --by 2 --write",
        "amend 2 --write",
        "new C -l '2:Clarifies:Clarified by'",
        "reject 3 --reason 'too costly' --write",
        "check --strict",
    ];
    commands
        .iter()
        .for_each(|command| drop(project.adr(command).ok()));
    assert_eq!(project.statuses(), "partial live rejected");
    let second = project.read("docs/adr/0002-b.md");
    assert!(
        second.contains("Amended: 2026-03-01\n")
            && second.contains("Clarified by [3. C](0003-c.md)"),
        "{second}"
    );
    assert!(
        project
            .read("docs/adr/0003-c.md")
            .contains("Reason: too costly")
    );
}

#[test]
fn a_change_that_makes_no_sense_is_refused_and_writes_nothing() {
    let demo = Sandbox::demo();
    let before = demo.files();
    let refusals = [
        ("supersede 3 --by 3", "itself"),
        ("supersede 8 --by 2", "cycle"),
        ("supersede 3 --by 6", "rejected"),
        ("supersede 3 --by 10", "adr accept"),
        ("reject 8", "adr deprecate"),
        ("accept 2", "superseded"),
        ("renumber 3 --to 4", "taken"),
    ];
    for (command, reason) in refusals {
        demo.adr(&format!("{command} --write")).says(1, reason);
    }
    assert_eq!(demo.files(), before);
}

#[test]
fn new_follows_the_log_s_template_padding_and_markup() {
    let template = "# NUMBER. TITLE\n\nDate: DATE\n\n## Status\n\nSTATUS\n\n## Risks\n";
    let logs = [
        (
            vec![
                ("adr/0007-a.md", "# 7. A"),
                ("adr/templates/template.md", template),
            ],
            "adr/0008-go.md",
            "# 8. Go\n\nDate: 2026-03-01\n\n## Status\n\nProposed\n\n## Risks\n",
        ),
        (
            vec![
                (
                    "adr/archive/ADR-041-a.md",
                    "# ADR-041: A\r\n\r\n- Status: aceita\r\n\r\n## Decisão\r\nX",
                ),
                ("adr/ADR-002-b.md", ""),
            ],
            "adr/ADR-042-go.md",
            "# ADR-042: Go\r\n\r\n- Status: proposto\r\n\r\n## Decisão\r\n",
        ),
        (
            vec![(
                "adr/20250101-a.adoc",
                "= A\n:status: accepted\n\n== Decision\n\nX\n",
            )],
            "adr/20260301-go.adoc",
            "= Go\n:status: proposed\n\n== Decision\n",
        ),
    ];
    for (files, path, text) in logs {
        let project = Sandbox::with(&files);
        assert_eq!(project.adr("new Go").ok().trim(), path);
        assert_eq!(project.read(path), text);
    }
}

#[test]
fn new_takes_a_body_from_standard_input() {
    let project = started();
    run(
        &mut project.adr_command("new Queue --style madr --body -"),
        "We queue.",
    )
    .ok();
    let expected = "---\nstatus: proposed\ndate: 2026-03-01\n---\n\n# Queue\n\n## Decision Outcome\n\nWe queue.\n";
    assert_eq!(project.read("docs/adr/0002-queue.md"), expected);
}

#[test]
fn new_picks_the_nearest_root_or_asks() {
    let project = Sandbox::with(&[
        ("a/adr/0001-x.md", "Status: Accepted"),
        ("b/adr/0005-y.md", "Status: Accepted"),
    ]);
    project.adr("new Z").says(2, "--dir");
    assert_eq!(project.adr("-C a new Z").ok(), "adr/0006-z.md\n");
    assert_eq!(project.adr("--dir b/adr new Z").ok(), "b/adr/0007-z.md\n");
    project
        .adr("config filenamePattern {slug}.md")
        .says(2, "would not be read");
}

#[test]
fn iterations_are_never_invented_and_sections_change_one_by_one() {
    let project = started();
    project.adr("config numbering iteration").ok();
    project.adr("new Returns --style ocp").says(1, "--baseline");
    project
        .adr("new Returns --style ocp --baseline 1.4 --iteration 2")
        .says(0, "1.4.2-returns.md");
    project
        .adr("new More --style nygard --baseline 1.4 --iteration 2")
        .says(1, "container");
    project
        .adr("new More --style nygard --baseline 1.4 --iteration 3")
        .says(0, "1.4.3.01-more.md");
    project
        .adr("new All --style ocp --baseline 1.4 --iteration 3")
        .says(1, "single decisions");
    for command in [
        "accept 1.4.2",
        "accept '1.4.2#01'",
        "supersede '1.4.2#01' --by 1",
    ] {
        project.adr(&format!("{command} --write")).ok();
    }
    assert!(
        project
            .read("docs/adr/1.4.2-returns.md")
            .contains("**Status**: 🔄 superseded by")
    );
    project.adr("check --strict").ok();
}

#[test]
fn renumber_follows_certain_references_and_lists_the_others() {
    let project = Sandbox::with(&[
        ("adr/0002-a.md", "# 2. A\n\nStatus: Accepted\n"),
        ("adr/0002-b.md", "# 2. B\n\nStatus: Superseded by ADR-3\n"),
        (
            "adr/0003-c.md",
            "Status: Accepted\nSupersedes: 2\n\n## Context\n\n[ADR-0002](0002-b.md), [2](0002-a.md)\n",
        ),
        (
            "adr/0004-d.md",
            "Status: Accepted\n\n## Context\n\nSee ADR-0002.\n",
        ),
    ]);
    project
        .adr("renumber adr/0002-b.md --write")
        .says(0, "adr/0004-d.md:5");
    assert_eq!(
        project.read("adr/0003-c.md"),
        "Status: Accepted\nSupersedes: 5\n\n## Context\n\n[ADR-0005](0005-b.md), [2](0002-a.md)\n"
    );
    assert!(project.read("adr/0005-b.md").starts_with("# 5. B"));
    project.adr("check --strict").ok();
}

#[test]
fn twenty_at_once_get_twenty_numbers() {
    let project = started();
    let children: Vec<_> = (0..20)
        .map(|n| {
            project
                .adr_command(&format!("new Idea {n}"))
                .spawn()
                .unwrap()
        })
        .collect();
    let outputs = children
        .into_iter()
        .map(|child| child.wait_with_output().unwrap());
    let numbers: BTreeSet<Vec<u8>> = outputs.map(|output| output.stdout[..13].to_vec()).collect();
    assert_eq!(numbers.len(), 20);
    assert_eq!(project.path("docs/adr").read_dir().unwrap().count(), 21);
}

#[cfg(unix)]
#[test]
fn encoding_and_mode_stay_and_a_read_only_file_or_a_link_stops_everything() {
    use std::os::unix::fs::PermissionsExt;
    let project = Sandbox::with(&[
        ("adr/0002-b.md", "Status: Accepted\n"),
        ("real.md", "Status: Accepted\n"),
    ]);
    project.write("adr/0001-a.md", b"# Caf\xe9\n\nStatus: Accepted\n");
    std::os::unix::fs::symlink("../real.md", project.path("adr/0003-c.md")).unwrap();
    let set_mode = |mode| {
        std::fs::set_permissions(
            project.path("adr/0001-a.md"),
            PermissionsExt::from_mode(mode),
        )
        .unwrap()
    };
    set_mode(0o444);
    project
        .adr("supersede 1 --by 2 --write")
        .says(2, "read-only");
    project
        .adr("supersede 3 --by 2 --write")
        .says(1, "symbolic link");
    assert_eq!(project.read("adr/0002-b.md"), "Status: Accepted\n");
    set_mode(0o640);
    project.adr("supersede 1 --by 2 --write").ok();
    assert!(project.files()["adr/0001-a.md"].starts_with(b"# Caf\xe9\n\nStatus: Superseded"));
    assert_eq!(
        project
            .path("adr/0001-a.md")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o640
    );
}

#[test]
fn a_pending_journal_blocks_writes_and_shows_in_views() {
    let project = started();
    project.write(".adr-state/journal.json", "{");
    project.adr("new B").says(1, "adr recover");
    project.adr("brief").says(0, "adr recover");
    for view in ["search a", "for src/main.rs"] {
        assert_eq!(project.json(view)["write_pending"], true, "{view}");
    }
    project
        .adr("recover")
        .says(2, ".adr-state/journal.json is cut short");
    project.adr("recover --abandon").ok();
    project.adr("new B").ok();
}

#[test]
fn a_second_writer_waits_and_then_names_the_owner() {
    let project = started();
    let first =
        adr_compact::Writer::lock(&adr_core::Project::open(project.path("")).unwrap()).unwrap();
    project
        .adr("new B")
        .says(1, &format!("process {}", std::process::id()));
    drop(first);
    project.adr("new B").ok();
    assert!(project.path(".adr-state/lock").exists());
}

#[test]
fn an_old_fault_on_a_relation_does_not_stop_a_renumbering() {
    let project = Sandbox::with(&[
        ("adr/0001-a.md", "Status: Superseded by ADR-0002\n"),
        ("adr/0002-b.md", "# Queue\n\nStatus: Accepted\n"),
    ]);
    project.commit().adr("renumber 2 --write").ok();
    assert_eq!(
        project.read("adr/0001-a.md"),
        "Status: Superseded by ADR-0003\n"
    );
    project.adr("check").says(1, "one-sided-supersede");
    project.adr("check --base main").ok();
}

#[test]
fn renumber_widens_an_underline_and_names_what_it_leaves_outside_the_log() {
    let project = Sandbox::with(&[
        (
            "adr/0009-a.rst",
            "=======\r\n9. Poll\r\n=======\r\n\r\n:Status: Accepted\r\n",
        ),
        ("src/poll.rs", "\n// See ADR-0009.\n"),
    ]);
    project
        .adr("renumber 9 --write")
        .says(0, "the old number stays at src/poll.rs:2;");
    assert_eq!(
        project.read("adr/0010-a.rst"),
        "========\r\n10. Poll\r\n========\r\n\r\n:Status: Accepted\r\n"
    );
}

#[test]
fn a_body_gets_the_log_s_header_and_each_section_once() {
    let project = started();
    project.adr("new .NET first").ok();
    let header = "# 3. Queue\n\nDate: 2026-03-01\n\n## Status\n\nProposed\n\n";
    for (body, sections) in [
        ("# Queues\n\n## Decision\n\nB\n", "## Decision\n\nB\n"),
        (
            "A\n\n## Decision\n\nB\n",
            "## Context\n\nA\n\n## Decision\n\nB\n",
        ),
        (
            "A\n\n<!-- why -->\n## Context\n\nB\n",
            "<!-- why -->\n## Context\n\nA\n\nB\n",
        ),
        ("# Queues\nA\n\n## Context\n\nB\n", "## Context\n\nA\n\nB\n"),
    ] {
        run(&mut project.adr_command("new Queue --body -"), body).ok();
        assert_eq!(
            project.read("docs/adr/0003-queue.md"),
            format!("{header}{sections}")
        );
        std::fs::remove_file(project.path("docs/adr/0003-queue.md")).unwrap();
    }
    run(
        &mut project.adr_command("new Queue --body -"),
        "## Status\n\nAccepted\n",
    )
    .says(1, "has a Status section");
}

#[test]
fn a_scope_is_carried_whole_from_the_proposal_to_the_old_record() {
    let project = started();
    for command in [
        "new Cache",
        "supersede 1 --by 2 --partial cache --write",
        "accept 2 --write",
    ] {
        project.adr(command).ok();
    }
    assert!(
        project.json("status")["relations"][0]["text"]
            .as_str()
            .unwrap()
            .ends_with("Cache (cache)")
    );
}

#[test]
fn a_number_in_another_worktree_is_taken_before_its_commit() {
    let project = started();
    project.commit().git("worktree add --quiet ../tree");
    project.adr("-C ../tree new Queue").says(0, "0002-queue.md");
    project.adr("new Cache").says(0, "0003-cache.md");
}

#[test]
fn init_of_another_folder_says_that_it_names_the_roots() {
    let ran = started().adr("init billing");
    assert!(
        ran.code == 0
            && ran
                .err
                .contains(".adr.yaml now names the roots: docs/adr, billing"),
        "{}",
        ran.err
    );
}

#[test]
fn a_whole_record_as_a_body_keeps_its_remarks_and_relations() {
    let record = "<!-- lint -->\n\n# Queue\n\nAmends: ADR-1\n\n## Status\n\nWORD, pending review\n\nSupersedes ADR-1\n\nLegal signs first.\n";
    for newline in ["\n", "\r\n"] {
        let project = started();
        run(
            &mut project.adr_command("new Queue --body -"),
            record.replace("WORD", "Accepted").replace('\n', newline),
        )
        .ok();
        assert_eq!(
            project.read("docs/adr/0002-queue.md"),
            record.replace("WORD", "Proposed")
        );
    }
}
