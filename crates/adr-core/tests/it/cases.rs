use adr_core::Project;
use std::path::Path;

#[test]
fn every_case_has_its_labelled_statuses() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/cases");
    let mut rows = 0;
    for case in cases
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_dir())
    {
        let tree = case.join("tree");
        let files = ignore::WalkBuilder::new(&tree)
            .standard_filters(false)
            .build()
            .map(|e| e.unwrap().into_path());
        let files = files.filter(|path| path.is_file()).map(|path| {
            (
                path.strip_prefix(&tree)
                    .unwrap()
                    .to_str()
                    .unwrap()
                    .replace('\\', "/"),
                std::fs::read(&path).unwrap(),
            )
        });
        let log = Project::from_files(files).unwrap().load().unwrap();
        for row in std::fs::read_to_string(case.join("truth.tsv"))
            .unwrap()
            .lines()
            .skip(1)
        {
            let [path, kind, _, effective, successors, note] =
                row.split('\t').collect::<Vec<_>>()[..]
            else {
                panic!("a short row in {case:?}")
            };
            let record = log.get(path);
            assert_eq!(record.is_some(), kind == "record", "{case:?} {path}");
            let Some(record) = record else { continue };
            if effective == "ambiguous" {
                continue;
            }
            // No status is inferred from prose, so a doubt is the right answer.
            if note.starts_with("prose-only") {
                assert!(!record.doubts().is_empty(), "{case:?} {path}");
                continue;
            }
            assert_eq!(record.effective().name(), effective, "{case:?} {path}");
            if effective == "superseded" {
                let found: Vec<&str> = record
                    .successors()
                    .into_iter()
                    .map(|record| record.path())
                    .collect();
                assert_eq!(
                    if found.is_empty() {
                        "-".into()
                    } else {
                        found.join(",")
                    },
                    successors,
                    "{case:?}"
                );
            }
            rows += 1;
        }
    }
    assert!(rows > 60, "only {rows} labelled records were found");
}
