//! `adr check` with many rules for code, beside one search of the same tree. It needs `rg`.

use super::timing::{Run, medians};
use super::{Lineage, commit_all, scratch};
use crate::fixtures;
use anyhow::ensure;
use std::fs;
use std::path::{Path, PathBuf};

const RECORDS: usize = 180;
const RULES: usize = 100;
const FILES: usize = 100_000;
/// Each file has about 3 KB.
const FUNCTIONS_IN_A_FILE: usize = 30;
const RECORD: &str = "doc/adr/0181-keep-to-the-new-clients.md";
const HEADER: &str = "# Keep to the new clients\n\nDate: 2025-01-01\n\n## Status\n\nAccepted\n\n";

pub(super) fn run(binaries: &Path) -> anyhow::Result<()> {
    let folder = repository()?;
    let check = Run::new(binaries.join("adr"), "check --json", &folder);
    let search = Run::new("rg", "--word-regexp old_client_0 .", &folder);
    println!("\n| Rules | Files | `adr check` | `rg` | Ratio |\n|--:|--:|--:|--:|--:|");
    for rules in [0, RULES] {
        fs::write(folder.join(RECORD), record(rules))?;
        let breaches = check.output()?.matches("forbids `old_client_0`").count();
        ensure!(
            breaches == rules.min(1),
            "the last file's breach was found {breaches} times"
        );
        let [own, other] = medians([&check, &search])?;
        println!(
            "| {rules} | {FILES} | {own:.0} ms | {other:.0} ms | {:.2} |",
            own / other
        );
    }
    Ok(())
}

/// Every rule is about every file. Of each ten, six forbid a text, three a regex and one a path.
fn record(rules: usize) -> String {
    let mut block = String::new();
    for number in 0..rules {
        let demand = match number % 10 {
            0..6 => format!("forbid: old_client_{number}"),
            6..9 => format!(r"forbid-regex: \buse\s+legacy{number}::\w+"),
            _ => format!("forbid-path: '*.old{number}'"),
        };
        block += &format!("- {demand}\n  in: src/**\n");
    }
    if block.is_empty() {
        return HEADER.into();
    }
    format!("{HEADER}```adr-rules\n{block}```\n")
}

fn repository() -> anyhow::Result<PathBuf> {
    let folder = scratch().join("rules");
    if folder.exists() {
        return Ok(folder);
    }
    fixtures::write(&folder, RECORDS, 1, Lineage::Usual)?;
    for number in 0..FILES {
        let mut code = String::from("use crate::orders::{Order, Total};\n\n");
        for function in 0..FUNCTIONS_IN_A_FILE {
            code += &format!(
                "pub fn total_{function}(order: &Order) -> Total {{\n    order.lines().map(price).sum::<Total>() + {number}\n}}\n"
            );
        }
        if number == FILES - 1 {
            code += "fn call() { old_client_0() }\n";
        }
        let module = folder.join(format!("src/m{}/n{}", number / 1000, number / 25));
        fs::create_dir_all(&module)?;
        fs::write(module.join(format!("f{number}.rs")), code)?;
    }
    commit_all(&folder)?;
    Ok(folder)
}
