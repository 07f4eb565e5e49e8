//! Tables that are drawn with signs, and those that a directive lists.

use super::lines::{Marker, indented_run, under};
use adr_core::text::width;

/// Each line is cut at each column.
const MOST_COLUMNS: usize = 64;

#[derive(Default)]
pub(super) struct Table {
    pub(super) rows: Vec<Vec<Cell>>,
    pub(super) head_rows: usize,
}

pub(super) struct Cell {
    pub(super) lines: Vec<String>,
    /// How many columns it spans.
    pub(super) columns: usize,
}

impl Cell {
    fn of(lines: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            lines: lines.into_iter().map(Into::into).collect(),
            columns: 1,
        }
    }
}

/// A table with `+---+` between its rows, and the number of its lines. A cell that spans rows is cut at each.
pub(super) fn grid(lines: &[&str]) -> Option<(Table, usize)> {
    let is_border = |line: &str| line.starts_with("+-") || line.starts_with("+=");
    if !is_border(lines[0]) || !lines[0].ends_with('+') {
        return None;
    }
    let lines = &lines[..lines
        .iter()
        .take_while(|line| line.starts_with(['+', '|']))
        .count()];
    let mut bars = Vec::new();
    for border in lines
        .iter()
        .filter(|line| is_border(line) && line.is_ascii())
    {
        bars.extend(border.match_indices('+').map(|(at, _)| at));
    }
    bars.sort_unstable();
    bars.dedup();
    bars.truncate(MOST_COLUMNS);
    let mut table = Table::default();
    for run in lines.chunk_by(|a, b| !is_border(a) && !is_border(b)) {
        if run[0].starts_with("+=") {
            table.head_rows = table.rows.len();
        } else if !is_border(run[0]) {
            table.rows.push(grid_row(run, &bars));
        }
    }
    Some((table, lines.len()))
}

fn grid_row(lines: &[&str], bars: &[usize]) -> Vec<Cell> {
    let cut: Vec<Vec<&str>> = lines.iter().map(|line| cut_at(line, bars)).collect();
    let mut row: Vec<Cell> = Vec::new();
    for column in 0..bars.len().saturating_sub(1) {
        let pieces = cut.iter().map(|line| line[column]);
        let has_bar = pieces.clone().all(|piece| piece.starts_with(['|', '+']));
        match row.last_mut() {
            Some(cell) if !has_bar => {
                cell.columns += 1;
                cell.lines
                    .iter_mut()
                    .zip(pieces)
                    .for_each(|(line, piece)| *line += piece);
            }
            _ => row.push(Cell::of(
                pieces.map(|piece| piece.strip_prefix(['|', '+']).unwrap_or(piece)),
            )),
        }
    }
    row
}

/// A table with `===  ===` above and below it, and the number of its lines.
pub(super) fn simple(lines: &[&str]) -> Option<(Table, usize)> {
    let is_made_of =
        |line: &str, sign| line.starts_with(sign) && line.chars().all(|c| c == sign || c == ' ');
    if !is_made_of(lines[0], '=') || !lines[0].contains(' ') {
        return None;
    }
    let mut starts = vec![0];
    starts.extend(
        lines[0]
            .match_indices(" =")
            .map(|(at, _)| at + 1)
            .take(MOST_COLUMNS),
    );
    let mut table = Table::default();
    for (at, line) in lines.iter().enumerate().skip(1) {
        if is_made_of(line, '=') {
            if lines.get(at + 1).is_none_or(|next| next.is_empty()) {
                return Some((table, at + 1));
            }
            table.head_rows = table.rows.len();
        } else if !line.is_empty() && !is_made_of(line, '-') {
            let pieces = cut_at(line, &starts);
            // A row goes on while its first column is blank.
            if table.rows.is_empty() || !pieces[0].trim().is_empty() {
                table.rows.push(Vec::new());
            }
            let row = table.rows.last_mut()?;
            for (column, piece) in pieces
                .into_iter()
                .take_while(|piece| !piece.is_empty())
                .enumerate()
            {
                match row.get_mut(column) {
                    Some(cell) => cell.lines.push(piece.into()),
                    None => row.push(Cell::of([piece])),
                }
            }
        }
    }
    Some((table, lines.len()))
}

/// The content of `list-table`: a list of rows, each a list of cells.
pub(super) fn listed(lines: &[&str]) -> Vec<Vec<Cell>> {
    let cells = |row: Vec<&str>| items(&row).into_iter().map(Cell::of).collect();
    items(lines).into_iter().map(cells).collect()
}

fn items<'a>(mut lines: &[&'a str]) -> Vec<Vec<&'a str>> {
    let mut items = Vec::new();
    while !lines.is_empty() {
        let below = indented_run(&lines[1..]);
        if let Some(marker) = Marker::of(lines) {
            items.push([vec![marker.rest], under(marker, below)].concat());
            lines = &lines[below.len()..];
        }
        lines = &lines[lines
            .iter()
            .skip(1)
            .take_while(|line| line.is_empty())
            .count()
            + 1..];
    }
    items
}

/// The content of `csv-table`. A comma or a line break in quotes belongs to its cell.
pub(super) fn separated(text: &str) -> Vec<Vec<Cell>> {
    let mut is_quoted = false;
    let mut is_break = |c: char, sign: char| {
        is_quoted ^= c == '"';
        c == sign && !is_quoted
    };
    let lines: Vec<&str> = text.split(|c| is_break(c, '\n')).collect();
    let mut rows = Vec::new();
    for line in lines.into_iter().filter(|line| !line.trim().is_empty()) {
        let cells = line.split(|c| is_break(c, ','));
        rows.push(
            cells
                .map(|cell| Cell::of(cell.trim().trim_matches('"').lines().map(str::trim)))
                .collect(),
        );
    }
    rows
}

/// The piece of `line` from each of these columns to the next. A wide character takes two columns.
fn cut_at<'a>(line: &'a str, columns: &[usize]) -> Vec<&'a str> {
    let mut offsets = Vec::new();
    let mut column = 0;
    for (offset, character) in line.char_indices() {
        while columns
            .get(offsets.len())
            .is_some_and(|&start| start <= column)
        {
            offsets.push(offset);
        }
        column += width(character.encode_utf8(&mut [0; 4]));
    }
    offsets.resize(columns.len() + 1, line.len());
    offsets
        .array_windows()
        .map(|&[start, end]| &line[start..end])
        .collect()
}
