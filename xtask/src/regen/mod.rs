//! Rewrites what would drift: the transcripts in the README and the docs, the reference pages, and the plugin.

mod plugin;
mod reference;
mod transcripts;
mod walkthrough;

use crate::workspace;
use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Change nothing, and fail if a file is out of date
    #[arg(long)]
    check: bool,
    /// Run this `adr`, and build none
    #[arg(long, value_name = "FILE")]
    adr: Option<PathBuf>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let root = workspace::root();
        let adr = Adr(match &self.adr {
            Some(file) => std::path::absolute(file)?,
            None => workspace::build("dev")?.join("adr"),
        });
        let mut pages = [reference::pages(&adr)?, plugin::files(&adr)?].concat();
        let docs = std::fs::read_dir(root.join("docs"))?
            .flatten()
            .map(|entry| entry.path());
        for page in docs
            .filter(|path| path.is_file())
            .chain([root.join("README.md")])
        {
            if let Ok(text) = std::fs::read_to_string(&page) {
                let text = transcripts::rerun(&text, &adr)?;
                pages.push((page, walkthrough::rerun(&text, &adr)?));
            }
        }
        pages.retain(|(page, text)| {
            std::fs::read_to_string(root.join(page)).ok().as_ref() != Some(text)
        });
        for (page, text) in &pages {
            let page = root.join(page);
            println!(
                "{} {}",
                if self.check { "out of date:" } else { "wrote" },
                page.display()
            );
            if !self.check {
                std::fs::create_dir_all(page.parent().unwrap_or(Path::new(".")))?;
                std::fs::write(page, text)?;
            }
        }
        ensure!(
            !self.check || pages.is_empty(),
            "run `cargo xtask regen-readme`"
        );
        Ok(())
    }
}

/// The built CLI, run with a fixed clock and width.
struct Adr(PathBuf);

impl Adr {
    /// The exit code, and standard output followed by standard error.
    fn run(&self, args: &[impl AsRef<std::ffi::OsStr>]) -> anyhow::Result<(i32, String)> {
        let mut command = Command::new(&self.0);
        command
            .args(args)
            .current_dir(workspace::root())
            .env_clear();
        let output = command
            .env("ADR_NOW", "1772366400")
            .output()
            .context("cannot run adr")?;
        Ok((
            output.status.code().unwrap_or(-1),
            String::from_utf8([output.stdout, output.stderr].concat())?,
        ))
    }
}
