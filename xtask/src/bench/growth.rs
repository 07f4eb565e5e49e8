//! How time and memory grow from 2,000 to 20,000 records, and from 10,000 to 100,000 other files.

use super::timing::{Run, medians};
use super::{Lineage, project, scratch};
use crate::fixtures;
use std::path::{Path, PathBuf};

const COMMANDS: [&str; 15] = [
    "status",
    "list",
    "show 1",
    "explain 1",
    "brief",
    "context",
    "context 1 --history",
    "search order",
    "for src/main.rs",
    "refs 1",
    "check",
    "index",
    "new Next --dry-run",
    "graph --format svg",
    "compaction",
];

pub(super) fn run(binaries: &Path) -> anyhow::Result<()> {
    println!("\n| Shape | Command | Small | Large | Time grows | Memory grows |\n|---|---|--:|--:|--:|--:|");
    let compare = |shape: &str, command: &str, folders: &[PathBuf; 2]| {
        let runs = folders.each_ref().map(|folder| Run::new(binaries.join("adr"), command, folder));
        let ([small, large], memory) = (medians(runs.each_ref())?, runs[1].memory()? / runs[0].memory()?);
        println!("| {shape} | `{command}` | {small:.0} ms | {large:.0} ms | {:.1}× | {memory:.1}× |", large / small);
        anyhow::Ok(())
    };
    for lineage in [Lineage::Usual, Lineage::Chain, Lineage::Fan] {
        let folders = [project(2000, lineage)?, project(20_000, lineage)?];
        let report = (lineage == Lineage::Usual).then_some("report -o -");
        COMMANDS
            .into_iter()
            .chain(report)
            .try_for_each(|command| compare(&format!("{lineage:?}"), command, &folders))?;
    }
    let folders = [repository(10_000)?, repository(100_000)?];
    ["status", "check --citations"].into_iter().try_for_each(|command| compare("Repository", command, &folders))
}

/// A fifth of its files are records, which must be discovered. Every tenth other file cites one.
fn repository(files: usize) -> anyhow::Result<PathBuf> {
    let folder = scratch().join(format!("repository-{files}"));
    if !folder.exists() {
        fixtures::write(&folder, files / 5, 1, Lineage::Usual)?;
        std::fs::remove_file(folder.join(".adr-dir"))?;
        std::fs::write(folder.join(".adr.yaml"), "")?;
        for number in 0..files * 4 / 5 {
            let module = folder.join(format!("src/m{}/n{}", number / 1000, number / 25));
            let citation =
                if number % 10 == 0 { format!("// See ADR-{:04}.\n", number / 10 + 1) } else { String::new() };
            std::fs::create_dir_all(&module)?;
            std::fs::write(module.join(format!("f{number}.rs")), citation + &"fn work() {}\n".repeat(100))?;
        }
    }
    Ok(folder)
}
