//! Columns that align by display width, so that CJK text lines up.

use crate::output::{Output, say};
use adr_core::text;
use anstyle::Style;
use std::io::IsTerminal;

const GAP: usize = 2;
/// A narrower column would not show a whole ID, so the table overflows instead.
const NARROWEST: usize = 8;
/// The last column holds titles, which say little in less room than this.
const NARROW_TITLE: usize = 24;

struct Cell {
    text: String,
    style: Style,
}

#[derive(Default)]
pub(crate) struct Table {
    indent: usize,
    rows: Vec<Vec<Cell>>,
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
                .map(|(text, style)| Cell {
                    text: text::one_line(text),
                    style,
                })
                .collect(),
        );
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// On a terminal, or where `COLUMNS` is set, the last column is cut to fit, and then the widest of the others.
    pub(crate) fn print(&self, out: &mut Output) {
        let mut widths = self.natural_widths();
        if let Some(available) = terminal_width() {
            self.narrow(&mut widths, available);
        }
        for row in &self.rows {
            let mut line = " ".repeat(self.indent);
            for (Cell { text, style }, &width) in row.iter().zip(&widths) {
                let text = text::clip_to_width(text, width);
                if !text.is_empty() {
                    line += &format!("{style}{text}{style:#}");
                }
                line += &" ".repeat(width.saturating_sub(text::width(&text)) + GAP);
            }
            say!(out, "{}", line.trim_end());
        }
    }

    fn natural_widths(&self) -> Vec<usize> {
        let mut widths = vec![0; self.rows.first().map_or(0, Vec::len)];
        for row in &self.rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = text::width(&cell.text).max(*width);
            }
        }
        widths
    }

    fn narrow(&self, widths: &mut [usize], available: usize) {
        let Some(last) = widths.len().checked_sub(1) else {
            return;
        };
        while self.indent + widths.iter().sum::<usize>() + GAP * last > available {
            let mut column = last;
            if widths[last] <= NARROW_TITLE {
                column = (0..=last).max_by_key(|&at| widths[at]).unwrap_or(last);
            }
            if widths[column] <= NARROWEST {
                break;
            }
            widths[column] -= 1;
        }
    }
}

fn terminal_width() -> Option<usize> {
    if let Ok(columns) = std::env::var("COLUMNS")
        && let Ok(columns) = columns.parse()
    {
        return Some(columns);
    }
    if !std::io::stdout().is_terminal() {
        return None;
    }
    let (width, _height) = terminal_size::terminal_size()?;
    Some(width.0.into())
}
