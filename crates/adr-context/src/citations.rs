//! Where the repository cites records, and which of those citations mislead.
//!
//! A citation misleads if a reader would rely on it. [`files`] says which files nobody relies on, [`suspects`] which
//! lines, and [`other_series`] which numbers belong to other documents.

mod files;
mod other_series;
mod refs;
mod suspects;

pub use refs::{Ref, Refs};

use crate::applies_to::Files;
use crate::budget;
use adr_core::check::{self, Finding};
use adr_core::markers::MEANT;
use adr_core::text::one_line;
use adr_core::{Holders, Log, Record};
use other_series::OtherSeries;
use std::ops::Range;
use suspects::{Missing, Stale, Suspects};

/// Of a very long line, this many bytes on each side of a citation are looked at.
const REACH: usize = 300;
/// A finding is one line.
const MOST_NAMED: usize = 4;

pub(crate) fn findings(log: &Log) -> Vec<Finding> {
    let mut all = log.project().files();
    all.sort();
    let is_excluded = log.project().settings().excluded_from_citations();
    let mut searched = all.clone();
    searched.retain(|file| files::is_relied_on(log, file) && !is_excluded(file));
    let holders = log.holders();
    let by_file = log.project().scan(&searched, |file, text| {
        let suspects = Suspects::of(log, &holders, file, &text)?;
        Some((file.to_owned(), suspects))
    });

    let mut others = OtherSeries::among(log, &all);
    for (_, suspects) in &by_file {
        others.add_numbers(&suspects.others);
    }
    let mut findings = Vec::new();
    for (file, mut suspects) in by_file {
        suspects.missing.retain(|it| !others.has(&it.name));
        suspects
            .stale
            .retain(|it| !others.has_nearer(it.record, &file));
        findings.extend(missing_citations(log, &file, &suspects.missing));
        findings.extend(stale_citations(log, &holders, &file, &suspects.stale));
    }
    findings.extend(dead_globs(log, &all));
    findings
}

/// The retired records that this text of a file cites in a way that misleads, once for each such citation. It looks at
/// no other file.
#[doc(hidden)]
pub fn stale_citations_in<'a>(log: &'a Log, file: &str, text: &str) -> Vec<Record<'a>> {
    let settings = log.project().settings();
    if !check::STALE_CITATION.is_on(settings)
        || !files::is_relied_on(log, file)
        || settings.excluded_from_citations()(file)
    {
        return Vec::new();
    }
    let suspects = Suspects::of(log, &log.holders(), file, text).unwrap_or_default();
    suspects.stale.iter().map(|stale| stale.record).collect()
}

fn missing_citations(log: &Log, file: &str, missing: &[Missing]) -> Vec<Finding> {
    check::MISSING_CITATION.run(log, |out| {
        for Missing { line, name } in missing {
            let message = format!("there is no record `{}`", one_line(name));
            let repair = format!("correct it, or put `{MEANT}` on the line");
            out.add((file, *line), name, message, repair);
        }
    })
}

fn stale_citations<'a>(
    log: &'a Log,
    holders: &Holders<'a>,
    file: &str,
    stale: &[Stale<'a>],
) -> Vec<Finding> {
    check::STALE_CITATION.run(log, |out| {
        for &Stale { line, record: old } in stale {
            let now = holders.of(old).unwrap_or_default();
            let place = (file, line);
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

/// The line that holds an offset, or the nearer part of a very long one.
fn line_around(text: &str, offset: usize) -> Range<usize> {
    let mut start = text.ceil_char_boundary(offset.saturating_sub(REACH));
    if let Some(line_break) = text[start..offset].rfind('\n') {
        start += line_break + 1;
    }
    let mut end = text.floor_char_boundary(offset + REACH);
    if let Some(line_break) = text[offset..end].find('\n') {
        end = offset + line_break;
    }
    start..end
}
