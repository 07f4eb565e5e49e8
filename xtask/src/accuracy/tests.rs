use super::figures::{Figure, Figures};
use super::source::{self, Source};
use super::{Scored, import, judge, labels, listing};
use crate::workspace::files_below;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::Path;

fn score(table: &str, records: Value) -> Scored {
    let labels = labels::parse(&table.replace(" | ", "\t")).unwrap();
    let records = listing::parse(json!({ "records": records }).to_string().as_bytes()).unwrap();
    judge::log(&labels, &records, &labels.paths())
}

fn write(path: &Path, text: &str) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

#[test]
fn each_kind_of_disagreement_is_counted() {
    let table = "path | kind | effective | superseded_by | note
right | record | superseded | killed | -
misled | record | superseded | killed | -
killed | record | live | - | -
missed | record | deprecated | - | -
trimmed | record | live | - | -
lost | record | partial | - | -
unclear | record | ambiguous | - | -
standing | record | ambiguous | - | in force
index | other | - | - | -";
    let scored = score(
        table,
        json!([
            { "path": "right", "effective": "superseded", "superseded_by": ["killed"] },
            { "path": "misled", "effective": "superseded", "superseded_by": ["right"] },
            { "path": "killed", "effective": "rejected" },
            { "path": "missed", "effective": "live" },
            { "path": "trimmed", "effective": "partial" },
            { "path": "unclear", "effective": "deprecated" },
            { "path": "standing", "effective": "deprecated" },
            { "path": "index", "effective": "unknown" },
            { "path": "invented", "effective": "live" },
        ]),
    );
    assert_eq!(
        scored.figures.to_string(),
        "false dead 2; verdict 3/6; retired 2/3; silent 1/4; noise 0/0; right logs 0/1; partial 0/1, false 1; exact 2/6; \
         successors 1/2, wrong 1; dropped 1; phantom 2; whole logs 0/1; failed runs 0"
    );
    assert_eq!(scored.disagreements.len(), 8);
    assert_eq!(
        scored.disagreements[1],
        "killed: wrong verdict, false dead: labelled live, got rejected"
    );
}

#[test]
fn a_doubt_ends_a_silence_or_is_noise() {
    let table = "path\tkind\teffective\tsuperseded_by\tnote
told\trecord\tpartial\t-\t-
hidden\trecord\tpartial\t-\t-
troubled\trecord\tlive\t-\t-
sound\trecord\tlive\t-\t-";
    let labels = labels::parse(table).unwrap();
    let listed = ["told", "hidden", "troubled", "sound"]
        .map(|path| json!({ "path": path, "effective": "live" }));
    let mut records = listing::parse(json!({ "records": listed }).to_string().as_bytes()).unwrap();
    let doubts = json!({ "doubts": [{ "record": "told" }, { "record": "troubled" }] });
    listing::mark_doubted(&mut records, doubts.to_string().as_bytes()).unwrap();
    let figures = judge::log(&labels, &records, &labels.paths()).figures;
    assert!(
        figures.to_string().contains("silent 1/2; noise 1/2; "),
        "{figures}"
    );
}

#[test]
fn entries_of_a_single_file_are_matched_by_line() {
    let table = "path | line | effective | superseded_by | note
log.md | 3 | superseded | 9 | -
log.md | 9 | live | - | -";
    let scored = score(
        table,
        json!([
            { "key": "log.md#1", "path": "log.md", "line": 3, "effective": "superseded", "superseded_by": ["log.md#2"] },
            { "key": "log.md#2", "path": "log.md", "line": 9, "effective": "live" },
            { "key": "log.md#3", "path": "log.md", "line": 20, "effective": "live" },
        ]),
    );
    assert_eq!(scored.figures.get(Figure::ExactStatus), 2);
    assert_eq!(scored.figures.get(Figure::RightSuccessors), 1);
    assert_eq!(
        scored.disagreements,
        ["log.md#3: phantom: no decision starts here"]
    );
}

#[test]
fn only_a_gain_passes_the_baseline() {
    let none = Figures::default();
    for (figure, more_is_better, fewer_is_better) in [
        (Figure::RetiredFound, true, false),
        (Figure::FalseDead, false, true),
        (Figure::Records, false, false),
    ] {
        let mut one = Figures::default();
        one.add(figure);
        assert!(one.changes_since(&one.to_table()).unwrap().is_empty());
        assert_eq!(
            one.changes_since(&none.to_table()).unwrap()[0].is_better(),
            more_is_better
        );
        assert_eq!(
            none.changes_since(&one.to_table()).unwrap()[0].is_better(),
            fewer_is_better
        );
    }
    assert!(none.changes_since("logs\t0\n").is_err());
}

