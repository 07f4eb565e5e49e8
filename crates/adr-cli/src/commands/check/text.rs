//! Findings for a terminal. An old log has the same few faults many times, so repeats are shown together.

use crate::output::{self, BOLD, Output, RED, say};
use crate::table::Table;
use adr_context::Checked;
use adr_core::Log;
use adr_core::check::{Finding, Severity};
use adr_core::text::{clip, one_line, printable};
use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

/// The quoted line only shows the place, so the opening of a long one is enough.
const QUOTED_BYTES: usize = 120;
/// Fewer findings of one check are each shown with their line.
const FEWEST_REPEATS: usize = 3;
/// Enough lines of one group to show what it is like.
const MOST_LISTED: usize = 10;
/// The lines of one file that fit beside its path.
const MOST_LINES: usize = 8;
const YELLOW: Style = AnsiColor::Yellow.on_default().bold();

pub(super) fn print(out: &mut Output, checked: &Checked, log: &Log, verbose: bool) {
    let mut printer = Printer {
        out,
        log,
        verbose,
        has_left_out: false,
    };
    for of_a_check in grouped(&checked.findings, |it| {
        (it.code, name_and_style(it.severity).0)
    }) {
        printer.check(&of_a_check);
    }
    printer.summary(checked);
    if log.is_empty() {
        output::note(&crate::session::no_log(log));
    }
}

struct Printer<'p> {
    out: &'p mut Output,
    log: &'p Log,
    /// Nothing is left out.
    verbose: bool,
    has_left_out: bool,
}

impl Printer<'_> {
    fn check(&mut self, findings: &[&Finding]) {
        let mut repeated = grouped(findings.iter().copied(), |it| (&it.message, &it.repair));
        let single: Vec<&Finding> = repeated
            .extract_if(.., |same| same.len() == 1)
            .flatten()
            .collect();
        // The record that is cited most comes first.
        repeated.sort_by_key(|same| std::cmp::Reverse(same.len()));
        for same in &repeated {
            self.same_fault(same);
        }
        if single.len() >= FEWEST_REPEATS {
            return self.like_faults(&single);
        }
        for finding in single {
            self.in_full(finding);
        }
    }

    /// One fault in several places, such as the citations of one retired record.
    fn same_fault(&mut self, findings: &[&Finding]) {
        let first = findings[0];
        let places = count(findings.len(), "place");
        self.title(first, &format!("{} ({places})", first.message));
        let files: Vec<_> = findings.chunk_by(|a, b| a.path == b.path).collect();
        let shown = self.shown(files.len(), MOST_LISTED);
        for in_a_file in &files[..shown] {
            let lines = &in_a_file[..self.shown(in_a_file.len(), MOST_LINES)];
            let mut numbers: Vec<String> = lines.iter().map(|it| place_in_file(it)).collect();
            if lines.len() < in_a_file.len() {
                numbers.push(format!("and {} more", in_a_file.len() - lines.len()));
            }
            let path = one_line(&in_a_file[0].path);
            say!(self.out, "  {path}:{}", numbers.join(", "));
        }
        self.more(files.len() - shown, "more file");
        self.help(first);
        say!(self.out);
    }

    /// Different faults of one check, each on a line. Those with the same repair stand together.
    fn like_faults(&mut self, findings: &[&Finding]) {
        self.title(findings[0], &count(findings.len(), "finding"));
        let mut by_repair = grouped(findings.iter().copied(), |finding| &finding.repair);
        // What `--fix` mends needs no reading.
        by_repair.sort_by_key(|alike| alike[0].fixable);
        let shown = self.shown(by_repair.len(), MOST_LISTED);
        for alike in &by_repair[..shown] {
            let listed = self.shown(alike.len(), MOST_LISTED);
            for finding in &alike[..listed] {
                let path = one_line(&finding.path);
                say!(
                    self.out,
                    "  {path}:{}: {}",
                    place_in_file(finding),
                    one_line(&finding.message)
                );
            }
            self.more(alike.len() - listed, "more such finding");
            self.help(alike[0]);
        }
        self.more(
            by_repair[shown..].iter().map(Vec::len).sum(),
            "other finding",
        );
        say!(self.out);
    }

    fn in_full(&mut self, finding: &Finding) {
        let source = self.log.project().read_text(&finding.path);
        let source = source.ok().flatten().unwrap_or_default();
        let line = source.lines().nth(finding.line.saturating_sub(1));
        // A rule about a whole file has no line to show.
        let line = line.filter(|_| finding.record.is_none() || finding.columns.is_some());
        let quoted = clip(line.unwrap_or_default().trim_end(), QUOTED_BYTES);
        say!(self.out, "{}\n", render(finding, &printable(&quoted)));
    }

    fn summary(&mut self, checked: &Checked) {
        let records = count(self.log.records().len(), "record");
        let errors = count(checked.errors, "error");
        let warnings = count(checked.warnings, "warning");
        let notes = match checked.notes {
            0 => String::new(),
            notes => format!(", {}", count(notes, "note")),
        };
        say!(self.out, "Checked {records}: {errors}, {warnings}{notes}.");
        let mut table = Table::indented();
        for tally in &checked.codes {
            let (noun, style) = name_and_style(tally.severity);
            let mended = match tally.fixable {
                0 => String::new(),
                fixable => format!("--fix mends {fixable}"),
            };
            table.row([
                (tally.code, Style::new()),
                (&count(tally.count, noun), style),
                (&mended, Style::new()),
            ]);
        }
        table.print(self.out);

        let fixable: usize = checked.codes.iter().map(|tally| tally.fixable).sum();
        if fixable > 0 {
            say!(
                self.out,
                "`adr check --fix` shows the repairs for {}.",
                count(fixable, "finding")
            );
        }
        if checked.codes.iter().any(|it| it.code == "duplicate-number") {
            say!(
                self.out,
                "`adr config acceptedDuplicates --add NUMBER` accepts a duplicate that is too old to change."
            );
        }
        if self.has_left_out {
            say!(self.out, "Add `-v` to list every place.");
        }
    }

    /// How many of `all` to list.
    fn shown(&mut self, all: usize, most: usize) -> usize {
        // "and 1 more" would take the line that it saves.
        if self.verbose || all <= most + 1 {
            return all;
        }
        self.has_left_out = true;
        most
    }

    fn title(&mut self, finding: &Finding, words: &str) {
        let (level, style) = name_and_style(finding.severity);
        let code = finding.code;
        let words = one_line(words);
        say!(
            self.out,
            "{style}{level}[{code}]{style:#}{BOLD}: {words}{BOLD:#}"
        );
    }

    fn more(&mut self, number: usize, noun: &str) {
        if number > 0 {
            say!(self.out, "  and {}", count(number, noun));
        }
    }

    fn help(&mut self, finding: &Finding) {
        say!(
            self.out,
            "  = {BOLD}help{BOLD:#}: {}",
            one_line(&finding.repair)
        );
    }
}

