//! Where a row goes: into which table of its page, and between which rows.

use super::coverage::Family;
use super::new_row::Model;
use super::statuses::{self, Standing};
use super::wording::{Wording, term_of};
use super::{Occasion, by_hand};
use crate::edit::Replacement;
use crate::log::kept_tables::{Page, Place, Row, Shape, Table};
use crate::markup::line_end;
use crate::vocabulary::Label;
use crate::{Record, text};
use std::collections::HashSet;

/// A row on its way into a table.
struct Arrival<'a> {
    record: Record<'a>,
    table: usize,
    text: String,
}

/// Adds a row for each of `missing`, and moves the rows that stand under the heading of another status.
pub(super) fn arrange<'a>(
    page: &Page<'a>,
    occasion: &Occasion<'a>,
    missing: &[Record<'a>],
    notes: &mut Vec<String>,
) -> Vec<Replacement> {
    let mut arrivals = Vec::new();
    let mut leaving = Vec::new();
    for (at, table) in page.tables.iter().enumerate() {
        for (row, record) in table.listed() {
            match destination(page, at, row, record, occasion) {
                Ok(None) => {}
                Ok(Some(table)) => {
                    let text = page.words(&row.span).into();
                    arrivals.push(Arrival {
                        record,
                        table,
                        text,
                    });
                    leaving.push(row);
                }
                Err(note) => notes.push(note),
            }
        }
    }
    if !missing.is_empty() {
        arrivals.extend(new_rows(page, missing, notes));
    }

    let left: HashSet<usize> = leaving.iter().map(|row| row.line).collect();
    let mut splices = Vec::new();
    for (at, table) in page.tables.iter().enumerate() {
        let mut arriving: Vec<&Arrival> = arrivals.iter().filter(|new| new.table == at).collect();
        arriving.sort_by_key(|new| new.record.entry().id.order());
        if is_newest_first(table) {
            arriving.reverse();
        }
        for arrival in arriving {
            splices.push(insertion(page, table, arrival, &left));
        }
    }
    for row in leaving {
        splices.push((row.span.start..end_of_line(&page.text, row), String::new()));
    }
    splices
}

/// Where the line after a row starts.
pub(super) fn end_of_line(text: &str, row: &Row) -> usize {
    let (_, next) = line_end(text, row.span.end);
    next.min(text.len())
}

/// The table that a row must move to. The error is a note for a person.
fn destination<'a>(
    page: &Page<'a>,
    at: usize,
    row: &Row<'a>,
    record: Record<'a>,
    occasion: &Occasion<'a>,
) -> Result<Option<usize>, String> {
    let table = &page.tables[at];
    if table.heading.is_some()
        && let Standing::Behind(status) = statuses::standing(page, table, row, record, occasion)
        && status.place == Place::Heading
    {
        let mut tables = tables_for(page, record).into_iter();
        return match tables.find(|&other| takes_rows_of(page, &page.tables[other], table)) {
            Some(other) => Ok(Some(other)),
            None => {
                let what = format!(
                    "{} is {} now; move this row out from under \"{}\" by hand",
                    record.id(),
                    record.effective(),
                    text::quote(page.words(&status.range))
                );
                Err(by_hand(page, row, &what))
            }
        };
    }
    Ok(None)
}

fn takes_rows_of(page: &Page, table: &Table, other: &Table) -> bool {
    let names = |table: &Table| -> Vec<String> {
        let columns = table.columns.iter();
        columns
            .map(|column| text::gist(page.words(&column.name)))
            .collect()
    };
    table.shape == other.shape && table.shape != Shape::Drawn && names(table) == names(other)
}

/// The tables under a heading that names the record's status.
fn tables_for(page: &Page, record: Record) -> Vec<usize> {
    let has_heading = |at: &usize| {
        let heading = page.tables[*at].heading.as_ref();
        heading.is_some_and(|heading| Some(heading.term) == term_of(record) && !heading.partly)
    };
    (0..page.tables.len()).filter(has_heading).collect()
}

fn new_rows<'a>(
    page: &Page<'a>,
    missing: &[Record<'a>],
    notes: &mut Vec<String>,
) -> Vec<Arrival<'a>> {
    let tables = page.tables.iter();
    let wordings: Vec<Wording> = tables.map(|table| Wording::of(page, table)).collect();
    let mut arrivals = Vec::new();
    let mut homeless = Vec::new();
    let mut left_blank = Vec::new();
    for &record in missing {
        let found = table_for(page, record).and_then(|at| {
            let model = model_for(page, &page.tables[at], &wordings[at], record)?;
            Some((at, model.row_for(record)?))
        });
        let Some((table, new)) = found else {
            homeless.push(record);
            continue;
        };
        left_blank.extend(new.left_blank);
        let text = new.text;
        arrivals.push(Arrival {
            record,
            table,
            text,
        });
    }
    if !homeless.is_empty() {
        notes.push(format!(
            "{}: add a row by hand, where it fits, for {}",
            page.path,
            ids(homeless.into_iter())
        ));
    }
    left_blank.sort();
    left_blank.dedup();
    if !left_blank.is_empty() {
        notes.push(format!(
            "{}: fill in {} for {}",
            page.path,
            left_blank.join(", "),
            ids(arrivals.iter().map(|new| new.record))
        ));
    }
    arrivals
}

