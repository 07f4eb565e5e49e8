//! The npm packages: one with each system's programs, and `adr-cli`, which has npm pick the right one.

use super::{VERSION, copy_documents, copy_programs, output_of};
use crate::workspace;
use serde_json::{Value, json};
use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Those that the release workflow builds, in Node's words.
const SYSTEMS: [&str; 5] = [
    "darwin-arm64",
    "darwin-x64",
    "linux-arm64",
    "linux-x64",
    "win32-x64",
];

pub(super) fn pack(programs: &Path, scratch: &Path, out: &Path) -> anyhow::Result<[PathBuf; 2]> {
    Ok([
        pack_programs(programs, &scratch.join("npm-programs"), out)?,
        pack_commands(&scratch.join("npm-commands"), out)?,
    ])
}

fn pack_programs(programs: &Path, folder: &Path, out: &Path) -> anyhow::Result<PathBuf> {
    let os = OS.replace("macos", "darwin").replace("windows", "win32");
    let cpu = ARCH.replace("x86_64", "x64").replace("aarch64", "arm64");
    copy_programs(programs, folder)?;
    let mut manifest = json!({
        "name": format!("adr-cli-{os}-{cpu}"),
        "description": "The programs of adr-cli for one system",
        "os": [os],
        "cpu": [cpu],
        "preferUnplugged": true,
    });
    if os == "linux" {
        manifest["libc"] = json!(["glibc"]);
    }
    npm_pack(folder, manifest, out)
}

fn pack_commands(folder: &Path, out: &Path) -> anyhow::Result<PathBuf> {
    let sources = workspace::root().join("packaging/npm");
    copy_documents(folder)?;
    fs::copy(sources.join("install.cjs"), folder.join("install.cjs"))?;
    for command in ["bin/adr", "bin/adr-hook"] {
        fs::copy(sources.join("launcher.sh"), folder.join(command))?;
    }
    let mut manifest = json!({
        "name": "adr-cli",
        "description": "The adr and adr-hook commands: which Architecture Decision Records still hold",
        "bin": { "adr": "bin/adr", "adr-hook": "bin/adr-hook" },
        "scripts": { "preinstall": "node install.cjs" },
    });
    for system in SYSTEMS {
        manifest["optionalDependencies"][format!("adr-cli-{system}")] = VERSION.into();
    }
    npm_pack(folder, manifest, out)
}

fn npm_pack(folder: &Path, mut manifest: Value, out: &Path) -> anyhow::Result<PathBuf> {
    manifest["version"] = VERSION.into();
    manifest["license"] = env!("CARGO_PKG_LICENSE").into();
    fs::write(folder.join("package.json"), format!("{manifest:#}\n"))?;
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.args(["pack", "--silent", "--pack-destination"])
        .arg(out);
    Ok(out.join(output_of(npm.current_dir(folder))?.trim()))
}
