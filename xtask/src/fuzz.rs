//! Runs every fuzz target at once, seeded from our own test data. It needs `cargo install cargo-fuzz`.

use crate::workspace;
use anyhow::{Context, ensure};
use std::process::{Command, Stdio};

/// Each target, with the test data that seeds it.
const TARGETS: [(&str, &str); 9] = [
    ("markdown", "testdata/cases"),
    ("restructured", "testdata/cases"),
    ("asciidoc", "testdata/cases"),
    ("references", "testdata/demo"),
    ("edits", "testdata/cases"),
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
        let mut running = Vec::new();
        for (target, seeds) in TARGETS
            .into_iter()
            .filter(|(name, _)| self.targets.is_empty() || self.targets.iter().any(|one| one == name))
        {
            let (corpus, log) = (folder.join("corpus").join(target), folder.join(format!("corpus/{target}.log")));
            std::fs::create_dir_all(&corpus)?;
            let mut run = fuzz("run");
            run.arg(target).args([corpus, root.join(seeds)]).args(["--", "-max_len=4096", "-timeout=60"]);
            run.arg(format!("-max_total_time={}", self.seconds))
                .stdout(Stdio::null())
                .stderr(std::fs::File::create(&log)?);
            running.push((target, log, run.spawn()?));
        }
        let mut failures = 0;
        for (target, log, mut child) in running {
            let is_clean = child.wait()?.success();
            failures += usize::from(!is_clean);
            let text = String::from_utf8_lossy(&std::fs::read(&log)?).into_owned();
            let summary = text.lines().rfind(|line| line.starts_with("Done ") || !is_clean).context("no summary")?;
            println!("{target}: {}", if is_clean { summary.into() } else { format!("FAILED; see {}", log.display()) });
        }
        ensure!(failures == 0, "{failures} targets failed");
        Ok(())
    }
}
