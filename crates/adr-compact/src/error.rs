//! Why a change was not made.

use crate::fault::Fault;

/// A failure that names its cause and the next step.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The log could not be read, or a record could not be edited.
    #[error(transparent)]
    Core(#[from] adr_core::Error),
    /// The change was understood, and not made.
    #[error("{0}")]
    Refused(String),
    /// A candidate has faults.
    #[error("the candidate has faults, and nothing was saved:{}", .0.iter().map(ToString::to_string).collect::<String>())]
    Invalid(Vec<Fault>),
    /// The request itself is wrong.
    #[error("{0}")]
    Usage(String),
    /// The disk failed.
    #[error("cannot write {path}: {source}; {outcome}")]
    Io {
        /// The file.
        path: String,
        /// What the system said.
        source: std::io::Error,
        /// The state that the log is in, and what to do.
        outcome: &'static str,
    },
    /// A file of local state cannot be trusted.
    #[error("{path} {fault}")]
    Stored {
        /// The file.
        path: String,
        /// What is wrong, and what to do.
        fault: String,
    },
}

impl Error {
    /// Whether the change was refused, as opposed to failing to run.
    pub fn is_refusal(&self) -> bool {
        use adr_core::Error::{Refused, Uneditable, UnsafePath};
        matches!(
            self,
            Self::Refused(_)
                | Self::Invalid(_)
                | Self::Core(Refused(_) | Uneditable { .. } | UnsafePath { .. })
        )
    }

    pub(crate) fn io(path: &str) -> impl FnOnce(std::io::Error) -> Self {
        move |source| Self::Io {
            path: path.into(),
            source,
            outcome: "nothing was changed",
        }
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

macro_rules! refuse {
    ($($format:tt)*) => { return Err($crate::error::Error::Refused(format!($($format)*))) };
}
pub(crate) use refuse;
