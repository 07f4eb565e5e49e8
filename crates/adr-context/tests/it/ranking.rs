//! Which records `for`, `search` and the hook's two questions choose, and in what order.

use adr_context::{Basis, Governing, Search, SearchOptions, Situation, Task, for_edit, for_prompt};
use adr_core::{Log, Project, Record};

/// Each record's title, status and decision.
const SHOP: [(&str, &str, &str); 8] = [
    (
        "Store money as integer cents",
        "Accepted",
        "Amounts are whole cents. `roundHalfEven` rounds them, in `priceMath.ts`.",
    ),
    (
        "Poll for orders",
        "Superseded by ADR-0003",
        "The warehouse polls a table each minute.",
    ),
    (
        "Publish orders through an outbox",
        "Accepted",
        "Checkout writes an outbox row. A relay delivers it.",
    ),
    (
        "Keep sessions in signed cookies",
        "Accepted",
        "A session lives in a cookie, signed with a rotating key.",
    ),
    (
        "Run the tests on each commit",
        "Accepted",
        "We run the tests again before a push, and fix the build.",
    ),
    (
        "Lock seats during payment",
        "Proposed",
        "A seat is locked for ten minutes. See `index.ts`.",
    ),
    (
        "Export a nightly ledger",
        "Deprecated",
        "The ledger is exported as a spreadsheet.",
    ),
    (
        "Open a depot",
        "Accepted",
        "The depot is in İzmir, and not in Isparta.",
    ),
];

fn shop(code: &[(&str, &str)]) -> Log {
    let mut files = Vec::new();
    for ((title, status, decision), number) in SHOP.into_iter().zip(1..) {
        let text = format!("# {title}\n\nStatus: {status}\n\n## Decision\n\n{decision}\n");
        files.push((format!("docs/adr/{number:04}-x.md"), text));
    }
    files.extend(code.iter().map(|&(path, text)| (path.into(), text.into())));
    Project::from_files(files).unwrap().load().unwrap()
}

fn governing<'a>(log: &'a Log, paths: &[&str], about: Option<&str>) -> Governing<'a> {
    let mut task = Task::default();
    task.paths = paths.iter().map(|&path| path.into()).collect();
    task.about = about.map(String::from);
    Governing::of_task(log, &task, &Situation::default()).unwrap()
}

fn listed<'a>(governing: &Governing<'a>) -> Vec<&'a str> {
    governing.results.iter().map(|result| result.id).collect()
}

fn searched<'a>(log: &'a Log, words: &str) -> Vec<&'a str> {
    let search = Search::of(log, words, SearchOptions::default(), &Situation::default());
    search.unwrap().results.iter().map(|hit| hit.id).collect()
}

fn ids(records: Vec<Record<'_>>) -> Vec<&str> {
    records.into_iter().map(Record::id).collect()
}

#[test]
fn a_record_that_is_cited_often_comes_before_one_that_is_cited_once() {
    let log = shop(&[("a.ts", "// ADR-4\n// ADR-1\n// ADR-1\n// ADR-1\n// ADR-1\n")]);
    let found = governing(&log, &["a.ts"], None);
    assert_eq!(listed(&found), ["ADR-0001", "ADR-0004"]);
    assert_eq!(found.results[0].why, "cited at a.ts:2, and 3 more times");
    let rule = &found.results[1].gist.as_ref().unwrap().rule;
    assert!(rule.starts_with("A session lives in a cookie"), "{rule}");
}

#[test]
fn the_words_of_the_task_decide_among_cited_records() {
    let log = shop(&[("a.ts", "// ADR-1, ADR-4\n")]);
    for (about, first) in [
        ("round the cents", "ADR-0001"),
        ("sign the cookie", "ADR-0004"),
    ] {
        assert_eq!(listed(&governing(&log, &["a.ts"], Some(about)))[0], first);
    }
}

#[test]
fn a_file_that_cites_nothing_is_found_by_its_path_or_its_symbols() {
    let log = shop(&[("src/tax.ts", "roundHalfEven(sum)")]);
    let by_path = governing(&log, &["src/OutboxRelay.java"], None);
    assert_eq!(listed(&by_path), ["ADR-0003"]);
    assert_eq!(by_path.results[0].basis, Basis::PathWords);

    let by_symbol = governing(&log, &["src/tax.ts"], Some("whole amounts"));
    assert_eq!(listed(&by_symbol), ["ADR-0001"]);
    assert!(listed(&governing(&log, &["src/favicon.svg"], None)).is_empty());
}

