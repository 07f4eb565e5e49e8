//! Places the boxes and curves of one lineage, from left to right.

use layout::core::base::Orientation;
use layout::core::format::{ClipHandle, RenderBackend};
use layout::core::geometry::Point;
use layout::core::style::StyleAttr;
use layout::std_shapes::shapes::{Arrow, Element, ShapeKind};
use layout::topo::layout::VisualGraph;

pub(super) const BOX: (f64, f64) = (220.0, 48.0);
/// The layout library takes cubic time and recurses, so a larger lineage is put on a grid.
const MOST_FOR_LAYOUT: usize = 120;
const GRID: (f64, f64) = (BOX.0 + 60.0, BOX.1 + 30.0);
const COLUMNS: usize = 4;

#[derive(Default)]
pub(super) struct Placed {
    /// The centre of each box.
    pub(super) centres: Vec<(f64, f64)>,
    /// The index of an edge, its SVG path, and whether that runs from the new record to the old.
    pub(super) curves: Vec<(usize, String, bool)>,
    /// The least and the greatest y of anything.
    pub(super) heights: Option<(f64, f64)>,
}

pub(super) fn place(nodes: usize, edges: &[(usize, usize)]) -> Placed {
    let mut placed = Placed::default();
    if edges.is_empty() || nodes.max(edges.len()) > MOST_FOR_LAYOUT {
        placed.centres = (0..nodes)
            .map(|at| {
                (
                    (at % COLUMNS) as f64 * GRID.0,
                    (at / COLUMNS) as f64 * GRID.1,
                )
            })
            .collect();
        for (at, &(old, new)) in edges.iter().enumerate() {
            let ((x1, y1), (x2, y2)) = (placed.centres[old], placed.centres[new]);
            let (x1, x2) = (x1 + BOX.0 / 2.0, x2 - BOX.0 / 2.0);
            placed.curves.push((
                at,
                format!("M{x1} {y1}C{} {y1} {} {y2} {x2} {y2}", x1 + 40.0, x2 - 40.0),
                false,
            ));
        }
    } else {
        let mut graph = VisualGraph::new(Orientation::LeftToRight);
        let element = || {
            let mut element = Element::create(
                ShapeKind::new_box(""),
                StyleAttr::simple(),
                Orientation::TopToBottom,
                Point::new(BOX.0, BOX.1),
            );
            element.pos = layout::core::geometry::Position::new(
                Point::zero(),
                Point::new(BOX.0, BOX.1),
                Point::zero(),
                Point::new(44.0, 14.0),
            );
            element
        };
        let handles: Vec<_> = (0..nodes).map(|_| graph.add_node(element())).collect();
        for (at, &(old, new)) in edges.iter().enumerate() {
            graph.add_edge(
                Arrow::simple_with_properties("", at.to_string()),
                handles[old],
                handles[new],
            );
        }
        graph.do_it(false, false, false, &mut placed);
        placed.centres = handles
            .into_iter()
            .map(|handle| graph.pos(handle).center())
            .map(|centre| (centre.x, centre.y))
            .collect();
    }
    for (_, y) in placed.centres.clone() {
        placed.reach(y - BOX.1 / 2.0);
        placed.reach(y + BOX.1 / 2.0);
    }
    placed
}

impl Placed {
    fn reach(&mut self, y: f64) {
        self.heights = Some(
            self.heights
                .map_or((y, y), |(least, greatest)| (least.min(y), greatest.max(y))),
        );
    }
}

/// Only the curves are taken from the library. The boxes are drawn by us, since it sizes labels by character count.
impl RenderBackend for Placed {
    fn draw_arrow(
        &mut self,
        path: &[(Point, Point)],
        _: bool,
        (is_reversed, _): (bool, bool),
        _: &StyleAttr,
        edge: Option<String>,
        _: &str,
    ) {
        let point = |point: Point| format!("{:.0} {:.0}", point.x, point.y);
        let segment = |(at, &(first, second)): (usize, &(Point, Point))| match at {
            0 => format!("M{}C{}", point(first), point(second)),
            1 => format!(" {} {}", point(first), point(second)),
            _ => format!("S{} {}", point(first), point(second)),
        };
        path.iter().skip(1).for_each(|(_, end)| self.reach(end.y));
        let curve = path.iter().enumerate().map(segment).collect();
        self.curves.extend(
            edge.and_then(|edge| edge.parse().ok())
                .map(|edge| (edge, curve, is_reversed)),
        );
    }

    fn draw_rect(
        &mut self,
        _: Point,
        _: Point,
        _: &StyleAttr,
        _: Option<String>,
        _: Option<ClipHandle>,
    ) {
    }
    fn draw_line(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}
    fn draw_circle(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}
    fn draw_text(&mut self, _: Point, _: &str, _: &StyleAttr) {}
    fn create_clip(&mut self, _: Point, _: Point, _: usize) -> ClipHandle {
        0
    }
}