#[test]
fn an_import_keeps_none_of_the_text() {
    let scratch = tempfile::tempdir().unwrap();
    let log = scratch.path().join("spring/shop");
    let source = "repo: example/shop\ncommit: abc123\nlicense: MIT\nroots: adr\n";
    write(&log.join("SOURCE"), source);
    write(&log.join("tree/adr/1.md"), "We ship on Fridays");
    write(&log.join("tree/.adr-dir"), "adr");
    write(
        &log.join("truth.tsv"),
        "path\tquote\teffective\tsuperseded_by\tnote\nadr/1.md\tWe ship\tambiguous\t-\tlive or partial: Fridays\n",
    );

    let stored = scratch.path().join("stored");
    import::set(&scratch.path().join("spring"), &stored).unwrap();

    assert_eq!(
        files_below(&stored).unwrap(),
        ["spring/shop/SOURCE", "spring/shop/truth.tsv"]
    );
    assert_eq!(
        std::fs::read_to_string(stored.join("spring/shop/truth.tsv")).unwrap(),
        "path\teffective\tsuperseded_by\tnote\nadr/1.md\tambiguous\t-\tin force\n"
    );
    let stored_source = std::fs::read_to_string(stored.join("spring/shop/SOURCE")).unwrap();
    assert_eq!(stored_source, format!("{source}unlabelled: .adr-dir\n"));
}

/// Commits everything, and gives the commit's hash.
fn commit(repository: &Path) -> String {
    source::git(repository, &["add", "--all"]).unwrap();
    let settings = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "-c",
        "commit.gpgsign=false",
    ];
    source::git(
        repository,
        &[&settings[..], &["commit", "--message=step"]].concat(),
    )
    .unwrap();
    let head = std::process::Command::new("git")
        .args(["rev-parse", "HEAD"])
        .current_dir(repository)
        .output()
        .unwrap();
    String::from_utf8(head.stdout).unwrap().trim().into()
}

#[test]
fn a_clone_holds_the_sampled_files_as_they_were_at_the_pinned_commit() {
    let scratch = tempfile::tempdir().unwrap();
    let upstream = scratch.path().join("upstream");
    write(&upstream.join("adr/1 [draft].md"), "then\r\n");
    write(&upstream.join("adr/2.md"), "not in the sample");
    source::git(&upstream, &["init"]).unwrap();
    source::git(&upstream, &["config", "uploadpack.allowFilter", "true"]).unwrap();
    let pinned = commit(&upstream);
    write(&upstream.join("adr/1 [draft].md"), "now");
    commit(&upstream);
    let text = format!(
        "repo: file://{}\ncommit: {pinned}\nlicense: MIT\nroots: adr\n",
        upstream.display()
    );
    write(&scratch.path().join("SOURCE"), &text);
    let source = Source::read(scratch.path()).unwrap();
    let files = BTreeSet::from(["adr/1 [draft].md".to_owned()]);

    let clones = scratch.path().join("clones");
    let clone = source.clone_into(&clones, &files).unwrap();
    assert_eq!(files_below(&clone).unwrap(), ["adr/1 [draft].md"]);
    assert_eq!(
        std::fs::read_to_string(clone.join("adr/1 [draft].md")).unwrap(),
        "then\r\n"
    );

    std::fs::rename(&upstream, scratch.path().join("gone")).unwrap();
    assert_eq!(
        source.clone_into(&clones, &files).unwrap(),
        clone,
        "a second run needs no network"
    );
    let error = source
        .clone_into(&scratch.path().join("fresh"), &files)
        .unwrap_err();
    assert!(error.to_string().contains("--copies"), "{error}");
}

#[test]
fn every_stored_set_is_readable_and_has_a_baseline_of_its_size() {
    let stored = crate::workspace::root().join("testdata/accuracy");
    let sets = super::subfolders(&stored).unwrap();
    assert!(!sets.is_empty());
    for set in sets {
        let set = stored.join(set);
        let mut figures = Figures::default();
        for log in super::subfolders(&set).unwrap() {
            Source::read(&set.join(&log)).unwrap();
            let labels = labels::read(&set.join(&log)).unwrap();
            figures.add_all(&judge::log(&labels, &[], &labels.paths()).figures);
        }
        let baseline = std::fs::read_to_string(set.join(super::BASELINE)).unwrap();
        let size = format!(
            "logs\t{}\nrecords\t{}\n",
            figures.get(Figure::Logs),
            figures.get(Figure::Records)
        );
        assert!(
            baseline.starts_with(&size),
            "{} needs `--write-baseline`",
            set.display()
        );
    }
}