/// The groups keep the order of their first findings.
fn grouped<'f, K: Eq + Hash>(
    findings: impl IntoIterator<Item = &'f Finding>,
    key: impl Fn(&'f Finding) -> K,
) -> Vec<Vec<&'f Finding>> {
    let mut places = HashMap::new();
    let mut groups: Vec<Vec<&Finding>> = Vec::new();
    for finding in findings {
        let place = *places.entry(key(finding)).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Vec::new());
        }
        groups[place].push(finding);
    }
    groups
}

fn name_and_style(severity: Severity) -> (&'static str, Style) {
    match severity {
        Severity::Error => ("error", RED),
        Severity::Note => ("note", BOLD),
        _ => ("warning", YELLOW),
    }
}

/// The line, and in code the column too.
fn place_in_file(finding: &Finding) -> String {
    match &finding.columns {
        Some(columns) => format!("{}:{}", finding.line, columns.start),
        None => finding.line.to_string(),
    }
}

fn count(number: usize, noun: &str) -> String {
    match number {
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
}

fn render(finding: &Finding, line: &str) -> String {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Note => Level::NOTE,
        _ => Level::WARNING,
    };
    let title = level
        .primary_title(one_line(&finding.message))
        .id(finding.code);
    let path = one_line(&finding.path);
    let group = if line.is_empty() {
        title.element(Origin::path(path).line(finding.line))
    } else {
        let snippet = Snippet::source(line).line_start(finding.line).path(path);
        title.element(snippet.annotation(AnnotationKind::Primary.span(marked(finding, line))))
    };
    Renderer::styled().render(&[group.element(Level::HELP.message(one_line(&finding.repair)))])
}

/// The bytes of the quoted line that are underlined.
fn marked(finding: &Finding, line: &str) -> Range<usize> {
    let Some(columns) = &finding.columns else {
        return 0..line.len();
    };
    let offset_of = |column: usize| {
        let character = line.char_indices().nth(column - 1);
        character.map_or(line.len(), |(offset, _)| offset)
    };
    offset_of(columns.start)..offset_of(columns.end)
}
