//! What counts as a link in each markup, and what a move or a new number does to it.

use crate::log;
use adr_core::edit::{Naming, Renumbering};
use adr_core::relink::Relinking;
use adr_core::{Log, Project, file_links};
use proptest::prelude::*;
use std::collections::BTreeMap;

type Files = BTreeMap<String, String>;

const LIVE: &str = "# Queue\n\nStatus: Accepted\n";

fn targets(name: &str, text: &str) -> Vec<String> {
    file_links(name, text)
        .into_iter()
        .map(|link| link.target)
        .collect()
}

fn load(files: &Files) -> Log {
    Project::from_files(files.clone()).unwrap().load().unwrap()
}

fn files(pairs: &[(&str, &str)]) -> Files {
    pairs
        .iter()
        .map(|(path, text)| (path.to_string(), text.to_string()))
        .collect()
}

/// The files after the move, and the places that were listed.
fn moved(before: &Files, from: &str, to: &str) -> (Files, Vec<(String, usize)>) {
    let relinking = Relinking::of(&load(before), &files(&[(from, to)])).unwrap();
    let mut after = before.clone();
    after.extend(
        relinking
            .repaired
            .into_iter()
            .map(|(path, repaired)| (path, repaired.text)),
    );
    let text = after.remove(from).unwrap();
    after.insert(to.into(), text);
    (after, relinking.unrepaired)
}

fn renumbered(before: &Files, name: &str, to: u64) -> (Files, Vec<(String, usize)>) {
    let log = load(before);
    let record = log.find(name).unwrap();
    let renumbering = Renumbering::of(record, Some(to), &Naming::of(&log, record.root())).unwrap();
    let mut after = before.clone();
    after.extend(renumbering.texts);
    for (from, to) in renumbering.moves {
        let text = after.remove(&from).unwrap();
        after.insert(to, text);
    }
    (after, renumbering.left.into_iter().collect())
}

#[test]
fn markdown_links_are_told_from_their_lookalikes() {
    for (text, expected) in [
        (
            "![p](shot(1).png) [q](a\\(.md 'title')",
            &["shot(1).png", "a(.md"][..],
        ),
        (
            "[q](<use redis.md#why>) [r](caf%C3%A9.md?plain=1)",
            &["use redis.md", "café.md"],
        ),
        ("[![badge](b.svg)](a.md)", &["b.svg", "a.md"]),
        (
            "[q]\n\n[q]:  a.md \"The queue\"\n[r]:\n  <b c.md>",
            &["a.md", "b c.md"],
        ),
        (
            "<a href='a.md'>a</a> and the setting src=\"b.md\"",
            &["a.md"],
        ),
        ("!!! note\n\n    See [a](a.md).\n", &["a.md"]),
        (
            "Fast.[^1]\n\n[^1]: Node.js 18\n\n    More in [a](a.md).\n",
            &["a.md"],
        ),
        ("- [x]: v1.2\n\n[Runtime]: Node.js 18 or later", &[]),
        (
            "`[a](a.md)`\n\n~~~\n[b]: b.md\n~~~\n\n<!-- [c](c.md) -->\n\\[d](d.md)",
            &[],
        ),
    ] {
        assert_eq!(targets("x.md", text), expected, "{text}");
    }
}

#[test]
fn the_other_markups_have_links_and_code_too() {
    let restructured = "See `a <a.rst>`_, :doc:`b` and :doc:`the c <c>`, not `List<T>` or ``:doc:`d```.\n\n\
        .. _e: e.rst\n\n.. toctree::\n   :maxdepth: 1\n\n   f\n   The g <g>\n\n.. figure:: h.png\n\n\
        For example::\n\n   `i <i.rst>`_\n\n.. code-block:: rst\n\n   .. image:: j.png\n";
    assert_eq!(
        targets("x.rst", restructured),
        ["a.rst", "b", "c", "e.rst", "f", "g", "h.png"]
    );
    let asciidoc = "xref:a.adoc#why[A], <<b.adoc#,B>>, image:c(1).png[] and image:latest.\n\n\
        ----\nxref:d.adoc[]\ninclude::e.rs[]\n----\n";
    assert_eq!(
        targets("x.adoc", asciidoc),
        ["a.adoc", "b.adoc", "c(1).png", "e.rs"]
    );
}

