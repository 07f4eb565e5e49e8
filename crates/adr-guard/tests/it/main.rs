//! The guard, tested through its public API on a project on disk.

mod breaches;
mod budgets;
mod decisions;
mod doubts;
mod memory;
mod missteps;
mod placement;
mod shell;
mod single_file;
mod verdicts;

use adr_context::Situation;
use adr_guard::{Action, Call, Caller, Verdict};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

struct Project(tempfile::TempDir);

impl Project {
    /// 1 is superseded by 2, 3 is partial, 4 is proposed, 5 is large, 6 is archived, and 7 has a space in its name.
    fn new() -> Self {
        let large = format!("Status: Accepted\n\n{}", "words ".repeat(7000));
        let files = [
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
        Self::with(&files)
    }

    fn with(files: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        project.write(".adr.yaml", "");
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

    /// The kind of verdict and its text. `@` is the log's folder.
    fn judged(&self, caller: &Caller, action: Action) -> String {
        let (kind, text) = match adr_guard::judge(&Call::new(self.root(), action), caller, |_| {
            Situation::default()
        }) {
            Verdict::Tell(text) => ("tell", text),
            Verdict::Ask(text) => ("ask", text),
            Verdict::Deny(text) => ("deny", text),
            other => return format!("{other:?}").to_lowercase(),
        };
        assert!(text.len() <= 600 && text.contains("`adr "), "{text}");
        format!("{kind} {text}")
    }

    #[track_caller]
    fn expect(&self, caller: &Caller, cases: &[(&str, &str)]) {
        for (command, expected) in cases {
            let found = self.judged(caller, Action::Shell(command.replace('@', "docs/adr/")));
            assert!(
                expected.split('…').all(|part| found.contains(part)),
                "{command}: {found}"
            );
        }
    }
}

fn caller(session: Option<&str>) -> Caller {
    let mut caller = Caller::default();
    (caller.session, caller.can_ask) = (session.map(Into::into), true);
    caller
}

/// The text of each file, by its path from the folder.
fn files_below(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut files = BTreeMap::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            let below = files_below(&entry.path()).into_iter();
            files.extend(below.map(|(file, text)| (name.join(file), text)));
        } else {
            files.insert(name, std::fs::read_to_string(entry.path()).unwrap());
        }
    }
    files
}
