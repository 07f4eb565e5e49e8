use crate::failure::{Outcome, Result};
use crate::output::{self, DIM, Output, say};
use crate::session::Session;
use adr_context::{EdgeKind, Graph};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only the lineage of this record
    id: Option<String>,
    /// Also the records that are in no lineage
    #[arg(long, conflicts_with = "id")]
    all: bool,
    /// How to draw it
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Mermaid,
    Dot,
    Svg,
    Json,
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let log = session.log()?;
        let graph = match &self.id {
            Some(id) => Graph::around(session.find(&log, id)?),
            None if self.all => Graph::all(&log),
            None => Graph::related(&log),
        };
        session.note_pending(&log);
        if graph.nodes.is_empty() {
            output::note("no record supersedes or amends another; --all draws them anyway");
        }
        let out = &mut session.out;
        match self.format {
            _ if session.json => out.json(&graph),
            Format::Json => out.json(&graph),
            Format::Text => text(out, &graph),
            Format::Mermaid => mermaid(out, &graph),
            Format::Dot => out.text(&graph.dot(|_| None)),
            Format::Svg => out.text(&graph.svg(|_| None)),
        }
        Ok(Outcome::Done)
    }
}

fn mermaid(out: &mut Output, graph: &Graph) {
    out.text(&graph.mermaid());
    let left_out = graph.left_out_of_mermaid();
    if left_out > 0 {
        out.flush();
        output::note(&format!(
            "{left_out} records are left out, since Mermaid reads at most 500 arrows and 50,000 characters; \
             draw one lineage with `adr graph ID`, or all with `--format svg`"
        ));
    }
}

fn text(out: &mut Output, graph: &Graph) {
    let mut edges = graph.edges.iter().peekable();
    for (at, node) in graph.nodes.iter().enumerate() {
        let follows_lineage = at > 1 && graph.nodes[at - 2].lineage == graph.nodes[at - 1].lineage;
        if follows_lineage && graph.nodes[at - 1].lineage != node.lineage {
            say!(out);
        }
        say!(
            out,
            "{}",
            output::headline(node.id, node.effective, node.title, None)
        );
        while let Some(edge) = edges.next_if(|edge| edge.old == at) {
            let arrow = if edge.kind == EdgeKind::Superseded {
                "──▶"
            } else {
                "┄┄▶"
            };
            say!(
                out,
                "  └{arrow} {} {DIM}({}){DIM:#}",
                graph.nodes[edge.new].id,
                edge.kind
            );
        }
    }
}