#[test]
fn a_move_changes_the_folder_and_keeps_the_spelling() {
    for (written, inward) in [
        ("./0001-caf%C3%A9.md#why", "./archive/0001-caf%C3%A9.md#why"),
        ("0001-café", "archive/0001-café"),
        ("../adr/0001-café.html", "../adr/archive/0001-café.html"),
        ("/docs/adr/0001-café.md", "/docs/adr/archive/0001-café.md"),
    ] {
        let citing = |target| format!("{LIVE}\n## Context\n\n[old]({target})\n");
        let before = files(&[
            ("docs/adr/0001-café.md", LIVE),
            ("docs/adr/0002-b.md", &citing(written)),
        ]);
        let (after, listed) = moved(
            &before,
            "docs/adr/0001-café.md",
            "docs/adr/archive/0001-café.md",
        );
        assert_eq!(
            (&after["docs/adr/0002-b.md"], listed),
            (&citing(inward), vec![])
        );
        assert_eq!(
            moved(
                &after,
                "docs/adr/archive/0001-café.md",
                "docs/adr/0001-café.md"
            )
            .0,
            before
        );
    }
}

#[test]
fn a_moved_file_keeps_its_own_links_working() {
    let text = |links| {
        format!("{LIVE}\n## Context\n\n{links} handlers[kind](event)\n\n[Runtime]: Node.js\n")
    };
    let before = files(&[(
        "adr/0001-a.md",
        &text("[a](./0001-a.md) [b](./b.md) [c](../adr/c/) [d](.)"),
    )]);
    let (after, _) = moved(&before, "adr/0001-a.md", "adr/archive/0001-a.md");
    assert_eq!(
        after["adr/archive/0001-a.md"],
        text("[a](./0001-a.md) [b](./../b.md) [c](../../adr/c/) [d](./..)")
    );
    assert_eq!(
        moved(&after, "adr/archive/0001-a.md", "adr/0001-a.md").0,
        before
    );
}

#[test]
fn whatever_names_a_moved_file_is_repaired_or_listed() {
    let before = files(&[
        ("docs/adr/0001-use redis.md", LIVE),
        ("docs/adr/index.rst", ".. toctree::\n\n   0001-use redis\n"),
        (
            "mkdocs.yml",
            "nav:\n  - adr/0001-use redis.md\n  - adr/0001-use redis-again.md\n",
        ),
        ("site/menu.js", "['adr/0001-use%20redis']\n"),
    ]);
    let (after, listed) = moved(
        &before,
        "docs/adr/0001-use redis.md",
        "docs/adr/archive/0001-use redis.md",
    );
    assert_eq!(
        after["docs/adr/index.rst"],
        ".. toctree::\n\n   archive/0001-use redis\n"
    );
    assert_eq!(
        listed,
        [("mkdocs.yml".into(), 2), ("site/menu.js".into(), 1)]
    );
}

#[test]
fn a_new_number_reaches_references_and_no_other_digits() {
    // `@` stands for the number that must change.
    for line in [
        "See ADR-000@, ADR #@ and adr/000@-http-2.md.",
        "[@. HTTP/2](./000@-http-2.md) [OAuth 2.0](000@-http-2) [2 replicas](<000@-http-2.html>)",
        "[see ADR-000@ on HTTP/2](000@-http-2.md#2-why) [`000@-http-2.md`](000@-http-2.md)",
        "[ADR-000@] and [this][2]\n\n[ADR-000@]: 000@-http-2.md\n[2]: 000@-http-2.md",
        "[ADR-0002]\n\n[ADR-0002]: https://example.com/billing/0002-cents.md",
        "### Writing an ADR\n\n2. Copy it.\n\nFor each ADR\n2. Ask. See [it](/adr/2).",
        "RFC-0002, billing-service ADR-0002, ![](0002-flow.png) and ![](img/adr-0002.png)",
    ] {
        let citing = |number| {
            format!("{LIVE}Related: @, RFC-0002, PEP 0002\n\n## Context\n\n{line}\n")
                .replace('@', number)
        };
        let own = |number| {
            "---\nid: \"000@\"\ntitle: Use HTTP/2\n---\n# @. Use HTTP/2\n".replace('@', number)
        };
        let before = files(&[
            ("adr/0001-a.md", &citing("2")),
            ("adr/0002-http-2.md", &own("2")),
        ]);
        let after = files(&[
            ("adr/0001-a.md", &citing("7")),
            ("adr/0007-http-2.md", &own("7")),
        ]);
        assert_eq!(renumbered(&before, "2", 7).0, after);
    }
}

