//! How a command ends: 0 when done or clean, 1 for findings or a refused change, 2 when it could not run.

use crate::output;
use std::process::ExitCode;

pub(crate) type Result<T = Outcome> = std::result::Result<T, Failure>;

/// The end of a command that ran.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    Done,
    Findings,
}

impl From<Outcome> for ExitCode {
    fn from(outcome: Outcome) -> Self {
        Self::from(u8::from(outcome == Outcome::Findings))
    }
}

/// A message that names the thing and the next step.
pub(crate) struct Failure {
    message: String,
    code: u8,
}

impl Failure {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            code: 2,
        }
    }

    /// A change that was understood, and not made.
    pub(crate) fn refused(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            code: 1,
        }
    }

    pub(crate) fn report(self) -> ExitCode {
        output::diagnostic(
            if self.code == 1 { "refused" } else { "error" },
            output::RED,
            &self.message,
        );
        ExitCode::from(self.code)
    }
}

impl<E: std::error::Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        let change = (&error as &dyn std::error::Error).downcast_ref::<adr_compact::Error>();
        if change.is_some_and(adr_compact::Error::is_refusal) {
            Self::refused(error.to_string())
        } else {
            Self::new(error.to_string())
        }
    }
}
