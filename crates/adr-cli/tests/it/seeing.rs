use crate::sandbox::{Sandbox, run};

#[test]
fn diff_goes_by_effective_status_and_flags_an_edited_decision() {
    let demo = Sandbox::demo();
    demo.commit();
    let edit = |name: &str, old: &str, new: &str| {
        demo.write(
            &format!("docs/adr/{name}.md"),
            demo.read(&format!("docs/adr/{name}.md")).replace(old, new),
        )
    };
    edit("0011-stream-orders-with-kafka", "Proposed", "Accepted");
    edit("0003-store-money-as-cents", "never", "rarely");
    edit("0001-record-decisions", "reverse. A", "reverse.\r\nA");
    std::fs::rename(
        demo.path("docs/adr/0007-export-nightly-csv.md"),
        demo.path("docs/adr/0007-csv.md"),
    )
    .unwrap();
    std::fs::remove_file(demo.path("docs/adr/0006-adopt-graphql.md")).unwrap();
    demo.write(
        "docs/adr/0012-x.md",
        "# X | <b>\n\nStatus: Accepted\nAmends: ADR-9\n",
    );
    let changes = demo.json("diff main")["changes"].clone();
    let rows = changes.as_array().unwrap().iter().map(|c| {
        format!("{} {} {} {}", c["id"], c["before"], c["after"], c["kinds"]).replace('"', "")
    });
    insta::assert_snapshot!(rows.collect::<Vec<_>>().join("\n"), @r"
    ADR-0003 live live [edited]
    ADR-0007 deprecated deprecated [moved]
    ADR-0008 live superseded [superseded]
    ADR-0009 live live [amended]
    ADR-0011 proposed live [accepted]
    ADR-0012 null live [added]
    ADR-0006 rejected null [removed]
    ");
    demo.adr("diff main --format markdown")
        .says(0, "| ADR-0012 | X \\| &lt;b> |  | live | added |");
    assert_eq!(demo.commit().json("diff HEAD~1 HEAD")["changes"], changes);
    demo.adr("show 8 --at HEAD~1").says(0, "effective: live");
    demo.adr("explain 6 --at HEAD~1").says(0, "rejected");
    assert_eq!(demo.json("status --at HEAD~1")["counts"]["rejected"], 1);
    demo.adr("list --at nowhere").says(2, "no revision");
}

#[test]
fn graphs_tell_edges_apart_and_escape_titles() {
    let demo = Sandbox::demo();
    demo.write(
        "docs/adr/0012-x.md",
        "# a\"]; <script>&\\\n\nStatus: Accepted\nAmends: ADR-9\n",
    );
    demo.adr("graph --format mermaid")
        .says(0, "-.->|pending|")
        .says(0, "a#34;#93;#59; #60;script");
    demo.adr("graph --format dot")
        .says(0, "[label=\"partial\", style=dashed]")
        .says(0, "a\\\"]; <script>&amp;\\\\\"");
    demo.adr("graph --format svg")
        .says(0, "a&quot;]; &lt;script&gt;&amp;");
    let nodes = |args: &str| {
        demo.json(&format!("graph {args}"))["nodes"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(
        [nodes(""), nodes("4"), nodes("3"), nodes("--all")],
        [7, 3, 1, 12]
    );
    Sandbox::with(&[("adr/0001-a.md", "")])
        .adr("graph --format svg")
        .says(0, "</svg>");
    let circle = [
        (
            "adr/0001-a.md",
            "Status: Accepted\nSupersedes: 2\nAmends: 2",
        ),
        ("adr/0002-b.md", "Status: Accepted\nSupersedes: 1, 2"),
    ];
    Sandbox::with(&circle)
        .adr("graph --format svg")
        .says(0, "unapplied");
}

#[test]
fn the_report_links_records_and_leaves_their_html_inert() {
    let demo = Sandbox::demo();
    let hostile = "# </title><script>x()</script>\n\n<img src=x onerror=x()>\n\n[a](javascript:x()) ![b](https://example.com/b.png) [c](0003-store-money-as-cents.md)\n";
    demo.write("docs/adr/0012-x.md", hostile);
    demo.write("docs/adr/0013-y.rst", hostile);
    demo.adr("report -o out/report.html").ok();
    let html = demo.read("out/report.html");
    assert_eq!(
        (
            html.matches("<script").count(),
            html.matches("<img").count(),
            html.matches("href=\"javascript").count()
        ),
        (1, 0, 0)
    );
    assert!(
        html.contains("<a href=\"#ADR-0003\">c</a>") && html.contains("<article id=\"ADR-0003\"")
    );
    demo.adr("report -o docs/adr/0012-x.md").says(1, ".html");
}

#[test]
fn the_habits_of_adr_tools_keep_working() {
    let project = Sandbox::with(&[
        (".adr-dir", "doc/adr\n"),
        (
            "doc/adr/0001-use-cron.md",
            "# 1. Use cron\n\n## Status\n\nAccepted\n\n## Decision\n\nCron.\n",
        ),
    ]);
    project.adr("new Use timers").says(0, "is proposed");
    project
        .adr("link timers Amends cron 'Amended by'")
        .says(0, "--write");
    project.adr("link 2 Amends 1 'Amended by' --write").ok();
    assert!(
        project
            .read("doc/adr/0001-use-cron.md")
            .contains("Accepted\n\nAmended by [2. Use timers](0002-use-timers.md)\n")
    );
    project
        .adr("generate toc -p docs/")
        .says(0, "* [1. Use cron](docs/0001-use-cron.md)\n");
    project
        .adr("generate graph")
        .says(0, "URL=\"0002-use-timers.html\"");
    assert_eq!(
        project.adr("list --paths").ok(),
        "doc/adr/0001-use-cron.md\ndoc/adr/0002-use-timers.md\n"
    );
    if cfg!(unix) {
        run(
            project
                .adr_command("new -s 1 -s 2 Third --edit")
                .env("VISUAL", "tail -n 99")
                .env("EDITOR", "false"),
            "",
        )
        .says(0, "Supersedes [2. Use timers]");
    }
}

#[test]
fn completions_man_pages_and_schemas_are_generated() {
    let demo = Sandbox::demo();
    demo.adr("completions zsh").says(0, "supersede");
    demo.adr("man pages").ok();
    assert!(demo.read("pages/adr-check.1").contains("staged"));
    for (name, args) in [
        ("status", ""),
        ("show", "2"),
        ("explain", "4"),
        ("context", ""),
        ("check", ""),
        ("graph", ""),
        ("warnings", ""),
        ("config", ""),
    ] {
        let (schema, output) = (
            demo.json(&format!("schema {name}")),
            demo.json(&format!("{name} {args}")),
        );
        assert!(
            schema["properties"]
                .as_object()
                .unwrap()
                .keys()
                .collect::<std::collections::BTreeSet<_>>()
                .is_superset(&output.as_object().unwrap().keys().collect())
        );
    }
}

#[test]
fn diff_flags_the_one_section_whose_decision_was_edited() {
    let container = "# Returns\n\nStatus: Accepted\n\n### 01. Window\n\n**Status**: accepted\n\n**Decision**: Thirty days.\n\n\
        ### 02. Refund\n\n**Status**: accepted\n\n**Decision**: To the card.\n";
    let project = Sandbox::with(&[("adr/1.4.2-returns.md", container)]);
    project.commit().write(
        "adr/1.4.2-returns.md",
        container.replace("the card", "a voucher"),
    );
    let diff: serde_json::Value =
        serde_json::from_str(&project.adr("diff main --format json").ok()).unwrap();
    assert_eq!(diff["changes"].as_array().unwrap().len(), 1);
    assert_eq!(
        (&diff["changes"][0]["id"], &diff["changes"][0]["kinds"][0]),
        (&"ADR-1.4.2#02".into(), &"edited".into())
    );
}

#[test]
fn a_command_s_help_opens_as_the_list_of_commands_describes_it() {
    let demo = Sandbox::demo();
    let help = demo.adr("--help").ok();
    let commands = help
        .lines()
        .take_while(|line| *line != "Options:")
        .filter(|line| line.starts_with("  "));
    let rows: Vec<_> = commands
        .filter_map(|line| line[2..].split_once(' '))
        .collect();
    assert!(rows.len() > 30);
    for (name, about) in rows
        .into_iter()
        .filter(|(name, _)| !["", "help"].contains(name))
    {
        assert!(
            demo.adr(&format!("{name} --help"))
                .ok()
                .starts_with(about.trim()),
            "{name}"
        );
    }
}

#[test]
fn json_is_printed_or_refused_and_never_ignored() {
    let demo = Sandbox::demo();
    for command in [
        "check --format github",
        "graph --format dot",
        "for src --format markdown",
    ] {
        assert_eq!(demo.json(command)["schema"], 1, "{command}");
    }
    for command in [
        "generate toc",
        "check --explain cycle",
        "schema",
        "man",
        "completions zsh",
    ] {
        demo.adr(&format!("{command} --json"))
            .says(2, "has no JSON form");
    }
}
