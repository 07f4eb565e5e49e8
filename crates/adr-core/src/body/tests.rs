//! Each rule of reading a body, with the smallest text that shows it.

use super::{Body, ChangeKind};
use crate::Markup;
use proptest::prelude::*;

const TITLE: &str = "Queue orders";

fn record(sections: &str) -> Body {
    let text = format!("# 1. {TITLE}\n\nDate: 2026-01-01\nStatus: Accepted\n\n{sections}\n");
    Body::new(text, Markup::Markdown)
}

#[track_caller]
fn check_rules(bytes: usize, examples: &[(&str, &str)]) {
    for (decision, rule) in examples {
        let body = record(&format!("## Decision\n\n{decision}"));
        assert_eq!(body.rule(TITLE, bytes).text, *rule, "of {decision:?}");
        let windows = Body::new(body.text.replace('\n', "\r\n"), Markup::Markdown);
        assert_eq!(windows.rule(TITLE, bytes).text, *rule, "with CRLF");
    }
}

#[test]
fn a_rule_ends_with_a_sentence() {
    check_rules(
        50,
        &[
            (
                "Orders wait in a\nqueue. A worker takes them in the order of arrival.",
                "Orders wait in a queue.",
            ),
            (
                "Use a broker, e.g. Redis 7.2. It is already running in each region.",
                "Use a broker, e.g. Redis 7.2.",
            ),
            (
                "Call `a. B` (once. No more). It is already running in each region.",
                "Call `a. B` (once. No more).",
            ),
            (
                "注文は\nキューに入れる。ワーカーは到着順に取り出す。",
                "注文はキューに入れる。",
            ),
            (
                "Orders wait in a queue until a worker of their region is free.",
                TITLE,
            ),
        ],
    );
}

#[test]
fn a_rule_has_the_words_that_a_reader_sees() {
    check_rules(
        200,
        &[
            (
                "**Use [Redis](https://example.com/r)** for *all* of `src/**`.",
                "Use Redis for all of `src/**`.",
            ),
            (
                "Tokens last ~~one hour~~ five minutes.",
                "Tokens last five minutes.",
            ),
            (
                "<del>Tokens last one hour.\n\nThey renew.</del>\n\nTokens last a day.",
                "Tokens last a day.",
            ),
            ("~~Tokens last one hour.~~", TITLE),
            (
                "Write `~~a~~` <!-- why? --> in src/** and *.md.",
                "Write `~~a~~` in src/** and *.md.",
            ),
            (
                "> **Update (2026-02-01):** see the end.\n\nOrders wait.",
                "Orders wait.",
            ),
        ],
    );
}

#[test]
fn a_rule_takes_the_list_that_it_introduces() {
    let list = "Workers never:\n\n- drop an order that was paid. It is money.\n- retry twice\n- sleep for more than a minute";
    check_rules(
        200,
        &[(
            list,
            "Workers never: drop an order that was paid. It is money; retry twice; sleep for more than a minute.",
        )],
    );
    check_rules(
        90,
        &[(
            list,
            "Workers never: drop an order that was paid; retry twice; sleep for more than a minute.",
        )],
    );
    check_rules(
        70,
        &[(
            list,
            "Workers never: drop an order that was paid; retry twice (+1 more).",
        )],
    );
}

#[test]
fn a_rule_is_never_a_figure_or_a_placeholder() {
    check_rules(
        200,
        &[
            ("The layout is as follows:\n\n```\nsrc/\n```", TITLE),
            ("| Kind | Store |\n|---|---|\n| Order | Redis |", TITLE),
            (
                "┌───┐\n│ a │\n└───┘\n\nOrders wait in a queue.",
                "Orders wait in a queue.",
            ),
            (
                "Sum the digits with mod 26 as follows:\n\n```\nsum\n```",
                "Sum the digits with mod 26 as follows: […]",
            ),
            (
                "Orders wait in one queue. So the crate gains\n\n```\nQueue\n```",
                "Orders wait in one queue.",
            ),
            ("N/A", TITLE),
        ],
    );
}

#[test]
fn headings_that_are_statements_are_the_rule() {
    check_rules(
        200,
        &[(
            "### 1. Orders wait in one queue\n\nIt is simple.\n\n### 2. Workers take one order each\n\nSo.",
            "Orders wait in one queue; Workers take one order each.",
        )],
    );
}

