//! The table that lists the entries of its own file: `| D-4 | Sell at the dock | accepted |`.

use super::{Source, Start, entry_header};
use crate::header::Statement;
use crate::id::Id;
use crate::parsed::share_most_words;
use crate::vocabulary::Label;
use std::collections::HashMap;
use std::ops::Range;

/// The series and the key of an ID, so that `D-004` is `D4`.
type Number = (String, String);

/// The row of each entry that has exactly one.
#[derive(Default)]
pub(super) struct Index {
    rows: HashMap<Number, Vec<Start>>,
    /// The rows that stand inside one entry and have the ID of another, in order.
    about_others: Vec<Range<usize>>,
}

impl Index {
    /// `entries` are in the order of the file.
    pub(super) fn of(rows: Vec<Start>, entries: &[Start]) -> Self {
        let mut index = Self::default();
        for row in rows {
            // A table within an entry is about that entry's subject, and may count anything.
            let above = entries.partition_point(|entry| entry.span.end <= row.span.start);
            let next = entries.get(above);
            if let Some(entry) = next.filter(|entry| entry.span.contains(&row.span.start)) {
                if row.caption.id.as_ref().map(number) != entry.caption.id.as_ref().map(number) {
                    index.about_others.push(row.span);
                }
                continue;
            }
            if let Some(id) = &row.caption.id {
                index.rows.entry(number(id)).or_default().push(row);
            }
        }
        // Of two entries with one ID, nothing says which the row means.
        let mut uses: HashMap<Number, usize> = HashMap::new();
        for id in entries.iter().filter_map(|entry| entry.caption.id.as_ref()) {
            *uses.entry(number(id)).or_default() += 1;
        }
        index
            .rows
            .retain(|id, rows| rows.len() == 1 && uses.get(id) == Some(&1));
        index
    }

    /// An index at the foot of a file lies in its last entry, which must not take the first row's status.
    pub(super) fn is_about_another(&self, statement: &Statement) -> bool {
        let next = self
            .about_others
            .partition_point(|row| row.end <= statement.span.start);
        self.about_others
            .get(next)
            .is_some_and(|row| row.contains(&statement.span.start))
    }

    /// The status that the table gives for an entry.
    pub(super) fn status_of(&self, source: Source, entry: &Start, id: &Id) -> Option<Statement> {
        let row = self.rows.get(&number(id))?.first()?;
        // An index that is kept by hand falls behind when the entries are numbered anew.
        if !share_most_words(
            &entry.caption.title_in(source.text),
            &row.caption.title_in(source.text),
        ) {
            return None;
        }
        let header = entry_header::read(source, &row.opening, &row.span, row.line);
        header.fields(Label::Status).next().cloned()
    }
}

fn number(id: &Id) -> Number {
    (id.series.to_string(), id.key.to_string())
}