#[test]
fn a_bare_file_name_counts_only_if_one_file_has_it() {
    let log = shop(&[
        ("a/priceMath.ts", ""),
        ("a/index.ts", ""),
        ("b/index.ts", ""),
    ]);
    let unique = governing(&log, &["a/priceMath.ts"], None);
    assert_eq!(unique.results[0].why, "names `priceMath.ts`");
    assert!(listed(&governing(&log, &["a/index.ts"], None)).is_empty());
}

#[test]
fn a_cited_proposal_is_listed_and_a_cited_retired_record_is_not() {
    let log = shop(&[("a.ts", "// ADR-6, ADR-7\n")]);
    assert_eq!(listed(&governing(&log, &["a.ts"], None)), ["ADR-0006"]);
}

#[test]
fn a_cited_record_that_is_doubted_or_shares_its_number_is_labelled() {
    let log = shop(&[
        (
            "docs/adr/0004-y.md",
            "# Paint it green\n\nStatus: Accepted\n",
        ),
        (
            "docs/adr/0009-x.md",
            "# Sell at the door\n\nStatus: Superseded by ADR-0006\n",
        ),
        ("a.ts", "// ADR-4\n"),
        ("b.ts", "// ADR-9\n"),
    ]);
    let shared = governing(&log, &["a.ts"], None);
    let labels: Vec<_> = shared
        .results
        .iter()
        .map(|result| result.labels())
        .collect();
    assert_eq!(labels, [["shared number"], ["shared number"]]);
    assert_eq!(
        governing(&log, &["b.ts"], None).results[0].labels(),
        ["doubted"]
    );
}

#[test]
fn search_puts_an_id_first_and_its_successor_next() {
    let log = shop(&[]);
    for query in ["ADR-4", "adr-0004", "4", "ADR 4", "outbox relay (ADR-4)"] {
        assert_eq!(searched(&log, query)[0], "ADR-0004", "{query}");
    }
    assert_eq!(searched(&log, "ADR-2")[..2], ["ADR-0002", "ADR-0003"]);
}

#[test]
fn search_prefers_words_that_stand_together() {
    let log = crate::numbered([
        "Status: Accepted\n\nWe limit the rate, and log a lot.\n",
        "Status: Accepted\n\nWe limit the log, and rate a lot.\n",
    ]);
    assert_eq!(searched(&log, "limit rate"), ["ADR-0001", "ADR-0002"]);
    assert_eq!(searched(&log, "limit log"), ["ADR-0002", "ADR-0001"]);
}

#[test]
fn search_takes_the_four_letters_i_of_turkish_as_one() {
    let log = shop(&[]);
    for query in ["İzmir", "izmir", "İZMİR", "ısparta"] {
        assert_eq!(searched(&log, query), ["ADR-0008"], "{query}");
    }
}

#[test]
fn a_prompt_gets_a_record_only_on_a_strong_match() {
    let log = shop(&[]);
    let cases: [(&str, &[&str]); 8] = [
        ("Rotate the key that signs session cookies", &["ADR-0004"]),
        (
            "Make the warehouse poll for orders less often",
            &["ADR-0003"],
        ),
        ("Finish ADR-6", &["ADR-0006"]),
        ("Export the nightly ledger", &[]),
        ("Run the tests again, commit and push", &[]),
        ("Wait a minute", &[]),
        ("Draw the logo in a lighter shade of the key colour", &[]),
        ("", &[]),
    ];
    for (prompt, expected) in cases {
        assert_eq!(ids(for_prompt(&log, prompt)), expected, "{prompt}");
    }
}

#[test]
fn an_edit_gets_at_most_three_records_and_none_by_chance() {
    let log = shop(&[("a.ts", "// ADR-1, ADR-2, ADR-4, ADR-5, ADR-7\n")]);
    let edit = |file: &str| ids(for_edit(&log, &[file.into()]));
    assert_eq!(edit("a.ts"), ["ADR-0005", "ADR-0004", "ADR-0003"]);
    assert_eq!(edit("web/session_cookie.py"), ["ADR-0004"]);
    assert!(edit("web/table.css").is_empty());
    assert!(edit("docs/adr/0002-x.md").is_empty());
}
