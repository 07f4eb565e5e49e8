//! Stores the labels and sources of a set, without any of its logs' text.

use super::source::{self, Source};
use super::{labels, subfolders};
use anyhow::{Context, ensure};
use std::path::Path;

/// The columns that hold no prose.
const KEPT_COLUMNS: [&str; 7] = [
    "path",
    "line",
    "id",
    "kind",
    "declared",
    "effective",
    "superseded_by",
];

/// The note of a record whose change of status is told only in prose.
const PROSE_ONLY: &str = "prose-only";

struct Imported {
    name: String,
    source: String,
    labels: String,
}

/// `folder` holds `LOG/SOURCE`, `LOG/truth.tsv` and `LOG/tree`, and gives the set its name.
pub(super) fn set(folder: &Path, stored: &Path) -> anyhow::Result<()> {
    let folder = folder
        .canonicalize()
        .with_context(|| format!("cannot open {}", folder.display()))?;
    let set = folder
        .file_name()
        .context("name the folder of one set")?
        .to_string_lossy();
    // Every log is read first, so that a fault in one leaves the stored set as it was.
    let mut logs = Vec::new();
    for name in subfolders(&folder)? {
        if folder.join(&name).join(labels::FILE).is_file() {
            logs.push(log(&folder, &name).with_context(|| format!("cannot import {name}"))?);
        }
    }
    ensure!(
        !logs.is_empty(),
        "no folder in {} has a {}",
        folder.display(),
        labels::FILE
    );

    let target = stored.join(&*set);
    std::fs::create_dir_all(&target)?;
    for name in subfolders(&target)? {
        std::fs::remove_dir_all(target.join(name))?;
    }
    for log in &logs {
        let folder = target.join(&log.name);
        std::fs::create_dir(&folder)?;
        std::fs::write(folder.join(source::FILE), &log.source)?;
        std::fs::write(folder.join(labels::FILE), &log.labels)?;
    }
    println!(
        "{set}: imported {} logs; now score the set with `--write-baseline`",
        logs.len()
    );
    Ok(())
}

fn log(set: &Path, name: &str) -> anyhow::Result<Imported> {
    let folder = set.join(name);
    let table = without_prose(&std::fs::read_to_string(folder.join(labels::FILE))?);
    let labelled = labels::parse(&table)?.paths();
    let files = crate::workspace::files_below(&folder.join("tree"))?;
    for path in &labelled {
        ensure!(
            files.contains(path),
            "{path} has a label, and is not in its tree"
        );
    }
    let mut source = Source::read(&folder)?;
    source.unlabelled = files
        .into_iter()
        .filter(|file| !labelled.contains(file))
        .collect();
    Ok(Imported {
        name: name.into(),
        source: source.to_text(),
        labels: table,
    })
}

/// A note may quote the log, so only its marker is kept.
fn without_prose(table: &str) -> String {
    let mut lines = table.lines().filter(|line| !line.is_empty());
    let columns: Vec<&str> = lines.next().unwrap_or_default().split('\t').collect();
    let mut heading: Vec<&str> = columns
        .iter()
        .copied()
        .filter(|column| KEPT_COLUMNS.contains(column))
        .collect();
    heading.push("note");
    let mut result = heading.join("\t") + "\n";
    for line in lines {
        let mut kept = Vec::new();
        let mut note = "";
        for (column, cell) in columns.iter().zip(line.split('\t')) {
            if *column == "note" {
                note = cell;
            } else if KEPT_COLUMNS.contains(column) {
                kept.push(cell);
            }
        }
        kept.push(marker(note));
        result += &(kept.join("\t") + "\n");
    }
    result
}

fn marker(note: &str) -> &'static str {
    if note.starts_with(labels::IN_FORCE) || note.starts_with("live or partial") {
        labels::IN_FORCE
    } else if note.starts_with(PROSE_ONLY) {
        PROSE_ONLY
    } else {
        "-"
    }
}