#[test]
fn what_only_leads_up_to_the_choice_is_no_rule() {
    check_rules(
        80,
        &[
            (
                "This document describes the queue. Orders wait.",
                "Orders wait.",
            ),
            (
                "_Therefore_\n\n- Orders wait\n- Workers take them",
                "Orders wait; Workers take them.",
            ),
            ("`orders-wait` · `workers-take`", TITLE),
            (
                "### Flow of Orders in the Queue\n\nOrders wait.\n\n### Use of Workers in a Region\n\nSo.",
                "Orders wait.",
            ),
            ("Workers:\n\n- log, and\n- retry", "Workers: log; retry."),
            ("`Redis`", "`Redis`."),
            (
                "We take a queue, because\n\n```\nfast\n```",
                "We take a queue.",
            ),
            (
                "### The rule\n\nOrders wait.\n\n### Workers take one order each\n\nSo.",
                "Orders wait.",
            ),
        ],
    );
}

#[test]
fn what_a_sentence_announces_is_named() {
    let long = "which is read by every worker of every region all day";
    check_rules(
        70,
        &[
            (
                "We add two scans.\n\n### Secrets\n\nA.\n\n### Licences\n\nB.",
                "We add two scans. Secrets; Licences.",
            ),
            (
                "We go to scans.\n\n### How\n\nA.\n\n### Why\n\nB.",
                "We go to scans.",
            ),
            (
                &format!("Data has two tiers:\n\n- Hot: {long}\n- Cold — {long}"),
                "Data has two tiers: Hot; Cold.",
            ),
            (
                &format!("**The way ahead.** Orders wait in a queue, {long}."),
                TITLE,
            ),
            (
                "Orders wait in one queue.\n\nIt is made with this command:\n\n```\nmake\n```",
                "Orders wait in one queue.",
            ),
        ],
    );
}

#[test]
fn an_option_that_was_not_chosen_is_no_rule() {
    let weighed = "Kafka is best. However, it needs a broker.\n\n### Costs\n\n";
    let options = "### Option A: poll the table for orders (not chosen)\n\nPoll.\n\n### Option B: queue them all in Redis";
    check_rules(
        80,
        &[
            (
                &format!("{weighed}It is dear. We chose Redis."),
                "We chose Redis.",
            ),
            (&format!("{weighed}It is dear."), TITLE),
            (
                &format!("{options} (chosen)\n\nOrders wait."),
                "Option B: queue them all in Redis (chosen). Orders wait.",
            ),
            (&format!("{options}\n\nOrders wait."), TITLE),
        ],
    );
    let each = record(
        "## Kafka\n\n### Decision\n\nRejected, as it is dear.\n\n## Redis\n\n### Decision\n\nWe take Redis.",
    );
    assert_eq!(each.rule(TITLE, 200).text, "We take Redis.");
    for sections in [
        "## Considered options\n\n### Kafka\n\nWe chose it once before.",
        "## Changelog\n\nFirst draft.",
        "Ana, version 2",
    ] {
        assert_eq!(record(sections).rule(TITLE, 200).text, TITLE);
    }
}

#[test]
fn a_choice_stands_without_its_reasons() {
    check_rules(
        40,
        &[
            (
                "Chosen option: \"A queue\", because it is the only one that survives a restart.",
                "Chosen option: \"A queue\".",
            ),
            (
                "Chosen option: \"A queue\", because\n\n* it is the only one that survives a restart",
                "Chosen option: \"A queue\".",
            ),
        ],
    );
    let statement = record(
        "In the context of checkout, facing peaks, we decided for a queue, to achieve calm, accepting delay.",
    );
    assert_eq!(statement.rule(TITLE, 40).text, "We decided for a queue.");
}

#[test]
fn the_background_is_no_rule() {
    let rule = record("## Context\n\nOrders get lost.").rule(TITLE, 200);
    assert_eq!((rule.text.as_str(), rule.line), (TITLE, None));
    let rule = record("Orders get lost. We decided to queue them.").rule(TITLE, 200);
    assert_eq!(
        (rule.text.as_str(), rule.line),
        ("We decided to queue them.", Some(6))
    );
}

#[test]
fn every_markup_has_a_rule() {
    for (markup, text) in [
        (
            Markup::Restructured,
            "Queue\n=====\n\nDecision\n--------\n\nUse `Redis <https://example.com>`_ as ``queue``.\n\n.. code::\n\n   run\n",
        ),
        (
            Markup::AsciiDoc,
            "= Queue\n\n== Decision\n\nUse [.line-through]#Kafka# https://example.com[Redis] as `queue`.\n\n----\nrun\n----\n",
        ),
    ] {
        assert_eq!(
            Body::new(text.into(), markup).rule(TITLE, 200).text,
            "Use Redis as `queue`."
        );
    }
}

