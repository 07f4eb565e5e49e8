//! What a program that embeds the library relies on. `.ci/run` also runs these without any feature.

use crate::log;
use adr_core::edit::{Naming, NewRecord};
use adr_core::{Date, Settings, Style};

#[test]
fn the_keys_of_the_settings_are_listed_in_the_order_of_their_page() {
    let error = Settings::default().get("colour").unwrap_err().to_string();
    assert!(
        error.contains("the keys are roots, defaultStatus, statusWords, "),
        "{error}"
    );
}

#[test]
fn a_new_record_is_built_in_one_expression() {
    let log = log(&[("0001-poll.md", "# 1. Poll\n\nStatus: Accepted\n")]);
    let today = Date::new(2026, 3, 4).unwrap();
    let text = NewRecord::new("docs/adr/0002-queue.md", "Queue", today)
        .with_style(Style::Madr)
        .with_body("## Decision\n\nOrders wait in a queue.")
        .text(&log, &Naming::of(&log, "docs/adr"))
        .unwrap();
    assert!(text.starts_with("---\nstatus: proposed\n"), "{text}");
    assert!(text.ends_with("Orders wait in a queue.\n"), "{text}");
}
