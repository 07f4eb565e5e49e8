//! Whole compactions on disk, and what voids, expires or interrupts them.

use super::outcome::Outcome;
use super::*;
use crate::ledger::files::plan_ids;
use crate::ledger::stored_plan::StoredPlan;
use crate::stored::Stored;
use crate::write::crashes::{self, Files};
use crate::write::journal::{Approved, Transaction};
use crate::{Error, Writer};
use adr_core::current::Freshness;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use std::path::Path;

const NOW: Timestamp = Timestamp::constant(1_772_366_400, 0);

fn sample() -> Files {
    let record = |title: &str, decision: &str| {
        format!(
            "# {title}\n\nDate: 2025-01-01\n\n## Status\n\nAccepted\n\n## Context\n\nBursts.\n\n## Decision\n\n{decision}\n\n## Consequences\n\nFew.\n"
        )
    };
    let files = [
        (".adr.yaml", String::new()),
        (
            "adr/README.md",
            "<!-- adr:index:start -->\n<!-- adr:index:end -->\n".into(),
        ),
        (
            "adr/0001-web.md",
            record(
                "1. Queue web orders",
                "Web orders must be queued. A queue must never drop a [paid order](../guide.md).",
            ),
        ),
        (
            "adr/0002-shop.md",
            record(
                "2. Queue shop orders",
                "Queue them as [the web](0001-web.md) does.",
            ),
        ),
        (
            "adr/0003-cents.md",
            record(
                "3. Count cents",
                "Money is whole cents, unlike in [orders](./0001-web.md#context).",
            ),
        ),
        (
            "adr/zh/0001-web.md",
            "---\ntranslation_of: ../0001-web.md\n---\n".into(),
        ),
        (
            "guide.md",
            "See [queues](adr/0001-web.md).\n\n    [code](adr/0001-web.md)\n".into(),
        ),
    ];
    files
        .into_iter()
        .map(|(name, text)| (name.to_owned(), text.into_bytes()))
        .collect()
}

fn candidate() -> Value {
    let content = "# 4. Queue all orders\n\n## Context\n\nBursts.\n\n## Decision\n\nAll orders must be queued.\n\n## Consequences\n\nFew.\n";
    let row = |source| json!({ "source": source, "disposition": "replace", "targets": ["ADR-0004"], "note": "merged" });
    json!({
        "summary": [{ "text": "Every service queues its orders.", "sources": ["ADR-0004"] }],
        "replacements": [{ "id": "ADR-0004", "title": "Queue all orders", "content": content }],
        "coverage": [row("ADR-0001"), row("2")],
    })
}

struct Bench<'a>(&'a Path);

