//! Where the repository cites records, and which of those citations mislead.

use crate::Schema;
use crate::applies_to::Files;
use adr_core::check::{self, Finding};
use adr_core::text::{clip, one_line};
use adr_core::{Log, Party, Record, current, path};
use schemars::JsonSchema;
use serde::Serialize;

/// On a line, says that its citations are meant.
const MEANT: &str = "adr:ignore";
const MOST_ON_A_LINE: usize = 64;
const HISTORIES: [&str; 7] = [
    "changelog",
    "changelogs",
    "changes",
    "history",
    "news",
    "releases",
    ".changeset",
];

/// The output of `adr refs --json`.
#[derive(Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Refs<'a> {
    /// The version of this format.
    pub schema: Schema,
    /// The record that is cited.
    pub id: &'a str,
    /// Each line that cites it, in order of place.
    pub results: Vec<Ref>,
}

/// One line that cites a record.
#[derive(Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Ref {
    /// The file.
    pub path: String,
    /// The line, from 1.
    pub line: usize,
    /// Its words.
    pub text: String,
    /// Whether the number could also mean another record.
    pub ambiguous: bool,
}

impl<'a> Refs<'a> {
    /// The citations of a record, or of its sections, in all files that are not ignored or generated.
    pub fn of(record: Record<'a>) -> Self {
        let (log, mut files) = (record.log(), record.log().project().files());
        files.retain(|file| file != record.path() && !current::is_generated(file));
        files.sort();
        let means = |cited: &Record| *cited == record || cited.container() == Some(record);
        let found = log.project().scan(&files, |file, text| {
            let mut refs: Vec<Ref> = Vec::new();
            for citation in log.citations(file, &text) {
                let ambiguous =
                    matches!(&citation.cited, Party::Ambiguous(all) if all.iter().any(means));
                let is_new = refs.last().is_none_or(|last| last.line != citation.line);
                if is_new && (ambiguous || citation.cited.record().iter().any(means)) {
                    let text = clip(&one_line(around(&text, citation.range.start)), 200).into();
                    refs.push(Ref {
                        path: file.into(),
                        line: citation.line,
                        text,
                        ambiguous,
                    });
                }
            }
            Some(refs)
        });
        Self {
            schema: Schema::CURRENT,
            id: record.id(),
            results: found.into_iter().flatten().collect(),
        }
    }
}

pub(crate) fn findings(log: &Log) -> Vec<Finding> {
    let (mut files, holders) = (log.project().files(), log.holders());
    files.sort();
    let searched: Vec<String> = files
        .iter()
        .filter(|file| !is_in_log(log, file) && !is_history(file))
        .cloned()
        .collect();
    let found = log.project().scan(&searched, |file, text| {
        let citations = log.citations(file, &text);
        // Each citation that is not marked as meant, with the words of its line and the citations beside it.
        let unmarked = || {
            let lines = citations.chunk_by(|a, b| a.line == b.line);
            let each = lines.flat_map(|on_line| {
                on_line
                    .iter()
                    .take(MOST_ON_A_LINE)
                    .map(move |citation| (citation, on_line))
            });
            each.map(|(citation, on_line)| {
                (
                    citation,
                    around(&text, citation.range.start).trim(),
                    on_line,
                )
            })
            .filter(|(_, line, _)| !line.contains(MEANT))
        };
        let mut findings = check::MISSING_CITATION.run(log, |out| {
            for (citation, _, _) in unmarked() {
                if let Party::Missing(name) = citation.cited {
                    let repair = format!("correct it, or put `{MEANT}` on the line");
                    out.add(
                        (file, citation.line),
                        name,
                        format!("there is no record `{}`", one_line(name)),
                        repair,
                    );
                }
            }
        });
        findings.extend(check::STALE_CITATION.run(log, |out| {
            for (citation, _, on_line) in unmarked() {
                let Some(old) = citation
                    .cited
                    .record()
                    .filter(|old| old.effective().is_retired())
                else {
                    continue;
                };
                let now = log
                    .by_key(&old.key())
                    .and_then(|old| holders.of(old))
                    .unwrap_or_default();
                // "ADR-9, which replaced ADR-4" misleads nobody.
                let cites = |new: &Record| {
                    on_line
                        .iter()
                        .any(|other| other.cited.record() == Some(*new))
                };
                if !now.iter().chain(&old.successors()).any(cites) {
                    let (message, repair) = stale(old, now);
                    out.add((file, citation.line), old.title(), message, repair);
                }
            }
        }));
        Some(findings)
    });
    found
        .into_iter()
        .flatten()
        .chain(dead_globs(log, &files))
        .collect()
}

fn stale(old: Record, now: &[Record]) -> (String, String) {
    let now = crate::budget::first_few(now.iter().map(|new| new.id().into()), 4).join(", ");
    if now.is_empty() {
        (
            format!("{} is {}", old.id(), old.effective()),
            format!("remove it, or put `{MEANT}` on the line"),
        )
    } else {
        (
            format!("{} is superseded; {now} holds now", old.id()),
            format!("cite {now}, or put `{MEANT}` on the line"),
        )
    }
}

fn dead_globs(log: &Log, sorted_files: &[String]) -> Vec<Finding> {
    check::DEAD_GLOB.run(log, |out| {
        let mut files = Files::new(sorted_files);
        for record in log
            .records()
            .filter(|record| record.effective().is_current())
        {
            for (glob, line) in record
                .applies_to()
                .filter(|(glob, _)| !files.has_match(record, glob))
            {
                out.add(
                    (record.path(), line),
                    glob,
                    format!("`{glob}` matches no file"),
                    "correct the glob".into(),
                );
            }
        }
    })
}

pub(crate) fn is_in_log(log: &Log, file: &str) -> bool {
    // Where a root is a general folder, an agent's instructions may lie beside the records.
    let instructs = ["AGENTS.md", "CLAUDE.md", "GEMINI.md"].contains(&path::file_name(file));
    let is_passed_over = log
        .passed_over()
        .binary_search_by(|other| other.path.as_str().cmp(file))
        .is_ok();
    log.get(file).is_some()
        || current::is_generated(file)
        || (is_passed_over && !instructs && file.contains('/'))
}

fn is_history(file: &str) -> bool {
    let (folder, name) = (
        path::folder(file).to_lowercase(),
        path::file_name(file).to_lowercase(),
    );
    let is_prose =
        adr_core::Markup::of(&name).is_some() || name.ends_with(".txt") || !name.contains('.');
    let opening = name.split(['.', '-', '_']).next().unwrap_or_default();
    is_prose
        && (HISTORIES.contains(&opening)
            || opening == "release"
            || folder.split('/').any(|part| HISTORIES.contains(&part)))
}

/// The line that holds an offset, or the nearer part of a very long one.
fn around(text: &str, offset: usize) -> &str {
    let (from, to) = (
        text.ceil_char_boundary(offset.saturating_sub(300)),
        text.floor_char_boundary(offset + 300),
    );
    let start = text[from..offset]
        .rfind('\n')
        .map_or(from, |at| from + at + 1);
    &text[start..text[offset..to].find('\n').map_or(to, |at| offset + at)]
}
