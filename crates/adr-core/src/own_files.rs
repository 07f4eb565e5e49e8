//! Tells the log's own files from the rest of the project.

use crate::doubts::Dismissed;
use crate::{Log, current, path};

/// Where a root is a general folder, an agent's instructions may lie beside the records.
const INSTRUCTIONS: [&str; 3] = ["AGENTS.md", "CLAUDE.md", "GEMINI.md"];

impl Log {
    /// Whether a file is a record, lies among the records as an index or a template does, or is one that we generate.
    #[doc(hidden)]
    pub fn is_own_file(&self, file: &str) -> bool {
        let instructs = INSTRUCTIONS.contains(&path::file_name(file));
        let is_passed_over = self
            .passed_over()
            .binary_search_by(|other| other.path.as_str().cmp(file))
            .is_ok();
        self.get(file).is_some()
            || self.is_single_file(file)
            || current::is_generated(file)
            || file == Dismissed::FILE
            || (is_passed_over && !instructs && file.contains('/'))
    }
}
