//! What a person reads before answering, as Markdown.

use super::coverage::{self, Coverage};
use super::outcome::Outcome;
use super::store::StoredPlan;
use super::{Mode, binding};
use crate::plan::{self, bytes};
use adr_context::escape::markdown;
use adr_core::{Log, Record, current, path, text};

pub(super) fn whole(plan: &StoredPlan, outcome: &Outcome, content: &str) -> String {
    let mut review = format!("# Review of {}\n\n{}\n", plan.id, purpose(plan));
    review += &list(
        "Blockers",
        outcome
            .obstacles
            .blockers
            .iter()
            .map(|blocker| markdown(blocker)),
    );
    review += &list(
        "Notes",
        outcome.obstacles.notes.iter().map(|note| markdown(note)),
    );
    review += content;
    let steps = || outcome.journals.iter().flat_map(|journal| &journal.steps);
    let views: std::collections::BTreeMap<&str, _> = steps()
        .map(|step| (step.path.as_str(), &step.after))
        .collect();
    for (file, after) in views
        .into_iter()
        .filter(|(file, _)| path::file_name(file) == current::VIEW)
    {
        review += &format!(
            "\n## {}\n\n{}",
            markdown(file),
            fenced(
                "markdown",
                &String::from_utf8_lossy(bytes(after).unwrap_or_default())
            )
        );
    }
    review += &list(
        "Moves",
        outcome
            .moves
            .iter()
            .map(|(from, to)| markdown(&format!("{from} → {to}"))),
    );
    review += &list(
        "Mentions that could not be repaired",
        outcome.unrepaired.iter().map(|place| markdown(place)),
    );
    for journal in outcome
        .journals
        .iter()
        .filter(|journal| !journal.steps.is_empty())
    {
        // New records and summaries stand above in full, and hashes say nothing to a reader.
        let is_shown = |file: &str| {
            [current::VIEW, current::SOURCES].contains(&path::file_name(file))
                || plan.slots.iter().any(|slot| slot.path == file)
        };
        let diff = |change: plan::FileChange| {
            if is_shown(&change.path) {
                format!("+++ b/{}\n", change.path)
            } else {
                change.diff
            }
        };
        let diff: String = plan::changes(&journal.steps)
            .into_iter()
            .map(diff)
            .collect();
        review += &format!(
            "\n## Files written: {}\n\n{}",
            journal.name,
            fenced("diff", &diff)
        );
    }
    text::printable(&review).into()
}

pub(super) fn purpose(plan: &StoredPlan) -> String {
    let count = plan.selected.len();
    match plan.mode {
        Mode::Summary => "Publishes CURRENT, a summary of what holds. No record changes.".into(),
        Mode::Consolidate if plan.archive => format!(
            "Consolidates {count} selected decisions, publishes CURRENT, and moves what is replaced to the archive."
        ),
        Mode::Consolidate => {
            format!("Consolidates {count} selected decisions, and publishes CURRENT.")
        }
        Mode::Archive => {
            format!("Moves {count} retired records to the archive, and repairs links.")
        }
        Mode::Restore => {
            format!(
                "Moves {count} records back from the archive, and repairs links. Their statuses stay."
            )
        }
    }
}

/// The part on what was drafted: the records, the coverage, the binding sentences and where each line comes from.
pub(super) fn content(
    plan: &StoredPlan,
    coverage: &Coverage,
    (proposed, accepted, new): (&Log, &Log, &[String]),
) -> String {
    let (mut content, text_of) = (String::new(), |record: &Record| {
        record
            .body()
            .map(|body| body.whole().text.to_owned())
            .unwrap_or_default()
    });
    for record in new.iter().filter_map(|file| accepted.get(file)) {
        content += &format!(
            "\n## New record: {}\n\n{}",
            markdown(record.path()),
            fenced("markdown", &text_of(&record))
        );
    }
    content += "\n## Coverage\n\n| Source | Title | Becomes | Note |\n|---|---|---|---|\n";
    let left_out = coverage::decisions(proposed).filter(|record| {
        ![Some(*record), record.container()]
            .iter()
            .flatten()
            .any(|own| coverage.rows.contains_key(own))
    });
    let rows = coverage
        .rows
        .iter()
        .map(|(source, (targets, note))| (*source, &targets[..], note.as_str()));
    for (source, targets, note) in
        rows.chain(left_out.map(|record| (record, &[][..], "not selected")))
    {
        let names: Vec<&str> = targets.iter().map(|target| target.id()).collect();
        let fate = if names.is_empty() {
            "retained".into()
        } else {
            format!("replaced by {}", names.join(", "))
        };
        content += &row([source.id(), source.title(), &fate, note]);
    }
    let mut sentences = String::new();
    for (source, (targets, _)) in coverage
        .rows
        .iter()
        .filter(|(_, (targets, _))| !targets.is_empty())
    {
        for (sentence, nearest, is_match) in binding::compare(
            &text_of(source),
            &targets.iter().map(text_of).collect::<Vec<_>>().join("\n\n"),
        ) {
            sentences += &row([
                source.id(),
                &sentence,
                &nearest,
                if is_match { "" } else { "⚠️ no match" },
            ]);
        }
    }
    if !sentences.is_empty() {
        content += "\n## Binding sentences\n\nAn aid that compares words. Only you can judge the meaning.\n\n";
        content += &format!(
            "| Source | It says | Nearest in its successor | Flag |\n|---|---|---|---|\n{sentences}"
        );
    }
    let extracted = coverage.lines.iter().filter(|line| line.extracted).count();
    let (drafted, carried) = (
        coverage.drafted_lines,
        coverage.lines.len() - coverage.drafted_lines - extracted,
    );
    let selected = plan.selected.iter().filter_map(|key| proposed.by_key(key));
    let read = selected.map(|record| {
        format!(
            "Read in full: {}, hash {:.12}",
            markdown(record.path()),
            plan.served.get(record.path()).map_or("", String::as_str)
        )
    });
    let lines = format!(
        "Summary lines: {drafted} drafted for this plan, {carried} carried over, {extracted} extracted from decisions."
    );
    content + &list("Provenance", [lines].into_iter().chain(read))
}

fn row(cells: [&str; 4]) -> String {
    format!("| {} |\n", cells.map(markdown).join(" | "))
}

fn list(heading: &str, items: impl Iterator<Item = String>) -> String {
    let items: String = items.map(|item| format!("- {item}\n")).collect();
    if items.is_empty() {
        items
    } else {
        format!("\n## {heading}\n\n{items}")
    }
}

/// The fence is longer than any in the text, so that a record cannot pose as part of the review.
fn fenced(language: &str, text: &str) -> String {
    let fence = "`".repeat(
        text.split(|c| c != '`')
            .map(str::len)
            .max()
            .unwrap_or(0)
            .max(2)
            + 1,
    );
    format!("{fence}{language}\n{}\n{fence}\n", text.trim_end())
}