impl Bench<'_> {
    fn project(&self) -> Project {
        Project::open(self.0).unwrap()
    }

    fn attempt(&self, request: Value) -> Result<Value> {
        let reply = perform(
            &self.project(),
            &serde_json::from_value(request).unwrap(),
            Date::new(2026, 3, 1).unwrap(),
        )?;
        assert!(adr_context::budget::size(&reply) <= 12_000);
        Ok(serde_json::to_value(reply).unwrap())
    }

    fn step(&self, action: &str, plan: &str) -> Value {
        self.attempt(json!({ "action": action, "plan": plan }))
            .unwrap()
    }

    fn plan(&self, request: Value) -> String {
        self.attempt(request).unwrap()["plan"]
            .as_str()
            .unwrap()
            .into()
    }

    fn ask(&self, plan: &str) -> Question {
        Question::of(&self.project(), plan, NOW).unwrap()
    }

    fn answer(&self, plan: &str, choice: Choice) -> PlanStatus {
        self.ask(plan)
            .answer(&self.project(), choice, "test", NOW)
            .unwrap()
    }

    fn drafting(&self) -> String {
        crashes::write_files(self.0, &sample());
        let plan = self.plan(
            json!({ "action": "start", "mode": "consolidate", "sources": ["1", "2"], "archive": true, "count": 2 }),
        );
        self.answer(&plan, Choice::Draft);
        plan
    }

    fn sealed(&self) -> String {
        let plan = self.drafting();
        assert_eq!(self.step("evidence", &plan)["required_done"], true);
        self.plan(json!({ "action": "submit", "plan": plan, "candidate": candidate() }))
    }

    fn restoring(&self) -> String {
        let plan = self.answer(&self.sealed(), Choice::Accept).plan;
        self.plan(json!({ "action": "restore", "plan": plan }))
    }

    fn write(&self, path: &str, text: &str) {
        crate::replace_file(&self.0.join(path), text.as_bytes()).unwrap();
    }

    fn read(&self, path: &str) -> String {
        self.project().read_text(path).unwrap().unwrap_or_default()
    }

    fn statuses(&self) -> (String, Freshness) {
        let log = self.project().load().unwrap();
        (
            log.by_number()
                .iter()
                .map(|record| record.effective().name())
                .collect::<Vec<_>>()
                .join(" "),
            Freshness::of(&log.current_views()),
        )
    }

    fn transaction(&self, plan: &str) -> Transaction {
        let outcome = Outcome::sealed(
            &self.project(),
            &StoredPlan::load(&self.project(), plan).unwrap(),
        )
        .unwrap();
        let approved = Some(Approved {
            plan: plan.into(),
            roots: Vec::new(),
            reviewed: outcome.snapshot,
        });
        Transaction {
            summary: String::new(),
            checkout: crate::write::state::checkout(&self.project()),
            journals: outcome.effects.journals,
            approved,
        }
    }
}

fn on_bench(test: impl FnOnce(Bench)) {
    test(Bench(tempfile::tempdir().unwrap().path()));
}

#[test]
fn acceptance_consolidates_publishes_and_archives_and_restore_reverses_only_the_places() {
    on_bench(|bench| {
        let plan = bench.sealed();
        let review = bench.ask(&plan).review.unwrap();
        for shown in [
            "- Retires: ADR-0001, ADR-0002\n- Creates: ADR-0004 Queue all orders\n- Moves: 2 files to adr/archive/",
            "- ⚠️ ADR-0001, line 15: lost\n  - was: A queue must never drop a paid order.",
            "New record: adr/0004-queue-all-orders.md",
            "guide.md:3",
        ] {
            assert!(review.contains(shown), "{shown} is not in {review}");
        }
        let diff = bench.read(&format!(".adr-state/adr-compaction/{plan}.diff"));
        assert!(diff.contains("+Superseded by"), "{diff}");
        let status = bench.answer(&plan, Choice::Accept);
        assert_eq!(
            (status.state, status.journals.len(), status.slots.len()),
            (State::Applied, 4, 1)
        );
        assert_eq!(
            bench.statuses(),
            ("superseded superseded live live".into(), Freshness::Fresh)
        );
        assert!(
            bench
                .read("adr/archive/0001-web.md")
                .contains("(../../guide.md)")
        );
        assert!(
            bench
                .read("adr/0003-cents.md")
                .contains("(./archive/0001-web.md#context)")
        );
        assert!(
            bench
                .read("adr/zh/0001-web.md")
                .contains("../archive/0001-web.md")
        );
        assert!(
            bench
                .read("adr/CURRENT.md")
                .contains("**Count cents** (extracted): Money is whole cents")
        );
        assert!(
            adr_context::Checked::of(&bench.project().load().unwrap(), Default::default())
                .findings
                .is_empty()
        );

        bench.answer(
            &bench.plan(json!({ "action": "restore", "sources": ["1", "2"] })),
            Choice::Accept,
        );
        assert_eq!(
            bench.statuses(),
            ("superseded superseded live live".into(), Freshness::Fresh)
        );
        for file in ["guide.md", "adr/0003-cents.md", "adr/zh/0001-web.md"] {
            assert_eq!(bench.read(file).as_bytes(), sample()[file]);
        }
    });
}

