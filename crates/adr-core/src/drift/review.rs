//! The date by which a record asks to be looked at again.

use super::lost_files::line_in_file;
use crate::header::field;
use crate::markup::{LineKind, Lines, front_matter};
use crate::vocabulary::{self, drift_cues::is_review_label};
use crate::{Date, Record};

/// A "Review date" that is this close to the decision tells when it was approved.
const DAYS_OF_APPROVAL: i32 = 30;
/// What people put between the fields of one line.
const SEPARATORS: [char; 3] = ['·', '•', '|'];

/// A review that a record asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Review {
    /// When it is due.
    pub date: Date,
    /// The line of the file that says so, from 1.
    pub line: usize,
}

/// The latest review that `text`, which is the record's own, asks for.
pub fn review_of(record: Record, text: &str) -> Option<Review> {
    let mut latest = None;
    for Field { label, value, line } in fields(record, text) {
        if is_review_label(label)
            && let Some(date) = Date::all_in(value).max()
            && !tells_of_approval(record, label, date)
        {
            let line = line_in_file(record, line);
            latest = latest.max(Some(Review { date, line }));
        }
    }
    latest
}

/// "Next review" always looks ahead. A label that also dates a record, as "Review date" does, may look back.
fn tells_of_approval(record: Record, label: &str, date: Date) -> bool {
    let may_look_back = vocabulary::label(label).is_some();
    let decided = record.date();
    may_look_back && decided.is_some_and(|decided| decided.days_until(date) <= DAYS_OF_APPROVAL)
}

struct Field<'t> {
    label: &'t str,
    value: &'t str,
    line: usize,
}

/// Every label with its value. A header keeps only those that we know.
fn fields<'t>(record: Record, text: &'t str) -> Vec<Field<'t>> {
    let front = front_matter::split(text);
    let mut fields = Vec::new();
    for entry in front.entries {
        fields.push(Field {
            label: &text[entry.key],
            value: &text[entry.value],
            line: entry.line,
        });
    }
    let mut heading = None;
    let mut columns = Vec::new();
    for line in Lines::new(text, front.end, record.markup()) {
        let content = &text[line.content.clone()];
        let mut pairs = Vec::new();
        match line.kind {
            LineKind::Blank => columns.clear(),
            LineKind::Hidden => {}
            LineKind::Heading(_) => heading = Some(content),
            // A table has its labels in the first column or in the first row.
            LineKind::Row => {
                let cells = field::cells(content);
                if let [label, value] = cells[..] {
                    pairs.push((label, value));
                }
                pairs.extend(columns.iter().copied().zip(cells.iter().copied()));
                if columns.is_empty() {
                    columns = cells;
                }
            }
            _ => {
                pairs.extend(heading.take().map(|label| (label, content)));
                let labelled = content.split(SEPARATORS).filter_map(field::labelled);
                pairs.extend(labelled.map(|found| (found.label, found.value)));
            }
        }
        fields.extend(pairs.into_iter().map(|(label, value)| Field {
            label,
            value,
            line: line.number,
        }));
    }
    fields
}
