//! A graph as SVG, one lineage below the other.

use super::layout::{self, BOX};
use super::{EdgeKind, Graph, Node, colours};
use crate::escape::html;
use adr_core::text::clip_to_width;
use std::fmt::Write;
use std::ops::Range;

const GAP: f64 = 22.0;
/// The room for the line around a box.
const BORDER: f64 = 2.0;
const LEGEND_ENTRY: f64 = 126.0;
/// Each kind of edge, with its colour and dashes.
const LINES: [(EdgeKind, &str, &str); 5] = [
    (EdgeKind::Superseded, "#7d8590", "none"),
    (EdgeKind::Partial, "#bf8700", "8 4"),
    (EdgeKind::Pending, "#388bfd", "2 4"),
    (EdgeKind::Amended, "#2da44e", "10 3 2 3"),
    (EdgeKind::Unapplied, "#e5534b", "1 6"),
];

impl Graph<'_> {
    /// A picture that needs no other program. `link` gives the URL of a node, if it has one.
    pub fn svg(&self, link: impl Fn(&Node) -> Option<String>) -> String {
        self.draw(&arrowheads(), &link)
    }

    /// The same for a page that has the [`arrowheads`] already.
    pub(crate) fn svg_in_page(&self, link: impl Fn(&Node) -> Option<String>) -> String {
        self.draw("", &link)
    }

    fn draw(&self, definitions: &str, link: &dyn Fn(&Node) -> Option<String>) -> String {
        let (mut body, mut width) = self.legend();
        let mut top = 1.5 * GAP;
        for group in self.groups() {
            let first = self.edges.partition_point(|edge| edge.old < group.start);
            let end = self.edges.partition_point(|edge| edge.old < group.end);
            let edges = &self.edges[first..end];
            let pairs: Vec<_> = edges
                .iter()
                .map(|edge| (edge.old - group.start, edge.new - group.start))
                .collect();
            let placed = layout::place(group.len(), &pairs);
            let _ = write!(body, "<g transform=\"translate({BORDER} {top:.0})\">");
            for (edge, path) in edges.iter().zip(&placed.arrows) {
                body += &line(edge.kind, path);
            }
            for (node, &corner) in self.nodes[group].iter().zip(&placed.corners) {
                body += &boxed(node, corner, link(node));
            }
            body += "</g>\n";
            width = width.max(placed.size.0 + 2.0 * BORDER);
            top += placed.size.1 + GAP;
        }
        let height = top - GAP + BORDER;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" viewBox=\"0 0 {width:.0} {height:.0}\" \
             font-family=\"system-ui, sans-serif\" font-size=\"12\">{definitions}\n{body}</svg>\n"
        )
    }

    /// The nodes of each lineage. Neighbours that are in none make one group.
    fn groups(&self) -> Vec<Range<usize>> {
        let mut is_joined = vec![false; self.nodes.len()];
        for edge in &self.edges {
            is_joined[edge.old] = true;
            is_joined[edge.new] = true;
        }
        let mut groups: Vec<Range<usize>> = Vec::new();
        for (at, node) in self.nodes.iter().enumerate() {
            match groups.last_mut() {
                Some(group)
                    if self.nodes[at - 1].lineage == node.lineage
                        || !(is_joined[at - 1] || is_joined[at]) =>
                {
                    group.end += 1
                }
                _ => groups.push(at..at + 1),
            }
        }
        groups
    }

    /// The kinds of edge that are used, and the width of that row.
    fn legend(&self) -> (String, f64) {
        let mut legend = String::new();
        let mut x = BORDER;
        for (kind, ..) in LINES {
            if self.edges.iter().any(|edge| edge.kind == kind) {
                legend += &line(kind, &format!("M{x} 14h40"));
                let _ = write!(
                    legend,
                    "<text x=\"{}\" y=\"18\" fill=\"#7d8590\">{kind}</text>",
                    x + 46.0
                );
                x += LEGEND_ENTRY;
            }
        }
        (legend, x)
    }
}

/// The definitions of the heads of all kinds of arrow.
pub(crate) fn arrowheads() -> String {
    let mut definitions = String::from("<defs>");
    for (kind, colour, _) in LINES {
        let _ = write!(
            definitions,
            "<marker id=\"_{kind}\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"6\" markerHeight=\"6\" \
             orient=\"auto\"><path d=\"M0 0L8 4L0 8z\" fill=\"{colour}\"/></marker>"
        );
    }
    definitions + "</defs>"
}

fn line(kind: EdgeKind, path: &str) -> String {
    let (_, colour, dashes) = LINES
        .iter()
        .find(|(own, ..)| *own == kind)
        .unwrap_or(&LINES[0]);
    format!(
        "<path d=\"{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"1.5\" stroke-dasharray=\"{dashes}\" marker-end=\"url(#_{kind})\"><title>{kind}</title></path>"
    )
}

fn boxed(node: &Node, (left, top): (f64, f64), link: Option<String>) -> String {
    let (fill, stroke) = colours(node.effective);
    let title = node.title.replace('`', "");
    let drawn = format!(
        "<title>{}</title><rect x=\"{left:.0}\" y=\"{top:.0}\" width=\"{}\" height=\"{}\" rx=\"6\" fill=\"{fill}\" stroke=\"{stroke}\"/>\
         <text x=\"{text:.0}\" y=\"{:.0}\" fill=\"#1f2328\"><tspan font-weight=\"600\">{}</tspan> · {}</text>\
         <text x=\"{text:.0}\" y=\"{:.0}\" fill=\"#1f2328\">{}</text>",
        html(&format!("{}: {title}", node.id)),
        BOX.0,
        BOX.1,
        top + 19.0,
        html(&clip_to_width(node.id, 16)),
        node.effective,
        top + 37.0,
        html(&clip_to_width(&title, 30)),
        text = left + 10.0,
    );
    match link {
        Some(link) => format!("<a href=\"{}\">{drawn}</a>", html(&link)),
        None => format!("<g>{drawn}</g>"),
    }
}
