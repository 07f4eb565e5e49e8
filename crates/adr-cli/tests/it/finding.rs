use crate::sandbox::Sandbox;
use serde_json::Value;

fn column(rows: &Value, key: &str) -> String {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row[key].as_str().unwrap_or("-"))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn search_lists_a_superseded_hit_as_its_successor_and_retired_ones_last() {
    let demo = Sandbox::demo();
    let results = &demo.json("search polled database")["results"];
    assert_eq!(
        (&results[0]["id"], &results[0]["via"]),
        (&"ADR-0008".into(), &"ADR-0002".into())
    );
    assert_eq!(
        demo.json("search polled database --all")["results"][0]["id"],
        "ADR-0002"
    );
    assert_eq!(
        column(&demo.json("search payment csv")["results"], "effective"),
        "live deprecated"
    );
    demo.write(
        "docs/adr/0012-x.md",
        "# 配送\n\nStatus: Accepted\n\n注文履歴を保存する。\n",
    );
    assert_eq!(
        column(&demo.json("search 履歴の保存")["results"], "id"),
        "ADR-0012"
    );
}

#[test]
fn for_ranks_declared_then_cited_then_named() {
    let project = Sandbox::with(&[
        (
            "adr/0001-a.md",
            "Status: Accepted\n\nThe code is in `api/orders/`.\n",
        ),
        ("adr/0002-b.md", "Status: Superseded by ADR-3\n"),
        ("adr/0003-c.md", "Status: Accepted\n"),
        (
            "adr/0004-d.md",
            "---\nstatus: accepted\naffects:\n  - type: path\n    pattern: \"api/**/*.rs\"\n---\n",
        ),
        (
            "adr/0005-e.md",
            "Status: Accepted\nApplies-to: api/*.rs\n\nSee api/orders/other.rs.\n",
        ),
    ]);
    project
        .commit()
        .write("api/orders/queue.rs", "// See ADR-2.\n");
    for args in [
        "for api/orders/queue.rs",
        "-C api for orders",
        "for --base main",
    ] {
        let results = &project.json(args)["results"];
        assert_eq!(
            (column(results, "id"), column(results, "via")),
            ("ADR-0004 ADR-0003 ADR-0001".into(), "- ADR-0002 -".into())
        );
    }
    assert_eq!(
        column(&project.json("refs 2")["results"], "path"),
        "api/orders/queue.rs"
    );
    project
        .adr("check --citations")
        .says(1, "`api/*.rs` matches no file");
}

#[test]
fn citations_are_checked_where_they_mislead() {
    let demo = Sandbox::demo();
    demo.commit();
    let fine = "ADR-0008 replaced ADR-0005.\nADR-0002 adr:ignore\nbilling-service ADR-0002\n[ADR-2](https://example.com/0002-x.md)\nADR-0003\n";
    let files = [
        ("CHANGELOG.md", "ADR-0002"),
        (".gitignore", "out"),
        ("out/x.md", "ADR-0002"),
        ("fine.md", fine),
    ];
    files.iter().for_each(|(path, text)| demo.write(path, text));
    demo.write(
        "AGENTS.md",
        "Follow ADR 2.\nSee [this](docs/adr/0007-export-nightly-csv.md).\nAnd ADR-0099.\n",
    );
    let findings = &demo.json("check --citations --base main")["findings"];
    assert_eq!(
        column(findings, "code"),
        "stale-citation stale-citation missing-citation"
    );
    assert_eq!(
        findings[0]["message"],
        "ADR-0002 is superseded; ADR-0008 holds now"
    );
}
