use crate::log;

fn ids(paths: &[&str]) -> Vec<String> {
    let files: Vec<_> = paths
        .iter()
        .map(|path| (*path, "# A\n\nStatus: Accepted\n"))
        .collect();
    log(&files)
        .records()
        .map(|record| record.id().to_owned())
        .collect()
}

#[test]
fn a_file_name_gives_the_id() {
    let names = [
        ("012-Pick-A-Queue.md", "ADR-012"),
        ("ADR012-pick_queue.mdx", "ADR-012"),
        ("ADR-7.md", "ADR-7"),
        ("0007a-child.md", "ADR-0007a"),
        ("billing/ACME-ADR-BIL-0002-tax.md", "ACME-ADR-BIL-0002"),
        ("2019-03-04_012-queue.md", "ADR-012"),
        ("2019-03-04-queue/README.md", "2019-03-04-queue"),
        ("20260105-02-queue.md", "ADR-20260105-02"),
        ("1.4.2-returns.md", "ADR-1.4.2"),
        ("/.decisions/0003-c++.md", "ADR-0003"),
        ("/adr-003-at-the-root.md", "ADR-003"),
    ];
    for (name, id) in names {
        assert_eq!(ids(&[name]), [id], "{name}");
    }
}

#[test]
fn guides_templates_translations_and_vendored_logs_are_no_records() {
    let others = [
        "README.md",
        "0000-template.md",
        "0001-a.ja.md",
        "zh/0001-a.md",
        "reviews/ADR-001-a-REVIEW.md",
    ];
    assert_eq!(
        ids(&[&others[..], &["0001-a.md", "/vendor/x/docs/adr/0002-b.md"]].concat()),
        ["ADR-0001"]
    );
}

#[test]
fn a_shared_id_is_qualified_and_found_again() {
    let log = log(&[("0001-a.md", ""), ("/billing/docs/adr/0001-b.md", "")]);
    assert!(
        log.find("1")
            .unwrap_err()
            .to_string()
            .contains("billing/docs/adr/0001-b.md")
    );
    log.records()
        .for_each(|record| assert_eq!(log.find(record.id()).unwrap(), record));
}

#[test]
fn an_unknown_id_suggests_the_nearest() {
    let error = log(&[("0012-a.md", ""), ("0040-b.md", "")])
        .find("13")
        .unwrap_err()
        .to_string();
    assert!(error.contains("the nearest are ADR-0012"), "{error}");
}
