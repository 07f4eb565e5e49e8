//! Numbers that contradict the name of a file.

use crate::log;
use adr_core::check;

/// The messages of one check for ADR-3 with this text, beside ADR-1 and ADR-2.
fn messages(code: &str, text: &str) -> String {
    let log = log(&[
        ("0001-flour.md", "Status: Accepted\n"),
        ("0002-yeast.md", "Status: Accepted\n"),
        ("0003-salt.md", text),
    ]);
    let mut findings = check::records(&log);
    findings.retain(|finding| finding.code == code);
    let messages: Vec<String> = findings
        .into_iter()
        .map(|finding| finding.message)
        .collect();
    messages.join("; ")
}

#[test]
fn front_matter_must_have_the_number_of_its_file() {
    let wrong = "the front matter says 4, but the file name says 0003";
    for (field, expected) in [
        ("id: 4", wrong),
        ("id: \"ADR-4\"", wrong),
        ("number: 4", wrong),
        ("title: \"ADR 4: Salt\"", wrong),
        ("id: ADR-003", ""),
        ("id: 4-grain-salt", ""),
        ("id: 48213377", ""),
        ("title: 4 kinds of salt", ""),
    ] {
        let text = format!("---\n{field}\n---\n# Salt\n");
        assert_eq!(messages("heading-number", &text), expected, "{field}");
    }
}

#[test]
fn a_title_that_stands_for_the_heading_is_reported_once() {
    let found = messages("heading-number", "---\ntitle: 4. Salt\n---\nWe buy it.\n");
    assert_eq!(found, "the heading says 4, but the file name says 0003");
}

#[test]
fn a_link_must_lead_to_the_record_that_it_names() {
    let wrong = "the link says ADR-0001, but it leads to ADR-0002";
    for (link, expected) in [
        ("[ADR-0001](0002-yeast.md)", wrong),
        ("[**ADR 0001: Flour**](./0002-yeast.md#decision)", wrong),
        ("[0001-flour.md](0002-yeast.md)", wrong),
        ("[ADR-0001][a]\n\n[a]: 0002-yeast.md", wrong),
        ("[ADR 2](0002-yeast.md)", ""),
        ("[Phase 2 plan](0001-flour.md)", ""),
        ("[2 ovens](0001-flour.md) [2](0001-flour.md)", ""),
        ("[ADR-1 and 2](0002-yeast.md)", ""),
        ("[ADR-1's successor](0002-yeast.md)", ""),
        ("`[ADR-0001](0002-yeast.md)`", ""),
    ] {
        let text = format!("# Salt\n\nAs in {link}\n");
        assert_eq!(messages("link-number", &text), expected, "{link}");
    }
}
