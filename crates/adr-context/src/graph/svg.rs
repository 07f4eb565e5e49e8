//! A graph as SVG, one lineage below the other.

use super::layout::{self, BOX};
use super::{EdgeKind, Graph, Node, colours};
use crate::escape::html;
use adr_core::text::clip_to_width;
use std::fmt::Write;

const GAP: f64 = 22.0;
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
        let (mut body, mut width, mut top) = (self.legend(), 640.0_f64, 2.0 * GAP);
        let mut start = 0;
        // Records in no lineage share one grid.
        let mut is_joined = vec![false; self.nodes.len()];
        self.edges
            .iter()
            .flat_map(|edge| [edge.old, edge.new])
            .for_each(|node| is_joined[node] = true);
        let flagged: Vec<(&Node, bool)> = self.nodes.iter().zip(is_joined).collect();
        for group in flagged.chunk_by(|a, b| a.0.lineage == b.0.lineage || !(a.1 || b.1)) {
            let own = &self.edges[self.edges.partition_point(|edge| edge.old < start)
                ..self
                    .edges
                    .partition_point(|edge| edge.old < start + group.len())];
            let placed = layout::place(
                group.len(),
                &own.iter()
                    .map(|edge| (edge.old - start, edge.new - start))
                    .collect::<Vec<_>>(),
            );
            let (left, right) = placed
                .centres
                .iter()
                .fold((f64::MAX, 0.0_f64), |(left, right), (x, _)| {
                    (left.min(*x), right.max(*x))
                });
            let (least, greatest) = placed.heights.unwrap_or_default();
            let _ = write!(
                body,
                "<g transform=\"translate({:.0} {:.0})\">",
                2.0 + BOX.0 / 2.0 - left,
                top - least
            );
            for (edge, path, is_reversed) in &placed.curves {
                body += &line(own[*edge].kind, path, *is_reversed);
            }
            for ((node, _), centre) in group.iter().zip(&placed.centres) {
                body += &boxed(node, *centre, link(node));
            }
            body += "</g>\n";
            (width, top, start) = (
                width.max(right - left + BOX.0 + 48.0),
                top + greatest - least + GAP,
                start + group.len(),
            );
        }
        let marker = |(kind, colour, _): (EdgeKind, &str, &str)| {
            format!(
                "<marker id=\"_{kind}\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"6\" markerHeight=\"6\" \
                 orient=\"auto-start-reverse\"><path d=\"M0 0L8 4L0 8z\" fill=\"{colour}\"/></marker>"
            )
        };
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{top:.0}\" viewBox=\"0 0 {width:.0} {top:.0}\" \
             font-family=\"system-ui, sans-serif\" font-size=\"12\"><defs>{}</defs>\n{body}</svg>\n",
            LINES.map(marker).concat()
        )
    }

    fn legend(&self) -> String {
        let used = LINES
            .iter()
            .filter(|(kind, ..)| self.edges.iter().any(|edge| edge.kind == *kind));
        let entry = |(at, (kind, ..)): (usize, &(EdgeKind, &str, &str))| {
            let x = 2 + at * 126;
            line(*kind, &format!("M{x} 14h40"), false)
                + &format!(
                    "<text x=\"{}\" y=\"18\" fill=\"#7d8590\">{kind}</text>",
                    x + 46
                )
        };
        used.enumerate().map(entry).collect()
    }
}

fn line(kind: EdgeKind, path: &str, is_reversed: bool) -> String {
    let (_, colour, dashes) = LINES
        .iter()
        .find(|(own, ..)| *own == kind)
        .unwrap_or(&LINES[0]);
    let end = if is_reversed { "start" } else { "end" };
    format!(
        "<path d=\"{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"1.5\" stroke-dasharray=\"{dashes}\" marker-{end}=\"url(#_{kind})\"><title>{kind}</title></path>"
    )
}

fn boxed(node: &Node, (x, y): (f64, f64), link: Option<String>) -> String {
    let ((fill, stroke), left, top) = (colours(node.effective), x - BOX.0 / 2.0, y - BOX.1 / 2.0);
    let drawn = format!(
        "<title>{}</title><rect x=\"{left:.0}\" y=\"{top:.0}\" width=\"{}\" height=\"{}\" rx=\"6\" fill=\"{fill}\" stroke=\"{stroke}\"/>\
         <text x=\"{text:.0}\" y=\"{:.0}\" fill=\"#1f2328\"><tspan font-weight=\"600\">{}</tspan> · {}</text>\
         <text x=\"{text:.0}\" y=\"{:.0}\" fill=\"#1f2328\">{}</text>",
        html(&format!("{}: {}", node.id, node.title)),
        BOX.0,
        BOX.1,
        top + 19.0,
        html(&clip_to_width(node.id, 16)),
        node.effective,
        top + 37.0,
        html(&clip_to_width(node.title, 30)),
        text = left + 10.0,
    );
    link.map_or(format!("<g>{drawn}</g>"), |link| {
        format!("<a href=\"{}\">{drawn}</a>", html(&link))
    })
}
