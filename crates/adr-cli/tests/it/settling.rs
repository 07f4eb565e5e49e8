//! `adr doubts confirm`, `dismiss` and `--review`, and what a doubt does to a check and to the archive.

use crate::sandbox::Sandbox;

const POLL: &str = "docs/adr/0001-poll.md";
const QUEUE: &str = "docs/adr/0002-queue.md";
const ACCEPTED: &str = "Status: Accepted";
const REPLACES: &str = "This decision replaces ADR-0001.";
const A_PART_HOLDS: &str = "The retry rule of ADR-0001 still applies.";

fn record(title: &str, header: &str, body: &str) -> String {
    format!(
        "# {title}\n\nDate: 2026-01-02\n{header}\n\n## Decision\n\nWe take orders in.\n\n{body}\n"
    )
}

/// Two records, each given by its header and the end of its body.
fn log(poll: (&str, &str), queue: (&str, &str)) -> Sandbox {
    Sandbox::with(&[
        (POLL, &record("1. Poll", poll.0, poll.1)),
        (QUEUE, &record("2. Queue", queue.0, queue.1)),
    ])
}

fn kinds(sandbox: &Sandbox) -> Vec<String> {
    let found = sandbox.json("doubts");
    let doubts = found["doubts"].as_array().unwrap().iter();
    doubts
        .map(|doubt| doubt["kind"].as_str().unwrap().into())
        .collect()
}

/// Confirms the one doubt, which must be of this kind and then be gone, and gives the statuses afterwards.
#[track_caller]
fn confirmed(sandbox: &Sandbox, kind: &str, flags: &str) -> String {
    assert_eq!(kinds(sandbox), [kind]);
    let fingerprint = sandbox.json("doubts")["doubts"][0]["fingerprint"].to_string();
    let before = sandbox.files();
    sandbox
        .adr(&format!("doubts confirm {fingerprint} {flags}"))
        .says(0, "add --write");
    assert_eq!(sandbox.files(), before);
    sandbox
        .adr(&format!("doubts confirm {fingerprint} {flags} --write"))
        .ok();
    assert!(kinds(sandbox).is_empty());
    sandbox.adr("check").ok();
    sandbox.statuses()
}

#[test]
fn a_replacement_in_prose_is_written_into_both_headers() {
    let sandbox = log((ACCEPTED, ""), (ACCEPTED, REPLACES));
    assert_eq!(confirmed(&sandbox, "told-elsewhere", ""), "superseded live");
    assert!(
        sandbox
            .read(POLL)
            .contains("Status: Superseded by [ADR-0002]")
    );
    assert!(sandbox.read(QUEUE).contains("Supersedes: [ADR-0001]"));

    let sandbox = log((ACCEPTED, ""), (ACCEPTED, REPLACES));
    let flags = "--partial 'the retry rule'";
    assert_eq!(confirmed(&sandbox, "told-elsewhere", flags), "partial live");
    for file in [POLL, QUEUE] {
        assert!(sandbox.read(file).contains("(the retry rule)"), "{file}");
    }
}

#[test]
fn the_successor_may_since_have_ended_or_state_no_status() {
    for (header, status) in [("Status: Deprecated", "deprecated"), ("", "unknown")] {
        let sandbox = log((ACCEPTED, ""), (header, REPLACES));
        assert_eq!(kinds(&sandbox), ["told-elsewhere"]);
        sandbox.adr("doubts confirm 1 --write").ok();
        assert_eq!(sandbox.statuses(), format!("superseded {status}"));
    }
}

#[test]
fn a_record_that_tells_of_its_own_end_is_ended_wholly_or_in_part() {
    let note = "Update: this decision is no longer in force.";
    for (flags, statuses) in [
        ("--whole", "deprecated live"),
        ("--by 2 --whole", "superseded live"),
        ("--partial 'the retry rule'", "partial live"),
    ] {
        let sandbox = log((ACCEPTED, note), (ACCEPTED, ""));
        assert_eq!(kinds(&sandbox), ["told-in-body"]);
        sandbox
            .adr(&format!("doubts confirm 1 {flags} --write"))
            .ok();
        assert_eq!(sandbox.statuses(), statuses);
    }
}

#[test]
fn no_record_is_retired_on_a_guess() {
    let sandbox = log(
        (ACCEPTED, "~~We poll every minute, and never at night.~~"),
        (ACCEPTED, ""),
    );
    sandbox.adr("doubts").says(0, "--partial SCOPE");
    sandbox
        .adr("doubts confirm 1 --write")
        .says(2, "add `--whole`");
    assert_eq!(sandbox.statuses(), "live live");
}

