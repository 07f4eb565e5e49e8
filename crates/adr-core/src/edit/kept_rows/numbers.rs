//! The row of a record that has a new number. Its link is repaired with all others, but a bare `0007` is not.
//! The row stays where it is, so that going back to the old number gives the same bytes.

use super::{Occasion, by_hand, cells};
use crate::edit::Replacement;
use crate::log::kept_tables::{Page, Shape};

/// The number stands in one of the first columns.
const CELLS_OF_A_NUMBER: usize = 3;

/// Adds the line of each such row to `renumbered`.
pub(super) fn correct<'a>(
    page: &Page<'a>,
    occasion: &Occasion<'a>,
    renumbered: &mut Vec<usize>,
    notes: &mut Vec<String>,
) -> Vec<Replacement> {
    let mut splices = Vec::new();
    let Occasion::Change(earlier) = occasion else {
        return splices;
    };
    for (&record, &old) in &earlier.moved {
        if !occasion.is_renumbered(record) {
            continue;
        }
        // The old number may now mean another record or none, so the row is found in the page as it was.
        let Ok(Some(text)) = earlier.log.project().read_text(&page.path) else {
            continue;
        };
        let old_page = Page::read(earlier.log, page.path.clone(), text);
        let old_rows = old_page.listed().filter(|(_, _, listed)| *listed == old);
        let lines: Vec<usize> = old_rows.map(|(_, row, _)| row.line).collect();
        for table in &page.tables {
            for row in table.rows.iter().filter(|row| lines.contains(&row.line)) {
                if table.shape == Shape::Drawn {
                    let what = format!("give this row the number of {}", record.id());
                    notes.push(by_hand(page, row, &what));
                    continue;
                }
                renumbered.push(row.line);
                for cell in row.cells.iter().take(CELLS_OF_A_NUMBER) {
                    let words = page.words(cell);
                    if let Some(number) = cells::number_in(words, &old.entry().id) {
                        let new = cells::number_like(&words[number.clone()], old, record);
                        splices.push((cell.start + number.start..cell.start + number.end, new));
                    }
                }
            }
        }
    }
    splices
}
