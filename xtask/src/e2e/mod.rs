//! Drives the real agent clients against a scripted model, and asserts on what that model receives.
//!
//! The clients are copies that this task installs. They run with an empty environment, in a network namespace that
//! has only loopback. It needs Linux, npm, `unshare`, `ip` and `script`.

mod clients;
mod model;
mod scenarios;
mod wire;

use crate::workspace;
use anyhow::{Context, ensure};
use clients::Client;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Run only the scenarios whose client or name holds this
    #[arg(default_value = "")]
    filter: String,
    /// The folder of our binaries; given when this task runs itself in the namespace
    #[arg(long, hide = true)]
    inside: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let scratch = workspace::root().join("target/e2e");
        if let Some(binaries) = &self.inside {
            return self.scenarios(&scratch, binaries);
        }
        let (task, binaries) = (std::env::current_exe()?, workspace::build("dev")?);
        std::fs::create_dir_all(scratch.join("clients"))?;
        let mut npm = Command::new("npm");
        npm.args([
            "install",
            "--ignore-scripts",
            "--no-audit",
            "--no-fund",
            "--silent",
            "--prefix",
        ])
        .arg(scratch.join("clients"));
        ensure!(
            npm.args(Client::ALL.map(Client::package))
                .status()
                .context("cannot run npm")?
                .success(),
            "npm failed"
        );
        let mut isolated = Command::new("unshare");
        isolated.args([
            "--net",
            "--map-root-user",
            "sh",
            "-c",
            "ip link set lo up && exec \"$@\"",
            "sh",
        ]);
        isolated
            .arg(task)
            .args(["e2e", &self.filter, "--inside"])
            .arg(binaries);
        ensure!(
            isolated.status().context("cannot run unshare")?.success(),
            "a scenario failed"
        );
        Ok(())
    }

    fn scenarios(&self, scratch: &Path, binaries: &Path) -> anyhow::Result<()> {
        let mut failures = 0;
        for (client, name, scenario) in scenarios::all() {
            let title = format!("{} {name}", client.name());
            if title.contains(&self.filter) {
                let folder = scratch.join("runs").join(title.replace(' ', "-"));
                let result =
                    clients::Stage::new(client, &folder, &scratch.join("clients"), binaries)
                        .and_then(|stage| scenario(&stage));
                failures += usize::from(result.is_err());
                println!(
                    "{title}: {}",
                    result.map_or_else(
                        |error| format!("FAILED: {error:#}; see {}", folder.display()),
                        |()| "ok".into()
                    )
                );
            }
        }
        ensure!(failures == 0, "{failures} failed");
        Ok(())
    }
}
