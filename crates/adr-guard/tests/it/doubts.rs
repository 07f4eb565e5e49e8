//! A record that the log's own words put in doubt is never read in silence.

use crate::{Project, caller};
use adr_guard::Action;

const REPLACES: &str = "This decision replaces ADR-0001.";

/// Only the body of 2 says that 1 is replaced.
fn log() -> Project {
    let queue = format!("# 2. Queue\n\nStatus: Accepted\n\n## Decision\n\nWe queue. {REPLACES}\n");
    Project::with(&[
        (
            "docs/adr/0001-poll.md",
            "# 1. Poll\n\nStatus: Accepted\nApplies-to: src/**\n\n## Decision\n\nWe poll.\n",
        ),
        ("docs/adr/0002-queue.md", &queue),
        ("docs/adr/0003-cache.md", "# 3. Cache\n\nStatus: Accepted\n"),
    ])
}

#[test]
fn a_live_record_that_is_doubted_draws_one_warning_with_the_sentence() {
    let warning = format!(
        "tell ⚠️ ADR-0001 counts as live, but may not hold as written. Doubted at line 7 of ADR-0002: \"{REPLACES}\""
    );
    log().expect(
        &caller(Some("s")),
        &[
            ("cat @0001*", &warning),
            ("cat @0001*", "silent"),
            ("cat @0002*", "silent"),
        ],
    );
}

#[test]
fn a_warning_about_a_status_carries_the_doubt_about_it() {
    let project = log();
    project.write(
        "docs/adr/0003-cache.md",
        "# 3. Cache\n\nStatus: Superseded by ADR-0004\n",
    );
    project.write("docs/adr/0004-edge.md", "# 4. Edge\n\nStatus: Proposed\n");
    project.expect(
        &caller(None),
        &[(
            "cat @0003*",
            "Doubted at line 3 of its file: \"…by ADR-0004",
        )],
    );
}

#[test]
fn a_doubted_record_is_marked_wherever_it_is_named() {
    let project = log();
    project.expect(
        &caller(None),
        &[(
            "cat @*.md",
            "none is retired, but…1 in doubt: ADR-0001 (doubted)",
        )],
    );
    project.write(
        "docs/adr/0003-cache.md",
        "# 3. Cache\n\nStatus: Superseded by ADR-0001\n",
    );
    project.expect(
        &caller(None),
        &[(
            "cat @0003*",
            "now: ADR-0001 (docs/adr/0001-poll.md) (doubted)",
        )],
    );
    let told = project.judged(&caller(None), Action::Edit(vec!["src/a.rs".into()]));
    assert!(told.contains("\nADR-0001 (doubted) Poll"), "{told}");
}

#[test]
fn a_doubted_entry_of_a_single_file_is_told_once() {
    let entries = format!(
        "# Decisions\n\n## ADR-0001: Poll\n\nStatus: Accepted\n\nWe poll.\n\n\
         ## ADR-0002: Queue\n\nStatus: Accepted\n\nWe queue.\n\nOrders wait less. {REPLACES}\n"
    );
    Project::with(&[("DECISIONS.md", &entries)]).expect(
        &caller(Some("s")),
        &[
            (
                "cat DECISIONS.md",
                "may not hold…ADR-0001 (line 3) is doubted",
            ),
            ("cat DECISIONS.md", "silent"),
            ("sed -n 3,7p DECISIONS.md", "silent"),
        ],
    );
}
