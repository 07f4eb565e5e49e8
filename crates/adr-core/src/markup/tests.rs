use super::LineKind::{self, *};
use super::front_matter::{self, Fault};
use super::{Lines, Markup};

fn check(markup: Markup, cases: &[(&str, &[LineKind])]) {
    for (text, expected) in cases {
        let lines = Lines::asking(text, 0, markup, |text| text == "Accepted");
        let kinds: Vec<LineKind> = lines.map(|line| line.kind).collect();
        assert_eq!(kinds, *expected, "{text}");
    }
}

#[test]
fn markdown() {
    let cases: &[(&str, &[LineKind])] = &[
        ("- Accepted\n1. Accepted", &[Item(0), Item(0)]),
        ("2024. A good year\n*Accepted*", &[Text, Text]),
        (":status: accepted\n:ref:`queues`", &[Attribute, Text]),
        ("#12. Title\n#88 was fixed", &[Heading(1), Text]),
        ("##Status\n#backend", &[Heading(2), Text]),
        ("Status\n---", &[Heading(2)]),
        ("Accepted\n---", &[Text, Hidden]),
        ("Status: Accepted\n---", &[Text, Hidden]),
        ("a\n\n    b", &[Text, Blank, Hidden]),
        ("- a\n\n    b", &[Item(0), Blank, Text]),
        ("- ```\na\n```\nb", &[Hidden, Hidden, Hidden, Text]),
        ("```Accepted```\na", &[Text, Text]),
        ("> ```\n> a\n> ```\n> # b", &[Hidden, Hidden, Hidden, Quote]),
        ("a <!--\nb -->\nc", &[Text, Hidden, Text]),
        ("Write `<!--` first\nthen -->", &[Text, Text]),
        ("Match {/*,/api}\na", &[Text, Text]),
        (":::warning\na\n# b", &[QuoteTitle, Quote, Heading(1)]),
        ("!!! warning\n  a\nb", &[QuoteTitle, Quote, Text]),
        ("[queue]: 0002-queue.md\n[!NOTE]: Replaced", &[Hidden, Text]),
        ("<details>\n<b>Accepted</b>", &[Hidden, Text]),
        ("<https://example.com>", &[Text]),
        ("<h2 id=\"a\">Status</h2>\n<hr>", &[Heading(2), Hidden]),
    ];
    check(Markup::Markdown, cases);
}

#[test]
fn closing_marks_are_no_part_of_a_heading() {
    for (text, content) in [("## Status ##", "Status"), ("# Use C#", "Use C#")] {
        let mut lines = Lines::asking(text, 0, Markup::Markdown, |_| false);
        assert_eq!(&text[lines.next().unwrap().content], content);
    }
}

#[test]
fn restructured() {
    let cases: &[(&str, &[LineKind])] = &[
        ("===\na\n===\nb\n===", &[Hidden, Heading(1), Heading(2)]),
        (".. warning:: Replaced\n  a\nb", &[Quote, Quote, Text]),
        (".. note:: a\n\nb\n===", &[Quote, Quote, Heading(1)]),
        (".. a remark\n  a", &[Hidden, Hidden]),
        ("For example::\n  a", &[Text, Hidden]),
    ];
    check(Markup::Restructured, cases);
}

#[test]
fn asciidoc() {
    let cases: &[(&str, &[LineKind])] = &[
        ("== Status\n** Accepted", &[Heading(2), Item(2)]),
        ("NOTE: Replaced by ADR-2.\n\na", &[Quote, Blank, Text]),
        ("[WARNING]\na", &[Hidden, Quote]),
        ("====\na\n====\nb", &[Hidden, Quote, Hidden, Text]),
        ("----\na\n----\nb", &[Hidden, Hidden, Hidden, Text]),
    ];
    check(Markup::AsciiDoc, cases);
}

#[test]
fn front_matter_ends_where_the_document_starts() {
    let unclosed = Some(Fault::Unclosed);
    for (text, document, fault) in [
        ("<!-- a -->\n---\ntitle: A: b\n---\nc", "c", None),
        ("---\na: b\n# Queue orders", "# Queue orders", unclosed),
        (
            "---\na: b\n\n## Context\n---",
            "\n## Context\n---",
            unclosed,
        ),
        ("---\nProse\n---", "---\nProse\n---", None),
    ] {
        let found = front_matter::split(text);
        assert_eq!((&text[found.end..], found.fault), (document, fault));
    }
}

#[test]
fn yaml_syntax_is_blanked() {
    for (value, blanked) in [
        ("accepted # for now", "accepted          "),
        ("ADR-2#3", "ADR-2#3"),
        ("['a', Ann's]", "[ a , Ann's]"),
        ("|\n a", " \n a"),
        ("\n- a\n- \"b\"", "\n, a\n,  b "),
    ] {
        assert_eq!(front_matter::blank_syntax(value), blanked);
    }
}
