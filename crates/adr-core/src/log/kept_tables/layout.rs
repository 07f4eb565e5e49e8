//! Cuts a page into tables and lists, and those into rows and cells. Nothing here knows of records.

use crate::header::field;
use crate::markers::Markers;
use crate::markup::{Line, LineKind, Lines, Markup, front_matter, line_end, range_in};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    List,
    Table,
    /// A table of reStructuredText whose columns are told by their position, so that no cell can grow.
    Drawn,
}

/// A heading above a block.
#[derive(Clone)]
pub(crate) struct Title {
    level: u8,
    pub(super) words: Range<usize>,
}

pub(super) struct Block {
    pub(super) shape: Shape,
    /// The headings that it stands under, the outermost first.
    pub(super) titles: Vec<Title>,
    /// The cells of a table's first row.
    pub(super) names: Vec<Range<usize>>,
    pub(super) rows: Vec<Cut>,
    /// How far the items of a list are indented.
    indent: usize,
}

/// One row or item.
pub(super) struct Cut {
    pub(super) line: usize,
    pub(super) span: Range<usize>,
    pub(super) cells: Vec<Range<usize>>,
}

/// The tables and lists of a page, without our generated one.
pub(super) fn blocks(text: &str, markup: Markup) -> Vec<Block> {
    let generated = match Markers::INDEX.find(text) {
        Ok(block) => block.map_or(0..0, |block| block.range),
        // With unpaired markers, any table could be ours.
        Err(_) => return Vec::new(),
    };
    let mut cutter = Cutter {
        text,
        markup,
        blocks: Vec::new(),
        titles: Vec::new(),
        is_open: false,
        follows_row: false,
    };
    for line in Lines::new(text, front_matter::split(text).end, markup) {
        if generated.contains(&line.span.start) {
            cutter.is_open = false;
        } else {
            cutter.take(&line);
        }
    }
    for block in &mut cutter.blocks {
        // Only Markdown marks the row of names.
        if markup != Markup::Markdown && block.shape != Shape::List {
            block.names = block.rows.remove(0).cells;
            block.regroup_cells();
        }
    }
    cutter.blocks
}

struct Cutter<'t> {
    text: &'t str,
    markup: Markup,
    blocks: Vec<Block>,
    titles: Vec<Title>,
    /// Nothing but empty lines has come since the last block, so further rows go on with it.
    is_open: bool,
    /// The line before belongs to a row.
    follows_row: bool,
}

