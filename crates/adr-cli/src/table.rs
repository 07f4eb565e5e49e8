//! Columns that align by display width, so that CJK text lines up.

use crate::output::{Output, say};
use adr_core::text;
use anstyle::Style;
use std::io::IsTerminal;

const GAP: usize = 2;
const NARROWEST: usize = 8;

#[derive(Default)]
pub(crate) struct Table {
    indent: usize,
    rows: Vec<Vec<(String, Style)>>,
}

impl Table {
    pub(crate) fn indented() -> Self {
        Self {
            indent: 2,
            rows: Vec::new(),
        }
    }

    pub(crate) fn row<const N: usize>(&mut self, cells: [(&str, Style); N]) {
        self.rows.push(
            cells
                .into_iter()
                .map(|(text, style)| (text::one_line(text), style))
                .collect(),
        );
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// On a terminal, or where `COLUMNS` is set, the last column is cut to fit, and then the widest of the others.
    pub(crate) fn print(&self, out: &mut Output) {
        let columns = self.rows.first().map_or(0, Vec::len);
        let widest = |column: usize| {
            self.rows
                .iter()
                .map(|row| text::width(&row[column].0))
                .max()
                .unwrap_or(0)
        };
        let mut widths: Vec<usize> = (0..columns).map(widest).collect();
        if let Some(available) = terminal_width().filter(|_| columns > 0) {
            while self.indent + widths.iter().sum::<usize>() + GAP * (columns - 1) > available {
                let column = if widths[columns - 1] > 24 {
                    Some(columns - 1)
                } else {
                    (0..columns).max_by_key(|&at| widths[at])
                };
                let Some(column) = column.filter(|&column| widths[column] > NARROWEST) else {
                    break;
                };
                widths[column] -= 1;
            }
        }
        for row in &self.rows {
            let mut line = " ".repeat(self.indent);
            for ((text, style), &width) in row.iter().zip(&widths) {
                let text = text::clip_to_width(text, width);
                let styled = if text.is_empty() {
                    String::new()
                } else {
                    format!("{style}{text}{style:#}")
                };
                line += &(styled + &" ".repeat(width.saturating_sub(text::width(&text)) + GAP));
            }
            say!(out, "{}", line.trim_end());
        }
    }
}

fn terminal_width() -> Option<usize> {
    let measured = || {
        std::io::stdout()
            .is_terminal()
            .then(terminal_size::terminal_size)?
            .map(|(width, _)| width.0.into())
    };
    std::env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse().ok())
        .or_else(measured)
}
