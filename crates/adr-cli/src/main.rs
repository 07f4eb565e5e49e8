//! The `adr` command. It turns flags into one library call, and renders the answer.

mod clock;
mod commands;
mod failure;
mod help;
mod output;
mod progress;
mod session;
mod table;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use std::process::ExitCode;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Tells which Architecture Decision Records still hold.
#[derive(Parser)]
#[command(name = "adr", version, max_term_width = 100)]
struct Cli {
    #[command(flatten)]
    global: session::Global,
    #[command(subcommand)]
    command: Option<commands::Command>,
}

fn main() -> ExitCode {
    let cli = parse();
    if let Some(filter) = std::env::var("ADR_LOG")
        .ok()
        .and_then(|filter| filter.parse::<Targets>().ok())
    {
        // Another crate switches colours on, even for a trace that goes to a file.
        let plain = tracing_subscriber::fmt::layer().with_ansi(false);
        tracing_subscriber::registry()
            .with(plain.with_writer(std::io::stderr))
            .with(filter)
            .init();
    }
    progress::start();
    let mut session = session::Session::new(cli.global);
    let result = cli.command.unwrap_or_default().run(&mut session);
    match (result, session.out.finish()) {
        (Err(failure), _) | (Ok(_), Err(failure)) => failure.report(),
        (Ok(outcome), Ok(())) => outcome.into(),
    }
}

/// The grouped help takes time to build, so that is done only once help is known to be wanted.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|mut stop| {
        if stop.kind() == ErrorKind::DisplayHelp
            && let Err(grouped) = help::grouped(Cli::command()).try_get_matches()
        {
            stop = grouped;
        }
        stop.exit()
    })
}
