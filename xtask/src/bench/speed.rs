//! The table of speeds.

use super::timing::{Run, medians};
use super::{Lineage, project, scratch};
use anyhow::ensure;
use serde_json::json;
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

pub(super) fn run(binaries: &Path, peer: Option<PathBuf>) -> anyhow::Result<()> {
    let (adr, peer, floor) = (
        binaries.join("adr"),
        peer.map_or_else(install_peer, Ok)?,
        scratch().join("floor"),
    );
    let mut rustc = Command::new("rustc");
    rustc
        .args(["-O", "--edition=2024", "xtask/examples/floor.rs", "-o"])
        .arg(&floor)
        .current_dir(crate::workspace::root());
    let small = project(180, Lineage::Usual)?;
    ensure!(rustc.status()?.success(), "cannot build the floor");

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
        let [own, other, least] = medians([&run, &beside, &Run::new(&floor, "doc/adr", &folder)])?;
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

    let log = adr_core::Project::open(&small)?.load()?;
    let retired = log
        .records()
        .find(|record| record.effective().is_retired())
        .map(|record| record.path());
    let calls = [
        (
            "`cargo test \\| tail`",
            "Bash",
            json!({ "command": "cargo test | tail" }),
            "/bin/true",
        ),
        (
            "a read of a superseded record",
            "Read",
            json!({ "file_path": retired }),
            "adr status",
        ),
        (
            "an edit of code",
            "Edit",
            json!({ "file_path": "src/main.rs" }),
            "adr status",
        ),
    ];
    println!(
        "\n| The hook, 180 records, on | adr-hook | Beside | Its time | Ratio |\n|---|--:|---|--:|--:|"
    );
    for (name, tool, input, beside) in calls {
        let payload = scratch().join("payload.json");
        std::fs::write(
            &payload,
            json!({ "session_id": "bench", "cwd": small, "tool_name": tool, "tool_input": input })
                .to_string(),
        )?;
        let other = beside.strip_prefix("adr ").map_or_else(
            || Run::new(beside, "", &small),
            |arguments| Run::new(&adr, arguments, &small),
        );
        let [own, other] = medians([
            &Run::new(binaries.join("adr-hook"), "pretooluse", &small).with_input(&payload),
            &other.with_input(&payload),
        ])?;
        println!(
            "| {name} | {own:.2} ms | `{beside}` | {other:.2} ms | {:.2} |",
            own / other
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
