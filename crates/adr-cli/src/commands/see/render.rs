//! Renders AsciiDoc and Mermaid for the report, each source in a process of its own. A record that crashes a renderer,
//! or that it cannot finish, is then shown as source and costs nothing else.

use crate::failure::{Failure, Outcome, Result};
use crate::session::Session;
use adr_context::Foreign;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// The slowest real diagram that we draw takes a second and a half.
const PATIENCE: Duration = Duration::from_secs(4);
#[cfg(unix)]
const MOST_MEMORY: u64 = 256 << 20;
const MOST_OUTPUT: usize = 4 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The source is Mermaid, and not AsciiDoc
    #[arg(long)]
    mermaid: bool,
}

/// Has the hidden command `adr render` do the work.
pub(super) fn in_a_process(markup: Foreign, source: &str) -> Option<String> {
    let mut command = Command::new(std::env::current_exe().ok()?);
    command.arg("render");
    if markup == Foreign::Mermaid {
        command.arg("--mermaid");
    }
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().ok()?;
    // It reads all of its input before it writes.
    let sent = child.stdin.take()?.write_all(source.as_bytes());
    let output = child.wait_with_output().ok()?;
    if sent.is_err() || !output.status.success() {
        return None;
    }
    String::from_utf8(output.stdout).ok()
}

impl Args {
    pub(super) fn run(self, session: &mut Session) -> Result {
        let source = session.read_input(Path::new("-"))?;
        limit_this_process();
        let markup = if self.mermaid {
            Foreign::Mermaid
        } else {
            Foreign::AsciiDoc
        };
        let rendered = markup
            .render(&source)
            .filter(|rendered| rendered.len() <= MOST_OUTPUT);
        session
            .out
            .text(&rendered.ok_or_else(|| Failure::new("this source cannot be rendered"))?);
        Ok(Outcome::Done)
    }
}

fn limit_this_process() {
    std::thread::spawn(|| {
        std::thread::sleep(PATIENCE);
        std::process::exit(2)
    });
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, setrlimit};
        // A crash must leave no core file in the project. Where a limit is refused, the time still ends the work.
        for (resource, most) in [(Resource::Data, MOST_MEMORY), (Resource::Core, 0)] {
            let _ = setrlimit(
                resource,
                Rlimit {
                    current: Some(most),
                    maximum: Some(most),
                },
            );
        }
    }
}
