//! The table of speeds beside the peer.

use super::timing::{Run, medians};
use super::{Lineage, project, scratch};
use anyhow::ensure;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The seconds after which the peer's check is stopped.
const PATIENCE: f64 = 30.0;
const BESIDE_PEER: [(&str, &str, usize); 5] = [
    ("status --json", "export json --metadata-only", 180),
    ("status --json", "export json --metadata-only", 20_000),
    ("check", "doctor", 2000),
    ("check", "doctor", 20_000),
    ("search order", "search order", 2000),
];

pub(super) fn run(binaries: &Path, peer: Option<PathBuf>, floor: &Path) -> anyhow::Result<()> {
    let adr = binaries.join("adr");
    let peer = peer.map_or_else(install_peer, Ok)?;
    println!(
        "| Work | Records | adr | Peak memory | adrs | Faster by | Floor | Over the floor |\n|---|--:|--:|--:|--:|--:|--:|--:|"
    );
    for (ours, theirs, records) in BESIDE_PEER {
        let folder = project(records, Lineage::Usual)?;
        let run = Run::new(&adr, ours, &folder);
        let beside = Run::new(&peer, theirs, &folder);
        let beside = if theirs == "doctor" {
            beside.stopped_after(PATIENCE)
        } else {
            beside
        };
        let [own, other, least] = medians([&run, &beside, &Run::new(floor, "doc/adr", &folder)])?;
        let bound = if other >= PATIENCE * 1000.0 {
            "over "
        } else {
            ""
        };
        let (memory, faster, over) = (run.memory()?, other / own, own / least);
        println!(
            "| `{ours}` | {records} | {own:.1} ms | {memory:.0} MiB | {bound}{other:.1} ms | {bound}{faster:.1}× | {least:.1} ms | {over:.1}× |"
        );
    }
    Ok(())
}

fn install_peer() -> anyhow::Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args([
            "install",
            "adrs",
            "--version",
            "0.13.0",
            "--locked",
            "--quiet",
            "--root",
        ])
        .arg(scratch());
    ensure!(cargo.status()?.success(), "cannot install the peer");
    Ok(scratch().join("bin/adrs"))
}
