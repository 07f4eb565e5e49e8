//! The guard, tested through its public API on a project on disk.

mod placement;
mod shell;
mod single_file;
mod verdicts;

use std::path::PathBuf;

/// 1 is superseded by 2, 3 is partial, 4 is proposed, 5 is large, 6 is archived, and 7 has a space in its name.
struct Project(tempfile::TempDir);

impl Project {
    fn new() -> Self {
        let large = format!("Status: Accepted\n\n{}", "words ".repeat(7000));
        let files = [
            (".adr.yaml", ""),
            ("docs/adr/0001-a.md", "Status: Superseded by ADR-2\n"),
            (
                "docs/adr/0002-b.md",
                "# Queue\n\nStatus: Accepted\nSupersedes in part: ADR-3 (retries)\nApplies-to: src/**\n",
            ),
            ("docs/adr/0003-c.md", "Status: Accepted\n"),
            (
                "docs/adr/0004-d.md",
                "Status: Proposed\nSupersedes: ADR-2\n",
            ),
            ("docs/adr/0005-e.md", &large),
            ("docs/adr/archive/0006-f.md", "Status: Deprecated\n"),
            ("docs/adr/0007-g h.md", "Status: Rejected\n"),
            ("src/main.rs", ""),
        ];
        let project = Self(tempfile::tempdir().unwrap());
        files
            .iter()
            .for_each(|(path, text)| project.write(path, text));
        project
    }

    fn root(&self) -> PathBuf {
        dunce::canonicalize(self.0.path()).unwrap()
    }

    fn write(&self, path: &str, text: &str) {
        std::fs::create_dir_all(self.root().join(path).parent().unwrap()).unwrap();
        std::fs::write(self.root().join(path), text).unwrap();
    }
}
