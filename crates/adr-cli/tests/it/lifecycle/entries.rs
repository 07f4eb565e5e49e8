//! Adding and changing the entries of a single-file log. Today is 2026-03-01.

use crate::sandbox::Sandbox;

const FILE: &str = "DECISIONS.md";

const HEADED: &str = "\
# Decisions

## D-001: Poll for orders

- **Status:** Accepted
- **Date:** 2026-01-05
- **Decision:** We poll each minute.

---

## D-002: Bake at night

- **Status:** Accepted
- **Date:** 2026-01-09
- **Decision:** The ovens start at two.

---

## How to add an entry

Copy the last one.
";

const TABLE: &str = "\
# Decisions

| ID | Decision | Status | Why |
|---|---|---|---|
| D1 | Poll for orders | Accepted | It is simple. |
| D2 | Bake at night | Accepted | Power is cheap. |

Ask before you add a column.
";

const NO_STATUS: &str = "\
# Decisions

### ADR-1: Poll for orders
**Decision**: We poll each minute.
**Reason**: It is simple.

### ADR-2: Bake at night
**Decision**: The ovens start at two.
**Reason**: Power is cheap.
";

const DATED: &str = "\
# Decisions

## 2026-01-09 — Bake at night (accepted)

The ovens start at two.

## 2026-01-05 — Poll for orders (accepted)

We poll each minute.
";

/// The file after these commands.
#[track_caller]
fn after(text: &str, commands: &[&str]) -> String {
    let project = Sandbox::with(&[(FILE, text)]);
    for command in commands {
        project.adr(command).ok();
    }
    project.read(FILE)
}

/// `text` with `new` above the one place where `next` stands.
#[track_caller]
fn inserted(text: &str, new: &str, next: &str) -> String {
    assert_eq!(text.matches(next).count(), 1);
    text.replace(next, &format!("{new}{next}"))
}

#[test]
fn a_new_entry_follows_the_last_and_precedes_a_closing_section() {
    let entry = "## D-003: Push\n\n- **Status:** Proposed\n- **Date:** 2026-03-01\n- **Decision:**\n\n---\n\n";
    let expected = inserted(HEADED, entry, "## How to");
    for newline in ["\n", "\r\n"] {
        let project = Sandbox::with(&[(FILE, &HEADED.replace('\n', newline))]);
        let ran = project.adr("new Push");
        ran.says(0, "D-003 is at DECISIONS.md:19");
        assert_eq!(ran.out, "DECISIONS.md\n");
        assert_eq!(project.read(FILE), expected.replace('\n', newline));
    }
}

#[test]
fn a_new_entry_opens_a_file_that_has_its_newest_first() {
    let entry = "## 2026-03-01 — Push (proposed)\n\n";
    let expected = inserted(DATED, entry, "## 2026-01-09");
    assert_eq!(after(DATED, &["new Push"]), expected);
    assert_eq!(
        after(DATED, &["new Push", "accept 2026-03-01-push --write"]),
        expected.replace("proposed", "accepted")
    );
}

#[test]
fn a_new_row_has_the_columns_of_its_table() {
    let row = "| D3 | Push \\| pull | Proposed |  |\n";
    let expected = inserted(TABLE, row, "\nAsk before");
    assert_eq!(after(TABLE, &["new Push | pull"]), expected);
}

#[test]
fn the_headings_of_a_body_stay_inside_the_entry() {
    let project = Sandbox::with(&[(FILE, HEADED), ("body.txt", "## Context\n\nIt is slow.\n")]);
    project.adr("new Push --body body.txt").ok();
    let end = "- **Date:** 2026-03-01\n\n### Context\n\nIt is slow.\n\n---\n\n## How to";
    assert!(project.read(FILE).contains(end), "{}", project.read(FILE));
}

#[test]
fn a_body_that_would_swallow_other_entries_is_refused() {
    let project = Sandbox::with(&[(FILE, DATED), ("body.txt", "Run:\n\n```\npush\n")]);
    assert_eq!(project.adr("new Push --body body.txt").code, 1);
    assert_eq!(project.read(FILE), DATED);
}

#[test]
fn the_next_id_is_above_those_of_other_branches() {
    let project = Sandbox::with(&[(FILE, HEADED)]);
    project.commit();
    project.git("checkout -q -b other");
    project.adr("new Push").ok();
    project.commit();
    project.git("checkout -q -");
    project.adr("new Deliver").says(0, "D-004 is at");
}