#[test]
fn drafts_changes_and_cancel_publish_nothing() {
    let outcomes = [
        (
            Choice::Drafts,
            State::Drafts,
            "live live live proposed",
            "0005",
        ),
        (Choice::Changes, State::Drafting, "live live live", "0006"),
        (Choice::Cancel, State::Cancelled, "live live live", "0004"),
    ];
    for (choice, state, statuses, next_number) in outcomes {
        on_bench(|bench| {
            assert_eq!(bench.answer(&bench.sealed(), choice).state, state);
            assert_eq!(bench.statuses(), (statuses.into(), Freshness::Missing));
            assert_eq!(
                bench.read("adr/README.md").contains("ADR-0004"),
                choice == Choice::Drafts
            );
            let request =
                crate::lifecycle::New::titled("adr", "Next", Date::new(2026, 3, 1).unwrap());
            assert!(
                crate::lifecycle::new(&bench.project().load().unwrap(), &request)
                    .unwrap()
                    .summary
                    .contains(next_number)
            );
        });
    }
}

#[test]
fn a_late_repeated_or_unoffered_answer_is_no_approval() {
    on_bench(|bench| {
        let (plan, project) = (bench.sealed(), bench.project());
        assert!(
            bench
                .ask(&plan)
                .answer(
                    &project,
                    Choice::Accept,
                    "test",
                    NOW + SignedDuration::from_mins(31)
                )
                .is_err()
        );
        assert!(
            bench
                .ask(&plan)
                .answer(&project, Choice::Publish, "test", NOW)
                .is_err()
        );
        let earlier = bench.ask(&plan);
        bench.answer(&plan, Choice::Changes);
        bench.step("submit", &plan);
        assert!(
            earlier
                .answer(&project, Choice::Accept, "test", NOW)
                .is_err()
        );
        assert_eq!(
            (
                bench.step("status", &plan)["state"].clone(),
                bench.statuses().0
            ),
            ("sealed".into(), "live live live".into())
        );
    });
}

#[test]
fn each_kind_of_change_voids_the_seal_and_an_identical_retry_does_not() {
    let changes: [fn(&Bench, &str); 6] =
        [
            |bench, _| bench.write("adr/0003-cents.md", "Status: Accepted\n"),
            |bench, _| bench.write("adr/0009-new.md", "Status: Proposed\n"),
            |bench, _| bench.write(".adr.yaml", "readGuard: warn\n"),
            |bench, _| bench.write("adr/CURRENT.md", "Ours\n"),
            |bench, _| bench.write("guide.md", "See [it](adr/0002-shop.md).\n"),
            |bench, plan| {
                drop(bench.plan(
                    json!({ "action": "stage", "plan": plan, "batch": "more", "candidate": {} }),
                ))
            },
        ];
    for change in changes {
        on_bench(|bench| {
            let plan = bench.sealed();
            let question = bench.ask(&plan);
            change(&bench, &plan);
            assert!(
                question
                    .answer(&bench.project(), Choice::Accept, "test", NOW)
                    .is_err()
            );
            assert!(bench.read("adr/0001-web.md").contains("Accepted"));
        });
    }
    on_bench(|bench| {
        let plan = bench.sealed();
        let question = bench.ask(&plan);
        bench.plan(json!({ "action": "stage", "plan": plan, "batch": "submitted", "candidate": candidate() }));
        bench.plan(json!({ "action": "submit", "plan": plan, "candidate": candidate() }));
        assert_eq!(
            question
                .answer(&bench.project(), Choice::Accept, "test", NOW)
                .unwrap()
                .state,
            State::Applied
        );
    });
}

