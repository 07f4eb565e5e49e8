//! A team's own table of records is kept right, and gets no second one beside it.

use crate::sandbox::Sandbox;

const README: &str = "docs/adr/README.md";
const NAMES: &str = "| # | Title | Status |\n|---|---|---|\n";
const POLL: &str = "| 001 | [Poll](./001-poll.md) | Accepted |\n";
const QUEUE: &str = "| 002 | [Queue](./002-queue.md) | Accepted |\n";

fn log_with(readme: &str) -> Sandbox {
    Sandbox::with(&[
        (
            "docs/adr/001-poll.md",
            "# Poll\n\nStatus: Accepted\nDate: 2025-01-02\n",
        ),
        (
            "docs/adr/002-queue.md",
            "# Queue\n\nStatus: Accepted\nDate: 2025-02-03\n",
        ),
        (README, readme),
    ])
}

/// The README after some commands. `adr index` must then find nothing to do.
#[track_caller]
fn after(readme: &str, commands: &[&str]) -> String {
    let project = log_with(readme);
    for command in commands {
        project.adr(command).ok();
    }
    project.adr("index").says(0, "nothing to change");
    project.read(README)
}

#[test]
fn a_new_record_gets_a_row_like_the_others() {
    for (old, row) in [
        (
            [NAMES, POLL, QUEUE].concat(),
            "| 003 | [Cache](./003-cache.md) | Proposed |\n",
        ),
        (
            "| ID      | Name     | State    | Date       |\n|-|-|-|-|\n| ADR-001 | Poll     | ACCEPTED | 2025/01/02 |\n| ADR-002 | Queue    | ACCEPTED | 2025/02/03 |\n".into(),
            "| ADR-003 | Cache    | PROPOSED | 2026/03/01 |\n",
        ),
        (
            "* [ADR-1](001-poll.md) - Poll\r\n* [ADR-2](002-queue.md) - Queue\r\n".into(),
            "* [ADR-3](003-cache.md) - Cache\r\n",
        ),
        (
            "1. **ADR-1**: [Poll](001-poll.md) (accepted)\n2. **ADR-2**: [Queue](002-queue.md) (accepted)\n".into(),
            "3. **ADR-3**: [Cache](003-cache.md) (proposed)\n",
        ),
        (
            "- `001-poll.md`: ask every\n  minute\n- `002-queue.md`: keep\n  the order\n".into(),
            "- `003-cache.md`: Cache\n",
        ),
    ] {
        assert_eq!(after(&old, &["new Cache"]), old.clone() + row);
    }
}

#[test]
fn a_table_that_is_newest_first_stays_so_and_a_title_stays_text() {
    let readme = after(&[NAMES, QUEUE, POLL].concat(), &["new 'A | [b]'"]);
    let row = "| 003 | [A \\| \\[b\\]](./003-a-b.md) | Proposed |\n";
    assert_eq!(readme, [NAMES, row, QUEUE, POLL].concat());
}

#[test]
fn a_change_of_status_keeps_the_note_in_its_cell() {
    let noted = POLL.replace("Accepted", "Accepted (phase 1)");
    let old = [NAMES, &noted, QUEUE].concat();
    assert_eq!(
        after(&old, &["supersede 1 --by 2 --write"]),
        old.replace(
            "Accepted (phase 1)",
            "Superseded by [ADR-002](002-queue.md); was Accepted (phase 1)"
        )
    );
    assert_eq!(
        after(&old, &["deprecate 2 --write"]),
        old.replace("| Accepted |", "| Deprecated |")
    );
}

#[test]
fn successors_go_into_their_own_columns() {
    let old = "| ID | Status | Supersedes | Superseded by |\n|-|-|-|-|\n| ADR-1 | ✅ accepted | — | — |\n| ADR-2 | ✅ accepted | the wiki | — |\n";
    let rows =
        "| ADR-1 | 🔄 superseded | — | ADR-2 |\n| ADR-2 | ✅ accepted | the wiki, ADR-1 | — |\n";
    let readme = after(old, &["supersede 1 --by 2 --write"]);
    assert!(readme.ends_with(rows), "{readme}");
}

