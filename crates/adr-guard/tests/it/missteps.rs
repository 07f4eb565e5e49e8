//! Edits that go against the log.

use crate::{Project, caller};
use adr_context::Situation;
use adr_guard::{Action, Call, Caller, FileEdit, Replacement, Verdict};

const CACHE: &str = "# 3. Cache\n\nStatus: Proposed\n";
const QUEUE: &str = "docs/adr/0002-queue.md";
const QUEUE_TEXT: &str = "# 2. Queue orders\n\nStatus: Accepted\n\n## Context\n\nPolling is slow.\n\n## Decision\n\nOrders go through a queue.\n";

fn log() -> Project {
    Project::with(&[
        (
            "docs/adr/0001-poll.md",
            "# 1. Poll\n\nStatus: Superseded by ADR-0002\n",
        ),
        (QUEUE, QUEUE_TEXT),
        (
            "docs/adr/0003-kafka.md",
            "# 3. Kafka\n\nStatus: Proposed\n\n## Decision\n\nWe stream.\n",
        ),
        ("src/a.rs", "fn a() {}\n"),
        ("src/old.rs", "// See ADR-0001.\nfn old() {}\n"),
    ])
}

fn replace(file: &str, old: &str, new: &str) -> FileEdit {
    let mut replacement = Replacement::default();
    replacement.old = old.into();
    replacement.new = new.into();
    FileEdit::Replace(file.into(), vec![replacement])
}

fn write(file: &str, text: &str) -> FileEdit {
    FileEdit::Write(file.into(), text.into())
}

impl Project {
    /// The warnings for an edit, without the decisions that bear on its files.
    fn warned(&self, caller: &Caller, edit: FileEdit) -> String {
        let files = edit.files().map(Into::into).collect();
        let mut call = Call::new(self.root(), Action::Edit(files));
        call.edits = vec![edit];
        let Verdict::Tell(text) = adr_guard::judge(&call, caller, |_| Situation::default()) else {
            return String::new();
        };
        text.lines()
            .filter(|line| line.starts_with("⚠️ This edit"))
            .collect()
    }

    #[track_caller]
    fn warns(&self, edit: FileEdit, words: &str) {
        let warning = self.warned(&caller(None), edit);
        assert!(warning.contains(words), "{warning:?}");
    }

    #[track_caller]
    fn lets_pass(&self, edit: FileEdit) {
        assert_eq!(self.warned(&caller(None), edit), "");
    }
}

#[test]
fn a_new_citation_of_a_retired_record_is_told_once_with_what_holds() {
    let project = log();
    let edit = replace("src/a.rs", "fn a", "// As in ADR-0001.\nfn a");
    let agent = caller(Some("s"));
    assert_eq!(
        project.warned(&agent, edit.clone()),
        "⚠️ This edit cites ADR-0001 in src/a.rs, but that record is superseded. \
         What holds now: ADR-0002 (docs/adr/0002-queue.md). `adr show ADR-0001` gives the details."
    );
    assert_eq!(project.warned(&agent, edit), "");
    project.warns(
        write("src/new/b.rs", "// ADR-1\n"),
        "cites ADR-0001 in src/new/b.rs",
    );
}

#[test]
fn a_citation_that_is_old_or_misleads_nobody_passes() {
    let project = log();
    project.lets_pass(replace(
        "src/old.rs",
        "ADR-0001.\nfn old",
        "ADR-0001.\nfn older",
    ));
    project.lets_pass(write("src/old.rs", "fn old() {}\n// See ADR-0001.\n"));
    project.lets_pass(write("src/a.rs", "// See ADR-0002.\n"));
    project.lets_pass(write("src/a.rs", "// ADR-0002, which replaced ADR-0001.\n"));
    project.lets_pass(write("src/a.rs", "// ADR-0001 adr:ignore\n"));
    project.lets_pass(write("CHANGELOG.md", "- Poll, as ADR-0001 says.\n"));
    project.lets_pass(replace(QUEUE, "is slow", "of ADR-0001 is slow"));
    project.write(".adr.yaml", "checks: { stale-citation: off }\n");
    project.lets_pass(write("src/a.rs", "// See ADR-0001.\n"));
}

#[test]
fn new_words_in_an_accepted_decision_are_told() {
    let project = log();
    let words = "rewrites the decision of ADR-0002";
    project.warns(replace(QUEUE, "a queue", "a table"), words);
    project.warns(
        write(QUEUE, &QUEUE_TEXT.replace("a queue", "a table")),
        words,
    );
    project.write(
        QUEUE,
        &format!("\u{feff}{}", QUEUE_TEXT.replace('\n', "\r\n")),
    );
    project.warns(
        replace(QUEUE, "Decision\n\nOrders", "Decision\n\nRefunds"),
        words,
    );
    project.lets_pass(write(QUEUE, QUEUE_TEXT));
}

#[test]
fn other_changes_to_records_pass() {
    let project = log();
    project.lets_pass(replace(QUEUE, "is slow", "is very slow"));
    project.lets_pass(replace(QUEUE, "go through", "go\nthrough"));
    project.lets_pass(replace(QUEUE, "Accepted", "Deprecated"));
    project.lets_pass(replace(QUEUE, "words that are not there", "others"));
    project.lets_pass(replace("docs/adr/0003-kafka.md", "stream", "batch"));
    project.lets_pass(FileEdit::Move(
        QUEUE.into(),
        "docs/adr/0002-orders.md".into(),
    ));
    project.lets_pass(write(
        "docs/adr/0004-cache.md",
        "# 4. Cache\n\nStatus: Proposed\n",
    ));
}

#[test]
fn a_new_record_with_a_taken_number_is_told_but_an_old_duplicate_is_not() {
    let project = log();
    let (file, text) = ("docs/adr/0002-cache.md", "# 2. Cache\n\nStatus: Proposed\n");
    project.warns(
        write(file, text),
        "shares its number with docs/adr/0002-queue.md",
    );
    project.write(file, text);
    project.lets_pass(replace(file, "Cache", "Cache images"));
}

#[test]
fn a_new_entry_with_a_taken_number_is_told() {
    let entries = "# Decisions\n\n## D-1: Poll\n\nStatus: Accepted\n\nWe poll.\n\n## D-2: Queue\n\nStatus: Accepted\n\nWe queue.\n";
    let project = Project::with(&[("DECISIONS.md", entries)]);
    let adding = |name: &str| {
        let longer = format!("We queue.\n\n## {name}: Cache\n\nStatus: Accepted\n\nWe cache.");
        replace("DECISIONS.md", "We queue.", &longer)
    };
    project.warns(adding("D-2"), "a number that is taken");
    project.lets_pass(adding("D-3"));
}

#[test]
fn a_host_that_takes_text_only_after_the_edit_is_told_the_same() {
    let project = log();
    let mut late = caller(None);
    late.can_deny = false;
    project.write(QUEUE, &QUEUE_TEXT.replace("a queue", "a table"));
    project.write("src/a.rs", "// ADR-0001\nfn a() {}\n");
    project.write("docs/adr/0003-cache.md", CACHE);
    for (edit, words) in [
        (replace(QUEUE, "a queue", "a table"), "rewrites"),
        (replace("src/a.rs", "fn a", "// ADR-0001\nfn a"), "cites"),
        (write("docs/adr/0003-cache.md", CACHE), "taken"),
    ] {
        assert!(project.warned(&late, edit).contains(words), "{words}");
    }
    let moved = replace("src/old.rs", "ADR-0001.\nfn older", "ADR-0001.\nfn old");
    assert_eq!(project.warned(&late, moved), "");
}
