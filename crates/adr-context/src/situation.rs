//! What a front end knows and a view cannot find out.

/// The circumstances in which a view is read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Situation {
    /// How the reader runs the CLI: `adr`, or a full path.
    pub command: String,
    /// A write was interrupted, so the records may be half changed.
    pub write_pending: bool,
}

impl Default for Situation {
    fn default() -> Self {
        Self {
            command: "adr".into(),
            write_pending: false,
        }
    }
}

impl Situation {
    /// Sets how the reader runs the CLI.
    #[must_use]
    pub fn with_command(mut self, command: impl Into<String>) -> Self {
        self.command = command.into();
        self
    }

    /// Sets whether a write was interrupted.
    #[must_use]
    pub fn with_write_pending(mut self, write_pending: bool) -> Self {
        self.write_pending = write_pending;
        self
    }

    /// The sentence that a view carries while a write is pending.
    pub fn pending_notice(&self) -> Option<&'static str> {
        self.write_pending
            .then_some("A write is unfinished; `adr recover` settles it.")
    }
}
