use crate::numbered;
use adr_context::{
    Context, Gist, Query, Search, SearchOptions, Show, Situation, brief, budget, pointer,
};
use proptest::prelude::*;

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]
    #[test]
    fn the_three_budgets_hold(
        records in prop::collection::vec(("\\PC{0,200}", "Accepted|Proposed|Hmm|Superseded by ADR-[1-9]"), 1..120),
        body in "(\n## \\PC{0,90}\n\\PC{0,200}){0,40}",
        command in "\\PC{1,300}",
    ) {
        let log = numbered(records.iter().map(|(title, status)| format!("# {title}\n\nStatus: {status}\n\n## Decision\n{body}")));
        let mut situation = Situation::default();
        (situation.command, situation.write_pending) = (command, true);
        prop_assert!(brief(&log, &situation).len() <= 1200);
        prop_assert!(pointer(&log, &situation).len() <= 300);
        prop_assert!(log.records().take(9).all(|record| Show::of(record, &situation).to_string().len() <= 2500));
    }
}

/// Runs of any characters between the marks that make changes, lists, figures and doubts.
fn any_body() -> impl Strategy<Value = String> {
    let mark = prop::sample::select(vec![
        "\n",
        "\n\n",
        "\r\n",
        "\n- ",
        "\n> ",
        "\n### ",
        "\n```\n",
        "\n| a | b |\n",
        ". ",
        "。",
        ":",
        "~~",
        "\x1b[31m",
        "\n\n## Decision\n\n",
        "\n\n## Amendment 2026-02-01\n\n",
        "\n\n**Update:** ",
        " must ",
        "\n\nThis replaces ADR-1 ",
    ]);
    let run = ("(.|[\"\\\\語😀 ]){0,6}", 0..90_usize).prop_map(|(text, times)| text.repeat(times));
    let piece = (mark, run).prop_map(|(mark, run)| format!("{mark}{run}"));
    prop::collection::vec(piece, 0..24).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]
    #[test]
    fn budgets_hold_with_changes_and_doubts(
        records in prop::collection::vec((
            "\\PC{0,200}",
            "Accepted|Proposed|Superseded by ADR-[1-4]|Accepted\nAmends: ADR-1|Accepted\nSupersedes: \\PC{0,200} of ADR-1",
            any_body(),
        ), 1..12),
        rule_bytes in 0..400_usize,
    ) {
        let log = numbered(records.iter().map(|(title, status, body)| format!("# {title}\n\nStatus: {status}\n\n{body}")));
        let situation = Situation::default();
        let is_printable = |text: &str| !text.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t'));
        prop_assert!(brief(&log, &situation).len() <= 1200);
        for record in log.records().take(2) {
            let show = Show::of(record, &situation);
            let text = show.to_string();
            prop_assert!(text.len() <= 2500 && is_printable(&text) && budget::size(&show) <= budget::RESPONSE);
            // No cut costs the reader the warning.
            prop_assert_eq!(show.doubts.is_empty(), record.doubts().is_empty());
            prop_assert!(show.doubts.is_empty() || text.contains("⚠️ Doubt about"));
            prop_assert!(show.changed_at.is_empty() || text.contains("⚠️ Changed later"));
            prop_assert!(Gist::of(record, rule_bytes, &[]).rule.len() <= rule_bytes);
        }
        for query in [Query::default(), Query::default().with_id("1")] {
            let page = Context::of(&log, &query, &situation).unwrap();
            let text = page.to_string();
            prop_assert!(budget::size(&page) <= budget::RESPONSE);
            prop_assert!(text.chars().count() <= budget::RESPONSE && is_printable(&text));
            prop_assert!(page.entries.iter().all(|entry| entry.excerpt.chars().count() <= 1600));
        }
        let search = Search::of(&log, "status", SearchOptions::default(), &situation).unwrap();
        prop_assert!(budget::size(&search) <= budget::RESPONSE);
    }
}

#[test]
fn a_trimmed_brief_keeps_the_counts_the_cli_and_the_number_superseded() {
    let status = |n: usize| {
        if n % 2 == 1 {
            format!("Superseded by ADR-{}", n + 1)
        } else {
            "Accepted".into()
        }
    };
    let log = numbered(
        (1..=400).map(|n| format!("# {}\n\nStatus: {}\n", "A long title ".repeat(9), status(n))),
    );
    let text = brief(&log, &Situation::default());
    for kept in [
        "200 live, 200 superseded, 0 unknown",
        "`adr show ID`",
        "of 200), old → new:\nADR-0399 → ADR-0400",
    ] {
        assert!(text.contains(kept), "{kept} is not in {text}");
    }
    let titles: Vec<&str> = text.split("Newest:\n").nth(1).unwrap().lines().collect();
    assert!(
        titles.len() >= 8 && text.matches('→').count() <= titles.len(),
        "{text}"
    );
    assert!(
        titles.iter().all(|title| title.ends_with("A long title…")),
        "{text}"
    );
}

#[test]
fn a_partial_record_says_where_to_read_on() {
    let log = numbered([
        "# A\n\nStatus: Accepted\n",
        "# B\n\nStatus: Accepted\nSupersedes: the retries of ADR-1\n",
    ]);
    let text = Show::of(log.find("1").unwrap(), &Situation::default()).to_string();
    assert!(
        text.starts_with("⚠️")
            && text.contains("effective: partial")
            && text.contains("ADR-0002 (partial)")
    );
}
