//! Antora's `xref:` starts from the folder `pages`, wherever it stands.

use crate::sandbox::Sandbox;

const POLL: &str = "modules/team/pages/adr/0001-poll.adoc";

fn project(link: &str) -> Sandbox {
    Sandbox::with(&[
        (
            POLL,
            &format!("= Poll\n\n* Status: accepted\n\n== Decision\n\nSee {link}[the queue].\n"),
        ),
        (
            "modules/team/pages/adr/0002-queue.adoc",
            "= Queue\n\n* Status: accepted\n",
        ),
    ])
}

#[test]
fn a_link_from_the_folder_of_pages_is_sound_and_follows_its_record() {
    let project = project("xref:adr/0002-queue.adoc");
    project.adr("check --strict").ok();
    project.adr("renumber 2 --to 7 --write").ok();
    assert!(project.read(POLL).contains("xref:adr/0007-queue.adoc["));
}

#[test]
fn a_broken_one_is_repaired_in_the_same_form() {
    let project = project("xref:adr/drafts/0002-queue.adoc");
    project
        .adr("check --strict")
        .says(1, "link to `adr/0002-queue.adoc`");
    project.adr("check --fix --write").ok();
    assert!(project.read(POLL).contains("xref:adr/0002-queue.adoc["));
}
