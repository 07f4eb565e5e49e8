mod branches;
mod reviews;

use crate::sandbox::{Sandbox, run};
use adr_compact::compaction::{Choice, Question};
use serde_json::{Value, json};

fn start(project: &Sandbox, options: &str) -> String {
    let status = project.json(&format!("compaction {options}"));
    status["plan"].as_str().unwrap().to_owned()
}

/// Answers a plan's question through the library, in place of a person at a terminal.
fn answer(project: &Sandbox, plan: &str, choice: Choice) {
    let project = adr_core::Project::open(project.path("")).unwrap();
    let now = jiff::Timestamp::UNIX_EPOCH;
    let question = Question::of(&project, plan, now).unwrap();
    question.answer(&project, choice, "test", now).unwrap();
}

/// Takes a new plan as far as its review. `cited` are the records that are read.
fn submit(project: &Sandbox, options: &str, cited: &str, candidate: &Value) -> String {
    let plan = start(project, options);
    answer(project, &plan, Choice::Draft);
    for source in cited.split(',') {
        let evidence = format!("compaction evidence {plan} --sources {source}");
        project.adr(&evidence).ok();
    }
    let mut submit = project.adr_command(&format!("compaction submit {plan} -"));
    run(&mut submit, candidate.to_string()).ok();
    plan
}

fn review(project: &Sandbox, plan: &str) -> String {
    project.read(&format!(".adr-state/adr-compaction/{plan}.review.md"))
}

/// Publishes CURRENT with no drafting, and gives the review.
fn refresh(project: &Sandbox) -> String {
    let plan = start(project, "--mode summary --extract");
    answer(project, &plan, Choice::Publish);
    review(project, &plan)
}

fn record(number: usize, decision: &str) -> String {
    format!("# {number}. Rule {number}\n\nStatus: Accepted\n\n## Decision\n\n{decision}\n")
}

/// A candidate that replaces `sources` by one record.
fn consolidation(sources: &str, id: &str, title: &str, content: &str) -> Value {
    let row = |source| json!({ "source": source, "disposition": "replace", "targets": [id] });
    json!({
        "summary": [{ "text": "See the record.", "sources": [id] }],
        "replacements": [{ "id": id, "title": title, "content": content }],
        "coverage": sources.split(',').map(row).collect::<Vec<_>>(),
    })
}

#[test]
fn current_counts_its_kinds_of_line_and_marks_what_may_not_hold() {
    let changed = "Orders wait in Redis.\n\n## Amendment (2026-02-01)\n\nOrders now wait in Kafka.";
    let project = Sandbox::with(&[
        (
            "adr/0001-a.md",
            &record(1, "Ids are a `Vec<u8>`, and no <b>text</b> or <Id>."),
        ),
        ("adr/0002-b.md", &record(2, changed)),
        ("adr/0003-c.md", &record(3, "Staff sign in once a day.")),
        (
            "adr/0004-d.md",
            &record(4, "| A | B |\n|---|---|\n| 1 | 2 |"),
        ),
        (
            "adr/0005-e.md",
            "# 5. Shifts\n\nStatus: Accepted\nAmends: ADR-0003\n\n## Decision\n\nA shift is a day.\n",
        ),
    ]);
    refresh(&project);
    let line = json!({ "summary": [{ "text": "Staff sign in daily.", "sources": ["3"] }] });
    let plan = submit(&project, "--mode summary", "3", &line);
    assert!(review(&project, &plan).contains("1 drafted (1 new), 4 extracted (0 new)"));
    answer(&project, &plan, Choice::Publish);

    let current = project.read("adr/CURRENT.md");
    for shown in [
        "reviewed: 1. Lines extracted from them by a fixed rule: 4.",
        "- Staff sign in daily. ([ADR-0003](0003-c.md) ⚠️ amended by ADR-0005)",
        "Ids are a `Vec<u8>`, and no text or &lt;Id>. ([ADR-0001](0001-a.md))",
        "Orders wait in Redis. ([ADR-0002](0002-b.md) ⚠️ changed later at line 9)",
        "- **Rule 4** (title only) (",
    ] {
        assert!(current.contains(shown), "{shown} is not in {current}");
    }
}

#[test]
fn a_new_record_is_named_after_its_title_and_links_to_its_slot_follow() {
    let demo = Sandbox::demo();
    let slot = "0012-sign-staff-in-with-single-sign-on-consolidated.md";
    let content = format!(
        "## Context\n\nSee [below]({slot}#decision).\n\n## Decision\n\nOne way.\n\n## Consequences\n\nFew.\n"
    );
    let candidate = consolidation("4,9", "12", "Sign people in", &content);
    let plan = submit(&demo, "--mode consolidate --sources 4,9", "4,9", &candidate);
    answer(&demo, &plan, Choice::Accept);
    let path = "docs/adr/0012-sign-people-in.md";
    assert!(
        demo.read(path)
            .contains("(0012-sign-people-in.md#decision)")
    );
    let status = demo.json(&format!("compaction status {plan}"));
    assert_eq!(status["slots"][0]["path"], path);
    demo.adr(&format!("compaction cancel {plan}"))
        .says(1, "is finished");
}

