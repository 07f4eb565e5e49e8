use super::*;

fn read(stem: &str, text: &str) -> Parsed {
    Parsed::read(
        text,
        Markup::Markdown,
        &Id::parse(stem),
        &Vocabulary::default(),
    )
}

#[test]
fn a_container_is_an_entry_for_itself_and_one_for_each_section() {
    let first = "### 01. Refund by card\n\nStatus: Accepted\n\n";
    let second = "### 02. Refund by post\n\nStatus: Rejected\n";
    let text = format!(
        "# Returns\n\nStatus: Accepted\nDate: 2024-03-01\n\n## Decisions\n\n{first}{second}"
    );
    let parsed = read("1.4.2-returns", &text);

    let entries = parsed.entries.iter();
    let spans: Vec<&str> = entries.map(|entry| &text[entry.span.clone()]).collect();
    assert_eq!(spans, [text.as_str(), first, second]);
    assert_eq!(parsed.records().count(), 1);
    let last = &parsed.entries[2];
    assert_eq!((last.section_number(), last.line), (Some("02"), 12));
    assert_eq!(&*last.title, "Refund by post");
    assert_eq!(last.date.unwrap().to_string(), "2024-03-01");
}

#[test]
fn a_stated_id_numbers_only_a_file_without_a_number() {
    let text = "---\nid: ADR-0007\nstatus: accepted\n---\n# Queue orders\n";
    assert_eq!(&*read("queue-orders", text).entries[0].id.key, "7");
    assert_eq!(&*read("0004-queue-orders", text).entries[0].id.key, "4");
}

#[test]
fn each_defect_has_its_kind() {
    let conflict =
        "# Queue\n<<<<<<< ours\nStatus: Accepted\n=======\nStatus: Rejected\n>>>>>>> theirs\n";
    for (text, defect) in [
        ("# Queue\n\nStatus: Accepted\n", None),
        (" \n", Some(Defect::Empty)),
        ("---\nstatus: accepted\n", Some(Defect::FrontMatterUnclosed)),
        (conflict, Some(Defect::Conflict { line: 2 })),
    ] {
        assert_eq!(read("0004-queue", text).defect, defect, "{text}");
    }
}

#[test]
fn a_date_is_read_from_each_place_in_a_header() {
    for header in [
        "Date: 2024-03-01",
        "Updated: 2025-01-01\nDate: 2024-03-01",
        "Date 2024-03-01",
        "v1.2, 2024-03-01",
        "Status: Accepted on 2024-03-01",
    ] {
        let parsed = read("0004-queue", &format!("# Queue\n\n{header}\n"));
        let date = parsed.entries[0].date.map(|date| date.to_string());
        assert_eq!(date.as_deref(), Some("2024-03-01"), "{header}");
    }
}

#[test]
fn only_some_fields_are_meant_as_dates() {
    for (field, is_date) in [
        ("Date: soon", true),
        ("Decided: by the board", false),
        ("Amended: see below", false),
    ] {
        let parsed = read("0004-queue", &format!("# Queue\n\n{field}\n"));
        assert_eq!(parsed.entries[0].date_field.is_some(), is_date, "{field}");
    }
}

#[test]
fn a_loose_heading_is_no_sign_of_a_record() {
    for (heading, is_sign) in [("Decision", true), ("Solution", false), ("Proposal", false)] {
        let parsed = read("queue", &format!("# Queue\n\n## {heading}\n\nWe queue.\n"));
        assert_eq!(parsed.signs.has_decision, is_sign, "{heading}");
    }
}

#[test]
fn an_opening_gives_what_the_whole_file_gives_or_nothing() {
    let body = "\n## Context\n\nOrders pile up.\n\n## Decision\n\nWe queue them.\n";
    let end = "More words.\n\n[old]: 0001-poll.md\n";
    for (header, is_settled) in [
        (
            "# Café orders\n\n## Status\n\nAccepted\n\nSupersedes: ADR-1\n",
            true,
        ),
        ("\u{feff}# Queue\n\n## Status\n\nAccepted\n\n", false),
        (
            "# Queue\n\n## Status\n\nAccepted\n\nSupersedes: [ADR-1][old]\n",
            false,
        ),
    ] {
        let bytes = [header, body, end].concat().into_bytes();
        let opening = Parsed::read_opening(
            &bytes[..header.len() + body.len()],
            bytes.len(),
            Markup::Markdown,
            &Id::parse("0004-queue"),
            &Vocabulary::default(),
        );
        assert_eq!(opening.is_some(), is_settled, "{header}");
        if let Some(opening) = opening {
            let whole = read("0004-queue", &crate::text::decode(&bytes).unwrap());
            assert_eq!(format!("{opening:?}"), format!("{whole:?}"));
        }
    }
}
