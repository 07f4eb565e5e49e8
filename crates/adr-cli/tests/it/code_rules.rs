//! Rules for code in a change, in each format, and as their records come and go.

use crate::sandbox::Sandbox;

const FILE: &str = "adr/0001-dates.md";
const RULE: &str = "\n```adr-rules\n- forbid: moment\n  in: src/**\n  except: src/legacy/**\n  say: Use date-fns.\n```\n";

fn record(status: &str, rule: &str) -> String {
    format!(
        "# 1. Format dates with date-fns\n\nStatus: {status}\n\n## Decision\n\nWe format dates with date-fns.\n{rule}"
    )
}

fn project(status: &str, rule: &str) -> Sandbox {
    let project = Sandbox::with(&[
        (FILE, &record(status, rule)),
        (".gitignore", "src/built/\n"),
        ("src/old.js", "a = moment(1)\nb = 2\nc = 3\nd = 4\n"),
        ("src/legacy/older.js", "e = moment(5)\n"),
    ]);
    project.commit();
    project
}

/// Such as "error src/a.js:2", for each finding.
fn found(project: &Sandbox, flags: &str) -> Vec<String> {
    let checked = project.json(&format!("check {flags}"));
    let mut all = Vec::new();
    for it in checked["findings"].as_array().unwrap() {
        let [severity, path] = ["severity", "path"].map(|key| it[key].as_str().unwrap());
        all.push(format!("{severity} {path}:{}", it["line"]));
    }
    all
}

#[test]
fn each_format_has_the_place_the_record_and_its_words() {
    let project = project("Accepted", RULE);
    let text = project.adr("check");
    for words in [
        "ADR-0001 forbids `moment`",
        "src/old.js:1:5",
        "    ^^^^^^\n",
        "Use date-fns.",
    ] {
        text.says(1, words);
    }
    let annotation =
        "::error file=src/old.js,line=1,col=5,endColumn=10,title=rule-broken::ADR-0001 forbids";
    project.adr("check --format github").says(1, annotation);
    let sarif = project.json("check --format sarif");
    let region = &sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["region"];
    assert_eq!([&region["startColumn"], &region["endColumn"]], [5, 11]);

    project.adr("config checks.rule-broken warning").ok();
    assert_eq!(found(&project, ""), ["warning src/old.js:1"]);
}

#[test]
fn only_added_lines_and_files_count_in_a_change() {
    let project = project("Accepted", RULE);
    project.git("mv src/old.js src/moved.js");
    project.write("src/moved.js", "b = 2\nc = 3\nd = 4\n  a = moment(1)\n");
    project.write("src/built/bundle.js", "moment()");
    assert_eq!(found(&project, "--base HEAD"), [""; 0]);

    project.write(
        "src/moved.js",
        "a = moment(1)\nb = 2\nc = 3\nd = 4\nmoment()\n",
    );
    project.write("src/new.js", "moment()");
    let added = ["error src/moved.js:5", "error src/new.js:1"];
    assert_eq!(found(&project, "--base HEAD"), added);
    assert_eq!(found(&project, "--staged"), [""; 0]);
    project.git("add --all");
    project.write("src/new.js", "");
    assert_eq!(found(&project, "--staged"), added);
}

#[test]
fn a_rule_that_starts_to_bind_only_warns_of_old_code() {
    for (status, rule) in [("Accepted", ""), ("Proposed", RULE)] {
        let project = project(status, rule);
        project.write(FILE, record("Accepted", RULE));
        assert_eq!(found(&project, "--base HEAD"), ["warning src/old.js:1"]);
        project.write("src/new.js", "moment()");
        let both = ["error src/new.js:1", "warning src/old.js:1"];
        assert_eq!(found(&project, "--base HEAD"), both);
    }
}

#[test]
fn a_change_that_leaves_a_glob_with_no_file_is_told() {
    let project = project("Accepted", RULE);
    project.git("rm -r --quiet src/legacy");
    assert_eq!(
        found(&project, "--staged"),
        ["warning adr/0001-dates.md:12"]
    );
    project.commit().git("rm --quiet .gitignore");
    assert_eq!(found(&project, "--staged"), [""; 0]);
}

#[test]
fn a_proposal_shows_what_it_would_break_and_fails_nothing() {
    let project = project("Proposed", RULE);
    let ran = project.adr("check --strict");
    ran.says(0, "once it is accepted")
        .says(0, "0 warnings, 1 note.");
    project
        .adr("check --format github")
        .says(0, "::notice file=src/old.js");
}

#[test]
fn a_rule_leads_to_its_record_and_ends_with_it() {
    let project = project("Accepted", RULE);
    project
        .adr("for src/x.js")
        .says(0, "has a rule for `src/**`");
    assert!(
        !project
            .adr("for src/legacy/x.js")
            .ok()
            .contains("has a rule")
    );

    let ends = "this rule ends with its decision: ADR-0001 forbids `moment` in `src/**`";
    project.adr("deprecate 1").says(0, ends);
    let in_part = "new Keep zones apart -s 1 --partial 'time zones' --dry-run";
    project
        .adr(in_part)
        .says(0, "(time zones)")
        .says(0, "goes on binding");
    project.adr("new Use Temporal").ok();
    project.adr("supersede 1 --by 2 --write").says(0, ends);
    project.adr("check").says(1, "rule-broken");
    project.adr("accept 2 --write").says(0, ends);
    project.adr("check").says(0, "0 errors, 0 warnings");
}

#[test]
fn a_draft_is_told_the_decisions_that_it_overlaps_and_does_not_cite() {
    let project = project("Accepted", "");
    let overlap = "ADR-0001 \"Format dates with date-fns\" holds and may overlap";
    project
        .adr("new Format dates with Luxon --dry-run")
        .says(0, overlap);
    project.write(
        "body.txt",
        "## Decision\n\nAs ADR-0001 says, but for reports.\n",
    );
    for arguments in [
        "Format dates with Luxon -s 1",
        "Format dates with Luxon --body body.txt",
        "Bake with gas",
    ] {
        let shown = project.adr(&format!("new {arguments} --dry-run")).ok();
        assert!(!shown.contains("may overlap"), "{shown}");
    }
}

#[test]
fn a_rewritten_decision_needs_a_recorded_amendment_where_that_check_is_on() {
    let project = project("Accepted", "");
    let rewritten = record("Accepted", "").replace("We format", "We never format");
    project.write(FILE, &rewritten);
    project.adr("check --base HEAD").ok();
    project.adr("config checks.accepted-edited error").ok();
    assert_eq!(
        found(&project, "--base HEAD"),
        ["error adr/0001-dates.md:7"]
    );

    project.adr("amend 1 --write").ok();
    assert_eq!(found(&project, "--base HEAD"), [""; 0]);
    project.write(
        FILE,
        rewritten + "\n## Amendment 2026-02-01\n\nWe stopped.\n",
    );
    assert_eq!(found(&project, "--base HEAD"), [""; 0]);
}
