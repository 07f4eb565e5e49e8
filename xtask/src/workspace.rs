//! The checkout and its binaries.

use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new(".."))
}

/// Builds `adr` and `adr-hook` with a cargo profile, and gives the folder that holds them.
pub(crate) fn build(profile: &str) -> anyhow::Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--quiet", "--package=adr-cli", "--package=adr-hooks", "--profile", profile])
        .current_dir(root());
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the build failed");
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or_else(|| root().join("target"), |dir| root().join(dir));
    Ok(target.join(if profile == "dev" { "debug" } else { profile }))
}
