//! Places the boxes and arrows of one lineage, from left to right, so that no arrow crosses a box.
//!
//! The boxes stand in columns. An arrow bends only in the gutters between them. Where it passes a column, it has a place
//! of its own there, as a box has.

use super::columns::{self, Columns};
use std::fmt::Write;

pub(super) const BOX: (f64, f64) = (220.0, 48.0);
/// With this, four columns fit the report's page.
const GUTTER: f64 = 46.0;
/// The room above and below a box, or an arrow that passes.
const MARGIN: f64 = 7.0;
/// The rounds of moving each box towards its neighbours.
const ROUNDS: usize = 12;
const GRID_COLUMNS: usize = 4;

pub(super) struct Placed {
    /// The top left corner of each box.
    pub(super) corners: Vec<(f64, f64)>,
    /// The SVG path of each edge, from its older record to its newer.
    pub(super) arrows: Vec<String>,
    pub(super) size: (f64, f64),
}

/// `edges` run from an older node to a newer.
pub(super) fn place(nodes: usize, edges: &[(usize, usize)]) -> Placed {
    if edges.is_empty() {
        return on_a_grid(nodes);
    }
    match columns::arrange(nodes, edges) {
        Some(columns) => in_columns(nodes, &columns),
        None => in_one_column(nodes, edges),
    }
}

fn on_a_grid(nodes: usize) -> Placed {
    let (width, height) = (BOX.0 + 2.0 * MARGIN, BOX.1 + 2.0 * MARGIN);
    let corner = |at| {
        (
            (at % GRID_COLUMNS) as f64 * width,
            (at / GRID_COLUMNS) as f64 * height,
        )
    };
    Placed {
        corners: (0..nodes).map(corner).collect(),
        arrows: Vec::new(),
        size: (
            nodes.min(GRID_COLUMNS) as f64 * width,
            nodes.div_ceil(GRID_COLUMNS) as f64 * height,
        ),
    }
}

/// For a lineage that is too large for columns. The arrows bow out to the right of the boxes.
fn in_one_column(nodes: usize, edges: &[(usize, usize)]) -> Placed {
    const WIDEST_BOW: f64 = 600.0;
    let top = |node: usize| node as f64 * (BOX.1 + 2.0 * MARGIN);
    let mut arrows = Vec::new();
    for &(old, new) in edges {
        let bow = BOX.0 + WIDEST_BOW.min(GUTTER * (old.abs_diff(new) as f64).sqrt());
        let (from, to) = (top(old) + BOX.1 * 0.75, top(new) + BOX.1 * 0.25);
        arrows.push(format!(
            "M{x} {from}C{bow:.0} {from} {bow:.0} {to} {x} {to}",
            x = BOX.0
        ));
    }
    Placed {
        corners: (0..nodes).map(|node| (0.0, top(node))).collect(),
        arrows,
        size: (BOX.0 + WIDEST_BOW, top(nodes)),
    }
}

fn in_columns(nodes: usize, columns: &Columns) -> Placed {
    let heights: Vec<f64> = (0..columns.places.len())
        .map(|place| if place < nodes { BOX.1 } else { 0.0 })
        .collect();
    let middles = middles(columns, &heights);
    let left = |place: usize| columns.places[place].column as f64 * (BOX.0 + GUTTER);

    // The arrows of one side of a box are spread over it, in the order of where they go.
    let port = |place: usize, other: usize| {
        let own = &columns.places[place];
        let side = if left(other) > left(place) {
            &own.right
        } else {
            &own.left
        };
        let above = side.partition_point(|&neighbour| middles[neighbour] < middles[other]);
        let share = (above + 1) as f64 / (side.len() + 1) as f64;
        (middles[place] + heights[place] * (share - 0.5)).round()
    };
    let mut arrows = Vec::new();
    for route in &columns.routes {
        let mut path = String::new();
        for &[from, to] in route.array_windows() {
            // In a cycle, one arrow has to run leftwards.
            let (start, end) = if left(to) > left(from) {
                (left(from) + BOX.0, left(to))
            } else {
                (left(from), left(to) + BOX.0)
            };
            let verb = if path.is_empty() { 'M' } else { 'L' };
            let (bend, y1, y2) = ((start + end) / 2.0, port(from, to), port(to, from));
            let _ = write!(
                path,
                "{verb}{start} {y1}C{bend} {y1} {bend} {y2} {end} {y2}"
            );
        }
        arrows.push(path);
    }
    let bottom = middles
        .iter()
        .zip(&heights)
        .map(|(middle, height)| middle + height / 2.0);
    Placed {
        corners: (0..nodes)
            .map(|node| (left(node), (middles[node] - BOX.1 / 2.0).round()))
            .collect(),
        arrows,
        size: (
            columns.order.len() as f64 * (BOX.0 + GUTTER) - GUTTER,
            bottom.fold(0.0, f64::max) + MARGIN,
        ),
    }
}

/// The height of each place's middle: in the order of its column, and as near to its neighbours as that allows.
fn middles(columns: &Columns, heights: &[f64]) -> Vec<f64> {
    let mut middles = vec![0.0; heights.len()];
    for _ in 0..ROUNDS {
        for column in columns.order.iter().chain(columns.order.iter().rev()) {
            let mut wishes = Vec::new();
            for &place in column {
                let own = &columns.places[place];
                let sum: f64 = own
                    .left
                    .iter()
                    .chain(&own.right)
                    .map(|&other| middles[other])
                    .sum();
                let wish = sum / (own.left.len() + own.right.len()).max(1) as f64;
                wishes.push((wish, heights[place] + 2.0 * MARGIN));
            }
            for (&place, middle) in column.iter().zip(stack(&wishes)) {
                middles[place] = middle;
            }
        }
    }
    let tops = middles
        .iter()
        .zip(heights)
        .map(|(middle, height)| middle - height / 2.0);
    let highest = tops.fold(f64::MAX, f64::min);
    middles
        .iter()
        .map(|middle| middle - highest + MARGIN)
        .collect()
}

/// Stacks things, each given by the middle that it wishes for and its height. Those that would overlap move as one
/// block, to the mean of their wishes.
fn stack(wishes: &[(f64, f64)]) -> Vec<f64> {
    struct Block {
        count: usize,
        /// The mean of how far its things wish to lie below their places in a tight stack.
        shift: f64,
    }
    let mut tight = Vec::new();
    let mut bottom = 0.0;
    let mut blocks: Vec<Block> = Vec::new();
    for &(wish, height) in wishes {
        let middle = bottom + height / 2.0;
        tight.push(middle);
        bottom += height;
        let mut block = Block {
            count: 1,
            shift: wish - middle,
        };
        while let Some(above) = blocks.pop_if(|above| above.shift > block.shift) {
            let count = above.count + block.count;
            let sum = above.shift * above.count as f64 + block.shift * block.count as f64;
            block = Block {
                count,
                shift: sum / count as f64,
            };
        }
        blocks.push(block);
    }
    let shifts = blocks
        .iter()
        .flat_map(|block| std::iter::repeat_n(block.shift, block.count));
    tight
        .iter()
        .zip(shifts)
        .map(|(middle, shift)| middle + shift)
        .collect()
}
