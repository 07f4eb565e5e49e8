use crate::failure::{Outcome, Result};
use crate::session::Session;
use adr_context::{Graph, index};
use adr_core::path;
use std::path::PathBuf;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print a Markdown list of the records; `adr index` keeps a fuller table up to date
    Toc {
        /// Put this file's text before the list
        #[arg(short, value_name = "FILE")]
        intro: Option<PathBuf>,
        /// Put this file's text after it
        #[arg(short, value_name = "FILE")]
        outro: Option<PathBuf>,
        /// Put this before each link
        #[arg(short, default_value = "", hide_default_value = true)]
        prefix: String,
    },
    /// Print every record and its lineage for Graphviz
    Graph {
        /// Put this before each link
        #[arg(short, default_value = "", hide_default_value = true)]
        prefix: String,
        /// End each link with this
        #[arg(short, default_value = ".html")]
        extension: String,
    },
}

impl Command {
    pub(super) fn run(self, session: &mut Session) -> Result {
        session.refuse_json("generate")?;
        let log = session.log()?;
        session.note_pending(&log);
        let folder = if let [root] = log.roots() {
            index::folder_of(&log, root)
        } else {
            ""
        };
        let text = match self {
            Self::Toc {
                intro,
                outro,
                prefix,
            } => {
                let read =
                    |file: Option<PathBuf>| file.map(|file| session.read_input(&file)).transpose();
                let [intro, outro] = [read(intro)?, read(outro)?].map(|text| {
                    text.map(|text| format!("\n{}\n", text.trim_end()))
                        .unwrap_or_default()
                });
                format!(
                    "# Architecture Decision Records\n{intro}\n{}{outro}",
                    index::contents(&log, folder, &prefix)
                )
            }
            Self::Graph { prefix, extension } => Graph::all(&log).dot(|node| {
                path::link(folder, node.path)
                    .rsplit_once('.')
                    .map(|(page, _)| format!("{prefix}{page}{extension}"))
            }),
        };
        session.out.text(&text);
        Ok(Outcome::Done)
    }
}
