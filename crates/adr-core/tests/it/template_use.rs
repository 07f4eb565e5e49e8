//! The checks that compare a record with its log's template.

use crate::log;
use adr_core::check;

const ON: (&str, &str) = (
    "/.adr.yaml",
    "checks: {required-section: error, placeholder: error}",
);
const TEMPLATE: (&str, &str) = (
    "template.md",
    "# Title\n\nStatus: Proposed\n\n## Context\n\nSay what forces are at play.\n\n## Decision\n\n\
     We weighed each of these:\n\n### Detail\n\n## Rollout\n\n## Notes (optional)\n\n<!-- This one is optional. -->\n## Links\n",
);

fn messages(beside: &[(&str, &str)], status: &str, body: &str) -> Vec<String> {
    let record = format!("# 1. Bake\n\nStatus: {status}\n\n{body}\n");
    let log = log(&[beside, &[("0001-bake.md", &record)]].concat());
    let mut found = check::records(&log);
    found.retain(|it| ["required-section", "placeholder"].contains(&it.code));
    found.into_iter().map(|it| it.message).collect()
}

#[test]
fn a_record_needs_the_sections_that_the_template_does_not_call_optional() {
    let body = "## Background\n\nBread.\n\n## 2. Decision\n\nWe bake.";
    assert_eq!(
        messages(&[ON, TEMPLATE], "Proposed", body),
        ["ADR-0001 has no section \"Rollout\""]
    );
    assert!(messages(&[ON, TEMPLATE], "Rejected", body).is_empty());
    assert!(
        messages(&[TEMPLATE], "Accepted", "TODO").is_empty(),
        "both are off by default"
    );
    assert_eq!(
        messages(&[ON], "Accepted", "## Context\n\nBread."),
        ["ADR-0001 has no section \"Decision\""]
    );
}

#[test]
fn an_accepted_record_keeps_no_words_that_were_to_be_replaced() {
    let body = "## Context\n\nSay what forces are at play.\n\n## Decision\n\nWe weighed each of these:\n\n- {option 1}\n\n\
        ```\nTODO\n```\n\n## Rollout\n\nTBD.";
    let said = ["Say what forces are at play.", "{option 1}", "TBD."];
    let expected = said.map(|words| format!("ADR-0001 is accepted, but still says \"{words}\""));
    assert_eq!(messages(&[ON, TEMPLATE], "Accepted", body), expected);
    assert!(messages(&[ON, TEMPLATE], "Proposed", body).is_empty());
}
