//! A hand-kept table, or the folder that a record lies in, gives another status than its header.

use super::doubt::Sign;
use super::{Doubt, DoubtKind, Extent, Strength, Wanted};
use crate::log::kept_tables::{self, Disagreement, Page, Place, Row, Sought};
use crate::vocabulary::Term;
use crate::{Record, path, text};

/// A row that is longer is quoted by its name and the one cell, since its summary would hide them.
const LONGEST_QUOTED_ROW: usize = 120;

pub(super) fn find<'a>(wanted: &Wanted<'a>) -> Vec<Doubt<'a>> {
    let mut doubts = Vec::new();
    let sought = wanted.only.as_deref().map_or(Sought::All, Sought::Only);
    for page in kept_tables::pages(wanted.log, sought) {
        for (table, row, _) in page.listed() {
            for disagreement in page.disagreements(table, row) {
                doubts.push(of_row(&page, row, &disagreement));
            }
        }
    }
    doubts.extend(wanted.records().into_iter().filter_map(of_folder));
    doubts
}

fn of_row<'a>(page: &Page, row: &Row, told: &Disagreement<'a>) -> Doubt<'a> {
    let words = quoted(page, row, told);
    let sign = Sign {
        path: &page.path,
        line: row.line,
        range: row.span.clone(),
        words: &words,
    };
    let mut doubt = Doubt::new(told.record, DoubtKind::IndexDisagrees, sign);
    doubt.other = told.successor;
    doubt.told = told.term.status();
    if told.partly {
        doubt.extent = Extent::Part { scope: None };
    }
    doubt.strength = match told.place {
        // The record was probably accepted, and only the table was told.
        _ if told.term == Term::Accepted => Strength::Weak,
        Place::Cell | Place::Heading => Strength::Strong,
        Place::Remark | Place::Emoji | Place::StruckOut => Strength::Fair,
    };
    doubt
}

fn quoted(page: &Page, row: &Row, told: &Disagreement) -> String {
    let whole = text::quote(page.words(&row.span));
    let name = row
        .subject
        .as_ref()
        .map_or("", |subject| page.words(&page.label_of(&subject.name)));
    let said = page.words(&told.range);
    match told.place {
        Place::Heading => format!("{said} … {name}"),
        Place::Emoji | Place::StruckOut => whole,
        _ if whole.len() <= LONGEST_QUOTED_ROW => whole,
        _ => format!("{name} … {}", said.trim()),
    }
}

/// `superseded/0001-poll.md` still says "Accepted". An archive says only where a file is kept.
fn of_folder(record: Record) -> Option<Doubt> {
    if record.effective().is_retired() {
        return None;
    }
    let status = record.status_of_folder()?;
    let sign = Sign {
        path: record.path(),
        line: record.line(),
        range: 0..0,
        words: path::below(record.root(), record.path())?,
    };
    let mut doubt = Doubt::new(record, DoubtKind::IndexDisagrees, sign);
    doubt.told = Some(status);
    Some(doubt)
}
