//! What the review of a consolidation flags, and how long it is.

use super::{consolidation, record, refresh, review, submit};
use crate::sandbox::Sandbox;
use serde_json::json;

/// The review of replacing a record that decides `old` by one that decides `new`.
fn review_of(old: &str, new: &str) -> String {
    let project = Sandbox::with(&[("adr/0001-old.md", &record(1, old))]);
    let candidate = consolidation("1", "2", "New", &format!("## Decision\n\n{new}\n"));
    let plan = submit(&project, "--mode consolidate --sources 1", "1", &candidate);
    review(&project, &plan)
}

fn flags(review: &str) -> Vec<&str> {
    let flagged = review.lines().filter(|line| line.starts_with("- ⚠️"));
    flagged
        .filter_map(|line| Some(line.split_once(": ")?.1))
        .collect()
}

/// Each row of the table has a sentence, what a successor makes of it, and how its one flag starts.
#[test]
fn a_change_of_meaning_is_flagged_and_a_rewording_is_not() {
    let mut wrong = Vec::new();
    for row in include_str!("rewordings.tsv").lines() {
        let cells: Vec<String> = row
            .split('\t')
            .map(|cell| cell.replace("\\n", "\n"))
            .collect();
        let review = review_of(&cells[0], &cells[1]);
        let is_right = match flags(&review)[..] {
            [] => cells[2] == "-",
            [flag] => flag.starts_with(&cells[2]),
            _ => false,
        };
        if !is_right {
            wrong.push(format!("{row} gave {:?}", flags(&review)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_gravest_flag_is_first_and_what_is_unchanged_is_only_counted() {
    let review = review_of(
        "Carts live in Redis. Refunds must be signed. Sessions last thirty days. Invoices must be numbered. \
         Code review remains mandatory.",
        "Carts live in Kafka. Sessions last 90 days. Invoices must be numbered. Code review is not mandatory. \
         Backups must be encrypted.",
    );
    let expected = [
        "negation (adds \"not mandatory\"); strength (\"mandatory\" → \"not mandatory\")",
        "number (\"thirty\" → \"90\")",
        "name (\"Redis\" → \"Kafka\")",
        "lost",
    ];
    assert_eq!(flags(&review), expected);
    assert!(review.contains("- Flags: ⚠️ 1 negation, 1 number, 1 name, 1 lost\n"));
    assert!(review.contains("1 unchanged") && review.matches("Invoices").count() == 1);
    assert!(review.contains("New rule in ADR-0002: Backups must be encrypted."));
}

#[test]
fn a_drafted_line_is_flagged_if_it_contradicts_its_record_but_not_if_it_says_less() {
    let decision = "Workers must never retry a failed payment more than 3 times.";
    let project = Sandbox::with(&[("adr/0001-retry.md", &record(1, decision))]);
    refresh(&project);
    for (line, count) in [
        ("Workers retry a failed payment more than 3 times.", 1),
        ("Workers never retry a failed payment more than 5 times.", 1),
        ("Workers do not retry a failed payment many times.", 0),
    ] {
        let candidate = json!({ "summary": [{ "text": line, "sources": ["1"] }] });
        let review = review(
            &project,
            &submit(&project, "--mode summary", "1", &candidate),
        );
        assert_eq!(flags(&review).len(), count, "{review}");
    }
}

#[test]
fn the_review_of_five_records_is_no_larger_than_they_and_their_successor() {
    let rules = |number: usize| -> String {
        let parts = [
            "gateway", "ledger", "mailer", "picker", "router", "scanner", "tracker", "vault",
        ];
        let rule = |part| {
            format!(
                "The {part} of site {number} must confirm each change of an order before the next one starts. "
            )
        };
        parts.map(rule).concat()
    };
    // The log around them is large, and has no CURRENT yet.
    let project = Sandbox::with(&[]);
    for number in 1..=100 {
        project.write(
            &format!("adr/{number:04}-rule.md"),
            record(number, &rules(number)),
        );
    }
    let sources: usize = (1..=5)
        .map(|number| record(number, &rules(number)).len())
        .sum();
    let all: String = (1..=5).map(rules).collect();
    for (decision, flagged) in [
        (all.clone(), "none"),
        (all.replace("confirm", "acknowledge"), "none"),
        (all.replace("must", "should"), "⚠️ 40 strength"),
        ("Anything goes.".into(), "⚠️ 40 lost"),
    ] {
        let candidate = consolidation(
            "1,2,3,4,5",
            "101",
            "All",
            &format!("## Decision\n\n{decision}\n"),
        );
        let options = "--mode consolidate --sources 1,2,3,4,5 --archive";
        let plan = submit(&project, options, "1,2,3,4,5", &candidate);
        let review = review(&project, &plan);
        assert!(
            review.contains(&format!("- Flags: {flagged}\n")),
            "{review}"
        );
        assert_eq!(review.contains("⚠️ ADR-0005, line 7"), flagged != "none");
        let (_, successor) = review.split_once("```markdown\n").unwrap();
        let successor = successor.find("```").unwrap();
        assert!(
            review.len() <= sources + successor,
            "{}: {review}",
            review.len()
        );
        project.adr(&format!("compaction cancel {plan}")).ok();
    }
}

#[test]
fn a_rule_for_code_that_no_successor_has_is_listed() {
    let block = |rules| format!("Orders wait.\n\n```adr-rules\n{rules}\n```");
    let review = review_of(
        &block("- forbid: sleep\n- forbid: poll"),
        &block("- forbid: sleep"),
    );
    assert!(review.contains("- Ends: ⚠️ 1 rule for code"), "{review}");
    let (_, listed) = review.split_once("no new record has").unwrap();
    assert!(
        listed.trim_start().starts_with("- ADR-0001 forbids")
            && listed.lines().nth(2).unwrap().contains("poll")
    );
}
