//! `check` on a log that has had its faults for years.

use crate::sandbox::Sandbox;

fn record(header: &str) -> String {
    format!("# A decision\n\nDate: 2025-01-02\n{header}\n")
}

#[test]
fn repeats_are_grouped_and_the_count_of_repairs_is_what_fix_mends() {
    let project = Sandbox::with(&[("adr/0001-a.md", &record("Status: Parked"))]);
    for old in 10..30 {
        let new = old + 20;
        project.write(&format!("adr/00{old}-old.md"), record("Status: Accepted"));
        let header = format!("Status: Accepted\nSupersedes: ADR-{old}");
        project.write(&format!("adr/00{new}-new.md"), record(&header));
    }
    let ran = project.adr("check");
    ran.says(1, "error[one-sided-supersede]: 20 findings\n")
        .says(1, "  and 10 more such findings\n")
        .says(1, "Checked 41 records: 21 errors, 0 warnings.\n")
        .says(1, "  one-sided-supersede  20 errors  --fix mends 20\n")
        .says(1, "  status-word          1 error\n");
    assert!(ran.out.lines().count() < 30, "{}", ran.out);
    project
        .adr("check -v")
        .says(1, "adr/0049-new.md:5: ADR-0049");
    assert_eq!(project.json("check")["codes"][0]["fixable"], 20);

    project
        .adr("check --fix --write")
        .says(1, "errors that remain: 1;");
}

#[test]
fn citations_are_grouped_by_record() {
    let project = Sandbox::with(&[
        ("adr/0001-a.md", &record("Status: Deprecated")),
        ("a.rs", "// ADR-1\n\n// ADR-0001\n"),
        ("b.rs", "// ADR 1\n"),
    ]);
    let group = "ADR-0001 is deprecated (3 places)\n  a.rs:1, 3\n  b.rs:1\n  = help: remove it";
    project.adr("check --citations").says(0, group);
}

#[test]
fn an_old_duplicate_can_be_accepted_and_a_new_one_cannot() {
    let text = record("Status: Accepted");
    let project = Sandbox::with(&[
        ("adr/0010-a.md", &text),
        ("adr/0010-b.md", &text),
        ("adr/0012-a.md", &text),
        ("adr/0012-b.md", &text),
    ]);
    project
        .adr("check")
        .says(1, "adr config acceptedDuplicates --add NUMBER");
    project.write(".adr.yaml", "acceptedDuplicates: [0010]\n");
    project.adr("check").says(1, "2 errors");
    project.adr("config acceptedDuplicates --add 12").ok();
    project.adr("check").ok();
    project
        .adr("config acceptedDuplicates --add twelve")
        .says(2, "`twelve` is no record's number");

    project.commit().write("adr/0012-c.md", &text);
    project
        .adr("check --base main")
        .says(1, "adr/0012-c.md:1")
        .says(1, "1 error,");
}

#[test]
fn a_faulty_glob_in_the_settings_is_named() {
    let project = Sandbox::with(&[(".adr.yaml", "citationsExclude: ['src/{a']\n")]);
    project.adr("check").says(2, "citationsExclude: ");
}