fn ids<'a>(records: impl Iterator<Item = Record<'a>>) -> String {
    let ids: Vec<&str> = records.map(Record::id).collect();
    ids.join(", ")
}

/// The table for the record's status, else the one that has most of its kin. Among tables by topic, only a person
/// can choose.
fn table_for<'a>(page: &Page<'a>, record: Record<'a>) -> Option<usize> {
    let family = Family::of(record);
    let kin_in = |at: usize| {
        let listed = page.tables[at].listed();
        listed.filter(move |(_, other)| Family::of(*other) == family)
    };
    let mut candidates = tables_for(page, record);
    if candidates.is_empty() {
        // A proposal has no place under "Accepted".
        let tables = 0..page.tables.len();
        candidates.extend(tables.filter(|&at| {
            let table = &page.tables[at];
            table.heading.is_none() || table.column(Label::Status).is_some()
        }));
    }
    let mut all = HashSet::new();
    for &at in &candidates {
        all.extend(kin_in(at).map(|(_, kin)| kin));
    }
    // Of two tables that are as full, the first is the index and the second a commentary.
    let fullest = candidates
        .into_iter()
        .rev()
        .max_by_key(|&at| kin_in(at).count())?;
    let has_most = kin_in(fullest).count() * 3 >= all.len() * 2;
    let is_an_index = page.tables[fullest].heading.is_some() || {
        let listed: HashSet<Record> = page.listed().map(|(_, _, other)| other).collect();
        let kin = listed.iter().filter(|other| Family::of(**other) == family);
        kin_in(fullest).count() * 2 >= kin.count()
    };
    (has_most && is_an_index && page.tables[fullest].shape != Shape::Drawn).then_some(fullest)
}

/// The row of the latest kin that is in force, since a retired one may be struck out or carry a note.
fn model_for<'p, 'a>(
    page: &'p Page<'a>,
    table: &'p Table<'a>,
    wording: &'p Wording<'p, 'a>,
    record: Record<'a>,
) -> Option<Model<'p, 'a>> {
    let whole_rows = table
        .listed()
        .filter(|(row, _)| row.cells.len() >= table.columns.len());
    let (row, model) = whole_rows.max_by_key(|(row, other)| {
        (
            Family::of(*other) == Family::of(record),
            !page.words(&row.span).contains("~~"),
            !other.effective().is_retired(),
            other.entry().id.order(),
        )
    })?;
    let is_alike = model.entry().id.series == record.entry().id.series;
    is_alike.then_some(Model {
        page,
        table,
        wording,
        row,
        record: model,
    })
}

fn is_newest_first(table: &Table) -> bool {
    let orders: Vec<_> = table
        .listed()
        .map(|(_, record)| record.entry().id.order())
        .collect();
    let falling = orders.windows(2).filter(|pair| pair[0] > pair[1]).count();
    falling * 2 >= orders.len().max(2)
}

/// Puts a row after the last one that belongs before it. The rows on the lines `left` are moving away.
fn insertion(page: &Page, table: &Table, new: &Arrival, left: &HashSet<usize>) -> Replacement {
    let order = new.record.entry().id.order();
    let newest_first = is_newest_first(table);
    let mut previous = None;
    for (row, record) in table.listed() {
        let other = record.entry().id.order();
        let is_before = if newest_first {
            other > order
        } else {
            other <= order
        };
        let is_kin = record.entry().id.series == new.record.entry().id.series;
        if is_before && is_kin && !left.contains(&row.line) {
            previous = Some(row);
        }
    }
    let gap = gap_between_rows(page, table);
    match previous {
        Some(row) => (row.span.end..row.span.end, [gap, &new.text].concat()),
        None => {
            let start = table.rows[0].span.start;
            (start..start, [&new.text, gap].concat())
        }
    }
}

/// A line ending, or two in a list that is set apart by empty lines.
fn gap_between_rows<'p>(page: &'p Page, table: &Table) -> &'p str {
    let gaps = table.rows.windows(2);
    let gaps = gaps.map(|pair| &page.text[pair[0].span.end..pair[1].span.start]);
    let blank = gaps.filter(|gap| gap.trim().is_empty());
    blank
        .min_by_key(|gap| gap.len())
        .unwrap_or(text::newline(&page.text))
}
