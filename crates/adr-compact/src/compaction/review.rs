//! What a person reads before answering, as Markdown: one screen of facts, the flags, and then what is new.
//!
//! The seal covers this text, so a change to its wording voids every plan that is sealed.

use super::comparison::Comparison;
use super::coverage::Coverage;
use super::effects::Effects;
use super::summary::Summary;
use super::{flags, sources};
use crate::ledger::stored_plan::{Mode, StoredPlan};
use crate::plan::{self, Action, FileChange};
use adr_context::budget::first_few;
use adr_context::escape::markdown;
use adr_core::code_rules::StatedRules;
use adr_core::current::{self, Line};
use adr_core::{Log, Record, path, text};
use std::collections::BTreeSet;

/// Each list of the first screen fits a line or two. The whole lists follow below, or in the diff.
const MOST_NAMED: usize = 8;
/// In bytes, about one screen. A review may fill that, however short its records are.
const LEAST_ROOM: usize = 2000;

/// The part of a review on what was drafted. A plan that only moves records has none.
#[derive(Default)]
pub(super) struct Content {
    /// The items of the first screen on records, and that on CURRENT.
    records: String,
    summary: String,
    comparison: Option<Comparison>,
    /// The sections below the flags.
    details: String,
    /// The bytes of the replaced records and their successors. A longer review would save no reading.
    size_of_records: Option<usize>,
}

pub(super) fn whole(plan: &StoredPlan, effects: &Effects, content: &Content) -> String {
    let mut top = format!("# Review of {}\n\n{}\n\n", plan.id, purpose(plan));
    top += &content.records;
    top += &moves(effects);
    top += &content.summary;
    if let Some(comparison) = &content.comparison {
        top += &format!("- Flags: {}\n", flags::tally(comparison));
    }
    top += &text_list("Blockers", &effects.blockers);

    let mut rest = text_list("Notes", &effects.notes);
    rest += &text_list("Mentions that could not be repaired", &effects.unrepaired);
    rest += &content.details;
    rest += &files(plan, effects);

    let size = content
        .size_of_records
        .map_or(usize::MAX, |size| size.max(LEAST_ROOM));
    if let Some(comparison) = &content.comparison {
        top += &flags::sections(comparison, size.saturating_sub(top.len() + rest.len()));
    }
    text::printable(&(top + &rest)).into()
}