#[test]
fn code_and_menus_keep_the_old_number_and_are_listed() {
    let citing =
        format!("{LIVE}\n## Context\n\n`ADR-0002`\n\n```\ncat 0002-b.md\n```\n\nAs in 0002.\n");
    let before = files(&[
        ("adr/0001-a.md", &citing),
        ("adr/0002-b.md", LIVE),
        ("menu.json", "[\"adr/0002-b\"]"),
    ]);
    let (after, listed) = renumbered(&before, "2", 7);
    assert_eq!(after["adr/0001-a.md"], citing);
    let in_record = |line| ("adr/0001-a.md".to_owned(), line);
    assert_eq!(
        listed,
        [
            in_record(7),
            in_record(10),
            in_record(13),
            ("menu.json".into(), 1)
        ]
    );
}

#[test]
fn padding_and_underlines_come_back_from_a_longer_number() {
    let before = files(&[
        (
            "adr/08-a.rst",
            "8. Poll\n=======\n\n:Status: Accepted\n\nSee ADR-09, and ADR 9 after ADR 8.\n",
        ),
        (
            "adr/09-b.rst",
            "9. Queue\n==========\n\n:Status: Accepted\n",
        ),
    ]);
    let (after, _) = renumbered(&before, "9", 10);
    assert!(after["adr/10-b.rst"].starts_with("10. Queue\n===========\n"));
    assert_eq!(renumbered(&after, "10", 9).0, before);
}

#[test]
fn a_number_too_large_to_show_padding_takes_that_of_its_neighbours() {
    let record = |n: u32| format!("---\nid: {n}\n---\n# ADR-{n:03}: A\n\nStatus: Accepted\n");
    let index = "[1](0001-a.md), [2](0002-b.md), and ADR-0001 before ADR-0002";
    let before = files(&[
        ("adr/0001-a.md", &record(1)),
        ("adr/0002-b.md", &record(2)),
        ("adr/README.md", index),
    ]);
    let (after, _) = renumbered(&before, "2", 9001);
    assert_eq!(after["adr/9001-b.md"], record(9001));
    assert_eq!(renumbered(&after, "9001", 2).0, before);
}

#[test]
fn the_next_number_is_none_that_the_log_cites_for_a_record_to_come() {
    let log = log(&[(
        "0001-a.md",
        "Status: Accepted\n\n## Context\n\nADR-0002 will tell.\n",
    )]);
    let renumbering =
        Renumbering::of(log.find("1").unwrap(), None, &Naming::of(&log, "docs/adr")).unwrap();
    assert_eq!(renumbering.moves[0].1, "docs/adr/0003-a.md");
}

#[test]
fn ranges_longer_names_and_literal_paragraphs_are_listed_and_not_changed() {
    let body =
        "ADR-0002 to ADR-0004\n\nOn adr-0002-spike.\n\n[source]\nrun ADR-0002\n\n run ADR-0002\n";
    let citing = format!("= Poll\n\nStatus: Accepted\n\n== Context\n\n{body}");
    let before = files(&[
        ("adr/0001-a.adoc", &citing),
        ("adr/0002-b.md", LIVE),
        ("index.txt", "adr/0002*"),
    ]);
    let (after, listed) = renumbered(&before, "2", 7);
    assert_eq!(after["adr/0001-a.adoc"], citing);
    assert_eq!(
        listed.iter().map(|(_, line)| *line).collect::<Vec<_>>(),
        [7, 9, 12, 14, 1]
    );
}

