//! A question that names something the log does not have.

use adr_core::Effective;

/// Why a view could not be given, and how to ask instead.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum QueryError {
    /// The log could not be read, or has no such record.
    #[error(transparent)]
    Core(#[from] adr_core::Error),
    /// No such status.
    #[error("`{0}` is not a status; use current, retired, {names}", names = Effective::ALL.map(Effective::name).join(", "))]
    Status(String),
    /// No such domain.
    #[error(
        "no record has the domain `{name}`; {}",
        known_ones(
            known,
            "a domain comes from `domain` or tags in a header, or from a subfolder"
        )
    )]
    Domain {
        /// What was asked for.
        name: String,
        /// The domains of the log.
        known: Vec<String>,
    },
    /// No such iteration.
    #[error(
        "no record is in the iteration `{name}`; {}",
        known_ones(known, "an iteration comes from a file name such as 1.4.2-returns.md")
    )]
    Iteration {
        /// What was asked for.
        name: String,
        /// The iterations of the log.
        known: Vec<String>,
    },
    /// A cursor of another query, or from before a change.
    #[error(
        "the cursor belongs to another query, or the records have changed since; start again without a cursor"
    )]
    Cursor,
    /// A path that is not the project's.
    #[error(
        "{0} is outside the project; name a file inside it, or ask in the project that holds it"
    )]
    Outside(String),
    /// A search for nothing.
    #[error("there is no word to search for; give one or more, as in `adr search retry policy`")]
    NoWords,
}

fn known_ones(known: &[String], origin: &str) -> String {
    if known.is_empty() {
        format!("this log has none: {origin}")
    } else {
        format!("the known ones are {}", known.join(", "))
    }
}
