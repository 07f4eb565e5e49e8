//! Which citations `check --citations` reports.

use adr_context::{Checked, Extras, Refs, stale_citations_in};
use adr_core::{Log, Project};

const RECORDS: [(&str, &str); 3] = [
    (
        "docs/adr/0001-vans.md",
        "# Deliver by van\n\nStatus: Superseded by ADR-0002\n",
    ),
    (
        "docs/adr/0002-bicycles.md",
        "# Deliver by bicycle\n\nStatus: Accepted\nSupersedes: ADR-0001\n",
    ),
    (
        "docs/adr/0003-drones.md",
        "# Deliver by drone\n\nStatus: Rejected\n",
    ),
];

fn log_with(files: &[(&str, &str)]) -> Log {
    let files = RECORDS.iter().chain(files).copied();
    Project::from_files(files).unwrap().load().unwrap()
}

/// Each finding as `stale` or `missing`, and its line.
fn found(files: &[(&str, &str)]) -> String {
    let checked = Checked::of(&log_with(files), Extras::default().with_citations(true));
    let mut found = Vec::new();
    for finding in checked.findings {
        if let Some(kind) = finding.code.strip_suffix("-citation") {
            found.push(format!("{kind} {}", finding.line));
        }
    }
    found.join(", ")
}

#[test]
fn a_citation_that_relies_on_a_retired_record_is_reported() {
    for text in [
        "// Routes follow ADR-0001.",
        "// Worn tyres are replaced (ADR-0001).",
        "// Heavy parcels are rejected, see ADR-0001.",
        "// ADR-0001: expired permits are renewed.",
        "// ADR-0001s Begründung gilt.",
        "// See ADR-0001b.",
        "// See docs/adr/0001.",
        "// See adr/0001-vans for the reason.",
        "// See docs/adr/0001-...md",
        "// See `docs/adr/0001-*.md`.",
        "// The wiki is superseded. Routes follow ADR-0001.",
        "// see ADR-0001\n// see ADR-0002",
    ] {
        assert_eq!(found(&[("src/route.rs", text)]), "stale 1", "{text}");
    }
}

#[test]
fn a_sentence_that_tells_of_the_end_is_passed_over() {
    for text in [
        "ADR-0001 was superseded last spring.",
        "We drove (ADR-0001, since retired).",
        "This replaces the rule of ADR-0001.",
        "This replaces the depot (ADR-0001).",
        "Unlike the old ADR-0001, this needs no permit.",
        "ADR-0003 was rejected.",
        "ADR-0001 → 0002",
        "ADR-0001 wurde abgelöst.",
        "ADR-0001 は廃止された。",
        "Read ADR-0001 to ADR-0003.",
        "The depot still has the loading bay that was built for ADR-0001,\nand ADR-0002 needs none.",
        "// Each depot has a loading bay, from the days when parcels formerly\r\n// went by road (ADR-0001).\r\n",
    ] {
        assert_eq!(found(&[("NOTES.md", text)]), "", "{text}");
    }
}

#[test]
fn a_missing_record_is_reported_unless_the_number_is_made_up_or_another_projects() {
    for (text, expected) in [
        ("Tips follow ADR-0031.", "missing 1"),
        ("See ADR-0031.", "missing 1"),
        ("ADR-0002 ADR-0031", "missing 1"),
        ("See docs/adr/0031-tips.md.", "missing 1"),
        ("See docs/adr/0031.", "missing 1"),
        ("See docs/adr/0002-...md and ADR-0002s Begründung.", ""),
        ("![](docs/adr/0031-flow.png) and /api/adr/1", ""),
        ("Cite a record by its number, e.g. ADR-0031.", ""),
        ("ADR-0031 is reserved.", ""),
        ("Tracked in ADR #773.", ""),
        ("```\nadr show ADR-0031\n```\nSee ADR-0032.", "missing 4"),
        (
            "Tips follow Payroll ADR-0031.\n\nSo ADR-0031 rounds them.",
            "",
        ),
    ] {
        assert_eq!(found(&[("NOTES.md", text)]), expected, "{text}");
    }
}

