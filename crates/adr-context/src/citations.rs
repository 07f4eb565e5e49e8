//! Where the repository cites records, and which of those citations mislead.

use crate::{AppliesTo, Schema};
use adr_core::check::{self, Finding};
use adr_core::text::{clip, one_line};
use adr_core::{Log, Party, Record, current, path};
use schemars::JsonSchema;
use serde::Serialize;

/// On a line, says that its citations are meant.
const MEANT: &str = "adr:ignore";
const HISTORIES: [&str; 7] = ["changelog", "changelogs", "changes", "history", "news", "releases", ".changeset"];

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
                let ambiguous = matches!(&citation.cited, Party::Ambiguous(all) if all.iter().any(means));
                let is_new = refs.last().is_none_or(|last| last.line != citation.line);
                if is_new && (ambiguous || citation.cited.record().iter().any(means)) {
                    let text = clip(&one_line(around(&text, citation.range.start)), 200).into();
                    refs.push(Ref { path: file.into(), line: citation.line, text, ambiguous });
                }
            }
            Some(refs)
        });
        Self { schema: Schema::CURRENT, id: record.id(), results: found.into_iter().flatten().collect() }
    }
}

pub(crate) fn findings(log: &Log) -> Vec<Finding> {
    let (settings, files, holders) = (log.project().settings(), log.project().files(), log.holders());
    let searched: Vec<String> =
        files.iter().filter(|file| !is_in_log(log, file) && !is_history(file)).cloned().collect();
    let found = log.project().scan(&searched, |file, text| {
        let (citations, mut findings) = (log.citations(file, &text), Vec::new());
        for on_line in citations.chunk_by(|a, b| a.line == b.line) {
            for citation in on_line.iter().take(64) {
                let (place, line) = ((file, citation.line), around(&text, citation.range.start));
                match citation.cited {
                    _ if line.contains(MEANT) => {}
                    Party::Missing(name) => findings.extend(check::MISSING_CITATION.run(settings, |out| {
                        let repair = format!("correct it, or put `{MEANT}` on the line");
                        out.add(place, line.trim(), format!("there is no record `{}`", one_line(name)), repair);
                    })),
                    Party::Local(old) if old.effective().is_retired() => {
                        let now: Vec<Record> =
                            log.by_key(&old.key()).and_then(|old| holders.of(old)).unwrap_or_default().into();
                        // "ADR-9, which replaced ADR-4" misleads nobody.
                        let cites = |new: &Record| on_line.iter().any(|other| other.cited.record() == Some(*new));
                        if !now.iter().chain(&old.successors()).any(cites) {
                            findings.extend(check::STALE_CITATION.run(settings, |out| {
                                let (message, repair) = stale(old, &now);
                                out.add(place, line.trim(), message, repair);
                            }));
                        }
                    }
                    _ => {}
                }
            }
        }
        Some(findings)
    });
    found.into_iter().flatten().chain(dead_globs(log, &files)).collect()
}

fn stale(old: Record, now: &[Record]) -> (String, String) {
    let now = crate::budget::first_few(now.iter().map(|new| new.id().into()), 4).join(", ");
    if now.is_empty() {
        (format!("{} is {}", old.id(), old.effective()), format!("remove it, or put `{MEANT}` on the line"))
    } else {
        (format!("{} is superseded; {now} holds now", old.id()), format!("cite {now}, or put `{MEANT}` on the line"))
    }
}

fn dead_globs(log: &Log, files: &[String]) -> Vec<Finding> {
    check::DEAD_GLOB.run(log.project().settings(), |out| {
        let applies = AppliesTo::of(log);
        let mut dead: Vec<bool> = applies.globs.iter().map(|(record, ..)| record.effective().is_current()).collect();
        files.iter().flat_map(|file| applies.matching(file)).for_each(|glob| dead[glob] = false);
        for (&(record, glob, line), _) in applies.globs.iter().zip(dead).filter(|(_, is_dead)| *is_dead) {
            out.add((record.path(), line), glob, format!("`{glob}` matches no file"), "correct the glob".into());
        }
    })
}

pub(crate) fn is_in_log(log: &Log, file: &str) -> bool {
    // Where a root is a general folder, an agent's instructions may lie beside the records.
    let instructs = ["AGENTS.md", "CLAUDE.md", "GEMINI.md"].contains(&path::file_name(file));
    let is_passed_over = log.passed_over().binary_search_by(|other| other.path.as_str().cmp(file)).is_ok();
    log.get(file).is_some() || current::is_generated(file) || (is_passed_over && !instructs && file.contains('/'))
}

fn is_history(file: &str) -> bool {
    let (folder, name) = (path::folder(file).to_lowercase(), path::file_name(file).to_lowercase());
    let is_prose = adr_core::Markup::of(&name).is_some() || name.ends_with(".txt") || !name.contains('.');
    let opening = name.split(['.', '-', '_']).next().unwrap_or_default();
    is_prose
        && (HISTORIES.contains(&opening)
            || opening == "release"
            || folder.split('/').any(|part| HISTORIES.contains(&part)))
}

/// The line that holds an offset, or the nearer part of a very long one.
fn around(text: &str, offset: usize) -> &str {
    let (from, to) = (text.ceil_char_boundary(offset.saturating_sub(300)), text.floor_char_boundary(offset + 300));
    let start = text[from..offset].rfind('\n').map_or(from, |at| from + at + 1);
    &text[start..text[offset..to].find('\n').map_or(to, |at| offset + at)]
}
