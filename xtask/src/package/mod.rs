//! Makes this system's packages of one build: the wheel, and from its programs the archive and the npm packages.

mod npm;
#[cfg(unix)]
mod trial;

use crate::workspace;
use anyhow::{Context, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const DOCUMENTS: [&str; 3] = ["README.md", "LICENSE-APACHE", "LICENSE-MIT"];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Take the programs from this wheel, and build none
    #[arg(long, value_name = "FILE")]
    wheel: Option<PathBuf>,
    /// The cargo profile to build with
    #[arg(long, default_value = "release", conflicts_with = "wheel")]
    profile: String,
    /// Then install each package with no Rust on the PATH, and run it (not on Windows)
    #[arg(long = "try")]
    is_tried: bool,
}

/// The files that were made.
struct Packages {
    wheel: PathBuf,
    archive: PathBuf,
    /// That of this system's programs, and the one that people install.
    npm: [PathBuf; 2],
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let out = workspace::root().join("target/dist");
        if out.exists() {
            fs::remove_dir_all(&out)?;
        }
        fs::create_dir_all(&out)?;
        let scratch = tempfile::tempdir()?;
        let built = match &self.wheel {
            Some(wheel) => wheel.clone(),
            None => build_wheel(&self.profile, scratch.path())?,
        };
        let wheel = out.join(built.file_name().context("the wheel has no name")?);
        fs::copy(built, &wheel)?;

        let unpacked = scratch.path().join("unpacked");
        let mut pip = Command::new("python3");
        pip.args(["-m", "pip", "install", "--no-index", "--target"]);
        output_of(pip.args([&unpacked, &wheel]))?;
        let programs = unpacked.join("bin");
        let packages = Packages {
            wheel,
            archive: archive(&programs, scratch.path(), &out)?,
            npm: npm::pack(&programs, scratch.path(), &out)?,
        };
        for file in [&packages.wheel, &packages.archive]
            .into_iter()
            .chain(&packages.npm)
        {
            println!("wrote {}", file.display());
        }
        if self.is_tried {
            #[cfg(unix)]
            trial::run(&packages)?;
            ensure!(cfg!(unix), "--try needs a Unix");
        }
        Ok(())
    }
}

fn build_wheel(profile: &str, scratch: &Path) -> anyhow::Result<PathBuf> {
    let root = workspace::root();
    fs::copy(
        root.join("Cargo.lock"),
        root.join("packaging/wheel/Cargo.lock"),
    )?;
    let wheels = scratch.join("wheels");
    let mut maturin = Command::new("maturin");
    maturin.args([
        "build",
        "--profile",
        profile,
        "--target-dir",
        "target/wheel",
        "--out",
    ]);
    output_of(maturin.arg(&wheels).current_dir(root))?;
    let wheel = wheels
        .read_dir()?
        .next()
        .context("maturin wrote no wheel")?;
    Ok(wheel?.path())
}

/// What `cargo binstall` and `.ci/find-adr` download.
fn archive(programs: &Path, scratch: &Path, out: &Path) -> anyhow::Result<PathBuf> {
    let target = output_of(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let name = format!("adr-v{VERSION}-{}", target.trim());
    let folder = scratch.join(&name);
    copy_programs(programs, &folder)?;
    output_of(
        Command::new(programs.join("adr"))
            .arg("man")
            .arg(folder.join("share/man/man1")),
    )?;
    // The names are relative, since GNU tar takes a drive letter for a host.
    let file = format!("{name}.tar.gz");
    output_of(
        Command::new("tar")
            .args(["czf", &file, &name])
            .current_dir(scratch),
    )?;
    fs::copy(scratch.join(&file), out.join(&file))?;
    Ok(out.join(file))
}

/// Fills `folder` with the programs in `bin`, the README and the licences.
fn copy_programs(programs: &Path, folder: &Path) -> anyhow::Result<()> {
    copy_documents(folder)?;
    for name in ["adr", "adr-hook"] {
        let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
        fs::copy(programs.join(&file), folder.join("bin").join(&file))
            .with_context(|| format!("the wheel lacks {file}"))?;
    }
    Ok(())
}

fn copy_documents(folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder.join("bin"))?;
    for document in DOCUMENTS {
        fs::copy(workspace::root().join(document), folder.join(document))?;
    }
    Ok(())
}

fn output_of(command: &mut Command) -> anyhow::Result<String> {
    let program = command.get_program().display().to_string();
    let output = command
        .output()
        .with_context(|| format!("cannot run {program}; install it"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed: {complaint}");
    Ok(String::from_utf8(output.stdout)?)
}
