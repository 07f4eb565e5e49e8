//! Every view serves a decision together with what changed it, and with its doubts.

use crate::numbered;
use adr_context::{
    Context, Coverage, Explanation, Gist, Query, Search, SearchOptions, Show, Situation, brief,
    report,
};
use adr_core::current::{Line, MARKER};
use adr_core::{Log, Project};

const AMENDED: &str = "# 1. Tokens\n\nDate: 2026-01-01\nStatus: Accepted\n\n## Decision\n\n\
    Tokens last one hour. ~~They renew.~~\n\n## Consequences\n\nClients must ask again.\n\n\
    ## Amendment (2026-02-01)\n\nThey last five minutes.\n\n## Amendment (2026-03-01)\n\nThey last a day.\n";

fn show(log: &Log, id: &str) -> Show {
    Show::of(log.find(id).unwrap(), &Situation::default())
}

fn context(log: &Log, id: &str) -> Context {
    Context::of(log, &Query::default().with_id(id), &Situation::default()).unwrap()
}

fn parts(page: &Context) -> Vec<&str> {
    page.entries.iter().map(|entry| entry.part).collect()
}

#[track_caller]
fn check_order(text: &str, pieces: &[&str]) {
    let mut rest = text;
    for piece in pieces {
        let Some((_, after)) = rest.split_once(piece) else {
            panic!("{piece:?} is missing or out of order in:\n{text}");
        };
        rest = after;
    }
}

/// One record with a fresh CURRENT.
fn summarised(record: &str, extracted: bool) -> Log {
    let path = "docs/adr/0001-x.md";
    let view = format!("{MARKER}\n- Tokens are short-lived.\n");
    let line = Line::new(
        "Tokens are short-lived.".into(),
        vec![path.into()],
        extracted,
    );
    let sources = numbered([record]).current_sources("docs/adr", &view, vec![line]);
    let files = [
        (path, record),
        ("docs/adr/CURRENT.md", view.as_str()),
        ("docs/adr/CURRENT.sources.json", sources.as_str()),
    ];
    Project::from_files(files).unwrap().load().unwrap()
}

#[test]
fn later_sections_follow_the_decision_newest_first_and_struck_out_text_is_not_served() {
    for record in [AMENDED.to_owned(), AMENDED.replace('\n', "\r\n")] {
        let log = numbered([record]);
        for text in [show(&log, "1").to_string(), context(&log, "1").to_string()] {
            check_order(
                &text,
                &[
                    "⚠️",
                    "lines 18, 14, 8",
                    "one hour. [struck out]",
                    "a day",
                    "five minutes",
                ],
            );
            assert!(!text.contains("renew"), "{text}");
        }
        assert_eq!(parts(&context(&log, "1")), ["decision", "change", "change"]);
    }
}

#[test]
fn a_short_form_marks_a_rule_that_was_changed() {
    let log = numbered([AMENDED, "# 2. Scopes\n\nStatus: Accepted\nAmends: ADR-1\n"]);
    let gist = &Gist::of_each(&[log.find("1").unwrap()], 200)[0];
    assert_eq!(
        (gist.rule.as_str(), gist.rule_line),
        ("Tokens last one hour.", Some(8))
    );
    let mark = gist.cautions.mark().unwrap();
    assert_eq!(
        mark,
        "changed later at lines 18, 14, 8; amended by ADR-0002"
    );
    let found = Search::of(
        &log,
        "tokens",
        SearchOptions::default(),
        &Situation::default(),
    );
    assert_eq!(found.unwrap().results[0].gist, *gist);
    let related = &context(&log, "2").entries[1];
    assert_eq!(related.cautions, gist.cautions);
}

#[test]
fn a_record_that_changes_another_gives_its_scope_and_its_rule_newest_first() {
    let record = |header: &str, rule: &str| format!("# A\n\n{header}\n\n## Decision\n\n{rule}\n");
    let log = numbered([
        record("Status: Accepted", "Orders wait, and are retried twice."),
        record(
            "Status: Accepted\nSupersedes: the retries of ADR-1",
            "Nothing is retried.",
        ),
        record(
            "Status: Accepted\nSupersedes: the waiting of ADR-1",
            "Nothing waits.",
        ),
        record("Status: Proposed\nAmends: ADR-1", "Orders are dropped."),
    ]);
    for text in [show(&log, "1").to_string(), context(&log, "1").to_string()] {
        check_order(
            &text,
            &[
                "the waiting of",
                "Nothing waits.",
                "the retries of",
                "Nothing is retried.",
            ],
        );
        assert!(!text.contains("dropped"), "{text}");
    }
}

