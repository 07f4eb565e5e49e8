//! Times whole processes beside the peer and the floor, and measures what compaction reads.

mod growth;
mod sizes;
mod speed;
mod timing;

use crate::fixtures::{self, Lineage};
use crate::workspace;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only this part
    #[arg(value_parser = ["speed", "growth", "sizes"])]
    part: Option<String>,
    /// The peer's binary [default: installed under target/bench]
    #[arg(long)]
    peer: Option<PathBuf>,
    /// For sizes: a project to measure a copy of [default: a generated one]
    #[arg(long)]
    project: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let runs = |part: &str| self.part.as_deref().is_none_or(|only| only == part);
        if runs("speed") {
            speed::run(&workspace::build("release")?, self.peer.clone())?;
        }
        if runs("growth") {
            growth::run(&workspace::build("release")?)?;
        }
        if runs("sizes") {
            sizes::run(&self.project.clone().map_or_else(|| project(180, Lineage::Usual), Ok)?)?;
        }
        Ok(())
    }
}

fn scratch() -> PathBuf {
    workspace::root().join("target/bench")
}

/// A generated project, which is kept for the next run.
fn project(records: usize, lineage: Lineage) -> anyhow::Result<PathBuf> {
    let folder = scratch().join(format!("{lineage:?}-{records}").to_lowercase());
    if !folder.exists() {
        fixtures::write(&folder, records, 1, lineage)?;
    }
    Ok(folder)
}
