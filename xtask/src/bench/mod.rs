//! Times whole processes beside the peer and the floor, and measures what compaction reads.

mod growth;
mod limits;
mod rules;
mod sizes;
mod speed;
mod timing;

use crate::fixtures::{self, Lineage};
use crate::workspace;
use anyhow::ensure;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only this part
    #[arg(value_parser = ["speed", "limits", "rules", "growth", "sizes"])]
    part: Option<String>,
    /// The peer's binary [default: installed under target/bench]
    #[arg(long)]
    peer: Option<PathBuf>,
    /// The folder of `adr` and `adr-hook` [default: a fresh release build]
    #[arg(long)]
    binaries: Option<PathBuf>,
    /// For sizes: a project to measure a copy of [default: a generated one]
    #[arg(long)]
    project: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let runs = |part: &str| self.part.as_deref().is_none_or(|only| only == part);
        let binaries = || {
            let built = self.binaries.clone();
            installed(&built.map_or_else(|| workspace::build("release"), Ok)?)
        };
        if runs("speed") {
            speed::run(&binaries()?, self.peer.clone(), &build_floor()?)?;
        }
        if runs("limits") {
            limits::run(&binaries()?, &build_floor()?)?;
        }
        if runs("rules") {
            rules::run(&binaries()?)?;
        }
        if runs("growth") {
            growth::run(&binaries()?)?;
        }
        if runs("sizes") {
            sizes::run(
                &self
                    .project
                    .clone()
                    .map_or_else(|| project(180, Lineage::Usual), Ok)?,
            )?;
        }
        Ok(())
    }
}

/// Copies the programs, as an install does and as the peer was. The linker's own file starts half a millisecond slower.
fn installed(built: &Path) -> anyhow::Result<PathBuf> {
    let folder = scratch().join("installed");
    std::fs::create_dir_all(&folder)?;
    for name in ["adr", "adr-hook"] {
        std::fs::copy(built.join(name), folder.join(name))?;
    }
    Ok(folder)
}

fn scratch() -> PathBuf {
    workspace::root().join("target/bench")
}

/// A generated project with one commit, which is kept for the next run.
fn project(records: usize, lineage: Lineage) -> anyhow::Result<PathBuf> {
    let folder = scratch().join(format!("{lineage:?}-{records}").to_lowercase());
    if !folder.exists() {
        fixtures::write(&folder, records, 1, lineage)?;
        commit_all(&folder)?;
    }
    Ok(folder)
}

fn commit_all(folder: &Path) -> anyhow::Result<()> {
    for arguments in [
        "init --quiet",
        "add --all",
        "commit --quiet --message=fixture",
    ] {
        let mut git = Command::new("git");
        for setting in [
            "user.name=bench",
            "user.email=bench@example.com",
            "gc.auto=0",
        ] {
            git.args(["-c", setting]);
        }
        git.args(arguments.split(' ')).current_dir(folder);
        ensure!(git.status()?.success(), "git {arguments} failed");
    }
    Ok(())
}

fn build_floor() -> anyhow::Result<PathBuf> {
    std::fs::create_dir_all(scratch())?;
    let floor = scratch().join("floor");
    let mut rustc = Command::new("rustc");
    rustc
        .args(["-O", "--edition=2024", "xtask/examples/floor.rs", "-o"])
        .arg(&floor)
        .current_dir(workspace::root());
    ensure!(rustc.status()?.success(), "cannot build the floor");
    Ok(floor)
}