#[test]
fn an_amendment_keeps_the_words_on_what_it_amends() {
    let log = numbered([
        AMENDED,
        "# 2. Scopes\n\nStatus: Accepted\nAmends: ADR-1 (the lifetime only)\n",
    ]);
    for text in [show(&log, "1").to_string(), context(&log, "1").to_string()] {
        check_order(&text, &["ADR-0002", "(the lifetime only)"]);
    }
}

#[test]
fn what_does_not_fit_is_named_with_its_place() {
    let long = "Orders wait in a queue. ".repeat(100);
    let changes: String = (1..=6)
        .map(|month| format!("## Update 2026-0{month}-01\n\nChange {month}. {long}\n\n"))
        .collect();
    let log = numbered([format!(
        "# A\n\nStatus: Accepted\n\n## Decision\n\n{long}\n\nSo.\n\n{changes}"
    )]);
    check_order(
        &show(&log, "1").to_string(),
        &[
            "lines 31, 27, 23, 19, 15, 11",
            "in a queue.\n(the decision goes on to line 9)",
            "Change 6.",
            "in a queue.\n(this change goes on to line 33)",
            "older changes did not fit; `adr context` gives all",
        ],
    );
    let page = context(&log, "1");
    assert_eq!(page.missing, ["the rest of ADR-0001"]);
    assert!(page.entries[0].excerpt.ends_with("in a queue."));
}

#[test]
fn a_summary_is_followed_by_the_binding_sentences_and_the_changes() {
    let page = context(&summarised(AMENDED, false), "1");
    assert_eq!(parts(&page), ["summary", "binding", "change", "change"]);
    assert_eq!(page.entries[1].excerpt, "- Clients must ask again.\n");
    assert_eq!(page.coverage, Coverage::Complete);

    let page = context(&summarised(AMENDED, true), "1");
    assert_eq!(parts(&page)[..3], ["summary", "decision", "binding"]);

    let plain = "# A\n\nStatus: Accepted\n\n## Decision\n\nTokens last one hour.\n";
    assert_eq!(
        parts(&context(&summarised(plain, false), "1")),
        ["summary", "decision"]
    );
}

#[test]
fn a_page_without_all_binding_sentences_is_incomplete() {
    let rules: String = (1..=900)
        .map(|number| format!("- Worker {number} must log.\n"))
        .collect();
    let log = summarised(
        &format!("# A\n\nStatus: Accepted\n\n## Decision\n\n{rules}"),
        false,
    );
    let mut query = Query::default().with_id("1");
    let mut served = 0;
    loop {
        let page = Context::of(&log, &query, &Situation::default()).unwrap();
        served += page.to_string().matches("must log").count();
        assert_eq!(page.coverage == Coverage::Complete, served == 900);
        match page.next {
            Some(next) => query = query.with_cursor(next),
            None => break,
        }
    }
    assert_eq!(served, 900);
}

#[test]
fn every_view_carries_a_doubt() {
    let log = numbered([
        "# 1. Poll for orders\n\nStatus: Superseded by ADR-0002\n",
        "# 2. Queue orders\n\nStatus: Proposed\n",
    ]);
    let situation = Situation::default();
    let search = Search::of(&log, "poll", SearchOptions::default(), &situation).unwrap();
    for text in [
        show(&log, "1").to_string(),
        context(&log, "1").to_string(),
        report(&log, &situation),
        serde_json::to_string(&show(&log, "1")).unwrap(),
        serde_json::to_string(&context(&log, "1")).unwrap(),
        serde_json::to_string(&search).unwrap(),
        serde_json::to_string(&Explanation::of(log.find("1").unwrap())).unwrap(),
    ] {
        check_order(&text, &["successor-undecided", "Superseded by ADR-0002"]);
    }
    check_order(
        &brief(&log, &situation),
        &["1 record: see `adr doubts`", "(doubted)"],
    );
    assert!(show(&log, "2").doubts.is_empty());
}