#[test]
fn later_changes_are_found_in_each_shape() {
    for (text, kind) in [
        ("## Amendment\n\nFive minutes.", ChangeKind::Section),
        ("## Update 2\n\nFive minutes.", ChangeKind::Section),
        (
            "## What we learnt (2026-03-01)\n\nFive minutes.",
            ChangeKind::Section,
        ),
        ("## Notes\n\n2026-03-01: five minutes.", ChangeKind::Section),
        (
            "## Note\n\nThey now last five minutes.",
            ChangeKind::Section,
        ),
        ("## Decision update\n\nFive minutes.", ChangeKind::Section),
        ("> **Note:** they no longer renew.", ChangeKind::Note),
        ("## 追記\n\n五分にする。", ChangeKind::Section),
        ("**Update (2026-02-01):** five minutes.", ChangeKind::Note),
        (
            "**2026-02-01, after the outage:** five minutes.",
            ChangeKind::Note,
        ),
        ("> Superseded by ADR-2.", ChangeKind::Note),
        ("They renew (amended 2026-02-01).", ChangeKind::Note),
        ("~~They renew.~~", ChangeKind::StruckOut),
    ] {
        let body = record(&format!("## Decision\n\nTokens last one hour.\n\n{text}"));
        let found: Vec<_> = body
            .later_changes()
            .iter()
            .map(|change| (change.kind, change.line))
            .collect();
        assert_eq!(found, [(kind, 10)], "in {text:?}");
    }
    let field =
        record("Amended by the review: they last five minutes.\n\n## Decision\n\nOne hour.");
    assert_eq!(field.later_changes().len(), 1);
    let banner = record("> The limit was amended in May.\n\n## Decision\n\nTokens last one hour.");
    assert_eq!(banner.later_changes()[0].kind, ChangeKind::Banner);
}

#[test]
fn other_uses_of_those_words_change_nothing() {
    for text in [
        "## Update a product\n\nSend it whole.",
        "### Update\n\nSend it whole.",
        "- Update: send it whole.",
        "## Amendments\n\nNone yet.",
        "**Amended by:** none",
        "## Notes\n\nSee the wiki for now.",
        "Note: they are signed.",
        "```\n## Amendment\n~~a~~\n```",
    ] {
        let body = record(&format!("## Decision\n\nTokens last one hour.\n\n{text}"));
        assert!(body.later_changes().is_empty(), "in {text:?}");
    }
}

#[test]
fn the_newest_change_comes_first() {
    let body = record(
        "## Update 2026-05-01\n\nA.\n\n## Update 2026-03-01\n\nB.\n\n## Addendum 2026-04-01\n\nC.",
    );
    let lines: Vec<usize> = body
        .later_changes()
        .iter()
        .map(|change| change.line)
        .collect();
    assert_eq!(lines, [6, 14, 10]);
}

#[test]
fn only_what_was_decided_binds() {
    let body = record(
        "## Context\n\nWe must hurry.\n\n## Decision\n\nOrders wait. They must be paid. Don’t poll. ~~They must be small.~~\n\nWorkers must:\n\n- log\n- retry\n\n## Alternatives\n\nPolling never scales.",
    );
    let texts: Vec<String> = body
        .binding_sentences()
        .into_iter()
        .map(|sentence| sentence.text)
        .collect();
    assert_eq!(
        texts,
        [
            "They must be paid.",
            "Don’t poll.",
            "Workers must: log; retry."
        ]
    );
}

proptest! {
    #[test]
    fn a_rule_fits_its_budget_whatever_the_text(
        pieces in prop::collection::vec(prop_oneof![
            "\\PC{0,12}",
            "(\n|\n\n|\r\n|\n- |\n  - |\n> |\n### |\n## Decision\n|\n## Update\n|\\. |。|:|~~|\\*\\*|`|\\(|\\)|\\[a\\]\\(b\\)|we decided |because |amended 2026-02-01|\\x1b)",
        ], 0..40),
        title in "\\PC{0,40}",
        bytes in 0_usize..200,
        markup in prop::sample::select(vec![Markup::Markdown, Markup::Restructured, Markup::AsciiDoc]),
    ) {
        let body = Body::new(pieces.concat(), markup);
        let rule = body.rule(&title, bytes);
        prop_assert!(rule.text.len() <= bytes);
        prop_assert!(!rule.text.contains(char::is_control));
        for change in body.later_changes() {
            prop_assert!(body.text.contains(change.passage.text));
        }
        for sentence in body.binding_sentences() {
            prop_assert!(!sentence.text.contains(char::is_control));
        }
    }
}
