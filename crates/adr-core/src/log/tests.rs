use super::resolve::{Resolver, Surroundings};
use crate::claims::Reference;
use crate::{Log, Project};

const ACCEPTED: &str = "Status: Accepted\n";

fn log(files: &[(&str, &str)]) -> Log {
    let files = files
        .iter()
        .map(|(name, header)| (format!("docs/adr/{name}"), format!("# A title\n\n{header}")));
    Project::from_files(files).unwrap().load().unwrap()
}

/// One other document, and the given remotes.
struct Given(Vec<String>);

impl Surroundings for Given {
    fn has_file(&self, path: &str) -> bool {
        path == "docs/adr/0001-poll-notes.md"
    }

    fn remotes(&self) -> &[String] {
        &self.0
    }
}

#[test]
fn a_link_is_resolved_from_what_the_resolver_is_given() {
    let log = log(&[("0001-poll.md", ACCEPTED), ("0002-queue.md", ACCEPTED)]);
    let poll = log.find("1").unwrap().index;
    let site = log.find("2").unwrap().site().without_guessing();
    let url = "https://example.com/acme/shop/blob/team/main/docs/adr/0001-poll.md";
    for (target, remote, is_poll) in [
        ("0001-poll.html", None, true),
        ("docs/adr/0001-poll.md", None, true),
        ("0001-poll/README.md", None, true),
        ("decisions:0001-poll.adoc", None, true),
        ("0007-poll.md", None, true),
        ("0001-poll-orders.md", None, true),
        ("0001-use-rust.md", None, false),
        ("0001-poll-notes.md", None, false),
        ("../plans/0001-poll.md", None, false),
        ("../../../billing/docs/adr/0001-poll.md", None, false),
        (url, Some("git@example.com:Acme/shop.git"), true),
        (url, Some("git@example.com:acme/billing.git"), false),
        (url, None, false),
    ] {
        let given = Given(remote.map(String::from).into_iter().collect());
        let resolver = Resolver {
            surroundings: &given,
            ..log.resolver()
        };
        let reference = Reference {
            target: Some(target.into()),
            ..Reference::default()
        };
        let end = resolver.resolve(&reference, site).end;
        assert_eq!(end.local() == Some(poll), is_poll, "{target} {remote:?}");
    }
}

#[test]
fn a_scope_in_brackets_is_named_unless_it_is_a_remark_in_prose() {
    for (statement, part) in [
        ("Supersedes: ADR-1 (the retry rule)", Some("the retry rule")),
        (
            "Supersedes in part: ADR-1 (the retry rule)",
            Some("the retry rule"),
        ),
        (
            "\n> Supersedes in part ADR-1 (the retry rule)",
            Some("the retry rule"),
        ),
        ("\n> Supersedes the retries of ADR-1 (see below)", None),
        ("Supersedes: ADR-1 for retries", None),
        ("Supersedes: ADR-1", None),
    ] {
        let header = format!("{ACCEPTED}{statement}\n");
        let log = log(&[("0001-poll.md", ACCEPTED), ("0002-queue.md", &header)]);
        let relation = log.relations().next().expect(statement);
        assert_eq!(relation.named_part(), part, "{statement}");

        let stated = relation.statements().next().unwrap();
        let text = stated.record.text().unwrap();
        assert_eq!(text[stated.span()].trim(), statement.trim());
    }
}

#[test]
fn sections_stay_with_their_own_container() {
    let two =
        "Status: Accepted\n\n### 01. A\n\nStatus: Accepted\n\n### 02. B\n\nStatus: Accepted\n";
    let log = log(&[
        ("1.0.0-orders.md", two),
        ("1.0.1-plain.md", ACCEPTED),
        ("1.0.2-returns.md", two),
    ]);
    let mut all: Vec<_> = log.records_and_sections().collect();
    all.sort();
    let ids: Vec<&str> = all.iter().map(|record| record.id()).collect();
    assert_eq!(
        ids.join(" "),
        "ADR-1.0.0 ADR-1.0.0#01 ADR-1.0.0#02 ADR-1.0.1 ADR-1.0.2 ADR-1.0.2#01 ADR-1.0.2#02"
    );
    assert_eq!(all[5].container(), Some(all[4]));
    assert_eq!(all[5].sections().len(), 0);
}