#[test]
fn a_supersession_changes_two_entries_of_one_file() {
    let expected = HEADED
        .replacen("Accepted", "Superseded by D-002", 1)
        .replace("Accepted\n", "Accepted\n- **Supersedes:** D-001\n");
    assert_eq!(
        after(HEADED, &["supersede D-001 --by D-002 --write"]),
        expected
    );
}

#[test]
fn accepting_a_new_entry_completes_its_supersession() {
    for (text, old, new) in [(HEADED, "D-001", "D-003"), (TABLE, "D1", "D3")] {
        let project = Sandbox::with(&[(FILE, text)]);
        project.adr(&format!("new Push -s {old}")).ok();
        assert_eq!(project.statuses(), "live live proposed");
        project.adr(&format!("accept {new} --write")).ok();
        assert_eq!(project.statuses(), "superseded live live");
    }
}

#[test]
fn a_row_keeps_what_has_no_column_in_its_status_cell() {
    let command = "deprecate D1 --reason slow --write";
    assert_eq!(
        after(TABLE, &[command, command]),
        TABLE.replacen("Accepted", "Deprecated; Deprecation reason: slow", 1)
    );
}

#[test]
fn an_entry_with_no_status_gets_one_like_its_other_fields() {
    assert_eq!(
        after(NO_STATUS, &["accept 2 --write"]),
        inserted(NO_STATUS, "**Status**: Accepted\n", "**Decision**: The ov")
    );
}

#[test]
fn a_link_is_written_once_on_each_side() {
    let command = "link D-002 Clarifies D-001 Clarified --write";
    let linked = after(HEADED, &[command, command]);
    assert_eq!(linked.matches("- **Clarifies:** D-001\n").count(), 1);
    assert_eq!(linked.matches("- **Clarified:** D-002\n").count(), 1);
}

#[test]
fn the_missing_side_is_spelled_as_the_file_does() {
    let one_sided = HEADED.replacen("Accepted", "Superseded by [D-002](#d-002)", 1);
    let fixed = after(&one_sided, &["check --fix --write"]);
    assert!(
        fixed.contains("- **Supersedes:** [D-001](#d-001)\n"),
        "{fixed}"
    );
}

#[test]
fn what_cannot_be_done_to_an_entry_is_refused_with_the_next_step() {
    let no_column = TABLE.replace("Status", "Owner").replace("Accepted", "web");
    for (text, command, words) in [
        (HEADED, "renumber D-001", "change it at DECISIONS.md:3"),
        (HEADED, "new Push --style madr", "leave out `--style`"),
        (&no_column, "accept D1 --write", "add a Status column"),
        (&no_column, "new Push", "add a Status column"),
    ] {
        let project = Sandbox::with(&[(FILE, text)]);
        project.adr(command).says(1, words);
        assert_eq!(project.read(FILE), text);
    }
}

#[test]
fn init_finds_the_file() {
    let project = Sandbox::with(&[(FILE, HEADED)]);
    let before = project.files();
    let said = project.adr("init").ok();
    assert!(said.contains("a log already in DECISIONS.md"), "{said}");
    assert_eq!(project.files(), before);
}

#[test]
fn the_reason_for_an_end_leaves_the_rationale_alone() {
    let accepted = after(NO_STATUS, &["accept 2 --write"]);
    let command = "deprecate 2 --reason noisy --write";
    assert_eq!(
        after(&accepted, &[command, command]),
        accepted.replace("Accepted", "Deprecated\n**Deprecation reason**: noisy")
    );

    let text = "# 1. Poll\n\nStatus: Proposed\nReason: It is simple.\n";
    let project = Sandbox::with(&[("adr/0001-poll.md", text)]);
    project.adr("reject 1 --reason slow --write").ok();
    assert_eq!(
        project.read("adr/0001-poll.md"),
        text.replace("Proposed", "Rejected\nRejection reason: slow")
    );
}

#[test]
fn a_proposed_entry_is_rejected_with_its_reason() {
    let text = HEADED.replacen("Accepted", "Proposed", 1);
    assert_eq!(
        after(&text, &["reject D-001 --reason slow --write"]),
        text.replace("Proposed", "Rejected\n- **Rejection reason:** slow")
    );
}

