//! Where and how a record states its own status.

mod edited;

use crate::log;

#[track_caller]
fn check(name: &str, expected: &str, texts: &[&str]) {
    let read = |text: &&str| {
        log(&[(name, text), ("0009-bus.md", "Status: Accepted")])
            .find("1")
            .unwrap()
            .effective()
    };
    let wrong: Vec<_> = texts
        .iter()
        .map(|text| (text, read(text)))
        .filter(|(_, got)| got.name() != expected)
        .collect();
    assert!(wrong.is_empty(), "expected {expected}: {wrong:#?}");
}

#[test]
fn a_status_is_found_in_every_header_shape() {
    check(
        "0001-a.md",
        "live",
        &[
            "# 1. A\n\n## Status\n\nAccepted\n",
            "# A\n\n## Contents\n\n- [Status](#status)\n\n## Decision\n\nGo.\n\n## Status\n\n✅ **Approved**.\n",
            "# A\n\n* **Status:** Active\n",
            "# A\n\n**Status** Accepted\n",
            "# A\n\n**Status: Active**\\\n**Date: 2020-01-01**\n",
            "---\ntitle: A: b\nstatus: \"Accepted\"\n---\n",
            "# A\n\n| | |\n|---|---|\n| **Status:** | Implemented |\n| Superseded by: | N/A |\n",
            "# A\n\n| Date | Author | Status |\n|---|---|---|\n| 2020-01-01 | Ops | Accepted |\n",
            "# A\n\n**Status:** aceita · **Data:** 2026-03\n",
            "# A\n\n**状態：**承認\n",
            "# A\n\n- **状态**：🟢 Accepted\n",
            "# A\n\n- 상태: 채택됨\n",
            "# A\n\n- **Estado:** Aceptada\n",
            "# A\n\n## Statut\n\nAcceptée\n",
            "# A\n\nStatus: Draft -> Accepted\n",
            "# A\n\nStatus: {Active}\n",
            "# Route {/*,/api}\n\nStatus: Accepted\n",
            "# A\n\n## Status\n\nSupersedes ADR-4\n\nAccepted - May 2019\n",
            "# A\n\n## Status\n\nAll three steps are now implemented.\n",
        ],
    );
    check(
        "0001-a.rst",
        "live",
        &[
            "A\n=\n\nStatus\n******\n\nAccepted\n",
            "Ab\n==\n\n:Status: Accepted\n",
        ],
    );
    check(
        "0001-a.adoc",
        "live",
        &[
            "= A\n:status: accepted\n\n* Status: {status}\n",
            "= A\n\n== Status\n\nAccepted\n",
        ],
    );
}

#[test]
fn a_live_record_does_not_look_dead() {
    check(
        "0001-a.md",
        "live",
        &[
            "# A\n\nStatus: Accepted <!-- Rejected | Superseded by ADR-0009 -->\n",
            "# A\n\n## Status\n\n[//]: # (Choose: Withdrawn, Replaced)\nAccepted\n",
            "# Deprecate the superseded queue\n\nStatus: Accepted & removed\n",
            "# A\n\nStatus: Accepted; superseded by nothing\n",
            "# A\n\nStatus: Partially Implemented\n",
            "# A\n\nStatus: Accepted (briefly Proposed)\n",
            "# A\n\nStatus: Accepted\nRelated: ADR-3 (superseded by ADR-9)\n",
            "# A\n\nStatus: Accepted\nSuperseded by: —\n",
            "# A\n\nStatus: amended-in-part by ADR-9\n",
            "# A\n\n## Status\n\nAccepted. It will be superseded by ADR-9 once that ships.\n",
            "# A\n\n## Status\n\nAccepted\n\nOptions 2 and 3 **Declined**\n",
            "# A\n\nStatus: Accepted\n\n```\nStatus: Superseded by ADR-9\n```\n",
            "# A\n\nStatus: Accepted\n\n## Retries\n\n> **Superseded by ADR-9**\n\n### Status\n\nDeprecated\n",
            "# A\n\n> Deprecated fields are listed below.\n\nStatus: Accepted\n",
            "# A\n\n- ステータス: 採用（不採用の記録）\n",
            "# A\n\nStatus: Akzeptiert, durch ADR-9 ergänzt, nicht abgelöst\n",
        ],
    );
}

