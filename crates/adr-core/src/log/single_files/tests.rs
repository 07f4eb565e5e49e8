//! Logs that are one file of many entries.

use crate::{Log, Party, Project, check};

const DOCK: &str = "# Decisions\n\nStatus: Draft\n\n\
    | ID | Title | Status |\n|---|---|---|\n| D-011 | Sell at the dock | Accepted |\n\n\
    ## D-011 — Sell at the dock\n\nStatus: Superseded by [D-12](#d-12)\n\nWe sell there.\n\n\
    ## D-012 — Sell at the market\n\nStatus: Accepted\n\n### Decision\n\nWe rent a stall.\n\n\
    ## Open questions\n\nWho bakes?\n";

fn log_of(files: &[(&str, &str)]) -> Log {
    let project = Project::from_files(files.iter().copied()).unwrap();
    project.load().unwrap()
}

/// Each entry as `ID title: status`.
fn entries(text: &str) -> String {
    let log = log_of(&[("DECISIONS.md", text)]);
    let mut all = Vec::new();
    for entry in log.records() {
        let status = entry.effective();
        all.push(format!("{} {}: {status}", entry.id(), entry.title()));
    }
    all.join(" | ")
}

fn assert_entries(rows: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (text, expected) in rows {
        let found = entries(text);
        if found != *expected {
            wrong.push(format!("{text}\n  gives {found}\n  not   {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn an_entry_is_a_record_with_a_place_in_its_file() {
    let log = log_of(&[("docs/DECISIONS.md", DOCK)]);
    assert_eq!(log.roots(), ["docs/DECISIONS.md"]);
    assert!(log.is_single_file("docs/DECISIONS.md"));
    assert!(log.get("docs/DECISIONS.md").is_none());
    let [old, new] = log.entries_in("docs/DECISIONS.md")[..] else {
        panic!("{log:?}");
    };
    assert_eq!(old.successors(), [new]);
    assert_eq!(new.key(), "docs/DECISIONS.md#D-012");
    assert_eq!((old.lines(), new.lines()), (9..=13, 15..=21));
    assert!(new.is_entry() && new.whole() == new && new.section().is_none());
    assert_eq!(new.text().unwrap(), DOCK);

    let body = new.body().unwrap();
    assert_eq!(new.size(), body.whole().text.len() as u64);
    let decision = body.decision().unwrap();
    assert_eq!(
        (decision.text.trim(), decision.line),
        ("We rent a stall.", 21)
    );

    assert_eq!(log.by_key(&new.key()), Some(new));
    for name in ["D-012", "d12", "12", "DECISIONS.md#D-012", &new.key()] {
        assert_eq!(log.find(name).unwrap(), new, "{name}");
    }
    assert!(log.find("D-13").is_err());
}

#[test]
fn a_heading_starts_an_entry_in_any_scheme() {
    assert_entries(&[
        ("## ADR-004: Dock", "ADR-004 Dock: unknown"),
        ("### D3. Dock", "D3 Dock: unknown"),
        ("## ADR 005b：Dock", "ADR-005b Dock: unknown"),
        ("## Decision 4: Dock", "Decision-4 Dock: unknown"),
        ("## D-001\n### Dock\nStatus: Accepted", "D-001 Dock: live"),
        ("## 4. Dock\nYes.", "ADR-4 Dock: unknown"),
        ("# 2031-03-02: Dock\nYes.", "2031-03-02-dock Dock: unknown"),
        (
            "## 2031-03-02\n### Dock\nYes.\n### Rye\nYes.",
            "2031-03-02-dock Dock: unknown | 2031-03-02-rye Rye: unknown",
        ),
        (
            "# Decisions\n## Sales\n### Dock\nDecision: yes\n## Bread\n### Rye\nDecision: no",
            "dock Dock: unknown | rye Rye: unknown",
        ),
        (
            "## D-1 Dock\n## D-1 Rye",
            "D-1 Dock: unknown | D-1_2 Rye: unknown",
        ),
    ]);
}

#[test]
fn a_heading_may_give_the_status() {
    assert_entries(&[
        ("## D-4 · 2031-03-02 · accepted — Dock", "D-4 Dock: live"),
        ("## D-4 [Proposed] Dock", "D-4 Dock: proposed"),
        (
            "## D-4: Dock (superseded, see below)",
            "D-4 Dock: superseded",
        ),
        (
            "## D-4: Dock (deprecated)\nStatus: Accepted",
            "D-4 Dock: deprecated",
        ),
        ("## D-4: ~~Dock~~", "D-4 Dock: deprecated"),
        ("## ~~D-4: Dock~~ — superseded", "D-4 Dock: superseded"),
        ("## D-4: ~~Dock~~\nStatus: Accepted", "D-4 Dock: live"),
        ("## D-4: ~~Dock~~ Stall", "D-4 Dock Stall: unknown"),
        (
            "## D-4: Drop gas (deprecated in Oslo)",
            "D-4 Drop gas (deprecated in Oslo): unknown",
        ),
        (
            "## D-4 — Rejected: a second oven",
            "D-4 Rejected: a second oven: unknown",
        ),
    ]);
}

#[test]
fn a_row_with_an_id_is_an_entry() {
    assert_entries(&[
        (
            "| # | Decision | Why |\n|---|---|---|\n\
             | D1 | ~~Dock~~ **Superseded by D2** | near |\n| D2 | **Stall** | dry |",
            "D1 Dock: superseded | D2 Stall: unknown",
        ),
        (
            "| # | Date | Decision | Status |\n|-|-|-|-|\n| 1 | 2031-03-02 | Dock | Accepted |",
            "ADR-1 Dock: live",
        ),
        ("| # | Oven |\n|-|-|\n| 1 | Gas |", ""),
    ]);
}

#[test]
fn one_entry_below_the_table_of_contents_is_no_sample() {
    assert_entries(&[(
        "# Decisions\n## Contents\n### D-2: Van\nStatus: Accepted\n## Log\n### D-1: Dock\nStatus: Accepted",
        "D-2 Van: live | D-1 Dock: live",
    )]);
}

#[test]
fn other_headings_start_no_entry() {
    assert_entries(&[
        ("# Decisions\n## ADR-XXX: Title\nStatus: Proposed", ""),
        (
            "# Decisions\n## Example\n### D-1: Dock\nStatus: Accepted",
            "",
        ),
        (
            "# Decisions\n## Why we write\nWords.\n## Summary\nWords.",
            "",
        ),
        (
            "## D-1 Dock\n### D-1 amendment\n## Q-1 Who bakes?\n## Milestones",
            "D-1 Dock: unknown",
        ),
        (
            "## D-1 Dock\nBaker: days\n## L-1 The oven is small\nBaker: nights",
            "D-1 Dock: unknown",
        ),
        (
            "## 1. Dock\nYes.\n### 1. Rent\nYes.\n## 2. Rye\nYes.\n## How to add an entry\nSo.",
            "ADR-1 Dock: unknown | ADR-2 Rye: unknown",
        ),
    ]);
}

#[test]
fn references_in_the_scheme_of_the_file_resolve() {
    let rows = [
        ("D-", "D-9"),
        ("D", "D9"),
        ("DEC-00", "DEC-009"),
        ("D-", "[D-9](#d-9)"),
        ("D-", "[Stall](#d-9-stall)"),
        ("", "#9"),
        ("Decision ", "Decision 9"),
    ];
    for (prefix, reference) in rows {
        let text = format!(
            "## {prefix}4. Dock\nStatus: Superseded by {reference}\n\
             ## {prefix}9. Stall\nStatus: Accepted\n"
        );
        let log = log_of(&[("DECISIONS.md", &text)]);
        let old = log.find("4").unwrap();
        assert_eq!(old.successors(), [log.find("9").unwrap()], "{reference}");
        // A link is quoted by its text.
        let shown = reference.trim_start_matches('[').split(']').next().unwrap();
        assert!(old.evidence()[0].text.contains(shown), "{reference}");
    }
}

#[test]
fn a_number_of_another_log_retires_no_entry() {
    let log = log_of(&[
        ("DECISIONS.md", "## D-7 Dock\nStatus: Accepted"),
        (
            "docs/adr/0001-rye.md",
            "Status: Accepted\nSupersedes: ADR-7",
        ),
    ]);
    assert_eq!(log.find("D-7").unwrap().effective().name(), "live");
}

#[test]
fn code_cites_an_entry_by_its_prefix() {
    let log = log_of(&[("DECISIONS.md", DOCK)]);
    let code = "// See D-011 and DECISIONS.md#d-012.\nlet id = \"3D-12 0xD12 D12\";";
    let mut cited = Vec::new();
    for citation in log.citations("src/sale.rs", code) {
        if let Party::Local(entry) = citation.cited {
            cited.push(entry.id());
        }
    }
    assert_eq!(cited, ["D-011", "D-012"]);
}

#[test]
fn the_name_of_a_file_only_makes_it_a_candidate() {
    for name in [
        "ADR.md",
        "doc/Decision_Log.md",
        "docs/decisions/README.md",
        "a/decisiones.md",
    ] {
        assert_eq!(log_of(&[(name, DOCK)]).roots(), [name]);
    }
    for name in [
        "NOTES.md",
        "docs/adr-process.md",
        "vendor/x/DECISIONS.md",
        "templates/DECISIONS.md",
        "tools/commands/adr.md",
    ] {
        assert!(log_of(&[(name, DOCK)]).is_empty(), "{name}");
    }
    let named = log_of(&[("NOTES.md", DOCK), (".adr.yaml", "roots: [NOTES.md]")]);
    assert_eq!(named.records().len(), 2);

    let beside_folder = log_of(&[
        ("DECISIONS.md", "## ADR-1: Bake rye\nSee the record."),
        ("docs/adr/0001-bake-rye.md", "Status: Accepted"),
    ]);
    assert_eq!(beside_folder.roots(), ["docs/adr"]);
}

#[test]
fn a_fault_is_reported_once_at_its_line() {
    let text = "## D-1 Dock\nStatus: Accepted\n\n## D-2 Rye\nStatus: Acceptd\n\n\
        ## D-1 Stall\nStatus: Accepted\n\nSee [it](docs/adr/0009-gone.md).\n";
    let log = log_of(&[
        ("DECISIONS.md", text),
        ("docs/adr/0001-bake.md", "Status: Accepted"),
    ]);
    let findings = check::tidy(&log, check::records(&log));
    let found: Vec<_> = findings.iter().map(|one| (one.code, one.line)).collect();
    let expected = [
        ("status-word", 5),
        ("duplicate-number", 7),
        ("broken-link", 10),
    ];
    assert_eq!(found, expected);
}

#[test]
fn the_shape_of_the_whole_file_tells_entries_from_their_parts() {
    assert_entries(&[
        (
            "# Decisions\n## Dock\n### Upside\nNear.\n### Cost\nWet.\n\
             ## Rye\n### Upside\nDark.\n### Cost\nDear.",
            "dock Dock: unknown | rye Rye: unknown",
        ),
        (
            "# Decisions\n## Decision: Dock\nGain: near\n## Decision: Rye\nGain: dark",
            "dock Dock: unknown | rye Rye: unknown",
        ),
        (
            "# Decisions\n## D3 for charts\nYes.\n## S3 for images\nYes.\n## Rye\nYes.\n## Oat\nNo.",
            "d3-for-charts D3 for charts: unknown | s3-for-images S3 for images: unknown | \
             rye Rye: unknown | oat Oat: unknown",
        ),
        (
            "# Decisions\n## 1. File format\nDecision: CSV\n## 2. Rye\nDecision: yes",
            "ADR-1 File format: unknown | ADR-2 Rye: unknown",
        ),
        (
            "# Dock\n## Context\nSo.\n## Decision\nYes.\n## Rent\nA.\n## Keys\nB.\n## Signs\nC.",
            "dock Dock: unknown",
        ),
    ]);
}

#[test]
fn a_topic_that_lists_decisions_is_no_entry() {
    let items = "- **We sell at the dock.** It is near.\n- **We close on each Monday.** We rest.\n";
    let text = format!("# Decisions\n## Sales\n{items}## Bread\n{items}## Staff\n{items}");
    assert_eq!(entries(&text), "");
}

#[test]
fn an_entry_is_followed_through_a_change_of_its_title() {
    let body = "Decision: we sell our bread at the dock, from six until the last ferry has left.\n";
    let before = format!("## 2031-03-02 Dock\n{body}");
    let after = format!("## 2031-04-01 Rye\nDecision: yes\n## 2031-03-02 Quay\n{body}");
    let before = log_of(&[("DECISIONS.md", &before)]);
    let after = log_of(&[("DECISIONS.md", &after)]);
    let [(old, new)] = after.moved_since(&before)[..] else {
        panic!("one entry was renamed");
    };
    assert_eq!((old.title(), new.title()), ("Dock", "Quay"));
}

#[test]
fn a_log_may_change_its_way_of_heading_entries() {
    assert_entries(&[
        (
            "## 1: Dock\n## 2. Rye\n## DR-003: Oat",
            "ADR-1 Dock: unknown | ADR-2 Rye: unknown | DR-003 Oat: unknown",
        ),
        (
            "## 1. Bakery\n## 2. Town\n## DR-001: Oat",
            "DR-001 Oat: unknown",
        ),
        (
            "## 2031-03-02 Dock\nYes.\n## 2031-03-03 Rye\nYes.\n## 2031-03-04 Oat\nYes.\n\
             ## 2031-03-05 Tea\nYes.\n## We close on Mondays\nYes.\n## Ideas for later\nCake.",
            "2031-03-02-dock Dock: unknown | 2031-03-03-rye Rye: unknown | \
             2031-03-04-oat Oat: unknown | 2031-03-05-tea Tea: unknown | \
             we-close-on-mondays We close on Mondays: unknown",
        ),
        ("## D-4: DRAFT Sell rye", "D-4 Sell rye: proposed"),
        (
            "## D-4: DRAFT orders expire",
            "D-4 DRAFT orders expire: unknown",
        ),
    ]);
}

#[test]
fn the_index_speaks_for_an_entry_with_no_status() {
    let index = "| ID | Title | Status |\n|-|-|-|\n| **D-01** | Dock | Superseded by D-2 |\n\
        | **D-02** | Rye | Approved |\n\n";
    assert_entries(&[
        (
            &format!("{index}## D-1 Dock\n## D-2 Rye"),
            "D-1 Dock: superseded | D-2 Rye: live",
        ),
        (
            &format!("{index}## D-1 Dock\nStatus: Accepted\n## D-2 Rye"),
            "D-1 Dock: live | D-2 Rye: live",
        ),
        (
            &format!("{index}## D-1 Ferry\n## D-2 Rye"),
            "D-1 Ferry: unknown | D-2 Rye: live",
        ),
        (
            &format!("{index}## D-1 Dock\n## D-1 Rye"),
            "D-1 Dock: unknown | D-1_2 Rye: unknown",
        ),
        (
            &format!("## D-1 Dock\n## D-2 Rye\n{index}"),
            "D-1 Dock: unknown | D-2 Rye: unknown",
        ),
    ]);
}

#[test]
fn the_default_status_does_not_cover_a_merge_conflict() {
    let text = "## D-1 Dock\nYes.\n## D-2 Rye\n<<<<<<< ours\nStatus: Accepted\n=======\n\
        Status: Rejected\n>>>>>>> theirs\n";
    let log = log_of(&[
        ("DECISIONS.md", text),
        (".adr.yaml", "defaultStatus: accepted"),
    ]);
    assert_eq!(log.find("D-1").unwrap().effective().name(), "live");
    let torn = log.find("D-2").unwrap();
    assert_eq!(torn.effective().name(), "unknown");
    assert_eq!(
        torn.evidence()[0].text,
        "line 4 has an unresolved merge conflict"
    );
}
