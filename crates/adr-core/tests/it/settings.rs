mod as_typed;

use crate::{log, statuses};
use adr_core::Settings;

#[test]
fn settings_add_words_and_a_default() {
    let settings = (
        "/.adr.yaml",
        "defaultStatus: accepted\nstatusWords:\n  proposed: [on hold]\n",
    );
    let log = log(&[
        settings,
        ("0001-a.md", "# A"),
        ("0002-b.md", "Status: On hold"),
        ("0003-c.md", "Status: Hmm"),
    ]);
    assert_eq!(statuses(&log), "live proposed unknown");
}

#[test]
fn setting_a_key_keeps_comments_and_line_ends() {
    let file = "# Ours\r\nreadGuard: off # for now\r\nstyle: madr\r\n";
    assert_eq!(
        Settings::set(file, "readGuard", "warn").unwrap(),
        file.replace("off", "warn")
    );
}

#[test]
fn an_unknown_key_or_value_is_named_with_the_valid_ones() {
    assert!(
        Settings::parse("root: x")
            .unwrap_err()
            .to_string()
            .contains("`roots`")
    );
    assert!(
        Settings::set("", "readGuard", "on")
            .unwrap_err()
            .to_string()
            .contains("`guard`")
    );
}
