//! The example above each rule of discovery.

mod unusual_names;

use super::Exclusion::{self, *};
use crate::{Log, Project};

const PLAIN: &str = "# Queue orders\n";
const WITH_STATUS: &str = "# Queue orders\n\nStatus: Accepted\n";

fn load<P: Into<String>>(files: impl IntoIterator<Item = (P, &'static str)>) -> Log {
    Project::from_files(files).unwrap().load().unwrap()
}

/// The roots of a project whose files all have one text.
fn roots(paths: &str, text: &'static str) -> String {
    load(paths.split(' ').map(|path| (path, text)))
        .roots()
        .join(" ")
}

/// Why the first of these files in a root is no record.
fn exclusion(paths: &str, text: &'static str) -> Option<Exclusion> {
    let paths: Vec<String> = paths.split(' ').map(|path| format!("log/{path}")).collect();
    let files = paths.iter().map(|path| (path.as_str(), text));
    let log = load(files.chain([(".adr-dir", "log")]));
    if log.get(&paths[0]).is_some() {
        return None;
    }
    let mut passed_over = log.passed_over().iter();
    let file = passed_over.find(|file| file.path == paths[0]).unwrap();
    Some(file.exclusion)
}

#[test]
fn names_alone_show_some_roots() {
    for (paths, expected) in [
        ("docs/adr/0001-queue.md", "docs/adr"),
        ("09_Decision-Log/0001-queue.md", "09_Decision-Log"),
        ("docs/adr/billing/decisions/0001-queue.md", "docs/adr"),
        ("docs/adr-001-queue.md docs/adr-002-cache.md", "docs"),
        ("product-decisions/0001-queue.md", "product-decisions"),
        ("docs/adr/fares/FA-001-tickets.md", "docs/adr"),
        ("docs/FA-001-tickets.md docs/FA-002-passes.md", ""),
        ("docs/adr/0000-template.md", ""),
        ("docs/decisions/queue.md", ""),
        ("docs/adr-001-queue.md", ""),
        ("notes/dec-01-standup.md notes/dec-02-standup.md", ""),
        ("architecture/01-queue.md architecture/02-cache.md", ""),
    ] {
        assert_eq!(roots(paths, PLAIN), expected, "{paths}");
    }
}

#[test]
fn statuses_show_other_roots() {
    for (paths, expected) in [
        ("docs/decisions/queue.md", "docs/decisions"),
        ("docs/adr-001-queue.md", "docs"),
        (
            "architecture/01-queue.md architecture/02-cache.md",
            "architecture",
        ),
        ("architecture/01-queue.md", ""),
        ("team-adr/01-queue.md team-adr/02-cache.md", "team-adr"),
        ("guide/01-install.md guide/02-run.md", ""),
    ] {
        assert_eq!(roots(paths, WITH_STATUS), expected, "{paths}");
    }
}

#[test]
fn copies_and_the_logs_of_other_projects_are_no_roots() {
    for (paths, expected) in [
        ("node_modules/queue/docs/adr/1-a.md", ""),
        ("third_party/queue/docs/adr/1-a.md", ""),
        ("cli/test-fixtures/adr/1-a.md", ""),
        ("docs/ja/adr/1-a.md docs/adr/1-a.md", "docs/adr"),
        ("docs/ja/adr/1-a.md docs/en/adr/1-a.md", "docs/en/adr"),
        ("docs/ja/adr/1-a.md", "docs/ja/adr"),
    ] {
        assert_eq!(roots(paths, WITH_STATUS), expected, "{paths}");
    }
}

#[test]
fn a_general_folder_includes_only_its_retired_records() {
    let log = load([
        ("docs/adr-002-cache.md", WITH_STATUS),
        ("docs/archive/adr-001-queue.md", WITH_STATUS),
        ("docs/guide/01-install.md", WITH_STATUS),
    ]);
    assert_eq!(log.roots(), ["docs"]);
    let paths: Vec<&str> = log.records().map(|record| record.path()).collect();
    assert_eq!(
        paths,
        ["docs/adr-002-cache.md", "docs/archive/adr-001-queue.md"]
    );
}

#[test]
fn other_tools_settings_are_read_in_any_layout() {
    for (file, text, expected) in [
        (".adr-dir", "\n.\\notes\r\n", "notes"),
        (
            ".log4brains.yml",
            "project: { adrFolder: ./notes }",
            "notes",
        ),
        (
            ".log4brains.yml",
            "project:\n  adrFolder:\n    notes\n",
            "notes",
        ),
        ("adrs.toml", "\"adr_dir\" = '''notes'''", "notes"),
        (
            "adrs.toml",
            "\u{feff}[log]\r\nadr_dir = \"notes\"\r\n",
            "notes",
        ),
        (
            ".ocp/ocp.json",
            r#"{ "adrDir": "notes" }"#,
            "docs/adr notes",
        ),
        // The key is only quoted in these.
        (
            ".log4brains.yml",
            "about: |\n  adrFolder: notes\n",
            "docs/adr",
        ),
        (
            "adrs.toml",
            "about = '''\nadr_dir = 'notes'\n'''",
            "docs/adr",
        ),
        // These cannot be parsed.
        (".log4brains.yml", "project: [", "docs/adr"),
        ("adrs.toml", "adr_dir = ", "docs/adr"),
    ] {
        let log = load([
            (file, text),
            ("notes/0001-queue.md", PLAIN),
            ("docs/adr/0002-cache.md", PLAIN),
        ]);
        assert_eq!(log.roots().join(" "), expected, "{text}");
    }
}

#[test]
fn a_path_can_exclude_a_file() {
    for (path, expected) in [
        (".0001-queue.md", Hidden),
        ("templates/0001-short.md", Template),
        ("adr-template.md", Template),
        ("NNNN-title.md", Template),
        ("0000-template.md", Template),
        ("9999-short-template.md", Template),
        ("assets/0001-benchmark.md", Attachment),
        ("0000-index.md", Guide),
        ("README-first.md", Guide),
        ("decision-index.md", Guide),
        ("process-guide.md", Guide),
        ("adr.md", Guide),
        ("reviews/0001-queue.md", Review),
        ("0001-queue-REVIEW.md", Review),
        ("security-review.md", Review),
    ] {
        assert_eq!(super::names::why_not(path), Some(expected), "{path}");
    }
}

#[test]
fn a_decision_may_be_about_a_template_a_guide_or_a_review() {
    for path in [
        "0007-email-templates.md",
        "0000-use-template.md",
        "0000-adopt-a-template.md",
        "0004-index.md",
        "add-search-index.md",
        "process-payments.md",
        "0002-CODE-REVIEW.md",
        "0003-code-review.md",
        "0005-PREVIEW-servers.md",
        "require-code-review.md",
    ] {
        assert_eq!(super::names::why_not(path), None, "{path}");
    }
}

#[test]
fn a_neighbour_can_exclude_a_file() {
    for (file, neighbour, expected) in [
        ("ja/0001-queue.md", "0001-queue.md", Translation),
        ("pt-BR/0001-queue.md", "0001-queue.md", Translation),
        ("ja/0001-queue.md", "en/0001-queue.md", Translation),
        ("0001-queue.ja.md", "0001-queue.md", Translation),
        ("0001-queue_ja.md", "0001-queue.md", Translation),
        ("0001-queue.zh_Hans.md", "0001-queue.md", Translation),
        ("0001-queue.ja.md", "0001-queue.en.md", Translation),
        ("0001-queue-review.md", "0001-queue.md", Review),
        (
            "0001-queue/01-context.md",
            "0001-queue/README.md",
            FurtherFile,
        ),
        ("01-billing/README.md", "01-billing/001-queue.md", Guide),
    ] {
        let both = format!("{file} {neighbour}");
        assert_eq!(exclusion(&both, PLAIN), Some(expected), "{both}");
        assert_eq!(exclusion(file, PLAIN), None, "{file} alone");
        let reversed = format!("{neighbour} {file}");
        assert_eq!(exclusion(&reversed, PLAIN), None, "{reversed}");
    }
    let notes = "0001-queue/notes.md 0001-queue/README.md";
    assert_eq!(exclusion(notes, PLAIN), Some(FurtherFile));
    assert_eq!(exclusion("de-facto/0001-a.md 0001-a.md", PLAIN), None);
}

#[test]
fn the_readme_of_a_numbered_root_is_no_record() {
    let log = load([
        ("09-decisions/README.md", PLAIN),
        ("09-decisions/1-queue.md", PLAIN),
    ]);
    let paths: Vec<&str> = log.records().map(|record| record.path()).collect();
    assert_eq!(paths, ["09-decisions/1-queue.md"]);
}

#[test]
fn a_file_without_a_number_must_show_that_it_is_a_record() {
    let with_id = "# Queue\n\nID: ADR-4\nStatus: Accepted\n";
    let with_decision = "# Queue\n\nStatus: Accepted\n\n## Decision\n\nQueue orders.\n";
    let without_status = "# Queue\n\n## Decision\n\nQueue orders.\n";
    for (path, text, expected) in [
        ("adr-queue.md", PLAIN, None),
        ("ADRXXX-queue.md", PLAIN, None),
        ("adrift.md", PLAIN, Some(NoSignOfARecord)),
        ("queue.md", with_id, None),
        ("queue.md", with_decision, None),
        ("queue.md", without_status, Some(NoSignOfARecord)),
        ("roadmap.md", WITH_STATUS, Some(NoSignOfARecord)),
    ] {
        assert_eq!(exclusion(path, text), expected, "{path}: {text}");
    }
}

#[test]
fn a_file_can_say_that_it_is_a_translation() {
    let text = "---\ntranslation_of: 0004-queue.md\n---\n# Cola\n";
    assert_eq!(exclusion("0004-cola.md", text), Some(Translation));
}
