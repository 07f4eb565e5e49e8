//! The words that a finding points to, and when two findings are the same fault.

use crate::log;
use adr_core::check;

const LIVE: &str = "Status: Accepted\n";

/// The words of record 1 that the finding with this code points to.
#[track_caller]
fn marked(code: &str, text: &str, other: &str) -> Option<String> {
    let log = log(&[("0001-a.md", text), ("0002-b.md", other)]);
    let findings = check::records(&log);
    let finding = findings.iter().find(|finding| finding.code == code);
    let range = finding.expect(code).range.clone()?;
    Some(log.find("1").unwrap().text().unwrap()[range].into())
}

#[test]
fn a_finding_points_to_the_faulty_words() {
    // The code, the text above the words, the words, and the text below them.
    let cases = [
        ("status-word", "# Café\n\nStatus: ", "Acceptd", "\n"),
        (
            "status-word",
            "\u{feff}# A\r\n\r\nStatus: ",
            "Acceptd",
            "\r\n",
        ),
        (
            "date-format",
            "Status: Accepted\nDate: ",
            "2026-02-30",
            "\n",
        ),
        ("heading-number", "# ", "7. Poll", "\n\nStatus: Accepted\n"),
        ("missing-target", LIVE, "Supersedes: ADR-0009", "\n"),
        ("one-sided-supersede", LIVE, "Supersedes: ADR-0002", "\n"),
        ("cycle", LIVE, "Supersedes: ADR-0001", "\n"),
        ("relation-format", LIVE, "Supersedes: the wiki", "\n"),
        (
            "conflicting-status",
            "---\nstatus: accepted\n---\nStatus: ",
            "Rejected",
            "\n",
        ),
        (
            "broken-link",
            "Status: Accepted\n\n## Why\n\n[A](",
            "0009-gone.md",
            ")\n",
        ),
        (
            "conflict-markers",
            "Status: Accepted\n\n## Why\n\n",
            "<<<<<<< HEAD",
            "\n",
        ),
    ];
    for (code, above, words, below) in cases {
        let text = format!("{above}{words}{below}");
        assert_eq!(marked(code, &text, LIVE).as_deref(), Some(words), "{code}");
    }
}

#[test]
fn what_is_missing_has_no_range() {
    assert_eq!(marked("status-word", "# Poll\n", LIVE), None);
}

#[test]
fn only_marks_a_part_where_the_field_itself_says_it() {
    let is_unclear = |field: &str| {
        let text = format!("{LIVE}{field}\n");
        let findings = check::records(&log(&[("0001-a.md", LIVE), ("0002-b.md", &text)]));
        findings.iter().any(|it| it.code == "relation-format")
    };
    assert!(!is_unclear("Supersedes: ADR-0001, the retry rule only"));
    assert!(is_unclear("Supersedes: ADR-0001, the retry rule"));
    assert!(is_unclear(
        "Supersedes: ADR-0001, the retry rule <!-- numbers only -->"
    ));
}

#[test]
fn a_missing_target_stays_the_same_fault_when_the_folder_of_its_link_changes() {
    let linking = |target: &str| {
        let text = format!("{LIVE}Supersedes: [ADR-0009]({target})\n");
        log(&[("0001-a.md", &text)])
    };
    let before = linking("0009-gone.md");
    let introduced = |target| check::introduced_errors(&before, &linking(target)).len();
    assert_eq!(introduced("old/0009-gone.md"), 0);
    assert_eq!(introduced("0009-lost.md"), 1);
}
