use crate::statuses;
use adr_core::edit::Edit;
use adr_core::{Declared, Error, Project, check};

#[test]
fn every_way_to_save_a_file_reads_alike() {
    let text = "# 1. Café\n\n## Status\n\nSuperseded by ADR 2\n";
    let utf16: Vec<u8> = [0xff, 0xfe]
        .into_iter()
        .chain(text.encode_utf16().flat_map(u16::to_le_bytes))
        .collect();
    let saved = [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "  \n").into_bytes(),
        text.replace(' ', "\u{a0}").into_bytes(),
        format!("\u{feff}{text}").into_bytes(),
        text.chars().map(|c| c as u8).collect(),
        utf16,
    ];
    for bytes in saved {
        let files = [
            ("adr/0001-a.md", bytes.clone()),
            ("adr/0002-b.md", b"Status: Accepted".into()),
        ];
        let log = Project::from_files(files).unwrap().load().unwrap();
        let record = log.find("1").unwrap();
        assert_eq!(
            (record.title(), record.successors().len()),
            ("Café", 1),
            "{bytes:?}"
        );
    }
}

#[test]
fn a_broken_file_is_unknown_with_its_reason_and_stops_nothing() {
    let broken = [
        (vec![0, 159, 1], "binary"),
        (Vec::new(), "empty"),
        (vec![b'a'; (8 << 20) + 1], "8 MiB"),
        (
            format!("---\n{}", "key: value\n".repeat(7000)).into_bytes(),
            "64 KiB",
        ),
    ];
    for (bytes, reason) in broken {
        let files = [
            ("adr/0001-a.md", bytes),
            (
                "adr/0002-b.md",
                b"---\nstatus: accepted\n\n# Unclosed".into(),
            ),
        ];
        let log = Project::from_files(files).unwrap().load().unwrap();
        assert_eq!(statuses(&log), "unknown live");
        assert!(log.find("1").unwrap().reason().contains(reason), "{reason}");
    }
}

#[cfg(unix)]
#[test]
fn dangling_links_and_loops_stop_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("adr");
    std::fs::create_dir(&root).unwrap();
    std::fs::write(folder.path().join(".adr.yaml"), "").unwrap();
    std::fs::write(root.join("0001-a.md"), "Status: Accepted").unwrap();
    for (target, name) in [
        ("gone.md", "0002-b.md"),
        ("0003-c.md", "0003-c.md"),
        (".", "again"),
    ] {
        std::os::unix::fs::symlink(target, root.join(name)).unwrap();
    }
    assert_eq!(
        statuses(&Project::open(folder.path()).unwrap().load().unwrap()),
        "live unknown unknown"
    );
}

#[test]
fn a_log_over_the_limit_says_how_to_name_a_part() {
    let project =
        Project::from_files((0..=200_000).map(|number| (format!("adr/{number}-a.md"), "")))
            .unwrap();
    assert!(
        project
            .with_roots(["adr"])
            .load()
            .is_err_and(|error| error.to_string().contains("more than 200000 records"))
    );
}

#[test]
fn a_header_over_the_limit_keeps_its_status_and_retires_nothing() {
    let headers = [
        "Supersedes: ADR-2\n".repeat(25_000),
        format!("Supersedes: {}", "ADR-2, ".repeat(60_000)),
        format!(
            "Style: ocp\nSupersedes: ADR-2\n\n{}",
            "### 01. Part\n\nStatus: Accepted\n\n".repeat(1001)
        ),
        format!("Supersedes: ADR-2\nAmends: {}", "置換".repeat(200_000)),
    ];
    for header in headers {
        let text = format!("Status: Accepted\n{header}");
        let log = crate::log(&[("0001-a.md", &text), ("0002-b.md", "Status: Accepted")]);
        let record = log.find("1").unwrap();
        assert_eq!(statuses(&log), "live live");
        assert!(
            record.evidence()[0]
                .text
                .contains("header is over the limit")
        );
        assert!(
            check::records(&log)[0]
                .message
                .contains("header is over the limit")
        );
        let edited = Edit::Status(Declared::Rejected).apply(record, &text);
        assert!(matches!(edited, Err(Error::Uneditable { .. })));
    }
}

#[test]
fn a_citation_with_words_and_a_section_ends_at_its_number() {
    let log = crate::log(&[("0007-a.md", "Status: Accepted")]);
    for text in [
        "ADR-7-x§2",
        "ADR-7-style §2",
        "ADR 7-style#12",
        "ADR-7-style",
    ] {
        assert_eq!(log.citations("notes.txt", text)[0].range, 0..5, "{text}");
    }
}
