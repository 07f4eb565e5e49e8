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
    /// The sentence that a view carries while a write is pending.
    pub fn pending_notice(&self) -> Option<&'static str> {
        self.write_pending
            .then_some("A write is unfinished; `adr recover` settles it.")
    }
}
