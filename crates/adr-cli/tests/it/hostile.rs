//! Files and surroundings that must stop nothing.
#![cfg(unix)]

use crate::sandbox::{Ran, Sandbox, run};
use std::os::unix::ffi::OsStrExt;

const COMMANDS: [&str; 23] = [
    "status -v",
    "list",
    "show 2",
    "show 20",
    "explain 21",
    "brief",
    "context",
    "context 20 --intent rationale",
    "search queue",
    "for src/orders/outbox.sql",
    "refs 5",
    "check --citations",
    "index",
    "new Next --dry-run",
    "supersede 3 --by 1",
    "graph --all",
    "report -o -",
    "compaction",
    "renumber 3",
    "check --fix",
    "deprecate 3",
    "compaction --mode summary --extract",
    "compaction archive --sources 2",
];

/// With at most 512 MiB of address space, where the system can cap it.
fn capped(project: &Sandbox, args: &str) -> Ran {
    let script = format!("ulimit -v 524288 2>/dev/null; exec \"$0\" {args}");
    run(
        project
            .command("sh")
            .args(["-c", &script, env!("CARGO_BIN_EXE_adr")]),
        "",
    )
}

#[test]
fn every_command_answers_for_the_other_records() {
    let demo = Sandbox::demo();
    let aliases: String = (1..40)
        .map(|n| format!("  - &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1))
        .collect();
    demo.write(
        "docs/adr/0020-quotes.md",
        format!(
            "Status: Accepted\n\n{} [a](0099-x.md)\n",
            "> ".repeat(300_000)
        ),
    );
    demo.write(
        "docs/adr/0021-brackets.md",
        format!("Status: Accepted {}\n", "[(".repeat(50_000)),
    );
    demo.write(
        "docs/adr/0028-marks.md",
        format!("Status: Accepted {}\n", "\"".repeat(100_000)),
    );
    demo.write(
        "docs/adr/0022-aliases.md",
        format!("---\nstatus: accepted\npaths:\n  - &a0 [x, x]\n{aliases}---\n"),
    );
    demo.write(
        "docs/adr/0023-escapes.md",
        "# A \x1b]0;owned\x07\x1b[31mqueue\u{9b}\n\nStatus: \x1b[2JAccepted\n",
    );
    demo.write(
        "docs/adr/0029-links.md",
        format!(
            "Status: Accepted\n\n{}",
            "[a](0099-x.md) ADR-3 .md\n".repeat(3000)
        ),
    );
    demo.write("docs/adr/0024-binary.md", [0, 1, 2, 255].repeat(1000));
    std::fs::File::create(demo.path("docs/adr/0025-huge.md"))
        .unwrap()
        .set_len(2 << 30)
        .unwrap();
    run(demo.command("mkfifo").arg("docs/adr/0026-pipe.md"), "").ok();
    std::os::unix::fs::symlink("0027-loop.md", demo.path("docs/adr/0027-loop.md")).unwrap();
    for command in COMMANDS {
        let ran = capped(&demo, command);
        assert!(
            ran.code == i32::from(command == "check --citations") && !ran.out.is_empty(),
            "{command}: {}",
            ran.err
        );
        assert!(!ran.out.contains(['\x1b', '\x07', '\u{9b}']), "{command}");
    }
    demo.adr("status")
        .says(0, "ADR-0005 → ADR-0008")
        .says(0, "over the limit of 8 MiB")
        .says(0, "not a regular file");
}

#[test]
fn any_file_name_is_a_record() {
    let project = Sandbox::with(&[
        ("adr/0001-a b.md", "Status: Accepted\n"),
        ("adr/0002-line\nbreak.md", "Status: Accepted\n"),
    ]);
    project.write("adr/-dash/0003-c.md", "Status: Accepted\n");
    // Some file systems refuse a name that is not UTF-8.
    let invalid = std::fs::write(
        project
            .path("adr")
            .join(std::ffi::OsStr::from_bytes(b"0004-\xff.md")),
        "Status: Accepted\n",
    );
    project.commit();
    for command in [
        "supersede 1 2 --by 3 --write",
        "index --write",
        "check --base main --strict",
        "diff main",
    ] {
        project.adr(command).ok();
    }
    assert_eq!(
        project.statuses(),
        if invalid.is_ok() {
            "live superseded superseded live"
        } else {
            "live superseded superseded"
        }
    );
    assert_eq!(
        project.adr("list").ok().lines().count(),
        4 + usize::from(invalid.is_ok())
    );
}

#[test]
fn without_git_only_what_needs_it_fails() {
    let demo = Sandbox::demo();
    demo.commit();
    run(demo.adr_command("new Next").env("PATH", ""), "").says(0, "0012-next.md");
    run(demo.adr_command("check --base main").env("PATH", ""), "").says(2, "cannot run git");
}

#[test]
fn a_worktree_and_a_submodule_are_projects_of_their_own() {
    let demo = Sandbox::demo();
    demo.commit().git("worktree add --quiet ../tree");
    demo.git(&format!(
        "-c protocol.file.allow=always submodule add --quiet {} inner",
        demo.path("").display()
    ));
    assert_eq!(
        demo.json("status")["roots"],
        serde_json::json!(["docs/adr"])
    );
    for folder in ["../tree", "inner"] {
        demo.adr(&format!("-C {folder} deprecate 3 --write")).ok();
        demo.adr(&format!("-C {folder} diff HEAD"))
            .says(0, "live → deprecated");
        demo.adr(&format!("-C {folder} check --base HEAD")).ok();
    }
}
