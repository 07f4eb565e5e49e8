use crate::numbered;
use adr_context::{Show, Situation, brief, pointer};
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
    assert_eq!(text.split("Newest:\n").nth(1).unwrap().lines().count(), 9);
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
