//! The log of read warnings, which people judge. It holds paths and kinds, never commands or record text.

use crate::state;
use adr_core::Project;
use adr_core::current::hash;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::io::{self, ErrorKind, Write};

const FILE: &str = "warnings.jsonl";
const VERSION: u32 = 1;
/// Past this size, the oldest warnings go, unjudged ones first, until half is left.
const MOST_BYTES: usize = 256 * 1024;
/// A bulk read may name thousands of records, and a few are enough to judge its warning.
const MOST_PATHS: usize = 8;
/// Fewer judgements than this say too little about the miss rate.
const LEAST_JUDGED: usize = 25;
/// One miss in this many is a rate of 5%.
const JUDGED_FOR_A_MISS: usize = 20;
/// The checksum is there to notice an accident, so a short one serves.
const CHECKSUM_DIGITS: usize = 8;

/// The logged warnings, and how right they have been.
#[derive(Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Warnings {
    /// The oldest first.
    pub warnings: Vec<Warning>,
    /// How many are judged.
    pub judged: usize,
    /// How many of those are wrong.
    pub wrong: usize,
    /// Wrong ones as a share of judged ones; null if none is judged.
    pub miss_rate: Option<f64>,
    /// How many more must be judged right before `readWarnings: ask` takes effect.
    pub needed_for_asking: usize,
    /// Whether at least 25 are judged, with a miss rate of 5% or less.
    pub have_earned_asking: bool,
}

/// One warning that an agent was given.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Warning {
    /// Its number in the log.
    pub id: u64,
    /// Seconds since 1970.
    pub time: i64,
    /// `bulk`, `large`, or the status of the record.
    pub kind: String,
    /// The first few records that were read.
    pub paths: Vec<String>,
    /// What a person made of it.
    pub judgement: Option<Judgement>,
}

/// Whether a warning was right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Judgement {
    /// It was true.
    Right,
    /// It was a miss.
    Wrong,
}

/// Why the warning log could not be read or changed.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct WarningsError(String);

/// One line of the file.
#[derive(Serialize, Deserialize)]
struct Line {
    version: u32,
    #[serde(flatten)]
    warning: Warning,
    checksum: String,
}

impl Warnings {
    /// Reads the log of a project. It is empty if there is none.
    pub fn read(project: &Project) -> Result<Self, WarningsError> {
        let text =
            text(project).map_err(|error| failure(project, &format!("cannot be read: {error}")))?;
        let warnings = parse(project, &text)?;
        let mut judged = 0;
        let mut wrong = 0;
        for judgement in warnings.iter().filter_map(|warning| warning.judgement) {
            judged += 1;
            if judgement == Judgement::Wrong {
                wrong += 1;
            }
        }
        let required = (wrong * JUDGED_FOR_A_MISS).max(LEAST_JUDGED);
        let needed_for_asking = required.saturating_sub(judged);
        let miss_rate = match judged {
            0 => None,
            _ => Some(wrong as f64 / judged as f64),
        };
        Ok(Self {
            warnings,
            judged,
            wrong,
            miss_rate,
            needed_for_asking,
            have_earned_asking: needed_for_asking == 0,
        })
    }

    /// Judges one warning.
    pub fn mark(project: &Project, id: u64, judgement: Judgement) -> Result<(), WarningsError> {
        // Taking the lock creates local state, which a mistyped number must not do.
        find(&mut Self::read(project)?.warnings, id)?;
        let _lock = lock(project).map_err(|error| unwritable(project, &error))?;
        let mut warnings = Self::read(project)?.warnings;
        find(&mut warnings, id)?.judgement = Some(judgement);
        store(project, &warnings).map_err(|error| unwritable(project, &error))
    }

    /// A damaged log is left as it is, for `adr warnings` to report.
    pub(crate) fn append(
        project: &Project,
        kind: &str,
        paths: &[String],
        time: i64,
    ) -> io::Result<()> {
        let _lock = lock(project)?;
        let text = text(project)?;
        let last_line = text.split_inclusive('\n').next_back().unwrap_or_default();
        let last = parse(project, last_line).map_err(io::Error::other)?;
        let warning = Warning {
            id: last.first().map_or(1, |last| last.id.saturating_add(1)),
            time,
            kind: kind.into(),
            paths: paths.iter().take(MOST_PATHS).cloned().collect(),
            judgement: None,
        };
        if text.len() + line(&warning).len() > MOST_BYTES {
            let mut warnings = parse(project, &text).map_err(io::Error::other)?;
            halve(&mut warnings);
            warnings.push(warning);
            warnings.sort_by_key(|warning| warning.id);
            return store(project, &warnings);
        }
        let mut file = std::fs::File::options()
            .create(true)
            .append(true)
            .open(state::locate(project, FILE)?)?;
        // A full disk must not leave half a line.
        file.write_all(line(&warning).as_bytes())
            .or_else(|_| file.set_len(text.len() as u64))
    }
}

fn find(warnings: &mut [Warning], id: u64) -> Result<&mut Warning, WarningsError> {
    let found = warnings.iter_mut().find(|warning| warning.id == id);
    found.ok_or_else(|| {
        WarningsError(format!(
            "there is no warning {id}; `adr warnings` lists them"
        ))
    })
}

/// Keeps what fits in half of the limit: judged warnings, which cost a person's time, and then the newest.
fn halve(warnings: &mut Vec<Warning>) {
    warnings.sort_by_key(|old| (old.judgement.is_none(), std::cmp::Reverse(old.id)));
    let mut bytes = 0;
    warnings.retain(|old| {
        bytes += line(old).len();
        bytes <= MOST_BYTES / 2
    });
}

fn lock(project: &Project) -> io::Result<std::fs::File> {
    state::lock(&state::prepare(project, "warnings.lock")?)
}

fn text(project: &Project) -> io::Result<String> {
    match state::read(&state::locate(project, FILE)?) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        read => read,
    }
}

fn store(project: &Project, warnings: &[Warning]) -> io::Result<()> {
    state::replace(
        &state::locate(project, FILE)?,
        &warnings.iter().map(line).collect::<String>(),
    )
}

fn line(warning: &Warning) -> String {
    let line = Line {
        version: VERSION,
        warning: warning.clone(),
        checksum: checksum(warning),
    };
    serde_json::to_string(&line).unwrap_or_default() + "\n"
}

fn checksum(warning: &Warning) -> String {
    hash(&serde_json::to_string(warning).unwrap_or_default())[..CHECKSUM_DIGITS].into()
}

fn parse(project: &Project, text: &str) -> Result<Vec<Warning>, WarningsError> {
    let mut warnings = Vec::new();
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let value: serde_json::Value = serde_json::from_str(line).unwrap_or_default();
        adr_core::check_format_version(value["version"].as_u64(), VERSION)
            .map_err(|fault| failure(project, &fault))?;
        match serde_json::from_value::<Line>(value) {
            Ok(read) if read.checksum == checksum(&read.warning) && line.ends_with('\n') => {
                warnings.push(read.warning);
            }
            _ => return Err(damaged(project, number)),
        }
    }
    Ok(warnings)
}

fn damaged(project: &Project, line: usize) -> WarningsError {
    let fault = format!("is cut short or was edited at line {line}; remove that line, or the file");
    failure(project, &fault)
}

fn unwritable(project: &Project, error: &io::Error) -> WarningsError {
    failure(project, &format!("cannot be written: {error}"))
}

fn failure(project: &Project, fault: &str) -> WarningsError {
    WarningsError(format!(
        "{}/{FILE} {fault}",
        project.state_folder().unwrap_or_default()
    ))
}
