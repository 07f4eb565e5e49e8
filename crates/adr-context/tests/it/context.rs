use crate::numbered;
use adr_context::{Context, Coverage, Entry, Intent, Query, Search, Situation, budget};
use adr_core::{Log, Project};
use proptest::prelude::*;

fn query(id: Option<&str>, intent: Intent) -> Query {
    let mut query = Query::default();
    (query.id, query.intent) = (id.map(Into::into), intent);
    query
}

/// Every page's entries, with the limits checked on each.
fn all_pages(log: &Log, mut query: Query) -> Vec<Entry> {
    let mut entries = Vec::new();
    loop {
        let page = Context::of(log, &query, &Situation::default()).unwrap();
        assert!(
            page.entries.len() <= 8
                && budget::size(&page) <= 12_000
                && page.to_string().chars().count() <= 12_000
        );
        assert!(
            page.entries
                .iter()
                .all(|entry| entry.excerpt.chars().count() <= 1600)
        );
        assert!(
            page.next.is_none()
                || (page.coverage == Coverage::Incomplete && !page.entries.is_empty())
        );
        entries.extend(page.entries);
        query.cursor = page.next;
        if query.cursor.is_none() {
            return entries;
        }
    }
}

fn ids(log: &Log, id: Option<&str>, intent: Intent) -> String {
    all_pages(log, query(id, intent))
        .iter()
        .map(|entry| entry.id.trim_start_matches("ADR-000"))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_rationale_gives_each_passage_once_over_several_pages() {
    let reasons: String = (1..=12)
        .map(|number| format!("## Context\n\nReason {number}.\n\n"))
        .collect();
    let log = numbered([format!(
        "# A\n\nStatus: Accepted\n\n{reasons}## Decision\n\nQueue.\n\n### Consequences\n\nLag.\n"
    )]);
    let entries = all_pages(&log, query(Some("1"), Intent::Rationale));
    assert_eq!(entries[0].excerpt, "Queue.\n\n### Consequences\n\nLag.");
    let excerpts = entries[1..].iter().map(|entry| entry.excerpt.clone());
    assert!(excerpts.eq((1..=12).map(|number| format!("Reason {number}."))));
}

#[test]
fn what_was_asked_comes_first_then_its_amendments_then_constraints_then_related_records() {
    let log = numbered([
        "Status: Accepted\nLayer: system\n",
        "Status: Superseded by ADR-3 and ADR-4\n",
        "Status: Accepted\n",
        "Status: Accepted\nAmended by: ADR-5\n",
        "Status: Accepted\n",
        "Status: Hmm\n",
        "Status: Proposed\n",
    ]);
    assert_eq!(ids(&log, Some("2"), Intent::Current), "3 4 5 1");
    assert_eq!(ids(&log, Some("3"), Intent::History), "3 1 2 4 5");
    assert_eq!(ids(&log, None, Intent::Current), "1 5 4 3 6");
    let page = Context::of(
        &log,
        &query(Some("3"), Intent::Current),
        &Situation::default(),
    )
    .unwrap();
    assert_eq!(page.look_up, ["ADR-0002 (superseded)"]);
}

#[test]
fn history_stops_at_three_hops_or_one_into_the_archive_and_says_so() {
    for (folder, expected) in [("", "6 5 4 3"), ("archive/", "6 5")] {
        let file = |n: usize| {
            (
                format!("adr/{}000{n}-x.md", if n < 6 { folder } else { "" }),
                format!("Status: Accepted\nSupersedes: {}\n", n - 1),
            )
        };
        let log = Project::from_files((1..=6).map(file))
            .unwrap()
            .load()
            .unwrap();
        assert_eq!(ids(&log, Some("6"), Intent::History), expected);
        assert_eq!(
            Context::of(
                &log,
                &query(Some("6"), Intent::History),
                &Situation::default()
            )
            .unwrap()
            .coverage,
            Coverage::Incomplete
        );
    }
}

#[test]
fn a_cursor_is_refused_after_a_change_or_for_another_query() {
    let log = |last: &str| {
        numbered(
            (0..12).map(|n| format!("Status: Accepted\n\n{}", if n == 11 { last } else { "" })),
        )
    };
    let mut next = query(None, Intent::Current);
    next.cursor = Context::of(&log("a"), &next, &Situation::default())
        .unwrap()
        .next;
    assert!(Context::of(&log("a"), &next, &Situation::default()).is_ok());
    assert!(
        Context::of(&log("b"), &next, &Situation::default())
            .is_err_and(|error| error.to_string().contains("start again"))
    );
    next.intent = Intent::History;
    assert!(Context::of(&log("a"), &next, &Situation::default()).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]
    #[test]
    fn paging_keeps_the_limits_gives_every_entry_once_and_ends(
        records in prop::collection::vec(("\\PC{0,300}", "[a-z\"\\\\語😀][a-z\"\\\\語😀 ]{0,60}x", 1..400_usize), 1..30),
    ) {
        let decision = |(_, line, lines): &(String, String, usize)| vec![line.as_str(); *lines].join("\n");
        let log = numbered(records.iter().map(|record| format!("# A {}\n\nStatus: Accepted\n\n## Decision\n\n{}\n", record.0, decision(record))));
        let listed = all_pages(&log, query(None, Intent::Current));
        prop_assert!(listed.iter().map(|entry| entry.id.as_str()).eq(log.records().rev().map(|record| record.id())));
        let whole: String = all_pages(&log, query(Some("1"), Intent::Current)).iter().map(|entry| entry.excerpt.as_str()).collect();
        prop_assert_eq!(whole, decision(&records[0]));
        prop_assert!(budget::size(&Search::of(&log, "語 accepted", Default::default(), &Situation::default()).unwrap()) <= 12_000);
    }
}
