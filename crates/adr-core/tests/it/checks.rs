use crate::log;
use adr_core::check::{self, Check};

const LIVE: &str = "Status: Accepted\n";

/// Checks the records 1, 2, … and compares each finding's code, record and line.
#[track_caller]
fn finds(texts: &[&str], expected: &str) {
    let names: Vec<String> = (1..=texts.len())
        .map(|number| format!("000{number}-x.md"))
        .collect();
    finds_in(
        &names
            .iter()
            .map(String::as_str)
            .zip(texts.iter().copied())
            .collect::<Vec<_>>(),
        expected,
    );
}

#[track_caller]
fn finds_in(files: &[(&str, &str)], expected: &str) {
    let log = log(files);
    let findings = check::tidy(&log, check::records(&log));
    let found = findings.iter().map(|f| {
        format!(
            "{} {}:{}",
            f.code,
            &adr_core::path::file_name(&f.path)[3..4],
            f.line
        )
    });
    assert_eq!(found.collect::<Vec<_>>().join(", "), expected, "{files:?}");
}

#[test]
fn status_word() {
    finds(
        &[LIVE, "# B\n\nStatus: Acceptd\n", "# C\n"],
        "status-word 2:3, status-word 3:1",
    );
    finds(&["# A\n", "# B\n", LIVE], "status-word 1:1");
    finds_in(
        &[
            ("/.adr.yaml", "defaultStatus: accepted"),
            ("0001-x.md", "# A\n"),
        ],
        "",
    );
    assert_eq!(
        check::records(&log(&[("0001-x.md", "Status: Acceptd")]))[0].repair,
        "did you mean `accepted`?"
    );
}

#[test]
fn date_format() {
    for date in [
        "2026-02-30",
        "4 March 2026",
        "2026-3-4",
        "YYYY-MM-DD",
        "2026-03",
    ] {
        finds(&[&format!("{LIVE}Date: {date}\n")], "date-format 1:2");
    }
    finds(
        &[
            "Status: Accepted\nDate: 2026-03-04 (revised in May)\n",
            "---\nstatus: accepted\ndate: '2026-03-04T10:00:00Z'\n---\n",
        ],
        "",
    );
}

#[test]
fn relation_format() {
    let old = "Status: Accepted\nSuperseded in part by: ADR-2\n";
    finds(
        &[
            old,
            "Status: Accepted\nSupersedes: ADR-1, because it was slow\n",
        ],
        "relation-format 2:2",
    );
    for value in ["ADR-1 (partial: retries)", "ADR-1 §2", "ADR-1"] {
        finds(&[old, &format!("{LIVE}Supersedes: {value}\n")], "");
    }
    finds(
        &[
            "Status: Accepted\nSupersedes: none\n",
            "Status: Accepted\nSupersedes: billing-service ADR-0007\n",
        ],
        "",
    );
}

#[test]
fn one_sided_supersede() {
    finds(
        &[LIVE, "Status: Accepted\nSupersedes: 1\n"],
        "one-sided-supersede 2:2",
    );
    finds(
        &["Status: Superseded by ADR-2\n", LIVE],
        "one-sided-supersede 1:1",
    );
    finds(&[LIVE, "Status: Proposed\nSupersedes: 1\n"], "");
}

#[test]
fn duplicate_number_and_ambiguous_target() {
    let files = [
        ("0001-a.md", LIVE),
        ("0001-b.md", LIVE),
        ("0002-c.md", "Status: Accepted\nSupersedes: ADR-1\n"),
    ];
    finds_in(
        &files,
        "duplicate-number 1:1, duplicate-number 1:1, ambiguous-target 2:2",
    );
    finds_in(&[("0001-a.md", LIVE), ("/billing/adr/0001-b.md", LIVE)], "");
}

#[test]
fn missing_target_and_cycle() {
    finds(
        &[
            "Status: Accepted\nAmends: ADR-9\n",
            "Status: Accepted\nSupersedes: ADR-2\n",
        ],
        "missing-target 1:2, cycle 2:2",
    );
}

#[test]
fn warnings() {
    finds(
        &["Status: Superseded by ADR-2\n", "Status: Proposed\n"],
        "premature-supersede 1:1",
    );
    finds(
        &["---\nstatus: accepted\n---\n# 2. A\n\nStatus: Proposed\n"],
        "heading-number 1:4, conflicting-status 1:6",
    );
    finds(
        &["Status: Accepted\n\n[a](0007-gone.md), `[b](0008-code.md)` and [c](../../README.md)\n"],
        "broken-link 1:3",
    );
}

#[test]
fn settings_switch_a_code_off_and_name_the_valid_ones() {
    finds_in(
        &[
            ("/.adr.yaml", "checks:\n  date-format: off\n"),
            ("0001-x.md", "Status: Accepted\nDate: soon\n"),
        ],
        "",
    );
    assert!(
        adr_core::Settings::parse("checks:\n  dates: off\n")
            .unwrap_err()
            .to_string()
            .contains("date-format")
    );
}

#[test]
fn every_check_has_its_page_in_the_docs() {
    for check in Check::all() {
        let page = format!(
            "{}/../../docs/reference/checks/{}.md",
            env!("CARGO_MANIFEST_DIR"),
            check.code
        );
        assert!(
            std::fs::read_to_string(page)
                .unwrap()
                .ends_with(&check.page()),
            "{}",
            check.code
        );
    }
}

#[test]
fn the_findings_of_one_file_end_with_a_word_on_the_rest() {
    let links = format!("{LIVE}\n{}", "[gone](0009-gone.md)\n".repeat(1500));
    let findings = check::records(&log(&[
        ("0001-x.md", &links),
        ("0002-x.md", "Status: Accepted\n\n[gone](0009-gone.md)"),
    ]));
    assert_eq!(findings.len(), 1002);
    assert_eq!(
        findings[1000].message,
        "this file has over 1000 such faults, and the rest are not listed"
    );
    assert_eq!(findings[1001].path, "docs/adr/0002-x.md");
}
