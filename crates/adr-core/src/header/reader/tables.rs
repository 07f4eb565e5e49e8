//! Fields in a table: one to a row, one to a column, or each cell on a line of its own.

use super::stand_ins::label_of;
use super::{Block, NewStatement, Reader, Zone};
use crate::header::Shape;
use crate::header::field::{self, html, opening_status};
use crate::markup::{Line, LineKind};
use crate::vocabulary::Label;

/// How far a table is searched for its status. A table of fields is no longer.
const MOST_ROWS: usize = 24;

impl<'a> Reader<'a> {
    pub(super) fn row(&mut self, line: &Line, cells: Vec<&'a str>) {
        let opens_table = self.block != Block::Other(LineKind::Row);
        self.block = Block::Other(LineKind::Row);
        self.stop_awaiting_value();
        if is_rule(&cells) {
            // An empty cell on its own line is still the value of its label.
            if cells == [""] {
                self.columns.pop_front();
            }
            return;
        }
        if opens_table {
            self.is_in_history = self.opens_history(line, &cells);
        }
        if self.is_in_history {
            self.change_log_entry(line, &cells);
        } else if let [cell] = cells[..] {
            self.lone_cell(line, cell);
        } else if !self.columns.is_empty() {
            // Only the first row under the labels holds their values.
            for (label, value) in std::mem::take(&mut self.columns).into_iter().zip(cells) {
                self.add_cell(line, Shape::Column, label, value);
            }
        } else if opens_table && !self.has_status && self.names_columns(line, &cells) {
            // Once the record has a status, a Status column is about tasks or other records.
            self.columns = cells.into();
        } else if cells.len() == 2 || self.is_wide_field(&cells) {
            for pair in cells.chunks_exact(2) {
                self.add_cell(line, Shape::Row, pair[0], pair[1]);
            }
        }
    }

    /// Reads a table under a heading such as "## Summary", if it is plainly one of fields.
    pub(super) fn table_of_fields(&mut self, line: &Line, content: &'a str) -> bool {
        if self.block == Block::Other(LineKind::Row) {
            return false;
        }
        let first = field::cells(content);
        let below = self.rows_below(line);
        let has_one_record = below.len() == 1 && has_status_and_date(&first);
        let mut rows = std::iter::once(&first).chain(&below);
        // The table of one option has a status too, but no date or number.
        let has_status = rows
            .clone()
            .any(|row| row.len() == 2 && label_of(row[0]) == Some(Label::Status));
        let has_others = rows.any(|row| {
            matches!(
                label_of(row[0]),
                Some(Label::Date | Label::OtherDate | Label::Identifier | Label::Metadata)
            )
        });
        let is_of_fields = has_one_record || (has_status && has_others);
        if is_of_fields {
            self.zone = Zone::Fields;
            self.row(line, first);
        }
        is_of_fields
    }

    /// `<th>Status</th>` and then `<td>Draft</td>`, as AsciiDoc and list tables also write it.
    fn lone_cell(&mut self, line: &Line, cell: &'a str) {
        let is_label = field::meaning(bare_label(cell), self.vocabulary).is_some();
        let awaits_status = self
            .columns
            .front()
            .is_some_and(|label| label_of(bare_label(label)) == Some(Label::Status));
        // "Superseded" could be a label, but not where the status is due.
        if is_label && !(awaits_status && self.is_status(cell)) {
            self.columns.push_back(cell);
        } else if let Some(label) = self.columns.pop_front() {
            // A second status is that of a task or of another record.
            if !(awaits_status && self.has_status) {
                self.add_cell(line, Shape::Column, label, cell);
            }
        }
    }

    /// `| Status | Date |` and `| Baker | Status | Oven |` name columns. `| Status | Accepted |` is a
    /// label with its value.
    fn names_columns(&self, line: &Line, cells: &[&str]) -> bool {
        let Some(at) = cells
            .iter()
            .position(|cell| label_of(bare_label(cell)) == Some(Label::Status))
        else {
            return false;
        };
        if self.is_wide_field(cells) {
            return false;
        }
        if cells.len() > 2 || label_of(cells[1 - at]).is_some() {
            return true;
        }
        // `| Status | Baker |` is known by the status below it.
        at == 0
            && !self.is_status(cells[1])
            && matches!(&self.rows_below(line)[..], [row] if self.is_status(row[0]))
    }

    /// `| Status | Accepted | since May |`. With a status in the third cell too, it compares options.
    fn is_wide_field(&self, cells: &[&str]) -> bool {
        let [label, value, next, ..] = cells else {
            return false;
        };
        match label_of(bare_label(label)) {
            Some(Label::Status) => {
                self.is_status(value)
                    && label_of(value) != Some(Label::Date)
                    && !self.is_status(next)
            }
            Some(Label::Date) => crate::Date::scan(value).is_some(),
            _ => false,
        }
    }