#[test]
fn a_dead_record_does_not_look_live() {
    check(
        "0001-a.md",
        "superseded",
        &[
            "# A\n\nStatus: Superceded by ADR 9 — the cache was dropped\n",
            "# A\n\nStatus: Superseded (never built) by [9](0009-bus.html)\n",
            "# A\n\nStatus: Implemented. Superseded by ADR-0009\n",
            "# A\n\n## Status\n\nAccepted\n\n_Superseded by [the bus](./0009-bus.md)_\n",
            "# A\n\n## Status\n\nAccepted\n\nSuperseded by:\n\n- [ADR 9][bus]\n\n[bus]: 0009-bus.md\n",
            "# A\n\nStatus: Deprecated in favor of ADR-9\n",
            "---\nstatus: superseded by [0009](0009-bus.md)\n---\n",
            "---\nstatus: accepted\nsuperseded_by: [\"0009\"]\n---\n",
            "> **⚫ Superseded by ADR-9.** We use a bus now.\n\n# A\n\nStatus: Accepted\n",
            "# A\n\n- 状態: 廃止（ADR-0009 により置換）\n",
            "# A\n\n- **状态**：已被 ADR-0009 取代\n",
            "# A\n\nStatus: Abgelöst durch ADR-9\n",
            "# A\n\nStatus: Superseded\n",
        ],
    );
    check(
        "0001-a.rst",
        "superseded",
        &["Ab\n==\n\nStatus\n------\n\nSuperseded by `<0009-bus.rst>`_\n"],
    );
    check(
        "0001-a.md",
        "deprecated",
        &[
            "# A\n\nStatus: Deprecated (no superseding ADR)\n",
            "# A\n\nStatus: Reverted by discussion #9\n",
            "# A\n\n> **ARCHIVED (2026-04-02):** finished\n\nStatus: Accepted\n",
            "# A\n\n:::warning Deprecated\nDo not follow this.\n:::\n\nStatus: Accepted\n",
        ],
    );
    check(
        "0001-a.md",
        "rejected",
        &[
            "Status: not_adopted",
            "Status: Rejected in favour of ADR-9",
            "Status: Withdrawn",
        ],
    );
}

#[test]
fn a_scope_leaves_the_record_in_force() {
    check(
        "0001-a.md",
        "partial",
        &[
            "Status: Accepted — step 3 superseded by ADR-9; the rest stands",
            "Status: superseded-in-part by ADR-9",
            "Status: Partly superseded",
            "Status: Teilweise abgelöst durch ADR-9",
            "Status: Accepted\nSuperseded by: ADR-9 (only section 2)",
            "---\nstatus: accepted\nsuperseded_in_part_by: ADR-9\n---\n",
            "## Status\n\nAccepted\n\n**Update (2026-04-02):** point 3 is superseded by ADR 9\n",
        ],
    );
}

#[test]
fn an_unread_status_is_unknown() {
    check(
        "0001-a.md",
        "unknown",
        &[
            "# A\n",
            "Status: On hold",
            "Status: archived",
            "Status: {Deprecated|Proposed|Accepted}",
        ],
    );
}

#[test]
fn dates_are_read_and_never_guessed() {
    let dates = [
        ("2019/3/4", Some("2019-03-04")),
        ("04.03.2019", Some("2019-03-04")),
        ("Mar 4th, 2019", Some("2019-03-04")),
        ("03/14/2019", Some("2019-03-14")),
        ("March 2019", Some("2019-03")),
        ("04/03/2019", None),
        ("2019-25-03", None),
        ("YYYY-MM-DD", None),
    ];
    for (written, expected) in dates {
        let log = log(&[("0001-a.md", &format!("# A\n\nDate: {written}\n"))]);
        assert_eq!(
            log.find("1")
                .unwrap()
                .date()
                .map(|date| date.to_string())
                .as_deref(),
            expected,
            "{written}"
        );
    }
}

