//! What a newer record's words do to an older one.

use crate::{log, statuses};

#[track_caller]
fn check(expected: &str, headers: &[&str]) {
    for header in headers {
        let log = log(&[
            ("0004-poll.md", "# 4. Polling worker\n\nStatus: Accepted"),
            ("0009-bus.md", header),
        ]);
        assert_eq!(
            log.find("4").unwrap().effective().name(),
            expected,
            "{header}"
        );
    }
}

#[test]
fn a_plain_list_retires() {
    check(
        "superseded",
        &[
            "Status: Accepted\nSupersedes: 4",
            "Status: Accepted (supersedes ADR-4)",
            "Status: Accepted\nReplaces: ADR-4 (Polling worker), 2024-01-02",
            "---\nstatus: accepted\nsupersedes:\n  - \"0004\"\n---\n",
            "## Status\n\nAccepted\n\nSupercedes [4. Polling worker](../adr/0004-poll.md)\n",
            "Status: Akzeptiert, löst ADR-4 ab",
        ],
    );
}

#[test]
fn prose_makes_a_relation_partial() {
    check(
        "partial",
        &[
            "Status: Accepted\nSupersedes: ADR-4 §2",
            "Status: Accepted\nSupersedes: the retry rule in ADR-4",
            "Status: Accepted\nSupersedes in part: ADR-4",
            "---\nstatus: accepted\nsupersedes: [ADR-4]\n---\n## Status\n\nAccepted. Supersedes ADR-4's retry rule.\n",
        ],
    );
}

#[test]
fn nothing_else_retires() {
    check(
        "live",
        &[
            "Status: Accepted\nSupersedes: none (narrows ADR-4)",
            "Status: Accepted; extends, does not supersede, ADR 4",
            "Status: Proposed\nSupersedes: ADR-4",
            "Status: Rejected\nSupersedes: ADR-4",
            "Status: Reverted\nSupersedes: ADR-4",
            "Supersedes: ADR-4",
            "Status: Accepted\nSupersedes: billing-service ADR-0004",
            "Status: Accepted\nSupersedes: https://example.com/shop/pull/4",
            "Status: Accepted\nSupersedes: #4",
            "Status: Accepted\nAmends: ADR-4",
            "Status: Accepted\n\n## Context\n\nThis supersedes ADR-4.",
        ],
    );
}

#[test]
fn a_chain_ends_at_what_holds_now() {
    let log = log(&[
        ("0001-a.md", "Status: Accepted"),
        ("0002-b.md", "Status: Accepted\nSupersedes: 1"),
        ("0003-c.md", "Status: Accepted\nSupersedes: 2"),
    ]);
    assert_eq!(statuses(&log), "superseded superseded live");
    assert_eq!(
        log.find("1").unwrap().final_successors(),
        [log.find("3").unwrap()]
    );
}
