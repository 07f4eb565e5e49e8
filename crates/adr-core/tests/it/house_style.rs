//! New records and edits follow the ways of their log, and "already there" is decided from fields.

use adr_core::edit::{Composed, Edit, Naming, NewRecord};
use adr_core::{Date, Declared, Log, Record};

/// A log of these texts, in `0001-x.md` and so on.
fn log(texts: &[&str]) -> Log {
    let names: Vec<String> = (1..=texts.len())
        .map(|number| format!("{number:04}-x.md"))
        .collect();
    crate::log(
        &names
            .iter()
            .map(String::as_str)
            .zip(texts.iter().copied())
            .collect::<Vec<_>>(),
    )
}

/// The first text after an edit, which is given the second record. Making it again must change nothing.
#[track_caller]
fn edited(texts: &[&str], edit: impl Fn(Record) -> Edit) -> String {
    let log = log(texts);
    let record = log.find("1").unwrap();
    let edit = edit(log.find("2").unwrap());
    let once = edit.apply(record, texts[0]).unwrap();
    assert_eq!(edit.apply(record, &once).unwrap(), once);
    once
}

fn composed(log: &Log, domain: Option<&str>) -> Composed {
    let mut record = NewRecord::new(
        "docs/adr/0009-queue.md",
        "Queue",
        Date::new(2026, 3, 4).unwrap(),
    );
    record.domain = domain;
    record.compose(log, &Naming::of(log, "docs/adr")).unwrap()
}

const ACCEPTED: &str = "Status: Accepted\n";

#[test]
fn a_status_is_the_log_s_own_word() {
    for (own, others, expected) in [
        (
            "---\nstatus: draft\n---\n",
            ["Status: Active", "Status: Active", ACCEPTED],
            "---\nstatus: active\n---\n",
        ),
        (
            "Status: Draft\n",
            ["Status: IN FORCE"; 3],
            "Status: In force\n",
        ),
        (
            "Estado: Propuesta\n",
            ["Estado: Aprobada"; 3],
            "Estado: Aprobada\n",
        ),
        ("Status: Proposed\n", ["状態: 採用"; 3], "Status: 採用\n"),
        ("# A\n", ["Statut : Validée"; 3], "# A\n\nStatut: Validée\n"),
        // Accepting a decision does not carry it out.
        (
            "Status: Draft\n",
            ["Status: Implemented", "Status: Implemented", ACCEPTED],
            ACCEPTED,
        ),
        ("Status: Draft\n", ["Status: Amended"; 3], ACCEPTED),
    ] {
        assert_eq!(
            edited(&[&[own][..], &others].concat(), |_| Edit::Status(
                Declared::Accepted
            )),
            expected
        );
    }
}

#[test]
fn one_odd_record_does_not_set_the_word_of_a_large_log() {
    let texts = [
        &["Status: Draft\n", "Status: Declined\n"][..],
        &[ACCEPTED; 7],
    ]
    .concat();
    assert_eq!(
        edited(&texts, |_| Edit::Status(Declared::Rejected)),
        "Status: Rejected\n"
    );
}

#[test]
fn a_reference_is_spelled_as_the_log_spells_it() {
    for (theirs, ours) in [
        ("ADR-4", "ADR-2"),
        ("ADR 004", "ADR 002"),
        ("0004", "0002"),
        ("0004-x.md", "0002-x.md"),
        ("[[0004-x]]", "[[0002-x]]"),
        ("[ADR-4](./0004-x.md)", "[ADR-2](./0002-x.md)"),
        ("[0004-x.md](0004-x.md)", "[0002-x.md](0002-x.md)"),
        (
            "[4: Push](/docs/adr/0004-x.html)",
            "[2: Poll](/docs/adr/0002-x.html)",
        ),
    ] {
        let model = format!("Status: Accepted\nReplaces: {theirs}\n");
        let texts = [
            ACCEPTED,
            "# Poll\nStatus: Accepted",
            &model,
            "# Push\nStatus: Accepted",
        ];
        assert_eq!(
            edited(&texts, |old| Edit::Supersedes(old, None)),
            format!("{ACCEPTED}\nReplaces: {ours}\n")
        );
    }
}

#[test]
fn a_successor_is_named_with_the_log_s_word_and_key() {
    let texts = [ACCEPTED, ACCEPTED, "Status: Replaced by ADR-2"];
    assert_eq!(
        edited(&texts, |new| Edit::SupersededBy(new, None)),
        "Status: Replaced by ADR-2\n"
    );
    let texts = [
        "---\nstatus: accepted\n---\n",
        ACCEPTED,
        "---\nstatus: superseded\nsuperseded-by: \"0002\"\n---\n",
    ];
    assert_eq!(
        edited(&texts, |new| Edit::SupersededBy(new, None)),
        texts[2]
    );
}

#[test]
fn a_link_joins_the_field_with_its_label() {
    for (field, expected) in [
        ("- Informed by: ADR-3\n", "- Informed by: ADR-3, ADR-2\n"),
        (
            "- Informed by: none\n",
            "- Informed by: [ADR-0002](0002-x.md)\n",
        ),
        (
            "- Informed by:\n  - ADR-3\n- Owner: web\n",
            "- Informed by:\n  - ADR-3\n  - ADR-2\n- Owner: web\n",
        ),
        (
            "- Informed by: ADR-00021\n",
            "- Informed by: ADR-00021, [ADR-0002](0002-x.md)\n",
        ),
        ("- Informed by: 2\n", "- Informed by: 2\n"),
    ] {
        let texts = [&format!("- Status: Accepted\n{field}"), ACCEPTED, ACCEPTED];
        assert_eq!(
            edited(&texts, |other| Edit::Link("Informed by", other)),
            format!("- Status: Accepted\n{expected}")
        );
    }
    let texts = [
        "---\nstatus: accepted\ninformed-by: ['0003']\n---\n",
        ACCEPTED,
        ACCEPTED,
    ];
    assert_eq!(
        edited(&texts, |other| Edit::Link("Informed by", other)),
        texts[0].replace(']', ", '0002']")
    );
}