#[test]
fn the_title_also_names_a_record_among_dated_or_unnumbered_ones() {
    let text = "# Queue orders\n\nStatus: Accepted\n\n## Decision\n\nOrders wait.\n";
    for (source, new) in [
        ("adr/20250101-queue-orders.md", "adr/20260301-queue-all.md"),
        ("adr/queue-orders.md", "adr/0001-queue-all.md"),
    ] {
        let project = Sandbox::with(&[(source, text)]);
        let options = format!("--mode consolidate --sources {source}");
        let first = project.json(&format!("compaction {options}"));
        let [plan, slot] =
            [&first["plan"], &first["slots"][0]["id"]].map(|value| value.as_str().unwrap());
        project.adr(&format!("compaction cancel {plan}")).ok();

        let candidate = consolidation(source, slot, "Queue all", "## Decision\n\nAll wait.\n");
        answer(
            &project,
            &submit(&project, &options, source, &candidate),
            Choice::Accept,
        );
        assert!(project.read(new).contains("All wait."));
        assert_eq!(project.json("compaction")["freshness"], "fresh");
    }
}

#[test]
fn cancelling_a_plan_frees_its_numbers() {
    let demo = Sandbox::demo();
    let plan = start(&demo, "--mode consolidate --sources 4,9 --count 2");
    demo.adr("new Next --dry-run").says(0, "0014-next.md");
    // Asking twice does no harm.
    for _ in 0..2 {
        demo.adr(&format!("compaction cancel {plan}"))
            .says(0, "cancelled");
    }
    demo.adr("new Next --dry-run").says(0, "0012-next.md");
    demo.adr(&format!("compaction ask {plan}"))
        .says(1, "is finished");
    demo.adr("compaction cancel cp-0000000000000000")
        .says(2, "there is no plan");
}

/// The sample was stored in the middle of a write, so this first takes back the edit that was made.
fn released() -> Sandbox {
    let project = Sandbox::copy_of("formats/1");
    std::fs::rename(project.path("state"), project.path(".adr-state")).unwrap();
    let journal: Value = serde_json::from_str(&project.read(".adr-state/journal.json")).unwrap();
    let step = &journal["body"]["journals"][0]["steps"][0];
    project.write(
        step["path"].as_str().unwrap(),
        step["before"].as_str().unwrap(),
    );
    std::fs::remove_file(project.path(".adr-state/journal.json")).unwrap();
    project
}

#[test]
fn a_released_current_stays_fresh_and_can_be_refreshed() {
    let project = released();
    assert_eq!(project.json("compaction")["freshness"], "fresh");
    refresh(&project);
    assert_eq!(project.json("compaction")["freshness"], "fresh");
    assert!(
        project
            .read("docs/adr/CURRENT.md")
            .contains("fixed rule: 2.")
    );
}

#[test]
fn a_released_plan_can_be_finished() {
    let project = released();
    let plan = "cp-045d490390b78486";
    let content = "## Context\n\nTwo.\n\n## Decision\n\nCents.\n\n## Consequences\n\nFew.\n";
    let candidate = consolidation("1,3", "8", "Ground rules", content);
    let mut submit = project.adr_command(&format!("compaction submit {plan} -"));
    run(&mut submit, candidate.to_string()).ok();
    answer(&project, plan, Choice::Accept);
    assert!(
        project
            .read("docs/adr/0008-ground-rules.md")
            .contains("Cents.")
    );
    assert_eq!(project.json("compaction")["freshness"], "fresh");
}

#[test]
fn analysis_and_bad_options_create_no_file() {
    let demo = Sandbox::demo();
    let before = demo.files();
    demo.adr("compaction").says(0, "structural only");
    assert_eq!(
        demo.json("compaction --mode summary --dry-run")["clusters"],
        json!([["ADR-0004", "ADR-0009"]])
    );
    let conflicts = [
        "--mode summary --archive",
        "--mode consolidate --sources 1 --extract",
        "--mode consolidate --sources 1 --domain orders",
        "--extract",
        "--yes",
    ];
    for options in conflicts {
        assert_eq!(
            demo.adr(&format!("compaction {options}")).code,
            2,
            "{options}"
        );
    }
    demo.adr("compaction archive --sources 3")
        .says(1, "only wholly retired");
    assert_eq!(demo.files(), before);
}

#[test]
fn piped_input_approves_nothing() {
    let demo = Sandbox::demo();
    let plan = demo.json("compaction --mode summary --extract")["plan"]
        .as_str()
        .unwrap()
        .to_owned();
    run(
        &mut demo.adr_command(&format!("compaction --confirm {plan}")),
        "publish\n",
    )
    .says(1, "needs a terminal");
    assert_eq!(demo.json("context")["freshness"], "missing");
}

#[cfg(unix)]
#[test]
fn a_person_publishes_in_one_command_and_views_follow_its_freshness() {
    let demo = Sandbox::demo();
    let mut terminal = rexpect::session::spawn_command(
        demo.inheriting("compaction --mode summary --extract"),
        Some(60_000),
    )
    .unwrap();
    assert!(
        terminal
            .exp_string("Type cancel / changes / publish")
            .unwrap()
            .contains("Extracted for CURRENT")
    );
    terminal.send_line("publish").unwrap();
    terminal.exp_string("applied").unwrap();
    terminal.exp_eof().unwrap();
    demo.adr("brief").says(0, "docs/adr/CURRENT.md");
    assert_eq!(
        demo.json("context")["entries"][1]["source"],
        "docs/adr/CURRENT.md"
    );
    assert!(!demo.adr("check --compaction").out.contains("stale-current"));

    demo.adr("amend 3 --write").ok();
    demo.adr("context")
        .says(0, "0003-store-money-as-cents.md was edited");
    demo.adr("check --compaction").says(1, "stale-current");
    assert!(!demo.adr("brief").out.contains("CURRENT"));
}

#[test]
fn a_missing_argument_is_named_as_its_flag() {
    let demo = Sandbox::demo();
    demo.adr("compaction archive")
        .says(2, "archive needs --sources");
    demo.adr("compaction --extract").says(2, "needs --mode");
}
