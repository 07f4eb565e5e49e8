//! Where the repository cites records, and which of those citations mislead.

use crate::applies_to::Files;
use crate::{Schema, budget};
use adr_core::check::{self, Finding};
use adr_core::doubts::Dismissed;
use adr_core::text::{clip, one_line};
use adr_core::{Citation, Holders, Log, Markup, Party, Record, current, path};
use schemars::JsonSchema;
use serde::Serialize;

/// On a line, says that its citations are meant.
const MEANT: &str = "adr:ignore";
/// Each citation is compared with the others on its line, which takes too long in a minified file.
const MOST_ON_A_LINE: usize = 64;
/// Of a very long line, this many bytes on each side of a citation are looked at.
const REACH: usize = 300;
/// About two lines of a terminal.
const QUOTED_BYTES: usize = 200;
/// A finding is one line.
const MOST_NAMED: usize = 4;
/// Files and folders that tell what happened, and so are right to cite retired records.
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
#[derive(Debug, Serialize, JsonSchema)]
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
#[derive(Debug, Serialize, JsonSchema)]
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
        let project = record.log().project();
        let mut files = project.files();
        files.retain(|file| !current::is_generated(file));
        // An entry shares its file with others, which may cite it.
        if !record.is_entry() {
            files.retain(|file| file != record.path());
        }
        files.sort();
        let found = project.scan(&files, |file, text| Some(refs_in(file, &text, record)));
        Self {
            schema: Schema::CURRENT,
            id: record.id(),
            results: found.into_iter().flatten().collect(),
        }
    }
}

fn refs_in(file: &str, text: &str, record: Record) -> Vec<Ref> {
    let mut refs: Vec<Ref> = Vec::new();
    for citation in record.log().citations(file, text) {
        let is_cited = match &citation.cited {
            Party::Local(cited) => is_within(*cited, record),
            Party::Ambiguous(all) => all.iter().any(|cited| is_within(*cited, record)),
            _ => false,
        };
        let is_new_line = refs.last().is_none_or(|last| last.line != citation.line);
        let is_own_line = file == record.path() && record.lines().contains(&citation.line);
        if is_cited && is_new_line && !is_own_line {
            let words = one_line(around(text, citation.range.start));
            refs.push(Ref {
                path: file.into(),
                line: citation.line,
                text: clip(&words, QUOTED_BYTES).into(),
                ambiguous: matches!(citation.cited, Party::Ambiguous(_)),
            });
        }
    }
    refs
}

fn is_within(cited: Record, record: Record) -> bool {
    cited == record || cited.container() == Some(record)
}

pub(crate) fn findings(log: &Log) -> Vec<Finding> {
    let mut files = log.project().files();
    files.sort();
    let mut searched = files.clone();
    searched.retain(|file| !is_in_log(log, file) && !is_history(file));
    let holders = log.holders();
    let by_file = log.project().scan(&searched, |file, text| {
        let citations = log.citations(file, &text);
        let suspects = suspects(&text, &citations);
        let mut findings = missing_citations(log, file, &suspects);
        findings.extend(stale_citations(log, &holders, file, &suspects));
        Some(findings)
    });
    let mut findings: Vec<Finding> = by_file.into_iter().flatten().collect();
    findings.extend(dead_globs(log, &files));
    findings
}

/// The retired records that this text of a file cites in a way that misleads, once for each such citation.
#[doc(hidden)]
pub fn stale_citations_in<'a>(log: &'a Log, file: &str, text: &str) -> Vec<Record<'a>> {
    let is_on = check::STALE_CITATION.is_on(log.project().settings());
    if !is_on || is_in_log(log, file) || is_history(file) {
        return Vec::new();
    }
    let citations = log.citations(file, text);
    let holders = log.holders();
    let suspects = suspects(text, &citations);
    let stale = suspects
        .iter()
        .filter_map(|suspect| suspect.stale_record(&holders));
    // A citation lives only as long as the text, so its record is looked up afresh.
    stale.filter_map(|old| log.by_key(&old.key())).collect()
}

/// A citation that is not marked as meant.
struct Suspect<'a> {
    citation: &'a Citation<'a>,
    /// All the citations on its line.
    neighbours: &'a [Citation<'a>],
}

