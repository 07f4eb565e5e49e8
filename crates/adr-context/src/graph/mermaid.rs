//! A graph in Mermaid's language.

use super::{Edge, EdgeKind, Graph, Node, colours};
use adr_core::Effective;
use adr_core::text::clip;
use std::fmt::Write;

/// Mermaid refuses a diagram with more edges, and a diagram cannot raise that limit.
const MOST_EDGES: usize = 500;
/// Nor does it draw more than 50,000 characters. The rest is room for the styles and the note.
const MOST_BYTES: usize = 49_000;

impl Graph<'_> {
    /// For Mermaid. What does not fit its limits is left out, and counted in a box of its own.
    pub fn mermaid(&self) -> String {
        let left_out = self.left_out_of_mermaid();
        let drawn = &self.nodes[..self.nodes.len() - left_out];
        let mut text = String::from("flowchart LR\n");
        for (at, node) in drawn.iter().enumerate() {
            text += &node_line(at, node);
        }
        for edge in &self.edges {
            if edge.old.max(edge.new) < drawn.len() {
                text += &edge_line(edge);
            }
        }
        if left_out > 0 {
            let _ = writeln!(
                text,
                "  more[\"{left_out} more records do not fit in one Mermaid diagram\"]"
            );
        }
        for status in Effective::ALL {
            if drawn.iter().any(|node| node.effective == status) {
                let (fill, line) = colours(status);
                let _ = writeln!(
                    text,
                    "  classDef {status} fill:{fill},stroke:{line},color:#1f2328"
                );
            }
        }
        text
    }

    /// How many of the last records [`Graph::mermaid`] leaves out.
    pub fn left_out_of_mermaid(&self) -> usize {
        // An edge is paid for with the later of its two records.
        let mut edges_at = vec![Vec::new(); self.nodes.len()];
        for edge in &self.edges {
            edges_at[edge.old.max(edge.new)].push(edge);
        }
        let mut edges = 0;
        let mut bytes = 0;
        for (at, node) in self.nodes.iter().enumerate() {
            edges += edges_at[at].len();
            bytes += node_line(at, node).len();
            bytes += edges_at[at]
                .iter()
                .map(|edge| edge_line(edge).len())
                .sum::<usize>();
            if edges > MOST_EDGES || bytes > MOST_BYTES {
                // Half a lineage misleads, so it is drawn only where that is most of the picture.
                let start = self
                    .nodes
                    .partition_point(|other| other.lineage < node.lineage);
                let drawn = if start > at / 2 { start } else { at };
                return self.nodes.len() - drawn;
            }
        }
        0
    }
}

fn node_line(at: usize, node: &Node) -> String {
    let id = escape(node.id);
    let title = escape(&clip(node.title, 60));
    format!(
        "  n{at}[\"{id} ({status})<br>{title}\"]:::{status}\n",
        status = node.effective
    )
}

fn edge_line(Edge { old, new, kind }: &Edge) -> String {
    let arrow = if *kind == EdgeKind::Superseded {
        "-->"
    } else {
        "-.->"
    };
    format!("  n{old} {arrow}|{kind}| n{new}\n")
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let is_markup = match character {
            // `fa:fa-car` is an icon, and `style:#…;` loses its semicolon.
            ':' => characters.peek() != Some(&' '),
            // Any line that holds `direction RL`, even in quotes, is taken for that statement.
            _ if character.is_whitespace() => escaped.ends_with("direction"),
            _ => character.is_ascii_punctuation() && !"-.,'/()".contains(character),
        };
        if is_markup {
            let _ = write!(escaped, "#{};", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