#[test]
fn histories_fixtures_and_menus_are_passed_over() {
    for file in [
        "docs/feature-changelog.md",
        "notes/2025-03-01-outage.md",
        "docs/audits/spring.md",
        "src/__snapshots__/route.txt",
        "test-data/route.rs",
        "vendor/maps/route.go",
        "site/retrospective/index.html",
        "mkdocs.yml",
    ] {
        assert_eq!(found(&[(file, "ADR-0001")]), "", "{file}");
    }
    for file in ["src/reports/route.rs", "src/history.rs", "AGENTS.md"] {
        assert_eq!(found(&[(file, "ADR-0001")]), "stale 1", "{file}");
    }
    let test = "// Routes follow ADR-0001.\ncheck(\"ADR-0001\", \"docs/adr/0031-x.md\");\n";
    assert_eq!(found(&[("src/route.test.ts", test)]), "stale 1");
}

#[test]
fn a_day_on_which_records_were_written_is_not_missing() {
    let record = (
        "docs/adr/20260328-02-labels.md",
        "# Labels\n\nStatus: Accepted\n",
    );
    let code = ("a.js", "// ADR-20260328\n// ADR-20260329\n");
    assert_eq!(found(&[record, code]), "missing 2");
}

#[test]
fn a_document_that_calls_itself_finished_is_passed_over() {
    for (opening, expected) in [
        ("- **Status:** Shipped", ""),
        ("| Status | Superseded |", ""),
        ("> **Archived.** Kept for the record.", ""),
        ("Status: Active", "stale 3"),
        ("> Done right, a route is short.", "stale 3"),
    ] {
        let plan = format!("{opening}\n\nRoutes follow ADR-0001.\n");
        assert_eq!(found(&[("plan.md", &plan)]), expected, "{opening}");
    }
}

#[test]
fn a_number_of_another_series_in_the_repository_is_not_ours() {
    let shop = ("examples/shop/adr/0001-cart.md", "# Keep a cart\n");
    assert_eq!(found(&[shop, ("examples/shop/cart.js", "// ADR-0001")]), "");
    assert_eq!(found(&[shop, ("src/route.js", "// ADR-0001")]), "stale 1");

    let plan = "### ADR-1: Cache the menu\n\n### ADR-7: Print labels\n\nADR-1 comes first.\n";
    assert_eq!(
        found(&[("plan.md", plan), ("src/label.js", "// ADR-7")]),
        ""
    );
    assert_eq!(
        found(&[("guide.md", "## ADR-1: Deliver by van\n")]),
        "stale 1"
    );
}

#[test]
fn a_side_log_has_its_short_ids_only_in_its_own_folder() {
    let entries = "## D1: Use gas\n\nStatus: Deprecated\n\n## D2: Bake twice\n\nStatus: Accepted\n";
    let side = ("spikes/oven/DECISIONS.md", entries);
    let roots = (".adr.yaml", "roots: [docs/adr, spikes/oven/DECISIONS.md]");
    for (file, text, expected) in [
        ("spikes/oven/heat.py", "# See D1.", "stale 1"),
        ("spikes/oven/heat.py", "# See RFC-0007 D1.", ""),
        ("plan.md", "Start with D1.", ""),
    ] {
        assert_eq!(
            found(&[side, roots, (file, text)]),
            expected,
            "{file}: {text}"
        );
    }
}

#[test]
fn the_settings_name_other_projects_and_excluded_files() {
    let settings = (
        ".adr.yaml",
        "externalProjects: payroll\ncitationsExclude: [old/, '*.sql']\n",
    );
    for (file, text, expected) in [
        ("a.js", "// As payroll ADR-0001 and ADR-0031 say.", ""),
        ("a.js", "// As `Payroll`'s ADR-0001 says.", ""),
        ("a.js", "// The payroll follows ADR-0001.", "stale 1"),
        (
            "a.md",
            "payroll [ADR-0001](docs/adr/0001-vans.md)",
            "stale 1",
        ),
        ("src/old/a.js", "// ADR-0001", ""),
        ("db/a.sql", "-- ADR-0001", ""),
    ] {
        let files = [settings, (file, text)];
        assert_eq!(found(&files), expected, "{file}: {text}");
        let log = log_with(&files);
        let in_text = stale_citations_in(&log, file, text);
        assert_eq!(in_text.is_empty(), expected.is_empty(), "{file}: {text}");
    }
}

#[test]
fn refs_lists_a_citation_by_folder_and_number() {
    let text = "see docs/adr/0002\nsee other/docs/adr/0002\nsee docs/adr/0002-flow.png\n";
    let log = log_with(&[("notes.txt", text)]);
    let mut refs = Refs::of(log.find("2").unwrap()).results;
    refs.retain(|found| found.path == "notes.txt");
    assert_eq!(refs.iter().map(|found| found.line).collect::<Vec<_>>(), [1]);
}
