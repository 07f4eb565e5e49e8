//! Runs every fuzz target, one to a core, seeded from our own test data. It needs `cargo install cargo-fuzz`.

use crate::workspace;
use anyhow::{Context, ensure};
use std::process::{Command, Stdio};
use std::sync::Mutex;

/// Each target, with the test data that seeds it.
const TARGETS: [(&str, &str); 10] = [
    ("markdown", "testdata/cases"),
    ("restructured", "testdata/cases"),
    ("asciidoc", "testdata/cases"),
    ("references", "testdata/demo"),
    ("edits", "testdata/cases"),
    ("changes", "testdata/cases"),
    ("shell", "xtask/fuzz/corpus/commands"),
    ("payloads", "testdata/payloads"),
    ("cursors", "testdata/demo/src"),
    ("state", "testdata/formats"),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How long each target runs
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    /// Only these targets
    targets: Vec<String>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let (root, folder) = (workspace::root(), workspace::root().join("xtask/fuzz"));
        std::fs::create_dir_all(folder.join("corpus/commands"))?;
        for (number, row) in
            std::fs::read_to_string(root.join("crates/adr-guard/tests/it/shell.tsv"))?.lines().enumerate()
        {
            let command = row.split_once('\t').unwrap_or_default().1.replace('@', "docs/adr/000").replace('⏎', "\n");
            std::fs::write(folder.join(format!("corpus/commands/{number}")), command)?;
        }
        // Sanitizers need a nightly compiler, and our code has no `unsafe`.
        let fuzz = |action: &str| {
            let mut cargo = Command::new(env!("CARGO"));
            cargo
                .args([
                    "fuzz",
                    action,
                    "--sanitizer",
                    "none",
                    "--debug-assertions",
                    "--codegen-units",
                    "16",
                    "--fuzz-dir",
                ])
                .arg(&folder);
            cargo
        };
        ensure!(fuzz("build").status()?.success(), "the build failed; is cargo-fuzz installed?");
        let run = |target: &str, seeds: &str| {
            let (corpus, log) = (folder.join("corpus").join(target), folder.join(format!("corpus/{target}.log")));
            std::fs::create_dir_all(&corpus)?;
            let mut run = fuzz("run");
            run.arg(target).args([corpus, root.join(seeds)]).args([
                "--",
                "-max_len=4096",
                "-timeout=20",
                "-print_funcs=0",
            ]);
            run.arg(format!("-max_total_time={}", self.seconds)).stdout(Stdio::null());
            let is_clean = run.stderr(std::fs::File::create(&log)?).status()?.success();
            let text = String::from_utf8_lossy(&std::fs::read(&log)?).into_owned();
            let summary = text.lines().rfind(|line| line.starts_with("Done ")).filter(|_| is_clean);
            println!("{target}: {}", summary.map_or_else(|| format!("FAILED; see {}", log.display()), String::from));
            anyhow::Ok(summary.is_some())
        };
        let is_chosen =
            |(name, _): &(&str, &str)| self.targets.is_empty() || self.targets.iter().any(|one| one == name);
        let waiting = Mutex::new(TARGETS.into_iter().filter(is_chosen));
        let work = || {
            let targets = std::iter::from_fn(|| waiting.lock().ok()?.next());
            targets.map(|(target, seeds)| run(target, seeds)).collect::<anyhow::Result<Vec<bool>>>()
        };
        let cores = std::thread::available_parallelism()?.get();
        let results = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().ok().context("a worker panicked")?)
                .collect::<anyhow::Result<Vec<_>>>()
        })?;
        let failures = results.concat().into_iter().filter(|is_clean| !is_clean).count();
        ensure!(failures == 0, "{failures} targets failed");
        Ok(())
    }
}
