//! A link by URL names a record only if it leads to this repository.

use crate::sandbox::Sandbox;

const OURS: &str = "https://example.com/bakery/ovens";
const OLD: &str = "docs/adr/0001-wood.md";

/// A repository whose second record supersedes whatever is at the URL.
fn superseding(url: &str) -> Sandbox {
    let newer = format!("# 2. Gas\n\nStatus: Accepted\nSupersedes: [ADR-0001]({url})\n");
    let project = Sandbox::with(&[
        (OLD, "# 1. Wood\n\nStatus: Accepted\n"),
        ("docs/adr/0002-gas.md", &newer),
    ]);
    project.commit();
    project
}

fn statuses(url: &str, remote: &str) -> String {
    let project = superseding(url);
    project.git(&format!("remote add origin {remote}"));
    project.statuses()
}

#[test]
fn a_remote_is_known_in_each_way_of_writing_it() {
    for remote in [
        OURS,
        "https://example.com/bakery/ovens.git",
        "https://example.com/Bakery/Ovens",
        "git@example.com:bakery/ovens.git",
        "ssh://git@example.com/bakery/ovens.git",
    ] {
        assert_eq!(
            statuses(&format!("{OURS}/blob/main/{OLD}"), remote),
            "superseded live",
            "{remote}"
        );
    }
}

#[test]
fn the_urls_of_the_usual_hosts_are_followed() {
    for view in [
        "blob/main",
        "blob/release/spring",
        "tree/1a2b3c4",
        "-/blob/main",
        "src/main",
        "src/branch/main",
    ] {
        assert_eq!(
            statuses(&format!("{OURS}/{view}/{OLD}"), OURS),
            "superseded live",
            "{view}"
        );
    }
}

#[test]
fn the_same_path_in_another_repository_retires_nothing() {
    for repository in ["bakery/vans", "dairy/ovens", "ery/ovens", "bakery/oven"] {
        let url = format!("https://example.com/{repository}/blob/main/{OLD}");
        assert_eq!(statuses(&url, OURS), "live live", "{repository}");
    }
}

#[test]
fn any_remote_counts_so_a_fork_reads_as_its_upstream_does() {
    let project = superseding(&format!("{OURS}/blob/main/{OLD}"));
    project.git("remote add origin https://example.com/fork/ovens.git");
    assert_eq!(project.statuses(), "live live");
    project.git(&format!("remote add upstream {OURS}.git"));
    assert_eq!(project.statuses(), "superseded live");
}

#[test]
fn a_linked_worktree_has_the_remotes_of_its_repository() {
    let project = superseding(&format!("{OURS}/blob/main/{OLD}"));
    project.git(&format!("remote add origin {OURS}"));
    project.git("worktree add --quiet ../second");
    assert_eq!(
        project.json("-C ../second status")["records"][0]["effective"],
        "superseded"
    );
}

#[test]
fn without_a_remote_a_url_names_a_successor_but_retires_nothing() {
    let project = superseding(&format!("{OURS}/blob/main/{OLD}"));
    assert_eq!(project.statuses(), "live live");

    project.write("docs/adr/0002-gas.md", "# 2. Gas\n\nStatus: Accepted\n");
    project.write(
        OLD,
        format!(
            "# 1. Wood\n\nStatus: Superseded by [gas]({OURS}/blob/main/docs/adr/0002-gas.md)\n"
        ),
    );
    assert_eq!(
        project.json("status")["records"][0]["superseded_by"][0],
        "docs/adr/0002-gas.md"
    );
}
