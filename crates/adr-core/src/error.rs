//! Why a question could not be answered. A fault in a record is never an error: it stays with that record.

/// A failure that names its cause and the next step.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or folder could not be read.
    #[error("cannot read {path}: {source}; check that it exists and that you may read it")]
    Io {
        /// The file or folder.
        path: String,
        /// What the system said.
        source: std::io::Error,
    },
    /// The settings, or a new value for one, are not valid.
    #[error("{file}: {0}", file = crate::path::SETTINGS)]
    Settings(String),
    /// A folder that was named as a root is not there.
    #[error(
        "{origin} names the folder `{path}`, which does not exist; correct the name, or create it with `adr init {}`",
        crate::text::shell_word(path)
    )]
    MissingRoot {
        /// The folder.
        path: String,
        /// The flag or file that names it.
        origin: &'static str,
    },
    /// The log is over the limit.
    #[error(
        "the log has more than {0} records, which is the limit; name a part of it with `--dir`"
    )]
    TooManyRecords(usize),
    /// No record has this name.
    #[error("no record is named `{name}`; {}", suggest(nearest))]
    UnknownRecord {
        /// What was asked for.
        name: String,
        /// The IDs that come closest.
        nearest: Vec<String>,
    },
    /// Several records have this name.
    #[error("`{name}` names more than one record; use one of:\n  {}", candidates.join("\n  "))]
    AmbiguousRecord {
        /// What was asked for.
        name: String,
        /// Each record's own ID and path.
        candidates: Vec<String>,
    },
    /// A path that must not be written to.
    #[error("will not write to {path}: {reason}")]
    UnsafePath {
        /// The path.
        path: String,
        /// Why not, and what to do.
        reason: String,
    },
    /// A part of the log is out of sight, and the answer would depend on it.
    #[error("{0}")]
    Incomplete(String),
    /// Git could not answer.
    #[error("{0}")]
    Git(String),
    /// A change makes no sense, or is not safe.
    #[error("{0}")]
    Refused(String),
    /// No splice of a record's header reads back as intended.
    #[error("cannot safely edit the header of {path}; put this line in it by hand:\n  {line}")]
    Uneditable {
        /// The record.
        path: String,
        /// What the edit would have said.
        line: String,
    },
    /// A record's text cannot be given.
    #[error("cannot read {path}: {reason}")]
    Unreadable {
        /// The record.
        path: String,
        /// Why not.
        reason: String,
    },
}

fn suggest(nearest: &[String]) -> String {
    match nearest {
        [] => "`adr list` shows them all".into(),
        _ => format!(
            "the nearest are {} (`adr list` shows them all)",
            nearest.join(", ")
        ),
    }
}
