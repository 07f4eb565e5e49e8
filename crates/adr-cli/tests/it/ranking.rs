//! What `adr for` takes from git, and how it prints its answer.

use crate::sandbox::Sandbox;

fn project(records: usize) -> Sandbox {
    let project = Sandbox::with(&[]);
    for number in 1..=records {
        let text = format!(
            "# Choice {number}\n\nStatus: Accepted\n\n## Decision\n\nWe keep <b> in *all* pages.\n"
        );
        project.write(&format!("docs/adr/{number:04}-x.md"), text);
    }
    project
}

#[test]
fn a_citation_near_the_change_comes_before_a_far_one() {
    let project = project(3);
    let filler = "select 1;\n".repeat(100);
    let file = "my queries.sql";
    project.write(file, format!("-- ADR-3\n{filler}-- ADR-1\n-- ADR-2\n"));
    project.commit();
    project.write(file, format!("-- ADR-3\n{filler}-- ADR-1\nselect 2;\n"));
    let answer = project.json("for --base main");
    let whys = [0, 1, 2].map(|at| answer["results"][at]["why"].clone());
    assert_eq!(
        whys,
        [
            "cited in a removed line of my queries.sql",
            "cited at my queries.sql:102, near the change",
            "cited at my queries.sql:1, far from the change",
        ]
    );
}

#[test]
fn a_record_is_found_by_the_commits_that_cite_it() {
    let project = project(3);
    project.commit();
    for (file, message) in [
        ("cart.ts", "Bundle,discounts,(ADR-1)"),
        ("ship.ts", "Parcels,(ADR-2)"),
    ] {
        project.write(file, "x");
        project.git("add -A");
        project.git(&format!("commit -qm {message}"));
    }
    for (question, basis) in [
        ("for cart.ts", "file-history"),
        ("for --about bundle,discount", "task-history"),
    ] {
        let answer = project.json(question);
        let results = answer["results"].as_array().unwrap();
        assert_eq!(results.len(), 1, "{question}");
        assert_eq!(results[0]["id"], "ADR-0001");
        assert_eq!(results[0]["basis"], basis);
    }
}

#[test]
fn the_text_shows_five_records_and_names_the_rest() {
    let project = project(7);
    project.write("docs/adr/0001-x.md", "# Locks\n\nStatus: Proposed\n");
    project.write("a.ts", "ADR-1, ADR-2, ADR-3, ADR-4, ADR-5, ADR-6, ADR-7");
    let text = project.adr("for a.ts").ok();
    assert_eq!(text.matches("  rule: We keep").count(), 5, "{text}");
    assert!(
        text.ends_with("2 more: ADR-0002, ADR-0001 (proposed); --limit shows them.\n"),
        "{text}"
    );
    assert!(project.adr("for a.ts -n 7").ok().contains("Locks"));
    assert_eq!(project.json("for a.ts -n 2")["omitted"], 5);

    let markdown = project.adr("for a.ts --format markdown").ok();
    assert!(
        markdown.starts_with("- **ADR-0007** (live) Choice 7\n  - Rule: We keep"),
        "{markdown}"
    );
    assert!(!markdown.contains("<b>"), "{markdown}");
}

#[test]
fn a_task_with_no_word_is_an_error_unless_there_are_files() {
    let project = project(1);
    project.adr("for --about=?").says(2, "no word");
    project
        .adr("for a.ts --about=")
        .says(0, "No current decision");
}
