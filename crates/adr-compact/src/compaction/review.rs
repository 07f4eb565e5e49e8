//! What a person reads before answering, as Markdown.
//!
//! The seal covers this text, so a change to its wording voids every plan that is sealed.

use super::binding;
use super::coverage::Coverage;
use super::effects::Effects;
use super::sources::{self, by_keys};
use super::summary::Summary;
use crate::ledger::stored_plan::{Mode, StoredPlan};
use crate::plan::{self, bytes};
use crate::write::journal::Journal;
use adr_context::escape::markdown;
use adr_core::{Log, Record, current, text};
use std::collections::BTreeMap;

/// `content` is the part on what was drafted, which a plan that only moves records lacks.
pub(super) fn whole(plan: &StoredPlan, effects: &Effects, content: &str) -> String {
    let moves: Vec<String> = effects
        .moves
        .iter()
        .map(|(from, to)| format!("{from} → {to}"))
        .collect();

    let mut review = format!("# Review of {}\n\n{}\n", plan.id, purpose(plan));
    review += &text_list("Blockers", &effects.blockers);
    review += &text_list("Notes", &effects.notes);
    review += content;
    review += &summaries(effects);
    review += &text_list("Moves", &moves);
    review += &text_list("Mentions that could not be repaired", &effects.unrepaired);
    for journal in &effects.journals {
        if !journal.steps.is_empty() {
            review += &files_written(plan, journal);
        }
    }
    text::printable(&review).into()
}

/// What the plan does, in a sentence or two.
pub(super) fn purpose(plan: &StoredPlan) -> String {
    let count = plan.selected.len();
    match plan.mode {
        Mode::Summary => "Publishes CURRENT, a summary of what holds. No record changes.".into(),
        Mode::Consolidate if plan.archive => format!(
            "Consolidates {count} selected decisions, publishes CURRENT, \
             and moves what is replaced to the archive."
        ),
        Mode::Consolidate => {
            format!("Consolidates {count} selected decisions, and publishes CURRENT.")
        }
        Mode::Archive => {
            format!("Moves {count} retired records to the archive, and repairs links.")
        }
        Mode::Restore => format!(
            "Moves {count} records back from the archive, and repairs links. Their statuses stay."
        ),
    }
}

/// The part on what was drafted. `accepted` is the log once the plan is accepted.
pub(super) fn content(coverage: &Coverage, summary: &Summary, accepted: &Log) -> String {
    let mut content = String::new();
    for file in coverage.proposal.new_paths {
        if let Some(record) = accepted.get(file) {
            let heading = format!("New record: {}", markdown(record.path()));
            content += &section(&heading, &fenced("markdown", &text_of(record)));
        }
    }
    content += &coverage_table(coverage);
    content += &binding_sentences(coverage);
    content + &provenance(coverage, summary)
}

/// Each CURRENT in full, as the last journal that writes it leaves it.
fn summaries(effects: &Effects) -> String {
    let mut views = BTreeMap::new();
    for step in effects.steps() {
        if current::is_named(&step.path, current::VIEW) {
            views.insert(&step.path, bytes(&step.after).unwrap_or_default());
        }
    }
    let mut sections = String::new();
    for (file, view) in views {
        let view = String::from_utf8_lossy(view);
        sections += &section(&markdown(file), &fenced("markdown", &view));
    }
    sections
}

fn files_written(plan: &StoredPlan, journal: &Journal) -> String {
    let mut diff = String::new();
    for change in plan::changes(&journal.steps) {
        // New records and summaries stand above in full, and hashes say nothing to a reader.
        let is_new_record = plan.slots.iter().any(|slot| slot.path == change.path);
        let is_summary = current::is_named(&change.path, current::VIEW)
            || current::is_named(&change.path, current::SOURCES);
        if is_new_record || is_summary {
            diff += &format!("+++ b/{}\n", change.path);
        } else {
            diff += &change.diff;
        }
    }
    let heading = format!("Files written: {}", journal.name);
    section(&heading, &fenced("diff", &diff))
}

/// Every current decision has a row, so that the person also sees what the plan leaves out.
fn coverage_table(coverage: &Coverage) -> String {
    let mut table = String::from("| Source | Title | Becomes | Note |\n|---|---|---|---|\n");
    for (source, fate) in &coverage.fates {
        let names: Vec<&str> = fate.targets.iter().map(|target| target.id()).collect();
        let becomes = if names.is_empty() {
            "retained".into()
        } else {
            format!("replaced by {}", names.join(", "))
        };
        table += &row([source.id(), source.title(), &becomes, &fate.note]);
    }
    for record in sources::decisions(coverage.proposal.log) {
        if !coverage.covers(record) {
            table += &row([record.id(), record.title(), "retained", "not selected"]);
        }
    }
    section("Coverage", &table)
}

fn binding_sentences(coverage: &Coverage) -> String {
    const OPENING: &str = "An aid that compares words. Only you can judge the meaning.\n\n\
        | Source | It says | Nearest in its successor | Flag |\n|---|---|---|---|\n";

    let mut rows = String::new();
    for (source, fate) in coverage.replaced() {
        let successors: Vec<String> = fate.targets.iter().copied().map(text_of).collect();
        for found in binding::compare(&text_of(*source), &successors.join("\n\n")) {
            let flag = if found.is_match {
                ""
            } else {
                "⚠️ no match"
            };
            rows += &row([source.id(), &found.sentence, &found.nearest, flag]);
        }
    }
    if rows.is_empty() {
        return rows;
    }
    section("Binding sentences", &format!("{OPENING}{rows}"))
}

/// Where the summary's lines come from, and which texts their author was given.
fn provenance(coverage: &Coverage, summary: &Summary) -> String {
    let plan = coverage.proposal.plan;
    let drafted = summary.drafted;
    let extracted = summary.lines.iter().filter(|line| line.extracted).count();
    let carried = summary.lines.len() - drafted - extracted;
    let mut items = format!(
        "- Summary lines: {drafted} drafted for this plan, {carried} carried over, \
         {extracted} extracted from decisions.\n"
    );
    for record in by_keys(coverage.proposal.log, &plan.selected) {
        let key = record.whole().key();
        let file = markdown(&key);
        let hash = plan.served.get(&key).map_or("", String::as_str);
        items += &format!("- Read in full: {file}, hash {hash:.12}\n");
    }
    section("Provenance", &items)
}

fn text_of(record: Record) -> String {
    match record.body() {
        Ok(body) => body.whole().text.to_owned(),
        Err(_) => String::new(),
    }
}

fn section(heading: &str, body: &str) -> String {
    format!("\n## {heading}\n\n{body}")
}

fn row(cells: [&str; 4]) -> String {
    format!("| {} |\n", cells.map(markdown).join(" | "))
}

/// A section that lists plain texts, or nothing if there are none.
fn text_list(heading: &str, items: &[String]) -> String {
    if items.is_empty() {
        return String::new();
    }
    let mut list = String::new();
    for item in items {
        list += &format!("- {}\n", markdown(item));
    }
    section(heading, &list)
}

/// The fence is longer than any in the text, so that a record cannot pose as part of the review.
fn fenced(language: &str, text: &str) -> String {
    const SHORTEST_FENCE: usize = 3;

    let longest_run = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(SHORTEST_FENCE.max(longest_run + 1));
    format!("{fence}{language}\n{}\n{fence}\n", text.trim_end())
}