#[test]
fn a_paragraph_that_only_the_last_entry_has_is_not_copied() {
    let text = "# Decisions\n\n## ADR-1: Poll\n\n**Context.** Orders wait.\n\n**Decision.** We poll.\n\n\
        ## ADR-2: Bake\n\n**Context.** Power is dear.\n\n**Decision.** We bake at two.\n\n**Upshot.** Nobody sleeps.\n";
    let entry = "\n## ADR-3: Push\n\n**Status**: Proposed\n\n**Context.**\n\n**Decision.**\n";
    assert_eq!(after(text, &["new Push"]), format!("{text}{entry}"));
}

#[test]
fn a_word_that_two_languages_share_is_in_that_of_the_log() {
    for label in ["Stato", "Status"] {
        let text = HEADED
            .replace("Status", label)
            .replace("Accepted", "Accettata");
        let proposed = after(&text, &["new Push"]);
        assert!(proposed.contains(":** Proposta\n"), "{proposed}");
        assert_eq!(
            after(&proposed, &["accept D-003 --write"]),
            proposed.replace("Proposta", "Accettata")
        );
    }
}

#[test]
fn an_accepted_entry_gets_the_sign_of_the_others() {
    let text = HEADED.replace("Accepted", "🟢 Accepted");
    let accepted = after(&text, &["new Push", "accept D-003 --write"]);
    assert_eq!(accepted.matches("🟢 Accepted").count(), 3, "{accepted}");
}

#[test]
fn a_new_status_has_the_bullet_of_the_other_fields() {
    let none_shared = "# Decisions\n\n## ADR-1: Poll\n- **Context:** Orders wait.\n\n## ADR-2: Bake\n- **Decision:** At two.\n";
    assert_eq!(
        after(none_shared, &["new Push"]),
        format!("{none_shared}\n## ADR-3: Push\n- **Status:** Proposed\n")
    );
    let one_stray =
        none_shared.replace("Context", "Decision") + "\n## ADR-3: Rye\n- Just a name.\n";
    assert_eq!(
        after(&one_stray, &["new Push"]),
        format!("{one_stray}\n## ADR-4: Push\n- **Status:** Proposed\n- **Decision:**\n")
    );
}

#[test]
fn a_footer_stays_last_and_the_end_of_an_entry_stays_with_it() {
    let entries = HEADED.split("## How to").next().unwrap();
    for (closing, is_footer) in [
        ("*Add new entries above.*\n", true),
        ("Last updated: 2026-01-09\n", true),
        ("**Consequences:** Nobody sleeps.\n", false),
        ("We tried it.\n\nIt worked.\n", false),
    ] {
        let new = after(&format!("{entries}{closing}"), &["new Push"]);
        assert_eq!(new.ends_with(closing), is_footer, "{new}");
    }
}

#[test]
fn an_entry_is_amended_by_another_or_in_place() {
    let by_another = HEADED
        .replace(
            "- **Date:** 2026-01-05",
            "- **Amended by:** D-002\n- **Date:** 2026-01-05",
        )
        .replace(
            "- **Date:** 2026-01-09",
            "- **Amends:** D-001\n- **Date:** 2026-01-09",
        );
    assert_eq!(
        after(HEADED, &["amend D-001 --by D-002 --write"]),
        by_another
    );
    assert_eq!(
        after(HEADED, &["amend D-001 --write"]),
        inserted(
            HEADED,
            "- **Amended:** 2026-03-01\n",
            "- **Date:** 2026-01-05"
        )
    );
}

#[test]
fn a_new_entry_is_linked_on_both_sides() {
    let linked = after(HEADED, &["new Push --link D-001:Clarifies:Clarified"]);
    for lines in [
        "Proposed\n- **Clarifies:** D-001\n",
        "Accepted\n- **Clarified:** D-003\n",
    ] {
        assert!(linked.contains(lines), "{linked}");
    }
}

#[test]
fn a_retired_entry_is_not_archived() {
    let text = HEADED.replacen("Accepted", "Deprecated", 1);
    let project = Sandbox::with(&[(FILE, &text)]);
    let ran = project.adr("compaction archive --sources D-001");
    ran.says(1, "only a record with a file of its own moves");
    assert_eq!(project.read(FILE), text);
}