#[test]
fn a_part_that_still_holds_brings_the_record_back_into_force() {
    let supersedes = "Status: Accepted\nSupersedes: ADR-0001";
    let front_matter = "---\nstatus: superseded\nsuperseded_by: ADR-0002\n---\n\n# 1. Poll\n";
    for old in [
        record(
            "1. Poll",
            "Status: Superseded by [ADR-0002](0002-queue.md)",
            "",
        ),
        record("1. Poll", "Status: Superseded\nSuperseded by: ADR-0002", ""),
        record("1. Poll", "Status: Ersetzt durch ADR-0002", ""),
        record("1. Poll", ACCEPTED, ""),
        front_matter.into(),
    ] {
        let sandbox = log((ACCEPTED, ""), (supersedes, A_PART_HOLDS));
        sandbox.write(POLL, &old);
        let statuses = confirmed(&sandbox, "part-may-stand", "--partial 'the interval'");
        assert_eq!(statuses, "partial live", "{old}");
        let narrowed = "Supersedes: ADR-0001 (in part: the interval)\n";
        assert!(sandbox.read(QUEUE).contains(narrowed), "{old}");
    }
}

#[test]
fn an_undecided_successor_is_accepted_but_a_rejected_one_is_not() {
    let superseded = ("Status: Superseded by ADR-0002", "");
    let sandbox = log(superseded, ("Status: Proposed", ""));
    assert_eq!(
        confirmed(&sandbox, "successor-undecided", ""),
        "superseded live"
    );

    let sandbox = log(superseded, ("Status: Rejected", ""));
    sandbox
        .adr("doubts confirm 1 --write")
        .says(1, "ADR-0002 was rejected");
    assert_eq!(sandbox.statuses(), "live rejected");
}

#[test]
fn the_header_takes_the_status_that_a_table_gives() {
    for (header, cell, statuses) in [
        (ACCEPTED, "Superseded by ADR-0002", "superseded live"),
        (ACCEPTED, "Superseded", "superseded live"),
        (ACCEPTED, "Deprecated", "deprecated live"),
        ("Status: Proposed", "Accepted", "live live"),
        ("Status: Proposed", "Rejected", "rejected live"),
    ] {
        let sandbox = log((header, ""), (ACCEPTED, ""));
        let rows = format!("| [1](0001-poll.md) | {cell} |\n| [2](0002-queue.md) | Accepted |\n");
        sandbox.write(
            "docs/adr/README.md",
            format!("| ADR | Status |\n|---|---|\n{rows}"),
        );
        assert_eq!(
            confirmed(&sandbox, "index-disagrees", ""),
            statuses,
            "{cell}"
        );
    }
}

#[test]
fn the_entries_of_a_single_file_are_settled_like_files() {
    let entries = format!(
        "# Decisions\r\n\r\n## D-001: Poll\r\n\r\n{ACCEPTED}\r\n\r\nWe poll.\r\n\r\n\
         ## D-002: Queue\r\n\r\n{ACCEPTED}\r\n\r\nWe queue.\r\n\r\nThis decision replaces D-001.\r\n"
    );
    let sandbox = Sandbox::with(&[("DECISIONS.md", &entries)]);
    assert_eq!(confirmed(&sandbox, "told-elsewhere", ""), "superseded live");

    let sandbox = Sandbox::with(&[("DECISIONS.md", &entries)]);
    sandbox.adr("doubts dismiss D-001 --write").ok();
    assert!(kinds(&sandbox).is_empty());
}

#[test]
fn a_dismissed_doubt_is_in_no_view_until_its_sentence_changes() {
    let sandbox = log((ACCEPTED, ""), (ACCEPTED, REPLACES));
    let fingerprint = sandbox.json("doubts")["doubts"][0]["fingerprint"].to_string();
    let dismiss = format!("doubts dismiss {fingerprint} --reason 'only its wording' --write");
    assert!(sandbox.adr("show 1").ok().contains(REPLACES));
    sandbox.adr(&dismiss).says(0, "(reason: only its wording)");
    sandbox.adr(&dismiss).says(0, "nothing to change");
    sandbox
        .adr(&format!("doubts confirm {fingerprint}"))
        .says(2, "was dismissed");
    assert!(!sandbox.adr("show 1").ok().contains(REPLACES));
    assert_eq!(sandbox.read(".adr.yaml"), "");

    let rewrapped = sandbox
        .read(QUEUE)
        .replace("This decision ", "More.\n\nThis decision\n");
    sandbox.write(QUEUE, &rewrapped);
    assert!(kinds(&sandbox).is_empty());
    sandbox.write(QUEUE, rewrapped.replace("replaces", "reverses"));
    assert_eq!(kinds(&sandbox), ["told-elsewhere"]);
}