#[test]
fn names_and_anchors_change_together_with_what_they_name() {
    let citing = |number: &str, slack: &str| {
        format!(
            "Poll\n====\n\n:Status: Accepted\n\nWhy ADR-{number}\n---------{slack}\n\n\
             `ADR {number}`_, :ref:`adr-{number}`, `it <{number}-b.rst#{number}-queue>`_, `why <{number}-b.rst#2-why>`_\n\n\
             .. _ADR {number}: {number}-b.rst\n"
        )
    };
    let own = |number: &str, slack: &str| {
        format!(".. _adr-{number}:\n\n{number}. Queue\n========{slack}\n")
    };
    let before = files(&[
        ("adr/1-a.rst", &citing("2", "")),
        ("adr/2-b.rst", &own("2", "")),
    ]);
    let after = files(&[
        ("adr/1-a.rst", &citing("12", "-")),
        ("adr/12-b.rst", &own("12", "=")),
    ]);
    assert_eq!(renumbered(&before, "2", 12).0, after);
}

#[test]
fn a_move_lists_table_cells_and_paths_that_it_cannot_repair() {
    let tables = "+---------------+\n| :doc:`0002-b` |\n+---------------+\n\n\
        =============  ==\n:doc:`0002-b`  ok\n=============  ==\n";
    let own = "Queue\n=====\n\n.. csv-table::\n   :file: costs.csv\n";
    let before = files(&[
        ("adr/0001-a.rst", tables),
        ("adr/0002-b.rst", own),
        ("adr/costs.csv", "1,2"),
    ]);
    let (after, listed) = moved(&before, "adr/0002-b.rst", "adr/archive/0002-b.rst");
    assert_eq!(after["adr/0001-a.rst"], tables);
    assert_eq!(
        listed.iter().map(|(_, line)| *line).collect::<Vec<_>>(),
        [2, 6, 5]
    );
}

/// Blocks that look like the number 2, or like a link, and are neither.
fn fixed_block() -> impl Strategy<Value = String> {
    let words =
        r"(HTTP/2|RFC-0002|2\.0|v2|0002|Node\.js|[a-z]{1,6}|é|2)( (HTTP/2|2|18|[a-z]{1,6})){1,4}";
    let code = r"(ADR-0002|\[b\]\(\./0002-b\.md\)|\[b\]: 0002-b\.md|cat 0002-b\.md)";
    prop_oneof![
        words.prop_map(|words| format!("### {words}")),
        words.prop_map(|words| format!("We chose {words}.")),
        words.prop_map(|words| format!("Fast.[^2]\n\n[^2]: {words}")),
        words.prop_map(|words| format!("- [x]: {words}")),
        code.prop_map(|code| format!("Type `{code}` there.")),
        code.prop_map(|code| format!("```md\n{code}\n```")),
        code.prop_map(|code| format!("Like this:\n\n    {code}")),
    ]
}

proptest! {
    #[test]
    fn titles_prose_footnotes_and_code_stay_fixed(
        blocks in prop::collection::vec(fixed_block(), 1..6),
        title in r"Use (HTTP/2|OAuth 2\.0|2 queues|RFC-0002)",
        target in r"(\./|\.\./adr/)?0002-b(\.md|\.html)?(#part-2)?",
        newline in r"\r?\n",
    ) {
        let fixed = format!("# {title}\n\nStatus: Accepted\n\n## Context\n\n{}\n\n", blocks.join("\n\n"));
        let fixed = fixed.replace('\n', &newline);
        let text = format!("{fixed}[{title}]({target}) [a](./0001-a.md)");
        let before = files(&[("adr/0001-a.md", &text), ("adr/0002-b.md", &text)]);

        let (after, _) = renumbered(&before, "2", 7);
        let expected = format!("{fixed}[{title}]({}) [a](./0001-a.md)", target.replace("0002", "0007"));
        prop_assert!(after.values().all(|text| *text == expected), "{after:?}");
        prop_assert_eq!(&renumbered(&after, "7", 2).0, &before);

        let (after, _) = moved(&before, "adr/0002-b.md", "adr/archive/0002-b.md");
        prop_assert!(after.values().all(|new| new.starts_with(&fixed) && *new != text), "{after:?}");
        prop_assert_eq!(&moved(&after, "adr/archive/0002-b.md", "adr/0002-b.md").0, &before);
    }
}
