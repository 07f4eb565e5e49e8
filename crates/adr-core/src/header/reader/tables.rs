//! Fields in a table: one to a row, or one to a column.

use super::{Block, NewStatement, Reader};
use crate::header::{Shape, field};
use crate::markup::{Line, LineKind};
use crate::vocabulary::{self, Label};

impl<'a> Reader<'a> {
    pub(super) fn row(&mut self, line: &Line, content: &'a str) {
        let opens_table = self.block != Block::Other(LineKind::Row);
        self.block = Block::Other(LineKind::Row);
        self.stop_awaiting_value();
        let cells = field::cells(content);
        if is_rule(&cells) {
            return;
        }
        if opens_table {
            self.columns.clear();
            // Once the record has a status, a Status column is about tasks or other records.
            if !self.has_status && names_columns(&cells) {
                self.columns = cells;
                return;
            }
        }
        // Only the first row under the labels holds their values.
        let columns = std::mem::take(&mut self.columns);
        if !columns.is_empty() {
            for (label, value) in columns.into_iter().zip(cells) {
                self.add_cell(line, Shape::Column, label, value);
            }
        } else if let [label, value] = cells[..] {
            self.add_cell(line, Shape::Row, label, value);
        }
    }

    fn add_cell(&mut self, line: &Line, shape: Shape, label: &str, value: &str) {
        let label = label.trim_matches(['*', '_', ':', '：', ' ']);
        if let Some(meaning) = field::meaning(label, self.vocabulary) {
            self.add(
                line,
                NewStatement {
                    meaning,
                    shape,
                    label,
                    value,
                },
            );
        }
        // A value never goes on in the next row.
        self.block = Block::Other(LineKind::Row);
    }
}

/// `|---|:-:|`.
fn is_rule(cells: &[&str]) -> bool {
    cells
        .iter()
        .all(|cell| cell.bytes().all(|byte| b"-: ".contains(&byte)))
}

/// `| Status | Date |` and `| Baker | Status | Oven |` name columns. `| Status | Accepted |` is a
/// label with its value.
fn names_columns(cells: &[&str]) -> bool {
    if let [first, second] = cells
        && (label_of(first).is_none() || label_of(second).is_none())
    {
        return false;
    }
    cells
        .iter()
        .any(|cell| label_of(cell) == Some(Label::Status))
}

fn label_of(cell: &str) -> Option<Label> {
    Some(vocabulary::label(cell)?.meaning)
}

#[cfg(test)]
mod tests {
    #[test]
    fn fields_stand_in_rows_or_in_columns() {
        crate::header::examples::find(&[
            (
                "| Status | Accepted |\n|---|:-:|\n| **Supersedes:** | ADR-4 |",
                "Status «Accepted» | Supersedes «ADR-4»",
            ),
            (
                "| Status | Date |\n|---|---|\n| Draft | 2025-03-01 |",
                "Status «Draft» | Date «2025-03-01»",
            ),
            (
                "| Baker | Status | Oven |\n|---|---|---|\n| a | Draft | b |\n| c | Done | d |",
                "Status «Draft»",
            ),
            (
                "Status: Draft\n\n| Task | Status | Oven |\n|---|---|---|\n| a | Done | b |",
                "Status «Draft»",
            ),
        ]);
    }
}