impl Cutter<'_> {
    fn take(&mut self, line: &Line) {
        match line.kind {
            LineKind::Heading(level) => {
                self.titles.retain(|title| title.level < level);
                let words = line.content.clone();
                self.titles.push(Title { level, words });
                self.is_open = false;
            }
            LineKind::Row => return self.row(line),
            LineKind::Text if self.is_row_without_edges(line) => return self.row(line),
            LineKind::Item(indent) => return self.item(line, indent),
            LineKind::Text if self.follows_row && self.open_shape() == Some(Shape::List) => {
                return self.continue_item(line);
            }
            // The borders of a drawn table are hidden lines.
            LineKind::Blank | LineKind::Hidden => {}
            _ => self.is_open = false,
        }
        self.follows_row = false;
    }

    fn row(&mut self, line: &Line) {
        let content = &self.text[line.content.clone()];
        if self.markup == Markup::Markdown && is_rule(content) {
            self.follows_row = true;
            return;
        }
        let shape = self.shape_of(line);
        let cells = self.cells(content, shape);
        if self.markup == Markup::Markdown && is_rule(self.line_after(line)) {
            self.open(shape, 0).names = cells;
            return;
        }
        if self.open_shape() != Some(shape) {
            self.open(shape, 0);
        }
        let is_further_cell = self.is_further_cell(line);
        let rows = self.rows();
        match rows.last_mut() {
            Some(row) if is_further_cell => {
                row.span.end = line.span.end;
                row.cells.extend(cells);
            }
            _ => rows.push(Cut {
                line: line.number,
                span: line.span.clone(),
                cells,
            }),
        }
        self.follows_row = true;
    }

    /// In a list table of reStructuredText, `* -` opens a row and `-` adds a cell.
    fn is_further_cell(&self, line: &Line) -> bool {
        let marked = self.text[line.span.clone()].trim_start();
        self.markup == Markup::Restructured && marked.starts_with('-')
    }

    fn shape_of(&self, line: &Line) -> Shape {
        let marked = self.text[line.span.clone()].trim_start();
        if self.markup == Markup::Restructured && !marked.starts_with(['*', '-']) {
            return Shape::Drawn;
        }
        Shape::Table
    }

    fn cells(&self, content: &str, shape: Shape) -> Vec<Range<usize>> {
        let cells = match shape {
            Shape::Drawn if !content.starts_with('|') => {
                let cells = content.split("  ").map(str::trim);
                cells.filter(|cell| !cell.is_empty()).collect()
            }
            Shape::Table if self.markup == Markup::Restructured => vec![content],
            _ => field::cells(content),
        };
        cells.iter().map(|cell| range_in(self.text, cell)).collect()
    }

    /// Markdown allows `ID | Title`, with no bar at either end.
    fn is_row_without_edges(&self, line: &Line) -> bool {
        if self.markup != Markup::Markdown || !self.text[line.content.clone()].contains('|') {
            return false;
        }
        let is_in_table = self.is_open && self.open_shape() == Some(Shape::Table);
        is_rule(&self.text[line.content.clone()])
            || is_rule(self.line_after(line))
            || (is_in_table && self.follows_row)
    }

    fn item(&mut self, line: &Line, indent: usize) {
        let is_in_list = self.open_shape() == Some(Shape::List);
        let depth = self.blocks.last().map_or(0, |block| block.indent);
        let text = self.text;
        // The points under "- ADR-2: Queue orders" belong to it, but those under "- Billing" are a list.
        if is_in_list
            && indent > depth
            && let Some(row) = self.rows().last_mut()
            && text[row.cells[0].clone()].contains(|c: char| c.is_ascii_digit())
        {
            row.span.end = line.span.end;
            self.follows_row = true;
            return;
        }
        if !is_in_list || indent != depth {
            self.open(Shape::List, indent);
        }
        self.rows().push(Cut {
            line: line.number,
            span: line.span.clone(),
            cells: vec![line.content.clone()],
        });
        self.follows_row = true;
    }

    fn continue_item(&mut self, line: &Line) {
        let text = self.text;
        let Some(row) = self.rows().last_mut() else {
            return;
        };
        let has_points = !text[row.cells[0].end..row.span.end].trim().is_empty();
        if !has_points {
            row.cells[0].end = line.content.end;
        }
        row.span.end = line.span.end;
    }

    fn open(&mut self, shape: Shape, indent: usize) -> &mut Block {
        self.is_open = true;
        let at = self.blocks.len();
        self.blocks.push(Block {
            shape,
            titles: self.titles.clone(),
            names: Vec::new(),
            rows: Vec::new(),
            indent,
        });
        &mut self.blocks[at]
    }

    fn open_shape(&self) -> Option<Shape> {
        if !self.is_open {
            return None;
        }
        Some(self.blocks.last()?.shape)
    }

    /// Those of the block that is open.
    fn rows(&mut self) -> &mut Vec<Cut> {
        let last = self.blocks.len() - 1;
        &mut self.blocks[last].rows
    }

    fn line_after(&self, line: &Line) -> &str {
        let (_, start) = line_end(self.text, line.span.end);
        self.text[start..line_end(self.text, start).0].trim()
    }
}

impl Block {
    /// AsciiDoc may give each cell a line of its own. A row then ends when it has a cell for each name.
    fn regroup_cells(&mut self) {
        if self.shape != Shape::Table {
            return;
        }
        let mut rows: Vec<Cut> = Vec::new();
        for cut in std::mem::take(&mut self.rows) {
            match rows.last_mut() {
                Some(row) if row.cells.len() + cut.cells.len() <= self.names.len() => {
                    row.span.end = cut.span.end;
                    row.cells.extend(cut.cells);
                }
                _ => rows.push(cut),
            }
        }
        self.rows = rows;
    }
}

/// `|---|:-:|`.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.bytes().all(|byte| b"|-: \t".contains(&byte))
}
