use crate::failure::{Outcome, Result};
use crate::output::{self, DIM, Format, Output, say};
use crate::session::Session;
use adr_context::{Governing, Governor, Task, escape};
use adr_core::Effective;
use std::path::PathBuf;

/// The record that a task follows is nearly always among so many, and they fit one screen.
const SHOWN: usize = 5;
/// So many more are named by their IDs, and the rest only counted.
const NAMED: usize = 40;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files or folders; a file need not exist yet
    #[arg(required_unless_present_any = ["base", "about"])]
    paths: Vec<PathBuf>,
    /// Take the files that changed since the merge base with REF
    #[arg(long, value_name = "REF", allow_hyphen_values = true)]
    base: Option<String>,
    /// The task, in words
    #[arg(long, value_name = "WORDS", allow_hyphen_values = true)]
    about: Option<String>,
    /// The most results [default: 5, or in JSON as many as fit one response]
    #[arg(long, short = 'n')]
    limit: Option<usize>,
    /// How to print the decisions
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let log = session.any_log()?;
        let format = if session.json {
            Format::Json
        } else {
            self.format
        };
        let shown = self.limit.unwrap_or(SHOWN);
        let mut task = Task::default();
        for path in &self.paths {
            task.paths.push(log.project().relative(&session.path(path)));
        }
        task.base = self.base;
        task.about = self.about;
        task.limit = match self.limit {
            Some(limit) if format == Format::Json => Some(limit),
            _ => Some(shown.saturating_add(NAMED)),
        };
        let governing = Governing::of_task(&log, &task, &session.situation(&log))?;
        session.note_pending(&log);

        let out = &mut session.out;
        match format {
            // Whoever gives a limit wants the results, whatever their size.
            Format::Json if self.limit.is_some() => out.json(&governing),
            Format::Json => out.json(&governing.bounded()),
            Format::Text | Format::Markdown => {
                print(out, &governing, shown, format);
                out.flush();
                // The log's own gaps were told when it was read.
                for gap in governing.gaps.iter().skip(log.gaps().len()) {
                    output::note(gap);
                }
            }
        }
        Ok(Outcome::Done)
    }
}

fn print(out: &mut Output, governing: &Governing, shown: usize, format: Format) {
    let results = &governing.results;
    if results.is_empty() {
        say!(out, "No current decision was found to bear on this.");
        return;
    }
    let (first, others) = results.split_at(shown.min(results.len()));
    for result in first {
        match format {
            Format::Markdown => print_markdown(out, result),
            Format::Text | Format::Json => print_text(out, result),
        }
    }
    if others.is_empty() {
        return;
    }
    let rest = rest(others, governing.omitted);
    match format {
        Format::Markdown => say!(out, "\n{}.", escape::markdown(&rest)),
        Format::Text | Format::Json => say!(out, "{rest}; --limit shows them."),
    }
}

fn print_text(out: &mut Output, result: &Governor) {
    let headline = output::headline(result.id, result.effective, result.title, result.via);
    say!(out, "{headline}{}", in_brackets(&result.labels()));
    if let Some(rule) = rule(result) {
        say!(out, "  rule: {rule}");
    }
    for caution in cautions(result) {
        say!(out, "  {caution}");
    }
    say!(out, "  {DIM}{}{DIM:#}", reasons(result));
}

fn print_markdown(out: &mut Output, result: &Governor) {
    let mut labels = vec![result.effective.name()];
    labels.extend(result.labels());
    let via = result.via.map(|old| format!(", via {old}"));
    let id = escape::markdown(result.id);
    let title = escape::markdown(&format!("{}{}", result.title, via.unwrap_or_default()));
    say!(out, "- **{id}**{} {title}", in_brackets(&labels));
    if let Some(rule) = rule(result) {
        say!(
            out,
            "  - Rule: {}",
            escape::markdown(&rule.replace('`', ""))
        );
    }
    for caution in cautions(result) {
        say!(out, "  - {}", escape::markdown(&caution));
    }
    let reasons = reasons(result).replace('`', "");
    say!(out, "  - Why: {}", escape::markdown(&reasons));
}

/// It is `None` where the title is all that can be quoted.
fn rule<'r>(result: &'r Governor) -> Option<&'r str> {
    let gist = result.gist.as_ref()?;
    gist.rule_line.and(Some(&gist.rule))
}

fn cautions(result: &Governor) -> Vec<String> {
    let gist = result.gist.iter();
    gist.flat_map(|gist| gist.cautions.lines()).collect()
}

fn reasons(result: &Governor) -> String {
    let mut reasons = vec![result.why.as_str()];
    reasons.extend(result.also.iter().map(String::as_str));
    reasons.join("; ")
}

/// "3 more: ADR-4, ADR-9 (proposed), ADR-2"
fn rest(others: &[Governor], unnamed: usize) -> String {
    let mut names = Vec::new();
    for result in others {
        let mut labels = result.labels();
        if result.effective != Effective::Live {
            labels.insert(0, result.effective.name());
        }
        names.push(format!("{}{}", result.id, in_brackets(&labels)));
    }
    if unnamed > 0 {
        names.push("…".into());
    }
    format!("{} more: {}", others.len() + unnamed, names.join(", "))
}

fn in_brackets(labels: &[&str]) -> String {
    if labels.is_empty() {
        return String::new();
    }
    format!(" ({})", labels.join(", "))
}