#[test]
fn a_title_loses_its_number() {
    for heading in [
        "# 12. Use it",
        "# 0012 - Use it",
        "# ADR 012: Use it",
        "#12. Use it",
        "# 12) Use it {#use}",
    ] {
        assert_eq!(
            log(&[("0012-a.md", heading)]).find("12").unwrap().title(),
            "Use it",
            "{heading}"
        );
    }
}

#[test]
fn a_title_keeps_its_own_opening_marks() {
    for (heading, title) in [
        ("# 12. .NET first", ".NET first"),
        ("# 0012 .env files", ".env files"),
        ("# ADR-12: --force", "--force"),
        ("# 0012 -Use it", "Use it"),
    ] {
        assert_eq!(
            log(&[("0012-a.md", heading)]).find("12").unwrap().title(),
            title
        );
    }
}

#[test]
fn the_last_plain_entry_of_a_dated_history_holds() {
    let history =
        |first, second| format!("## Status\n\n- 2024-01-01: {first}\n- 2024-03-01: {second}\n");
    let live = [
        history("Proposed", "Accepted by the board"),
        history("Rejected", "Accepted after a second review"),
        history("Accepted", "Deprecated: the CSV export"),
        history("Accepted", "Proposed an extension"),
    ];
    check("0001-a.md", "live", &live.each_ref().map(String::as_str));
    check(
        "0001-a.md",
        "deprecated",
        &[&history("Accepted", "Deprecated. Nobody needs it.")],
    );
    check(
        "0001-a.md",
        "partial",
        &[&history("Accepted", "Superseded by ADR-9 for batch jobs")],
    );
}

#[test]
fn the_last_ticked_stage_holds() {
    let accepted = [
        "## Status\n\n- [x] Proposed\n- [x] Accepted\n- [ ] Superseded\n",
        "## Status\n\n- [x] Accepted\n- [x] Deprecated the rye rule\n",
        "Status:\n\n- [ ] Proposed\n- [x] Accepted\n",
    ];
    check("0001-a.md", "live", &accepted);
    let superseded = ["## Status\n\n- [x] Accepted\n- [x] Superseded\n"];
    check("0001-a.md", "superseded", &superseded);
}

#[test]
fn the_colon_of_an_asciidoc_link_ends_no_label() {
    let new = "= B\n\n== Status\n\nAccepted\n\nSupersedes link:0001-a.adoc[ADR 1]\n";
    let log = log(&[("0001-a.adoc", "Status: Accepted"), ("0002-b.adoc", new)]);
    assert_eq!(crate::statuses(&log), "superseded live");
}

#[test]
fn a_title_and_a_date_need_not_be_plain() {
    for text in [
        "---\ntitle: Rota\n---\n# ADR-1\n\nCreated on 2025-03-01 by the night shift.\n",
        "<h1>Rota</h1>\n\n<p>Baker: nights · Created: 2025-03-01</p>\n",
        "# Decision: Rota\n\n*2025-03-01*\n",
    ] {
        let log = log(&[("0001-a.md", text)]);
        let record = log.find("1").unwrap();
        assert_eq!(record.title(), "Rota", "{text}");
        assert_eq!(record.date().unwrap().to_string(), "2025-03-01", "{text}");
    }
}

#[test]
fn a_section_has_its_own_globs_and_those_of_its_container() {
    let text =
        "# All\n\nApplies-to: ovens/**\n\n### 01. Rye\n\nStatus: Accepted\nApplies-to: rye/**\n";
    let log = log(&[("1.4.2-all.md", text)]);
    let section = log.records().next().unwrap().sections().next().unwrap();
    let globs: Vec<&str> = section.applies_to().map(|(glob, _)| glob).collect();
    assert_eq!(globs, ["rye/**", "ovens/**"]);
    assert_eq!(log.records().next().unwrap().applies_to().count(), 2);
}
