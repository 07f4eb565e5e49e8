//! The `adr-hook` command. It always exits 0: a host reads any other code as "block this call".

use adr_hooks::{Event, Host, Scope};
use clap::Parser;
use std::io::{Read, Write};
use std::time::{SystemTime, UNIX_EPOCH};

const LONGEST_PAYLOAD: u64 = 16 << 20;

/// Tells a coding agent which architecture decisions hold. Its host runs this, with JSON on standard input.
#[derive(Parser)]
#[command(name = "adr-hook", version)]
struct Cli {
    /// sessionstart, subagentstart, userpromptsubmit, pretooluse or posttooluse
    event: Event,
    /// The agent's host, as `adr install` names it
    #[arg(long, default_value = "claude")]
    host: Host,
    /// The hook was installed with `--user`
    #[arg(long)]
    user: bool,
    /// The hook was installed with `--local`
    #[arg(long)]
    local: bool,
}

impl Cli {
    fn scope(&self) -> Scope {
        match (self.user, self.local) {
            (true, _) => Scope::User,
            (_, true) => Scope::Local,
            _ => Scope::Project,
        }
    }
}

fn main() {
    // The panic has been printed, and must not become an exit code.
    let _ = std::panic::catch_unwind(run);
}

fn run() -> std::io::Result<()> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) => return usage.print(),
    };
    let mut payload = Vec::with_capacity(4096);
    std::io::stdin()
        .take(LONGEST_PAYLOAD + 1)
        .read_to_end(&mut payload)?;
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_secs() as i64);
    let reply = if payload.len() as u64 > LONGEST_PAYLOAD {
        // The host must be able to finish writing.
        std::io::copy(
            &mut std::io::stdin().take(16 * LONGEST_PAYLOAD),
            &mut std::io::sink(),
        )?;
        Err("the payload is over the limit of 16 MiB")
    } else {
        cli.host
            .installed_in(cli.scope())
            .respond(cli.event, &payload, now)
    };
    match reply {
        Ok(reply) => reply.map_or(Ok(()), |reply| writeln!(std::io::stdout(), "{reply}")),
        Err(why) => writeln!(
            std::io::stderr(),
            "adr-hook: {why}, so it was not looked at"
        ),
    }
}
