use crate::sandbox::Sandbox;

const FAULTY: &str = "# 1. Poll\n\nDate: 2024-01-01\nStatus: Acceptd\n\n## Decision\n\nWe poll the orders table every ten seconds.\n";
const AMENDING: &str = "# 2. Queue\n\nDate: 2024-01-02\nStatus: Accepted\nAmends: ADR-1\n";

fn on_a_branch() -> Sandbox {
    let repo = Sandbox::with(&[
        ("adr/0001-poll.md", FAULTY),
        ("adr/0002-queue.md", AMENDING),
    ]);
    repo.commit().git("switch --quiet --create work");
    repo
}

fn codes(repo: &Sandbox, args: &str) -> Vec<String> {
    let checked = repo.json(&format!("check {args}"));
    checked["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| finding["code"].as_str().unwrap().into())
        .collect()
}

#[test]
fn an_old_fault_never_blocks() {
    let repo = on_a_branch();
    repo.adr("check").says(1, "adr/0001-poll.md:4");
    std::fs::remove_file(repo.path("adr/0001-poll.md")).unwrap();
    repo.write(
        "adr/old/0001-polling.md",
        format!("<!-- moved -->\n{FAULTY}\nMore.\n"),
    );
    repo.adr("check --base main --strict").ok();
}

#[test]
fn a_changed_line_a_new_file_and_a_fault_elsewhere_block() {
    let repo = on_a_branch();
    repo.write("adr/0001-poll.md", FAULTY.replace("Acceptd", "Soon"));
    repo.write("adr/0003-new.md", "# 3. New\n\nStatus: Proposed\n");
    assert_eq!(codes(&repo, "--base main"), ["status-word", "date-format"]);
    std::fs::remove_file(repo.path("adr/0001-poll.md")).unwrap();
    assert_eq!(
        codes(&repo, "--base main"),
        ["missing-target", "date-format"]
    );
}

#[test]
fn staged_reads_the_index_and_not_the_working_tree() {
    let repo = on_a_branch();
    repo.write(
        "adr/0002-queue.md",
        AMENDING.replace("2024-01-02", "Monday"),
    );
    repo.adr("check --staged").ok();
    repo.git("add --all");
    repo.write("adr/0002-queue.md", AMENDING);
    assert_eq!(codes(&repo, "--staged"), ["date-format"]);
}

#[test]
fn a_number_that_another_branch_took_is_reported_and_not_handed_out() {
    let repo = on_a_branch();
    repo.git("switch --quiet main");
    repo.adr("new Theirs").ok();
    repo.commit().git("switch --quiet work");
    repo.write(
        "adr/0003-ours.md",
        "# 3. Ours\n\nDate: 2024-01-03\nStatus: Proposed\n",
    );
    repo.adr("check --base main")
        .says(1, "main has since given to adr/0003-theirs.md");
    repo.adr("renumber 3 --write").ok();
    assert!(repo.read("adr/0004-ours.md").starts_with("# 4. Ours"));
    repo.adr("check --base main").ok();
}

#[test]
fn a_missing_ref_or_a_shallow_clone_gets_the_command_that_fixes_it() {
    let repo = on_a_branch();
    repo.adr("check --base origin/dev")
        .says(2, "git fetch origin dev");
    repo.adr("check --base --output=x").says(2, "no revision");
    repo.write("a", "");
    repo.commit().git(&format!(
        "clone --quiet --depth=1 --no-single-branch file://{} ../shallow",
        repo.path("").display()
    ));
    repo.adr("-C ../shallow check --base origin/main")
        .says(2, "git fetch --unshallow");
}

#[test]
fn every_format_gives_the_finding() {
    let repo = on_a_branch();
    repo.adr("check --format github").says(
        1,
        "::error file=adr/0001-poll.md,line=4,title=status-word::",
    );
    assert_eq!(
        repo.json("check --format sarif")["runs"][0]["results"][0]["ruleId"],
        "status-word"
    );
    repo.adr("check --explain cycle").says(0, "# cycle");
    repo.adr("config checks.status-word warning").ok();
    repo.adr("check").says(0, "1 warning");
    assert_eq!(repo.adr("check --strict").code, 1);
}

#[test]
fn fix_adds_the_missing_side_and_follows_a_moved_record() {
    let repo = Sandbox::with(&[
        ("adr/archive/0001-a.md", "Status: Accepted\n"),
        (
            "adr/0002-b.md",
            "Status: Accepted\nSupersedes: [ADR-1](0001-a.md)\n",
        ),
    ]);
    repo.adr("check --fix --write").ok();
    repo.adr("check --strict").ok();
    assert_eq!(
        repo.read("adr/archive/0001-a.md"),
        "Status: Superseded by [ADR-2](../0002-b.md)\n"
    );
}

#[test]
fn the_index_keeps_all_outside_its_block_and_follows_changes() {
    let repo = Sandbox::with(&[
        ("adr/0001-a.md", "# A | <b>\n\nStatus: Proposed\n"),
        ("adr/README.md", "Ours\r\n"),
    ]);
    repo.adr("index --write").ok();
    let fresh = repo.read("adr/README.md") + "After\r\n";
    assert!(fresh.starts_with("Ours\r\n\r\n<!--") && fresh.contains("| A \\| &lt;b> | proposed |"));
    repo.write("adr/README.md", fresh.replace("|---|", "<<<<<<< HEAD\r\n"));
    assert_eq!(codes(&repo, ""), ["stale-index"]);
    repo.adr("accept 1 --write").ok();
    assert_eq!(
        repo.read("adr/README.md"),
        fresh.replace("proposed", "live")
    );
    repo.adr("config checks.stale-index off").ok();
    repo.adr("deprecate 1 --write").ok();
    assert!(repo.read("adr/README.md").contains("live"));
}

#[test]
fn fix_names_what_it_cannot_repair_and_repairs_the_rest() {
    let project = Sandbox::with(&[
        ("adr/0001-a.md", "Status: Accepted\n"),
        (
            "adr/0002-b.md",
            "---\nstatus: accepted\n\n# No closing line\n",
        ),
        ("adr/0003-c.md", "Status: Superseded by ADR-4\n"),
        (
            "adr/0004-d.md",
            "Status: Accepted\nSupersedes: ADR-1, ADR-2\n",
        ),
    ]);
    project.adr("check --fix --write").says(
        1,
        "not repaired: cannot safely edit the header of adr/0002-b.md",
    );
    assert_eq!(
        project.json("check")["findings"].as_array().unwrap().len(),
        1
    );
}
