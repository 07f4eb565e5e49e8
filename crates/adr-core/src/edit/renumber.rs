//! A new number for a record: its name, its heading, and the references that certainly mean it.

mod number;
mod references;

use super::Naming;
use crate::id::{self, Scheme};
use crate::relink::mentions::Mentions;
use crate::relink::moved::Moved;
use crate::{Error, Party, Record, path, relink};
use number::NewNumber;
use references::FileEditor;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

/// All that changes when a record gets a new number.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Renumbering {
    /// The record, and then its translations, each with its new path.
    pub moves: Vec<(String, String)>,
    /// The new texts, by old path.
    pub texts: BTreeMap<String, String>,
    /// The path and line of each reference that may mean this record or another with its number.
    pub undecided: BTreeSet<(String, usize)>,
    /// The path and line of each other place that keeps the old number or name: code, menus, and prose outside the log.
    pub left: BTreeSet<(String, usize)>,
    /// For each of `texts`, the only places of the old text that may have changed.
    #[doc(hidden)]
    pub spans: BTreeMap<String, Vec<Range<usize>>>,
}

impl Renumbering {
    /// Gives `record` the number `to`, or the next free one.
    pub fn of(record: Record, to: Option<u64>, numbering: &Naming) -> Result<Self, Error> {
        let log = record.log;
        let new = NewNumber::of(record, choose_number(record, to, numbering)?);
        let mut renumbering = Self::default();
        for from in [record.path()].into_iter().chain(record.translations()) {
            let name = path::file_name(from).replacen(&*record.entry().id.stem, &new.stem(), 1);
            renumbering
                .moves
                .push((from.into(), path::join(path::folder(from), &name)));
        }
        let moves: BTreeMap<String, String> = renumbering.moves.iter().cloned().collect();
        let moved = Moved::new(log.project(), &moves);
        let mentions = Mentions::new(log, &moves)?;
        let results = log
            .project()
            .scan(&relink::files_to_search(log), |file, text| {
                if !new.may_occur_in(&text) && !mentions.is_link_to_moved(file) {
                    return None;
                }
                Some((
                    file.to_owned(),
                    FileEditor::new(&new, &moved, file, &text).run(&mentions),
                ))
            });
        for (file, result) in results {
            renumbering.undecided.extend(
                result
                    .undecided
                    .into_iter()
                    .map(|line| (file.clone(), line)),
            );
            renumbering
                .left
                .extend(result.left.into_iter().map(|line| (file.clone(), line)));
            if let Some(repaired) = result.repaired {
                renumbering.texts.insert(file.clone(), repaired.text);
                renumbering.spans.insert(file, repaired.spans);
            }
        }
        Ok(renumbering)
    }
}

fn choose_number(record: Record, wanted: Option<u64>, numbering: &Naming) -> Result<u64, Error> {
    let old = &record.entry().id;
    let refusal =
        |why: &str| Error::Refused(format!("{} cannot be renumbered: {why}", record.id()));
    if record.is_entry() {
        return Err(refusal(&format!(
            "it is an entry, and an ID such as its own may mean anything in prose; change it at {}:{}, then run `adr check`",
            record.path(),
            record.line()
        )));
    }
    if old.scheme != Scheme::Sequential
        || record.section().is_some()
        || path::stem(record.path()) != &*old.stem
    {
        return Err(refusal(
            "only a file with a sequential number in its own name can; rename this one with `git mv`",
        ));
    }
    numbering.check_known()?;
    let Some(number) = wanted else {
        // A number that the log cites for a record yet to be written would come to mean this one.
        let cited = cited_without_record(record);
        let mut number = numbering.next_number(&old.series);
        while cited.contains(&number) {
            number += 1;
        }
        return Ok(number);
    };
    if numbering.is_taken_from(record, number) {
        return Err(refusal(&format!(
            "{number} is taken, here or on a branch; leave out `--to` for the next free number"
        )));
    }
    Ok(number)
}

/// The numbers that the log's documents cite and that no record has.
fn cited_without_record(record: Record) -> HashSet<u64> {
    let log = record.log;
    let mut files: Vec<String> = log
        .records()
        .map(|record| record.path().to_owned())
        .collect();
    files.extend(log.passed_over().iter().map(|file| file.path.clone()));
    let numbers = log.project().scan(&files, |file, text| {
        let mut numbers = Vec::new();
        for citation in log.citations(file, &text) {
            if let Party::Missing(written) = citation.cited {
                numbers.extend(number_in(path::file_name(written)));
            }
        }
        Some(numbers)
    });
    let mut numbers: HashSet<u64> = numbers.into_iter().flatten().collect();
    // In a header, `superseded-by: [81]` needs no prefix.
    for relation in log.relations() {
        for party in [relation.from(), relation.to()] {
            if let Party::Missing(written) = party {
                numbers.extend(number_in(written));
            }
        }
    }
    numbers
}

fn number_in(reference: &str) -> Option<u64> {
    let from_digits = reference.trim_start_matches(|c: char| !c.is_ascii_digit());
    from_digits[..id::digits(from_digits)].parse().ok()
}