/// Every change of every journal, in the order of writing.
pub(super) fn diff(effects: &Effects) -> String {
    let diffs = changes(effects).map(|change| change.diff);
    text::printable(&diffs.collect::<String>()).into()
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

impl Content {
    /// `accepted` is the log once the plan is accepted.
    pub(super) fn of(coverage: &Coverage, summary: &Summary, accepted: &Log) -> Self {
        let new_paths = coverage.proposal.new_paths.iter();
        let created: Vec<Record> = new_paths.filter_map(|path| accepted.get(path)).collect();
        let retired: Vec<Record> = coverage.replaced().map(|(source, _)| *source).collect();

        let mut content = Self {
            records: fact("Retires", retired.iter().map(|record| record.id().into())),
            summary: summary_fact(summary),
            ..Self::default()
        };
        let titled = created
            .iter()
            .map(|new| format!("{} {}", new.id(), new.title()));
        content.records += &fact("Creates", titled);
        let ending = ending_rules(&retired, &created);
        if !ending.is_empty() {
            content.records += &format!("- Ends: ⚠️ {} for code\n", counted(ending.len(), "rule"));
            content.details += &text_list("Rules for code that no new record has", &ending);
        }
        if !summary.drafted().is_empty() {
            content.comparison = Some(Comparison::of(coverage, summary.drafted()));
        }
        for record in &created {
            let heading = format!("New record: {}", markdown(record.path()));
            content.details += &section(&heading, &fenced("markdown", &text_of(*record)));
        }
        if !created.is_empty() {
            let all = retired.iter().chain(&created);
            content.size_of_records = Some(all.map(|record| text_of(*record).len()).sum());
            content.details += &coverage_list(coverage);
        }

        let log = coverage.proposal.log;
        content.details += &summary_lines("Drafted for CURRENT", summary.drafted(), log);
        // Quotations of records that a consolidation does not touch would bury it, so they are counted.
        if created.is_empty() {
            content.details +=
                &summary_lines("Extracted for CURRENT", &summary.newly_extracted, log);
        }
        let lapsed = "Dropped from CURRENT, since a record has changed";
        content.details += &summary_lines(lapsed, &summary.lapsed, log);
        content
    }

    pub(super) fn flags(&self) -> usize {
        self.comparison.iter().flat_map(flags::flagged).count()
    }
}

/// "- Retires: ADR-0004, ADR-0009", or nothing if there are no names.
fn fact(verb: &str, names: impl Iterator<Item = String>) -> String {
    let names = first_few(names, MOST_NAMED);
    if names.is_empty() {
        return String::new();
    }
    format!("- {verb}: {}\n", markdown(&names.join(", ")))
}

fn ending_rules(retired: &[Record], created: &[Record]) -> Vec<String> {
    let kept: Vec<_> = created
        .iter()
        .flat_map(|new| StatedRules::by(*new).rules)
        .collect();
    let mut ending = Vec::new();
    for rule in retired.iter().flat_map(|old| StatedRules::by(*old).rules) {
        if !kept.iter().any(|new| new.terms() == rule.terms()) {
            ending.push(rule.to_string());
        }
    }
    ending
}

fn moves(effects: &Effects) -> String {
    let folders: BTreeSet<&str> = effects.moves.values().map(|to| path::folder(to)).collect();
    let counts = folders.into_iter().map(|folder| {
        let moved = effects
            .moves
            .values()
            .filter(|to| path::folder(to) == folder);
        format!("{} to {folder}/", counted(moved.count(), "file"))
    });
    fact("Moves", counts)
}

fn summary_fact(summary: &Summary) -> String {
    let drafted = summary.lines.iter().filter(|line| !line.extracted).count();
    let extracted = summary.lines.len() - drafted;
    format!(
        "- Lines of CURRENT: {drafted} drafted ({} new), {extracted} extracted ({} new)\n",
        summary.drafted().len(),
        summary.newly_extracted.len()
    )
}

/// What becomes of each source, and how many decisions the plan leaves alone.
fn coverage_list(coverage: &Coverage) -> String {
    let mut items = Vec::new();
    for (source, fate) in &coverage.fates {
        let names: Vec<&str> = fate.targets.iter().map(|target| target.id()).collect();
        let becomes = if names.is_empty() {
            "retained".into()
        } else {
            names.join(", ")
        };
        let mut item = format!("{} {} → {becomes}", source.id(), source.title());
        if !fate.note.is_empty() {
            item += &format!(" ({})", fate.note);
        }
        items.push(item);
    }
    let others = sources::decisions(coverage.proposal.log).filter(|other| !coverage.covers(*other));
    items.push(format!(
        "Not selected: {}",
        counted(others.count(), "decision")
    ));
    text_list("Coverage", &items)
}

/// In a fence, where Markdown cannot hide a word of them.
fn summary_lines(heading: &str, lines: &[Line], log: &Log) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let mut list = String::new();
    for line in lines {
        let sources = line.sources.iter();
        let names: Vec<&str> = sources
            .map(|key| log.by_key(key).map_or(key.as_str(), |record| record.id()))
            .collect();
        list += &format!("{}: {}\n", names.join(", "), line.text);
    }
    section(heading, &fenced("text", &list))
}

fn files(plan: &StoredPlan, effects: &Effects) -> String {
    let mut written = BTreeSet::new();
    let mut edited = BTreeSet::new();
    let mut changed_lines = String::new();
    for change in changes(effects) {
        // A later journal may edit a file that an earlier one made or moved.
        let is_first_change = written.insert(change.path.clone());
        if current::is_generated(&change.path) {
            continue;
        }
        let is_source = plan
            .selected
            .iter()
            .any(|key| key.starts_with(&change.path));
        if change.action == Action::Edit && is_first_change && !is_source {
            edited.insert(change.path);
        }
        for line in change
            .diff
            .lines()
            .filter(|line| line.starts_with(['+', '-']))
        {
            changed_lines += &format!("{line}\n");
        }
    }

    let mut text = format!(
        "It writes {}. `{}.diff`, beside this review, has every change.\n",
        counted(written.len(), "file"),
        plan.id
    );
    // Moves and repaired links are all that such a plan has to review.
    if matches!(plan.mode, Mode::Archive | Mode::Restore) && !changed_lines.is_empty() {
        text += &format!("\n{}", fenced("diff", &changed_lines));
    } else if !edited.is_empty() {
        text += &format!(
            "\n{}",
            fact("Links or tables change in", edited.into_iter())
        );
    }
    section("Files", &text)
}

fn changes(effects: &Effects) -> impl Iterator<Item = FileChange> {
    let journals = effects.journals.iter();
    journals.flat_map(|journal| plan::changes(&journal.steps))
}

fn text_of(record: Record) -> String {
    match record.body() {
        Ok(body) => body.whole().text.to_owned(),
        Err(_) => String::new(),
    }
}

fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

fn section(heading: &str, body: &str) -> String {
    format!("\n## {heading}\n\n{body}")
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
