//! Installs each package outside the checkout, and runs it with nothing but the system's own programs on the PATH.

use super::{Packages, VERSION, output_of};
use crate::workspace;
use anyhow::{Context, ensure};
use std::fs;
use std::path::Path;
use std::process::Command;

const SYSTEM_PATH: &str = "/usr/bin:/bin";

pub(super) fn run(packages: &Packages) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();
    let project = scratch.join("project");
    output_of(
        Command::new("cp")
            .arg("-R")
            .arg(workspace::root().join("testdata/demo"))
            .arg(&project),
    )?;

    let environment = scratch.join("venv");
    output_of(
        Command::new("python3")
            .args(["-m", "venv"])
            .arg(&environment),
    )?;
    let mut pip = Command::new(environment.join("bin/pip"));
    output_of(pip.args(["install", "--no-index"]).arg(&packages.wheel))?;
    require_binary(&environment.join("bin/adr-hook"))?;
    use_commands("the wheel", &environment.join("bin"), &project)?;

    for (name, scripts) in [
        ("npm", "--ignore-scripts=false"),
        ("npm without scripts", "--ignore-scripts"),
    ] {
        let prefix = scratch.join(name);
        let mut npm = Command::new("npm");
        npm.args([
            "install",
            "--global",
            "--offline",
            "--no-audit",
            scripts,
            "--prefix",
        ]);
        output_of(npm.arg(&prefix).args(&packages.npm))?;
        if name == "npm" {
            require_binary(&prefix.join("bin/adr-hook"))?;
        }
        use_commands(name, &prefix.join("bin"), &project)?;
    }
    download(&packages.archive, scratch)
}

fn require_binary(program: &Path) -> anyhow::Result<()> {
    ensure!(
        !fs::read(program)?.starts_with(b"#!"),
        "{} is a script",
        program.display()
    );
    Ok(())
}

fn use_commands(name: &str, commands: &Path, project: &Path) -> anyhow::Result<()> {
    let version = format!("adr {VERSION}");
    let read = r#"{"tool_name": "Read", "tool_input": {"file_path": "docs/adr/0005-queue-orders-in-redis.md"}}"#;
    for (script, words) in [
        ("adr --version", version.as_str()),
        ("adr status", "11 records"),
        (
            &format!("echo '{read}' | adr-hook pretooluse"),
            "`adr context ADR-0005`",
        ),
        ("adr install claude && adr doctor", "the hook answers"),
    ] {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script]).current_dir(project).env_clear();
        let printed =
            output_of(shell.env("PATH", format!("{}:{SYSTEM_PATH}", commands.display())))?;
        ensure!(
            printed.contains(words),
            "from {name}, `{script}` printed: {printed}"
        );
    }
    println!("{name}: ok");
    Ok(())
}

/// The action and the pre-commit hook get the archive of a release this way.
fn download(archive: &Path, scratch: &Path) -> anyhow::Result<()> {
    let release = scratch.join(format!("releases/v{VERSION}"));
    fs::create_dir_all(&release)?;
    fs::copy(
        archive,
        release.join(archive.file_name().context("the archive has no name")?),
    )?;
    let find = |folder: &str| {
        let mut find = Command::new(workspace::root().join(".ci/find-adr"));
        find.arg(scratch.join(folder))
            .args(["", &format!("v{VERSION}")]);
        find.env_clear().env("PATH", SYSTEM_PATH);
        output_of(find.env(
            "ADR_RELEASES_URL",
            format!("file://{}/releases", scratch.display()),
        ))
    };
    fs::write(release.join("SHA256SUMS"), "")?;
    ensure!(
        find("unchecked").is_err(),
        "an archive with no checksum was used"
    );

    let mut sum = Command::new("/bin/sh");
    output_of(
        sum.args(["-c", "shasum -a 256 *.tar.gz > SHA256SUMS"])
            .current_dir(&release),
    )?;
    output_of(Command::new(find("checked")?.trim()).arg("--version"))?;
    println!("the archive: ok");
    Ok(())
}