impl<'a> Suspect<'a> {
    /// The record that it cites, if that is retired and the line does not say what holds.
    fn stale_record(&self, holders: &Holders<'a>) -> Option<Record<'a>> {
        let old = self.citation.cited.record()?;
        if !old.effective().is_retired() {
            return None;
        }
        // "ADR-9, which replaced ADR-4" misleads nobody.
        let direct = old.successors();
        let mut later = holders.of(old).unwrap_or_default().iter().chain(&direct);
        (!later.any(|new| self.stands_beside(*new))).then_some(old)
    }

    fn stands_beside(&self, record: Record) -> bool {
        let mut neighbours = self.neighbours.iter();
        neighbours.any(|other| other.cited.record() == Some(record))
    }
}

fn suspects<'a>(text: &str, citations: &'a [Citation<'a>]) -> Vec<Suspect<'a>> {
    let mut suspects = Vec::new();
    for neighbours in citations.chunk_by(|a, b| a.line == b.line) {
        for citation in neighbours.iter().take(MOST_ON_A_LINE) {
            if !around(text, citation.range.start).contains(MEANT) {
                suspects.push(Suspect {
                    citation,
                    neighbours,
                });
            }
        }
    }
    suspects
}

fn missing_citations(log: &Log, file: &str, suspects: &[Suspect]) -> Vec<Finding> {
    check::MISSING_CITATION.run(log, |out| {
        for Suspect { citation, .. } in suspects {
            if let Party::Missing(name) = citation.cited {
                let message = format!("there is no record `{}`", one_line(name));
                let repair = format!("correct it, or put `{MEANT}` on the line");
                out.add((file, citation.line), name, message, repair);
            }
        }
    })
}

fn stale_citations<'a>(
    log: &'a Log,
    holders: &Holders<'a>,
    file: &str,
    suspects: &[Suspect<'a>],
) -> Vec<Finding> {
    check::STALE_CITATION.run(log, |out| {
        for suspect in suspects {
            let Some(old) = suspect.stale_record(holders) else {
                continue;
            };
            let now = holders.of(old).unwrap_or_default();
            let place = (file, suspect.citation.line);
            if now.is_empty() {
                let message = format!("{} is {}", old.id(), old.effective());
                let repair = format!("remove it, or put `{MEANT}` on the line");
                out.add(place, old.title(), message, repair);
            } else {
                let ids = now.iter().map(|new| new.id().into());
                let names = budget::first_few(ids, MOST_NAMED).join(", ");
                let message = format!("{} is superseded; {names} holds now", old.id());
                let repair = format!("cite {names}, or put `{MEANT}` on the line");
                out.add(place, old.title(), message, repair);
            }
        }
    })
}

fn dead_globs(log: &Log, sorted_files: &[String]) -> Vec<Finding> {
    check::DEAD_GLOB.run(log, |out| {
        let mut files = Files::new(sorted_files);
        for record in log.records() {
            if !record.effective().is_current() {
                continue;
            }
            for (glob, line) in record.applies_to() {
                if !files.has_match(record, glob) {
                    let message = format!("`{glob}` matches no file");
                    let repair = "correct the glob".into();
                    out.add((record.path(), line), glob, message, repair);
                }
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
        || log.is_single_file(file)
        || current::is_generated(file)
        || file == Dismissed::FILE
        || (is_passed_over && !instructs && file.contains('/'))
}

/// `CHANGELOG.md`, `release-notes.txt` or `news/12.md`, but not `history.rs`.
fn is_history(file: &str) -> bool {
    let name = path::file_name(file).to_lowercase();
    let is_prose = Markup::of(&name).is_some() || name.ends_with(".txt") || !name.contains('.');
    if !is_prose {
        return false;
    }
    let first_word = name.split(['.', '-', '_']).next().unwrap_or_default();
    if HISTORIES.contains(&first_word) || first_word == "release" {
        return true;
    }
    let folder = path::folder(file).to_lowercase();
    folder.split('/').any(|part| HISTORIES.contains(&part))
}

/// The line that holds an offset, or the nearer part of a very long one.
fn around(text: &str, offset: usize) -> &str {
    let mut start = text.ceil_char_boundary(offset.saturating_sub(REACH));
    if let Some(line_break) = text[start..offset].rfind('\n') {
        start += line_break + 1;
    }
    let mut end = text.floor_char_boundary(offset + REACH);
    if let Some(line_break) = text[offset..end].find('\n') {
        end = offset + line_break;
    }
    &text[start..end]
}