#[test]
fn validation_reports_every_fault_at_once() {
    on_bench(|bench| {
        let (plan, mut faulty) = (bench.drafting(), candidate());
        faulty["summary"][0]["sources"] = json!(["ADR-0001", "ADR-0003"]);
        faulty["coverage"][1]["source"] = "ADR-0003".into();
        faulty["replacements"][0]["content"] =
            "# 4. Q\n\nStatus: Accepted\n\n## Decision\n\nQ.\n".into();
        let error = bench
            .attempt(json!({ "action": "submit", "plan": plan, "candidate": faulty }))
            .unwrap_err()
            .to_string();
        let faults = [
            "ADR-0004: it has no Context section",
            "ADR-0004: it is not drafted as proposed",
            "ADR-0003: it is not a selected source",
            "ADR-0002: it has no coverage row",
            "ADR-0001: a summary line cites it",
            "ADR-0001, ADR-0002, ADR-0003: its evidence has not been served",
            "no summary line cites it",
        ];
        assert!(faults.iter().all(|fault| error.contains(fault)), "{error}");
    });
}

#[test]
fn a_foreign_current_blocks_publication_and_a_foreign_index_is_skipped() {
    on_bench(|bench| {
        bench.write("adr/index.md", "Ours\n");
        bench.write("adr/Current.md", "Ours\n");
        let plan = bench.sealed();
        assert_eq!(
            bench.ask(&plan).choices,
            [Choice::Cancel, Choice::Changes, Choice::Drafts]
        );
        std::fs::remove_file(bench.0.join("adr/Current.md")).unwrap();
        bench.step("submit", &plan);
        bench.answer(&plan, Choice::Accept);
        assert_eq!(bench.read("adr/index.md"), "Ours\n");
        assert!(!crashes::on_disk(bench.0).contains_key("adr/INDEX.md"));
    });
}

#[test]
fn a_refresh_reads_only_what_changed() {
    on_bench(|bench| {
        crashes::write_files(bench.0, &sample());
        bench.answer(
            &bench.plan(json!({ "action": "start", "mode": "summary", "extract": true })),
            Choice::Publish,
        );
        for (file, text) in crashes::on_disk(bench.0) {
            bench.write(
                &file,
                &String::from_utf8(text).unwrap().replace('\n', "\r\n"),
            );
        }
        assert_eq!(bench.statuses().1, Freshness::Fresh);
        let long = format!(
            "# 3. Count cents\n\nStatus: Accepted\n\n{}",
            "\"Cents\" only.\n".repeat(2000)
        );
        bench.write("adr/0003-cents.md", &long);
        assert_eq!(bench.statuses().1, Freshness::Stale);

        let plan = bench.plan(json!({ "action": "start", "mode": "summary" }));
        assert!(matches!(
            bench.attempt(json!({ "action": "evidence", "plan": plan })),
            Err(Error::Refused(_))
        ));
        assert!(bench.ask(&plan).message.contains("read 1 sources"));
        bench.answer(&plan, Choice::Draft);
        let (mut page, mut served) = (json!({ "required_done": false }), String::new());
        while page["required_done"] == false {
            page = bench
                .attempt(json!({ "action": "evidence", "plan": plan, "cursor": page["next"] }))
                .unwrap();
            served.extend(
                page["entries"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|entry| entry["text"].as_str().unwrap()),
            );
        }
        assert_eq!(served, long);
        let candidate = json!({ "summary": [{ "text": "Cents.", "sources": ["3"] }], "coverage": [{ "source": "3", "disposition": "retain" }] });
        bench.answer(
            &bench.plan(json!({ "action": "submit", "plan": plan, "candidate": candidate })),
            Choice::Publish,
        );
        assert_eq!(
            (
                bench.statuses().1,
                bench.read("adr/CURRENT.md").matches("\n- ").count()
            ),
            (Freshness::Fresh, 3)
        );

        bench.write(
            "adr/CURRENT.md",
            &(bench.read("adr/CURRENT.md") + "More.\n"),
        );
        assert_eq!(bench.statuses().1, Freshness::Stale);
        bench.write(
            "adr/CURRENT.sources.json",
            &bench
                .read("adr/CURRENT.sources.json")
                .replace("Cents.", "Floats."),
        );
        assert_eq!(bench.statuses().1, Freshness::Invalid);
    });
}