    /// `| Status | Date |` with several rows, in a section of the header.
    fn opens_history(&self, line: &Line, cells: &[&str]) -> bool {
        if self.has_status || !matches!(self.zone, Zone::Section(_)) || !has_status_and_date(cells)
        {
            return false;
        }
        self.rows_below(line).len() > 1
    }

    fn is_status(&self, cell: &str) -> bool {
        opening_status(html::after_tags(cell), self.vocabulary).is_some()
    }

    /// The further rows of a table that is drawn with bars.
    fn rows_below(&self, line: &Line) -> Vec<Vec<&'a str>> {
        let lines = self.text[line.span.end..].lines().skip(1).map(str::trim);
        let rows = lines.take(MOST_ROWS).take_while(|row| row.starts_with('|'));
        rows.map(field::cells).filter(|row| !is_rule(row)).collect()
    }

    fn add_cell(&mut self, line: &Line, shape: Shape, label: &str, value: &str) {
        let label = bare_label(label);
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

/// A simple table of reStructuredText parts its cells with spaces alone.
pub(super) fn cells(row: &str) -> Vec<&str> {
    if row.starts_with('|') {
        return field::cells(row);
    }
    let cells = row.split("  ").map(str::trim);
    cells.filter(|cell| !cell.is_empty()).collect()
}

/// `**Status:**` and `<b>Status</b>` give `Status`.
fn bare_label(cell: &str) -> &str {
    let words = html::after_tags(cell);
    let words = words.split_once("</").map_or(words, |(words, _)| words);
    words.trim_matches(['*', '_', ':', '：', ' '])
}

fn has_status_and_date(cells: &[&str]) -> bool {
    let mut labels = cells.iter().map(|cell| label_of(cell));
    labels.clone().any(|label| label == Some(Label::Status))
        && labels.any(|label| label == Some(Label::Date))
}

/// `|---|:-:|`.
fn is_rule(cells: &[&str]) -> bool {
    cells
        .iter()
        .all(|cell| cell.bytes().all(|byte| b"-: ".contains(&byte)))
}

#[cfg(test)]
mod tests {
    use crate::header::examples::{check, find, statements_of};
    use crate::markup::Markup;

    #[test]
    fn a_table_may_have_other_columns_or_a_heading() {
        find(&[
            (
                "| Status | Draft | Date | 2025-03-01 |",
                "Status «Draft» | Date «2025-03-01»",
            ),
            (
                "| Field | Value | Note |\n|-|-|-|\n| Status | Draft | new |",
                "Status «Draft»",
            ),
            (
                "| | Gas | Wood |\n|-|-|-|\n| Status | Rejected | Accepted |",
                "",
            ),
            (
                "| Status | Baker |\n|-|-|\n| Draft | nights |",
                "Status «Draft»",
            ),
            (
                "# A\n## Summary\n| Status | Draft |\n|-|-|\n| Date | 2025-03-01 |",
                "# A | Status «Draft» | Date «2025-03-01»",
            ),
            (
                "# A\n## Gas\n| Status | Rejected |\n|-|-|\n| Cost | high |",
                "# A",
            ),
            (
                "## Status\n| Date | Status |\n|-|-|\n| 2025-01-06 | Draft |\n| 2025-03-01 | Accepted |",
                "Status «Accepted»",
            ),
        ]);
    }

    #[test]
    fn every_markup_has_its_tables() {
        find(&[
            (
                "<tr><th>Status</th><td><b>Draft</b></td></tr>",
                "Status «Draft»",
            ),
            (
                "<table>\n  <tr>\n    <th>Status</th>\n    <td>Superseded</td>",
                "Status «Superseded»",
            ),
        ]);
        let asciidoc = [
            (
                "|===\nh|Status\n|Draft\n\n|Baker\n|nights\n|===",
                "Status «Draft»",
            ),
            (
                "|===\n|Status |Date\n\n|Draft\n|2025-03-01\n|===",
                "Status «Draft» | Date «2025-03-01»",
            ),
        ];
        check(&asciidoc, |text| statements_of(text, Markup::AsciiDoc));
        let restructured = [
            (
                ".. list-table::\n   :widths: 1 3\n\n   * - Status\n     - Draft",
                "Status «Draft»",
            ),
            (
                "======  =====\nStatus  Draft\n======  =====",
                "Status «Draft»",
            ),
            (":Status: Draft", "Status «Draft»"),
            (
                ".. image:: https://b.example/badge/status-draft-red",
                "Status «draft»",
            ),
        ];
        check(&restructured, |text| {
            statements_of(text, Markup::Restructured)
        });
    }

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
