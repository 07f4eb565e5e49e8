//! How time and memory grow from 2,000 to 20,000 records, and from 10,000 to 100,000 other files.

use super::timing::{Run, medians};
use super::{Lineage, project, scratch};
use crate::fixtures;
use std::path::{Path, PathBuf};

/// `LAST` is the newest record. Commands that change records are timed up to their diff.
const COMMANDS: [&str; 31] = [
    "status",
    "list",
    "show 1",
    "show LAST",
    "explain LAST",
    "brief",
    "context",
    "context 1 --history",
    "context LAST --history",
    "search order",
    "for src/main.rs",
    "refs LAST",
    "check",
    "check --base HEAD",
    "check --fix",
    "diff HEAD",
    "index",
    "new Next --dry-run",
    "accept LAST",
    "deprecate LAST",
    "supersede EARLIER --by LAST",
    "amend EARLIER --by LAST",
    "renumber LAST",
    "graph --format svg",
    "generate toc",
    "report -o -",
    "compaction",
    "compaction --mode summary --extract",
    "compaction --mode consolidate --sources LAST",
    "compaction archive --sources RETIRED",
    "doctor",
];
const SIZES: [usize; 2] = [2000, 20_000];

pub(super) fn run(binaries: &Path) -> anyhow::Result<()> {
    println!(
        "\n| Shape | Command | Small | Large | Time grows | Memory grows |\n|---|---|--:|--:|--:|--:|"
    );
    let compare = |shape: &str, command: &str, projects: &[Subject; 2]| {
        let runs = projects.each_ref().map(|project| {
            Run::new(
                binaries.join("adr"),
                &project.fill(command),
                &project.folder,
            )
        });
        let ([small, large], memory) = (
            medians(runs.each_ref())?,
            runs[1].memory()? / runs[0].memory()?,
        );
        println!(
            "| {shape} | `{command}` | {small:.0} ms | {large:.0} ms | {:.1}× | {memory:.1}× |",
            large / small
        );
        // The plans of one command must not slow down the next.
        let mut states = projects
            .iter()
            .map(|project| project.folder.join(".adr-state"))
            .filter(|state| state.exists());
        anyhow::Ok(states.try_for_each(std::fs::remove_dir_all)?)
    };
    let shapes = [
        (Lineage::Usual, &COMMANDS[..]),
        (Lineage::Chain, &COMMANDS),
        (Lineage::Fan, &COMMANDS),
        (Lineage::Pending, &["accept LAST"]),
    ];
    for (lineage, commands) in shapes {
        let [small, large] = SIZES.map(|records| Subject::of(project(records, lineage)?));
        let projects = [small?, large?];
        commands
            .iter()
            .try_for_each(|command| compare(&format!("{lineage:?}"), command, &projects))?;
    }
    let projects = [
        Subject::of(repository(10_000)?)?,
        Subject::of(repository(100_000)?)?,
    ];
    ["status", "check --citations"]
        .into_iter()
        .try_for_each(|command| compare("Repository", command, &projects))
}

/// A project, and the records that the commands name in it.
struct Subject {
    folder: PathBuf,
    names: [(&'static str, String); 3],
}

impl Subject {
    fn of(folder: PathBuf) -> anyhow::Result<Self> {
        let log = adr_core::Project::open(&folder)?.load()?;
        let records = log.by_number();
        let retired = records
            .iter()
            .find(|record| record.effective().is_retired())
            .unwrap_or(&records[0]);
        let names = [
            ("LAST", records[records.len() - 1]),
            ("EARLIER", records[records.len() / 2]),
            ("RETIRED", *retired),
        ];
        Ok(Self {
            folder,
            names: names.map(|(word, record)| (word, record.id().into())),
        })
    }

    fn fill(&self, command: &str) -> String {
        self.names
            .iter()
            .fold(command.into(), |command, (word, id)| {
                command.replace(word, id)
            })
    }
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
            let citation = if number % 10 == 0 {
                format!("// See ADR-{:04}.\n", number / 10 + 1)
            } else {
                String::new()
            };
            std::fs::create_dir_all(&module)?;
            std::fs::write(
                module.join(format!("f{number}.rs")),
                citation + &"fn work() {}\n".repeat(100),
            )?;
        }
    }
    Ok(folder)
}
