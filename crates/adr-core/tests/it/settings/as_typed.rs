//! Settings in each layout that people and their editors give them.

use adr_core::{ReadGuard, Settings};

#[track_caller]
fn check(before: &str, key: &str, value: &str, after: &str) {
    assert_eq!(
        Settings::set(before, key, value)
            .map_err(|error| error.to_string())
            .as_deref(),
        Ok(after)
    );
    if before.contains('\n') {
        let changed = Settings::set(&before.replace('\n', "\r\n"), key, value).unwrap();
        assert_eq!(changed, after.replace('\n', "\r\n"));
    }
}

#[track_caller]
fn fault(file: &str) -> String {
    Settings::parse(file).unwrap_err().to_string()
}

#[test]
fn every_layout_reads_the_same() {
    for file in [
        "# Owners: docs, &co *\nreadGuard: warn\n",
        "---\nreadGuard: warn\n...\n",
        "---\nreadGuard: warn\n---\n",
        "{readGuard: warn}",
        "{\n  \"readGuard\": \"warn\"\n}\n",
        "  readGuard : 'warn'  # why\n  checks:\n",
        "readGuard: warn\nreadGuardAllow: [\"R, &D/*\"]\n",
    ] {
        assert_eq!(
            Settings::parse(file).unwrap().read_guard,
            ReadGuard::Warn,
            "{file}"
        );
    }
}

#[test]
fn a_slip_is_named_with_its_remedy() {
    assert!(fault("checks:\n\tcycle: off\n").contains("indent with spaces"));
    assert!(fault("readGuardAllow: *.md\n").contains("in quotes"));
    assert!(fault("filenamePattern: {number}-{slug}.md\n").contains("in quotes"));
    assert!(fault("readGuard:warn\n").contains("space after the colon"));
    assert!(fault("style: madr\n---\nreadGuard: warn\n").contains("second YAML document"));
    assert!(fault("roots: &a [x]\nreadGuardAllow: *a\n").contains("anchors"));
    assert!(fault("fieldwork: 1\n").contains("unknown key `fieldwork`"));
}

#[test]
fn the_first_key_goes_into_any_file_that_says_nothing() {
    check("", "style", "madr", "style: madr\n");
    check("# Ours", "style", "madr", "# Ours\nstyle: madr\n");
    check("---\n", "style", "madr", "---\nstyle: madr\n");
    check(
        "---\n# Ours\n...\n",
        "style",
        "madr",
        "---\n# Ours\nstyle: madr\n...\n",
    );
    check("null\n", "style", "madr", "style: madr\n");
    check(
        "{} # none yet\n",
        "checks.cycle",
        "off",
        "{checks: {cycle: off}} # none yet\n",
    );
}

#[test]
fn a_new_key_follows_the_layout_around_it() {
    check(
        "---\nstyle: madr\n---\n",
        "readGuard",
        "warn",
        "---\nstyle: madr\nreadGuard: warn\n---\n",
    );
    check(
        "  style: madr # é\n",
        "readGuard",
        "warn",
        "  style: madr # é\n  readGuard: warn\n",
    );
    check(
        "{ style: \"madr\" }\n",
        "readGuard",
        "warn",
        "{ style: \"madr\", readGuard: warn }\n",
    );
    check(
        "roots:\n- a\n",
        "checks.cycle",
        "off",
        "roots:\n- a\nchecks:\n  cycle: off\n",
    );
    check(
        "checks: # few\nstyle: madr\n",
        "checks.cycle",
        "off",
        "checks: # few\n  cycle: off\nstyle: madr\n",
    );
    check(
        "checks: {} # few\n",
        "checks.cycle",
        "off",
        "checks: {cycle: off} # few\n",
    );
    check(
        "checks:\n    cycle: off\n",
        "checks.broken-link",
        "off",
        "checks:\n    cycle: off\n    broken-link: off\n",
    );
}

#[test]
fn a_new_value_keeps_every_comment() {
    check(
        "# 設定\nstyle:   'madr'  # a: b\n",
        "style",
        "ocp",
        "# 設定\nstyle:   ocp  # a: b\n",
    );
    check(
        "style: # open\nroots: a\n",
        "style",
        "ocp",
        "style: ocp # open\nroots: a\n",
    );
    check(
        "{roots: [a] , style: madr}\n",
        "roots",
        "b",
        "{roots: [b] , style: madr}\n",
    );
    check(
        "roots: # all\n  - \"a #1\" # old\n  - b\n",
        "roots",
        "2024",
        "roots: [\"2024\"] # all\n# old\n",
    );
    check(
        "style: >-\n  madr\n\nroots: a\n",
        "style",
        "ocp",
        "style: ocp\n\nroots: a\n",
    );
}

#[test]
fn a_value_that_breaks_the_file_can_be_set_right() {
    check(
        "readGuardAllow: *.md # docs\n",
        "readGuardAllow",
        "*.md",
        "readGuardAllow: [\"*.md\"] # docs\n",
    );
}
