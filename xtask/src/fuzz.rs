//! Runs every fuzz target, one to a core, seeded from our own test data. It needs `cargo install cargo-fuzz`,
//! unless only the seeds are run.

use crate::workspace;
use anyhow::{Context, ensure};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Mutex;

struct Target {
    name: &'static str,
    /// The folder of test data that seeds it.
    seeds: &'static str,
}

const TARGETS: [Target; 11] = [
    Target {
        name: "markdown",
        seeds: "testdata/cases",
    },
    Target {
        name: "restructured",
        seeds: "testdata/cases",
    },
    Target {
        name: "asciidoc",
        seeds: "testdata/cases",
    },
    Target {
        name: "references",
        seeds: "testdata/demo",
    },
    Target {
        name: "edits",
        seeds: "testdata/cases",
    },
    Target {
        name: "changes",
        seeds: "testdata/cases",
    },
    Target {
        name: "shell",
        seeds: "xtask/fuzz/corpus/commands",
    },
    Target {
        name: "payloads",
        seeds: "testdata/payloads",
    },
    Target {
        name: "cursors",
        seeds: "testdata/demo/src",
    },
    Target {
        name: "state",
        seeds: "testdata/formats",
    },
    Target {
        name: "rules",
        seeds: "testdata/rules",
    },
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How long each target runs
    #[arg(long, default_value_t = 600)]
    seconds: u64,
    /// Run each target once on each of its seeds, without cargo-fuzz
    #[arg(long, conflicts_with = "seconds")]
    seeds: bool,
    /// Only these targets
    targets: Vec<String>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let targets = self.chosen_targets()?;
        write_shell_seeds()?;
        let failures = if self.seeds {
            run_seeds(&targets)?
        } else {
            fuzz_all(targets, self.seconds)?
        };
        ensure!(failures == 0, "{failures} targets failed");
        Ok(())
    }

    fn chosen_targets(&self) -> anyhow::Result<Vec<&'static Target>> {
        if self.targets.is_empty() {
            return Ok(TARGETS.iter().collect());
        }
        let mut chosen = Vec::new();
        for name in &self.targets {
            let target = TARGETS.iter().find(|target| target.name == name);
            chosen.push(target.with_context(|| {
                format!("there is no target `{name}` in xtask/fuzz/fuzz_targets")
            })?);
        }
        Ok(chosen)
    }
}

fn folder() -> PathBuf {
    workspace::root().join("xtask/fuzz")
}

/// Makes a file of each command in the guard's table of tests.
fn write_shell_seeds() -> anyhow::Result<()> {
    let seeds = folder().join("corpus/commands");
    std::fs::create_dir_all(&seeds)?;
    let table =
        std::fs::read_to_string(workspace::root().join("crates/adr-guard/tests/it/shell.tsv"))?;
    for (number, row) in table.lines().enumerate() {
        let (_, command) = row.split_once('\t').unwrap_or_default();
        std::fs::write(
            seeds.join(number.to_string()),
            command.replace('@', "docs/adr/000").replace('⏎', "\n"),
        )?;
    }
    Ok(())
}

/// Gives the number of targets that failed.
fn run_seeds(targets: &[&Target]) -> anyhow::Result<usize> {
    let built = workspace::root().join("target");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--quiet",
        "--locked",
        "--bins",
        "--config=profile.dev.debug=false",
        "--target-dir",
    ]);
    ensure!(
        cargo.arg(&built).current_dir(folder()).status()?.success(),
        "the build failed"
    );
    // The targets leave their temporary folders behind.
    let scratch = tempfile::tempdir()?;
    let mut failures = 0;
    for target in targets {
        let folder = workspace::root().join(target.seeds);
        let seeds = workspace::files_below(&folder)?;
        ensure!(!seeds.is_empty(), "{} holds no seeds", target.seeds);
        // Given files instead of folders, libFuzzer runs each once and makes no new inputs.
        let mut program = Command::new(built.join("debug").join(target.name));
        program.args(seeds.iter().map(|seed| folder.join(seed)));
        let ran = program
            .env("TMPDIR", scratch.path())
            .current_dir(scratch.path())
            .output()?;
        if ran.status.success() {
            println!("{}: {} seeds passed", target.name, seeds.len());
        } else {
            println!(
                "{}: FAILED\n{}",
                target.name,
                String::from_utf8_lossy(&ran.stderr)
            );
            failures += 1;
        }
    }
    Ok(failures)
}

/// Gives the number of targets that failed.
fn fuzz_all(targets: Vec<&Target>, seconds: u64) -> anyhow::Result<usize> {
    ensure!(
        cargo_fuzz("build").status()?.success(),
        "the build failed; is cargo-fuzz installed?"
    );
    let waiting = Mutex::new(targets.into_iter());
    let cores = std::thread::available_parallelism()?.get();
    std::thread::scope(|scope| {
        let mut workers = Vec::new();
        for _ in 0..cores {
            workers.push(scope.spawn(|| fuzz_waiting(&waiting, seconds)));
        }
        let mut failures = 0;
        for worker in workers {
            failures += worker.join().ok().context("a worker panicked")??;
        }
        Ok(failures)
    })
}

/// Takes targets until none is left, and gives the number that failed.
fn fuzz_waiting(
    waiting: &Mutex<std::vec::IntoIter<&Target>>,
    seconds: u64,
) -> anyhow::Result<usize> {
    let mut failures = 0;
    loop {
        let next = waiting.lock().ok().context("a worker panicked")?.next();
        let Some(target) = next else {
            return Ok(failures);
        };
        if !survives_fuzzing(target, seconds)? {
            failures += 1;
        }
    }
}

fn survives_fuzzing(target: &Target, seconds: u64) -> anyhow::Result<bool> {
    let corpus = folder().join("corpus").join(target.name);
    let log = corpus.with_extension("log");
    std::fs::create_dir_all(&corpus)?;
    let mut run = cargo_fuzz("run");
    run.arg(target.name)
        .arg(corpus)
        .arg(workspace::root().join(target.seeds));
    run.args(["--", "-max_len=4096", "-timeout=20", "-print_funcs=0"])
        .arg(format!("-max_total_time={seconds}"));
    let status = run
        .stdout(Stdio::null())
        .stderr(std::fs::File::create(&log)?)
        .status()?;
    let text = String::from_utf8_lossy(&std::fs::read(&log)?).into_owned();
    match text.lines().rfind(|line| line.starts_with("Done ")) {
        Some(summary) if status.success() => {
            println!("{}: {summary}", target.name);
            Ok(true)
        }
        _ => {
            println!("{}: FAILED; see {}", target.name, log.display());
            Ok(false)
        }
    }
}

fn cargo_fuzz(action: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    // Sanitizers need a nightly compiler, and our code has no `unsafe`.
    cargo.args([
        "fuzz",
        action,
        "--sanitizer",
        "none",
        "--debug-assertions",
        "--codegen-units",
        "16",
    ]);
    cargo.arg("--fuzz-dir").arg(folder());
    cargo
}
