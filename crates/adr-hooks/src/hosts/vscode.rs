//! The tools of Copilot's agent in VS Code. Its hooks and replies are in `copilot.rs`.

use super::{Bounds, Subject, edits, read_action, shell_action, text};
use adr_guard::{Action, FileEdit};
use serde_json::Value;

pub(super) fn tool(name: &str, input: &Value) -> Option<Subject> {
    match name {
        "read_file" if input["startLine"].is_null() => {
            read_action(input, "filePath", Bounds::OffsetAndLimit)
        }
        "read_file" => read_action(
            input,
            "filePath",
            Bounds::StartAndEnd("startLine", "endLine"),
        ),
        "run_in_terminal" => shell_action(input),
        "grep_search" => Some(search(text(input, "includePattern").unwrap_or("."))),
        "create_file" => edits::write(input, "filePath"),
        "replace_string_in_file" | "insert_edit_into_file" => edits::replace(input, "filePath"),
        "multi_replace_string_in_file" => {
            let mut all: Vec<FileEdit> = Vec::new();
            for one in input["replacements"].as_array()? {
                if let Some(Subject::Edit(edits)) = edits::replace(one, "filePath") {
                    all.extend(edits);
                }
            }
            Some(Subject::Edit(all))
        }
        _ => None,
    }
}

/// One pattern names both the place and the files: `docs/adr/**` is a search of `docs/adr`.
fn search(pattern: &str) -> Subject {
    let Some(wildcard) = pattern.find(['*', '?', '{', '[']) else {
        return Subject::Tool(Action::Search(pattern.into(), None));
    };
    let folder = pattern[..wildcard]
        .rsplit_once('/')
        .map_or(".", |(folder, _)| folder);
    let names = pattern.rsplit('/').next().filter(|names| *names != "**");
    Subject::Tool(Action::Search(folder.into(), names.map(Into::into)))
}
