//! Development tasks, run as `cargo xtask TASK`.
#![expect(clippy::print_stdout, reason = "a task reports to the terminal")]

mod accuracy;
mod bench;
mod e2e;
mod fixtures;
mod fuzz;
mod package;
mod regen;
mod workspace;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Rewrite the generated parts of the README and the docs
    RegenReadme(regen::Args),
    /// Write a seeded log of any size
    Fixtures(fixtures::Args),
    /// Drive the real agent clients against a scripted model
    E2e(e2e::Args),
    /// Time the commands beside the peer and the floor, and measure what compaction reads
    Bench(bench::Args),
    /// Score the statuses of public logs against their labels and the baseline
    Accuracy(accuracy::Args),
    /// Fuzz the parsers and the edits
    Fuzz(fuzz::Args),
    /// Make the wheel, the npm packages and the archive for this system
    Package(package::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::RegenReadme(args) => args.run(),
        Task::Fixtures(args) => args.run(),
        Task::E2e(args) => args.run(),
        Task::Bench(args) => args.run(),
        Task::Accuracy(args) => args.run(),
        Task::Fuzz(args) => args.run(),
        Task::Package(args) => args.run(),
    }
}
