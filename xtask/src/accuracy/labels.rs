//! Reads a log's `truth.tsv`.

use anyhow::{Context, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

pub(super) const FILE: &str = "truth.tsv";
/// The note of an ambiguous record that holds on every reading.
pub(super) const IN_FORCE: &str = "in force";

pub(super) struct Labels {
    pub(super) layout: Layout,
    pub(super) rows: Vec<Label>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    FilePerRecord,
    /// One file holds every decision, and each is labelled by its first line.
    SingleFile,
}

pub(super) struct Label {
    pub(super) place: Place,
    pub(super) truth: Truth,
    pub(super) successors: BTreeSet<Place>,
}

/// A file, or an entry in one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) path: String,
    pub(super) line: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Truth {
    NoRecord,
    /// Readers could differ on its status, so any answer will do.
    Ambiguous,
    /// Readers could differ on its status, but none would retire it.
    AmbiguousInForce,
    Known(Status),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Live,
    Partial,
    Proposed,
    Superseded,
    Deprecated,
    Rejected,
    Unknown,
}

/// One row of the table, by the names of its columns.
type Cells<'a> = BTreeMap<&'a str, &'a str>;

pub(super) fn read(log: &Path) -> anyhow::Result<Labels> {
    let path = log.join(FILE);
    let text = std::fs::read_to_string(&path)
        .with_context(|| format!("cannot read {}", path.display()))?;
    parse(&text).with_context(|| format!("cannot read {}", path.display()))
}

pub(super) fn parse(text: &str) -> anyhow::Result<Labels> {
    let mut lines = text.lines();
    let columns: Vec<&str> = lines.next().context("it is empty")?.split('\t').collect();
    let layout = if columns.contains(&"line") {
        Layout::SingleFile
    } else {
        Layout::FilePerRecord
    };
    let mut rows = Vec::new();
    for line in lines.filter(|line| !line.is_empty()) {
        let cells: Cells = columns.iter().copied().zip(line.split('\t')).collect();
        rows.push(label(&cells, layout).with_context(|| format!("in the row `{line}`"))?);
    }
    Ok(Labels { layout, rows })
}

fn label(cells: &Cells, layout: Layout) -> anyhow::Result<Label> {
    let path = cell(cells, "path")?;
    ensure!(
        super::source::stays_inside(path),
        "the path must be relative, and stay in the log"
    );
    let own = match layout {
        Layout::FilePerRecord => path,
        Layout::SingleFile => cell(cells, "line")?,
    };
    let mut successors = BTreeSet::new();
    for name in cell(cells, "superseded_by")?
        .split(',')
        .filter(|name| *name != "-")
    {
        successors.insert(place(name, path, layout)?);
    }
    Ok(Label {
        place: place(own, path, layout)?,
        truth: truth(cells)?,
        successors,
    })
}

/// A row names a record by its path, or in a single file by its line.
fn place(name: &str, file: &str, layout: Layout) -> anyhow::Result<Place> {
    match layout {
        Layout::FilePerRecord => Ok(Place {
            path: name.into(),
            line: None,
        }),
        Layout::SingleFile => {
            let line = name
                .parse()
                .with_context(|| format!("`{name}` is no line number"))?;
            Ok(Place {
                path: file.into(),
                line: Some(line),
            })
        }
    }
}

fn truth(cells: &Cells) -> anyhow::Result<Truth> {
    if cells.get("kind") == Some(&"other") {
        return Ok(Truth::NoRecord);
    }
    match cell(cells, "effective")? {
        "ambiguous" if cell(cells, "note")? == IN_FORCE => Ok(Truth::AmbiguousInForce),
        "ambiguous" => Ok(Truth::Ambiguous),
        status => Ok(Truth::Known(Status::parse(status)?)),
    }
}

fn cell<'a>(cells: &Cells<'a>, column: &str) -> anyhow::Result<&'a str> {
    cells
        .get(column)
        .copied()
        .with_context(|| format!("there is no `{column}`"))
}

impl Labels {
    pub(super) fn paths(&self) -> BTreeSet<String> {
        self.rows
            .iter()
            .map(|label| label.place.path.clone())
            .collect()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}", self.path),
            None => out.write_str(&self.path),
        }
    }
}

impl Truth {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::NoRecord => "no record",
            Self::Ambiguous => "ambiguous",
            Self::AmbiguousInForce => IN_FORCE,
            Self::Known(status) => status.name(),
        }
    }
}

impl Status {
    pub(super) fn parse(name: &str) -> anyhow::Result<Self> {
        let all = [
            Self::Live,
            Self::Partial,
            Self::Proposed,
            Self::Superseded,
            Self::Deprecated,
            Self::Rejected,
            Self::Unknown,
        ];
        all.into_iter()
            .find(|status| status.name() == name)
            .with_context(|| format!("`{name}` is no status"))
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Live => "live",
            Self::Partial => "partial",
            Self::Proposed => "proposed",
            Self::Superseded => "superseded",
            Self::Deprecated => "deprecated",
            Self::Rejected => "rejected",
            Self::Unknown => "unknown",
        }
    }
}
