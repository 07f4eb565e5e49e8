//! The library, tested through its public API.

mod bad_input;
mod cases;
mod checks;
mod code_rules;
mod discovery;
mod doubts;
mod edits;
mod embedding;
mod findings;
mod hidden_api;
mod house_marks;
mod house_style;
mod kept_tables;
mod laws;
mod links;
mod relations;
mod settings;
mod shapes;
mod status_words;
mod template_use;
mod wrong_numbers;

use adr_core::{Log, Project};

/// A log of these files, which lie in `docs/adr` unless their name starts with `/`.
fn log(files: &[(&str, &str)]) -> Log {
    let path = |name: &str| {
        name.strip_prefix('/')
            .map_or_else(|| format!("docs/adr/{name}"), String::from)
    };
    Project::from_files(files.iter().map(|(name, text)| (path(name), *text)))
        .unwrap()
        .load()
        .unwrap()
}

fn statuses(log: &Log) -> String {
    log.records()
        .map(|record| record.effective().name())
        .collect::<Vec<_>>()
        .join(" ")
}
