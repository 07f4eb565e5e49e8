//! Merges that are unresolved, faults that were there before, and advice that a shell can follow.

use crate::sandbox::Sandbox;

const CONFLICT: &str =
    "<<<<<<< HEAD\nStatus: Deprecated\n=======\nStatus: Accepted\n>>>>>>> topic\n";

#[test]
fn a_conflict_in_a_header_gives_no_status_and_stops_every_edit() {
    let project = Sandbox::with(&[
        ("adr/0001-a.md", &format!("# Poll\n\n{CONFLICT}")),
        (
            "adr/0002-b.md",
            &format!("# Queue\n\nStatus: Proposed\n\n## Decision\n\n{CONFLICT}"),
        ),
        (
            "adr/0003-c.md",
            &format!("# Merge\n\nStatus: Accepted\n\n## Decision\n\n```\n{CONFLICT}```\n"),
        ),
    ]);
    assert_eq!(project.statuses(), "unknown proposed live");
    let findings = project.json("check")["findings"].clone();
    let places: Vec<String> = findings
        .as_array()
        .unwrap()
        .iter()
        .map(|f| format!("{} {}", f["code"], f["line"]))
        .collect();
    assert_eq!(places, ["\"conflict-markers\" 3", "\"conflict-markers\" 7"]);
    let before = project.files();
    for command in [
        "accept 1 --write",
        "accept 2 --write",
        "renumber 1 --write",
        "supersede 2 --by 3 --write",
    ] {
        project.adr(command).says(1, "unresolved merge conflict");
    }
    assert_eq!(project.files(), before);
}

#[test]
fn an_old_fault_stays_old_when_its_words_change() {
    let project = Sandbox::with(&[
        ("adr/0001-a.md", "Status: Accepted\n"),
        ("adr/0002-b.md", "Status: Parked until ADR-0001 ships\n"),
        (
            "adr/0003-c.md",
            "Status: Proposed\nSupersedes: [ADR-0001](0001-a.md) for the most part\n",
        ),
    ]);
    project
        .commit()
        .adr("check")
        .says(1, "relation-format")
        .says(1, "status-word");
    project.adr("renumber 1 --to 7 --write").ok();
    project.adr("check --base main").ok();
}

#[cfg(unix)]
#[test]
fn a_suggested_command_works_in_a_shell_whatever_the_name() {
    let names = ["adr/adr-it's $(touch ran).md", "adr/adr-use redis; exit.md"];
    let project = Sandbox::with(&[
        ("adr/0001-a.md", "Status: Accepted\n"),
        ("adr/0002-b.md", "Status: Accepted\n"),
    ]);
    for name in names {
        project.write(name, "# Queue\n\n## Decision\n\nWe queue.\n");
    }
    for finding in project.json("check")["findings"].as_array().unwrap() {
        let (_, advice) = finding["repair"]
            .as_str()
            .unwrap()
            .split_once("run `adr ")
            .unwrap();
        let script = format!("\"$0\" {}", advice.trim_end_matches('`'));
        crate::sandbox::run(
            project
                .command("sh")
                .args(["-c", &script, env!("CARGO_BIN_EXE_adr")]),
            "",
        )
        .ok();
    }
    assert_eq!(project.statuses(), "live live live live");
    assert!(!project.path("ran").exists());
}

#[cfg(unix)]
#[test]
fn a_new_number_names_a_dangling_link_and_can_be_taken_back() {
    let project = Sandbox::with(&[
        ("adr/0001-a.md", "Status: Accepted\n"),
        ("adr/0002-b.md", "Status: Accepted\n"),
    ]);
    std::os::unix::fs::symlink("adr/0002-b.md", project.path("LATEST.md")).unwrap();
    project
        .commit()
        .adr("renumber 2 --to 7 --write")
        .says(0, "LATEST.md:1");
    project.adr("renumber 1 --to 2").says(1, "2 is taken");
    project.adr("renumber 7 --to 2 --write").ok();
    assert_eq!(project.git("status --porcelain"), "");
}

#[test]
fn a_stray_byte_in_the_body_gives_one_status_on_disk_and_in_git() {
    let project = Sandbox::with(&[]);
    let text = format!(
        "# Café\n\n## Statut\n\nAccepté\n\n## Contexte\n\n{}",
        "mots\n".repeat(400)
    );
    project.write("adr/0001-a.md", [text.as_bytes(), b"\x93"].concat());
    assert_eq!(project.commit().statuses(), "live");
    assert_eq!(project.json("status --at HEAD")["counts"]["live"], 1);
}

#[test]
fn accepting_carries_the_part_that_the_old_record_names() {
    let project = Sandbox::with(&[
        (
            "adr/0001-a.md",
            "Status: Partly superseded by ADR-2 (the retry rule)\n",
        ),
        ("adr/0002-b.md", "Status: Proposed\n"),
    ]);
    project.adr("accept 2").says(0, "(the retry rule)");
}