#[test]
fn a_name_that_means_no_single_doubt_changes_nothing() {
    let twice = format!("{REPLACES}\n\nIt also reverses ADR-0001.");
    let sandbox = log((ACCEPTED, ""), (ACCEPTED, &twice));
    let before = sandbox.files();
    for (args, words) in [
        ("confirm 1 --write", "has 2 doubts"),
        ("confirm 2 --write", "no doubt about ADR-0002"),
        ("dismiss abcdef01 --write", "no doubt has the fingerprint"),
        ("1 confirm 1", "right after"),
        ("--review", "needs a terminal"),
    ] {
        sandbox.adr(&format!("doubts {args}")).says(2, words);
    }
    assert_eq!(sandbox.files(), before);
}

#[test]
fn a_check_warns_only_of_the_doubts_that_the_change_brings() {
    let sandbox = log((ACCEPTED, ""), (ACCEPTED, ""));
    sandbox.commit();
    sandbox.write(QUEUE, record("2. Queue", ACCEPTED, REPLACES));
    sandbox.adr("check --base HEAD").says(0, "prose-supersede");
    sandbox.adr("check --strict").ok();
    sandbox.git("add --all");
    sandbox
        .adr("check --staged --strict")
        .says(1, "adr doubts confirm");
    sandbox.commit();

    // An old doubt stays old when it is reworded and its files are renamed.
    sandbox.write(
        QUEUE,
        sandbox.read(QUEUE).replace("replaces", "now replaces"),
    );
    sandbox.git("mv docs/adr/0002-queue.md docs/adr/0002-push.md");
    sandbox.git("mv docs/adr/0001-poll.md docs/adr/0001-ask.md");
    sandbox.adr("check --base HEAD --strict").ok();

    sandbox.write(
        "docs/adr/0003-call.md",
        record("3. Call", ACCEPTED, "This decision replaces ADR-0002."),
    );
    let findings = &sandbox.json("check --base HEAD")["findings"];
    assert_eq!(findings.as_array().unwrap().len(), 1, "{findings}");
    assert_eq!(findings[0]["path"], "docs/adr/0003-call.md");
    sandbox.adr("doubts dismiss 2 --write").ok();
    sandbox.adr("check --base HEAD --strict").ok();
}

#[test]
fn a_doubted_record_is_archived_only_once_the_doubt_is_settled() {
    let sandbox = log(
        ("Status: Superseded by ADR-0002", ""),
        ("Status: Proposed", ""),
    );
    let analysis = sandbox.json("compaction");
    assert_eq!(analysis["archivable"], serde_json::json!([]));
    assert_eq!(analysis["doubted"], serde_json::json!(["ADR-0001"]));
    sandbox
        .adr("compaction archive --sources 1")
        .says(1, "ADR-0001 is doubted");

    sandbox.adr("doubts dismiss 1 --write").ok();
    assert_eq!(
        sandbox.json("compaction")["archivable"],
        serde_json::json!(["ADR-0001"])
    );
    sandbox.adr("compaction archive --sources 1").ok();
    assert!(
        !sandbox
            .adr("check --citations")
            .out
            .contains(".adr-dismissed")
    );
}

#[cfg(unix)]
#[test]
fn a_person_settles_the_doubts_one_at_a_time() {
    let sandbox = log((ACCEPTED, ""), (ACCEPTED, REPLACES));
    for (file, title, old) in [
        ("0003-call.md", "3. Call", 2),
        ("0004-mail.md", "4. Mail", 3),
    ] {
        let body = format!("This decision replaces ADR-000{old}.");
        sandbox.write(&format!("docs/adr/{file}"), record(title, ACCEPTED, &body));
    }
    let review = sandbox.inheriting("doubts --review");
    let mut terminal = rexpect::session::spawn_command(review, Some(60_000)).unwrap();
    for (question, answer) in [
        ("[q]uit?", "c"),
        ("Write this?", "n"),
        ("[q]uit?", "e"),
        ("which record?", ""),
        ("Which part", "the interval"),
        ("Write this?", "y"),
        ("[q]uit?", "d"),
        ("harmless?", "a figure of speech"),
        ("[q]uit?", "s"),
    ] {
        terminal.exp_string(question).unwrap();
        terminal.send_line(answer).unwrap();
    }
    let end = terminal.exp_eof().unwrap();
    assert!(
        end.contains("Confirmed: 1. Dismissed: 1. Doubts left: 1."),
        "{end}"
    );
    assert_eq!(sandbox.statuses(), "partial live live live");
    assert!(
        sandbox
            .read(".adr-dismissed")
            .contains("a figure of speech")
    );
}
