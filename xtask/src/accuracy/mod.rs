//! Scores statuses and doubts against the labels of public logs, and fails on a figure that got worse.
//!
//! `testdata/accuracy/README.md` describes the layout of a set.

mod figures;
mod import;
mod judge;
mod labels;
mod listing;
mod source;
#[cfg(test)]
mod tests;

use crate::workspace;
use anyhow::{Context, ensure};
use figures::{Figure, Figures};
use source::Source;
use std::path::{Path, PathBuf};

const BASELINE: &str = "baseline.tsv";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Take the logs from DIR/SET/LOG/tree instead of cloning them; can be repeated
    #[arg(long, value_name = "DIR")]
    copies: Vec<PathBuf>,
    /// Score this program instead of building one
    #[arg(long, value_name = "FILE")]
    adr: Option<PathBuf>,
    /// Print each record on which the program and the label disagree
    #[arg(long)]
    rows: bool,
    /// Store the figures as the baseline
    #[arg(long)]
    write_baseline: bool,
    /// Add the set in this folder, or replace the one of its name, and score nothing
    #[arg(long, value_name = "DIR", exclusive = true)]
    import: Option<PathBuf>,
    /// Only these sets
    sets: Vec<String>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let stored = workspace::root().join("testdata/accuracy");
        if let Some(folder) = &self.import {
            return import::set(folder, &stored);
        }
        let sets = self.chosen_sets(&stored)?;
        let adr = match &self.adr {
            Some(adr) => std::path::absolute(adr)?,
            None => workspace::build("dev")?.join("adr"),
        };
        let mut failed = Vec::new();
        for set in sets {
            let Some(trees) = self.trees_of(&set) else {
                println!("{set}: skipped, since there are no copies of it");
                continue;
            };
            let folder = stored.join(&set);
            let scored = score_set(&folder, &trees, &adr)?;
            if self.rows {
                for disagreement in &scored.disagreements {
                    println!("{set}/{disagreement}");
                }
            }
            println!("{set}: {}", scored.figures);
            if self.write_baseline {
                std::fs::write(folder.join(BASELINE), scored.figures.to_table())?;
            } else if !holds_baseline(&scored.figures, &folder)? {
                failed.push(set);
            }
        }
        ensure!(
            failed.is_empty(),
            "the baseline is not met in {}; `--rows` lists the records",
            failed.join(", ")
        );
        Ok(())
    }

    fn chosen_sets(&self, stored: &Path) -> anyhow::Result<Vec<String>> {
        let known = subfolders(stored)?;
        for set in &self.sets {
            ensure!(
                known.contains(set),
                "there is no set `{set}`; the sets are {}",
                known.join(", ")
            );
        }
        for folder in &self.copies {
            ensure!(
                folder.is_dir(),
                "{} is no folder; leave out `--copies` to clone the logs",
                folder.display()
            );
        }
        Ok(if self.sets.is_empty() {
            known
        } else {
            self.sets.clone()
        })
    }

    fn trees_of(&self, set: &str) -> Option<Trees> {
        if self.copies.is_empty() {
            return Some(Trees::Clones(workspace::root().join("target/accuracy")));
        }
        let copies = self
            .copies
            .iter()
            .map(|folder| folder.join(set))
            .find(|folder| folder.is_dir())?;
        Some(Trees::Copies(copies))
    }
}

/// Where the text of a set's logs comes from.
enum Trees {
    /// This folder holds `LOG/tree`.
    Copies(PathBuf),
    /// Each log is cloned into this folder, and kept for the next run.
    Clones(PathBuf),
}

#[derive(Default)]
struct Scored {
    figures: Figures,
    /// One line for each record that differs from its label, and for each run that failed.
    disagreements: Vec<String>,
}

fn score_set(set: &Path, trees: &Trees, adr: &Path) -> anyhow::Result<Scored> {
    let mut total = Scored::default();
    for name in subfolders(set)? {
        let scored =
            score_log(set, &name, trees, adr).with_context(|| format!("cannot score {name}"))?;
        total.figures.add_all(&scored.figures);
        for disagreement in scored.disagreements {
            total.disagreements.push(format!("{name}: {disagreement}"));
        }
    }
    Ok(total)
}

fn score_log(set: &Path, name: &str, trees: &Trees, adr: &Path) -> anyhow::Result<Scored> {
    let source = Source::read(&set.join(name))?;
    let labels = labels::read(&set.join(name))?;
    let mut files = labels.paths();
    files.extend(source.unlabelled.iter().cloned());
    let tree = match trees {
        Trees::Copies(folder) => folder.join(name).join("tree"),
        Trees::Clones(folder) => source.clone_into(folder, &files)?,
    };
    let scratch = tempfile::tempdir()?;
    let project = scratch.path().join("project");
    source::lay_out(&tree, &files, &project)?;
    match listing::of(adr, &project)? {
        Ok(records) => Ok(judge::log(&labels, &records, &files)),
        Err(failure) => {
            let mut scored = judge::log(&labels, &[], &files);
            scored.figures.add(Figure::FailedRuns);
            scored
                .disagreements
                .insert(0, format!("the run failed: {failure}"));
            Ok(scored)
        }
    }
}

/// Prints each figure that differs from the set's baseline.
fn holds_baseline(figures: &Figures, set: &Path) -> anyhow::Result<bool> {
    let path = set.join(BASELINE);
    let table = std::fs::read_to_string(&path).with_context(|| {
        format!(
            "cannot read {}; `--write-baseline` makes it",
            path.display()
        )
    })?;
    let changes = figures
        .changes_since(&table)
        .with_context(|| format!("cannot read {}", path.display()))?;
    for change in &changes {
        println!("  {change}");
    }
    Ok(changes.iter().all(figures::Change::is_better))
}

/// The names of the folders in a folder, in order.
fn subfolders(folder: &Path) -> anyhow::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in folder
        .read_dir()
        .with_context(|| format!("cannot list {}", folder.display()))?
    {
        let entry = entry?;
        if entry.path().is_dir() {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    names.sort();
    Ok(names)
}
