use adr_core::{Effective, Project};
use proptest::prelude::*;
use std::collections::BTreeMap;

fn header() -> impl Strategy<Value = String> {
    "Status: (Accepted|Proposed|Rejected|Deprecated|Superseded|Superseded by ADR-[1-7]|Hmm)\n\
     ((Supersedes|Superseded by|Amends): (the retries of )?ADR-[1-7]\n){0,3}"
}

/// The status of each number. A record's folder decides where it sorts.
fn statuses(records: &[(String, String)]) -> BTreeMap<String, Effective> {
    let files = records
        .iter()
        .zip(1..)
        .map(|((folder, text), n)| (format!("adr/{folder}/000{n}-x.md"), text.clone()));
    let log = Project::from_files(files).unwrap().load().unwrap();
    log.records()
        .map(|record| (record.id().to_owned(), record.effective()))
        .collect()
}

const PIECES: &str = "(Status|Supersedes|superseded by|ADR-|状態|を置換|löst|xref:|---|===|```|<!--|-->|~~|\\*\\*|\\.\\. |\
    [-#:|>\\[\\]()<`_§.,;{}\"' \n\r\t\u{a0}]|[0-9]{1,8}|2024-01-|\n## Status\n|\n### 01. |\\PC){0,60}";

proptest! {
    #[test]
    fn the_order_of_files_never_changes_a_status(records in prop::collection::vec(("[p-z]", header()), 1..7)) {
        let in_order: Vec<_> = records.iter().map(|(_, text)| ("p".to_owned(), text.clone())).collect();
        prop_assert_eq!(statuses(&records), statuses(&in_order));
    }

    #[test]
    fn adding_a_proposed_record_retires_nothing(
        mut records in prop::collection::vec(("p", header()), 1..7),
        added in "Status: Proposed\n((Supersedes|Superseded by): ADR-[1-7]\n){0,3}",
    ) {
        let before = statuses(&records);
        records.push(("p".into(), added));
        let after = statuses(&records);
        prop_assert!(before.iter().all(|(id, status)| status.is_retired() || !after[id].is_retired()), "{after:?}");
    }

    #[test]
    fn any_input_gives_a_record(text in PIECES, bytes in any::<Vec<u8>>()) {
        let names = ["0001-a.md", "0002-b.rst", "0003-c.adoc", "1.4.2-d.md"];
        let files = names.map(|name| (format!("adr/{name}"), text.clone().into_bytes()));
        let log = Project::from_files(files.into_iter().chain([("adr/0004-e.md".into(), bytes)])).unwrap().load().unwrap();
        prop_assert_eq!(log.records().len(), 5);
        for body in log.records().filter_map(|record| record.body().ok()) {
            prop_assert!(body.decision().is_none_or(|decision| body.whole().text.contains(decision.text)));
        }
    }
}

proptest! {
    /// On disk, a record's opening is read first, and often alone.
    #[test]
    fn reading_only_the_opening_changes_nothing(
        top in "(---\nstatus: draft\n(---\n)?)?# A\n\n(## Status\n\n(Accepted|Superseded by \\[it\\]|Draft <!--)\n\n)?## Context\n",
        bottom in "(\n-->\n|\n---\n|\n## Status\n\nRejected\n|\n\\[it\\]: 0002-b\\.md\n){0,3}",
    ) {
        let files = [("adr/0001-a.md", format!("{top}{}{bottom}", "words\n".repeat(400))), ("adr/0002-b.md", String::new()), (".adr.yaml", String::new())];
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("adr")).unwrap();
        files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
        let seen = |project: Project| project.load().unwrap().find("1").map(|record| format!("{record:?} {:?} {}", record.evidence(), record.successors().len())).unwrap();
        prop_assert_eq!(seen(Project::open(folder.path()).unwrap()), seen(Project::from_files(files).unwrap()));
    }
}