#[test]
fn a_row_moves_to_the_heading_of_its_status_or_is_named() {
    let old =
        "## Accepted\n\n- [Poll](001-poll.md)\n\n## Proposed\n\n- [Queue](002-queue.md), at last\n";
    assert_eq!(
        after(old, &["index --write"]),
        "## Accepted\n\n- [Poll](001-poll.md)\n- [Queue](002-queue.md), at last\n\n## Proposed\n\n"
    );
    let project = log_with(old);
    project
        .adr("deprecate 1 --write")
        .says(0, "README.md:3: ADR-001 is deprecated now; move this row");
    assert_eq!(project.read(README), old);
}

#[test]
fn index_corrects_a_stale_row_and_keeps_one_that_is_evidence() {
    let ahead = POLL.replace("Accepted", "Superseded");
    let stale = QUEUE.replace("Accepted", "Proposed (see the minutes)");
    let project = log_with(&[NAMES, &ahead, &stale].concat());
    project
        .adr("index --write")
        .says(0, "README.md:3: the row of ADR-001 says \"Superseded\"");
    let corrected = stale.replace("Proposed", "Accepted");
    assert_eq!(project.read(README), [NAMES, &ahead, &corrected].concat());
}

#[test]
fn a_command_leaves_the_rows_of_other_records_alone() {
    let old = [NAMES, &POLL.replace("Accepted", "Proposed")].concat();
    let project = log_with(&old);
    project.adr("deprecate 2 --write").ok();
    assert_eq!(project.read(README), old);
    project.adr("index --write").ok();
    let queue = QUEUE.replace("Accepted", "Deprecated");
    assert_eq!(project.read(README), [NAMES, POLL, &queue].concat());
}

#[test]
fn a_renumbered_row_gets_its_number_and_comes_back_as_it_was() {
    let old = [NAMES, POLL, QUEUE].concat();
    let there = "renumber 1 --write";
    assert_eq!(after(&old, &[there]), old.replace("001", "003"));
    assert_eq!(after(&old, &[there, "renumber 3 --to 1 --write"]), old);
}

#[test]
fn a_generated_table_beside_the_teams_own_is_kept_too() {
    let markers = "\n<!-- adr:index:start -->\n<!-- adr:index:end -->\n";
    let readme = after(&[NAMES, POLL, markers].concat(), &["index --write"]);
    let (own, generated) = readme.split_once("<!--").unwrap();
    assert_eq!(own, [NAMES, POLL, QUEUE, "\n"].concat());
    assert!(generated.contains("002-queue.md"), "{readme}");
}

#[test]
fn what_cannot_be_edited_safely_is_left_and_named() {
    for (readme, note) in [
        (
            [NAMES, &POLL.replace("Accepted", "On ice"), QUEUE].concat(),
            "README.md:3: change this row by hand to say that ADR-001 is deprecated",
        ),
        (
            ["<!-- Do not edit. -->\n\n", NAMES, POLL, QUEUE].concat(),
            "another tool writes it",
        ),
    ] {
        let project = log_with(&readme);
        project.adr("deprecate 1 --write").says(0, note);
        assert_eq!(project.read(README), readme);
    }
    let by_topic = "## Input\n\n- [Poll](001-poll.md)\n\n## Output\n\n- [Queue](002-queue.md)\n";
    log_with(by_topic)
        .adr("new Cache")
        .says(0, "add a row by hand, where it fits, for ADR-003");
}

#[test]
fn other_markups_are_kept_too() {
    for (page, old, new) in [
        (
            "docs/adr/index.rst",
            ".. list-table::\n\n   * - ID\n     - Status\n   * - ADR-1\n     - Accepted\n   * - ADR-2\n     - Accepted\n",
            "   * - ADR-3\n     - Proposed\n",
        ),
        (
            "docs/adr/index.adoc",
            "|===\n|ID |Status\n\n|ADR-1 |Accepted\n|ADR-2 |Accepted\n|===\n",
            "|ADR-2 |Accepted\n|ADR-3 |Proposed\n|===\n",
        ),
    ] {
        let project = log_with("# Decisions\n");
        project.write(page, old);
        project.adr("new Cache").ok();
        assert!(project.read(page).ends_with(new), "{}", project.read(page));
    }
}
