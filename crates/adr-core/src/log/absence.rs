//! What to tell someone whose project gave no records. They may well have a log, so a new one is
//! offered last.

use super::Log;
use crate::discovery::near_misses::{self, Cause, NearMiss};
use crate::text;

/// The message must fit on a screen.
const MOST_LISTED: usize = 8;

impl Log {
    /// For a log with no records: whether something was passed over that may be the project's log.
    pub fn may_lie_elsewhere(&self) -> bool {
        let misses = near_misses::find(self.project());
        misses
            .iter()
            .any(|miss| !matches!(miss.cause, Cause::NoRecords(..)))
    }

    /// For a log with no records: where they were looked for, what looked like a log and why it was
    /// passed over, and how to name or start one. It has several lines, and searches the project again.
    pub fn explain_absence(&self) -> String {
        let project = self.project().root().display();
        let mut lines = vec![format!("No decision records in {project}.")];
        let mut misses = Vec::new();
        if let Some(origin) = self.roots_named_by() {
            let roots = text::one_line(&self.roots().join("`, `"));
            lines.push(format!("Looked in `{roots}`, which {origin} names."));
        } else {
            lines.push(
                "Looked for folders and files named like adr, decisions or adr-001-title.md, \
                 outside ignored, vendored and test folders."
                    .into(),
            );
            misses = near_misses::find(self.project());
            // The files of a root are listed one by one.
            misses.retain(|miss| !self.roots().contains(&miss.path));
        }

        let mut passed_over = Vec::new();
        for miss in &misses {
            passed_over.push(format!("{}: {}", shown(&miss.path), miss.cause));
        }
        for file in self.passed_over() {
            passed_over.push(format!("{}: {}", file.path, file.reason));
        }
        lines.extend(listed(&passed_over));
        lines.push(next_step(&misses));
        lines.join("\n")
    }
}

fn listed(passed_over: &[String]) -> Vec<String> {
    if passed_over.is_empty() {
        return Vec::new();
    }
    let mut lines = vec!["Passed over:".to_owned()];
    for line in passed_over.iter().take(MOST_LISTED) {
        lines.push(format!("  {}", text::one_line(line)));
    }
    if passed_over.len() > MOST_LISTED {
        lines.push(format!("  and {} more", passed_over.len() - MOST_LISTED));
    }
    lines
}

fn next_step(misses: &[NearMiss]) -> String {
    // Naming a folder does not make records of its files.
    let mut nameable = misses
        .iter()
        .filter(|miss| !matches!(miss.cause, Cause::NoRecords(..)));
    let Some(likeliest) = nameable.next() else {
        return "Name a log with `adr --dir PATH` or `adr config roots PATH`, or start one with `adr init`.".into();
    };
    let path = text::one_line(shown(&likeliest.path));
    let word = text::shell_word(&path);
    format!(
        "If {path} is your log, name it with `adr config roots {word}`, or try it with `adr --dir {word} status`.\n\
         If you have none, start one with `adr init`."
    )
}

/// The path of the project root is empty.
fn shown(path: &str) -> &str {
    if path.is_empty() { "." } else { path }
}

#[cfg(test)]
mod tests {
    use crate::Project;

    const RECORD: &str = "# Bake at night\n\nStatus: Accepted\n\n## Decision\n\nWe do.\n";
    const PAGE: &str = "# Ovens\n\nThe bakers talked it over.\n";

    fn message(path: &str, text: &'static str) -> String {
        let project = Project::from_files([(path, text)]).unwrap();
        let log = project.load().unwrap();
        assert!(log.is_empty(), "{path}");
        log.explain_absence()
    }

    #[test]
    fn what_looked_like_a_log_comes_before_a_new_one() {
        for (path, text, expected) in [
            ("notes/0001-nights.md", RECORD, "notes: its files read like"),
            ("notes/0001-nights.md", RECORD, "`adr config roots notes`"),
            ("0001-nights.md", RECORD, "`adr config roots .`"),
            ("DECISIONS.md", PAGE, "DECISIONS.md: its name speaks of"),
            ("site/adr/0001-nights.md", RECORD, "named `site` are not"),
            ("docs/adr/template.md", PAGE, "(template.md: a template)"),
            ("decisions/ovens.md", PAGE, "(ovens.md: not numbered"),
        ] {
            let message = message(path, text);
            let (before, _) = message.split_once("adr init").unwrap();
            assert!(before.contains(expected), "{message}");
        }
    }

    #[test]
    fn numbered_chapters_are_not_mentioned() {
        assert!(!message("guide/01-ovens.md", PAGE).contains("guide"));
    }
}