#[test]
fn a_container_that_is_replaced_in_part_stays_in_force() {
    on_bench(|bench| {
        let section = |number, status| {
            format!("### 0{number}. Part\n\n**Status**: {status}\n\n**Decision**: Do {number}.\n\n")
        };
        let sections = [
            section(1, "accepted"),
            section(2, "accepted"),
            section(3, "proposed"),
        ]
        .concat();
        bench.write(".adr.yaml", "");
        bench.write(
            "adr/0003-all.md",
            &format!("---\nstyle: ocp\nstatus: accepted\n---\n# All\n\n{sections}"),
        );
        let plan = bench.plan(json!({ "action": "start", "mode": "consolidate", "sources": ["3#01"], "style": "nygard", "archive": true }));
        bench.answer(&plan, Choice::Draft);
        bench.step("evidence", &plan);
        let mut candidate = candidate();
        candidate["coverage"] =
            json!([{ "source": "3#01", "disposition": "replace", "targets": ["4"] }]);
        bench.answer(
            &bench.plan(json!({ "action": "submit", "plan": plan, "candidate": candidate })),
            Choice::Accept,
        );
        assert_eq!(bench.statuses(), ("partial live".into(), Freshness::Fresh));
        let current = bench.read("adr/CURRENT.md");
        assert!(
            current.contains("Do 2.") && !current.contains("Do 1.") && !current.contains("Do 3."),
            "{current}"
        );
    });
}

#[test]
fn a_power_cut_at_any_step_of_an_approved_plan_is_finished_by_recovery() {
    for prepare in [
        |bench: &Bench| bench.sealed(),
        |bench: &Bench| bench.restoring(),
    ] {
        on_bench(|bench| {
            let transaction = bench.transaction(&prepare(&bench));
            assert!(
                crashes::survives_power_cuts(&crashes::on_disk(bench.0), &transaction, false) > 50
            );
        });
    }
}

fn accept_open_plan(project: &Project) {
    let plan = plan_ids(project)
        .into_iter()
        .find(|id| Receipt::load(project, id).unwrap().is_none())
        .unwrap();
    Bench(project.root()).answer(&plan, Choice::Accept);
}

#[test]
fn a_consolidation_survives_a_kill_at_every_step() {
    let name = "compaction::tests::a_consolidation_survives_a_kill_at_every_step";
    assert!(
        crashes::survives_kills(name, |root| drop(Bench(root).sealed()), accept_open_plan) > 60
    );
}

#[test]
fn a_restore_survives_a_kill_at_every_step() {
    let name = "compaction::tests::a_restore_survives_a_kill_at_every_step";
    assert!(
        crashes::survives_kills(name, |root| drop(Bench(root).restoring()), accept_open_plan) > 40
    );
}

#[test]
fn an_unrelated_change_stops_the_recovery_of_an_approved_plan() {
    for (file, text) in [
        ("adr/0009-new.md", "Status: Accepted\n"),
        (".adr.yaml", "readGuard: warn\n"),
    ] {
        on_bench(|bench| {
            let plan = bench.sealed();
            bench.write(
                ".adr-state/journal.json",
                &String::from_utf8(bench.transaction(&plan).encode()).unwrap(),
            );
            assert_eq!(bench.step("status", &plan)["state"], "pending");
            assert!(
                bench
                    .attempt(json!({ "action": "start", "mode": "summary" }))
                    .is_err()
            );
            bench.write(file, text);
            assert!(
                Writer::recover(&bench.project())
                    .unwrap_err()
                    .to_string()
                    .contains(file)
            );
        });
    }
}