#[test]
fn words_in_the_body_or_inside_another_value_are_no_field() {
    let body = "\n## Context\n\nDomain: billing\n\nInformed by ADR-0002\n";
    let text = format!("Status: Accepted\nDomain: billing-api\n{body}");
    assert_eq!(
        edited(&[&text, ACCEPTED], |_| Edit::Note("Domain", "billing")),
        text.replace("-api", "-api, billing")
    );
    let linked = edited(&[&text, ACCEPTED], |other| Edit::Link("Informed by", other));
    assert!(
        linked.starts_with("Status: Accepted\nInformed by: [ADR-0002](0002-x.md)\n"),
        "{linked}"
    );
}

#[test]
fn a_domain_goes_where_the_index_reads_it() {
    let text = edited(
        &[
            "# A\n\nDate: 2026-01-02\n\n## Status\n\nAccepted\n",
            ACCEPTED,
        ],
        |_| Edit::Note("Domain", "tax"),
    );
    assert_eq!(log(&[&text]).find("1").unwrap().domains(), ["tax"]);
}

#[test]
fn a_further_amendment_joins_the_field_and_is_the_latest_date() {
    let text = edited(
        &["Status: Accepted\nAmended: 2026-01-02\n", ACCEPTED],
        |_| Edit::Note("Amended", "2026-03-04"),
    );
    assert_eq!(text, "Status: Accepted\nAmended: 2026-01-02, 2026-03-04\n");
    assert_eq!(
        log(&[&text]).find("1").unwrap().revised(),
        Date::new(2026, 3, 4)
    );
}

#[test]
fn a_new_record_has_the_fields_that_all_share_and_no_value_of_another() {
    let sections = "\n## Context\n\n## Decision\n\n## Rollback\n";
    for [one, two, expected] in [
        [
            "---\nkind: ADR\nowner: web\ntags:\n  - a\nstatus: draft\nsupersedes: null\nticket: 8\n---\n\n# A\n",
            "---\nkind: ADR\nowner: app\ntags:\n  - b\nstatus: active\nsupersedes: ADR-1\n---\n\n# B\n",
            "---\nkind: ADR\nowner:\ntags: []\nstatus: draft\nsupersedes: null\n---\n\n# Queue\n",
        ],
        [
            "# A\n\n- **Status:** Accepted\n- **Team:** Core\n- **Deciders:** web\n- **Reviewed:** 2026-01-02\n",
            "# B\n\n- **Status:** Accepted\n- **Team:** Core\n- **Deciders:** app\n- **Reviewed:** 2026-01-02\n",
            "# Queue\n\n- **Status:** Proposed\n- **Team:** Core\n- **Deciders:**\n- **Reviewed:**\n",
        ],
        [
            "# A\n\n| Status | Owner | Team |\n|-|-|-|\n| Accepted | web | Core |\n",
            "# B\n\n| Status | Owner | Team |\n|-|-|-|\n| Accepted | app | Core |\n",
            "# Queue\n\n| Status | Owner | Team |\n|-|-|-|\n| Proposed |  | Core |\n",
        ],
    ] {
        let log = log(&[&format!("{one}{sections}"), &format!("{two}{sections}")]);
        assert_eq!(composed(&log, None).text, format!("{expected}{sections}"));
    }
}

#[test]
fn a_given_domain_takes_the_place_of_the_shared_one() {
    let log = log(&["# A\n\nStatus: Accepted\nDomain: tax\n\n## Decision\n"; 2]);
    assert_eq!(
        composed(&log, Some("search")).text,
        "# Queue\n\nStatus: Proposed\nDomain: search\n\n## Decision\n"
    );
}

#[test]
fn a_template_without_a_title_gets_one() {
    for (template, expected) in [
        (
            "<!-- wiki -->\n\n## Status\n\n## Risks\n",
            "<!-- wiki -->\n\n# 9. Queue\n\n## Status\n\nProposed\n\n## Risks\n",
        ),
        (
            "## Risks\n\n## Status\n\nDraft\n",
            "# 9. Queue\n\n## Risks\n\n## Status\n\nProposed\n",
        ),
    ] {
        let log = crate::log(&[
            ("0001-x.md", "# 1. A\n\nStatus: Accepted\n"),
            ("template.md", template),
        ]);
        let composed = composed(&log, None);
        assert_eq!(
            (composed.text.as_str(), composed.notes.len()),
            (expected, 0)
        );
    }
}

#[test]
fn a_template_that_is_passed_over_is_named_with_the_reason() {
    let template = "# Title\n\nStatus: Draft\n\n## Risks\n\nAs in [this one](0001-x.md).\n";
    let log = crate::log(&[("0001-x.md", ACCEPTED), ("template.md", template)]);
    let composed = composed(&log, None);
    assert!(!composed.text.contains("Risks"));
    assert!(
        composed.notes[0].starts_with(
            "the template docs/adr/template.md was passed over: it names another record"
        )
    );
}
