//! The checkout and its binaries.

use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .unwrap_or(Path::new(".."))
}

/// Builds `adr` and `adr-hook` with a cargo profile, and gives the folder that holds them.
pub(crate) fn build(profile: &str) -> anyhow::Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args([
            "build",
            "--quiet",
            "--package=adr-cli",
            "--package=adr-hooks",
            "--profile",
            profile,
        ])
        .current_dir(root());
    ensure!(
        cargo.status().context("cannot run cargo")?.success(),
        "the build failed"
    );
    let target = std::env::var_os("CARGO_TARGET_DIR")
        .map_or_else(|| root().join("target"), |dir| root().join(dir));
    Ok(target.join(if profile == "dev" { "debug" } else { profile }))
}

/// The files in a folder and below it, but for git's own. The paths are relative, with `/`, and in order.
pub(crate) fn files_below(folder: &Path) -> anyhow::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in folder
        .read_dir()
        .with_context(|| format!("cannot list {}", folder.display()))?
    {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name == ".git" {
            continue;
        }
        if entry.file_type()?.is_dir() {
            files.extend(
                files_below(&entry.path())?
                    .into_iter()
                    .map(|file| format!("{name}/{file}")),
            );
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}
