//! Logs whose files are named in their own way, and the files that only accompany a record.

use crate::{Effective, Log, Project, Rule};

const RECORD: &str = "# Bake at night\n\nStatus: Accepted\n\n## Context\n\nDays are hot.\n\n## Decision\n\nWe bake at night.\n";
const NO_STATUS: &str =
    "# Bake at night\n\n## Context\n\nDays are hot.\n\n## Decision\n\nWe bake at night.\n";
const ONLY_STATUS: &str = "# Bake at night\n\nStatus: Proposed\n\nBuy a lamp.\n";
const PAGE: &str = "# Ovens\n\nThe bakers talked it over.\n";
const CODE: &str = "```sh\noven --heat 220\n```\n";

fn load(files: &[(&str, &str)]) -> Log {
    let files = files.iter().map(|&(path, text)| (path, text.to_owned()));
    Project::from_files(files).unwrap().load().unwrap()
}

fn ids(log: &Log) -> Vec<&str> {
    log.records().map(|record| record.id()).collect()
}

/// Whether a file is a record in a log with two usual ones.
fn is_record(name: &str, text: &str) -> bool {
    let path = format!("adr/{name}");
    let log = load(&[
        ("adr/0001-nights.md", RECORD),
        ("adr/0002-flour.md", RECORD),
        (&path, text),
    ]);
    assert!(log.get("adr/0001-nights.md").is_some(), "{name}");
    log.get(&path).is_some()
}

fn superseding(value: &str) -> String {
    format!("# Bake at noon\n\nStatus: Accepted\nSupersedes: {value}\n")
}

#[test]
fn each_category_has_its_own_counter() {
    let log = load(&[
        ("adr/ovens/OV-001-nights.md", RECORD),
        ("adr/vans/VA-001-routes.md", RECORD),
        ("adr/vans/VA-002-noon.md", &superseding("OV-001")),
        ("adr/vans/VA-100-tyres.md", PAGE),
    ]);
    assert_eq!(ids(&log), ["OV-001", "VA-001", "VA-002", "VA-100"]);
    assert_eq!(
        log.find("OV-001").unwrap().effective(),
        Effective::Superseded
    );
    assert_eq!(log.find("va-1").unwrap().effective(), Effective::Live);
}

#[test]
fn a_word_before_a_short_number_is_a_prefix_only_if_it_counts() {
    let log = load(&[
        ("decisions/D1-nights.md", RECORD),
        ("decisions/D2-flour.md", RECORD),
        ("decisions/sha-256-labels.md", RECORD),
        ("decisions/sha-512-orders.md", RECORD),
    ]);
    assert_eq!(
        ids(&log),
        ["D-1", "D-2", "sha-256-labels", "sha-512-orders"]
    );
}

#[test]
fn the_code_of_another_series_retires_nothing() {
    for value in ["RFC-0001", "REQ-001", "ADR-0001 (REQ-004)", "ADR-0001 D-02"] {
        let log = load(&[
            ("adr/0001-nights.md", RECORD),
            ("adr/0002-noon.md", &superseding(value)),
        ]);
        assert!(log.find("1").unwrap().effective().is_current(), "{value}");
    }
}

#[test]
fn the_text_decides_where_a_name_leaves_a_doubt() {
    for name in [
        "peer-review-first.md",
        "index-orders-by-day.md",
        "assets/0003-price-tags.md",
        "SPIKE-001-ovens.md",
        "adr-yearly-audit.md",
    ] {
        assert!(is_record(name, RECORD), "{name}");
        assert!(!is_record(name, PAGE), "{name}");
    }
    for name in ["reviews/0001-nights.md", "short-record-template.md"] {
        assert!(!is_record(name, RECORD), "{name}");
    }
}

#[test]
fn a_log_may_have_neither_numbers_nor_statuses() {
    let log = load(&[
        ("decisions/nights.md", NO_STATUS),
        ("decisions/ovens.md", PAGE),
    ]);
    assert_eq!(ids(&log), ["nights"]);
    assert!(!is_record("nights.md", NO_STATUS));
}

#[test]
fn teaching_material_is_no_log() {
    assert!(load(&[("skills/adr/SKILL.md", RECORD)]).is_empty());
    assert!(load(&[("making-decisions/01-ovens.md", PAGE)]).is_empty());
    let overview = "# Overview\n\n## Decisions\n\nNone yet.\n";
    assert!(load(&[("adr/overview.md", overview)]).is_empty());
}

#[test]
fn a_companion_is_no_record() {
    for (name, text) in [
        ("0001-addendum1.md", RECORD),
        ("0001-nights-plan.md", RECORD),
        ("0001-nights/02-lamps.md", RECORD),
        ("0001-implementation-spec.md", ONLY_STATUS),
        ("0001-lamp-benchmark.md", ONLY_STATUS),
        ("notes/0001-nights.md", ONLY_STATUS),
        ("PLAN-ADR-0001.md", ONLY_STATUS),
        ("0001-heating.md", CODE),
        ("0001-heating.md", PAGE),
        ("0001a-lamps.md", "# Lamps (appendix)\n\nWe saw three.\n"),
    ] {
        assert!(!is_record(name, text), "{name}");
    }
}

#[test]
fn two_records_with_one_number_both_stay() {
    for (name, text) in [
        ("0001-code-review.md", RECORD),
        ("0001-code-review.md", NO_STATUS),
        ("0001-delivery-plan.md", NO_STATUS),
        ("0001-vans.md", ONLY_STATUS),
        ("0001-vans.md", ""),
        ("0001a-lamps.md", PAGE),
        ("0003-implementation-spec.md", PAGE),
    ] {
        assert!(is_record(name, text), "{name}");
    }
}

#[test]
fn notes_named_after_records_are_no_second_log() {
    for (folder, text, is_log) in [
        ("critique", ONLY_STATUS, false),
        ("talks", PAGE, false),
        ("reviews/adr", PAGE, false),
        ("vans/docs", RECORD, true),
        ("vans/adr", PAGE, true),
    ] {
        let log = load(&[
            ("architecture/ADR-001-nights.md", RECORD),
            ("architecture/ADR-002-flour.md", RECORD),
            (&format!("{folder}/ADR-001-lamps.md"), text),
            (&format!("{folder}/ADR-002-mills.md"), text),
        ]);
        let is_root = log.roots().iter().any(|root| root == folder);
        assert_eq!(is_root, is_log, "{folder}");
    }
}

#[test]
fn a_folder_gives_its_retired_status_to_a_record_that_states_none() {
    for (folder, text, expected) in [
        ("superseded", NO_STATUS, Effective::Superseded),
        ("_deprecated/2030", NO_STATUS, Effective::Deprecated),
        ("9-Rejected", NO_STATUS, Effective::Rejected),
        ("superseded", RECORD, Effective::Live),
        ("archive", NO_STATUS, Effective::Unknown),
        ("legacy", NO_STATUS, Effective::Unknown),
        ("deprecated-apis", NO_STATUS, Effective::Unknown),
    ] {
        let log = load(&[(&format!("adr/{folder}/0001-nights.md"), text)]);
        assert_eq!(log.find("1").unwrap().effective(), expected, "{folder}");
    }
}

#[test]
fn the_folder_is_the_evidence() {
    let log = load(&[
        (".adr.yaml", "defaultStatus: accepted\n"),
        ("adr/_rejected/0001-nights.md", NO_STATUS),
    ]);
    let record = log.find("1").unwrap();
    assert_eq!(record.rule(), Rule::Folder);
    let texts: Vec<String> = record.evidence().into_iter().map(|e| e.text).collect();
    assert_eq!(texts, ["_rejected/"]);
}
