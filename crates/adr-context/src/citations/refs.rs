//! The lines of the repository that cite one record.

use super::line_around;
use crate::Schema;
use adr_core::text::{clip, one_line};
use adr_core::{Party, Record, current};
use schemars::JsonSchema;
use serde::Serialize;

/// About two lines of a terminal.
const QUOTED_BYTES: usize = 200;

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
            let words = one_line(&text[line_around(text, citation.range.start)]);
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
